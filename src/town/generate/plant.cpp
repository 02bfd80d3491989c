// A breadth-first search back from the exit gives the fewest steps to the target from each crossing
// and whole cost, for a walker who may use a street twice but never turns straight back. A random
// depth-first walk then keeps to the steps from which the target is still in reach in time.
#include "town/generate/plant.hpp"

#include <array>

#include "core/arithmetic.hpp"
#include "town/streets.hpp"

namespace wend {
namespace {

constexpr std::uint8_t out_of_reach = 255;

/// A corner takes about a third of each side.
std::uint8_t corner_bit(const Town& town, Place place) {
  const int across = (town.width + 1) / 3;
  const int down = (town.height + 1) / 3;
  if (place.x >= town.width - across && place.y < down) return 1;
  return place.x < across && place.y >= town.height - down ? 2 : 0;
}

}  // namespace

Planter::Planter(const Town& rest, CostRange costs, bool roaming, Budget& budget)
    : grid_(rest),
      costs_(costs),
      all_corners_(roaming ? 3 : 0),
      tolls_(4 * grid_.crossings()),
      corner_of_(grid_.crossings()),
      steps_to_go_((all_corners_ + 1) * tolls_.size() * costs.size(), out_of_reach,
                   budget.memory()) {
  for (const Street street : open_streets(rest)) {
    for (const Street way : {street, street.reversed()}) {
      tolls_[street_index(rest, way)] = whole_toll(rest.toll(way));
      corner_of_[crossing_index(rest, way.from)] = corner_bit(rest, way.from);
    }
  }
  measure(rest.target, budget);
}

Planter::WholeToll Planter::whole_toll(const Toll& toll) {
  constexpr std::int64_t most = 1'000'000'000;
  const Number over = toll.times.denominator() * toll.plus.denominator();
  const Number times = toll.times * over;
  const Number plus = toll.plus * over;
  if (over > most || abs(times) > most || abs(plus) > most) return {};
  return {*times.to_int64(), *plus.to_int64(), *over.to_int64()};
}

std::size_t Planter::index(Walker walker) const {
  const std::size_t place =
      (walker.corners * grid_.crossings() + walker.crossing) * 4 + walker.came;
  return place * costs_.size() + static_cast<std::size_t>(walker.cost - costs_.low);
}

Planter::Walker Planter::at_start(int initial) const {
  return {.crossing = static_cast<std::uint16_t>(grid_.start),
          .corners = static_cast<std::uint8_t>(all_corners_ & ~corner_of_[grid_.start]),
          .cost = initial};
}

std::optional<Planter::Walker> Planter::after(Walker walker, unsigned way) const {
  const auto [times, plus, over] = tolls_[4 * walker.crossing + way];
  const std::int64_t scaled = walker.cost * times + plus;
  if (times == 0 || scaled % over != 0 || !costs_.contains(scaled / over)) return std::nullopt;
  const std::size_t to = grid_.next(walker.crossing, way);
  return Walker{static_cast<std::uint16_t>(to), static_cast<std::uint8_t>(way),
                static_cast<std::uint8_t>(walker.corners & ~corner_of_[to]),
                static_cast<int>(scaled / over)};
}

void Planter::measure(const Target& target, Budget& budget) {
  std::pmr::vector<Walker> wave(budget.memory());
  for (int cost = costs_.low; cost <= costs_.high; ++cost) {
    for (std::uint8_t came = 0; came < 4 && target.accepts(cost); ++came) {
      wave.push_back({static_cast<std::uint16_t>(grid_.exit), came, 0, cost});
      steps_to_go_[index(wave.back())] = 0;
    }
  }
  for (int steps = 1; steps < out_of_reach && !wave.empty(); ++steps) {
    budget.check();
    std::pmr::vector<Walker> next(budget.memory());
    for (const Walker walker : wave) add_forerunners(walker, next);
    wave = std::move(next);
  }
}

/// Adds those who become this walker in one step, unless they have a shorter way.
void Planter::add_forerunners(Walker walker, std::pmr::vector<Walker>& queue) {
  const unsigned back = walker.came ^ 2U;
  if ((grid_.open[walker.crossing] & (1U << back)) == 0) return;
  const std::size_t from = grid_.next(walker.crossing, back);
  const auto [times, plus, over] = tolls_[4 * from + walker.came];
  const std::int64_t scaled = walker.cost * over - plus;
  if (times == 0 || scaled % times != 0 || !costs_.contains(scaled / times)) return;
  for (std::uint8_t corners = 0; corners <= all_corners_; ++corners) {
    if ((corners & ~corner_of_[walker.crossing]) != walker.corners) continue;
    for (std::uint8_t came = 0; came < 4; ++came) {
      const Walker before{static_cast<std::uint16_t>(from), came, corners,
                          static_cast<int>(scaled / times)};
      if (came == back || steps_to_go_[index(before)] != out_of_reach) continue;
      steps_to_go_[index(before)] = steps_to_go_[index(walker)] + 1;
      queue.push_back(before);
    }
  }
}

bool Planter::may_succeed(int initial, std::size_t steps) const {
  for (unsigned way = 0; way < 4; ++way) {
    const std::optional<Walker> next = after(at_start(initial), way);
    if (next && steps_to_go_[index(*next)] < steps) return true;
  }
  return false;
}

std::optional<Route> Planter::plant(int initial, std::size_t steps, Random& random) {
  constexpr int fresh_starts = 20;
  constexpr int steps_for_each = 2000;
  for (int start = 0; start < fresh_starts; ++start) {
    route_.clear();
    unwalked_ = grid_.open;
    patience_ = steps_for_each;
    // A route that often meets itself can be walked in another order, at the same cost.
    revisits_left_ = steps < grid_.crossings() ? 2 : 4;
    if (extend(at_start(initial), steps, random)) return route_;
    if (patience_ > 0) break;  // there is none
  }
  return std::nullopt;
}

bool Planter::extend(Walker walker, std::size_t steps_left, Random& random) {
  if (steps_left == 0) return true;
  if (--patience_ <= 0 || (!grid_.revisit && walker.crossing == grid_.exit)) return false;
  std::array<unsigned, 4> ways{0, 1, 2, 3};
  random.shuffle(ways);
  const Ways left = unwalked_[walker.crossing];
  for (const unsigned way : ways) {
    const auto next = (left & (1U << way)) == 0 ? std::nullopt : after(walker, way);
    if (!next || steps_to_go_[index(*next)] >= steps_left) continue;
    const int revisit = grid_.revisit && unwalked_[next->crossing] != grid_.open[next->crossing];
    if (revisit > revisits_left_) continue;
    revisits_left_ -= revisit;
    grid_.toggle(unwalked_, walker.crossing, grid_.spent(left, way));
    route_.push_back({directions[way]});
    if (extend(*next, steps_left - 1, random)) return true;
    route_.pop_back();
    grid_.toggle(unwalked_, walker.crossing, grid_.spent(left, way));
    revisits_left_ += revisit;
  }
  return false;
}

}  // namespace wend
