// The level without its crates and holes: an abstraction, in the planners' sense, whose distances
// are an admissible heuristic for the real one.
//
// Keys, doors and switches stay exactly as they are. Of the crates it knows only that a site is
//
//   supplied   once the walker has stood on a crate that can get there, and
//   served     once it has then come up to the site, as whoever pushes a crate there must.
//
// A pit can be crossed once supplied. A plate counts as pressed, and a target as covered, for ever
// once served.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <unordered_map>
#include <vector>

#include "maze/events/deliveries.hpp"
#include "maze/events/event_graph.hpp"

namespace wend::events {

class Abstraction {
 public:
  /// A slide may end at a crate or a hole, so without them a route can be longer.
  static constexpr MazeRules supported_rules =
      monotone_rules |
      MazeRules{MazeRule::chests,       MazeRule::slots,       MazeRule::combined_doors,
                MazeRule::crates,       MazeRule::pits,        MazeRule::fragile_floor,
                MazeRule::warps,        MazeRule::resets,      MazeRule::gates,
                MazeRule::plates,       MazeRule::goal_kinds,  MazeRule::goal_home,
                MazeRule::goal_targets, MazeRule::steps_played};

  /// A bit for each of the first sites of `Deliveries`, or for each of the first crates.
  using Set = std::uint32_t;
  static constexpr std::size_t set_size = 32;

  /// Gates that stay shut until enough of their plates are served.
  struct PlateGates {
    std::vector<Cell> cells;
    Set plates = 0;
    int needs = 0;
  };

  Abstraction(const Referee& real, const Deliveries& deliveries, Budget& budget);

  /// An abstract position is one of this referee's, and then the three sets.
  [[nodiscard]] const Referee& referee() const { return referee_; }
  [[nodiscard]] std::size_t words() const { return referee_.start().size() + 3; }
  [[nodiscard]] const EventGraph& graph() const { return *graph_; }
  [[nodiscard]] const Deliveries& deliveries() const { return deliveries_; }
  [[nodiscard]] const std::vector<PlateGates>& plate_gates() const { return plate_gates_; }
  [[nodiscard]] Set targets() const { return targets_; }

  /// Valid until the next call.
  [[nodiscard]] const Position& of(PositionView real);
  void expand(PositionView from, const EventGraph::Visit& visit);
  [[nodiscard]] bool goal_met(PositionView position) const;

  [[nodiscard]] static Set served(PositionView position) { return position.end()[-1]; }
  /// The sites that are supplied, or still can be.
  [[nodiscard]] Set suppliable(PositionView position) const;

 private:
  /// What entering a cell asks for and does.
  struct Effect {
    Set pit = 0;
    std::vector<std::size_t> gates;
    Set crate = 0;
    Set serves = 0;
  };

  static Set& unmoved(Position& position) { return position.end()[-3]; }
  static Set& supplied(Position& position) { return position.end()[-2]; }
  static Set& served(Position& position) { return position.end()[-1]; }

  [[nodiscard]] Set sites_in_reach(Cell crate) const;
  [[nodiscard]] Set site_at(Place place) const;
  void add_sites();
  void add_crates();
  void add_plate_gates(const GateGroup& group);
  [[nodiscard]] bool enter(PositionView from, Cell cell, Position& next) const;
  void drop_spent_crates(Position& position) const;

  const Referee& real_;
  const Deliveries& deliveries_;
  std::size_t sites_;
  Maze maze_;
  Referee referee_;
  std::unordered_map<Cell, Effect> effects_;
  std::vector<PlateGates> plate_gates_;
  std::vector<Set> supplies_;  // for each crate
  Set targets_ = 0;
  Set always_supplied_ = 0;
  Set always_served_ = 0;
  std::optional<EventGraph> graph_;
  Position image_;
  Position next_;
};

}  // namespace wend::events
