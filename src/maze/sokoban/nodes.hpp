// The positions that a search has met. A *layout* is where the crates are, a bit for each cell; it
// is stored once, for both ways. A *node* adds the walker's cell and the best known way there. The
// nodes of one layout form a ring.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "core/budget.hpp"
#include "maze/sokoban/board.hpp"
#include "platform/compiler.hpp"
#include "search/rows.hpp"
#include "search/state_store.hpp"

namespace wend::sokoban {

using Layout = std::span<const std::uint64_t>;
using NodeId = std::uint32_t;
inline constexpr NodeId no_node = search::no_state;

struct Node {
  NodeId parent;
  NodeId sibling;  ///< the next of the ring
  std::uint32_t steps : 27;
  std::uint32_t way : 1;
  std::uint32_t closed : 1;
  std::uint32_t symmetry : 3;  ///< which took the position after the move to the stored one
  Cell walker;
  Contact contact;  ///< of the move from the parent
  search::StateId layout;
};

class Nodes {
 public:
  Nodes(Budget& budget, std::size_t words)
      : layouts_(budget, words), first_(budget), nodes_(budget) {}

  [[nodiscard]] std::uint32_t size() const { return nodes_.size(); }
  [[nodiscard]] Node& operator[](NodeId id) { return nodes_[id].front(); }
  [[nodiscard]] const Node& operator[](NodeId id) const { return nodes_[id].front(); }
  [[nodiscard]] Layout layout(NodeId id) const { return layouts_[(*this)[id].layout]; }

  void prefetch(Layout) const {}
  void prefetch(NodeId id) const { wend::prefetch(&(*this)[id]); }

  /// A node with this layout. If there is none, `node` is added and `no_node` returned.
  NodeId find_or_add(Layout layout, Node node) {
    const auto [id, fresh] = layouts_.insert(layout);
    if (!fresh) return first_[id].front();
    node.layout = id;
    node.sibling = size();
    nodes_.add({&node, 1});
    first_.add({&node.sibling, 1});
    return no_node;
  }
  NodeId add_sibling(NodeId of, Node node) {
    node.layout = (*this)[of].layout;
    node.sibling = (*this)[of].sibling;
    return (*this)[of].sibling = nodes_.add({&node, 1});
  }

 private:
  search::StateStore<Layout> layouts_;
  search::Rows<NodeId, 1> first_;
  search::Rows<Node, 1> nodes_;
};

}  // namespace wend::sokoban
