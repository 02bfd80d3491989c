// All that can change while a maze is played, packed into a few words, so that a search can store
// and compare positions without knowing what is in them.
#pragma once

#include <bit>
#include <cstdint>
#include <span>
#include <vector>

namespace wend {

using Position = std::vector<std::uint32_t>;
using PositionView = std::span<const std::uint32_t>;

/// Where in a position one number is kept.
class Field {
 public:
  Field() = default;

  [[nodiscard]] std::uint32_t of(PositionView position) const {
    return (position[word_] >> shift_) & mask_;
  }
  void set(Position& position, std::uint32_t value) const {
    position[word_] = (position[word_] & ~(mask_ << shift_)) | (value & mask_) << shift_;
  }

 private:
  friend class PositionLayout;
  Field(std::uint32_t word, std::uint32_t shift, std::uint32_t mask)
      : word_(word), shift_(shift), mask_(mask) {}

  std::uint32_t word_ = 0;
  std::uint32_t shift_ = 0;
  std::uint32_t mask_ = 0;  // with no bits, the number is always 0
};

class PositionLayout {
 public:
  /// Makes room for a number from 0 to `most`.
  Field add(std::uint32_t most) {
    const auto width = static_cast<std::uint32_t>(std::bit_width(most));
    if (width == 0) return {};
    if (used_ + width > word_bits) end_word();
    used_ += width;
    return {word_, used_ - width, ~std::uint32_t{0} >> (word_bits - width)};
  }

  void end_word() {
    ++word_;
    used_ = 0;
  }

  [[nodiscard]] Position blank() const { return Position(word_ + 1); }

 private:
  static constexpr std::uint32_t word_bits = 32;

  std::uint32_t word_ = 0;
  std::uint32_t used_ = 0;
};

}  // namespace wend
