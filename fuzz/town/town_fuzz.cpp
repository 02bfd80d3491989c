#include "../../tests/support/puzzles.hpp"
#include "../harness.hpp"
#include "../solvers.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace wend;
  const auto town = fuzz::attempt("input:", [&] { return read_town({fuzz::as_text(data, size)}); });
  if (!town) return 0;
  const Puzzle again = read_puzzle({to_text(*town)});
  fuzz::require(testing::same_town(std::get<Town>(again), *town), "a town reads back the same");
  fuzz::run_solvers(*town);
  return 0;
}
