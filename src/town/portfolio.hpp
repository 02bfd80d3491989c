// One question about a town, and the choice of the engine that answers it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/budget.hpp"
#include "town/additive.hpp"
#include "town/rules.hpp"
#include "wend/town.hpp"

namespace wend {

class Halves;
class Sweep;
struct GeneralEngine;

/// Ask for the `obstacle` first and, if there is none, one question. A limit throws `Stopped`.
class TownPortfolio {
 public:
  TownPortfolio(const Town& town, const Limits& limits, Stats& stats)
      : TownPortfolio(town, rules_used(town), limits, stats) {}
  /// Uses only the engines that support all of `rules`.
  TownPortfolio(const Town& town, TownRules rules, const Limits& limits, Stats& stats);

  /// The steps that go before each route given here, and that its bounds do not count.
  [[nodiscard]] const Route& opening_left_out() const { return opening_; }

  /// No route is shorter, whatever its cost. It may be asked for at any time, and no limit stops
  /// it.
  [[nodiscard]] std::size_t distance() const;

  /// A reason, found without a search, why no route meets the target.
  [[nodiscard]] std::optional<std::string> obstacle();

  /// Keeps the solution's route and lower bound up to date.
  void find_shortest(Solution& solution);
  /// For `min` or `max`: what `find_shortest` has proved that no route's cost goes beyond.
  [[nodiscard]] const std::optional<Number>& cost_bound() const { return cost_bound_; }
  [[nodiscard]] Number count();
  [[nodiscard]] std::vector<Count::AtCost> count_by_cost();
  /// Both are false if there is no route.
  bool list(const RouteSink& sink);
  bool sample(std::size_t how_many, std::uint64_t seed, const RouteSink& sink);

 private:
  [[nodiscard]] const Additive* additive() const { return std::get_if<Additive>(&form_); }
  [[nodiscard]] bool supported(TownRules by_engine) const;
  [[nodiscard]] bool can_deepen() const;
  [[nodiscard]] bool walkable() const;

  [[nodiscard]] std::optional<Sweep> plan_sweep(bool by_cost = false) const;
  bool try_sweep(const std::optional<Sweep>& sweep, bool has_fallback,
                 const std::function<void()>& ask);
  bool try_deepening(std::uint64_t most_states, Solution& solution);
  [[nodiscard]] std::optional<Halves> plan_halves() const;
  bool try_halves(const std::optional<Halves>& halves, const std::function<void()>& ask);
  bool approach_extreme(const std::optional<Sweep>& sweep, Solution& solution);
  void shortest_by_walking(Solution& solution);
  [[nodiscard]] Number count_by_walking();
  const GeneralEngine& prepare_walk(std::optional<Route>& best_so_far);
  const GeneralEngine& prepare_walk();

  Budget budget_;
  Stats& stats_;
  TownRules rules_;
  Route opening_;
  Town rest_;
  std::variant<Additive, NotAdditive> form_ = NotAdditive{};
  double trails_;           // an estimate
  bool halves_fit_ = true;  // in memory, as far as is known
  std::optional<Number> cost_bound_;
};

}  // namespace wend
