// What can be reached under the delete relaxation, as planners call it: keys are never spent, and a
// walker is in all the places it has been. What is not reached so is out of reach for certain. With
// kept keys and moves that can be undone, it is exact.
#pragma once

#include <cstdint>
#include <vector>

#include "core/budget.hpp"
#include "maze/landmarks/rules.hpp"

namespace wend::landmarks {

class RelaxedReach {
 public:
  /// What the exploration has to do without.
  struct Ban {
    std::uint32_t key = none;     ///< may be walked over, but does not count
    std::uint32_t kind = none;    ///< its doors stay shut
    std::vector<NodeId> nodes{};  ///< may not be entered
  };

  explicit RelaxedReach(const Rules& rules) : rules_(rules) {}

  void explore(StateView state, const Ban& ban);
  void explore(StateView state) { explore(state, Ban{none, none, {}}); }

  [[nodiscard]] bool reached(NodeId node) const { return marks_[node] == Mark::reached; }
  [[nodiscard]] bool reached_any(const std::vector<NodeId>& nodes) const;
  [[nodiscard]] bool reached_goal() const;
  /// Explores from the start.
  [[nodiscard]] bool is_lost_with(const Ban& ban, const Budget& budget);

 private:
  enum class Mark : std::uint8_t { unseen, barred, reached };

  void approach(NodeId node, StateView state, const Ban& ban);
  void arrive(NodeId node);
  void collect(std::uint32_t key);

  const Rules& rules_;
  State gained_;
  bool exit_ = false;
  std::vector<Mark> marks_;
  std::vector<int> lacking_;                  // for each kind, how many more keys its doors want
  std::vector<std::vector<NodeId>> waiting_;  // for each kind, the doors found shut
  std::vector<NodeId> stack_;
};

[[nodiscard]] std::vector<NodeId> nodes_of_door(const Rules& rules, std::size_t door);

/// For each door, whether the relaxation proves that every route to the goal spends keys on it.
[[nodiscard]] std::vector<bool> doors_surely_paid(const Rules& rules, Budget& budget);

/// For each key, whether the relaxation proves that no route meets the goal without it.
[[nodiscard]] std::vector<bool> surely_needed_keys(const Rules& rules, Budget& budget);

}  // namespace wend::landmarks
