// Which rules a maze uses. Each engine, bound and shortcut lists the rules that it is right for,
// and is given only mazes that use no others. So a new rule can never make a proof false.
#pragma once

#include <cstdint>

#include "core/enum_set.hpp"
#include "wend/maze.hpp"

namespace wend {

/// Whatever goes beyond one walker among walls, kept keys and their doors.
enum class MazeRule : std::uint8_t {
  several_walkers,
  one_way_cells,
  portals,
  keys_in_hand,
  spent_keys,
  several_keys_a_door,
  nearby_keys,
  chests,
  slots,
  combined_doors,  ///< `any_of` and `all_of`
  crates,
  pits,
  fragile_floor,
  ice,
  belts,
  warps,
  resets,
  gates,
  plates,
  goal_keys,
  goal_doors,
  goal_exit,
  goal_targets,
  goal_kinds,
  goal_home,
  step_limit,
  steps_played,
};

using MazeRules = EnumSet<MazeRule>;

/// Under these, picking something up never hurts, and only doors ever open.
inline constexpr MazeRules monotone_rules{MazeRule::several_walkers, MazeRule::one_way_cells,
                                          MazeRule::portals,         MazeRule::keys_in_hand,
                                          MazeRule::spent_keys,      MazeRule::several_keys_a_door,
                                          MazeRule::nearby_keys,     MazeRule::goal_keys,
                                          MazeRule::goal_doors,      MazeRule::goal_exit};

[[nodiscard]] MazeRules rules_used(const Maze& maze);

}  // namespace wend
