// Routes are counted by their steps in a town in which every street costs 1.
#include "town/generate/rating.hpp"

#include "town/generate/common.hpp"

namespace wend {

Town within_steps(const Town& town, std::size_t steps) {
  Town paced = town;
  paced.initial = 0;
  paced.tolls.fill({.plus = 1});
  paced.street_tolls.clear();
  paced.target = {Target::Kind::at_most, static_cast<std::int64_t>(steps)};
  return paced;
}

TownRating rating_of(const Town& town, std::size_t steps, Budget& budget) {
  TownRating rating{steps, *finished(count(within_steps(town, steps), budget.remaining())).total};
  for (const Difficulty level : {Difficulty::medium, Difficulty::hard}) {
    if (rating.effort >= least_effort[static_cast<std::size_t>(level)]) rating.difficulty = level;
  }
  return rating;
}

TownRating rate(const Town& town, const Limits& limits) {
  Budget budget(limits);
  try {
    const Solution solution = finished(solve(town, budget.remaining()));
    if (!solution.route) throw Error("a town with no solution has no rating: " + solution.reason);
    return rating_of(town, solution.route->size(), budget);
  } catch (const Stopped& stop) {
    throw Unfinished(std::string("the town was not rated before ") + stop.what());
  }
}

std::string to_string(Difficulty difficulty) {
  constexpr std::array names{"easy", "medium", "hard"};
  return names[static_cast<std::size_t>(difficulty)];
}

}  // namespace wend
