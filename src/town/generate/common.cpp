#include "town/generate/common.hpp"

#include <algorithm>

#include "town/grid.hpp"
#include "town/streets.hpp"

namespace wend {

void draw_tolls(Town& town, Random& random) {
  const bool rows_multiply = random.chance(0.5);
  Direction adding = rows_multiply ? Direction::east : Direction::south;
  if (random.chance(0.25)) adding = opposite(adding);
  const Direction multiplying = rows_multiply ? Direction::south : Direction::east;
  // Tripling spreads the costs further, which a middling town needs if one is to be rare.
  const int side = std::max(town.width, town.height);
  const Number factor = (side >= 8 && side <= 12) || (side < 8 && random.chance(0.3)) ? 3 : 2;
  const auto toll = [&](Direction direction) -> Toll& {
    return town.tolls[static_cast<std::size_t>(direction)];
  };
  toll(adding).plus = random.between(1, 5);
  toll(opposite(adding)).plus = -random.between(1, 5);
  toll(multiplying).times = factor;
  toll(opposite(multiplying)).times = 1 / factor;
  town.initial = random.between(0, 9);
}

std::vector<Street> streets_of(const Town& town, const Route& route) {
  std::vector<Street> streets;
  Place place = town.start;
  for (std::size_t i = 0; i < route.size(); ++i) {
    const Street street{place, route[i].direction};
    if (i >= town.opening.size()) streets.push_back(std::min(street, street.reversed()));
    place = street.to();
  }
  return streets;
}

int loops(const Town& town) { return static_cast<int>(Grid(after_opening(town)).loops()); }

int closures_left(const Town& town) {
  const int streets = 2 * town.width * town.height - town.width - town.height;
  return streets / 4 - (streets - static_cast<int>(open_streets(town).size()));
}

std::size_t direct_steps(const Town& town) {
  const Grid grid(after_opening(town));
  return town.opening.size() + grid.distance[grid.start];
}

}  // namespace wend
