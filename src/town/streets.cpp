#include "town/streets.hpp"

#include <algorithm>
#include <optional>

namespace wend {
namespace {

// A route crosses a bridge (a street whose loss splits the town) at most once, so it can use only
// those between start and exit. This finds the crossings on the near side of all others: a
// depth-first search from the start, in which a subtree hangs by a bridge if no street leads
// from it to an earlier crossing (Tarjan's low-link test).
// Without revisits the same goes for a cut vertex: a subtree hangs by its parent if no street leads
// from it to a crossing before that.
std::vector<bool> usable_crossings(const Town& town) {
  struct Visit {
    Place place;
    std::size_t first_below;  // where its subtree begins in `kept`
    std::optional<Direction> way_back;
    std::size_t next_direction = 0;
  };
  const auto index = [&](Place place) { return crossing_index(town, place); };
  std::vector<int> entered(crossing_count(town));
  std::vector<int> earliest(crossing_count(town));
  std::vector<Place> kept;
  std::vector<Visit> stack;
  int clock = 0;
  const auto enter = [&](Place place, std::optional<Direction> way_back) {
    entered[index(place)] = earliest[index(place)] = ++clock;
    stack.push_back({place, kept.size(), way_back});
    kept.push_back(place);
  };
  enter(town.start, std::nullopt);
  while (!stack.empty()) {
    const Visit visit = stack.back();
    const std::size_t here = index(visit.place);
    if (visit.next_direction < directions.size()) {
      const Street street{visit.place, directions[stack.back().next_direction++]};
      if (street.direction == visit.way_back || !town.is_open(street)) continue;
      if (entered[index(street.to())] == 0) enter(street.to(), opposite(street.direction));
      earliest[here] = std::min(earliest[here], entered[index(street.to())]);
      continue;
    }
    stack.pop_back();
    const bool holds_exit = entered[index(town.exit)] >= entered[here];
    const int parent = stack.empty() ? 0 : entered[index(stack.back().place)];
    const bool hangs = earliest[here] >= (town.revisit ? entered[here] : parent);
    if (hangs && !holds_exit) kept.resize(visit.first_below);
    if (stack.empty()) break;
    int& above = earliest[index(stack.back().place)];
    above = std::min(above, earliest[here]);
  }
  std::vector<bool> usable(crossing_count(town));
  for (const Place place : kept) usable[index(place)] = true;
  return usable;
}

}  // namespace

std::vector<Street> open_streets(const Town& town) {
  // Asking `is_open` of every street would take longer than many a search.
  std::vector<bool> near_closed(crossing_count(town));
  for (const Street street : town.closed) {
    for (const Place end : {street.from, street.to()}) {
      if (town.contains(end)) near_closed[crossing_index(town, end)] = true;
    }
  }
  std::vector<Street> streets;
  streets.reserve(2 * crossing_count(town));
  for (int y = 0; y < town.height; ++y) {
    for (int x = 0; x < town.width; ++x) {
      const bool in_doubt =
          x + 1 == town.width || y + 1 == town.height || near_closed[crossing_index(town, {x, y})];
      for (const Direction direction : {Direction::east, Direction::south}) {
        if (!in_doubt || town.is_open({{x, y}, direction})) streets.push_back({{x, y}, direction});
      }
    }
  }
  return streets;
}

Town after_opening(const Town& town) {
  validate(town);
  Town rest = town;
  rest.opening.clear();
  for (const Step step : town.opening) {
    const Street street{rest.start, step.direction};
    rest.initial = town.toll(street).apply(rest.initial);
    for (const Direction direction : directions) {
      const Street spent{rest.start, direction};
      if (spent == street || (!town.revisit && rest.is_open(spent))) rest.closed.insert(spent);
    }
    rest.start = street.to();
  }
  const std::vector<bool> usable = usable_crossings(rest);
  for (const Street street : open_streets(rest)) {
    if (!usable[crossing_index(rest, street.from)] || !usable[crossing_index(rest, street.to())]) {
      rest.closed.insert(street);
    }
  }
  return rest;
}

}  // namespace wend
