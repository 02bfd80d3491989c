#include "town/sweep/numbering.hpp"

#include <limits>
#include <utility>

#include "core/budget.hpp"

namespace wend::sweep {
namespace {

/// The ways to join some of so many points in a row by arcs that do not cross.
double motzkin_number(unsigned points) {
  double fewer = 1;
  double ways = 1;
  for (unsigned n = 2; n <= points; ++n) {
    fewer = std::exchange(ways, ((2 * n + 1) * ways + (3 * n - 3) * fewer) / (n + 2));
  }
  return ways;
}

}  // namespace

std::uint32_t count_pairings(unsigned pairs, Pairing kind) {
  if (kind == Pairing::non_crossing)
    return BracketNumbering::completions[std::size_t{2} * pairs][0];
  std::uint64_t count = 1;
  for (unsigned left = 2; left <= pairs; ++left) {
    count *= kind == Pairing::directed ? left : 2 * left - 1;
    if (count > std::numeric_limits<std::uint32_t>::max()) {
      throw Stopped("the town is too wide to sweep");
    }
  }
  return static_cast<std::uint32_t>(count);
}

double pairings_of_cut(unsigned streets, bool odd, Pairing kind) {
  if (kind == Pairing::non_crossing) {
    return odd ? motzkin_number(streets + 1) - motzkin_number(streets) : motzkin_number(streets);
  }
  double fewer = 0;
  double ways = 1;
  for (unsigned others = 0; others + (odd ? 1 : 0) < streets; ++others) {
    fewer = std::exchange(ways, ways + (kind == Pairing::directed ? 2 : 1) * others * fewer);
  }
  return odd ? streets * ways : ways;
}

}  // namespace wend::sweep
