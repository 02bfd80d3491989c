#include <string>
#include <variant>

#include "../harness.hpp"

namespace {

wend::Puzzle two_walkers_and_a_portal() {
  wend::Maze maze = wend::read_maze({"@..A.\n.#.#a\n..@.b\n"});
  maze.portals.push_back({{2, 0}, {3, 2}});
  return maze;
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace wend;
  static const Puzzle maze = two_walkers_and_a_portal();
  static const Puzzle town = load_puzzle("example:pilgrim");
  const Puzzle& puzzle = size % 2 == 0 ? maze : town;
  const auto route = fuzz::attempt("input:", [&] {
    return read_route({fuzz::as_text(data, size)}, puzzle, [](const std::string&) {});
  });
  constexpr std::size_t longest = 10'000;  // a few counts can ask for far more
  if (!route || route->size() > longest) return 0;
  const Verdict verdict = std::visit([&](const auto& one) { return check(one, *route); }, puzzle);
  fuzz::require(verdict.valid == verdict.reason.empty(), "only a wrong route has a reason");
  fuzz::require(read_route({to_string(*route, Maze::max_walkers)}, puzzle) == *route,
                "a written route reads back the same");
  return 0;
}
