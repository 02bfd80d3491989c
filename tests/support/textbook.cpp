#include "support/textbook.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <functional>
#include <queue>
#include <tuple>
#include <unordered_map>
#include <utility>
#include <vector>

#include "core/random.hpp"

namespace wend::testing {
namespace {

constexpr int no_way = 1 << 29;

template <typename Item>
using LeastFirst = std::priority_queue<Item, std::vector<Item>, std::greater<>>;

/// The tiles inside a border of wall.
struct BorderedGrid {
  explicit BorderedGrid(const Maze& maze)
      : width(maze.width + 2), tiles(static_cast<std::size_t>(width) * (maze.height + 2)) {
    for (int y = 0; y < maze.height; ++y) {
      std::copy_n(&maze.tiles[y * maze.width], maze.width, &tiles[cell({0, y})]);
    }
  }
  [[nodiscard]] int cell(Place place) const { return (place.y + 1) * width + place.x + 1; }

  int width;
  std::vector<Tile> tiles;
};

/// Keys, then starts, then doors.
class LandmarkGraph {
 public:
  explicit LandmarkGraph(const Maze& maze) : keys(static_cast<int>(maze.keys.size())) {
    const BorderedGrid grid(maze);
    std::vector<int> cells;
    cells.reserve(maze.keys.size() + maze.starts.size() + maze.doors.size());
    for (const Key& key : maze.keys) cells.push_back(grid.cell(key.place));
    for (const Place start : maze.starts) cells.push_back(grid.cell(start));
    first_door_ = static_cast<int>(cells.size());
    for (const Door& door : maze.doors) {
      cells.push_back(grid.cell(door.cells.front()));
      openers_.push_back(0);
      for (int key = 0; key < keys; ++key) {
        if (maze.keys[key].kind == door.kind) openers_.back() |= 1U << key;
      }
    }
    std::vector<int> landmark_at(grid.tiles.size(), -1);
    for (std::size_t i = 0; i < cells.size(); ++i) landmark_at[cells[i]] = static_cast<int>(i);
    for (const int cell : cells) edges_.push_back(neighbours(grid, landmark_at, cell));
  }

  /// The steps to each landmark, not going on through a key that is not held or a locked door.
  const std::vector<int>& reach(int from, std::uint32_t held) {
    steps_.assign(edges_.size(), no_way);
    steps_[from] = 0;
    for (queue_.emplace(0, from); !queue_.empty();) {
      const auto [steps, at] = queue_.top();
      queue_.pop();
      if (steps > steps_[at] || (at < keys && (held >> at & 1U) == 0)) continue;
      if (at >= first_door_ && (openers_[at - first_door_] & held) == 0) continue;
      for (const auto& [to, length] : edges_[at]) {
        if (steps + length >= steps_[to]) continue;
        steps_[to] = steps + length;
        queue_.emplace(steps_[to], to);
      }
    }
    return steps_;
  }

  int keys;

 private:
  using Edges = std::vector<std::pair<int, int>>;

  static Edges neighbours(BorderedGrid grid, const std::vector<int>& landmark_at, int from) {
    Edges found;
    std::vector<std::pair<int, int>> queue{{from, 0}};
    grid.tiles[from] = Tile::wall;
    for (std::size_t head = 0; head < queue.size(); ++head) {
      const auto [cell, steps] = queue[head];
      for (const int next : {cell - grid.width, cell + 1, cell + grid.width, cell - 1}) {
        if (std::exchange(grid.tiles[next], Tile::wall) == Tile::wall) continue;
        if (landmark_at[next] >= 0) {
          found.emplace_back(landmark_at[next], steps + 1);
        } else {
          queue.emplace_back(next, steps + 1);
        }
      }
    }
    return found;
  }

  int first_door_ = 0;
  std::vector<std::uint32_t> openers_;
  std::vector<Edges> edges_;
  std::vector<int> steps_;
  LeastFirst<std::pair<int, int>> queue_;
};

struct KeyState {
  std::array<std::uint8_t, Maze::max_walkers> places{};
  std::uint32_t held = 0;

  auto operator<=>(const KeyState&) const = default;
  struct Hash {
    std::size_t operator()(const KeyState& state) const noexcept {
      return scramble(scramble(std::bit_cast<std::uint64_t>(state.places)) + state.held);
    }
  };
};

std::uint32_t all_keys(const LandmarkGraph& graph) {
  return static_cast<std::uint32_t>((std::uint64_t{1} << graph.keys) - 1);
}

template <typename Bound>
std::optional<std::size_t> search_keys(LandmarkGraph& graph, int walkers, Bound bound) {
  KeyState start;
  for (int walker = 0; walker < walkers; ++walker) start.places[walker] = graph.keys + walker;
  std::unordered_map<KeyState, int, KeyState::Hash> fewest{{start, 0}};
  LeastFirst<std::tuple<int, int, KeyState>> queue;  // ties go to the most steps
  for (queue.emplace(0, 0, start); !queue.empty();) {
    const auto [estimate, minus_steps, state] = queue.top();
    queue.pop();
    const int steps = -minus_steps;
    if (state.held == all_keys(graph)) return steps;
    if (steps > fewest[state]) continue;
    for (int walker = 0; walker < walkers; ++walker) {
      const std::vector<int>& reach = graph.reach(state.places[walker], state.held);
      for (int key = 0; key < graph.keys; ++key) {
        if ((state.held >> key & 1U) != 0 || reach[key] == no_way) continue;
        KeyState next = state;
        next.places[walker] = key;
        next.held |= 1U << key;
        int& known = fewest.try_emplace(next, no_way).first->second;
        if (steps + reach[key] >= known) continue;
        known = steps + reach[key];
        queue.emplace(known + bound(next), -known, next);
      }
    }
  }
  return std::nullopt;
}

class SpanningTree {
 public:
  SpanningTree(LandmarkGraph& graph, int walkers) : keys_(graph.keys), walkers_(walkers) {
    for (int from = 0; from < keys_ + walkers; ++from) {
      steps_.push_back(graph.reach(from, all_keys(graph)));
    }
  }

  // One walker leaves by one edge, so its tree depends on the keys alone and can be remembered.
  int operator()(const KeyState& state) {
    std::array<int, 32> left{};
    std::array<int, 32> nearest{};
    int count = 0;
    for (int key = 0; key < keys_; ++key) {
      if ((state.held >> key & 1U) != 0) continue;
      nearest[count] = no_way;
      for (int walker = 0; walker < walkers_; ++walker) {
        nearest[count] = std::min(nearest[count], steps_[state.places[walker]][key]);
      }
      left[count++] = key;
    }
    if (walkers_ > 1 || count == 0) return prim(left, nearest, count);
    const int first_edge = *std::min_element(nearest.begin(), nearest.begin() + count);
    const auto [tree, is_new] = remembered_.try_emplace(state.held);
    if (is_new) {
      nearest.fill(no_way);
      nearest[0] = 0;
      tree->second = prim(left, nearest, count);
    }
    return std::min(no_way, first_edge + tree->second);
  }

 private:
  int prim(std::array<int, 32>& left, std::array<int, 32>& nearest, int count) const {
    int total = 0;
    while (count > 0) {
      const auto pick =
          std::min_element(nearest.begin(), nearest.begin() + count) - nearest.begin();
      total = std::min(no_way, total + nearest[pick]);
      const std::vector<int>& from_pick = steps_[left[pick]];
      left[pick] = left[--count];
      nearest[pick] = nearest[count];
      for (int i = 0; i < count; ++i) nearest[i] = std::min(nearest[i], from_pick[left[i]]);
    }
    return total;
  }

  int keys_;
  int walkers_;
  std::vector<std::vector<int>> steps_;
  std::unordered_map<std::uint32_t, int> remembered_;
};

}  // namespace

std::optional<std::size_t> dijkstra_fewest_steps(const Maze& maze) {
  LandmarkGraph graph(maze);
  return search_keys(graph, static_cast<int>(maze.starts.size()),
                     [](const KeyState&) { return 0; });
}

std::optional<std::size_t> spanning_tree_fewest_steps(const Maze& maze) {
  LandmarkGraph graph(maze);
  const auto walkers = static_cast<int>(maze.starts.size());
  return search_keys(graph, walkers, SpanningTree(graph, walkers));
}

std::size_t flood_fill(const Maze& maze) {
  BorderedGrid grid(maze);
  std::vector<int> queue(grid.tiles.size());
  queue[0] = grid.cell(maze.starts.front());
  grid.tiles[queue[0]] = Tile::wall;
  std::size_t tail = 1;
  for (std::size_t head = 0; head < tail; ++head) {
    const int cell = queue[head];
    for (const int next : {cell - grid.width, cell + 1, cell + grid.width, cell - 1}) {
      if (grid.tiles[next] == Tile::wall) continue;
      grid.tiles[next] = Tile::wall;
      queue[tail++] = next;
    }
  }
  return tail;
}

}  // namespace wend::testing
