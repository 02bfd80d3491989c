// Integers of 128 bits: the compiler's own where it has them, and otherwise two words that wrap
// round in the same way. Neither division nor floating point is needed.
#pragma once

#include <compare>
#include <concepts>
#include <cstdint>
#include <type_traits>

namespace wend {

template <bool is_signed>
class TwoWords {
 public:
  TwoWords() = default;
  template <std::integral Word>
  constexpr TwoWords(Word value) : low_(static_cast<std::uint64_t>(value)), high_(0) {
    if constexpr (std::is_signed_v<Word>) high_ -= value < 0 ? 1 : 0;
  }
  explicit constexpr TwoWords(TwoWords<!is_signed> other) : low_(other.low_), high_(other.high_) {}

  explicit constexpr operator bool() const { return (low_ | high_) != 0; }
  template <std::integral Word>
  explicit constexpr operator Word() const {
    return static_cast<Word>(low_);
  }

  friend constexpr bool operator==(TwoWords, TwoWords) = default;
  friend constexpr std::strong_ordering operator<=>(TwoWords a, TwoWords b) {
    if (a.high_ == b.high_) return a.low_ <=> b.low_;
    return static_cast<High>(a.high_) <=> static_cast<High>(b.high_);
  }

  friend constexpr TwoWords operator~(TwoWords a) { return {~a.low_, ~a.high_}; }
  friend constexpr TwoWords operator&(TwoWords a, TwoWords b) {
    return {a.low_ & b.low_, a.high_ & b.high_};
  }
  friend constexpr TwoWords operator|(TwoWords a, TwoWords b) {
    return {a.low_ | b.low_, a.high_ | b.high_};
  }
  friend constexpr TwoWords operator^(TwoWords a, TwoWords b) {
    return {a.low_ ^ b.low_, a.high_ ^ b.high_};
  }
  friend constexpr TwoWords operator<<(TwoWords a, unsigned bits) {
    if (bits >= 64) return {0, a.low_ << (bits - 64)};
    return bits == 0 ? a : TwoWords{a.low_ << bits, a.high_ << bits | a.low_ >> (64 - bits)};
  }
  friend constexpr TwoWords operator>>(TwoWords a, unsigned bits) {
    const auto high = static_cast<High>(a.high_);
    if (bits >= 64) return high >> (bits - 64);
    const auto top = static_cast<std::uint64_t>(high >> bits);
    return bits == 0 ? a : TwoWords{a.low_ >> bits | a.high_ << (64 - bits), top};
  }

  friend constexpr TwoWords operator+(TwoWords a, TwoWords b) {
    const std::uint64_t low = a.low_ + b.low_;
    return {low, a.high_ + b.high_ + (low < a.low_ ? 1 : 0)};
  }
  friend constexpr TwoWords operator-(TwoWords a, TwoWords b) {
    return {a.low_ - b.low_, a.high_ - b.high_ - (a.low_ < b.low_ ? 1 : 0)};
  }
  friend constexpr TwoWords operator-(TwoWords a) { return 0 - a; }
  friend constexpr TwoWords operator*(TwoWords a, TwoWords b) {
    const std::uint64_t a0 = a.low_ & 0xffffffffU;
    const std::uint64_t b0 = b.low_ & 0xffffffffU;
    const std::uint64_t a1 = a.low_ >> 32U;
    const std::uint64_t b1 = b.low_ >> 32U;
    return TwoWords{a0 * b0, a1 * b1 + a.low_ * b.high_ + a.high_ * b.low_} +
           (TwoWords(a0 * b1) << 32U) + (TwoWords(a1 * b0) << 32U);
  }

  constexpr TwoWords& operator&=(TwoWords other) { return *this = *this & other; }
  constexpr TwoWords& operator|=(TwoWords other) { return *this = *this | other; }
  constexpr TwoWords& operator^=(TwoWords other) { return *this = *this ^ other; }
  constexpr TwoWords& operator+=(TwoWords other) { return *this = *this + other; }
  constexpr TwoWords& operator-=(TwoWords other) { return *this = *this - other; }

 private:
  friend class TwoWords<!is_signed>;
  using High = std::conditional_t<is_signed, std::int64_t, std::uint64_t>;

  constexpr TwoWords(std::uint64_t low, std::uint64_t high) : low_(low), high_(high) {}

  std::uint64_t low_;
  std::uint64_t high_;
};

#if defined(__SIZEOF_INT128__) && !defined(WEND_PORTABLE)
__extension__ using Int128 = __int128;
__extension__ using UInt128 = unsigned __int128;
#else
using Int128 = TwoWords<true>;
using UInt128 = TwoWords<false>;
#endif

}  // namespace wend
