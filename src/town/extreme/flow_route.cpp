#include "town/extreme/flow_route.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/arithmetic.hpp"
#include "town/flow_bound.hpp"

namespace wend::extreme {
namespace {

/// The four streets round a block, by `street_index`, in one sense.
using Block = std::array<std::size_t, 4>;

class Patchwork {
 public:
  /// A street that is taken both ways is left out.
  Patchwork(const Grid& grid, const std::vector<bool>& taken) : grid_(grid), taken_(taken.size()) {
    for (std::size_t street = 0; street < taken.size(); ++street) {
      if (taken[street]) send(street);
    }
  }

  void patch(const std::vector<Number>& weights, const Budget& budget) {
    std::vector<std::pair<Number, Block>> by_loss;
    for (const Block& block : blocks()) {
      Number loss;
      for (const std::size_t street : block) {
        const std::size_t back = grid_.reverse_of(street);
        loss = taken_[back] ? loss + weights[back] : loss - weights[street];
      }
      by_loss.emplace_back(loss, block);
    }
    std::ranges::sort(by_loss);
    std::vector<std::size_t> parts = find_parts();
    for (const auto& [loss, block] : by_loss) {
      if (!may_join(block, parts)) continue;
      budget.check();
      for (const std::size_t street : block) send(street);
      std::vector<std::size_t> joined = find_parts();
      if (std::ranges::max(joined) < std::ranges::max(parts)) {
        parts = std::move(joined);
      } else {
        for (const std::size_t street : block) send(grid_.reverse_of(street));
      }
    }
  }

  /// Uses up the part that holds the start, by Hierholzer's method. Gives its streets in order.
  std::vector<std::size_t> take_euler_trail() {
    std::vector<std::size_t> trail;
    std::vector<std::size_t> pending;
    while (true) {
      const std::size_t at = pending.empty() ? grid_.start : grid_.end_of(pending.back());
      std::size_t street = 4 * at;
      while (street < 4 * at + 4 && !taken_[street]) ++street;
      if (street < 4 * at + 4) {
        taken_[street] = false;
        pending.push_back(street);
      } else if (pending.empty()) {
        return {trail.rbegin(), trail.rend()};
      } else {
        trail.push_back(pending.back());
        pending.pop_back();
      }
    }
  }

 private:
  void send(std::size_t street) {
    const std::size_t back = grid_.reverse_of(street);
    taken_[street] = !taken_[back];
    taken_[back] = false;
  }

  [[nodiscard]] std::vector<Block> blocks() const {
    constexpr std::array<std::array<unsigned, 4>, 2> senses{{{1, 2, 3, 0}, {2, 1, 0, 3}}};
    std::vector<Block> found;
    for (std::size_t corner = 0; corner < grid_.crossings(); ++corner) {
      for (const auto& ways : senses) {
        Block block{};
        std::size_t side = 0;
        for (std::size_t at = corner; side < 4 && (grid_.open[at] >> ways[side] & 1U) != 0;
             ++side) {
          block[side] = 4 * at + ways[side];
          at = grid_.end_of(block[side]);
        }
        if (side == 4) found.push_back(block);
      }
    }
    return found;
  }

  /// By crossing: its connected part of the flow, from 1, or 0 if the flow does not touch it.
  [[nodiscard]] std::vector<std::size_t> find_parts() const {
    std::vector<std::size_t> parts(grid_.crossings());
    std::vector<std::size_t> to_visit;
    std::size_t count = 0;
    const auto flood = [&](std::size_t from) {
      if (parts[from] != 0) return;
      parts[from] = ++count;
      for (to_visit.push_back(from); !to_visit.empty();) {
        const std::size_t at = to_visit.back();
        to_visit.pop_back();
        for (std::size_t street = 4 * at; street < 4 * at + 4; ++street) {
          if (!taken_[street] || parts[grid_.end_of(street)] != 0) continue;
          parts[grid_.end_of(street)] = count;
          to_visit.push_back(grid_.end_of(street));
        }
      }
    };
    // All of a part can be reached along the flow from the start, or from anywhere if it is a loop.
    flood(grid_.start);
    for (std::size_t street = 0; street < taken_.size(); ++street) {
      if (taken_[street]) flood(street / 4);
    }
    return parts;
  }

  [[nodiscard]] bool may_join(const Block& block, const std::vector<std::size_t>& parts) const {
    std::size_t last_part = 0;
    bool two_parts = false;
    for (const std::size_t street : block) {
      if (taken_[street]) return false;
      const std::size_t part = parts[street / 4];
      if (part == 0) continue;
      two_parts = two_parts || (last_part != 0 && part != last_part);
      last_part = part;
    }
    return two_parts;
  }

  const Grid& grid_;
  std::vector<bool> taken_;
};

}  // namespace

FlowRoute flow_route(const Grid& grid, std::vector<Number> weights, Budget& budget) {
  // Each step loses a little, so that of two equal sums the shorter route is the heavier.
  const Number streets = static_cast<std::int64_t>(grid.streets);
  for (Number& weight : weights) weight = weight * (streets + 1) - 1;
  const Flow flow = heaviest_flow(grid, weights, budget);
  Patchwork patchwork(grid, flow.taken);
  patchwork.patch(weights, budget);
  FlowRoute found{.bound = floor((flow.bound + streets) / (streets + 1))};
  Number sum;
  for (const std::size_t street : patchwork.take_euler_trail()) {
    found.route.push_back({directions[street % 4]});
    sum = sum + weights[street];
  }
  found.proved = sum == flow.bound;
  return found;
}

}  // namespace wend::extreme
