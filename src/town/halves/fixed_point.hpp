// Exact costs in machine integers. A route walks no street twice, so there is a limit to what it
// can divide by, and in units of that every cost is whole. Each division is then known to leave no
// remainder, which makes it a shift and a multiplication by an inverse modulo the word.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <type_traits>

#include "platform/int128.hpp"
#include "wend/town.hpp"

namespace wend::halves {

struct Scale {
  Number units;    ///< in a cost of 1
  Number largest;  ///< in units: no part of any route comes to more, in magnitude
};

/// Nothing if that takes more than 128 bits. `rest` comes from `after_opening`.
[[nodiscard]] std::optional<Scale> choose_scale(const Town& rest);

/// `Word` is `std::int64_t` or `Int128`. This is its twin that wraps round.
template <typename Word>
using Wrapping = std::conditional_t<std::is_same_v<Word, Int128>, UInt128, std::uint64_t>;

/// Newton's iteration doubles the bits that are right, and an odd number is its own inverse in
/// three.
template <typename Bits>
[[nodiscard]] Bits inverse_of_odd(Bits odd) {
  Bits inverse = odd;
  for (std::size_t right = 3; right < 8 * sizeof(Bits); right *= 2)
    inverse = inverse * (2 - odd * inverse);
  return inverse;
}

/// A fraction to multiply by, for products that are whole and fit.
template <typename Word>
struct Factor {
  Wrapping<Word> multiplier = 1;
  unsigned shift = 0;

  /// `cost * *this + plus`
  [[nodiscard]] Word apply(Word cost, Word plus) const {
    return static_cast<Word>(static_cast<Wrapping<Word>>(cost >> shift) * multiplier +
                             static_cast<Wrapping<Word>>(plus));
  }

  /// The cost that this turns into `product`, if there is just one; otherwise any number.
  [[nodiscard]] Word undo(Word product) const {
    if (multiplier == 0) return 0;
    Wrapping<Word> odd = multiplier;
    unsigned twos = 0;
    for (; (odd & 1U) == 0; odd = odd >> 1U) ++twos;
    // The top bits of `odd` are lost, but do not count while the product keeps its twos.
    const auto doubled =
        static_cast<Word>(static_cast<Wrapping<Word>>(product) * inverse_of_odd(odd));
    return static_cast<Word>(static_cast<Wrapping<Word>>(doubled >> twos) << shift);
  }

  friend Factor operator*(const Factor& a, const Factor& b) {
    return {a.multiplier * b.multiplier, a.shift + b.shift};
  }
  friend bool operator==(const Factor&, const Factor&) = default;
};

/// `times` is a toll's, in a town that has a scale.
[[nodiscard]] Factor<Int128> as_factor(const Number& times);

}  // namespace wend::halves
