// Small seeded levels that mix all the rules.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "support/seeds.hpp"
#include "wend/maze.hpp"

namespace wend::testing {

/// Few enough positions for the plain search.
Maze random_level(std::uint64_t seed);

/// A map in which `k D` are spent, `c =` need two, `b B` are a button and its door, `1` is a
/// portal, `$` an exit and `> < ^ v` are one-way; other letters are plain keys and doors.
Maze level_of(const std::vector<std::string>& rows);

}  // namespace wend::testing
