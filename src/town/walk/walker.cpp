#include "town/walk/walker.hpp"

namespace wend::walk {
namespace {

/// Appends the branches that one more step makes of `branch`.
void fork(const Grid& grid, const Branch& branch, std::vector<Branch>& forks) {
  std::vector<Ways> open = grid.open;
  std::size_t at = grid.start;
  for (const unsigned way : branch.ways) {
    grid.toggle(open, at, way);
    at = grid.next(at, way);
  }
  if (at == grid.exit) forks.push_back({branch.ways, true});
  for (Ways ways = branch.ends_here ? 0 : open[at]; ways != 0;) {
    forks.push_back(branch);
    forks.back().ways.push_back(static_cast<std::uint8_t>(take_first(ways)));
  }
}

}  // namespace

Walker::Walker(const Course& course, Endings& endings, std::function<void(std::uint64_t)> on_tick)
    : course_(course),
      endings_(endings),
      on_tick_(std::move(on_tick)),
      on_bitboards_(Position::can_hold(course)),
      trail_(course),
      open_(course.open),
      position_(on_bitboards_ ? Position::first_in(course) : Position{}),
      last_seen_(course.crossings()) {}

void Walker::begin(const Branch& branch) {
  while (trail_.steps() > 0) step_back();
  for (const unsigned way : branch.ways) step(way);
}

void Walker::step(unsigned way) {
  course_.toggle(open_, trail_.at(), way);
  if (on_bitboards_) position_.move(course_, way);
  trail_.step(way);
}

void Walker::step_back() {
  const unsigned way = trail_.last_way() ^ 2U;
  course_.toggle(open_, trail_.at(), way);
  if (on_bitboards_) position_.move(course_, way);
  trail_.back_to(trail_.steps() - 1);
}

// Steps towards the exit are tried first, so this seldom looks at much of the town.
bool Walker::reaches_exit() {
  to_visit_.assign(1, trail_.at());
  last_seen_[trail_.at()] = ++searches_;
  while (!to_visit_.empty()) {
    const std::size_t from = to_visit_.back();
    if (from == course_.exit) return true;
    to_visit_.pop_back();
    const std::size_t first_new = to_visit_.size();
    for (Ways ways = open_[from]; ways != 0;) {
      const std::size_t to = course_.next(from, take_first(ways));
      if (std::exchange(last_seen_[to], searches_) == searches_) continue;
      to_visit_.push_back(to);
      if (course_.distance[to] > course_.distance[from]) {
        std::swap(to_visit_[first_new], to_visit_.back());
      }
    }
  }
  return false;
}

std::vector<Branch> split_into_branches(const Grid& grid) {
  constexpr std::size_t too_few_streets_to_share = 32;
  constexpr std::size_t most_steps = 40;
  std::vector<Branch> branches(1);
  if (grid.streets <= too_few_streets_to_share) return branches;
  const std::size_t wanted = grid.streets <= 48 ? 64 : 1024;
  for (std::size_t steps = 0; steps < most_steps && branches.size() < wanted; ++steps) {
    std::vector<Branch> forks;
    for (const Branch& branch : branches) fork(grid, branch, forks);
    branches = std::move(forks);
  }
  return branches;
}

}  // namespace wend::walk
