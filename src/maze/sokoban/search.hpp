// A search over pushes from the start and pulls from the goal, until the two meet and no shorter
// route can be left. A move costs the walk to it and one step more.
//
// Each way takes the node with the least 2g + h - h', where g is its steps so far, h the bound on
// the steps ahead and h' the bound on those behind (BAE*: Sadhukhan, 2012). If a shortest route has
// not been found, it has an open node of each way, and because the bounds are consistent their
// priorities add up to at most twice its steps.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <vector>

#include "core/budget.hpp"
#include "maze/sokoban/board.hpp"
#include "maze/sokoban/bucket_queue.hpp"
#include "maze/sokoban/deadlocks.hpp"
#include "maze/sokoban/flood.hpp"
#include "maze/sokoban/nodes.hpp"
#include "maze/sokoban/potentials.hpp"
#include "maze/sokoban/symmetry.hpp"

namespace wend::sokoban {

/// What is worked out about a level apart from any search.
struct Knowledge {
  Knowledge(const Board& level, Budget& budget)
      : board(level),
        symmetries(symmetries_of(board)),
        potentials(board, budget),
        deadlocks(board, symmetries, budget) {}

  const Board& board;
  std::vector<Symmetry> symmetries;
  Potentials potentials;
  Deadlocks deadlocks;
};

class Search {
 public:
  static constexpr std::uint32_t no_route = std::numeric_limits<std::uint32_t>::max();

  /// The goal must not be met at the start.
  Search(const Knowledge& knowledge, Budget& budget);

  /// Expands up to this many nodes. True once the best route, or that there is none, is proved.
  /// After it has thrown `Stopped`, it cannot go on.
  bool advance(std::size_t nodes);
  /// The open nodes have not been held to the latest deadlocks.
  void note_new_deadlocks() { unchecked_nodes_ = nodes_.size(); }

  [[nodiscard]] std::uint32_t lower_bound() const { return lower_bound_; }
  [[nodiscard]] std::uint32_t best_steps() const { return best_steps_; }
  [[nodiscard]] std::optional<Route> best_route() const;
  [[nodiscard]] std::uint64_t expanded() const { return expanded_; }
  [[nodiscard]] std::uint64_t size() const { return nodes_.size(); }

 private:
  struct Child {
    Node node;
    std::uint32_t priority;
  };

  bool is_proved();
  void add_root(Way way);
  void unpack(NodeId id, std::vector<Cell>& crates) const;
  void expand(NodeId id);
  [[nodiscard]] bool is_dominated(NodeId id) const;
  [[nodiscard]] bool has_deadlock(Way way) const;
  [[nodiscard]] bool is_dead(Way way, Contact made) const;
  void make_children(NodeId id);
  void add_child(Node node, std::uint32_t priority, Cell from, Cell to);
  void store(const Child& child, Layout layout);
  void meet(NodeId id, NodeId other);
  void note_if_goal(NodeId id);

  const Board& board_;
  const Knowledge& knowledge_;
  bool two_way_;
  std::size_t words_;  // of a layout
  Flood flood_;
  Nodes nodes_;
  std::array<BucketQueue, 2> open_;
  NodeId unchecked_nodes_ = 0;
  std::uint64_t expanded_ = 0;

  std::uint32_t lower_bound_ = 0;
  std::uint32_t best_steps_ = no_route;
  std::array<NodeId, 2> meeting_{no_node, no_node};

  // Room for one expansion.
  std::vector<Cell> crates_;
  std::vector<Cell> other_crates_;
  std::vector<std::uint64_t> images_;  // the layout under each symmetry
  std::vector<Child> children_;
  std::vector<std::uint64_t> child_layouts_;
  std::size_t child_count_ = 0;
};

}  // namespace wend::sokoban
