#ifndef __EMSCRIPTEN__
#include "wend/launch.hpp"

#include <chrono>
#include <optional>

#include "platform/child.hpp"
#include "platform/files.hpp"
#include "wend/core.hpp"

namespace wend {
namespace {

struct TemporaryFile {
  TemporaryFile() = default;
  TemporaryFile(const TemporaryFile&) = delete;
  TemporaryFile& operator=(const TemporaryFile&) = delete;
  ~TemporaryFile() { remove_file(path); }

  std::string path = new_temporary_file();
};

Ending::Cause attend_to_the_end(Child& child, const Launch& wanted, Ending& ending) {
  const auto start = std::chrono::steady_clock::now();
  while (!child.attend(ending)) {
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
    if (wanted.cancel != nullptr && *wanted.cancel) return Ending::Cause::cancelled;
    if (ending.output.size() + ending.errors.size() > wanted.most_bytes) {
      return Ending::Cause::flooded;
    }
    if (taken.count() > wanted.seconds) return Ending::Cause::out_of_time;
  }
  return ending.how.empty() ? Ending::Cause::finished : Ending::Cause::crashed;
}

}  // namespace

Ending launch(const Launch& wanted) {
  if (wanted.command.empty()) throw Error("there is no program to run");
  constexpr std::string_view mark = "{}";
  std::optional<TemporaryFile> file;
  std::vector<std::string> command = wanted.command;
  for (std::string& word : command) {
    for (std::size_t at = word.find(mark); at != std::string::npos; at = word.find(mark, at)) {
      if (!file) write_file(file.emplace().path, wanted.input);
      word.replace(at, mark.size(), file->path);
      at += file->path.size();
    }
  }
  Child child(command, file ? std::string_view() : wanted.input);
  Ending ending;
  ending.cause = attend_to_the_end(child, wanted, ending);
  ending.input_unread = child.left_input_unread();
  return ending;
}

}  // namespace wend
#endif
