// The questions about a town: each goes to the portfolio of engines, and reports how it ended.
#include "core/text.hpp"
#include "town/portfolio.hpp"
#include "town/solve.hpp"
#include "wend/town.hpp"

namespace wend {
namespace {

Route with_opening(const TownPortfolio& portfolio, const Route& route) {
  Route whole = portfolio.opening_left_out();
  whole.insert(whole.end(), route.begin(), route.end());
  return whole;
}

/// Sets the answer's status and reason. `ask` says whether any route meets the target.
void answer_with(TownPortfolio& portfolio, const Town& town, auto& answer, auto ask) {
  try {
    const std::optional<std::string> obstacle = portfolio.obstacle();
    const bool any = !obstacle && ask();
    answer.status = any ? Status::solved : Status::unsolvable;
    if (any) return;
    answer.reason =
        obstacle.value_or(concat("no route to the exit meets the target ", town.target));
  } catch (const Stopped& stop) {
    answer.reason = stop.what();
  }
}

Count count_with(const Town& town, const Limits& limits, auto ask) {
  Count result;
  TownPortfolio portfolio(town, limits, result.stats);
  answer_with(portfolio, town, result, [&] {
    result.total = ask(portfolio, result.costs);
    return true;
  });
  if (result.status == Status::unsolvable) {
    result.status = Status::solved;
    result.total = 0;
  }
  return result;
}

RouteSink opening_first(const TownPortfolio& portfolio, const RouteSink& sink) {
  return [&](const Route& route, const Number& cost) {
    return sink(with_opening(portfolio, route), cost);
  };
}

}  // namespace

TownSolution find_route(const Town& town, const Limits& limits) {
  TownSolution solution;
  TownPortfolio portfolio(town, limits, solution.stats);
  solution.lower_bound = portfolio.distance();  // a limit may end even the look for an obstacle
  answer_with(portfolio, town, solution, [&] {
    portfolio.find_shortest(solution);
    return solution.route.has_value();
  });
  solution.lower_bound += portfolio.opening_left_out().size();
  if (solution.route) solution.route = with_opening(portfolio, *solution.route);
  if (solution.status == Status::stopped) {
    solution.cost_bound = portfolio.cost_bound();
  } else {
    solution.lower_bound = solution.route ? solution.route->size() : 0;
  }
  return solution;
}

Count count(const Town& town, const Limits& limits) {
  return count_with(town, limits,
                    [](TownPortfolio& portfolio, auto& /*costs*/) { return portfolio.count(); });
}

Count count_by_cost(const Town& town, const Limits& limits) {
  return count_with(town, limits, [](TownPortfolio& portfolio, std::vector<Count::AtCost>& costs) {
    costs = portfolio.count_by_cost();
    Number total;
    for (const Count::AtCost& at_cost : costs) total = total + at_cost.count;
    return total;
  });
}

Listing list_routes(const Town& town, const RouteSink& sink, const Limits& limits) {
  Listing listing;
  TownPortfolio portfolio(town, limits, listing.stats);
  answer_with(portfolio, town, listing,
              [&] { return portfolio.list(opening_first(portfolio, sink)); });
  return listing;
}

Listing sample_routes(const Town& town, std::size_t how_many, std::uint64_t seed,
                      const RouteSink& sink, const Limits& limits) {
  Listing listing;
  TownPortfolio portfolio(town, limits, listing.stats);
  answer_with(portfolio, town, listing,
              [&] { return portfolio.sample(how_many, seed, opening_first(portfolio, sink)); });
  return listing;
}

}  // namespace wend
