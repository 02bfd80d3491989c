#include "maze/contraction/crossing_bound.hpp"

#include <algorithm>
#include <ranges>

namespace wend::contraction {
namespace {

constexpr int block_size = 16;
constexpr std::uint8_t yes = 0xff;
constexpr int hall_lines = 4;

/// A corridor goes by the node that it leads to. The hall's lines come first.
constexpr int lane_of(int node) { return hall_lines + node; }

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
      blocks_((lane_of(nodes_) + block_size - 1) / block_size),
      table_((nodes_ + walkers + 2 * precedence.order().size()) * blocks_),
      lengths_(static_cast<std::size_t>(blocks_ * block_size)),
      aimed_(static_cast<std::size_t>(2 * blocks_)) {
  for (int node = 0; node < nodes_; ++node) {
    const bool is_port = forest.has_hall() && node < forest.roots();
    lengths_[lane_of(node)] = is_port ? port_length(forest, node) : forest.nodes()[node].length;
  }
  mark_sides();
  count_crossings(precedence);
}

void CrossingBound::mark_sides() {
  const auto mark = [](Block* blocks, int lane) {
    blocks[lane / block_size][lane % block_size] = yes;
  };
  for (int index = 0; index < nodes_; ++index) {
    const Forest::Node& node = forest_.nodes()[index];
    Block* sides = row(beyond(index));
    if (node.parent != Forest::none) {
      const Block* inherited = row(beyond(node.parent));
      for (int block = 0; block < blocks_; ++block) sides[block] |= inherited[block];
    } else if (forest_.has_hall()) {
      const auto [x, y] = forest_.port_place(index);
      const std::array<bool, hall_lines> is_beyond{x < 0, x > 0, y < 0, y > 0};
      for (int line = 0; line < hall_lines; ++line) {
        if (is_beyond[line]) mark(sides, line);
        mark(row(owned_by(0)), line);
      }
    }
    mark(sides, lane_of(index));
    mark(row(owned_by(node.walker)), lane_of(index));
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

CrossingBound::Block CrossingBound::beyond_any(Nodes nodes, int block) const {
  Block sides{};
  for (int walker = 0; walker < walkers_; ++walker) sides |= row(beyond(nodes[walker]))[block];
  return sides;
}

void CrossingBound::count_work(TargetSet next) {
  const int blocks = 2 * blocks_;
  Block* const most = aimed_.data();
  std::fill_n(most, blocks, Block{});
  for (const int target : Members(next)) {
    const Block* both_rows = row(from_near_side(target));
    for (int block = 0; block < blocks; ++block)
      most[block] = larger(most[block], both_rows[block]);
  }
}

void CrossingBound::aim(TargetSet next, Nodes ends) {
  count_work(next);
  const int blocks = blocks_;
  Block* const near = aimed_.data();
  Block* const far = near + blocks;
  for (int block = 0; block < blocks; ++block) {
    const Block end_beyond = beyond_any(ends, block);
    near[block] += (near[block] ^ end_beyond) & 1;
    far[block] += (far[block] ^ ~end_beyond) & 1;
  }
}

Cost CrossingBound::estimate(Nodes places) const {
  std::uint64_t steps = 0;
  Cost lines_over_ports = 0;
  for (int block = 0; block < blocks_; ++block) {
    const Block is_far = beyond_any(places, block);
    const Block count = (aimed_[blocks_ + block] & is_far) | (aimed_[block] & ~is_far);
    const std::uint32_t* lengths = &lengths_[block * block_size];
    for (int i = 0; i < block_size; ++i) steps += std::uint64_t{count[i]} * lengths[i];
    if (block > 0 || !forest_.has_hall()) continue;
    for (int line = 0; line < hall_lines; ++line) lines_over_ports += count[line];
    for (int i = lane_of(0); i < lane_of(forest_.roots()); ++i) {
      lines_over_ports -= count[i] * Cost{lengths[i]};
    }
  }
  return static_cast<Cost>(steps) + std::max<Cost>(lines_over_ports, 0);
}

// A walker that finishes on the near side of every corridor is the base. Moving its end beyond one
// more corridor then saves or adds one crossing of that corridor.
std::vector<Cost> CrossingBound::estimate_by_end(TargetSet next) {
  std::vector<Cost> steps(static_cast<std::size_t>(nodes_));
  std::array<Cost, Maze::max_walkers> base{};
  count_work(next);
  for (int node = 0; node < nodes_; ++node) {
    const int lane = lane_of(node);
    const bool is_far = node < walkers_;
    const int count = aimed_[(is_far ? blocks_ : 0) + lane / block_size][lane % block_size];
    const int ends_beyond = (count ^ (is_far ? 1 : 0)) & 1;
    const Cost length = lengths_[lane];
    base[forest_.nodes()[node].walker] += (count + ends_beyond) * length;
    steps[node] = (1 - 2 * ends_beyond) * length;
  }
  for (int index = 0; index < nodes_; ++index) {
    const Forest::Node& node = forest_.nodes()[index];
    steps[index] += node.parent == Forest::none ? base[node.walker] : steps[node.parent];
  }
  return steps;
}

}  // namespace wend::contraction
