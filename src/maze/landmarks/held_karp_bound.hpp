// An admissible heuristic for visiting some sites: a Lagrangian relaxation whose penalties are
// tuned by subgradient ascent. Raising them where the tree branches and lowering them at its leaves
// brings the tree close to a path.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "maze/landmarks/relaxation.hpp"

namespace wend::landmarks {

enum class Tuning : std::uint8_t {
  off,
  brief,     ///< from penalties that suited a state nearby
  thorough,  ///< from none
};

class HeldKarpBound {
 public:
  /// With a `quota`, the sites are keys of that kind, and only as many are wanted as its first door
  /// lacks.
  HeldKarpBound(const Rules& rules, const Sites& sites, Relaxation::Shape shape,
                std::optional<std::size_t> quota = {})
      : rules_(rules), sites_(sites), quota_(quota), relaxation_(sites, rules.walkers(), shape) {}

  [[nodiscard]] std::size_t penalty_count() const { return sites_.size() + rules_.walkers(); }

  /// The bound for a state, or `never`. Improves the penalties, until the bound is `enough`.
  Cost evaluate(StateView state, std::span<Weight> penalties, Tuning tuning, Cost enough);

  /// A quick bound for a state one move after the one last evaluated.
  Cost after_move(StateView state);

 private:
  struct Schedule {
    int rounds;
    float overshoot;  ///< how far above the best bound a step aims, as a share of it
    int patience;     ///< the rounds without gain after which that share is halved
  };

  [[nodiscard]] Schedule schedule(Tuning tuning) const;
  bool pose(StateView state);
  TotalWeight ascend(StateView places, std::span<Weight> best_penalties, Schedule plan,
                     Cost enough);
  void step_penalties(float gap);
  [[nodiscard]] Cost or_critical_path(StateView state, TotalWeight weight) const;

  const Rules& rules_;
  const Sites& sites_;
  std::optional<std::size_t> quota_;
  Relaxation relaxation_;
  bool posed_ = false;
  std::vector<float> direction_;
};

}  // namespace wend::landmarks
