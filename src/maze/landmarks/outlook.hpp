// Whether the goal can still be met, never mind in how many steps.
//
// Picking up a key never hurts, and neither does a step that can be walked back. So a position is
// first settled: each walker takes all it can get within the part of the graph where it can come
// and go for free. What is left to search are the real choices: which door to spend keys on, and
// which one-way passage to take.
#pragma once

#include <cstdint>
#include <memory_resource>
#include <vector>

#include "core/budget.hpp"
#include "maze/landmarks/reach.hpp"
#include "maze/landmarks/tables.hpp"

namespace wend::level {

class Outlook {
 public:
  enum class Fate : std::uint8_t {
    unknown,
    lost,
    winnable,
    won,  ///< with no further choice
  };
  static constexpr std::size_t unlimited = SIZE_MAX;

  Outlook(const Rules& rules, Budget& budget);

  /// The number of the settled position.
  StateId settle(StateView state);
  /// `unknown` if that would take more than so many choices.
  Fate fate(StateId position, std::size_t most_choices = unlimited);
  bool is_lost(StateView state) { return fate(settle(state)) == Fate::lost; }

  [[nodiscard]] std::size_t size() const { return positions_.size(); }
  [[nodiscard]] std::size_t choice_count(StateId position) const {
    return entries_[position].choice_count;
  }
  /// The node that a choice steps on.
  [[nodiscard]] NodeId choice_node(StateId position, std::size_t choice) const {
    return choices_[entries_[position].first_choice + choice].node;
  }
  /// The settled position that a choice leads to.
  StateId choose(StateId position, std::size_t choice);
  /// Whether a walker can stand on the node in some position settled so far.
  [[nodiscard]] bool visited(NodeId node) const { return visited_[node]; }

 private:
  struct Position {
    std::size_t first_choice = 0;
    std::uint32_t choice_count = 0;
    Fate fate = Fate::unknown;
  };
  struct Choice {
    NodeId node = 0;
    std::uint32_t walker = 0;
    StateId outcome = none;
  };
  enum class Mark : std::uint8_t { unseen, locked, costly, ahead, home };

  bool roam(std::uint32_t walker);
  void look_ahead(NodeId from);
  void keep_home();
  Fate first_impression();

  const Rules& rules_;
  Budget& budget_;
  bool two_way_;
  Reach reach_;
  StateTable positions_;
  std::pmr::vector<Position> entries_;
  std::pmr::vector<Choice> choices_;
  std::vector<bool> visited_;

  // Of the position being settled.
  State state_;
  bool exit_at_home_ = false;
  std::vector<Choice> found_;
  std::vector<Mark> marks_;
  std::vector<NodeId> marked_;
  std::vector<NodeId> home_;
};

}  // namespace wend::level
