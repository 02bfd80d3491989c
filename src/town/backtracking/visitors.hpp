// What the visitors of a search (see depth_first.hpp) have in common.
#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <memory_resource>
#include <vector>

#include "core/budget.hpp"
#include "core/random.hpp"
#include "town/backtracking/trail.hpp"
#include "town/backtracking/transpositions.hpp"

namespace wend::backtracking {

/// Tests trails by the bounds on their cost, and by the exact cost where those leave it open.
class TargetTest {
 public:
  explicit TargetTest(const Target& target) : target_(target), bounds_(target) {}

  [[nodiscard]] bool accepts(Trail& trail) {
    if (rejects_all(trail.bounds())) return false;
    if (trail.bounds().within(bounds_.certain)) return true;
    ++ties_;
    return target_.accepts(trail.cost());
  }
  [[nodiscard]] bool rejects_all(Interval costs) const { return !costs.meets(bounds_.possible); }

  /// How often it took the exact cost to decide.
  [[nodiscard]] std::uint64_t ties() const { return ties_; }

  void retarget(const Target& target) {
    target_ = target;
    bounds_ = TargetBounds(target);
  }

 private:
  Target target_;
  TargetBounds bounds_;
  std::uint64_t ties_ = 0;
};

/// Bounds are no help where a great many routes end exactly on the target, as under tolls that
/// only multiply. But then the same cost keeps coming to the same position, so this remembers
/// what was found from there. It stays off until ties prove common.
class TieCache {
 public:
  explicit TieCache(Budget& budget) : budget_(budget), entries_(budget.memory()) {}

  /// Calls `go`, which adds to `found`, or adds what it did the last time.
  template <typename Go>
  void recall_or_go(Trail& trail, const Node& node, const TargetTest& target, std::uint64_t& found,
                    Go go) {
    if (target.ties() < ties_before_remembering || node.link_count == 0) return go();
    if (entries_.empty()) entries_.resize(std::bit_floor(affordable() + 1));
    // The offset keeps round costs away from where rounding noise would change the float.
    const auto rough = static_cast<float>(std::clamp(trail.bounds().low + 0.3137, -1e38, 1e38));
    const std::uint64_t hash = scramble(scramble(node.east + node.at) ^ node.south ^
                                        scramble(std::bit_cast<std::uint32_t>(rough)));
    Entry& entry = entries_[hash & (entries_.size() - 1)];
    if (entry.node == &node && entry.cost == trail.cost()) {
      found += entry.found;
      ++recalled_;
      return;
    }
    const std::uint64_t found_before = found;
    const std::uint64_t ties_before = target.ties() + recalled_;
    go();
    if (target.ties() + recalled_ > ties_before)
      entry = {&node, trail.cost(), found - found_before};
  }

 private:
  struct Entry {
    const Node* node = nullptr;
    Number cost;
    std::uint64_t found = 0;
  };
  static constexpr std::uint64_t ties_before_remembering = 1U << 17U;

  std::size_t affordable() {
    return std::min<std::size_t>(budget_.memory_left() / 2 / budget_.threads() / sizeof(Entry),
                                 1U << 21U);
  }

  Budget& budget_;
  std::pmr::vector<Entry> entries_;
  std::uint64_t recalled_ = 0;
};

/// For visitors that look at routes of every length.
struct AnyLength {
  static constexpr bool limits_steps = false;
  static bool worth_trying(const Trail& /*trail*/) { return true; }
};

}  // namespace wend::backtracking
