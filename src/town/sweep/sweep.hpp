// The frontier sweep: it counts the routes of an additive town without walking them, and can then
// draw or list them. The method is known as frontier-based search, or as the transfer-matrix
// method; docs/town-counting.md explains it. In this folder,
//
//     schedule     picks the order of the crossings, one for each *stage*
//     moves        lists the moves at one crossing
//     patterns     lists how the streets of each cut can be walked
//     numbering    numbers the ways in which strands pair those streets up
//     pairings     tabulates what each move does to those numbers
//     sum_limits   restates the target for each stage
//     sums_ahead   bounds what the streets ahead of each pattern add
//     sum_index    gives a row to each partial sum that still matters, with a `row_builder`
//     table        fills a block of cells for each pattern, in one of the `semirings`
//     passes       counts in several sweeps, by `laps` and `residues`, where one would not fit
//     trace        reads routes back out
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "core/budget.hpp"
#include "town/additive.hpp"
#include "town/rules.hpp"
#include "wend/town.hpp"

namespace wend {

/// Answers questions about a town from `after_opening` that has a way through. Routes leave the
/// opening out, and a limit throws `Stopped`.
class Sweep {
 public:
  static constexpr TownRules supported_rules{TownRule::opening, TownRule::closed_streets,
                                             TownRule::street_tolls, TownRule::no_revisit};

  /// Nothing if the town is too wide, or if costs matter and it has no `additive` form. They matter
  /// unless the target is `any`, and always if the count is to be `by_cost`.
  [[nodiscard]] static std::optional<Sweep> plan(const Town& rest, const Additive* additive,
                                                 bool by_cost = false);

  /// About how many cells a sweep fills, all layers together; more often too high than too low.
  [[nodiscard]] double effort() const;

  /// For a plan `by_cost`, and the only question for one.
  [[nodiscard]] std::vector<Count::AtCost> count_by_cost(Budget& budget, Stats& stats) const;
  [[nodiscard]] Number count(Budget& budget, Stats& stats) const;
  /// A check on `count`: its residue, from a sweep that takes each row from its other end. Nothing
  /// if the town is too wide for that.
  [[nodiscard]] std::optional<Number> recount(std::uint32_t modulus, Budget& budget,
                                              Stats& stats) const;

  // These three keep every layer, so their memory grows with the effort. They have all that they
  // need before they give the first route.

  /// A route with the fewest steps, or nothing if there is no route.
  [[nodiscard]] std::optional<Route> shortest(Budget& budget, Stats& stats) const;
  /// Begins with a shortest route. False if there is none.
  bool list(const RouteSink& sink, Budget& budget, Stats& stats) const;
  /// False if there is no route to draw.
  bool sample(std::size_t how_many, std::uint64_t seed, const RouteSink& sink, Budget& budget,
              Stats& stats) const;

 private:
  struct Plan;
  explicit Sweep(std::shared_ptr<const Plan> plan) : plan_(std::move(plan)) {}

  std::shared_ptr<const Plan> plan_;
};

}  // namespace wend
