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

/// One try. What it gives is a real riddle, as `generate` promises, and the counter has proved it.
/// A limit throws `Stopped`.
[[nodiscard]] std::optional<Town> narrow_down(const Town& town, std::size_t solutions,
                                              Random& random, Budget& budget);

/// The independent loops that routes can use. Each one about doubles their number.
[[nodiscard]] int loops(const Town& town);

/// How many more streets may be closed; negative if too many already are.
[[nodiscard]] int closures_left(const Town& town);

/// The fewest steps of any route, whatever it costs. There must be one.
[[nodiscard]] std::size_t direct_steps(const Town& town);

/// The answer, unless a limit cut it short.
template <typename Answer>
Answer finished(Answer answer) {
  if (answer.status == Status::stopped) throw Stopped(answer.reason);
  return answer;
}

}  // namespace wend
