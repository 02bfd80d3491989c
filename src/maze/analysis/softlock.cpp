// The shortest route into a position from which the goal is lost.
//
// Only two kinds of step can be fatal: one that spends keys, and one that cannot be walked back.
// If the second kind is ruled out, a position is lost exactly when its settled form is (see
// `Outlook`), so trying every order of spending either proves the level sound or tells which doors
// can be fatal. Only then are steps counted: A* heads for the nearest suspect step, and asks the
// outlook after each.
#include "maze/analysis/softlock.hpp"

#include <algorithm>
#include <stdexcept>
#include <tuple>

#include "core/text.hpp"
#include "maze/analysis/hazards.hpp"
#include "maze/analysis/unsolvable.hpp"
#include "maze/landmarks/mover.hpp"
#include "maze/landmarks/outlook.hpp"
#include "maze/names.hpp"

namespace wend {
namespace level {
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

class TrapSearch {
 public:
  TrapSearch(Graph& graph, Budget& budget, const Maze& maze, SoftLock& result)
      : graph_(graph),
        budget_(budget),
        result_(result),
        rules_(maze, graph),
        outlook_(rules_, budget) {}

  void run(const std::vector<Hop>& hops, const std::vector<NodeId>& further_stops) {
    suspects_ = risky_landings(rules_, hops, budget_);
    if (outlook_.is_lost(rules_.start())) {
      result_ = lost_from_the_start();
      return;
    }
    if (suspects_.empty() && !spends_keys(rules_.maze())) {
      result_.outcome = SoftLock::Outcome::none;
      result_.reason = concat(all_undoable, ", or leads on to the goal");
      return;
    }
    std::vector<bool> stops(graph_.size());
    for (const NodeId node : suspects_) stops[node] = true;
    for (const NodeId node : further_stops) stops[node] = true;
    const bool all_steps_return = suspects_.empty();
    if (!all_steps_return || !try_all_spending()) suspect_all_spending();
    const State nothing(rules_.start().size());
    std::optional<Route> route = shortest_way_in(stops, all_steps_return ? trophies() : nothing);
    if (route && check(rules_.maze(), *route).broken_step) route = shortest_way_in(stops, nothing);
    result_.route = std::move(route);
    result_.outcome = result_.route ? SoftLock::Outcome::found : SoftLock::Outcome::none;
    result_.reason = "the goal can be met from every position that a player can reach";
  }

 private:
  void suspect_all_spending() {
    for (NodeId node = 0; node < graph_.size(); ++node) {
      const std::uint32_t door = graph_[node].door;
      if (door != none && rules_.takes_keys(rules_.start(), door)) suspects_.push_back(node);
    }
  }

  /// Lists the doors that are fatal in some position. Returns false if it gave up on the list,
  /// which it does only when there is a soft-lock for certain.
  bool try_all_spending() {
    constexpr std::size_t patience = 20'000;
    std::pmr::vector<StateId> queue(1, outlook_.settle(rules_.start()), budget_.memory());
    std::pmr::vector<StateId> parents(1, 0, budget_.memory());
    std::vector<bool> fatal(graph_.size());
    for (std::size_t next = 0; next < queue.size(); ++next) {
      const StateId position = queue[next];
      if (outlook_.fate(position) == Outlook::Fate::won) continue;
      if (!suspects_.empty() && outlook_.size() > patience) return false;
      for (std::size_t choice = 0; choice < outlook_.choice_count(position); ++choice) {
        const StateId outcome = outlook_.choose(position, choice);
        const bool lost = outlook_.fate(outcome) == Outlook::Fate::lost;
        parents.resize(outlook_.size(), none);
        if (parents[outcome] == none) {
          parents[outcome] = position;
          if (!lost) queue.push_back(outcome);
        }
        const NodeId node = outlook_.choice_node(position, choice);
        if (!lost || fatal[node]) continue;
        if (!result_.route) result_.route = some_way_in(outcome, parents);
        fatal[node] = true;
        suspects_.push_back(node);
      }
    }
    return true;
  }

  /// A route to show if a limit comes before the shortest is found: always the nearest move that
  /// keeps to the line of settled positions.
  std::optional<Route> some_way_in(StateId trap, std::span<const StateId> parents) {
    std::vector<StateId> ahead{trap};
    while (ahead.back() != 0) ahead.push_back(parents[ahead.back()]);
    Mover mover(rules_, budget_);
    std::vector<State> line{rules_.start()};
    while (ahead.size() > 1) {
      std::vector<Move> moves = mover.moves(line.back());
      std::ranges::sort(
          moves, {}, [](const Move& move) { return std::tuple(move.steps, move.to, move.walker); });
      State next;
      StateId position = none;
      const auto on_line = [&](const Move& move) {
        next = line.back();
        rules_.enter(next, move.walker, move.to);
        position = outlook_.settle(next);
        return position == ahead.back() || position == ahead[ahead.size() - 2];
      };
      if (std::ranges::none_of(moves, on_line) || rules_.goal_met(next)) return std::nullopt;
      line.push_back(next);
      if (position != ahead.back()) ahead.pop_back();
    }
    return mover.route_along(line, graph_);
  }

  // The bits of what only the goal counts. If every step can be walked back, they can be fetched
  // again at any time, so they do not decide whether a position is lost. A search that forgets them
  // is exact, unless the route that it finds happens to win the game on the way.
  [[nodiscard]] State trophies() const {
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

  std::optional<Route> shortest_way_in(const std::vector<bool>& stops, const State& forgotten) {
    if (suspects_.empty()) return std::nullopt;
    const auto to_suspect = graph_.steps_to(suspects_);
    Mover mover(rules_, budget_, stops);
    Frontier frontier(rules_.start().size(), budget_);
    frontier.offer(rules_.start(), 0, 0, none);
    State next;
    while (const auto ticket = frontier.pop()) {
      budget_.check({.phase = "soft-locks", .states = frontier.size()});
      const StateView state = frontier.state(ticket->id);
      if (ticket->estimate == ticket->steps && outlook_.is_lost(state)) {
        return mover.route_along(frontier.line_to(ticket->id), graph_);
      }
      for (const Move& move : mover.moves(state)) {
        next.assign(state.begin(), state.end());
        rules_.enter(next, move.walker, move.to);
        for (std::size_t word = 0; word < next.size(); ++word) next[word] &= ~forgotten[word];
        Cost nearest = never;
        for (const NodeId node : std::span(next).first(rules_.walkers())) {
          nearest = std::min(nearest, to_suspect[node]);
        }
        if (nearest == never || rules_.goal_met(next)) continue;
        const Cost steps = add_steps(ticket->steps, move.steps);
        frontier.offer(next, steps, add_steps(steps, nearest), ticket->id);
      }
    }
    return std::nullopt;
  }

  Graph& graph_;
  Budget& budget_;
  SoftLock& result_;
  Rules rules_;
  Outlook outlook_;
  std::vector<NodeId> suspects_;  // where a fatal step might land
};

void search_traps(const Maze& maze, Budget& budget, SoftLock& result) {
  std::vector<Hop> hops;
  std::vector<Cell> stops;
  {
    const Board board(maze, budget);
    hops = one_way_hops(maze, board, budget);
    stops = exits_and_beside(maze, board);
  }
  std::vector<Cell> extra = stops;
  for (const Hop& hop : hops) extra.insert(extra.end(), {hop.from, hop.to});
  Graph graph(maze, budget, extra);
  TrapSearch(graph, budget, maze, result).run(hops, graph.at(stops));
}

/// What the last step of a route does, and why the goal is lost after it.
std::string describe_fatal_step(const Maze& maze, const Route& route) {
  MazeWalk walk(maze);
  MazeWalk before = walk;
  for (std::size_t step = 0; step < route.size(); ++step) {
    if (step + 1 == route.size()) before = walk;
    if (const auto refusal = walk.take(route[step])) throw std::logic_error(*refusal);
  }
  const Step last = route.back();
  const Place from = before.walkers()[last.walker];
  const Place entered = neighbour(from, last.direction);
  const Place landed = walk.walkers()[last.walker];
  std::string deed = concat("goes ", last.direction, " from ", from, " to ", landed);
  if (entered != landed) {
    deed = concat("takes the portal at ", entered, " to ", landed);
  } else if (maze.tile(entered) != Tile::floor) {
    deed = concat("enters the one-way cell at ", entered);
  }
  for (std::size_t door = 0; door < maze.doors.size(); ++door) {
    const KeyKind& kind = maze.kinds[maze.doors[door].kind];
    if (!kind.spent || before.stepped_on(door) == walk.stepped_on(door)) continue;
    deed = concat("spends ", kind.needs == 1 ? "a key" : concat(kind.needs, " keys"), " on ",
                  describe(maze.doors[door]));
  }
  const std::string who =
      maze.starts.size() > 1 ? concat(", by walker ", last.walker + 1, ',') : "";
  return concat("step ", route.size(), who, ' ', deed, "; from then on ",
                why_unsolvable(walk.remainder()));
}

}  // namespace
}  // namespace level

SoftLock lost_from_the_start() {
  return {SoftLock::Outcome::found, Route{}, "the goal is lost from the start"};
}

SoftLock search_softlock(const Maze& maze, const Access& access, Budget& budget) {
  if (!goal_in_reach(maze, access)) return lost_from_the_start();
  if (!level::spends_keys(maze) && level::is_two_way(maze)) {
    return {SoftLock::Outcome::none, std::nullopt, std::string(level::all_undoable)};
  }
  if (MazeWalk(maze).goal_met()) {
    return {SoftLock::Outcome::none, std::nullopt, "the goal is met before the first step"};
  }
  SoftLock result;
  try {
    level::search_traps(maze, budget, result);
  } catch (const Stopped& stop) {
    result.reason = stop.what();
  }
  if (result.route && !result.route->empty()) {
    result.reason = level::describe_fatal_step(maze, *result.route);
  }
  return result;
}

SoftLock find_softlock(const Maze& maze, const Limits& limits) {
  validate(maze);
  Budget budget(limits);
  try {
    return search_softlock(maze, find_access(maze, budget), budget);
  } catch (const Stopped& stop) {
    return {.reason = stop.what()};
  }
}

}  // namespace wend
