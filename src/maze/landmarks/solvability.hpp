// Whether the goal can still be met, never mind in how many steps: the detection of dead ends.
//
// Picking up a key never hurts, and neither does a step that can be walked back. So a position is
// replaced by its closure: each walker takes all that it can get within its strongly connected
// component, where it comes and goes for free. What is left to search are the real choices: which
// door to spend keys on, and which one-way passage to take.
#pragma once

#include <cstdint>
#include <memory_resource>
#include <optional>
#include <vector>

#include "core/budget.hpp"
#include "maze/landmarks/key_count.hpp"
#include "maze/landmarks/relaxed_reach.hpp"
#include "maze/landmarks/rules.hpp"

namespace wend::landmarks {

class Solvability {
 public:
  enum class Answer : std::uint8_t {
    unknown,
    lost,
    winnable,
    won,  ///< with no further choice
  };
  static constexpr std::size_t unlimited = SIZE_MAX;

  Solvability(const Rules& rules, Budget& budget);

  /// The number of the closure of a state.
  StateId closure(StateView state);
  /// `unknown` if that would take more than so many choices.
  Answer decide(StateId position, std::size_t most_choices = unlimited);
  bool is_lost(StateView state) { return decide(closure(state)) == Answer::lost; }

  [[nodiscard]] std::size_t size() const { return positions_.size(); }
  [[nodiscard]] StateView state(StateId position) const { return positions_[position]; }
  [[nodiscard]] std::size_t choice_count(StateId position) const {
    return entries_[position].choice_count;
  }
  /// The node that a choice steps on.
  [[nodiscard]] NodeId choice_node(StateId position, std::size_t choice) const {
    return choices_[entries_[position].first_choice + choice].node;
  }
  /// The closure that a choice leads to.
  StateId choose(StateId position, std::size_t choice);
  /// Whether a walker can stand on the node in some closure so far.
  [[nodiscard]] bool visited(NodeId node) const { return visited_[node]; }

 private:
  struct Position {
    std::size_t first_choice = 0;
    std::uint32_t choice_count = 0;
    Answer answer = Answer::unknown;
    bool keys_counted = false;
  };
  struct Choice {
    NodeId node = 0;
    std::uint32_t walker = 0;
    StateId outcome = none;
  };
  struct Frame {
    StateId position;
    std::size_t tried;
  };
  enum class Mark : std::uint8_t { unseen, locked, costly, ahead, component };

  bool saturate(std::uint32_t walker);
  void look_ahead(NodeId from);
  void keep_component();
  Answer classify();
  void count_keys(std::vector<Frame>& line);

  const Rules& rules_;
  Budget& budget_;
  bool two_way_;
  RelaxedReach reach_;
  std::optional<KeyCount> key_count_;  // made once a search turns out to be long
  search::StateStore<StateView> positions_;
  std::pmr::vector<Position> entries_;
  std::pmr::vector<Choice> choices_;
  std::vector<bool> visited_;

  // Of the closure being computed.
  State state_;
  bool exit_in_component_ = false;
  std::vector<Choice> found_;
  std::vector<Mark> marks_;
  std::vector<NodeId> marked_;
  std::vector<NodeId> component_;
};

}  // namespace wend::landmarks
