// The questions about a town: each makes an inquiry and reports how it ended.
#include "core/text.hpp"
#include "town/inquiry.hpp"
#include "town/solve.hpp"
#include "wend/town.hpp"

namespace wend {
namespace {

Route with_opening(const Town& town, const Route& route) {
  Route whole = town.opening;
  whole.insert(whole.end(), route.begin(), route.end());
  return whole;
}

/// Sets the answer's status and reason. `ask` says whether any route meets the target.
void inquire(const Town& town, const Limits& limits, auto& answer, auto ask) {
  Inquiry inquiry(town, limits, answer.stats);
  try {
    const std::optional<std::string> obstacle = inquiry.obstacle();
    const bool any = !obstacle && ask(inquiry);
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
  inquire(town, limits, result, [&](Inquiry& inquiry) {
    result.total = ask(inquiry, result.costs);
    return true;
  });
  if (result.status == Status::unsolvable) {
    result.status = Status::solved;
    result.total = 0;
  }
  return result;
}

RouteSink opening_first(const Town& town, const RouteSink& sink) {
  return
      [&](const Route& route, const Number& cost) { return sink(with_opening(town, route), cost); };
}

}  // namespace

Solution find_route(const Town& town, const Limits& limits) {
  Solution solution;
  inquire(town, limits, solution, [&](Inquiry& inquiry) {
    inquiry.find_shortest(solution);
    return solution.route.has_value();
  });
  solution.lower_bound += town.opening.size();
  if (solution.route) solution.route = with_opening(town, *solution.route);
  if (solution.status != Status::stopped) {
    solution.lower_bound = solution.route ? solution.route->size() : 0;
  }
  return solution;
}

Count count(const Town& town, const Limits& limits) {
  return count_with(town, limits,
                    [](Inquiry& inquiry, auto& /*costs*/) { return inquiry.count(); });
}

Count count_by_cost(const Town& town, const Limits& limits) {
  return count_with(town, limits, [](Inquiry& inquiry, std::vector<Count::AtCost>& costs) {
    costs = inquiry.count_by_cost();
    Number total;
    for (const Count::AtCost& at_cost : costs) total = total + at_cost.count;
    return total;
  });
}

Listing list_routes(const Town& town, const RouteSink& sink, const Limits& limits) {
  Listing listing;
  inquire(town, limits, listing,
          [&](Inquiry& inquiry) { return inquiry.list(opening_first(town, sink)); });
  return listing;
}

Listing sample_routes(const Town& town, std::size_t how_many, std::uint64_t seed,
                      const RouteSink& sink, const Limits& limits) {
  Listing listing;
  inquire(town, limits, listing, [&](Inquiry& inquiry) {
    return inquiry.sample(how_many, seed, opening_first(town, sink));
  });
  return listing;
}

}  // namespace wend
