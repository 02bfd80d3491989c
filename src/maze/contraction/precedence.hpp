// The partial order that the doors of a forest put on its targets.
#pragma once

#include <array>
#include <cstdint>

#include "maze/contraction/forest.hpp"

namespace wend::contraction {

class Precedence {
 public:
  Precedence(const Forest& forest, const Task& task);

  /// False if a target is out of reach, or has to come before itself.
  [[nodiscard]] bool is_possible() const { return is_possible_; }

  /// All the targets that must come before this one.
  [[nodiscard]] TargetSet before(int target) const { return before_[target]; }
  /// Those of them that need not come before another of them.
  [[nodiscard]] TargetSet just_before(int target) const { return just_before_[target]; }
  /// Some that must come after this one, and among them all that it is just before.
  [[nodiscard]] TargetSet just_after(int target) const { return just_after_[target]; }
  /// The targets in an order that is allowed.
  [[nodiscard]] std::span<const std::uint8_t> order() const { return {order_.data(), ordered_}; }

 private:
  bool place(int target);

  std::array<TargetSet, max_targets> before_;
  std::array<TargetSet, max_targets> just_before_;
  std::array<TargetSet, max_targets> just_after_;
  std::array<std::uint8_t, max_targets> order_;
  std::size_t ordered_ = 0;
  TargetSet begun_ = 0;
  TargetSet placed_ = 0;
  bool is_possible_ = false;
};

}  // namespace wend::contraction
