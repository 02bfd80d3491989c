// The landmark graph. A node is a cell where something can happen: a start, a door, an exit, or a
// cell from which a key is picked up. An edge is the shortest way from one node to another that
// touches no third, so it has no side effects and every route is a walk along edges.
#pragma once

#include <cstdint>
#include <memory_resource>
#include <optional>
#include <span>
#include <vector>

#include "core/budget.hpp"
#include "maze/landmarks/board.hpp"
#include "maze/landmarks/voronoi.hpp"
#include "wend/maze.hpp"

namespace wend::landmarks {

using NodeId = std::uint32_t;

/// In place of an index.
inline constexpr std::uint32_t none = 0xffffffff;

struct Node {
  Cell cell = 0;
  std::uint32_t door = none;
  std::array<std::uint16_t, 5> key_list{};  // its own key and a button on each side, at most
  std::uint8_t key_count = 0;
  bool exit = false;  ///< and the goal asks for one

  [[nodiscard]] std::span<const std::uint16_t> keys() const { return {key_list.data(), key_count}; }
};

struct Edge {
  NodeId node = 0;  ///< the other end
  Cost steps = 0;
};

class Graph {
 public:
  /// A sketch takes one flood, and not one from each node. It joins only nodes whose Voronoi
  /// regions touch, so all can be reached that could be, but not always by a shortest way.
  enum class Detail : std::uint8_t { full, sketch };

  /// `extra` names further cells that are to be nodes.
  Graph(const Maze& maze, Budget& budget, const std::vector<Cell>& extra = {},
        Detail detail = Detail::full);
  Graph(const Graph&) = delete;
  Graph& operator=(const Graph&) = delete;

  [[nodiscard]] NodeId size() const { return static_cast<NodeId>(nodes_.size()); }
  [[nodiscard]] const Node& operator[](NodeId node) const { return nodes_[node]; }
  /// The node on a cell that has one.
  [[nodiscard]] NodeId at(Cell cell) const;
  [[nodiscard]] std::vector<NodeId> at(const std::vector<Cell>& cells) const;
  [[nodiscard]] std::span<const Edge> out(NodeId node) const { return out_.of(node); }
  [[nodiscard]] std::span<const Edge> in(NodeId node) const { return in_.of(node); }
  /// Whether every edge has its reverse.
  [[nodiscard]] bool two_way() const { return two_way_; }

  /// Takes away all the edges of the chosen nodes.
  void isolate(const std::vector<bool>& chosen);

  /// Appends the steps of an edge.
  void trace(NodeId from, NodeId to, std::uint8_t walker, Route& route);

  /// The steps from every node to the nearest target, from and through the nodes that are `open`
  /// (by default, all).
  [[nodiscard]] std::pmr::vector<Cost> steps_to(const std::vector<NodeId>& targets,
                                                const std::vector<bool>& open = {}) const;

 private:
  struct Adjacency {
    [[nodiscard]] std::span<const Edge> of(NodeId node) const {
      return {edges.data() + first[node], edges.data() + first[node + 1]};
    }
    std::pmr::vector<std::uint32_t> first;
    std::pmr::vector<Edge> edges;
  };

  void place_nodes(const Maze& maze);
  bool connect(std::size_t most_edges);
  void mark_waypoints(const Maze& maze);
  void connect_neighbours();
  void index_incoming();

  Budget& budget_;
  bool two_way_;
  Board board_;
  Flood flood_;
  std::pmr::vector<Node> nodes_;  // in the order of their cells
  Adjacency out_;
  Adjacency in_;
  std::optional<Voronoi> regions_;  // of a sketch
};

}  // namespace wend::landmarks
