// The frontier sweep: it counts the routes of an additive town without walking them, and can then
// draw or list them. docs/town-counting.md explains the method; in this folder,
//
//     course     picks the order of the crossings
//     junction   lists the moves at one crossing
//     patterns   lists how the streets of each cut can be walked
//     pairings   numbers the ways in which strands join those streets
//     terms      restates the target for each stop
//     ledger     picks the partial sums that still matter
//     table      fills a block of cells for each pattern, with one of the tallies
//     trace      reads routes back out
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>

#include "core/budget.hpp"
#include "wend/town.hpp"

namespace wend {

/// Answers the questions of wend/town.hpp about one town. A limit gives `Status::stopped`.
class Sweep {
 public:
  /// Nothing if the town is too wide, or if costs matter and it is not additive. They matter unless
  /// the target is `any`, and always if the count is to be `by_cost`.
  [[nodiscard]] static std::optional<Sweep> plan(const Town& town, bool by_cost = false);

  /// About how many cells a sweep fills, all layers together; more often too high than too low.
  [[nodiscard]] double effort() const;

  [[nodiscard]] Count count(Budget& budget) const;

  // These keep every layer, so their memory grows with the effort. Not for a plan `by_cost`.
  [[nodiscard]] Solution solve(Budget& budget) const;
  /// The first route has the fewest steps.
  Listing list(const RouteSink& sink, Budget& budget) const;
  Listing sample(std::size_t how_many, std::uint64_t seed, const RouteSink& sink,
                 Budget& budget) const;

 private:
  struct Plan;
  explicit Sweep(std::shared_ptr<const Plan> plan) : plan_(std::move(plan)) {}

  std::shared_ptr<const Plan> plan_;
};

}  // namespace wend
