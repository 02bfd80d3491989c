#include "maze/tours/pattern.hpp"

#include <algorithm>

namespace wend::tours {
namespace {

constexpr std::uint64_t each_byte = 0x0101010101010101;

constexpr std::uint64_t byte_at(std::uint64_t word, std::size_t slot) {
  return word >> 8 * slot & 0xffU;
}

}  // namespace

SlotMap::SlotMap(const Part& half, const Part& whole) : count_(half.border) {
  for (std::size_t slot = 0; slot < count_; ++slot) {
    slots_[slot] = static_cast<unsigned>(std::ranges::find(whole.slots, half.slots[slot]) -
                                         whole.slots.begin());
  }
}

std::uint64_t SlotMap::move_bytes(std::uint64_t bytes) const {
  std::uint64_t moved = byte_at(bytes, start_slot) << 8 * start_slot;
  for (std::size_t slot = 0; slot < count_; ++slot)
    moved |= byte_at(bytes, slot) << 8 * slots_[slot];
  return moved;
}

std::uint64_t SlotMap::move_bits(std::uint64_t bytes) const {
  std::uint64_t moved = bytes & each_byte << start_slot;
  for (std::size_t slot = 0; slot < count_; ++slot)
    moved |= (bytes >> slot & each_byte) << slots_[slot];
  return moved;
}

Pattern SlotMap::move(Pattern pattern) const {
  pattern.links = move_bits(move_bytes(pattern.links));
  pattern.odd = static_cast<std::uint8_t>(move_bits(pattern.odd));
  return pattern;
}

// Warshall's transitive closure, with the whole matrix in one word.
std::uint64_t join_links(std::uint64_t first, std::uint64_t second, const Part& whole) {
  std::uint64_t links = first | second;
  const auto close_over = [&](std::size_t slot) {
    links |= (links >> slot & each_byte) * byte_at(links, slot);
  };
  for (std::size_t slot = 0; slot < whole.slots.size(); ++slot) close_over(slot);
  close_over(start_slot);
  const std::uint64_t kept = ((1U << whole.border) - 1) | 1U << start_slot;
  for (std::size_t slot = whole.border; slot < whole.slots.size(); ++slot) {
    if (byte_at(links, slot) != 0 && (byte_at(links, slot) & kept) == 0) return 0;
    links &= ~(std::uint64_t{0xff} << 8 * slot);
  }
  return links & kept * each_byte;
}

}  // namespace wend::tours
