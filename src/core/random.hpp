// Random numbers that are the same with every compiler and standard library, which the
// standard's distributions and std::shuffle are not. The generator is SplitMix64.
#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>

namespace wend {

/// Scatters the bits of a word; also a good hash.
[[nodiscard]] constexpr std::uint64_t scramble(std::uint64_t word) {
  word = (word ^ (word >> 30U)) * 0xbf58476d1ce4e5b9U;
  word = (word ^ (word >> 27U)) * 0x94d049bb133111ebU;
  return word ^ (word >> 31U);
}

class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  std::uint64_t next() { return scramble(state_ += 0x9e3779b97f4a7c15U); }

  /// Exactly uniform in [0, bound).
  std::uint64_t word_below(std::uint64_t bound) {
    const std::uint64_t uneven = (0 - bound) % bound;
    std::uint64_t word = next();
    while (word < uneven) word = next();
    return word % bound;
  }

  /// The same for an index, which may be narrower than a word.
  std::size_t below(std::size_t bound) { return static_cast<std::size_t>(word_below(bound)); }

  /// Both ends included.
  int between(int low, int high) {
    return low + static_cast<int>(below(static_cast<std::size_t>(high - low) + 1));
  }

  bool chance(double probability) {
    return static_cast<double>(next() >> 11U) < probability * 0x1p53;
  }

  template <typename Items>
  void shuffle(Items& items) {
    for (std::size_t i = items.size(); i > 1; --i) std::swap(items[i - 1], items[below(i)]);
  }

 private:
  std::uint64_t state_;
};

}  // namespace wend
