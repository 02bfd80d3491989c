// A frontier sweep as one would first write it: a hash entry for each pairing and partial sum. It
// shares no code with the real one, for which it is both a baseline and a second opinion.
#pragma once

#include <cstdint>

#include "wend/town.hpp"

namespace wend::testing {

inline constexpr std::uint64_t simple_sweep_modulus = (std::uint64_t{1} << 61U) - 1;  // a prime

/// The number of routes, modulo `simple_sweep_modulus`. The town is at most 13 wide, its opening
/// ends on the top row, its exit is at the bottom right, and its target is `any`, or is one cost
/// under additive tolls with weights that fit a machine word.
std::uint64_t simple_sweep(const Town& town);

}  // namespace wend::testing
