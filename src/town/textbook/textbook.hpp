// Iterative deepening as a course teaches it: try every route of up to so many steps, then allow
// two more. The first route that meets the target is a shortest one. The three searches differ only
// in how early they cut a route off, and each counts the routes that it has tried.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>

#include "core/budget.hpp"
#include "town/rules.hpp"
#include "wend/town.hpp"

namespace wend::town_textbook {

inline constexpr TownRules supported_rules{TownRule::opening, TownRule::closed_streets,
                                           TownRule::street_tolls, TownRule::no_revisit};

/// Each also cuts off all that those before it do.
enum class Method : std::uint8_t {
  blind,     ///< when its steps are used up
  distance,  ///< when the exit is further than the steps that are left
  cost,      ///< when no walk of those steps can bring its cost to the target
};

enum class Fate : std::uint8_t { goes_on, found, dead_end, out_of_steps, too_far, cost_too_far };

struct Trial {
  std::span<const std::uint32_t> crossings;  ///< by `crossing_index`, from the end of the opening
  const Number& cost;
  Fate fate;
  std::size_t bound;  ///< no route has fewer steps
};

/// Sees each route that is tried. It may throw `Stopped`.
using Watcher = std::function<void(const Trial&)>;

/// The target must not be `min` or `max`. The referee has not seen the route yet.
[[nodiscard]] Solution find_route(const Town& town, Method method, const Limits& limits,
                                  const Watcher& watcher);

}  // namespace wend::town_textbook
