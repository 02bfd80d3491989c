// All that the rest of a network needs to know about a tour's passes within one part.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "core/random.hpp"
#include "maze/tours/decomposition.hpp"

namespace wend::tours {

/// The slot that stands for the starts: all that is linked to it is in reach of a walker.
inline constexpr unsigned start_slot = most_slots;

/// A slot is a vertex of the border.
struct Pattern {
  /// A byte for each slot, with a bit for each slot that the passes link it to. It is 0 if the tour
  /// has no need to come there.
  std::uint64_t links = link(start_slot, start_slot);
  std::uint8_t odd = 0;     ///< a bit for each slot with an odd number of passes, starts and ends
  std::uint8_t starts = 0;  ///< counted only at a landmark
  std::uint8_t free_ends = 0;
  std::uint8_t finishes = 0;
  bool roamer = false;  ///< a lone walker that may start anywhere starts in this part

  /// Links two slots with each other and themselves.
  [[nodiscard]] static constexpr std::uint64_t link(unsigned first, unsigned second) {
    const std::uint64_t both = 1U << first | 1U << second;
    return both << 8 * first | both << 8 * second;
  }

  /// A bit for each slot that has links.
  [[nodiscard]] std::uint8_t linked() const {
    std::uint64_t bits = links | links >> 32U;
    bits |= bits >> 16U;
    return static_cast<std::uint8_t>(bits | bits >> 8U);
  }
  /// The slots that are odd without links. Such is a finish that only the last pass may come to.
  [[nodiscard]] std::uint8_t sealed() const { return odd & static_cast<std::uint8_t>(~linked()); }

  [[nodiscard]] std::uint64_t hash() const {
    return scramble(links * 0x9e3779b97f4a7c15U + odd + (roamer ? 0x100U : 0U) +
                    free_ends * 0x1000U + finishes * 0x10000U);
  }
  friend bool operator==(const Pattern&, const Pattern&) = default;
};

/// Where the slots of a half lie among those of the whole.
class SlotMap {
 public:
  SlotMap(const Part& half, const Part& whole);

  /// For a word with a byte for each slot.
  [[nodiscard]] std::uint64_t move_bytes(std::uint64_t bytes) const;
  [[nodiscard]] Pattern move(Pattern pattern) const;

 private:
  [[nodiscard]] std::uint64_t move_bits(std::uint64_t bytes) const;

  std::size_t count_;
  std::array<unsigned, most_slots> slots_{};
};

/// The links of two halves together, seen from the border of the whole. 0 if they leave something
/// cut off from both the border and the starts.
[[nodiscard]] std::uint64_t join_links(std::uint64_t first, std::uint64_t second,
                                       const Part& whole);

}  // namespace wend::tours
