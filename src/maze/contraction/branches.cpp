#include "maze/contraction/branches.hpp"

namespace wend::contraction {

Branches::Branches(const Forest& forest, const Precedence& precedence)
    : nodes_(forest.nodes().size()),
      branches_(2 * nodes_.size() + static_cast<std::size_t>(forest.roots() * forest.roots()),
                std::pmr::new_delete_resource()) {
  gather_parts(forest, precedence);

  const int count = static_cast<int>(nodes_.size());
  const int ports = forest.has_hall() ? forest.roots() : 0;
  for (int node = forest.roots(); node < count; ++node) ++nodes_[forest.nodes()[node].parent].last;
  for (int node = 0, next = 0; node < count; ++node) {
    const int room = nodes_[node].last + (node < ports ? ports - 1 : 1);
    nodes_[node].first = nodes_[node].last = next;
    next += room;
  }

  std::array<TargetSet, Maze::max_walkers> before_others{};
  for (int walker = 0; !forest.has_hall() && walker < forest.roots(); ++walker) {
    for (int other = 0; other < forest.roots(); ++other) {
      if (other != walker) before_others[walker] |= walkers_[other].before;
    }
  }
  for (int index = forest.roots(); index < count; ++index) {
    const Forest::Node& node = forest.nodes()[index];
    const Node& parts = nodes_[index];
    const TargetSet others = before_others[node.walker];
    add(node.parent, index, parts.below, parts.above.before | others, node.length, false);
    add(index, node.parent, parts.above, parts.below.before | others, node.length, false);
  }
  for (int from = 0; from < ports; ++from) {
    for (int to = 0; to < ports; ++to) {
      if (to == from) continue;
      const auto length = static_cast<std::uint32_t>(forest.across_hall(from, to));
      add(from, to, nodes_[to].below, nodes_[to].above.before, length, true);
    }
  }
}

// What is above a node is its later siblings (gathered on the way up), and its earlier siblings,
// its parent and all above that (gathered on the way down).
void Branches::gather_parts(const Forest& forest, const Precedence& precedence) {
  const int count = static_cast<int>(nodes_.size());
  for (const int target : precedence.order()) {
    Node& node = nodes_[forest.node_of(target)];
    node.own = node.below = {only(target), precedence.before(target)};
  }
  for (int index = count - 1; index >= 0; --index) {
    const Forest::Node& node = forest.nodes()[index];
    Part& family = node.parent == Forest::none ? walkers_[node.walker] : nodes_[node.parent].below;
    nodes_[index].above = family;
    family |= nodes_[index].below;
  }
  std::array<Part, Maze::max_walkers> roots_passed;
  for (int index = 0; index < count; ++index) {
    const Forest::Node& node = forest.nodes()[index];
    Part& passed =
        node.parent == Forest::none ? roots_passed[node.walker] : nodes_[node.parent].passed;
    nodes_[index].above |= passed;
    nodes_[index].passed = nodes_[index].above;
    passed |= nodes_[index].below;
  }
}

void Branches::add(int from, int to, const Part& inside, TargetSet before_outside,
                   std::uint32_t length, bool across_hall) {
  branches_[nodes_[from].last++] = {.targets = inside.targets,
                                    .needs = inside.before & ~inside.targets,
                                    .awaited = inside.targets & before_outside,
                                    .to = to,
                                    .length = length,
                                    .across_hall = across_hall};
}

}  // namespace wend::contraction
