// `api::run` for JavaScript. ../src/engine.js is the only caller.
#include <emscripten/bind.h>

#include <array>
#include <string>

#include "api/show/app.hpp"
#include "script_host.hpp"

namespace wend::wasm {
namespace {

using emscripten::val;

api::Request request_of(const val& object) {
  api::Request request{.command = object["command"].as<std::string>(),
                       .operands = emscripten::vecFromJSArray<std::string>(object["operands"])};
  for (const val& pair : emscripten::vecFromJSArray<val>(object["options"])) {
    api::Setting& setting = request.options.emplace_back();
    setting.name = pair[0].as<std::string>();
    if (!pair[1].isUndefined()) setting.value = pair[1].as<std::string>();
  }
  for (const val& pair : emscripten::vecFromJSArray<val>(object["files"])) {
    request.files[pair[0].as<std::string>()] = pair[1].as<std::string>();
  }
  return request;
}

val run_request(const val& request, const val& host) {
  static const std::vector<api::Command> commands = api::app_commands();
  const api::Result result = api::run(request_of(request), host_of(host), commands);
  val object = val::object();
  object.set("exit", static_cast<int>(result.exit));
  object.set("output", bytes_of(result.output));
  object.set("notes", val::array(result.notes.begin(), result.notes.end()));
  val files = val::array();
  for (const auto& [name, bytes] : result.files) {
    files.call<void>("push", val::array(std::vector{val(name), bytes_of(bytes)}));
  }
  object.set("files", files);
  if (result.failure) {
    constexpr std::array causes{"usage", "input", "bug"};
    val failure = val::object();
    failure.set("cause", std::string(causes[static_cast<std::size_t>(result.failure->cause)]));
    failure.set("message", result.failure->message);
    object.set("failure", failure);
  }
  return object;
}

}  // namespace

EMSCRIPTEN_BINDINGS(wend) { emscripten::function("run", run_request); }

}  // namespace wend::wasm
