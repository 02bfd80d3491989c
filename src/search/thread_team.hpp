// Threads that share many short rounds of tasks. A round ends when its tasks are done, not when
// every thread has turned up, so a thread that the system has put to sleep delays nobody.
#pragma once

#include <atomic>
#include <condition_variable>
#include <cstddef>
#include <exception>
#include <functional>
#include <mutex>
#include <vector>

#include "platform/threads.hpp"

namespace wend::search {

class ThreadTeam {
 public:
  using Job = std::function<void(std::size_t task, std::size_t worker)>;

  /// The caller is worker 0. The others start with the first round that has work for them.
  explicit ThreadTeam(std::size_t size) : size_(size) {}
  ~ThreadTeam();

  [[nodiscard]] std::size_t size() const { return size_; }

  /// Runs the tasks from 0 to `tasks - 1`, and throws the first exception that one of them threw.
  /// A lone task runs on the calling thread.
  void run(std::size_t tasks, const Job& job);
  /// Whether a task of this round has thrown, so that a long one can give up.
  [[nodiscard]] bool failed() const { return failed_; }

 private:
  void start_threads();
  void take_tasks(std::size_t worker);
  void wake_all();
  template <typename Condition>
  void await(Condition met);

  std::size_t size_;
  const Job* job_ = nullptr;
  std::atomic<std::ptrdiff_t> unclaimed_ = 0;
  std::atomic<std::size_t> unfinished_ = 0;
  std::atomic<bool> failed_ = false;
  std::atomic<bool> closing_ = false;
  std::exception_ptr failure_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::vector<Thread> threads_;
};

}  // namespace wend::search
