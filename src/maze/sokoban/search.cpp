#include "maze/sokoban/search.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "maze/sokoban/route.hpp"

namespace wend::sokoban {
namespace {

constexpr unsigned layout_bits = 64;

void toggle(std::uint64_t* layout, Cell cell) {
  layout[cell / layout_bits] ^= std::uint64_t{1} << (cell % layout_bits);
}

}  // namespace

Search::Search(const Knowledge& knowledge, Budget& budget)
    : board_(knowledge.board),
      knowledge_(knowledge),
      two_way_(board_.spare_crates() == 0),
      words_((board_.crate_cells + layout_bits - 1) / layout_bits),
      flood_(board_),
      nodes_(budget, words_),
      open_{BucketQueue(budget), BucketQueue(budget)},
      lower_bound_(knowledge.potentials.bounds(board_.crates, board_.start)[forward]),
      crates_(board_.crates.size()),
      other_crates_(board_.crates.size()),
      images_(knowledge.symmetries.size() * words_),
      children_(board_.crates.size() * sides * knowledge.symmetries.size()),
      child_layouts_(children_.size() * words_) {
  for (const Way way : ways) {
    if (way == forward || two_way_) add_root(way);
  }
}

void Search::add_root(Way way) {
  std::vector<std::uint64_t> layout(words_);
  for (const Cell crate : board_.first_crates(way)) toggle(layout.data(), crate);
  const Node root{.parent = no_node, .way = way & 1U, .walker = board_.first_walker(way)};
  store({root, 0}, layout);
}

bool Search::advance(std::size_t nodes) {
  for (; nodes > 0; --nodes) {
    if (is_proved()) return true;
    const Way way = two_way_ && open_[backward].size() < open_[forward].size() ? backward : forward;
    const NodeId id = open_[way].pop();
    if (!open_[way].empty()) nodes_.prefetch(open_[way].upcoming(1));
    expand(id);
  }
  return is_proved();
}

bool Search::is_proved() {
  std::uint32_t bound = no_route;
  if (!open_[forward].empty() && !two_way_) {
    bound = open_[forward].least_priority();
  } else if (!open_[forward].empty() && !open_[backward].empty()) {
    bound = (open_[forward].least_priority() + open_[backward].least_priority() + 1) / 2;
  }
  lower_bound_ = std::max(lower_bound_, std::min(bound, best_steps_));
  return lower_bound_ == best_steps_;
}

std::optional<Route> Search::best_route() const {
  if (best_steps_ == no_route) return std::nullopt;
  return route_through(board_, knowledge_.symmetries, nodes_, meeting_);
}

void Search::unpack(NodeId id, std::vector<Cell>& crates) const {
  const Layout layout = nodes_.layout(id);
  Cell* crate = crates.data();
  for (std::size_t word = 0; word < words_; ++word) {
    for (std::uint64_t bits = layout[word]; bits != 0; bits &= bits - 1) {
      *crate++ = static_cast<Cell>(word * layout_bits + std::countr_zero(bits));
    }
  }
}

void Search::expand(NodeId id) {
  Node& node = nodes_[id];
  if (node.closed) return;
  node.closed = true;
  ++expanded_;
  unpack(id, crates_);
  flood_.run(crates_, node.walker);
  if (is_dominated(id)) return;
  if (id < unchecked_nodes_ && has_deadlock(static_cast<Way>(node.way))) return;
  make_children(id);
  for (std::size_t i = 0; i < child_count_; ++i) {
    store(children_[i], {&child_layouts_[i * words_], words_});
  }
}

/// Whether the walker gets here as soon by walking from another node of the same layout.
bool Search::is_dominated(NodeId id) const {
  const Node& node = nodes_[id];
  for (NodeId at = node.sibling; at != id; at = nodes_[at].sibling) {
    const Node& other = nodes_[at];
    if (other.way != node.way || other.steps >= node.steps) continue;
    if (other.walker == Board::anywhere) return true;
    if (flood_.reaches(other.walker) && other.steps + flood_.steps_to(other.walker) <= node.steps) {
      return true;
    }
  }
  return false;
}

bool Search::has_deadlock(Way way) const {
  for (const Cell crate : crates_) {
    for (unsigned side = 0; side < sides; ++side) {
      if (flood_.reaches(board_.next[crate][side]) &&
          knowledge_.deadlocks.is_dead(way, contact_of(crate, side), crates_)) {
        return true;
      }
    }
  }
  return false;
}

bool Search::is_dead(Way way, Contact made) const {
  if (two_way_) return knowledge_.deadlocks.is_dead(way, made, crates_);
  const auto is_lost = [&](Cell crate) { return crate >= board_.live_cells; };
  return std::cmp_greater(std::ranges::count_if(crates_, is_lost), board_.spare_crates());
}

void Search::make_children(NodeId id) {
  const auto way = static_cast<Way>(nodes_[id].way);
  const std::uint32_t steps_before = nodes_[id].steps;
  const Potentials::Values potential = knowledge_.potentials.sum(crates_);
  std::ranges::copy(nodes_.layout(id), images_.begin());
  for (std::size_t i = 1; i < knowledge_.symmetries.size(); ++i) {
    std::fill_n(&images_[i * words_], words_, 0);
    for (const Cell crate : crates_) toggle(&images_[i * words_], knowledge_.symmetries[i][crate]);
  }

  child_count_ = 0;
  for (const auto [index, contact] : flood_.options(way, crates_)) {
    const Move& move = board_.moves[way][contact];
    const Cell from = crate_of(contact);
    crates_[index] = move.crate;
    const bool dead = is_dead(way, contact_of(move.crate, side_of(contact)));
    crates_[index] = from;
    if (dead) continue;

    const std::uint32_t steps = steps_before + flood_.steps_to(move.stand) + 1;
    const auto bounds = knowledge_.potentials.bounds(potential, from, move.crate, move.walker);
    const std::uint32_t estimate = steps + bounds[way];
    if (estimate >= best_steps_) continue;
    add_child({.parent = id,
               .steps = steps & 0x7ffffffU,
               .way = way & 1U,
               .walker = move.walker,
               .contact = contact},
              two_way_ ? estimate + steps - bounds[reverse(way)] : estimate, from, move.crate);
  }
}

/// Adds the image with the least layout. If several symmetries give that, it adds each, so that the
/// other way meets the walker wherever it can be.
void Search::add_child(Node node, std::uint32_t priority, Cell from, Cell to) {
  const std::size_t first = child_count_;
  const Cell walker = node.walker;
  for (unsigned i = 0; i < knowledge_.symmetries.size(); ++i) {
    const Symmetry& image = knowledge_.symmetries[i];
    std::uint64_t* const layout = &child_layouts_[child_count_ * words_];
    for (std::size_t word = 0; word < words_; ++word) layout[word] = images_[i * words_ + word];
    toggle(layout, image[from]);
    toggle(layout, image[to]);
    if (i > 0) {
      std::uint64_t* const least = &child_layouts_[first * words_];
      const auto order =
          std::lexicographical_compare_three_way(layout, layout + words_, least, least + words_);
      if (order > 0) continue;
      if (order < 0) {
        std::copy_n(layout, words_, least);
        child_count_ = first;
      }
    }
    node.symmetry = i & 7U;
    node.walker = image[walker];
    children_[child_count_++] = {node, priority};
  }
  nodes_.prefetch({&child_layouts_[first * words_], words_});
}

void Search::store(const Child& child, Layout layout) {
  const Node& node = child.node;
  NodeId id = nodes_.size();
  if (const NodeId first = nodes_.find_or_add(layout, node); first != no_node) {
    bool met = false;
    NodeId at = first;
    do {
      const Node& other = nodes_[at];
      met |= other.way != node.way;
      if (other.way == node.way && other.walker == node.walker) id = at;
      at = other.sibling;
    } while (at != first);

    if (id == nodes_.size()) {
      nodes_.add_sibling(first, node);
    } else if (Node& old = nodes_[id]; node.steps < old.steps) {
      const Node kept = old;
      old = node;
      old.sibling = kept.sibling;
      old.layout = kept.layout;
    } else {
      return;
    }
    if (met) {
      for (at = nodes_[id].sibling; at != id; at = nodes_[at].sibling) meet(id, at);
    }
  }
  if (!two_way_) note_if_goal(id);
  open_[node.way].push(child.priority, id);
}

void Search::meet(NodeId id, NodeId other) {
  if (nodes_[id].way == nodes_[other].way) return;
  const std::array<NodeId, 2> pair =
      nodes_[id].way == forward ? std::array{id, other} : std::array{other, id};
  const Node& pushed = nodes_[pair[forward]];
  const Node& pulled = nodes_[pair[backward]];
  std::uint32_t steps = pushed.steps + pulled.steps;
  if (steps >= best_steps_) return;
  unpack(id, other_crates_);
  flood_.run(other_crates_, pulled.walker);
  if (!flood_.reaches(pushed.walker)) return;
  steps += flood_.steps_to(pushed.walker);
  if (steps >= best_steps_) return;
  best_steps_ = steps;
  meeting_ = pair;
}

void Search::note_if_goal(NodeId id) {
  const Layout layout = nodes_.layout(id);
  const auto is_covered = [&](Cell target) {
    return (layout[target / layout_bits] >> (target % layout_bits) & 1U) != 0;
  };
  if (nodes_[id].steps >= best_steps_ || !std::ranges::all_of(board_.targets, is_covered)) return;
  best_steps_ = nodes_[id].steps;
  meeting_ = {id, no_node};
}

}  // namespace wend::sokoban
