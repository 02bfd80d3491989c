#include "maze/contraction/forest.hpp"

#include <algorithm>
#include <cstdlib>

namespace wend::contraction {

Forest::Forest(const Maze& maze, const Floor& floor, const Task& task, Budget& budget)
    : maze_(maze), floor_(floor), task_(task), steps_(floor.size() + 1, budget.memory()) {
  node_of_.fill(none);
  nodes_.reserve(2 * static_cast<std::size_t>(task.targets) + port_places_.size());
  leads_.reserve(nodes_.capacity());
  has_hall_ = task.starts.size() == 1 && open_hall();
  for (int walker = 0; !has_hall_ && walker < std::ssize(task.starts); ++walker) {
    const Cell start = task.sites[task.starts[walker]].cell;
    if (std::ranges::count(nodes_, start, &Node::cell) > 0) return;
    add_root(start, walker, floor.cells()[start]);
  }
  while (!leads_.empty()) {
    const Lead lead = leads_.back();
    leads_.pop_back();
    if (!follow(lead)) return;
  }
  is_forest_ = true;
}

void Forest::add_root(Cell cell, int walker, unsigned links) {
  add_node({.walker = walker, .cell = cell}, links);
  ++roots_;
}

bool Forest::open_hall() {
  const Place centre = maze_.starts.front();
  std::array<unsigned, 9> outward{};
  const auto offset_of = [](int index) { return Place{index % 3 - 1, index / 3 - 1}; };
  const auto cell_of = [&](Place offset) {
    return contraction::cell_of(maze_, {centre.x + offset.x, centre.y + offset.y});
  };
  // From the centre outwards, so that the links checked so far prove each cell to be on the map.
  constexpr std::array order{4, 1, 3, 5, 7, 0, 2, 6, 8};
  for (const int index : order) {
    const Place offset = offset_of(index);
    const unsigned inward = (offset.y > -1 ? Floor::link(Direction::north) : 0) |
                            (offset.x < 1 ? Floor::link(Direction::east) : 0) |
                            (offset.y < 1 ? Floor::link(Direction::south) : 0) |
                            (offset.x > -1 ? Floor::link(Direction::west) : 0);
    const unsigned links = floor_.cells()[cell_of(offset)];
    const bool other_site = index != order.front() && (links & Floor::site_mark) != 0;
    if ((links & inward) != inward || other_site) return false;
    outward[index] = links ^ inward;
  }
  if (task_.starts.front() < task_.targets) return false;
  for (const int index : order) {
    if (outward[index] == 0) continue;
    port_places_[roots_] = offset_of(index);
    add_root(cell_of(offset_of(index)), 0, outward[index]);
  }
  return true;
}

// With the dead ends gone, every leaf is a target. So a tree has at most twice as many nodes as
// targets, and a search that finds more is going round a loop or into another walker's tree.
bool Forest::add_node(Node node, unsigned links) {
  if (nodes_.size() >= 2 * static_cast<std::size_t>(task_.targets) + port_places_.size()) {
    return false;
  }
  const auto index = static_cast<int>(nodes_.size());
  if ((links & Floor::site_mark) != 0) {
    const int site = floor_.site_at(node.cell);
    if (site < task_.targets) {
      if (node_of_[site] != none) return false;
      node.target = site;
      node_of_[site] = index;
    }
  }
  nodes_.push_back(node);
  for (links &= Floor::all_links; links != 0; links &= links - 1) {
    leads_.push_back({index, links & -links});
  }
  return true;
}

bool Forest::follow(Lead lead) {
  const Node& parent = nodes_[lead.node];
  Node node{.parent = lead.node,
            .walker = parent.walker,
            .first_step = step_count_,
            .cell = parent.cell,
            .after = parent.after};
  if (parent.target != none && parent.target != task_.exit) node.after |= only(parent.target);

  const std::uint8_t* cells = floor_.cells();
  const Floor::Move* moves = &floor_.move(0);
  const auto walker = static_cast<std::uint8_t>(node.walker);
  Step* step = steps_.data() + step_count_;
  const Step* const no_more_room = steps_.data() + floor_.size();
  std::size_t cell = node.cell;
  const std::uint8_t* at = cells + cell;
  std::size_t onward = lead.link;
  while (true) {
    // Each turn waits for two loads, the cell and then its move, and for nothing else.
    for (const Floor::Move* move = &moves[onward]; move->possible;) {
      if (step >= no_more_room) return false;  // more steps than cells: a loop
      const Step taken{move->direction, walker};
      const std::ptrdiff_t offset = move->offset;
      const std::size_t back = move->back;
      std::size_t links = at[offset];
      *step++ = taken;
      if (links == move->straight) {
        *step++ = taken;
        links = at[2 * offset];
        at += offset;
      }
      at += offset;
      onward = links ^ back;
      move = &moves[onward];
    }
    cell = static_cast<std::size_t>(at - cells);
    if ((onward & Floor::site_mark) == 0) break;
    const int site = floor_.site_at(static_cast<Cell>(cell));
    const TargetSet openers = task_.sites[site].openers;
    if ((openers & (openers - 1)) != 0) return false;
    if (openers == 0 && std::ranges::count(task_.starts, site) > 0) return false;
    node.after |= openers;
    if (site < task_.targets || !moves[onward ^ Floor::site_mark].possible) break;
    onward ^= Floor::site_mark;  // a door in a corridor needs no node
  }
  step_count_ = static_cast<std::uint32_t>(step - steps_.data());
  node.length = step_count_ - node.first_step;
  node.cell = static_cast<Cell>(cell);
  return add_node(node, static_cast<unsigned>(onward));
}

int Forest::across_hall(int from, int to) const {
  return std::abs(port_places_[from].x - port_places_[to].x) +
         std::abs(port_places_[from].y - port_places_[to].y);
}

}  // namespace wend::contraction
