#include "maze/contraction/crossing_bound.hpp"

#include <algorithm>
#include <ranges>

namespace wend::contraction {
namespace {

constexpr int block_size = 16;
constexpr std::uint8_t yes = 0xff;

std::uint32_t port_length(const Forest& forest, int port) {
  int nearest = 4;
  for (int other = 0; other < forest.roots(); ++other) {
    if (other != port) nearest = std::min(nearest, forest.across_hall(port, other));
  }
  return static_cast<std::uint32_t>(nearest / 2);
}

}  // namespace

CrossingBound::CrossingBound(const Forest& forest, const Precedence& precedence, int walkers)
    : forest_(forest),
      nodes_(static_cast<int>(forest.nodes().size())),
      walkers_(walkers),
      blocks_((nodes_ + block_size - 1) / block_size),
      table_((nodes_ + walkers + 2 * precedence.order().size()) * blocks_),
      lengths_(static_cast<std::size_t>(blocks_ * block_size)) {
  for (int node = 0; node < nodes_; ++node) {
    const bool is_port = forest.has_hall() && node < forest.roots();
    lengths_[node] = is_port ? port_length(forest, node) : forest.nodes()[node].length;
  }
  mark_sides();
  count_crossings(precedence);
}

// A corridor has the number of the node that it leads to.
void CrossingBound::mark_sides() {
  for (int index = 0; index < nodes_; ++index) {
    const Forest::Node& node = forest_.nodes()[index];
    if (node.parent != Forest::none) {
      const Block* inherited = row(beyond(node.parent));
      Block* sides = row(beyond(index));
      for (int block = 0; block < blocks_; ++block) sides[block] |= inherited[block];
    }
    row(beyond(index))[index / block_size][index % block_size] = yes;
    row(owned_by(node.walker))[index / block_size][index % block_size] = yes;
  }
}

// For each target, how often a walker now on the near or the far side of each corridor must cross
// it to visit that target and all that comes after. Another walker's target is on neither side.
void CrossingBound::count_crossings(const Precedence& precedence) {
  const int blocks = blocks_;
  for (const int target : std::views::reverse(precedence.order())) {
    const int node = forest_.node_of(target);
    const Block* is_far = row(beyond(node));
    const Block* is_own = row(owned_by(forest_.nodes()[node].walker));
    Block* near = row(from_near_side(target));
    Block* far = row(from_far_side(target));
    for (int block = 0; block < blocks; ++block) {
      const Block later_from_near = near[block];
      near[block] = larger(near[block], (far[block] + 1) & is_far[block]);
      far[block] = larger(far[block], (later_from_near + 1) & is_own[block] & ~is_far[block]);
    }
    for (const int earlier : Members(precedence.just_before(target))) {
      Block* both_rows = row(from_near_side(earlier));
      for (int block = 0; block < 2 * blocks; ++block) {
        both_rows[block] = larger(both_rows[block], near[block]);
      }
    }
  }
}

CrossingBound::Block CrossingBound::crossings(int block, TargetSet next,
                                              Block walker_beyond) const {
  Block near{};
  Block far{};
  for (const int target : Members(next)) {
    near = larger(near, row(from_near_side(target))[block]);
    far = larger(far, row(from_far_side(target))[block]);
  }
  return (far & walker_beyond) | (near & ~walker_beyond);
}

Cost CrossingBound::estimate(TargetSet next, std::span<const std::uint16_t> places,
                             std::span<const std::uint16_t> ends) const {
  std::uint64_t steps = 0;
  for (int block = 0; block < blocks_; ++block) {
    Block walker_beyond{};
    Block end_beyond{};
    for (int walker = 0; walker < walkers_; ++walker) {
      walker_beyond |= row(beyond(places[walker]))[block];
      end_beyond |= row(beyond(ends[walker]))[block];
    }
    Block count = crossings(block, next, walker_beyond);
    count += (count ^ walker_beyond ^ end_beyond) & 1;
    const std::uint32_t* lengths = &lengths_[block * block_size];
    for (int i = 0; i < block_size; ++i) steps += std::uint64_t{count[i]} * lengths[i];
  }
  return static_cast<Cost>(steps);
}

// A walker that finishes on the near side of every corridor is the base. Moving its end beyond one
// more corridor then saves or adds one crossing of that corridor.
std::vector<Cost> CrossingBound::estimate_by_end(TargetSet next) const {
  std::vector<Cost> steps(static_cast<std::size_t>(nodes_));
  std::array<Cost, Maze::max_walkers> base{};
  for (int block = 0; block < blocks_; ++block) {
    Block walker_beyond{};
    for (int walker = 0; walker < walkers_; ++walker) walker_beyond |= row(beyond(walker))[block];
    const Block count = crossings(block, next, walker_beyond);
    const Block ends_beyond = (count ^ walker_beyond) & 1;
    for (int i = 0, node = block * block_size; i < block_size && node < nodes_; ++i, ++node) {
      const Cost length = lengths_[node];
      base[forest_.nodes()[node].walker] += (count[i] + ends_beyond[i]) * length;
      steps[node] = (1 - 2 * ends_beyond[i]) * length;
    }
  }
  for (int index = 0; index < nodes_; ++index) {
    const Forest::Node& node = forest_.nodes()[index];
    steps[index] += node.parent == Forest::none ? base[node.walker] : steps[node.parent];
  }
  return steps;
}

}  // namespace wend::contraction
