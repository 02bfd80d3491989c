// The inner step of every table here, for several numbers side by side.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstring>

#include "platform/compiler.hpp"

namespace wend::tours {

/// `least = min(least, first + second)` in each lane.
template <typename Number, std::size_t Lanes>
WEND_ALWAYS_INLINE void lower_lanes(std::array<Number, Lanes>& least,
                                    const std::array<Number, Lanes>& first,
                                    const std::array<Number, Lanes>& second) {
  std::size_t lane = 0;
#ifdef WEND_GNU_EXTENSIONS
  // Left to themselves, compilers unroll such a short loop and then fail to vectorise it.
  using Vector [[gnu::vector_size(16)]] = Number;
  constexpr std::size_t together = sizeof(Vector) / sizeof(Number);
  for (; lane + together <= Lanes; lane += together) {
    Vector known;
    Vector sum;
    Vector more;
    std::memcpy(&known, &least[lane], sizeof known);
    std::memcpy(&sum, &first[lane], sizeof sum);
    std::memcpy(&more, &second[lane], sizeof more);
    sum += more;
    known = sum < known ? sum : known;
    std::memcpy(&least[lane], &known, sizeof known);
  }
#endif
  for (; lane < Lanes; ++lane) {
    least[lane] = std::min(least[lane], static_cast<Number>(first[lane] + second[lane]));
  }
}

}  // namespace wend::tours
