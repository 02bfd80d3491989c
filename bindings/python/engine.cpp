// The C interface that wend/_engine.py loads. A job runs one request on a thread of its own and
// queues what comes of it. Python only ever waits for the queue, without the GIL and for a moment
// at a time, so other threads run, Ctrl-C is noticed, and no search calls into the interpreter.
#include <atomic>
#include <chrono>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <optional>
#include <string>
#include <utility>

#include "api/json.hpp"
#include "platform/files.hpp"
#include "platform/threads.hpp"
#include "wend/show.hpp"

#ifdef _WIN32
#define WEND_EXPORT extern "C" __declspec(dllexport)
#else
#define WEND_EXPORT extern "C" [[gnu::visibility("default")]]
#endif

namespace wend::python {

// wend/_engine.py has the same two lists.
enum class Part : std::uint8_t { operand, option, flag, file };
enum class Event : std::uint8_t { none, output, note, progress, file, usage, input, bug, end };

class Job {
 public:
  explicit Job(std::string command) : request_{.command = std::move(command)} {}
  ~Job() {
    {
      const std::scoped_lock lock(mutex_);
      closing_ = true;
    }
    changed_.notify_all();
    thread_.reset();
  }

  void add(Part part, std::string name, std::string value) {
    if (part == Part::operand)
      request_.operands.push_back(std::move(name));
    else if (part == Part::file)
      request_.files[name] = std::move(value);
    else if (part == Part::flag)
      request_.options.push_back({std::move(name), std::nullopt});
    else
      request_.options.push_back({std::move(name), std::move(value)});
  }

  void start() {
    thread_.emplace(start_beside([this] { run(); }));
  }

  /// The bytes last until the next call.
  Event next(int milliseconds, std::string_view& bytes) {
    std::unique_lock lock(mutex_);
    const auto ready = [this] { return !queue_.empty() || ended_; };
    if (!changed_.wait_for(lock, std::chrono::milliseconds(milliseconds), ready))
      return Event::none;
    if (queue_.empty()) return Event::end;
    taken_ = std::move(queue_.front());
    queue_.pop_front();
    queued_bytes_ -= taken_.second.size();
    changed_.notify_all();
    bytes = taken_.second;
    return taken_.first;
  }

 private:
  void run() {
    try {
      const api::Result result = api::run(request_, host(), api::all_commands());
      if (const auto& failure = result.failure) {
        using Cause = api::Failure::Cause;
        post(failure->cause == Cause::usage   ? Event::usage
             : failure->cause == Cause::input ? Event::input
                                              : Event::bug,
             failure->message);
      }
    } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): closed, or out of memory
    }
    const std::scoped_lock lock(mutex_);
    ended_ = true;
    changed_.notify_all();
  }

  api::Host host() {
    const auto write = [this](const std::string& path, std::string_view bytes) {
      path.starts_with("<picture>.") ? post(Event::file, bytes) : write_file(path, bytes);
    };
    const auto print = [this](std::string_view bytes) {
      post(Event::output, bytes);
      if (closing_) throw api::Aborted();
    };
    return {
        .read = read_file,
        .read_linked = read_regular_file,
        .identify = file_identity,
        .write = write,
        .print = print,
        .note = [this](std::string_view line) { post(Event::note, line); },
        .cancel = &closing_,
        .on_progress = [this](const Progress& now) { post(Event::progress, api::describe(now)); },
        .find_projects = tiled_projects_round,
        .launch = launch,
        .list_folder = list_folder,
        .pause = pause_thread};
  }

  /// Waits while the queue is full, so that an endless listing keeps pace with its reader.
  void post(Event event, std::string_view bytes) {
    constexpr std::size_t full = std::size_t{1} << 16U;
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] { return queued_bytes_ < full || closing_; });
    if (closing_) return;
    const bool continues =
        event == Event::output && !queue_.empty() && queue_.back().first == event;
    (continues ? queue_.back() : queue_.emplace_back(event, "")).second += bytes;
    queued_bytes_ += bytes.size();
    changed_.notify_all();
  }

  api::Request request_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<std::pair<Event, std::string>> queue_;
  std::pair<Event, std::string> taken_;
  std::size_t queued_bytes_ = 0;
  std::atomic<bool> closing_ = false;
  bool ended_ = false;
  std::optional<Thread> thread_;
};

namespace {

std::string tables() {
  using api::Json;
  Json commands = Json::object();
  for (const api::Command& command : api::all_commands()) {
    Json operands = Json::array();
    Json options = Json::object();
    for (const api::Operand& operand : command.operands) operands.push(operand.name);
    for (const api::OptionGroup& group : command.groups) {
      for (const api::Option& option : group.options) options.add(option.name, option.value);
    }
    commands.add(command.name, Json::object().add("operands", operands).add("options", options));
  }
  return Json::object().add("version", version()).add("commands", commands).text();
}

/// No exception may reach Python.
template <typename Action>
bool succeeds(Action action) {
  try {
    action();
    return true;
  } catch (const std::exception&) {
    return false;
  }
}

}  // namespace

/// The version, and each command's operands and options, as JSON.
WEND_EXPORT const char* wend_tables() {
  static const std::string text = tables();
  return text.c_str();
}

/// This and the next two fail only for want of memory or of a thread.
WEND_EXPORT Job* wend_open(const char* command) {
  Job* job = nullptr;
  succeeds([&] { job = new Job(command); });
  return job;
}

WEND_EXPORT bool wend_add(Job* job, int part, const char* name, const char* value,
                          std::size_t size) {
  return succeeds([&] { job->add(static_cast<Part>(part), name, {value, size}); });
}

WEND_EXPORT bool wend_start(Job* job) {
  return succeeds([&] { job->start(); });
}

WEND_EXPORT int wend_next(Job* job, int milliseconds, const char** data, std::size_t* size) {
  std::string_view bytes;
  const Event event = job->next(milliseconds, bytes);
  *data = bytes.data();
  *size = bytes.size();
  return static_cast<int>(event);
}

/// Stops the search, if it is still going, and waits for that.
WEND_EXPORT void wend_close(Job* job) { delete job; }

}  // namespace wend::python
