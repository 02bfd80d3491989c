#include "maze/contraction/precedence.hpp"

namespace wend::contraction {

Precedence::Precedence(const Forest& forest, const Task& task) {
  for (int target = 0; target < task.targets; ++target) {
    if (forest.node_of(target) == Forest::none) return;
    before_[target] = forest.nodes()[forest.node_of(target)].after;
    just_after_[target] = 0;
  }
  if (task.exit) before_[*task.exit] = first_targets(task.targets) ^ only(*task.exit);
  for (int target = 0; target < task.targets; ++target) {
    if (!has(placed_, target) && !place(target)) return;
  }
  is_possible_ = true;
}

// Depth first, and so at most `max_targets` deep.
bool Precedence::place(int target) {
  if (has(begun_, target)) return false;
  begun_ |= only(target);
  TargetSet implied = 0;
  for (TargetSet left = before_[target]; left != 0; left &= (left - 1) & ~implied) {
    const int earlier = lowest(left);
    if (!has(placed_, earlier) && !place(earlier)) return false;
    implied |= before_[earlier];
    just_after_[earlier] |= only(target);
  }
  just_before_[target] = before_[target] & ~implied;
  before_[target] |= implied;
  placed_ |= only(target);
  order_[ordered_++] = static_cast<std::uint8_t>(target);
  return true;
}

}  // namespace wend::contraction
