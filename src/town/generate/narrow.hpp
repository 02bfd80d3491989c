// Closes streets until a town has just the number of solutions that is wanted.
#pragma once

#include <cstddef>
#include <optional>

#include "core/budget.hpp"
#include "core/random.hpp"
#include "town/rules.hpp"
#include "wend/town.hpp"

namespace wend {

inline constexpr TownRules narrowing_rules{TownRule::opening, TownRule::closed_streets,
                                           TownRule::street_tolls, TownRule::no_revisit};

/// Whether the town is so large that `narrow_down` would wall off all but a district.
[[nodiscard]] bool needs_walling_in(const Town& town);

/// One try. What it gives is a real riddle, as `generate` promises, and the counter has proved it.
/// A limit throws `Stopped`.
[[nodiscard]] std::optional<Town> narrow_down(const Town& town, std::size_t solutions,
                                              Random& random, Budget& budget);

}  // namespace wend
