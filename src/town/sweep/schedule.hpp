// The order in which a sweep meets the crossings, and what that order is likely to cost.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "town/sweep/moves.hpp"
#include "town/sweep/numbering.hpp"
#include "wend/town.hpp"

namespace wend::sweep {

/// Both ends included.
template <typename Sum>
struct Interval {
  Sum low{};
  Sum high{};
};

struct Stage {
  Place place;
  Shape shape;
  unsigned ups_ahead = 0;  ///< open streets of the cut beyond this crossing
  unsigned untouched = 0;  ///< all open streets of the cut that do not touch it
  /// The weights of `left` and `up`, by `Flow`. A street is paid for as it leaves the cut.
  std::array<std::array<Number, 3>, 2> weights;
  Number spacing = 1;  ///< divides every sum up to and with this stage
  /// What the later stages add is in one of these, ascending. There are several where a few streets
  /// far outweigh the rest.
  std::vector<Interval<Number>> ahead;
  double effort_so_far = 0;  ///< an estimate, in cells, up to and with this stage

  /// What each `FlowPair` of `left` and `up` adds to the sum.
  [[nodiscard]] std::array<Number, flow_pairs> increments() const;
};

/// How many sums a sweep keeps apart.
enum class Sums : std::uint8_t {
  none,
  undecided,  ///< those that the streets ahead can still turn into a hit or a miss
  all
};

struct Schedule {
  std::array<Direction, street_ports> ways{};  ///< by port
  bool directed = false;                       ///< whether some street's two ways weigh differently
  Pairing pairing = Pairing::any;
  std::vector<Stage> stages;

  [[nodiscard]] double effort() const { return stages.back().effort_so_far; }
  /// An estimate, in cells.
  [[nodiscard]] double largest_layer() const;
};

/// The cheapest of the eight orders, or none if the town is too wide for all of them. `weights` is
/// by `street_index`, or empty if they do not matter. The town must have a way through.
[[nodiscard]] std::optional<Schedule> choose_schedule(const Town& rest,
                                                      std::span<const Number> weights, Sums sums);

/// The order that takes the same rows, each from its other end.
[[nodiscard]] std::optional<Schedule> mirrored(const Schedule& schedule, const Town& rest,
                                               std::span<const Number> weights, Sums sums);

}  // namespace wend::sweep
