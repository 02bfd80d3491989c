#include "maze/landmarks/graph.hpp"

#include <algorithm>
#include <functional>
#include <numeric>
#include <queue>
#include <utility>

#include "maze/tiles.hpp"

namespace wend::landmarks {

Graph::Graph(const Maze& maze, Budget& budget, const std::vector<Cell>& extra, Detail detail)
    : budget_(budget),
      two_way_(is_two_way(maze)),
      board_(maze, budget),
      flood_(board_, budget),
      nodes_(budget.memory()),
      out_{std::pmr::vector<std::uint32_t>(budget.memory()),
           std::pmr::vector<Edge>(budget.memory())},
      in_{std::pmr::vector<std::uint32_t>(budget.memory()),
          std::pmr::vector<Edge>(budget.memory())} {
  const auto mark = [&](const std::vector<Cell>& cells) {
    for (const Cell cell : cells) board_.mark(cell);
  };
  mark(extra);
  mark(cells_of(maze, maze.starts));
  if (maze.goal.exit) mark(cells_of(maze, maze.exits));
  for (const Key& key : maze.keys) mark(cells_of(maze, key));
  for (const Door& door : maze.doors) mark(cells_of(maze, door.cells));
  if (detail == Detail::sketch) mark_waypoints(maze);
  place_nodes(maze);

  // Thousands of landmarks round one room have more edges than the room has cells. Then the grid
  // itself is the smaller graph.
  constexpr std::size_t always_fine = 1U << 15U;
  if (detail == Detail::sketch) {
    connect_neighbours();
  } else if (!connect(always_fine + 4 * maze.tiles.size())) {
    for (Cell cell = 0; cell < board_.size(); ++cell) {
      if (maze.tiles[cell] != Tile::wall) board_.mark(cell);
    }
    place_nodes(maze);
    connect(4 * maze.tiles.size());
  }
  index_incoming();
  flood_.ignore_time();
}

void Graph::place_nodes(const Maze& maze) {
  nodes_.clear();
  for (Cell cell = 0; cell < board_.size(); ++cell) {
    if (board_.marked(cell)) nodes_.push_back({.cell = cell});
  }
  for (std::size_t key = 0; key < maze.keys.size(); ++key) {
    for (const Cell cell : cells_of(maze, maze.keys[key])) {
      Node& node = nodes_[at(cell)];
      node.key_list[node.key_count++] = static_cast<std::uint16_t>(key);
    }
  }
  for (std::uint32_t door = 0; door < maze.doors.size(); ++door) {
    for (const Place place : maze.doors[door].cells) nodes_[at(cell_of(maze, place))].door = door;
  }
  if (!maze.goal.exit) return;
  for (const Place place : maze.exits) nodes_[at(cell_of(maze, place))].exit = true;
}

bool Graph::connect(std::size_t most_edges) {
  out_.first.assign(1, 0);
  out_.edges.clear();
  for (const Node& node : nodes_) {
    flood_.clear();
    flood_.seed(node.cell);
    flood_.spread([&](Cell cell, Cost steps) {
      out_.edges.push_back({at(cell), steps});
      return Flood::Next::halt;
    });
    if (out_.edges.size() > most_edges) return false;
    out_.first.push_back(static_cast<std::uint32_t>(out_.edges.size()));
  }
  return true;
}

// With nodes all round them, the cells that cannot always be passed both ways get no region.
void Graph::mark_waypoints(const Maze& maze) {
  const auto surround = [&](Place place) {
    board_.mark(cell_of(maze, place));
    for (const Direction direction : directions) {
      const Place beside = neighbour(place, direction);
      if (maze.tile(beside) != Tile::wall) board_.mark(cell_of(maze, beside));
    }
  };
  for (const Door& door : maze.doors) std::ranges::for_each(door.cells, surround);
  if (maze.goal.exit) std::ranges::for_each(maze.exits, surround);
  for (Cell cell = 0; !two_way_ && cell < board_.size(); ++cell) {
    if (is_one_way(maze.tiles[cell]) || board_.is_teleport(cell)) surround(place_of(maze, cell));
  }
}

void Graph::connect_neighbours() {
  std::vector<Voronoi::Seed> seeds;
  seeds.reserve(size());
  for (NodeId node = 0; node < size(); ++node) seeds.push_back({nodes_[node].cell, node});
  out_.first.assign(nodes_.size() + 1, 0);
  for (const Voronoi::Border& border : regions_.emplace(board_, seeds, budget_).borders()) {
    out_.edges.push_back({border.to, border.steps});
    ++out_.first[border.from + 1];
  }
  std::partial_sum(out_.first.begin(), out_.first.end(), out_.first.begin());
}

void Graph::index_incoming() {
  in_.first.assign(nodes_.size() + 1, 0);
  for (const Edge& edge : out_.edges) ++in_.first[edge.node];
  std::partial_sum(in_.first.begin(), in_.first.end(), in_.first.begin());
  in_.edges.resize(out_.edges.size());
  for (NodeId from = 0; from < size(); ++from) {
    for (const Edge& edge : out(from)) in_.edges[--in_.first[edge.node]] = {from, edge.steps};
  }
}

NodeId Graph::at(Cell cell) const {
  return static_cast<NodeId>(std::ranges::lower_bound(nodes_, cell, {}, &Node::cell) -
                             nodes_.begin());
}

std::vector<NodeId> Graph::at(const std::vector<Cell>& cells) const {
  std::vector<NodeId> nodes;
  nodes.reserve(cells.size());
  for (const Cell cell : cells) nodes.push_back(at(cell));
  return nodes;
}

void Graph::isolate(const std::vector<bool>& chosen) {
  std::uint32_t kept = 0;
  for (NodeId from = 0; from < size(); ++from) {
    const std::span<const Edge> edges = out(from);
    out_.first[from] = kept;
    for (const Edge edge : edges) {
      if (!chosen[from] && !chosen[edge.node]) out_.edges[kept++] = edge;
    }
  }
  out_.first.back() = kept;
  out_.edges.resize(kept);
  index_incoming();
}

void Graph::trace(NodeId from, NodeId to, std::uint8_t walker, Route& route) {
  if (regions_) {
    regions_->trace(from, to, walker, route);
    return;
  }
  const Cell target = nodes_[to].cell;
  flood_.clear();
  flood_.seed(nodes_[from].cell);
  flood_.spread([&](Cell cell, Cost steps) {
    if (cell != target) return Flood::Next::halt;
    flood_.trace(target, steps, walker, route);
    return Flood::Next::finish;
  });
}

std::pmr::vector<Cost> Graph::steps_to(const std::vector<NodeId>& targets,
                                       const std::vector<bool>& open) const {
  budget_.check();
  std::pmr::vector<Cost> steps(size(), never, budget_.memory());
  const auto is_open = [&](NodeId node) { return open.empty() || open[node]; };
  using Entry = std::pair<Cost, NodeId>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
  for (const NodeId target : targets) {
    steps[target] = 0;
    queue.emplace(0, target);
  }
  while (!queue.empty()) {
    const auto [cost, node] = queue.top();
    queue.pop();
    if (cost > steps[node] || !is_open(node)) continue;
    for (const Edge& edge : in(node)) {
      if (cost + edge.steps >= steps[edge.node] || !is_open(edge.node)) continue;
      steps[edge.node] = cost + edge.steps;
      queue.emplace(steps[edge.node], edge.node);
    }
  }
  return steps;
}

}  // namespace wend::landmarks
