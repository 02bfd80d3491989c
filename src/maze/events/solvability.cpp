#include "maze/events/solvability.hpp"

#include <algorithm>
#include <array>

#include "maze/events/relaxed_coverage.hpp"
#include "maze/sokoban/solve.hpp"
#include "search/best_first.hpp"

namespace wend::events {

class Solvability::GreedySearch {
 public:
  GreedySearch(Solvability& owner, PositionView start)
      : owner_(owner),
        referee_(owner.referee_),
        maze_(referee_.maze()),
        tree_(owner.budget_, start.size()),
        seen_(owner.budget_, 2) {
    offer(start, 0, search::no_state);
  }

  /// It can be called again to go on.
  Answer run(std::uint64_t effort, Route* route) {
    for (; effort > 0; --effort) {
      const auto node = tree_.pop();
      if (!node) {
        for (search::StateId id = 0; id < tree_.size(); ++id) owner_.lost_.insert(tree_.state(id));
        return Answer::lost;
      }
      const PositionView position = tree_.state(node->id);
      if (referee_.goal_met(position) || owner_.is_known_winnable(position)) {
        const std::vector<Position> path = tree_.path_to(node->id);
        for (const Position& on_path : path) owner_.winnable_.insert(on_path);
        if (route != nullptr) *route = owner_.graph_.route_along(path);
        return Answer::winnable;
      }
      if (++owner_.expansions_ % 16 == 0) {
        owner_.budget_.check({.phase = "choices", .states = owner_.expansions_});
      }
      if (is_worth_a_check(node->id) &&
          !relaxed_coverage(referee_, position, {}, owner_.deliveries_.last_stops())
               .covers_goal(referee_, position)) {
        continue;
      }
      owner_.graph_.expand(position, [&](const Position& next, Cost steps) {
        offer(next, node->steps + steps, node->id);
      });
    }
    return Answer::unknown;
  }

 private:
  using Tree = search::BestFirst<PositionView, std::uint64_t>;

  /// The relaxation costs a flood of the map, and a walk alone seldom changes what it finds.
  bool is_worth_a_check(search::StateId id) {
    if (id == 0) return true;
    const PositionView parent = tree_.state(tree_.parent(id));
    const PositionView position = tree_.state(id);
    scratch_.assign(parent.begin(), parent.end());
    for (std::size_t walker = 0; walker < maze_.starts.size(); ++walker) {
      referee_.put_walker(scratch_, walker, referee_.walker(position, walker));
    }
    return !std::ranges::equal(scratch_, position);
  }

  void offer(PositionView position, std::uint64_t steps, search::StateId parent) {
    if (tree_.reached_within(position, UINT64_MAX - 1) ||
        owner_.lost_.find(position) != search::no_state ||
        owner_.deliveries_.pushes_to_targets(position) == never) {
      return;
    }
    const bool done = referee_.goal_met(position) || owner_.is_known_winnable(position);
    tree_.offer(position, steps, done ? 0 : rank(position, steps), parent);
  }

  /// By novelty, then by what is left to do, then by pushes to go, and last by steps.
  std::uint64_t rank(PositionView position, std::uint64_t steps) {
    std::uint32_t left = 0;
    std::uint64_t pushes = 0;
    for (std::size_t key = 0; key < maze_.keys.size(); ++key)
      left += referee_.taken(position, key) ? 0 : 1;
    for (std::size_t door = 0; maze_.goal.doors && door < maze_.doors.size(); ++door) {
      left += referee_.stepped_on(position, door) ? 0 : 1;
    }
    const Deliveries& deliveries = owner_.deliveries_;
    for (std::size_t site = 0; site < deliveries.sites().size(); ++site) {
      const Cell cell = deliveries.sites()[site].cell;
      const bool pit = deliveries.sites()[site].pit;
      if (pit ? referee_.hole_at(position, cell) != Referee::Hole::pit
              : referee_.has_crate(position, cell)) {
        continue;
      }
      ++left;
      pushes += std::min<Cost>(deliveries.pushes(position, site), 1000);
    }
    const auto capped = [](std::uint64_t value) { return std::min<std::uint64_t>(value, 0xfffff); };
    return std::uint64_t{is_novel(position, left) ? 1U : 2U} << 60U | capped(left) << 40U |
           capped(pushes) << 20U | capped(steps);
  }

  bool is_novel(PositionView position, std::uint32_t left) {
    // A fact is a cell, and a hash of what goes with it. A collision only changes the order.
    std::uint32_t context = left;
    for (std::size_t group = 0; group < maze_.gates.size(); ++group) {
      context = 31 * context + (referee_.is_on(position, group) ? 2 : 1);
    }
    for (std::size_t kind = 0; kind < maze_.kinds.size(); ++kind) {
      context = 31 * context + referee_.held(position, kind);
    }
    bool novel = false;
    const auto note = [&](Cell cell, std::size_t who) {
      const std::array fact{cell, static_cast<std::uint32_t>(31 * context + who)};
      novel = seen_.insert(fact).second || novel;
    };
    for (std::size_t walker = 0; walker < maze_.starts.size(); ++walker) {
      note(referee_.walker(position, walker), 1 + walker);
    }
    for (std::size_t rank = 0; rank < maze_.crates.size(); ++rank)
      note(referee_.crate(position, rank), 0);
    return novel;
  }

  Solvability& owner_;
  const Referee& referee_;
  const Maze& maze_;
  Tree tree_;
  search::StateStore<PositionView> seen_;
  Position scratch_;
};

Solvability::Solvability(const Referee& referee, Budget& budget, std::span<const Cell> stops)
    : referee_(referee),
      budget_(budget),
      graph_(referee, budget, stops),
      deliveries_(referee, budget),
      winnable_(budget, referee.start().size()),
      lost_(budget, referee.start().size()) {}

AbstractDistance* Solvability::abstract_distance() {
  if (!distance_ && Abstraction::supported_rules.contains(rules_used(referee_.maze()))) {
    distance_.emplace(referee_, deliveries_, budget_);
  }
  return distance_ ? &*distance_ : nullptr;
}

/// Most pushes can be undone in a few steps, which is far less work than to play to the end.
bool Solvability::can_rejoin(PositionView position) {
  constexpr int most_states = 100;
  exhaustive::Tree tree(budget_, position.size());
  tree.offer(position, 0, 0);
  for (int left = winnable_.size() > 0 ? most_states : 0; left > 0; --left) {
    const auto node = tree.pop();
    if (!node) break;
    bool found = referee_.goal_met(tree.state(node->id));
    graph_.expand(tree.state(node->id), [&](const Position& next, Cost steps) {
      found = found || is_known_winnable(next);
      tree.offer(next, node->steps + steps, node->steps + steps, node->id);
    });
    if (!found) continue;
    for (const Position& on_path : tree.path_to(node->id)) note_winnable(on_path);
    return true;
  }
  return false;
}

Solvability::Answer Solvability::ask_sokoban_engine(PositionView position) {
  if (!sokoban::supported_rules.contains(rules_used(referee_.maze()))) return Answer::unknown;
  Maze left = referee_.maze();
  left.starts = {place_of(left, referee_.walker(position, 0))};
  for (std::size_t rank = 0; rank < left.crates.size(); ++rank) {
    left.crates[rank] = place_of(left, referee_.crate(position, rank));
  }
  const std::optional<Solution> solution = sokoban::solve(left, budget_);
  if (!solution) return Answer::unknown;
  if (solution->status == Status::unsolvable) return Answer::lost;
  if (!solution->route) throw Stopped(solution->reason);
  Position on_route(position.begin(), position.end());
  for (const Step step : *solution->route) {
    note_winnable(on_route);
    referee_.step(on_route, step);
  }
  return Answer::winnable;
}

// The abstraction proves some losses that would take the search very long, so they take turns.
Solvability::Answer Solvability::decide(PositionView position, std::uint64_t effort, Route* route) {
  if (route == nullptr && can_rejoin(position)) return Answer::winnable;
  GreedySearch search(*this, position);
  for (std::uint64_t turn = 2048; effort > 0; turn *= 2) {
    const Answer answer = search.run(std::min(turn, effort), route);
    if (answer != Answer::unknown) return answer;
    effort -= std::min(turn, effort);
    if (effort > unlimited / 2 && route == nullptr) {
      if (const Answer known = ask_sokoban_engine(position); known != Answer::unknown) return known;
    }
    AbstractDistance* distance = abstract_distance();
    if (distance != nullptr &&
        distance->improve(distance->image_of(position), never, 8 * turn) == never) {
      lost_.insert(position);
      return Answer::lost;
    }
  }
  return Answer::unknown;
}

}  // namespace wend::events
