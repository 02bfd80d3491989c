#include <string>

#include "../harness.hpp"
#include "../solvers.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace wend;
  const ReadOptions options{.on_note = [](const std::string& note) {
    fuzz::require(note.starts_with("input:") && note.find('\x1B') == std::string::npos, note);
  }};
  const auto maze =
      fuzz::attempt("input:", [&] { return read_maze({fuzz::as_text(data, size)}, options); });
  if (!maze) return 0;
  fuzz::run_solvers(*maze);
  if (maze->goal.targets) return 0;          // Sokoban
  const std::string clean = to_text(*maze);  // validates it
  fuzz::require(to_text(read_maze({clean})) == clean, "a written maze reads back the same");
  return 0;
}
