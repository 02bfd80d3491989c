// The shortest ways between landmarks: one flood of the grid from each.
#include <algorithm>
#include <tuple>
#include <unordered_map>
#include <utility>

#include "core/budget.hpp"
#include "core/text.hpp"
#include "maze/key_names.hpp"
#include "maze/landmarks/board.hpp"
#include "maze/rules.hpp"
#include "maze/tiles.hpp"
#include "wend/maze.hpp"

namespace wend {
namespace landmarks {
namespace {

using Landmark = Distances::Landmark;

std::vector<Landmark> landmarks_of(const Maze& maze) {
  std::vector<Landmark> landmarks;
  for (std::size_t i = 0; i < maze.starts.size(); ++i) {
    const std::string name = maze.starts.size() > 1 ? concat('@', i + 1) : "@";
    landmarks.push_back({Landmark::Type::start, i, name, maze.starts[i]});
  }
  for (std::size_t i = 0; i < maze.keys.size(); ++i) {
    landmarks.push_back({Landmark::Type::key, i, maze.keys[i].name, maze.keys[i].place});
  }
  for (std::size_t i = 0; i < maze.doors.size(); ++i) {
    landmarks.push_back({Landmark::Type::door, i, maze.doors[i].name, maze.doors[i].cells[0]});
  }
  for (std::size_t i = 0; i < maze.exits.size(); ++i) {
    landmarks.push_back({Landmark::Type::exit, i, ">", maze.exits[i]});
  }
  std::ranges::sort(landmarks, {}, [](const Landmark& landmark) {
    return std::tie(landmark.type, landmark.name, landmark.index);
  });
  return landmarks;
}

/// Floods are right for rules that only ever block a way, once the caller knows what was left out.
std::string assumptions(const Maze& maze) {
  using enum MazeRule;
  constexpr MazeRules blocking{chests,        slots,     combined_doors, crates, pits,
                               fragile_floor, resets,    gates,          plates, goal_targets,
                               goal_kinds,    goal_home, step_limit};
  const MazeRules used = rules_used(maze);
  if (!(monotone_rules | blocking).contains(used)) {
    throw Error(
        used.has(steps_played)
            ? "distances are measured before the first step, and steps were played"
            : "distances are measured over plain floor, and this maze has ice, belts or "
              "warps; `solve` with another start and exit gives the steps between two places");
  }
  std::vector<std::string> assumed;
  if (used.has(crates)) assumed.emplace_back("no crate is in the way");
  if (used.has(pits)) assumed.emplace_back("every pit is filled");
  if (used.has(fragile_floor)) assumed.emplace_back("no floor has broken");
  if (used.has(gates)) assumed.emplace_back("every gate is open");
  return listed(assumed);
}

bool is_open(const Maze& maze, const std::vector<bool>& held, std::size_t kind) {
  const KeyKind& lock = maze.kinds[kind];
  if (held[kind] || (lock.any_of.empty() && lock.all_of.empty())) return held[kind];
  const auto open = [&](std::size_t part) { return is_open(maze, held, part); };
  return (lock.any_of.empty() || std::ranges::any_of(lock.any_of, open)) &&
         std::ranges::all_of(lock.all_of, open);
}

std::vector<bool> open_kinds(const Maze& maze,
                             const std::optional<std::vector<std::string>>& holding) {
  std::vector<bool> open;
  open.reserve(maze.kinds.size());
  for (const KeyKind& kind : maze.kinds) open.push_back(!holding || kind.in_hand >= kind.needs);
  if (!holding) return open;
  for (const std::string& name : *holding) {
    // A door may have a kind of key that lies nowhere on the map.
    const auto kind = std::ranges::find(maze.kinds, name, &KeyKind::name);
    const bool on_map = std::ranges::find(maze.keys, name, &Key::name) != maze.keys.end();
    if (kind != maze.kinds.end() && !on_map) {
      open[kind - maze.kinds.begin()] = true;
      continue;
    }
    for (const std::size_t key : keys_named(maze, name)) open[maze.keys[key].kind] = true;
  }
  for (std::size_t kind = 0; kind < open.size(); ++kind) open[kind] = is_open(maze, open, kind);
  return open;
}

class WayFinder {
 public:
  WayFinder(const Maze& maze, std::vector<bool> open, Budget& budget, Distances& table)
      : maze_(maze),
        open_(std::move(open)),
        budget_(budget),
        table_(table),
        board_(maze, budget),
        flood_(board_, budget),
        two_way_(is_two_way(maze)) {
    for (std::size_t landmark = 0; landmark < table.landmarks.size(); ++landmark) {
      for (const Cell cell : cells(landmark)) {
        board_.mark(cell);
        landmarks_at_[cell].push_back(landmark);
      }
    }
  }

  void add_ways_from(std::size_t from) {
    budget_.check({.phase = "distances",
                   .fraction_done =
                       static_cast<double>(from) / static_cast<double>(table_.landmarks.size())});
    const std::size_t first = two_way_ ? from + 1 : 0;
    std::vector<std::optional<std::pair<Cell, Cost>>> found_at(table_.landmarks.size());
    std::size_t missing = found_at.size() - first;
    const auto visit = [&](Cell cell, Cost steps) {
      bool shut = false;
      for (const std::size_t to : landmarks_at_[cell]) {
        const Landmark& landmark = table_.landmarks[to];
        if (landmark.type == Landmark::Type::door) shut = !open_[maze_.doors[landmark.index].kind];
        if (to < first || found_at[to]) continue;
        found_at[to] = {cell, steps};
        --missing;
      }
      return missing == 0 ? Flood::Next::finish : (shut ? Flood::Next::halt : Flood::Next::pass);
    };
    flood_.clear();
    for (const Cell cell : cells(from)) {
      flood_.seed(cell);
      visit(cell, 0);
    }
    if (missing > 0) flood_.spread(visit);
    for (std::size_t to = first; to < found_at.size(); ++to) {
      if (to != from && found_at[to]) add_way(from, to, found_at[to]->first, found_at[to]->second);
    }
  }

 private:
  [[nodiscard]] std::vector<Cell> cells(std::size_t index) const {
    const Landmark& landmark = table_.landmarks[index];
    if (landmark.type == Landmark::Type::key) return cells_of(maze_, maze_.keys[landmark.index]);
    if (landmark.type != Landmark::Type::door) return {cell_of(maze_, landmark.place)};
    return cells_of(maze_, maze_.doors[landmark.index].cells);
  }

  void add_way(std::size_t from, std::size_t to, Cell end, Cost steps) {
    Distances::Way way{.from = from, .to = to};
    Cell cell = flood_.trace(end, steps, 0, way.route);
    way.start = place_of(maze_, cell);
    for (const Step step : way.route) {
      cell = board_.step(cell, step.direction);
      if (board_.marked(cell)) note_passing(cell, way);
    }
    // The table is the caller's, so it is not in the budget's memory, but it has to fit.
    bytes_ += 3 * sizeof(way) + way.route.capacity() * sizeof(Step) +
              (way.doors.capacity() + way.keys.capacity()) * sizeof(std::size_t);
    constexpr std::size_t not_worth_asking = 1U << 20U;
    if (bytes_ > not_worth_asking && bytes_ > budget_.memory_left()) {
      throw Stopped("the memory limit was reached");
    }
    budget_.check();
    table_.ways.push_back(std::move(way));
  }

  void note_passing(Cell cell, Distances::Way& way) {
    for (const std::size_t passed : landmarks_at_[cell]) {
      const Landmark& landmark = table_.landmarks[passed];
      const bool key = landmark.type == Landmark::Type::key;
      if (passed == way.from || passed == way.to) continue;
      if (!key && landmark.type != Landmark::Type::door) continue;
      std::vector<std::size_t>& list = key ? way.keys : way.doors;
      if (std::ranges::find(list, landmark.index) == list.end()) list.push_back(landmark.index);
    }
  }

  const Maze& maze_;
  std::vector<bool> open_;
  Budget& budget_;
  Distances& table_;
  Board board_;
  Flood flood_;
  bool two_way_;
  std::unordered_map<Cell, std::vector<std::size_t>> landmarks_at_;
  std::size_t bytes_ = 0;
};

}  // namespace
}  // namespace landmarks

Distances distances(const Maze& maze, const std::optional<std::vector<std::string>>& holding,
                    const Limits& limits) {
  validate(maze);
  Budget budget(limits);
  Distances table{.landmarks = landmarks::landmarks_of(maze),
                  .assumed = landmarks::assumptions(maze)};
  try {
    landmarks::WayFinder finder(maze, landmarks::open_kinds(maze, holding), budget, table);
    for (std::size_t from = 0; from < table.landmarks.size(); ++from) finder.add_ways_from(from);
    table.status = Status::solved;
  } catch (const Stopped& stop) {
    table.reason = stop.what();
  }
  return table;
}

}  // namespace wend
