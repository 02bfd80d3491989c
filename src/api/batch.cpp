// Each thread takes the next file and does all of its work, from reading to formatting. Whichever
// thread finishes the first file not yet delivered prints all that is ready, so none sits waiting.
#include "api/batch.hpp"

#include <algorithm>
#include <atomic>
#include <exception>
#include <memory>
#include <mutex>
#include <new>
#include <shared_mutex>
#include <stdexcept>
#include <system_error>
#include <thread>

#include "core/budget.hpp"
#include "platform/machine.hpp"
#include "platform/threads.hpp"

namespace wend::api {
namespace {

struct Assignment {
  const Call& call;
  const Loader& loader;
  const Work& work;
};

/// Readers' messages begin with the name of what they read; an engine's cannot.
std::string located(const Report& report, std::string_view message) {
  const std::string_view name = source_name(report.file());
  const bool has_place = message.starts_with(concat(name, ':')) || message.starts_with("route:");
  return has_place ? std::string(message) : concat(name, ": ", message);
}

Exit run_one(const Assignment& assignment, const Limits& limits, Report& report) {
  bool loaded = false;
  try {
    const Puzzle puzzle =
        assignment.loader.load(report.file(), [&](const std::string& text) { report.note(text); });
    loaded = true;
    report.set_kind(std::holds_alternative<Maze>(puzzle) ? "maze" : "town");
    if (!report.one_of_several()) assignment.call.host.on_search();
    return assignment.work({assignment.call, puzzle, limits, report});
  } catch (const UsageError& error) {
    return report.fail(Failure::Cause::usage, error.what());
  } catch (const Error& error) {
    return report.fail(Failure::Cause::input,
                       loaded ? located(report, error.what()) : error.what());
  } catch (const std::logic_error& error) {
    return report.fail(Failure::Cause::bug, located(report, bug_message(error)));
  } catch (const std::bad_alloc&) {
    const std::string reason = "the system ran out of memory";
    report.note(located(report, "stopped: " + reason));
    if (report.wants_json()) report.print_json(report.object("stopped").add("reason", reason));
    return Exit::stopped;
  }
}

class Batch {
 public:
  Batch(const Assignment& assignment, const std::vector<std::string>& files, const Limits& limits)
      : assignment_(assignment),
        files_(files),
        whole_(limits),
        share_(limits),
        done_(files.size()) {
    const unsigned threads = limits.threads > 0 ? limits.threads : available_cores();
    workers_ = static_cast<unsigned>(std::min<std::size_t>(threads, files.size()));
    share_.threads = threads / workers_;
    if (workers_ == 1) return;
    share_.memory_bytes =
        (limits.memory_bytes ? *limits.memory_bytes : default_memory_limit()) / workers_;
  }

  Exit run() {
    assignment_.call.host.on_search();
    std::vector<std::jthread> others;
    try {
      while (others.size() + 1 < workers_) {
        others.push_back(start_beside([this] { take_files(); }));
      }
    } catch (const std::system_error& error) {
      const std::scoped_lock lock(mutex_);
      assignment_.call.note(
          concat("using ", counted(others.size() + 1, "thread"), ": ", error.what()));
    }
    take_files();
    others.clear();
    if (failure_) std::rethrow_exception(failure_);
    return exit_;
  }

 private:
  /// A file that its share of the memory cannot hold is tried again alone, with all of it.
  /// Otherwise the result would depend on the number of threads.
  Exit work_in_share(const Job& job) {
    if (workers_ == 1) return assignment_.work(job);
    const Report before = job.report;
    {
      const std::shared_lock beside_others(memory_);
      const Budget clock(whole_);
      const Exit exit = assignment_.work(job);
      const bool timed_out = whole_.seconds && clock.seconds() >= *whole_.seconds;
      if (exit != Exit::stopped || timed_out || assignment_.call.cancelled()) return exit;
    }
    const std::unique_lock alone(memory_);
    if (assignment_.call.cancelled()) return Exit::stopped;
    job.report = before;
    return assignment_.work({job.call, job.puzzle, whole_, job.report});
  }

  void take_files() {
    const Work work = [this](const Job& job) { return work_in_share(job); };
    const Assignment shared{assignment_.call, assignment_.loader, work};
    try {
      for (std::size_t index = next_++; index < files_.size(); index = next_++) {
        auto report = std::make_unique<Report>(assignment_.call, files_[index], true);
        const Exit exit = run_one(shared, share_, *report);
        finish(index, std::move(report), exit);
      }
    } catch (...) {
      next_ = files_.size();
      const std::scoped_lock lock(mutex_);
      if (!failure_) failure_ = std::current_exception();
    }
  }

  void finish(std::size_t index, std::unique_ptr<Report> report, Exit exit) {
    const std::scoped_lock lock(mutex_);
    exit_ = worst(exit_, exit);
    done_[index] = std::move(report);
    for (; delivered_ < done_.size() && done_[delivered_]; ++delivered_) {
      done_[delivered_]->deliver();
      done_[delivered_].reset();
    }
  }

  const Assignment& assignment_;
  const std::vector<std::string>& files_;
  const Limits& whole_;
  Limits share_;
  std::shared_mutex memory_;
  unsigned workers_ = 1;
  std::atomic<std::size_t> next_ = 0;

  std::mutex mutex_;  // guards all that follows
  std::vector<std::unique_ptr<Report>> done_;
  std::size_t delivered_ = 0;
  Exit exit_ = Exit::ok;
  std::exception_ptr failure_;
};

}  // namespace

const Maze& Job::maze(std::string_view what) const {
  if (const Maze* maze = std::get_if<Maze>(&puzzle)) return *maze;
  throw Error(concat(what, " is for mazes, and this is a town"));
}

const Town& Job::town(std::string_view what) const {
  if (const Town* town = std::get_if<Town>(&puzzle)) return *town;
  throw Error(concat(what, " is for towns, and this is a maze"));
}

Exit for_each_puzzle(const Call& call, const std::vector<std::string>& files, const Work& work) {
  if (std::ranges::count(files, "-") + (call.arguments.text("--legend") == "-" ? 1 : 0) > 1) {
    throw UsageError("standard input can be read only once");
  }
  const Limits limits = limits_from(call);
  const Loader loader(call);
  const Assignment assignment{call, loader, work};
  if (files.size() > 1) return Batch(assignment, files, limits).run();
  Report report(call, files.front());
  return run_one(assignment, limits, report);
}

Exit for_each_puzzle(const Call& call, const Work& work) {
  return for_each_puzzle(call, files_from(call.arguments), work);
}

}  // namespace wend::api
