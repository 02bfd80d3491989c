// What both ways of making a town need.
#pragma once

#include <cstddef>
#include <vector>

#include "core/budget.hpp"
#include "core/random.hpp"
#include "wend/town.hpp"

namespace wend {

/// One axis adds and takes away, and the other multiplies and divides, so the town is additive.
void draw_tolls(Town& town, Random& random);

/// The streets after the opening, each as `open_streets` names it.
[[nodiscard]] std::vector<Street> streets_of(const Town& town, const Route& route);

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
