#include "platform/threads.hpp"

#ifdef _WIN32
#include "platform/windows.hpp"
#else
#include <pthread.h>
#include <sched.h>
#endif

#include <atomic>
#include <chrono>
#include <cstddef>
#include <system_error>
#include <thread>
#include <utility>

namespace wend {

[[maybe_unused]] constexpr std::size_t stack_bytes = std::size_t{8} << 20U;

#ifdef _WIN32

class Thread::Running {
 public:
  explicit Running(std::function<void()> work)
      : work_(std::move(work)),
        handle_(CreateThread(nullptr, stack_bytes, enter, this, STACK_SIZE_PARAM_IS_A_RESERVATION,
                             nullptr)) {
    if (handle_ == nullptr) throw std::system_error(last_error());
  }
  ~Running() {
    WaitForSingleObject(handle_, INFINITE);
    CloseHandle(handle_);
  }

 private:
  static DWORD WINAPI enter(void* self) noexcept {
    static_cast<Running*>(self)->work_();
    return 0;
  }

  std::function<void()> work_;
  HANDLE handle_;
};

#else

class Thread::Running {
 public:
  explicit Running(std::function<void()> work) : work_(std::move(work)) {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
#ifndef __GLIBC__  // which follows the user's `ulimit -s`
    pthread_attr_setstacksize(&attributes, stack_bytes);
#endif
    const int fault = pthread_create(&handle_, &attributes, enter, this);
    pthread_attr_destroy(&attributes);
    if (fault != 0) throw std::system_error(fault, std::generic_category());
  }
  ~Running() { pthread_join(handle_, nullptr); }

  [[nodiscard]] pthread_t handle() const { return handle_; }

 private:
  static void* enter(void* self) noexcept {
    static_cast<Running*>(self)->work_();
    return nullptr;
  }

  std::function<void()> work_;
  pthread_t handle_{};
};

#endif

Thread::Thread(std::unique_ptr<Running> running) : running_(std::move(running)) {}

Thread::Thread(Thread&& other) noexcept = default;

Thread::~Thread() = default;

void pause_thread(int milliseconds) {
  std::this_thread::sleep_for(std::chrono::milliseconds(milliseconds));
}

Thread start_beside(std::function<void()> work) {
#if defined(__linux__) && !defined(__ANDROID__)
  cpu_set_t allowed;
  const int here = sched_getcpu();
  if (here >= 0 && sched_getaffinity(0, sizeof allowed, &allowed) == 0 && CPU_COUNT(&allowed) > 1) {
    // The thread must not end before it has been moved, and is then free to run anywhere.
    const auto moved = std::make_shared<std::atomic<bool>>(false);
    auto running = std::make_unique<Thread::Running>([moved, allowed, work = std::move(work)] {
      moved->wait(false);
      sched_setaffinity(0, sizeof allowed, &allowed);
      work();
    });
    CPU_CLR(here, &allowed);
    pthread_setaffinity_np(running->handle(), sizeof allowed, &allowed);
    *moved = true;
    moved->notify_one();
    return Thread(std::move(running));
  }
#endif
  return Thread(std::make_unique<Thread::Running>(std::move(work)));
}

}  // namespace wend
