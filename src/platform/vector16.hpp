// Sixteen bytes of small integers, worked on all at once: in the vector notation that g++ and clang
// have for every processor, and otherwise by loops with the same meaning.
#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>

#include "platform/compiler.hpp"

namespace wend {

/// A single number stands for one in each lane. A comparison sets all bits of a lane where it
/// holds.
template <typename Lane>
struct LaneArray {
  static constexpr std::size_t size = 16 / sizeof(Lane);
  Lane lanes[size];

  constexpr Lane& operator[](std::size_t index) { return lanes[index]; }
  constexpr Lane operator[](std::size_t index) const { return lanes[index]; }

  template <typename Operation>
  static constexpr LaneArray each(LaneArray a, LaneArray b, Operation operation) {
    for (std::size_t i = 0; i < size; ++i) a[i] = static_cast<Lane>(operation(a[i], b[i]));
    return a;
  }
  static constexpr LaneArray all(int value) {
    LaneArray same{};
    for (Lane& lane : same.lanes) lane = static_cast<Lane>(value);
    return same;
  }

  friend constexpr LaneArray operator&(LaneArray a, LaneArray b) {
    return each(a, b, std::bit_and());
  }
  friend constexpr LaneArray operator|(LaneArray a, LaneArray b) {
    return each(a, b, std::bit_or());
  }
  friend constexpr LaneArray operator^(LaneArray a, LaneArray b) {
    return each(a, b, std::bit_xor());
  }
  friend constexpr LaneArray operator~(LaneArray a) { return a ^ all(-1); }
  friend constexpr LaneArray operator&(LaneArray a, int b) { return a & all(b); }
  friend constexpr LaneArray operator+(LaneArray a, int b) { return a += all(b); }
  friend constexpr LaneArray operator<<(LaneArray a, int b) {
    return each(a, all(b), [](Lane x, Lane y) { return x << y; });
  }
  friend constexpr LaneArray operator>>(LaneArray a, int b) {
    return each(a, all(b), [](Lane x, Lane y) { return x >> y; });
  }
  friend constexpr LaneArray operator==(LaneArray a, int b) {
    return each(a, all(b), [](Lane x, Lane y) { return x == y ? -1 : 0; });
  }
  friend constexpr LaneArray operator>(LaneArray a, int b) {
    return each(a, all(b), [](Lane x, Lane y) { return x > y ? -1 : 0; });
  }
  friend constexpr LaneArray larger(LaneArray a, LaneArray b) {
    return each(a, b, [](Lane x, Lane y) { return std::max(x, y); });
  }

  constexpr LaneArray& operator&=(LaneArray other) { return *this = *this & other; }
  constexpr LaneArray& operator|=(LaneArray other) { return *this = *this | other; }
  constexpr LaneArray& operator^=(LaneArray other) { return *this = *this ^ other; }
  constexpr LaneArray& operator+=(LaneArray other) {
    return *this = each(*this, other, std::plus());
  }
};

#ifdef WEND_GNU_EXTENSIONS
template <typename Lane>
struct NativeVector {
  using Type [[gnu::vector_size(16)]] = Lane;
};

template <typename Lane>
using Vector16 = typename NativeVector<Lane>::Type;

[[nodiscard]] inline Vector16<unsigned char> larger(Vector16<unsigned char> a,
                                                    Vector16<unsigned char> b) {
  return a > b ? a : b;
}
#else
template <typename Lane>
using Vector16 = LaneArray<Lane>;
#endif

}  // namespace wend
