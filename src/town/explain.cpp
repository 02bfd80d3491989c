// The setter's report on a town.
#include "wend/explain.hpp"

#include "core/budget.hpp"
#include "core/text.hpp"

namespace wend {
namespace {

/// The questions grow steeply with the town, so none may starve the others: each gets half of the
/// time that is left, or this much if there is no limit.
constexpr double default_seconds_per_question = 20;

class TownExplainer {
 public:
  TownExplainer(const Town& town, const Limits& limits) : town_(town), budget_(limits) {}

  TownReport run() && {
    report_.solution = solve(town_, share());
    report_.count = report_.solution.status == Status::unsolvable
                        ? Count{.status = Status::solved, .total = 0}
                        : count(town_, share());
    judge_solutions();
    report_.cheapest = find_extreme(Target::Kind::min, "cheapest");
    if (report_.cheapest.status == Status::unsolvable) {
      report_.dearest = report_.cheapest;
      report_.unique_targets.emplace();
      return std::move(report_);
    }
    report_.dearest = find_extreme(Target::Kind::max, "dearest");
    find_unique_targets();
    return std::move(report_);
  }

 private:
  Limits share() {
    Limits limits = budget_.remaining();
    limits.seconds = limits.seconds ? *limits.seconds / 2 : default_seconds_per_question;
    return limits;
  }

  [[nodiscard]] Town with_target(Target::Kind kind) const {
    Town town = town_;
    town.target = {kind};
    return town;
  }

  void add(std::string code, std::string message) {
    report_.findings.push_back({std::move(code), std::move(message)});
  }
  void not_proved(std::string_view what, std::string_view reason) {
    add("not-proved", concat(what, ": not proved, as ", reason));
  }

  void judge_solutions() {
    const Solution& solution = report_.solution;
    const std::optional<Number>& total = report_.count.total;
    if (total) report_.solvable = *total > 0;
    // Under `min` and `max` too, any route at all shows that there is a solution.
    if (solution.route) report_.solvable = true;
    if (total == Number(0)) {
      const bool explained = solution.status == Status::unsolvable;
      return add("unsolvable", explained ? solution.reason : "no route meets the target");
    }
    if (solution.status == Status::stopped) not_proved("the shortest route", solution.reason);
    if (!total) {
      not_proved("the number of solutions", report_.count.reason);
      if (has_two_solutions()) return add("ambiguous", "more than one route meets the target");
      report_.unproved.emplace_back("ambiguous");
      if (!report_.solvable) report_.unproved.emplace_back("unsolvable");
    } else if (*total > 1) {
      add("ambiguous", concat(*total, " routes meet the target, so the solution is not unique"));
    }
  }

  bool has_two_solutions() {
    int found = 0;
    const auto sink = [&](const Route& /*route*/, const Number& /*cost*/) { return ++found < 2; };
    if (report_.solution.status == Status::solved) list_routes(town_, sink, share());
    return found == 2;
  }

  Solution find_extreme(Target::Kind kind, std::string_view name) {
    Solution extreme = solve(with_target(kind), share());
    if (extreme.status == Status::stopped)
      not_proved(concat("the ", name, " route"), extreme.reason);
    return extreme;
  }

  void find_unique_targets() {
    // A count of every cost takes longer than the search for either end of their range.
    const Count costs = report_.dearest.status == Status::stopped
                            ? Count{.reason = report_.dearest.reason}
                            : count_by_cost(with_target(Target::Kind::any), share());
    if (!costs.total) {
      report_.unproved.emplace_back("unique-targets");
      return not_proved("the targets with just one solution", costs.reason);
    }
    std::vector<Number>& unique = report_.unique_targets.emplace();
    std::vector<std::string> names;
    for (const auto& [cost, routes] : costs.costs) {
      if (routes != 1) continue;
      unique.push_back(cost);
      names.push_back(to_string(cost));
    }
    if (unique.empty()) return;
    constexpr std::size_t most_named = 20;
    add("unique-targets", concat(unique.size() == 1 ? "the target " : "each of the targets ",
                                 listed(std::move(names), most_named), " has just one solution"));
  }

  const Town& town_;
  Budget budget_;
  TownReport report_;
};

}  // namespace

TownReport explain(const Town& town, const Limits& limits) {
  return TownExplainer(town, limits).run();
}

}  // namespace wend
