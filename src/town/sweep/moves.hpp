// What a route can do at one crossing. The sweep runs along each row in turn, so it has already met
// the streets `left` and `up`, and meets `down` and `right` here:
//
//              up
//       left ---+--- right
//             down
//
// An imaginary street from the exit back to the start closes each route into a single loop. Its
// two ends are the ports `begin` and `end`.
#pragma once

#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace wend::sweep {

namespace port {
enum : std::uint8_t { left, up, down, right, begin, end, none };
}
inline constexpr std::size_t street_ports = 4;
inline constexpr std::size_t all_ports = 6;

/// How a street is walked; `forward` is the way that the sweep runs. When directions do not matter,
/// every street in use is `forward`.
enum Flow : std::uint8_t { unused, forward, backward };
inline constexpr std::array<Flow, 3> all_flows{unused, forward, backward};

/// The flows of two streets, two bits each: `left` below `up`, or `right` below `down`.
using FlowPair = std::uint8_t;
inline constexpr std::size_t flow_pairs = 16;

/// One way to pass through a crossing: which streets are walked, and which leads on to which.
struct Move {
  std::array<Flow, street_ports> flows{};
  std::array<std::uint8_t, all_ports> partner{};
  FlowPair in = 0;       ///< of `left` and `up`
  bool carries = false;  ///< strands only pass through, in order, so no pairing changes
};

/// All that tells one crossing's moves from another's.
struct Shape {
  std::array<bool, street_ports> open{};
  bool is_start = false;
  bool is_exit = false;
  bool past_start = false;  ///< the sweep met the start before this crossing
  bool past_exit = false;
  bool revisit = true;  ///< the route may pass more than once

  friend auto operator<=>(const Shape&, const Shape&) = default;
};

class MoveTable {
 public:
  /// `alone`: no other street of the cut is in use.
  MoveTable(const Shape& shape, bool directed, bool alone);

  [[nodiscard]] std::span<const Move> moves(unsigned in, unsigned out) const {
    const std::size_t index = in * flow_pairs + out;
    return {moves_.data() + first_[index], moves_.data() + first_[index + 1]};
  }
  /// The pairs of flows that can follow `in`, as a set of bits.
  [[nodiscard]] unsigned outs(unsigned in) const { return outs_[in]; }

 private:
  std::vector<Move> moves_;
  std::array<std::uint8_t, flow_pairs * flow_pairs + 1> first_{};
  std::array<std::uint16_t, flow_pairs> outs_{};
};

}  // namespace wend::sweep
