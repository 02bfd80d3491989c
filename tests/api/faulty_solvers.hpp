// A right solver for day 18 that shares nothing with wend, and the shortcuts that make it wrong.
#pragma once

#include <optional>
#include <string>

namespace wend::testing {

enum class Shortcut {
  none,
  counts_the_start,
  nearest_key_first,
  forgets_where_it_stands,
  ignores_doors,
  keys_block_the_way,
  only_dead_end_keys,
  quadrants_apart,
  depth_first_ways,
  ways_in_one_tree,
  always_through_the_start,
  one_way_for_each_pair,
  way_with_fewest_doors,
  sixteen_keys_at_most,
};

/// Absent if it finds no route.
std::optional<int> day18(const std::string& input, bool split, Shortcut shortcut);

}  // namespace wend::testing
