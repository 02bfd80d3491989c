#pragma once

#include <functional>
#include <thread>
#include <utility>

namespace wend {

/// Waits for its thread when it ends, as `std::jthread` does, which Apple's library lacks.
class Thread {
 public:
  explicit Thread(std::thread thread) : thread_(std::move(thread)) {}
  Thread(Thread&&) = default;
  Thread& operator=(Thread&&) = delete;
  ~Thread() {
    if (thread_.joinable()) thread_.join();
  }

 private:
  std::thread thread_;
};

/// Starts a thread on another core than the caller's. Left alone, Linux can keep a new thread
/// waiting behind its parent for longer than a short job lasts. Throws `std::system_error`,
/// always where there are no threads.
[[nodiscard]] Thread start_beside(std::function<void()> work);

}  // namespace wend
