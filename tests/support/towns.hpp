// Towns for tests, and the plain walk that every engine is compared with.
#pragma once

#include <cstdint>
#include <vector>

#include "wend/town.hpp"

namespace wend::testing {

/// The Penniless Pilgrim's opening, tolls and target on a town of any size.
Town classic_town(int width, int height);

enum class Tolls : std::uint8_t { additive, any };

/// A small town with any start, exit and opening, closed streets, tolls on single streets, chains,
/// multipliers of either sign (and zero, unless additive) and now and then huge numbers. Its target
/// is of any kind, and usually near a cost that some route has.
Town random_town(std::uint64_t seed, Tolls tolls, int longest_side = 4, bool revisit = true);

/// Such a town with `revisit = false`, and a little larger, since it has fewer routes.
inline Town random_town_of_paths(std::uint64_t seed, Tolls tolls) {
  return random_town(seed, tolls, seed % 8 < 2 ? 5 : 4, false);
}

struct CostedRoute {
  Route route;
  Number cost;
};

/// Every route that meets the target, `min` and `max` included, found by trying every trail. They
/// come in dictionary order, with north < east < south < west.
std::vector<CostedRoute> plain_routes(const Town& town);

/// Those routes, counted by cost in ascending order.
std::vector<Count::AtCost> plain_counts(const Town& town);

}  // namespace wend::testing
