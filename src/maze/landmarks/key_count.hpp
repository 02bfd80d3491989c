// A proof by counting that spent keys run out.
//
// A cut is a set of doors of which every route to the goal opens at least one. Cuts that share no
// door each cost a door's keys, so if they cost more than there are, the goal is lost. They are
// found as in Wong's dual ascent for Steiner trees (1984): grow a region backwards from something
// that the goal needs, take the doors on its border, treat those as open, and grow on. A key that
// lies behind a further cut gains nothing: a route either leaves it there or pays for the door.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/budget.hpp"
#include "maze/landmarks/relaxed_reach.hpp"

namespace wend::landmarks {

struct Shortage {
  std::size_t kind = 0;
  std::size_t cuts = 0;
  std::vector<std::uint32_t> doors{};   ///< of all the cuts
  std::int64_t supply = 0;              ///< the keys in hand and those that might be reached
  std::int64_t out_of_reach = 0;        ///< further keys
  std::int64_t not_worth_fetching = 0;  ///< of the supply
};

class KeyCount {
 public:
  KeyCount(const Rules& rules, Budget& budget);

  /// For a state that can follow from the start. Nothing if counting proves nothing.
  [[nodiscard]] std::optional<Shortage> shortage(StateView state);

 private:
  /// Something that every route to the goal visits.
  struct Terminal {
    std::uint32_t bit;  ///< none: an exit
    std::vector<NodeId> nodes;
  };

  bool falls_short(StateView state, Shortage& count);
  std::vector<std::uint32_t> next_cut(StateView state, std::size_t kind,
                                      const std::vector<NodeId>& terminal);
  [[nodiscard]] bool is_shut(StateView state, std::size_t kind, NodeId node) const;
  void explore_open_doors(StateView state, std::size_t kind);

  const Rules& rules_;
  Budget& budget_;
  std::vector<std::vector<NodeId>> key_nodes_;
  std::vector<Terminal> terminals_;
  std::vector<bool> dominates_goal_;  // by door: it is a cut by itself
  std::vector<bool> counted_;         // by door
  RelaxedReach open_reach_;           // through the doors that are counted
  RelaxedReach reach_;
};

}  // namespace wend::landmarks
