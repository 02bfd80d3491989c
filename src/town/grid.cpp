#include "town/grid.hpp"

#include <algorithm>

#include "town/streets.hpp"

namespace wend {

Grid::Grid(const Town& town)
    : width(static_cast<std::size_t>(town.width)),
      start(crossing_index(town, town.start)),
      exit(crossing_index(town, town.exit)),
      revisit(town.revisit),
      offsets{0 - width, 1, width, 0 - std::size_t{1}},
      open(crossing_count(town)),
      distance(crossing_count(town), no_way) {
  for (const Street street : open_streets(town)) {
    toggle(open, crossing_index(town, street.from),
           static_cast<Ways>(1U << static_cast<unsigned>(street.direction)));
    ++streets;
  }
  distance[exit] = 0;
  std::vector<std::size_t> queue{exit};
  for (std::size_t i = 0; i < queue.size(); ++i) {
    const std::size_t from = queue[i];
    for (Ways ways = open[from]; ways != 0;) {
      const std::size_t to = next(from, take_first(ways));
      if (distance[to] != no_way) continue;
      distance[to] = distance[from] + 1;
      queue.push_back(to);
    }
  }
  most_steps = revisit ? streets : queue.size() - 1;
}

std::size_t Grid::loops() const {
  return streets + 1 + static_cast<std::size_t>(std::ranges::count(distance, no_way)) - crossings();
}

}  // namespace wend
