// The rules of a town, as plainly as they can be put. The engines share no code with this file.
#include <algorithm>

#include "core/replay.hpp"
#include "core/text.hpp"
#include "wend/town.hpp"

namespace wend {

TownWalk::TownWalk(const Town& town) : town_(&town), place_(town.start), cost_(town.initial) {
  validate(town);
}

std::optional<std::string> TownWalk::take(Step step) {
  const Town& town = *town_;
  if (step.walker != 0) return concat("there is no walker ", step.walker + 1, ": a town has one");
  if (steps() < town.opening.size() && step != town.opening[steps()]) {
    return concat("every route begins with the opening ", town.opening, ", which goes ",
                  town.opening[steps()].direction, " here");
  }
  const Street street{place_, step.direction};
  if (!town.contains(street.to())) {
    return concat("no street leads ", step.direction, " from ", place_, ": the town ends there");
  }
  const auto refusal = [&](const auto&... why) {
    return concat("the street from ", place_, " to ", street.to(), why...);
  };
  if (!town.is_open(street)) return refusal(" is closed");
  const Street reversed = street.reversed();
  const auto earlier = std::ranges::find_if(
      walked_, [&](Street other) { return other == street || other == reversed; });
  if (earlier != walked_.end()) {
    return refusal(" was already walked, at step ", earlier - walked_.begin() + 1);
  }
  if (!town.revisit) {
    if (place_ == town.exit) {
      return concat("the route ends at the exit ", place_, ", as no crossing may be entered twice");
    }
    const auto left = std::ranges::find(walked_, street.to(), &Street::from);
    if (left != walked_.end()) {
      const auto arrival = left - walked_.begin();
      return concat("no crossing may be entered twice, and ", street.to(),
                    arrival == 0 ? " is the start" : concat(" was entered at step ", arrival));
    }
  }
  cost_ = town.toll(street).apply(cost_);
  place_ = street.to();
  walked_.push_back(street);
  return std::nullopt;
}

bool TownWalk::goal_met() const {
  return steps() >= town_->opening.size() && place_ == town_->exit && town_->target.accepts(cost_);
}

std::string TownWalk::missing() const {
  if (steps() < town_->opening.size()) {
    return concat("the route ends before the opening ", town_->opening, " does");
  }
  if (place_ != town_->exit) {
    return concat("the route ends at ", place_, ", and the exit is at ", town_->exit);
  }
  if (goal_met()) return "";
  return concat("the route ends with a cost of ", cost_, ", and the target is ", town_->target);
}

Number cost_of(const Town& town, const Route& route) {
  TownWalk walk(town);
  replay(walk, route);
  return walk.cost();
}

}  // namespace wend
