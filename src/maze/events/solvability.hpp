// Whether the goal can still be met from a position, never mind in how many steps.
//
// A greedy search heads for whatever is left to do: keys to take, and sites to bring a crate to. It
// prefers positions that are novel, with a walker or a crate on a cell where none has been since as
// much was done, as best-first width search does (Lipovetzky and Geffner, 2017). So it does not
// drown in the ways to arrange crates that lead nowhere. Positions that the delete relaxation shows
// to be lost are dropped, and what each search proves is kept for the next.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "maze/events/abstract_distance.hpp"
#include "maze/events/deliveries.hpp"
#include "maze/events/event_graph.hpp"
#include "search/state_store.hpp"

namespace wend::events {

class Solvability {
 public:
  enum class Answer : std::uint8_t { unknown, lost, winnable };
  static constexpr std::uint64_t unlimited = UINT64_MAX;

  /// For a maze with `supported_rules`. `stops` are as for `EventGraph`.
  Solvability(const Referee& referee, Budget& budget, std::span<const Cell> stops = {});

  void note_winnable(PositionView position) { winnable_.insert(position); }
  [[nodiscard]] bool is_known_winnable(PositionView position) const {
    return winnable_.find(position) != search::no_state;
  }

  /// `unknown` if so many states were not enough. The first search can give its `route`.
  Answer decide(PositionView position, std::uint64_t effort = unlimited, Route* route = nullptr);

  [[nodiscard]] EventGraph& graph() { return graph_; }
  [[nodiscard]] const Deliveries& deliveries() const { return deliveries_; }
  /// Null if the abstraction does not support the maze. It is built when first asked for.
  [[nodiscard]] AbstractDistance* abstract_distance();
  [[nodiscard]] std::uint64_t expansions() const { return expansions_; }

 private:
  class GreedySearch;

  bool can_rejoin(PositionView position);
  Answer ask_sokoban_engine(PositionView position);

  const Referee& referee_;
  Budget& budget_;
  EventGraph graph_;
  Deliveries deliveries_;
  std::optional<AbstractDistance> distance_;
  search::StateStore<PositionView> winnable_;
  search::StateStore<PositionView> lost_;
  std::uint64_t expansions_ = 0;
};

}  // namespace wend::events
