#include "support/towns.hpp"

#include <algorithm>
#include <map>

#include "core/random.hpp"

namespace wend::testing {
namespace {

template <typename Items>
auto pick_one(Random& random, const Items& items) {
  return items[random.below(items.size())];
}

Toll& toll_going(Town& town, Direction direction) {
  return town.tolls[static_cast<std::size_t>(direction)];
}

/// Draws the numbers of one town.
struct TollDice {
  Random& random;
  bool huge = random.chance(0.1);

  Number swollen(const Number& number) {
    if (!huge || random.chance(0.6)) return number;
    return number * Number::parse(random.chance(0.5) ? "4294967311" : "1000000000000000000000007");
  }
  Number factor() {
    const std::array texts{"1", "1", "2", "2", "1/2", "3", "1/3", "-1", "-2", "3/2"};
    return swollen(Number::parse(pick_one(random, texts)));
  }
  Number factor_or_zero() { return random.chance(0.08) ? 0 : factor(); }
  Number term() {
    if (random.chance(0.3)) return 0;
    return swollen(Number(random.between(-4, 4)) / (random.chance(0.15) ? 4 : 1));
  }
};

Place random_crossing(Random& random, const Town& town) {
  return {random.between(0, town.width - 1), random.between(0, town.height - 1)};
}

void draw_tolls(Random& random, Town& town, Tolls tolls) {
  TollDice dice{random};
  const bool additive = tolls == Tolls::additive;
  for (const Direction direction : {Direction::east, Direction::south}) {
    const Number factor = random.chance(0.4) ? 1 : dice.factor();
    toll_going(town, direction) = {factor, dice.term()};
    const bool undone = additive || random.chance(0.4);
    toll_going(town, opposite(direction)) = {undone ? 1 / factor : dice.factor_or_zero(),
                                             dice.term()};
  }
  for (int left = random.between(-2, 3); left > 0; --left) {
    const Street street{random_crossing(random, town), pick_one(random, directions)};
    if (!town.is_open(street)) continue;
    const Number factor = additive ? town.toll(street).times : dice.factor_or_zero();
    town.street_tolls[street] = {factor, dice.term()};
  }
  town.initial = dice.term();
}

void walk_every_trail(const TownWalk& walk, Route& route, std::vector<CostedRoute>& found) {
  if (walk.goal_met()) found.push_back({route, walk.cost()});
  for (const Direction direction : directions) {
    TownWalk next = walk;
    if (next.take({direction})) continue;
    route.push_back({direction});
    walk_every_trail(next, route, found);
    route.pop_back();
  }
}

/// Up to `most` steps at random, ending early on the exit now and then.
TownWalk stroll(Random& random, const Town& town, int most) {
  TownWalk walk(town);
  for (int tries = 0; tries < most && !(walk.goal_met() && random.chance(0.6)); ++tries) {
    (void)walk.take({pick_one(random, directions)});
  }
  return walk;
}

}  // namespace

Town classic_town(int width, int height) {
  Town town{.width = width, .height = height, .exit = {width - 1, height - 1}};
  town.opening = {{Direction::east}, {Direction::east}};
  town.tolls = {Toll::parse("/2"), Toll::parse("+2"), Toll::parse("*2"), Toll::parse("-2")};
  return town;
}

Town random_town(std::uint64_t seed, Tolls tolls, int longest_side, bool revisit) {
  Random random(seed);
  const auto side = [&] {
    return std::max(random.between(1, longest_side), random.between(1, longest_side));
  };
  Town town{.width = side(), .height = side(), .target = {Target::Kind::any}, .revisit = revisit};
  town.start = random.chance(0.3) ? Place{} : random_crossing(random, town);
  town.exit =
      random.chance(0.3) ? Place{town.width - 1, town.height - 1} : random_crossing(random, town);
  for (int left = random.between(-2, 3); left > 0; --left) {
    const Street street{random_crossing(random, town), pick_one(random, directions)};
    if (town.is_open(street)) town.closed.insert(street);
  }
  draw_tolls(random, town, tolls);
  const TownWalk opening = stroll(random, town, random.between(-3, 4));
  for (const Street street : opening.walked()) town.opening.push_back({street.direction});

  Number cost;
  for (int tries = 0; tries < 20; ++tries) {
    const TownWalk walk = stroll(random, town, 60);
    cost = walk.cost();
    if (walk.goal_met()) break;
  }
  if (random.chance(0.2)) cost = cost + Number(random.between(-6, 6)) / 2;
  town.target = {static_cast<Target::Kind>(std::max(0, random.between(-4, 7))), cost};
  if (town.target.kind >= Target::Kind::any) town.target.value = 0;
  return town;
}

std::vector<CostedRoute> plain_routes(const Town& town) {
  std::vector<CostedRoute> found;
  Route route;
  walk_every_trail(TownWalk(town), route, found);
  const Target::Kind kind = town.target.kind;
  if (!found.empty() && (kind == Target::Kind::min || kind == Target::Kind::max)) {
    const auto [least, most] = std::ranges::minmax_element(found, {}, &CostedRoute::cost);
    const Number best = kind == Target::Kind::min ? least->cost : most->cost;
    std::erase_if(found, [&](const CostedRoute& other) { return other.cost != best; });
  }
  return found;
}

std::vector<Count::AtCost> plain_counts(const Town& town) {
  std::map<Number, std::int64_t> tally;
  for (const CostedRoute& found : plain_routes(town)) ++tally[found.cost];
  std::vector<Count::AtCost> counts;
  counts.reserve(tally.size());
  for (const auto& [cost, count] : tally) counts.push_back({cost, count});
  return counts;
}

}  // namespace wend::testing
