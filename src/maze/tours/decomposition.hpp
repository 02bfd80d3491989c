// A branch decomposition (Robertson and Seymour): the landmarks and corridors of a network are
// joined two at a time into ever larger parts, so that each part meets the rest in only a few
// vertices, its border. Dead ends and chains have borders of one and two, and a maze with some
// dozens of loops needs four or five.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/budget.hpp"
#include "maze/tours/network.hpp"

namespace wend::tours {

using PartId = std::uint32_t;
inline constexpr PartId no_part = 0xffffffff;

/// The most vertices in the borders of two halves together.
inline constexpr std::size_t most_slots = 7;

struct Part {
  std::array<PartId, 2> halves{no_part, no_part};
  PartId whole = no_part;     ///< of which it is a half
  std::vector<Vertex> slots;  ///< its border, then the rest of its halves' borders
  std::size_t border = 0;

  [[nodiscard]] bool is_leaf() const { return halves[0] == no_part; }
};

/// First a leaf for each landmark, then one for each corridor; the last part is the whole network.
using Decomposition = std::vector<Part>;

/// About how many pairs of rows the tables will join.
[[nodiscard]] std::int64_t work_of(const Decomposition& parts, int walkers);

/// Nothing if no narrow one turns up. Tables that will be summed often are worth more `effort`.
[[nodiscard]] std::optional<Decomposition> decompose(const Network& network, Budget& budget,
                                                     int effort = 1);

}  // namespace wend::tours
