// Close a route by going clockwise round the border from the exit to the start. The loop is simple,
// so it winds round each block once or not at all, and by Green's theorem what it adds up is the
// *circulation* round the blocks inside. At best those are just the blocks where that is positive.
//
// This holds for the part of a street's weight that changes sign with the direction, which under
// the classic tolls is all of it. The rest is counted wherever it is positive.
#include "town/winding_bound.hpp"

#include <algorithm>

#include "core/arithmetic.hpp"
#include "town/streets.hpp"

namespace wend {
namespace {

Direction clockwise_along_border(const Town& town, Place place) {
  if (place.y == 0 && place.x < town.width - 1) return Direction::east;
  if (place.x == town.width - 1 && place.y < town.height - 1) return Direction::south;
  return place.x > 0 ? Direction::west : Direction::north;
}

}  // namespace

bool has_winding_bound(const Town& rest) {
  return has_planar_routes(rest) && rest.width > 1 && rest.height > 1;
}

Number winding_bound(const Town& rest, const std::vector<Number>& weights) {
  const auto weight = [&](Street street) { return weights[street_index(rest, street)]; };
  // Takes a step, and gives twice the part of its weight that changes sign.
  const auto step = [&](Place& place, Direction direction) {
    const Street street{place, direction};
    place = street.to();
    return weight(street) - weight(street.reversed());
  };
  Number twice;
  for (const Street street : open_streets(rest)) {
    twice = twice + std::max(Number(), weight(street) + weight(street.reversed()));
  }
  for (int y = 1; y < rest.height; ++y) {
    for (int x = 0; x < rest.width - 1; ++x) {
      Place corner{x, y};
      Number circulation;
      for (const Direction direction : directions)
        circulation = circulation + step(corner, direction);
      twice = twice + std::max(Number(), circulation);
    }
  }
  for (Place place = rest.exit; place != rest.start;) {
    twice = twice - step(place, clockwise_along_border(rest, place));
  }
  return floor(twice / 2);
}

}  // namespace wend
