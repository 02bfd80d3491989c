// The structured bindings are a tripwire: a field added to the model stops this file from
// compiling until somebody has said which rule it stands for.
#include "maze/rules.hpp"

#include <algorithm>
#include <bitset>
#include <vector>

#include "maze/tiles.hpp"

namespace wend {
namespace {

class RuleList {
 public:
  explicit RuleList(const Maze& maze) {
    const auto& [width, height, origin, tiles, starts, exits, kinds, keys, doors, portals, goal,
                 crates, targets, pits, fragile, ice, belts, warps, resets, gates, max_steps,
                 played] = maze;
    add_if(starts.size() > 1, MazeRule::several_walkers);
    add_tiles(tiles);
    for (const KeyKind& kind : kinds) add_kind(kind);
    add_chests(keys, doors);
    add_if(!portals.empty(), MazeRule::portals);
    add_goal(goal);
    add_if(!crates.empty(), MazeRule::crates);
    add_if(!pits.empty(), MazeRule::pits);
    add_if(!fragile.empty(), MazeRule::fragile_floor);
    add_if(!ice.empty(), MazeRule::ice);
    add_if(!belts.empty(), MazeRule::belts);
    add_if(!warps.empty(), MazeRule::warps);
    add_if(!resets.empty(), MazeRule::resets);
    for (const GateGroup& group : gates) add_gates(group);
    add_if(max_steps.has_value(), MazeRule::step_limit);
    add_if(!played.empty(), MazeRule::steps_played);
  }

  MazeRules rules;

 private:
  void add_if(bool used, MazeRule rule) {
    if (used) rules.add(rule);
  }

  void add_tiles(const std::vector<Tile>& tiles) {
    std::uint8_t all = 0;  // with no branch, the loop takes many tiles at a time
    for (const Tile tile : tiles) all |= static_cast<std::uint8_t>(tile);
    add_if(is_one_way(static_cast<Tile>(all)), MazeRule::one_way_cells);
  }

  void add_kind(const KeyKind& kind) {
    const auto& [name, needs, spent, nearby, in_hand, slot, any_of, all_of] = kind;
    add_if(needs > 1, MazeRule::several_keys_a_door);
    add_if(spent, MazeRule::spent_keys);
    add_if(nearby, MazeRule::nearby_keys);
    add_if(in_hand > 0, MazeRule::keys_in_hand);
    add_if(!slot.empty(), MazeRule::slots);
    add_if(!any_of.empty() || !all_of.empty(), MazeRule::combined_doors);
  }

  void add_chests(const std::vector<Key>& keys, const std::vector<Door>& doors) {
    // Few doors share even a hash with a key, so the keys are seldom searched.
    constexpr std::size_t buckets = 8192;
    const auto hash = [](Place at) {
      return (static_cast<unsigned>(at.y) * 181U + static_cast<unsigned>(at.x)) % buckets;
    };
    std::bitset<buckets> has_key;
    for (const auto& [place, kind, name, id] : keys) has_key[hash(place)] = true;
    for (const auto& [cells, kind, name, id] : doors) {
      for (const Place cell : cells) {
        add_if(has_key[hash(cell)] && std::ranges::count(keys, cell, &Key::place) > 0,
               MazeRule::chests);
      }
    }
  }

  void add_gates(const GateGroup& group) {
    [[maybe_unused]] const auto& [name, on, shut, open, switches, sets, clears, nearby, plates,
                                  needs] = group;
    rules.add(MazeRule::gates);
    add_if(!plates.empty(), MazeRule::plates);
  }

  void add_goal(const Goal& goal) {
    const auto& [keys, doors, exit, targets, kinds, home] = goal;
    add_if(keys, MazeRule::goal_keys);
    add_if(doors, MazeRule::goal_doors);
    add_if(exit, MazeRule::goal_exit);
    add_if(targets, MazeRule::goal_targets);
    add_if(kinds, MazeRule::goal_kinds);
    add_if(home, MazeRule::goal_home);
  }
};

}  // namespace

MazeRules rules_used(const Maze& maze) { return RuleList(maze).rules; }

}  // namespace wend
