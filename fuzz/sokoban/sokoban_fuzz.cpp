#include <string>

#include "../harness.hpp"
#include "../solvers.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace wend;
  const Source source{fuzz::as_text(data, size)};
  const auto levels = fuzz::attempt("input:", [&] { return read_sokoban_levels(source); });
  if (!levels || levels->empty()) return 0;
  for (const SokobanLevel& level : *levels) {
    fuzz::require(level.maze || level.error.starts_with("input:"), level.error);
    if (level.maze) validate(*level.maze);
  }
  const SokobanLevel& last = levels->back();
  if (!last.maze) return 0;
  const Maze picked = read_maze(source, {.level = last.name});
  fuzz::require(picked.tiles == last.maze->tiles && picked.crates == last.maze->crates,
                "a level's name picks it");
  fuzz::run_solvers(picked);
  return 0;
}
