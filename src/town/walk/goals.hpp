// What the goals of a walk (see walker.hpp) have in common.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <memory_resource>
#include <vector>

#include "core/budget.hpp"
#include "core/random.hpp"
#include "town/walk/endings.hpp"
#include "town/walk/trail.hpp"

namespace wend::walk {

/// Holds trails against a target, exactly where their bounds leave it open.
class Judge {
 public:
  explicit Judge(const Target& target) : target_(target), bounds_(target) {}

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
class Echoes {
 public:
  explicit Echoes(Budget& budget) : budget_(budget), echoes_(budget.memory()) {}

  /// Calls `go`, which adds to `found`, or adds what it did the last time.
  template <typename Go>
  void recall_or_go(Trail& trail, const Ending& ending, const Judge& judge, std::uint64_t& found,
                    Go go) {
    if (judge.ties() < ties_before_remembering || ending.link_count == 0) return go();
    if (echoes_.empty()) echoes_.resize(std::bit_floor(affordable() + 1));
    // The offset keeps round costs away from where rounding noise would change the float.
    const auto rough = static_cast<float>(std::clamp(trail.bounds().low + 0.3137, -1e38, 1e38));
    const std::uint64_t hash = scramble(scramble(ending.east + ending.at) ^ ending.south ^
                                        scramble(std::bit_cast<std::uint32_t>(rough)));
    Echo& echo = echoes_[hash & (echoes_.size() - 1)];
    if (echo.ending == &ending && echo.cost == trail.cost()) {
      found += echo.found;
      ++recalled_;
      return;
    }
    const std::uint64_t found_before = found;
    const std::uint64_t ties_before = judge.ties() + recalled_;
    go();
    if (judge.ties() + recalled_ > ties_before)
      echo = {&ending, trail.cost(), found - found_before};
  }

 private:
  struct Echo {
    const Ending* ending = nullptr;
    Number cost;
    std::uint64_t found = 0;
  };
  static constexpr std::uint64_t ties_before_remembering = 1U << 17U;

  std::size_t affordable() {
    return std::min<std::size_t>(budget_.memory_left() / 2 / budget_.threads() / sizeof(Echo),
                                 1U << 21U);
  }

  Budget& budget_;
  std::pmr::vector<Echo> echoes_;
  std::uint64_t recalled_ = 0;
};

/// For goals that look at routes of every length.
struct AnyLength {
  static constexpr bool limits_steps = false;
  static bool worth_trying(const Trail& /*trail*/) { return true; }
};

}  // namespace wend::walk
