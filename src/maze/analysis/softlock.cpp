// The shortest route into a position from which the goal is lost.
//
// Only two kinds of step can be fatal: one that spends keys, and one that cannot be walked back.
// If the second kind is ruled out, a position is lost exactly when its closure is (see
// `Solvability`), so trying every order of spending either proves the level sound or tells which
// doors can be fatal. Only then are steps counted: A* heads for the nearest suspect step, and asks
// after each whether the goal is lost. Where that takes long and the level is small, the search
// through its traps takes over.
#include "maze/analysis/softlock.hpp"

#include <algorithm>
#include <functional>
#include <queue>
#include <tuple>
#include <utility>

#include "core/text.hpp"
#include "maze/analysis/engine.hpp"
#include "maze/analysis/fatal_step.hpp"
#include "maze/analysis/one_way_steps.hpp"
#include "maze/analysis/trap_search.hpp"
#include "maze/analysis/unsolvable.hpp"
#include "maze/first_answer.hpp"

namespace wend::analysis {
namespace {

constexpr std::string_view all_undoable = "keys are kept and every move can be undone";

bool spends_keys(const Maze& maze) {
  return std::ranges::any_of(maze.doors,
                             [&](const Door& door) { return maze.kinds[door.kind].spent; });
}

// With one walker on an exit, another may end the game by finishing the rest of the goal. So steps
// on to and off exits are not to be put off as quiet ones are: each ends a move.
std::vector<Cell> exits_and_beside(const Maze& maze, const Board& board) {
  std::vector<Cell> cells;
  if (maze.starts.size() == 1 || !maze.goal.exit || !(maze.goal.keys || maze.goal.doors)) return {};
  for (const Cell exit : cells_of(maze, maze.exits)) {
    cells.push_back(exit);
    for (const Direction direction : directions) {
      if (board.can_step(exit, direction)) cells.push_back(board.step(exit, direction));
    }
  }
  return cells;
}

class SoftLockSearch {
 public:
  SoftLockSearch(Graph& graph, Budget& budget, const Maze& maze, SoftLock& result)
      : graph_(graph),
        budget_(budget),
        result_(result),
        rules_(maze, graph),
        solvability_(rules_, budget) {}

  void run(const std::vector<OneWayStep>& steps, const std::vector<NodeId>& further_stops) {
    suspects_ = risky_landings(rules_, steps, budget_);
    if (solvability_.is_lost(rules_.start())) {
      result_ = lost_from_the_start();
      return;
    }
    if (suspects_.empty() && !spends_keys(rules_.maze())) {
      result_.outcome = SoftLock::Outcome::none;
      result_.reason = concat(all_undoable, ", or leads on to the goal");
      return;
    }
    stops_.resize(graph_.size());
    for (const NodeId node : suspects_) stops_[node] = true;
    for (const NodeId node : further_stops) stops_[node] = true;
    all_steps_return_ = suspects_.empty();
    if (!all_steps_return_ && budget_.remaining().seconds) dive();
    if (!search_small_level()) search_positions(Solvability::unlimited);
    result_.outcome = result_.route ? SoftLock::Outcome::found : SoftLock::Outcome::none;
    result_.reason = "the goal can be met from every position that a player can reach";
  }

  /// Looks briefly for any soft-lock, in a level whose moves can all be undone.
  void glance() {
    if (!solvability_.is_lost(rules_.start())) try_all_spending(brief_effort);
  }

 private:
  static constexpr std::size_t brief_effort = 2'000;

  enum class Aim : std::uint8_t { shortest, any };

  /// A route to show if the time runs out, where a fatal step need not spend keys.
  void dive() {
    const std::vector<NodeId> landings = suspects_;
    suspect_all_spending();
    find_way_in(Aim::any, State(rules_.start().size()), brief_effort, result_.route);
    suspects_ = landings;
  }

  /// Returns whether it settled the question.
  bool search_small_level() {
    constexpr std::size_t bytes_for_a_set = 64;
    constexpr std::size_t most_sets = 4'000'000;
    const std::optional<SmallLevel> level = SmallLevel::of(rules_);
    if (!level) return false;
    if (search_positions(brief_effort)) return true;
    const auto traps =
        find_traps(*level, std::min(most_sets, budget_.memory_left() / bytes_for_a_set), budget_);
    if (traps) search_traps(*level, *traps, rules_, graph_, budget_, result_);
    return traps.has_value();
  }

  /// Returns whether it settled the question, with no more than so many states to a search.
  bool search_positions(std::size_t effort) {
    if (all_steps_return_) suspects_.clear();
    if (!all_steps_return_ || !try_all_spending(effort)) suspect_all_spending();
    const State nothing(rules_.start().size());
    std::optional<Route> route;
    if (!find_way_in(Aim::shortest, all_steps_return_ ? goal_only_bits() : nothing, effort, route))
      return false;
    const bool wins_on_the_way = route && check(rules_.maze(), *route).broken_step;
    if (wins_on_the_way && !find_way_in(Aim::shortest, nothing, effort, route)) return false;
    result_.route = std::move(route);
    return true;
  }

  void suspect_all_spending() {
    for (NodeId node = 0; node < graph_.size(); ++node) {
      const std::uint32_t door = graph_[node].door;
      if (door != none && rules_.takes_keys(rules_.start(), door)) suspects_.push_back(node);
    }
  }

  [[nodiscard]] std::int64_t spendable_keys(StateId position) const {
    std::int64_t count = 0;
    for (std::size_t kind = 0; kind < rules_.kinds().size(); ++kind) {
      if (rules_.kinds()[kind].spent) count += rules_.held(solvability_.state(position), kind);
    }
    return count;
  }

  /// Lists the doors that are fatal in some position, and returns false if it gave up on the list.
  /// Positions with the fewest keys come first, so that some soft-lock turns up early.
  bool try_all_spending(std::size_t effort) {
    constexpr std::size_t most_positions = 20'000;  // once there is a soft-lock for certain
    using Turn = std::pair<std::int64_t, StateId>;
    std::priority_queue<Turn, std::pmr::vector<Turn>> queue(
        std::less<Turn>{}, std::pmr::vector<Turn>(budget_.memory()));
    queue.emplace(0, solvability_.closure(rules_.start()));
    std::pmr::vector<StateId> parents(1, 0, budget_.memory());
    std::vector<bool> fatal(graph_.size());
    while (!queue.empty()) {
      const StateId position = queue.top().second;
      queue.pop();
      if (solvability_.decide(position) == Solvability::Answer::won) continue;
      if (solvability_.size() > (suspects_.empty() ? effort : std::min(effort, most_positions))) {
        return false;
      }
      for (std::size_t choice = 0; choice < solvability_.choice_count(position); ++choice) {
        const StateId outcome = solvability_.choose(position, choice);
        const bool lost = solvability_.decide(outcome) == Solvability::Answer::lost;
        parents.resize(solvability_.size(), none);
        if (parents[outcome] == none) {
          parents[outcome] = position;
          if (!lost) queue.emplace(-spendable_keys(outcome), outcome);
        }
        const NodeId node = solvability_.choice_node(position, choice);
        if (!lost || fatal[node]) continue;
        if (!result_.route) result_.route = some_way_in(outcome, parents);
        fatal[node] = true;
        suspects_.push_back(node);
      }
    }
    return true;
  }

  /// A route to show if a limit comes before the shortest is found: always the nearest move that
  /// keeps to the line of closures.
  std::optional<Route> some_way_in(StateId trap, std::span<const StateId> parents) {
    std::vector<StateId> ahead{trap};
    while (ahead.back() != 0) ahead.push_back(parents[ahead.back()]);
    Successors successors(rules_, budget_);
    std::vector<State> line{rules_.start()};
    while (ahead.size() > 1) {
      std::vector<Move> moves = successors.moves(line.back());
      std::ranges::sort(
          moves, {}, [](const Move& move) { return std::tuple(move.steps, move.to, move.walker); });
      State next;
      StateId position = none;
      const auto on_line = [&](const Move& move) {
        next = line.back();
        rules_.enter(next, move.walker, move.to);
        position = solvability_.closure(next);
        return position == ahead.back() || position == ahead[ahead.size() - 2];
      };
      if (std::ranges::none_of(moves, on_line) || rules_.goal_met(next)) return std::nullopt;
      line.push_back(next);
      if (position != ahead.back()) ahead.pop_back();
    }
    return successors.route_along(line, graph_);
  }

  // The bits of what only the goal counts. If every step can be walked back, they can be fetched
  // again at any time, so they do not decide whether a position is lost. A search that forgets them
  // is exact, unless the route that it finds happens to win the game on the way.
  [[nodiscard]] State goal_only_bits() const {
    const Goal goal = rules_.maze().goal;
    State bits(rules_.start().size());
    for (const Rules::Kind& kind : rules_.kinds()) {
      for (const std::uint32_t key : kind.keys) {
        if (goal.keys && kind.doors.empty()) Rules::set(bits, rules_.key_bit(key));
      }
      for (const std::uint32_t door : kind.doors) {
        if (goal.doors && !kind.spent) Rules::set(bits, rules_.door_bit(door));
      }
    }
    return bits;
  }

  /// Returns false if it gave up.
  bool find_way_in(Aim aim, const State& forgotten, std::size_t effort,
                   std::optional<Route>& route) {
    route.reset();
    if (suspects_.empty()) return true;
    const auto to_suspect = graph_.steps_to(suspects_);
    Successors successors(rules_, budget_, stops_);
    SearchTree tree(budget_, rules_.start().size());
    tree.offer(rules_.start(), 0, 0);
    State next;
    while (const auto node = tree.pop()) {
      budget_.check({.phase = "soft-locks", .states = tree.size()});
      if (tree.size() > effort) return false;
      const StateView state = tree.state(node->id);
      if (node->estimate == (aim == Aim::any ? 0 : node->steps) && solvability_.is_lost(state)) {
        route = successors.route_along(tree.path_to(node->id), graph_);
        return true;
      }
      for (const Move& move : successors.moves(state)) {
        next.assign(state.begin(), state.end());
        rules_.enter(next, move.walker, move.to);
        for (std::size_t word = 0; word < next.size(); ++word) next[word] &= ~forgotten[word];
        Cost nearest = never;
        for (const NodeId place : std::span(next).first(rules_.walkers())) {
          nearest = std::min(nearest, to_suspect[place]);
        }
        if (nearest == never || rules_.goal_met(next)) continue;
        const Cost steps = add_steps(node->steps, move.steps);
        tree.offer(next, steps, add_steps(aim == Aim::any ? 0 : steps, nearest), node->id);
      }
    }
    return true;
  }

  Graph& graph_;
  Budget& budget_;
  SoftLock& result_;
  Rules rules_;
  Solvability solvability_;
  std::vector<NodeId> suspects_;  // where a fatal step might land
  std::vector<bool> stops_;
  bool all_steps_return_ = true;
};

void search_graph(const Maze& maze, Budget& budget, SoftLock& result) {
  if (survey_may_outlast(maze, budget) && is_two_way(maze)) {
    Graph sketch(maze, budget, {}, Graph::Detail::sketch);
    SoftLockSearch(sketch, budget, maze, result).glance();
  }
  std::vector<OneWayStep> steps;
  std::vector<Cell> stops;
  {
    const Board board(maze, budget);
    steps = one_way_steps(maze, board, budget);
    stops = exits_and_beside(maze, board);
  }
  std::vector<Cell> extra = ends_of(steps);
  extra.insert(extra.end(), stops.begin(), stops.end());
  Graph graph(maze, budget, extra);
  SoftLockSearch(graph, budget, maze, result).run(steps, graph.at(stops));
}

}  // namespace

SoftLock lost_from_the_start() {
  return {SoftLock::Outcome::found, Route{}, "the goal is lost from the start"};
}

SoftLock search_softlock(const Maze& maze, const Access& access, Budget& budget) {
  if (!goal_in_reach(maze, access)) return lost_from_the_start();
  if (!spends_keys(maze) && is_two_way(maze)) {
    return {SoftLock::Outcome::none, std::nullopt, std::string(all_undoable)};
  }
  if (MazeWalk(maze).goal_met()) {
    return {SoftLock::Outcome::none, std::nullopt, "the goal is met before the first step"};
  }
  SoftLock result;
  try {
    search_graph(maze, budget, result);
  } catch (const Stopped& stop) {
    result.reason = stop.what();
  }
  if (result.route && !result.route->empty()) {
    MazeWalk walk(maze);
    walk.follow(*result.route);
    result.reason =
        describe_fatal_step(maze, *result.route, why_unsolvable(walk.remainder(), Moment::later));
  }
  return result;
}

}  // namespace wend::analysis
