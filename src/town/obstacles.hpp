// Reasons why no route can meet a target that take no search to see.
#pragma once

#include <optional>
#include <string>

#include "core/budget.hpp"
#include "town/additive.hpp"
#include "town/rules.hpp"

namespace wend {

/// What all of these tests support, and the bounds behind them.
inline constexpr TownRules obstacle_rules{TownRule::opening, TownRule::closed_streets,
                                          TownRule::street_tolls, TownRule::no_revisit};

/// `rest` comes from `after_opening`; `additive` is its additive form, if it has one.
[[nodiscard]] std::optional<std::string> simple_obstacle(const Town& rest, const Additive* additive,
                                                         Budget& budget);

}  // namespace wend
