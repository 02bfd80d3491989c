// The moves of a search. A move takes one walker, by the shortest way on which nothing happens, to
// a node where something does.
//
// No route is lost by this. What lets a walker through once does so ever after, so the quiet steps
// of a walker can always be put off until just before its next event.
#pragma once

#include <cstdint>
#include <memory_resource>
#include <vector>

#include "core/budget.hpp"
#include "maze/landmarks/rules.hpp"

namespace wend::landmarks {

struct Move {
  NodeId to = 0;
  Cost steps = 0;
  std::uint8_t walker = 0;
};

class Successors {
 public:
  /// A move also ends on the nodes that are `stops`, even if nothing happens there.
  Successors(const Rules& rules, Budget& budget, std::vector<bool> stops = {});

  /// The moves of all walkers. The next call overwrites them.
  const std::vector<Move>& moves(StateView state);
  /// The moves of one walker, and its ways to the locked doors that it can come to.
  const std::vector<Move>& moves_and_locks(StateView state, std::uint8_t walker);

  /// The steps that lead through a line of states, each one move after the last.
  [[nodiscard]] Route route_along(const std::vector<State>& line, Graph& graph);

 private:
  struct Label {
    Cost steps = never;
    NodeId from = none;
    Entry entry = Entry::quiet;
  };

  void add_moves(StateView state, std::uint8_t walker);

  const Rules& rules_;
  std::vector<bool> stops_;
  std::pmr::vector<Label> labels_;
  std::vector<NodeId> touched_;
  std::vector<std::uint64_t> heap_;
  std::vector<Move> moves_;
};

}  // namespace wend::landmarks
