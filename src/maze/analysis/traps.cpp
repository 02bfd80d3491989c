#include "maze/analysis/traps.hpp"

#include <algorithm>
#include <utility>

#include "core/random.hpp"
#include "search/state_store.hpp"

namespace wend::analysis {
namespace {

class TrapFinder {
 public:
  TrapFinder(const SmallLevel& level, std::size_t most_sets, Budget& budget)
      : level_(level),
        most_sets_(most_sets),
        budget_(budget),
        sets_(budget),
        verdicts_(budget.memory()),
        traps_(budget.memory()) {}

  std::optional<std::pmr::vector<NodeSet>> run() && {
    decide(extended({}, level_.starts, level_.costly));
    if (sets_.size() > most_sets_) return std::nullopt;
    return std::move(traps_);
  }

 private:
  static constexpr std::size_t sets_between_checks = 4096;

  enum class Verdict : std::uint8_t { winnable, lost, trap };

  struct Region {
    NodeSet nodes = 0;
    NodeSet border = 0;
  };
  struct Doors {
    NodeSet paid = 0;

    friend bool operator==(const Doors&, const Doors&) = default;
    [[nodiscard]] std::uint64_t hash() const { return scramble(paid); }
  };

  /// With the `fresh` nodes, and all that can then be reached without those that are `barred`.
  [[nodiscard]] Region extended(Region region, NodeSet fresh, NodeSet barred) const {
    while (fresh != 0) {
      region.nodes |= fresh;
      for (; fresh != 0; fresh &= fresh - 1) region.border |= level_.neighbours[first_of(fresh)];
      region.border &= ~region.nodes;
      fresh = region.border & ~barred;
      if (fresh != 0) fresh &= ~level_.locked(region.nodes);
    }
    return region;
  }

  [[nodiscard]] bool is_won(NodeSet nodes) const {
    return (level_.wanted & ~nodes) == 0 && (level_.exits == 0 || (level_.exits & nodes) != 0);
  }

  [[nodiscard]] bool keys_suffice(NodeSet nodes) const {
    return std::ranges::all_of(level_.locks, [&](const SmallLevel::Lock& lock) {
      return !lock.spent || lock.held(nodes | lock.doors) >= 0;
    });
  }

  // Depth first, and so at most `max_nodes` deep.
  bool is_winnable(Region region) {
    if (is_won(region.nodes)) return true;
    if (keys_suffice(region.nodes)) {
      return is_won(extended(region, region.border & ~level_.locked(region.nodes), 0).nodes);
    }
    const NodeSet choices = region.border & ~level_.locked(region.nodes);
    const auto outcome = [&](NodeId door) {
      const StateId known = sets_.find({(region.nodes & level_.costly) | just(door)});
      return known != search::no_state ? known
                                       : decide(extended(region, just(door), level_.costly));
    };
    NodeSet fatal = 0;
    for (NodeSet rest = choices; rest != 0; rest &= rest - 1) {
      if (sets_.size() > most_sets_) return false;
      const StateId next = outcome(first_of(rest));
      if (verdicts_[next] != Verdict::winnable) fatal |= just(first_of(rest));
    }
    if (fatal == choices) return false;
    for (; fatal != 0; fatal &= fatal - 1) {
      const StateId next = outcome(first_of(fatal));
      if (std::exchange(verdicts_[next], Verdict::trap) == Verdict::trap) continue;
      traps_.push_back(extended(region, just(first_of(fatal)), level_.costly).nodes);
    }
    return true;
  }

  StateId decide(Region region) {
    const StateId id = sets_.insert({region.nodes & level_.costly}).first;
    if (id % sets_between_checks == 0) budget_.check({.phase = "choices", .states = id});
    verdicts_.push_back(Verdict::lost);
    if (is_winnable(region)) verdicts_[id] = Verdict::winnable;
    return id;
  }

  const SmallLevel& level_;
  std::size_t most_sets_;
  Budget& budget_;
  search::StateStore<Doors> sets_;
  std::pmr::vector<Verdict> verdicts_;
  std::pmr::vector<NodeSet> traps_;
};

}  // namespace

std::optional<SmallLevel> SmallLevel::of(const Rules& rules) {
  const Graph& graph = rules.graph();
  const Maze& maze = rules.maze();
  if (!graph.two_way() || graph.size() > max_nodes) return std::nullopt;
  SmallLevel level;
  for (const KeyKind& kind : maze.kinds) {
    level.locks.push_back({.needs = kind.needs, .in_hand = kind.in_hand, .spent = kind.spent});
  }
  for (const NodeId start : graph.at(cells_of(maze, maze.starts))) level.starts |= just(start);
  std::vector<int> nodes_of_key(maze.keys.size());
  std::vector<int> nodes_of_door(maze.doors.size());
  for (NodeId node = 0; node < graph.size(); ++node) {
    const Node& here = graph[node];
    level.neighbours.push_back(0);
    for (const Edge& edge : graph.out(node)) level.neighbours.back() |= just(edge.node);
    if (here.exit) level.exits |= just(node);
    if (here.keys().size() + (here.door != none ? 1 : 0) > 1) return std::nullopt;
    for (const std::uint32_t key : here.keys()) {
      ++nodes_of_key[key];
      level.locks[maze.keys[key].kind].keys |= just(node);
      if (maze.goal.keys) level.wanted |= just(node);
    }
    if (here.door == none) continue;
    if ((level.starts & just(node)) != 0) return std::nullopt;
    ++nodes_of_door[here.door];
    Lock& lock = level.locks[maze.doors[here.door].kind];
    lock.doors |= just(node);
    if (lock.spent) level.costly |= just(node);
    if (maze.goal.doors) level.wanted |= just(node);
  }
  const auto each_has_one = [](const std::vector<int>& nodes) {
    return std::ranges::count(nodes, 1) == std::ssize(nodes);
  };
  if (!each_has_one(nodes_of_key) || !each_has_one(nodes_of_door)) return std::nullopt;
  std::erase_if(level.locks, [](const Lock& lock) { return lock.doors == 0; });
  return level;
}

std::optional<std::pmr::vector<NodeSet>> find_traps(const SmallLevel& level, std::size_t most_sets,
                                                    Budget& budget) {
  return TrapFinder(level, most_sets, budget).run();
}

}  // namespace wend::analysis
