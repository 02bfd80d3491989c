// Meeting in the middle, for any tolls. A short cut divides the town into two halves, and a route
// into *pieces* that lie in each half by turns. Its *signature* is the order in which it passes the
// cut's streets, the *gates*:
//
//      start ── 0 ──▶ a ── 1 ──┐          pieces 0 and 2 lie in the left half,
//          ┌── 2 ──── b ◀──────┘          pieces 1 and 3 in the right one,
//          └────────▶ c ── 3 ──▶ exit     and the signature is a, b, c
//
// For one signature, any way to lay the left pieces goes with any way to lay the right ones. So the
// halves are walked apart, which takes about the square root of the time for whole routes. Each
// piece is one affine map of the cost, and the pairs that meet the target are found from those maps
// without trying each pair. In this folder,
//
//     cut           chooses the halves
//     fixed_point   makes every cost a machine integer
//     pieces        walks one half
//     piece_cache   spares most of that walk
//     join          pairs the halves up
#pragma once

#include <optional>

#include "core/budget.hpp"
#include "town/halves/cut.hpp"
#include "town/halves/fixed_point.hpp"
#include "town/rules.hpp"
#include "wend/town.hpp"

namespace wend {

/// Answers questions about a town from `after_opening` that has a way through, whatever its
/// target. Routes leave the opening out, and a limit throws `Stopped`.
class Halves {
 public:
  static constexpr TownRules supported_rules{TownRule::opening, TownRule::closed_streets,
                                             TownRule::street_tolls, TownRule::no_revisit};

  /// Nothing if the town is too large, or its costs may outgrow 128 bits. It must outlive the plan.
  [[nodiscard]] static std::optional<Halves> plan(const Town& rest);

  /// About how many pieces there are to walk.
  [[nodiscard]] double effort() const { return cut_.effort; }

  [[nodiscard]] Number count(Budget& budget, Stats& stats) const;

  /// Of the shortest routes, the first in dictionary order, or nothing if there is no route. `best`
  /// may hold a route to beat, and follows the best so far.
  void shortest(Budget& budget, Stats& stats, std::optional<Route>& best) const;

 private:
  Halves(const Town& rest, halves::Cut cut, halves::Scale scale)
      : rest_(&rest), cut_(std::move(cut)), scale_(std::move(scale)) {}

  const Town* rest_;
  halves::Cut cut_;
  halves::Scale scale_;
};

}  // namespace wend
