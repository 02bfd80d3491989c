// Finds the route that a riddle is to be built round.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory_resource>
#include <optional>
#include <vector>

#include "core/budget.hpp"
#include "core/random.hpp"
#include "town/grid.hpp"
#include "wend/town.hpp"

namespace wend {

/// The whole numbers from `low` to `high`, both included.
struct CostRange {
  int low = 0;
  int high = 0;

  [[nodiscard]] bool contains(std::int64_t cost) const { return low <= cost && cost <= high; }
  [[nodiscard]] std::size_t size() const { return static_cast<std::size_t>(high - low) + 1; }
};

/// Random routes that meet the target with every cost on the way in a range of whole numbers.
class Planter {
 public:
  /// `rest` is a town from `after_opening`; its own initial cost is not used. With `roaming`, a
  /// route passes the north-east and the south-west corner of the town.
  Planter(const Town& rest, CostRange costs, bool roaming, Budget& budget);

  /// Whether a walk that may use a street twice meets the target within so many steps.
  [[nodiscard]] bool may_succeed(int initial, std::size_t steps) const;
  /// A route of just so many steps, if a short search finds one.
  [[nodiscard]] std::optional<Route> plant(int initial, std::size_t steps, Random& random);

 private:
  /// A step turns the cost into `(cost * times + plus) / over`.
  struct WholeToll {
    std::int64_t times = 0;  // 0 keeps routes off the street
    std::int64_t plus = 0;
    std::int64_t over = 1;
  };
  struct Walker {
    std::uint16_t crossing = 0;
    std::uint8_t came = 0;     // the way of the last step
    std::uint8_t corners = 0;  // still to be passed, one bit each
    int cost = 0;
  };

  static WholeToll whole_toll(const Toll& toll);
  [[nodiscard]] std::size_t index(Walker walker) const;
  [[nodiscard]] Walker at_start(int initial) const;
  [[nodiscard]] std::optional<Walker> after(Walker walker, unsigned way) const;
  void measure(const Target& target, Budget& budget);
  void add_forerunners(Walker walker, std::pmr::vector<Walker>& queue);
  bool extend(Walker walker, std::size_t steps_left, Random& random);

  Grid grid_;
  CostRange costs_;
  std::uint8_t all_corners_;
  std::vector<WholeToll> tolls_;                // by `street_index`
  std::vector<std::uint8_t> corner_of_;         // by crossing
  std::pmr::vector<std::uint8_t> steps_to_go_;  // by `index`

  Route route_;
  std::vector<Ways> unwalked_;
  int revisits_left_ = 0;
  int patience_ = 0;
};

}  // namespace wend
