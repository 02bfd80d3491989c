// The rules that a town may use beyond the plain ones: a toll for each direction, a target, and no
// street twice. Each engine, bound and shortcut lists those that it supports, and is offered no
// town that uses another.
#pragma once

#include <cstdint>

#include "core/enum_set.hpp"
#include "wend/town.hpp"

namespace wend {

enum class TownRule : std::uint8_t { opening, closed_streets, street_tolls, no_revisit };

using TownRules = EnumSet<TownRule>;

[[nodiscard]] inline TownRules rules_used(const Town& town) {
  // Every field is named, so that a new one does not compile until it is looked at here.
  const auto& [width, height, start, exit, opening, initial, target, tolls, street_tolls, closed,
               revisit] = town;
  TownRules rules;
  if (!opening.empty()) rules.add(TownRule::opening);
  if (!closed.empty()) rules.add(TownRule::closed_streets);
  if (!street_tolls.empty()) rules.add(TownRule::street_tolls);
  if (!revisit) rules.add(TownRule::no_revisit);
  return rules;
}

/// `min` or `max`, for which the referee accepts any cost.
[[nodiscard]] inline bool is_extreme(const Target& target) {
  return target.kind == Target::Kind::min || target.kind == Target::Kind::max;
}

}  // namespace wend
