// The referee's positions, without those in which a walker is only on its way somewhere.
//
// Nothing happens on bare floor. So an edge is a shortest walk over bare cells and then one step,
// which the referee judges, on to a cell that holds something or against a crate. The walks come
// from a flood, and are kept for the next position with the same crates nearby.
//
// With several walkers, a walk is put off until just before its walker's next event. That loses no
// route as long as nobody is pushed at, so with crates as well every step is an edge.
#pragma once

#include <cstdint>
#include <memory_resource>
#include <optional>
#include <span>
#include <vector>

#include "core/budget.hpp"
#include "maze/exhaustive/position_graph.hpp"
#include "maze/rules.hpp"
#include "maze/tiles.hpp"
#include "search/grid_flood.hpp"
#include "search/state_store.hpp"

namespace wend::events {

using Cell = Referee::Cell;
using exhaustive::Cost;

/// Greater than any real cost, and safe to add to itself.
inline constexpr Cost never = Cost{1} << 30U;

/// Under these, only fixtures, one-way cells and crates have any effect.
inline constexpr MazeRules supported_rules =
    monotone_rules |
    MazeRules{MazeRule::chests,       MazeRule::slots,      MazeRule::combined_doors,
              MazeRule::crates,       MazeRule::pits,       MazeRule::fragile_floor,
              MazeRule::ice,          MazeRule::belts,      MazeRule::warps,
              MazeRule::resets,       MazeRule::gates,      MazeRule::plates,
              MazeRule::goal_targets, MazeRule::goal_kinds, MazeRule::goal_home,
              MazeRule::steps_played};

class EventGraph final : public exhaustive::PositionGraph {
 public:
  /// An edge also ends on each of the `stops`. Positions may have further words after the
  /// referee's, which are passed on as they are.
  EventGraph(const Referee& referee, Budget& budget, std::span<const Cell> stops = {});

  void expand(PositionView from, const Visit& visit) override;
  void trace(PositionView from, PositionView to, Route& route) override;

  /// All the cells on which an edge can end without a push.
  [[nodiscard]] std::vector<Cell> stops() const;

 private:
  /// A walk, and the direction of the step that follows it.
  struct Approach {
    Cell end;
    Cost steps;
    Direction direction;
  };

  [[nodiscard]] bool is_stop(Cell cell) const { return (cells_[cell] & stop_bit) != 0; }
  void mark_stops(std::span<const Cell> stops);
  void link_cells();
  void number_zones();
  [[nodiscard]] bool share_zone(Cell a, Cell b) const;

  template <typename Found>
  void for_each_edge(PositionView from, Found found);
  std::span<const Approach> approaches(PositionView from, Cell source);
  void flood(Cell source, std::span<const Cell> crates);
  void note_approaches(Cell end, Cost steps);

  // Above the four bits of a `GridFlood`.
  static constexpr std::uint8_t stop_bit = 16;
  static constexpr std::uint8_t beside_stop_bit = 32;
  static constexpr std::uint8_t crate_bit = 64;
  static constexpr std::uint8_t beside_crate_bit = 128;

  const Maze& maze_;
  Budget& budget_;
  bool step_by_step_;
  std::pmr::vector<std::uint8_t> cells_;
  std::pmr::vector<std::uint32_t> zones_;  // bare cells that are joined have one number; 0: none
  search::GridFlood flood_;

  // A flood is known by its source and the crates in its zones.
  std::optional<search::StateStore<PositionView>> floods_;
  std::pmr::vector<std::uint32_t> first_approach_;
  std::pmr::vector<Approach> approaches_;
  std::vector<Cell> flood_key_;
  std::pmr::vector<bool> entered_;
  Position next_;
};

}  // namespace wend::events
