#include "script_host.hpp"

#include <emscripten/bind.h>
#include <emscripten/emscripten.h>

#include <atomic>
#include <cstdint>
#include <string>

#include "platform/interrupts.hpp"
#include "wend/show.hpp"

namespace wend {
namespace {

using emscripten::val;

struct Interrupt {
  val is_wanted = val::undefined();
  double asked_at = 0;
  std::atomic<bool> flag = false;
};

Interrupt& interrupt() {
  static Interrupt instance;
  return instance;
}

/// A callback never throws across the module: it returns an object with `error`.
val checked(val answer) {
  if (!answer.isUndefined() && !answer.isNull() && answer["error"].isString()) {
    throw Error(answer["error"].as<std::string>());
  }
  return answer;
}

std::optional<std::string> text_if_any(const val& answer) {
  return answer.isNull() ? std::nullopt : std::optional(answer.as<std::string>());
}

val progress_of(const Progress& progress) {
  val object = val::object();
  object.set("words", api::describe(progress));
  object.set("phase", std::string(progress.phase));
  object.set("seconds", progress.seconds);
  object.set("states", static_cast<double>(progress.states));
  if (progress.best) object.set("best", *progress.best);
  if (progress.lower_bound) object.set("lower_bound", *progress.lower_bound);
  if (progress.fraction_done) object.set("fraction_done", *progress.fraction_done);
  return object;
}

val launch_of(const Launch& launch) {
  val object = val::object();
  object.set("command", val::array(launch.command));
  object.set("input", launch.input);
  object.set("seconds", launch.seconds);
  object.set("mostBytes", launch.most_bytes);
  return object;
}

Ending ending_of(const val& object) {
  using Cause = Ending::Cause;
  const auto text = [&](const char* name) { return object[name].as<std::string>(); };
  const std::string cause = text("cause");
  return {.cause = cause == "crashed"   ? Cause::crashed
                   : cause == "hung"    ? Cause::out_of_time
                   : cause == "flooded" ? Cause::flooded
                                        : Cause::finished,
          .how = text("how"),
          .output = text("output"),
          .errors = text("errors")};
}

}  // namespace

void poll_for_interrupt() {
  constexpr double milliseconds_between = 100;
  Interrupt& state = interrupt();
  if (state.is_wanted.isUndefined() || state.flag) return;
  if (emscripten_get_now() < state.asked_at + milliseconds_between) return;
  state.flag = state.is_wanted().isTrue();
  state.asked_at = emscripten_get_now();
}

namespace wasm {

val bytes_of(std::string_view bytes) {
  const auto* data = reinterpret_cast<const std::uint8_t*>(bytes.data());
  return val(emscripten::typed_memory_view(bytes.size(), data)).call<val>("slice");
}

api::Host host_of(const val& object) {
  Interrupt& state = interrupt();
  state.is_wanted = object["stopped"];
  state.asked_at = emscripten_get_now();
  state.flag = false;

  api::Host host{.cancel = &state.flag, .sketch = api::sketch};
  const auto bind = [&](const char* name, auto& callback, auto call) {
    const val function = object[name];
    if (function.isUndefined()) return;
    callback = [function, call](const auto&... arguments) { return call(function, arguments...); };
  };
  const auto read = [](const val& function, const std::string& path) {
    return checked(function(path)).as<std::string>();
  };
  bind("read", host.read, read);
  bind("readLinked", host.read_linked, read);
  bind("identify", host.identify,
       [](const val& function, const std::string& path) { return text_if_any(function(path)); });
  bind("findProjects", host.find_projects, [](const val& function, const std::string& map) {
    return emscripten::vecFromJSArray<std::string>(function(map));
  });
  bind("listFolder", host.list_folder, [](const val& function, const std::string& folder) {
    return emscripten::vecFromJSArray<std::string>(function(folder));
  });
  bind("pause", host.pause, [](const val& function, int milliseconds) {
    function(milliseconds);
    poll_for_interrupt();
  });
  bind("write", host.write,
       [](const val& function, const std::string& path, std::string_view bytes) {
         checked(function(path, bytes_of(bytes)));
       });
  bind("progress", host.on_progress,
       [](const val& function, const Progress& progress) { function(progress_of(progress)); });
  bind("launch", host.launch, [](const val& function, const Launch& launch) {
    Ending ending = ending_of(checked(function(launch_of(launch))));
    interrupt().asked_at = 0;  // Ctrl-C may be what ended it
    poll_for_interrupt();
    return ending;
  });
  bind("searching", host.on_search, [](const val& function) { function(); });
  return host;
}

}  // namespace wasm
}  // namespace wend
