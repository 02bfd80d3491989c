// Each thread takes the next file and does all of its work, from reading to formatting. Whichever
// thread finishes the first file not yet delivered prints all that is ready, so none sits waiting.
// A file that turns out to be a collection holds up the delivery: once all files are done, its
// levels get a batch of their own.
#include "api/batch.hpp"

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <exception>
#include <memory>
#include <mutex>
#include <new>
#include <shared_mutex>
#include <stdexcept>
#include <system_error>
#include <thread>
#include <utility>

#include "api/game_files.hpp"
#include "core/budget.hpp"
#include "formats/dossier.hpp"
#include "platform/machine.hpp"
#include "platform/threads.hpp"

namespace wend::api {
namespace {

enum class Portion : std::uint8_t { file, level, level_in_review };

struct Assignment {
  const Call& call;
  const Loader& loader;
  const Work& work;
  Portion portion;
  GameFiles* game;  // if a legend serves several files
};

/// A file to be read, or a level that has been.
struct Task {
  std::string file;
  std::optional<SokobanLevel> level;
  std::optional<std::string> part;  // a level of the file that is to be read alone
};

struct Outcome {
  Report report;
  Exit exit = Exit::ok;
  std::vector<Task> levels;  // of a collection, still to be done
};

/// Readers' messages begin with the name of what they read; an engine's cannot.
std::string located(const Report& report, std::string_view message) {
  const std::string_view name = source_name(report.file());
  const bool has_place = message.starts_with(concat(name, ':')) || message.starts_with("route:");
  return has_place
             ? std::string(message)
             : concat(name, report.level() ? ", level " + *report.level() : "", ": ", message);
}

Exit out_of_memory(Report& report) {
  const std::string reason = "the system ran out of memory";
  report.note(located(report, "stopped: " + reason));
  if (report.wants_json()) report.print_json(report.object("stopped").add("reason", reason));
  return Exit::stopped;
}

/// Absent for a collection, whose levels are then in the outcome.
std::optional<Puzzle> puzzle_of(const Assignment& assignment, Task& task, Outcome& outcome,
                                Dossier& dossier) {
  if (task.part) outcome.report.set_level(*task.part);
  if (!task.level) {
    const auto note = [&](const std::string& text) { outcome.report.note(text); };
    auto read = assignment.loader.load_levels(task.file, note, assignment.portion != Portion::file,
                                              &dossier, task.part);
    if (Puzzle* puzzle = std::get_if<Puzzle>(&read)) return std::move(*puzzle);
    auto& levels = std::get<std::vector<SokobanLevel>>(read);
    if (levels.size() > 1) {
      for (SokobanLevel& level : levels) outcome.levels.push_back({task.file, std::move(level)});
      return std::nullopt;
    }
    task.level = std::move(levels.front());
  }
  outcome.report.set_level(task.level->name);
  return assignment.loader.adjusted(std::move(*task.level), task.file);
}

Exit run_one(const Assignment& assignment, Task task, const Limits& limits, Outcome& outcome) {
  Report& report = outcome.report;
  bool loaded = false;
  Dossier dossier;
  dossier.for_review = assignment.portion == Portion::level_in_review;
  if (GameFiles* game = assignment.game) {
    dossier.met_elsewhere = [game](const std::string& demand) { return game->any_meets(demand); };
  }
  try {
    const std::optional<Puzzle> puzzle = puzzle_of(assignment, task, outcome, dossier);
    if (!puzzle) return Exit::ok;
    loaded = true;
    report.set_kind(std::holds_alternative<Maze>(*puzzle) ? "maze" : "town");
    if (!report.one_of_several()) assignment.call.host.on_search();
    return assignment.work(
        {assignment.call, *puzzle, limits, report, &dossier, task.level.has_value()});
  } catch (const SeparateLevels& levels) {
    for (const std::string& name : *levels.names) outcome.levels.push_back({task.file, {}, name});
    return Exit::ok;
  } catch (const UsageError& error) {
    return report.fail(Failure::Cause::usage, error.what());
  } catch (const Error& error) {
    return report.fail(Failure::Cause::input,
                       loaded ? located(report, error.what()) : error.what());
  } catch (const std::length_error&) {  // more than the address space holds
    return out_of_memory(report);
  } catch (const std::logic_error& error) {
    return report.fail(Failure::Cause::bug, located(report, bug_message(error)));
  } catch (const std::bad_alloc&) {
    return out_of_memory(report);
  }
}

class Batch {
 public:
  Batch(const Assignment& assignment, std::vector<Task> tasks, const Limits& limits)
      : assignment_(assignment),
        tasks_(std::move(tasks)),
        whole_(limits),
        share_(limits),
        done_(tasks_.size()) {
    const unsigned threads = limits.threads > 0 ? limits.threads : available_cores();
    workers_ = static_cast<unsigned>(std::min<std::size_t>(threads, tasks_.size()));
    share_.threads = threads / workers_;
    share_.memory_bytes =
        (limits.memory_bytes ? *limits.memory_bytes : default_memory_limit()) / workers_;
  }

  Exit run() {
    assignment_.call.host.on_search();
    std::vector<Thread> others;
    try {
      while (others.size() + 1 < workers_) {
        others.push_back(start_beside([this] { take_tasks(); }));
      }
    } catch (const std::system_error& error) {
      const std::scoped_lock lock(mutex_);
      assignment_.call.note(
          concat("using ", counted(others.size() + 1, "thread"), ": ", error.what()));
    }
    take_tasks();
    others.clear();
    if (failure_) std::rethrow_exception(failure_);
    while (delivered_ < done_.size()) {
      Outcome& collection = *done_[delivered_];
      collection.report.deliver();
      collection.exit = Batch(assignment_, std::exchange(collection.levels, {}), whole_).run();
      deliver_what_is_ready();
    }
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
    return assignment_.work({job.call, job.puzzle, whole_, job.report, job.dossier, job.sokoban});
  }

  void take_tasks() {
    const Work work = [this](const Job& job) { return work_in_share(job); };
    const Assignment shared{assignment_.call, assignment_.loader, work, assignment_.portion,
                            assignment_.game};
    try {
      for (std::size_t index = next_++; index < tasks_.size(); index = next_++) {
        Task& task = tasks_[index];
        auto outcome = std::make_unique<Outcome>(Outcome{{assignment_.call, task.file, true}});
        outcome->exit = run_one(shared, std::move(task), share_, *outcome);
        const std::scoped_lock lock(mutex_);
        done_[index] = std::move(outcome);
        deliver_what_is_ready();
      }
    } catch (...) {
      next_ = tasks_.size();
      const std::scoped_lock lock(mutex_);
      if (!failure_) failure_ = std::current_exception();
    }
  }

  void deliver_what_is_ready() {
    for (; delivered_ < done_.size(); ++delivered_) {
      std::unique_ptr<Outcome>& next = done_[delivered_];
      if (!next || !next->levels.empty()) return;
      exit_ = worst(exit_, next->exit);
      next->report.deliver();
      next.reset();
    }
  }

  const Assignment& assignment_;
  std::vector<Task> tasks_;
  const Limits& whole_;
  Limits share_;
  std::shared_mutex memory_;
  unsigned workers_ = 1;
  std::atomic<std::size_t> next_ = 0;

  std::mutex mutex_;  // guards all that follows
  std::vector<std::unique_ptr<Outcome>> done_;
  std::size_t delivered_ = 0;
  Exit exit_ = Exit::ok;
  std::exception_ptr failure_;
};

Exit run_files(const Call& call, std::vector<std::string> files, const Work& work,
               Portion portion) {
  if (std::ranges::count(files, "-") + (call.arguments.text("--legend") == "-" ? 1 : 0) > 1) {
    throw UsageError("standard input can be read only once");
  }
  const Limits limits = limits_from(call);
  const Loader loader(call);
  std::optional<GameFiles> game;
  if (files.size() > 1 && call.arguments.has("--legend")) {
    files = game.emplace(call, std::move(files), loader.read_options()).distinct();
  }
  const Assignment assignment{call, loader, work, portion, game ? &*game : nullptr};
  if (files.size() == 1) {
    Outcome alone{{call, files.front()}};
    const Exit exit = run_one(assignment, {files.front()}, limits, alone);
    return alone.levels.empty() ? exit : Batch(assignment, std::move(alone.levels), limits).run();
  }
  std::vector<Task> tasks;
  tasks.reserve(files.size());
  for (const std::string& file : files) tasks.push_back({file});
  return Batch(assignment, std::move(tasks), limits).run();
}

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
  return run_files(call, files, work, Portion::file);
}

Exit for_each_puzzle(const Call& call, const Work& work) {
  return run_files(call, files_from(call.arguments), work, Portion::file);
}

Exit for_each_level(const Call& call, const Work& work) {
  return run_files(call, files_from(call.arguments), work, Portion::level);
}

Exit for_each_level_in_review(const Call& call, const Work& work) {
  return run_files(call, files_from(call.arguments), work, Portion::level_in_review);
}

}  // namespace wend::api
