#include "search/thread_team.hpp"

#include <system_error>

#include "platform/threads.hpp"
#include "search/spin.hpp"

namespace wend::search {

ThreadTeam::~ThreadTeam() {
  closing_ = true;
  wake_all();
  threads_.clear();
}

void ThreadTeam::run(std::size_t tasks, const Job& job) {
  if (size_ == 1 || tasks < 2) {
    for (std::size_t task = 0; task < tasks; ++task) job(task, 0);
    return;
  }
  if (threads_.empty()) start_threads();
  job_ = &job;
  unfinished_ = tasks;
  unclaimed_ = static_cast<std::ptrdiff_t>(tasks);
  wake_all();
  take_tasks(0);
  await([this] { return unfinished_ == 0; });
  if (failed_.exchange(false)) std::rethrow_exception(failure_);
}

void ThreadTeam::start_threads() {
  try {
    for (std::size_t worker = 1; worker < size_; ++worker) {
      threads_.push_back(start_beside([this, worker] {
        while (!closing_) {
          take_tasks(worker);
          await([this] { return unclaimed_ > 0 || closing_; });
        }
      }));
    }
  } catch (const std::system_error&) {
    size_ = threads_.size() + 1;  // the system allows no more
  }
}

void ThreadTeam::take_tasks(std::size_t worker) {
  for (std::ptrdiff_t task = --unclaimed_; task >= 0; task = --unclaimed_) {
    try {
      if (!failed_) (*job_)(static_cast<std::size_t>(task), worker);
    } catch (...) {
      if (!failed_.exchange(true)) failure_ = std::current_exception();
    }
    if (--unfinished_ == 0) wake_all();
  }
}

void ThreadTeam::wake_all() {
  const auto lock = lock_soon(mutex_);
  changed_.notify_all();
}

template <typename Condition>
void ThreadTeam::await(Condition met) {
  if (spin_until(met)) return;
  std::unique_lock lock(mutex_);
  changed_.wait(lock, met);
}

}  // namespace wend::search
