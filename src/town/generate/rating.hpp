// How hard a town is.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "core/budget.hpp"
#include "wend/generate.hpp"

namespace wend {

/// By `Difficulty`.
inline constexpr std::array<std::int64_t, 3> least_effort{1, 200, 5000};

/// The same streets, where every route of at most so many steps is a solution.
[[nodiscard]] Town within_steps(const Town& town, std::size_t steps);

/// For a town whose shortest solution has so many steps. A limit throws `Stopped`.
[[nodiscard]] TownRating rating_of(const Town& town, std::size_t steps, Budget& budget);

}  // namespace wend
