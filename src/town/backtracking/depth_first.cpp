#include "town/backtracking/depth_first.hpp"

namespace wend::backtracking {
namespace {

/// Appends the prefixes that one more step makes of `prefix`.
void fork(const Grid& grid, const Prefix& prefix, std::vector<Prefix>& forks) {
  std::vector<Ways> open = grid.open;
  std::size_t at = grid.start;
  for (const unsigned way : prefix.ways) {
    grid.toggle(open, at, grid.spent(open[at], way));
    at = grid.next(at, way);
  }
  if (at == grid.exit) forks.push_back({prefix.ways, true});
  if (prefix.ends_here || (at == grid.exit && !grid.revisit)) return;
  for (Ways ways = open[at]; ways != 0;) {
    forks.push_back(prefix);
    forks.back().ways.push_back(static_cast<std::uint8_t>(take_first(ways)));
  }
}

}  // namespace

DepthFirstSearch::DepthFirstSearch(const TollGrid& grid, TranspositionTable& table,
                                   const Budget& budget, std::function<void(std::uint64_t)> on_tick)
    : grid_(grid),
      table_(table),
      on_tick_(std::move(on_tick)),
      on_bitboards_(Position::can_hold(grid)),
      trail_(grid, budget),
      open_(grid.open),
      position_(on_bitboards_ ? Position::first_in(grid) : Position{}),
      last_seen_(grid.crossings()) {}

void DepthFirstSearch::begin(const Prefix& prefix) {
  while (trail_.steps() > 0) step_back();
  for (const unsigned way : prefix.ways) step(way);
}

void DepthFirstSearch::step(unsigned way) {
  const Ways spent = grid_.spent(open_[trail_.at()], way);
  undo_.emplace_back(position_, spent);
  grid_.toggle(open_, trail_.at(), spent);
  if (on_bitboards_) position_.move(grid_, way);
  trail_.step(way);
}

void DepthFirstSearch::step_back() {
  trail_.back_to(trail_.steps() - 1);
  position_ = undo_.back().first;
  grid_.toggle(open_, trail_.at(), undo_.back().second);
  undo_.pop_back();
}

// Steps towards the exit are tried first, so this seldom looks at much of the town.
bool DepthFirstSearch::reaches_exit() {
  to_visit_.assign(1, trail_.at());
  last_seen_[trail_.at()] = ++searches_;
  while (!to_visit_.empty()) {
    const std::size_t from = to_visit_.back();
    if (from == grid_.exit) return true;
    to_visit_.pop_back();
    const std::size_t first_new = to_visit_.size();
    for (Ways ways = open_[from]; ways != 0;) {
      const std::size_t to = grid_.next(from, take_first(ways));
      if (std::exchange(last_seen_[to], searches_) == searches_) continue;
      to_visit_.push_back(to);
      if (grid_.distance[to] > grid_.distance[from]) {
        std::swap(to_visit_[first_new], to_visit_.back());
      }
    }
  }
  return false;
}

std::vector<Prefix> split_into_prefixes(const Grid& grid) {
  constexpr std::size_t too_few_streets_to_share = 32;
  constexpr std::size_t most_steps = 40;
  std::vector<Prefix> prefixes(1);
  if (grid.streets <= too_few_streets_to_share) return prefixes;
  const std::size_t wanted = grid.streets <= 48 ? 64 : 1024;
  for (std::size_t steps = 0; steps < most_steps && prefixes.size() < wanted; ++steps) {
    std::vector<Prefix> forks;
    for (const Prefix& prefix : prefixes) fork(grid, prefix, forks);
    prefixes = std::move(forks);
  }
  return prefixes;
}

}  // namespace wend::backtracking
