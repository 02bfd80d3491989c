#include "platform/threads.hpp"

#ifdef __linux__
#include <pthread.h>
#include <sched.h>
#endif

#include <atomic>
#include <memory>
#include <utility>

namespace wend {

Thread start_beside(std::function<void()> work) {
#ifdef __linux__
  cpu_set_t allowed;
  const int here = sched_getcpu();
  if (here >= 0 && sched_getaffinity(0, sizeof allowed, &allowed) == 0 && CPU_COUNT(&allowed) > 1) {
    // The thread must not end before it has been moved, and is then free to run anywhere.
    const auto moved = std::make_shared<std::atomic<bool>>(false);
    std::thread thread([moved, allowed, work = std::move(work)] {
      moved->wait(false);
      sched_setaffinity(0, sizeof allowed, &allowed);
      work();
    });
    CPU_CLR(here, &allowed);
    pthread_setaffinity_np(thread.native_handle(), sizeof allowed, &allowed);
    *moved = true;
    moved->notify_one();
    return Thread(std::move(thread));
  }
#endif
  return Thread(std::thread(std::move(work)));
}

}  // namespace wend
