#include "town/textbook/textbook.hpp"

#include <optional>
#include <vector>

#include "town/backtracking/cost_windows.hpp"
#include "town/backtracking/toll_grid.hpp"
#include "town/streets.hpp"

namespace wend::town_textbook {
namespace {

class Deepening {
 public:
  Deepening(const Town& town, Method method, Budget& budget, const Watcher& watcher)
      : opening_(town.opening),
        rest_(after_opening(town)),
        grid_(rest_),
        windows_(grid_, rest_.target, budget),
        method_(method),
        budget_(budget),
        watcher_(watcher),
        ways_(grid_.open) {}

  void run(Solution& solution) {
    bool wants_more_steps = true;
    for (limit_ = grid_.distance[grid_.start]; limit_ <= grid_.most_steps && wants_more_steps;
         limit_ += 2) {
      solution.lower_bound = bound();
      if (method_ == Method::cost) windows_.extend(limit_);
      solution.route = try_all(wants_more_steps);
      if (solution.route) return;
    }
  }

 private:
  /// What the route has at one of its crossings.
  struct Visit {
    Number cost;
    Ways untried = 0;
    Ways spent = 0;  // by the step that left it
    Direction left_by = Direction::east;
  };

  [[nodiscard]] std::size_t bound() const { return opening_.size() + limit_; }

  [[nodiscard]] Fate fate_of(std::size_t crossing, const Number& cost, std::size_t left) const {
    const bool at_exit = crossing == grid_.exit;
    if (at_exit && rest_.target.accepts(cost)) return Fate::found;
    if (ways_[crossing] == 0 || (at_exit && !grid_.revisit)) return Fate::dead_end;
    if (left == 0) return Fate::out_of_steps;
    if (method_ >= Method::distance && grid_.distance[crossing] > left) return Fate::too_far;
    if (method_ == Method::cost &&
        !windows_.allows(crossing, backtracking::Interval::around(cost), left)) {
      return Fate::cost_too_far;
    }
    return Fate::goes_on;
  }

  Fate enter(std::size_t crossing, const Number& cost) {
    const Fate fate = fate_of(crossing, cost, limit_ - visits_.size());
    crossings_.push_back(static_cast<std::uint32_t>(crossing));
    visits_.push_back({cost, fate == Fate::goes_on ? ways_[crossing] : Ways{}});
    if (tried_++ % 1024 == 0) {
      budget_.check({.phase = "deepening", .states = tried_, .lower_bound = bound()});
    }
    watcher_({crossings_, cost, fate, bound()});
    return fate;
  }

  /// Takes the next step that is still untried, after going back as far as it must.
  std::optional<Fate> advance() {
    for (; !visits_.empty(); visits_.pop_back(), crossings_.pop_back()) {
      Visit& last = visits_.back();
      const std::size_t here = crossings_.back();
      grid_.toggle(ways_, here, last.spent);
      if (last.untried == 0) continue;
      const unsigned way = take_first(last.untried);
      last.left_by = directions[way];
      last.spent = grid_.spent(ways_[here], way);
      grid_.toggle(ways_, here, last.spent);
      return enter(grid_.next(here, way), grid_.tolls[4 * here + way]->apply(last.cost));
    }
    return std::nullopt;
  }

  std::optional<Route> try_all(bool& wants_more_steps) {
    wants_more_steps = false;
    for (std::optional fate = enter(grid_.start, grid_.initial); fate; fate = advance()) {
      if (*fate > Fate::dead_end) wants_more_steps = true;
      if (*fate != Fate::found) continue;
      Route route = opening_;
      visits_.pop_back();
      for (const Visit& visit : visits_) route.push_back({visit.left_by});
      return route;
    }
    return std::nullopt;
  }

  Route opening_;
  Town rest_;
  backtracking::TollGrid grid_;
  backtracking::CostWindows windows_;
  Method method_;
  Budget& budget_;
  const Watcher& watcher_;
  std::vector<Ways> ways_;  // that are left, by crossing
  std::vector<std::uint32_t> crossings_;
  std::vector<Visit> visits_;
  std::size_t limit_ = 0;  // on the steps after the opening
  std::uint64_t tried_ = 0;
};

}  // namespace

Solution find_route(const Town& town, Method method, const Limits& limits, const Watcher& watcher) {
  Budget budget(limits);
  Solution solution;
  try {
    Deepening search(town, method, budget, watcher);
    search.run(solution);
    solution.status = solution.route ? Status::solved : Status::unsolvable;
  } catch (const Stopped& stop) {
    solution.reason = stop.what();
  }
  return solution;
}

}  // namespace wend::town_textbook
