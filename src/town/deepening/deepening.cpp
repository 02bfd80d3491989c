#include "town/deepening/deepening.hpp"

#include <algorithm>
#include <exception>

#include "town/deepening/search.hpp"

namespace wend::deepening {
namespace {

/// A town as a `Problem`, and the way back from that problem's trails to routes and costs.
struct Translation {
  Problem<Number> problem;
  bool backwards = false;
  Number sign = 1;

  [[nodiscard]] Route route(std::span<const std::uint8_t> ways) const {
    Route route;
    for (const unsigned way : ways) route.push_back({directions[backwards ? way ^ 2U : way]});
    if (backwards) std::ranges::reverse(route);
    return route;
  }
};

Number heaviest_near(const Town& town, const Additive& additive, Place centre) {
  Number heaviest;
  for (const Street street : open_streets(town)) {
    if (std::abs(street.from.x - centre.x) + std::abs(street.from.y - centre.y) > 3) continue;
    heaviest = std::max({heaviest, abs(additive.weights[street_index(town, street)]),
                         abs(additive.weights[street_index(town, street.reversed())])});
  }
  return heaviest;
}

// Ranges prune only once the heavy streets are behind, as in writing a number from its highest
// digit, so the search begins at the heavier end. "At most" is "at least" with the signs turned.
Translation translate(const Town& rest, const Additive& additive, const Budget& budget) {
  Town shape = rest;
  const bool backwards =
      heaviest_near(rest, additive, rest.exit) > heaviest_near(rest, additive, rest.start);
  if (backwards) std::swap(shape.start, shape.exit);
  const SumRange sums = additive.sums(rest.target);
  const Number sign = sums.high && !sums.low ? -1 : 1;
  Problem<Number> problem{Grid(shape), std::vector<Number>(additive.weights.size())};
  if (!rest.revisit) problem.grid.open[problem.grid.exit] = 0;
  Number total;
  for (const Street street : open_streets(rest)) {
    for (const Street way : {street, street.reversed()}) {
      const Number& weight = additive.weights[street_index(rest, way)];
      problem.weights[street_index(rest, backwards ? way.reversed() : way)] = sign * weight;
      total = total + abs(weight);
      if (!weight.to_int64()) budget.check();
    }
  }
  // Beyond the total of all weights, one number is as good as another.
  problem.wanted = sums.low ? *sums.low : sums.high ? -*sums.high : -total;
  problem.wanted = sums.empty() ? total + 1 : std::clamp(problem.wanted, -total - 1, total + 1);
  problem.exactly = sums.low && sums.high;
  problem.heap_bytes = 128 + bit_length(total) / 8;
  return {std::move(problem), backwards, sign};
}

/// Calls `action` with the problem in the narrowest type that holds the sum of every walk.
auto with_narrowest(const Problem<Number>& problem, auto action) {
  constexpr std::size_t most_bits = 127 - 15;  // a walk has under 2^13 steps, and `wanted` is added
  const auto fits = [](const Number& weight) { return bit_length(weight) <= most_bits; };
  if (!std::ranges::all_of(problem.weights, fits)) return action(problem);
  Problem<Int128> narrow{problem.grid, {}, *to_int128(problem.wanted), problem.exactly};
  for (const Number& weight : problem.weights) narrow.weights.push_back(*to_int128(weight));
  return action(narrow);
}

Number as_number(const Number& sum) { return sum; }
Number as_number(Int128 sum) { return from_int128(sum); }

std::size_t steps_with(const Grid& grid, int detours) {
  return grid.distance[grid.start] + 2 * static_cast<std::size_t>(detours);
}

struct StateLimitReached : std::exception {};

/// Counts the states of a search, and ends it at a limit.
struct StateCounter {
  Budget& budget;
  Progress progress;
  std::uint64_t limit = unlimited;

  void tick() {
    if (++progress.states % 1024 != 0) return;
    budget.check(progress);
    if (progress.states > limit) throw StateLimitReached();
  }
};

/// Raises the lower bound one detour at a time. When that gets slow it also looks further out,
/// where routes are plentiful, so as to have one to show if it is stopped.
template <typename Sum>
class Deepening {
 public:
  Deepening(const Problem<Sum>& problem, const Translation& translation, Budget& budget,
            Solution& solution)
      : grid_(problem.grid),
        translation_(translation),
        solution_(solution),
        counter_{budget, {"deepening"}},
        search_(problem, budget, [this] { counter_.tick(); }) {}

  bool run(std::uint64_t most_states) {
    std::uint64_t allowance = 1U << 18U;
    while (true) {
      solution_.lower_bound = std::max(solution_.lower_bound, steps_with(grid_, too_few_ + 1));
      counter_.progress.lower_bound = solution_.lower_bound;
      if (solution_.lower_bound >= steps_to_beat()) return true;
      if (states() > most_states) return false;
      too_few_ = static_cast<int>(solution_.lower_bound - steps_with(grid_, 0)) / 2 - 1;
      if (attempt(too_few_ + 1, std::min(allowance, most_states))) continue;
      look_further(allowance / 16);
      allowance *= 2;
    }
  }

  [[nodiscard]] std::uint64_t states() const { return counter_.progress.states; }

 private:
  [[nodiscard]] std::size_t steps_to_beat() const {
    return solution_.route ? solution_.route->size() : grid_.most_steps + 1;
  }

  void look_further(std::uint64_t allowance) {
    for (int extra = 32; extra > 0; extra /= 2) {
      const int detours = too_few_ + 1 + extra;
      if (steps_with(grid_, detours) < steps_to_beat()) attempt(detours, allowance);
    }
  }

  /// False if it was not settled in time.
  bool attempt(int detours, std::uint64_t allowance) {
    counter_.limit = states() + allowance;
    try {
      const bool none = search_.run(detours, [&](auto ways, const Sum& /*missing*/) {
        solution_.route = translation_.route(ways);
        counter_.progress.best = ways.size();
        return false;
      });
      if (none) too_few_ = detours;
      return true;
    } catch (const StateLimitReached&) {
      return false;
    }
  }

  const Grid& grid_;
  const Translation& translation_;
  Solution& solution_;
  StateCounter counter_;
  Search<Sum> search_;
  int too_few_ = -1;  // no route has this few detours
};

}  // namespace

bool solve(const Town& rest, const Additive& additive, std::uint64_t most_states, Budget& budget,
           Solution& solution) {
  const Translation translation = translate(rest, additive, budget);
  return with_narrowest(translation.problem, [&](const auto& problem) {
    Deepening deepening(problem, translation, budget, solution);
    const bool settled = deepening.run(most_states);
    budget.end_phase(solution.stats, "deepening", deepening.states());
    return settled;
  });
}

bool list(const Town& rest, const Additive& additive, const RouteSink& sink, Budget& budget,
          Stats& stats) {
  const Translation translation = translate(rest, additive, budget);
  StateCounter counter{budget, {"listing"}};
  bool any = false;
  with_narrowest(translation.problem, [&](const auto& problem) {
    Search search(problem, budget, [&] { counter.tick(); });
    bool wanted = true;
    for (int detours = 0; wanted && steps_with(problem.grid, detours) <= problem.grid.most_steps;
         ++detours) {
      wanted = search.run(detours, [&](auto ways, const auto& missing) {
        if (ways.size() < steps_with(problem.grid, detours)) return true;  // listed earlier
        any = true;
        const Number sum = translation.sign * as_number(problem.wanted - missing);
        return sink(translation.route(ways), additive.cost(sum));
      });
    }
  });
  budget.end_phase(stats, "listing", counter.progress.states);
  return any;
}

}  // namespace wend::deepening
