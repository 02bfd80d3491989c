#include "maze/contraction/forest_route.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdlib>
#include <cstring>
#include <numeric>
#include <utility>

namespace wend::contraction {
namespace {

class RouteWriter {
 public:
  RouteWriter(const Forest& forest, std::size_t expected_steps)
      : forest_(forest),
        backwards_(forest.steps().size(), std::pmr::new_delete_resource()),
        route_(expected_steps) {
    // As whole words, so that the compiler turns many steps round at once.
    constexpr auto turn = std::bit_cast<std::uint16_t>(Step{opposite(Direction{})});
    const std::span<const Step> steps = forest.steps();
    for (std::size_t i = 0; i < steps.size(); ++i) {
      std::uint16_t step = 0;
      std::memcpy(&step, &steps[steps.size() - 1 - i], sizeof step);
      backwards_[i] = step ^ turn;
    }
    descent_.reserve(forest.nodes().size());
  }

  void walk(int from, int to) {
    const std::vector<Forest::Node>& nodes = forest_.nodes();
    // The later node cannot be the other's ancestor, so the way must pass through its parent.
    while (from != to && std::max(from, to) >= forest_.roots()) {
      if (from > to) {
        const Forest::Node& node = nodes[from];
        copy(&backwards_[backwards_.size() - node.first_step - node.length], node.length);
        from = node.parent;
      } else {
        descent_.push_back(std::exchange(to, nodes[to].parent));
      }
    }
    if (from != to) cross_hall(forest_.port_place(from), forest_.port_place(to));
    for (; !descent_.empty(); descent_.pop_back()) {
      const Forest::Node& node = nodes[descent_.back()];
      copy(&forest_.steps()[node.first_step], node.length);
    }
  }

  Route finish() && { return std::move(route_); }

 private:
  Step* extend(std::size_t steps) {
    written_ += steps;
    if (written_ > route_.size()) route_.resize(written_);
    return route_.data() + (written_ - steps);
  }

  void copy(const void* steps, std::size_t count) {
    std::memcpy(static_cast<void*>(extend(count)), steps, count * sizeof(Step));
  }

  void cross_hall(Place from, Place to) {
    const auto go = [&](int steps, Direction direction) {
      const auto count = static_cast<std::size_t>(std::abs(steps));
      std::fill_n(extend(count), count, Step{steps > 0 ? direction : opposite(direction)});
    };
    go(to.x - from.x, Direction::east);
    go(to.y - from.y, Direction::south);
  }

  const Forest& forest_;
  Buffer<std::uint16_t> backwards_;
  std::vector<int> descent_;
  Route route_;
  std::size_t written_ = 0;
};

}  // namespace

Route route_through(const Forest& forest, const Plan& plan) {
  RouteWriter writer(forest, static_cast<std::size_t>(plan.lower_bound));
  std::array<int, Maze::max_walkers> places{};
  std::iota(places.begin(), places.end(), 0);
  for (const auto [walker, target] : plan.visits) {
    writer.walk(std::exchange(places[walker], forest.node_of(target)), forest.node_of(target));
  }
  return std::move(writer).finish();
}

}  // namespace wend::contraction
