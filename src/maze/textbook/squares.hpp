// The floor of a maze as a table, with its rules as operations on a set of `Things`.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <memory_resource>
#include <vector>

#include "core/budget.hpp"
#include "maze/rules.hpp"
#include "maze/textbook/textbook.hpp"

namespace wend::textbook {

inline constexpr std::uint32_t absent = 0xffffffff;

struct Square {
  std::array<std::uint32_t, 4> next{absent, absent, absent, absent};  ///< by `Direction`
  Things things = 0;                                                  ///< used by a step on to it
  Things door = 0;                                                    ///< its door among those
  Things keys_of_lock = 0;
  Things spending_doors = 0;  ///< of the same lock
  int needs = 0;
  int in_hand = 0;
  std::uint32_t cell = 0;  ///< an index into `Maze::tiles`
  bool may_end = false;    ///< an exit, or any square if the goal has none

  [[nodiscard]] bool is_locked(Things used) const {
    if (needs == 0 || (used & door) != 0) return false;
    const std::int64_t found = std::int64_t{in_hand} + std::popcount(used & keys_of_lock);
    return found - std::int64_t{needs} * std::popcount(used & spending_doors) < needs;
  }
};

[[nodiscard]] std::size_t count_things(const Maze& maze);

struct Squares {
  static constexpr MazeRules supported_rules = monotone_rules;

  /// The maze has at most `max_things`.
  Squares(const Maze& maze, Budget& budget);

  [[nodiscard]] const Square& operator[](std::uint32_t square) const { return all[square]; }
  [[nodiscard]] bool has_wanted(Things used) const { return (used & wanted) == wanted; }

  std::pmr::vector<Square> all;  ///< in reading order, without the walls
  std::vector<std::uint32_t> starts;
  Things used_at_start = 0;
  Things wanted = 0;  ///< by the goal
  bool wants_exit = false;
};

}  // namespace wend::textbook
