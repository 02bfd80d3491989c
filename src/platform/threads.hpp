#pragma once

#include <functional>
#include <memory>

namespace wend {

/// Waits for its thread when it ends. Unlike a standard thread's, its stack is on every system as
/// large as Linux makes it, which a walk through a large town needs.
class Thread {
 public:
  class Running;
  explicit Thread(std::unique_ptr<Running> running);
  Thread(Thread&& other) noexcept;
  Thread& operator=(Thread&&) = delete;
  ~Thread();

 private:
  std::unique_ptr<Running> running_;
};

/// Starts a thread on another core than the caller's. Left alone, Linux can keep a new thread
/// waiting behind its parent for longer than a short job lasts. Throws `std::system_error`,
/// always where there are no threads.
[[nodiscard]] Thread start_beside(std::function<void()> work);

void pause_thread(int milliseconds);

}  // namespace wend
