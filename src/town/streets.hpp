// Numbers for a town's crossings and streets, and the part of a town that a search has to look at.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "core/text.hpp"
#include "town/rules.hpp"
#include "wend/town.hpp"

namespace wend {

[[nodiscard]] inline std::size_t crossing_count(const Town& town) {
  return static_cast<std::size_t>(town.width) * static_cast<std::size_t>(town.height);
}

/// In reading order.
[[nodiscard]] inline std::size_t crossing_index(const Town& town, Place place) {
  return static_cast<std::size_t>(place.y) * static_cast<std::size_t>(town.width) +
         static_cast<std::size_t>(place.x);
}

/// Below `4 * crossing_count`; the two directions of a street have different numbers.
[[nodiscard]] inline std::size_t street_index(const Town& town, Street street) {
  return 4 * crossing_index(town, street.from) + static_cast<std::size_t>(street.direction);
}

/// "2,1 east", as in a town's file.
[[nodiscard]] inline std::string describe(Street street) {
  return concat(street.from, ' ', street.direction);
}

/// Each open street once, leading east or south, in reading order.
[[nodiscard]] std::vector<Street> open_streets(const Town& town);

/// What `after_opening` supports. Every engine but the exhaustive walk starts from it.
inline constexpr TownRules reduction_rules{TownRule::opening, TownRule::closed_streets,
                                           TownRule::street_tolls, TownRule::no_revisit};

/// The town as a walker finds it once the opening is walked: it starts there, with the cost so far
/// as `initial` and no opening. The opening's streets are closed, and so is every street that no
/// route can use: all of them, if there is no way to the exit. Validates the town.
[[nodiscard]] Town after_opening(const Town& town);

/// Whether each route, closed by a line round the outside of the town, is a simple closed curve.
[[nodiscard]] inline bool has_planar_routes(const Town& town) {
  const auto on_border = [&](Place place) {
    return place.x == 0 || place.y == 0 || place.x == town.width - 1 || place.y == town.height - 1;
  };
  return !town.revisit && on_border(town.start) && on_border(town.exit);
}

/// Whether a town that came from `after_opening` has any route at all.
[[nodiscard]] inline bool has_way_through(const Town& rest) {
  return rest.start == rest.exit || !open_streets(rest).empty();
}

}  // namespace wend
