// Whatever a run asks of the host is asked again four times a second, and the answers compared.
// That needs nothing of the system, and does not mind how an editor saves.
#include "api/watch.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <mutex>
#include <utility>

#include "api/input.hpp"
#include "api/report.hpp"

namespace wend::api {
namespace {

constexpr int milliseconds_between_looks = 250;

class Sightings {
 public:
  explicit Sightings(const Host& host) : host_(host) {}

  /// The host, but with all that is read through it noted here.
  Host recording_host() {
    Host host = host_;
    host.read = recording("file", host_.read, host_.read_linked);
    host.read_linked = recording("file", host_.read_linked, host_.read_linked);
    host.list_folder = recording("folder", host_.list_folder, host_.list_folder);
    host.find_projects = recording("project", host_.find_projects, host_.find_projects);
    return host;
  }

  /// Looks again, and returns the names of what has changed since the last look.
  std::vector<std::string> changes() {
    std::vector<std::string> names;
    for (auto& [what, sighting] : seen_) {
      const std::size_t now = sighting.look();
      if (std::exchange(sighting.digest, now) != now) names.push_back(what.second);
    }
    return names;
  }

 private:
  struct Sighting {
    std::size_t digest = 0;  // 0 for what cannot be read
    std::function<std::size_t()> look;
  };

  static std::size_t digest_of(const std::string& bytes) { return std::hash<std::string>()(bytes); }
  static std::size_t digest_of(std::vector<std::string> names) {
    std::erase_if(names, [](const std::string& name) { return name.starts_with('.'); });
    std::ranges::sort(names);
    return digest_of(join(names, "\n"));
  }

  template <typename Ask>
  Ask recording(std::string_view sort, const Ask& ask, const Ask& ask_again) {
    return [this, sort, &ask, &ask_again](const std::string& name) {
      const auto look = [&ask_again, name]() -> std::size_t {
        try {
          return digest_of(ask_again(name));
        } catch (const Error&) {
          return 0;
        }
      };
      // The first answer counts: a file that is read twice may have changed in between.
      const auto note = [&](std::size_t digest) {
        const std::scoped_lock lock(mutex_);
        seen_.try_emplace({sort, name}, Sighting{digest, look});
      };
      try {
        auto answer = ask(name);
        note(digest_of(answer));
        return answer;
      } catch (const Error&) {
        note(0);
        throw;
      }
    };
  }

  const Host& host_;
  std::mutex mutex_;
  std::map<std::pair<std::string_view, std::string>, Sighting> seen_;
};

/// And then until the saving seems to be over.
void wait_for_change(const Call& call, Sightings& sightings) {
  std::vector<std::string> changed;
  while (!call.cancelled()) {
    call.host.pause(milliseconds_between_looks);
    std::vector<std::string> more = sightings.changes();
    if (more.empty() && !changed.empty()) {
      call.note(concat("checking again: ", changed.front().empty() ? "./" : changed.front(),
                       " has changed"));
      return;
    }
    if (changed.empty()) changed = std::move(more);
  }
}

}  // namespace

Exit watch(const Call& call, Exit (*run_once)(const Call&)) {
  if (!call.host.pause) throw UsageError("--watch needs files on a disk");
  if (std::ranges::count(files_from(call.arguments), "-") > 0 ||
      call.arguments.text("--legend") == "-") {
    throw UsageError("--watch needs files, not standard input");
  }
  Exit exit = Exit::stopped;
  while (!call.cancelled()) {
    Sightings sightings(call.host);
    Call round = call;
    round.host = sightings.recording_host();
    std::optional<Failure>& failure = call.result.failure;
    failure.reset();
    try {
      exit = run_once(round);
    } catch (const UsageError&) {
      throw;
    } catch (const Error& error) {
      exit = Report(round, "").fail(Failure::Cause::input, error.what());
    }
    if (failure && failure->cause == Failure::Cause::usage) break;
    call.host.on_search();
    call.host.flush();
    if (!call.cancelled()) call.note("watching for changes; Ctrl-C ends");
    wait_for_change(call, sightings);
  }
  return exit;
}

}  // namespace wend::api
