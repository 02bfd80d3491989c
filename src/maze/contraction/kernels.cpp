#include "maze/contraction/kernels.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

#include "maze/contraction/target_set.hpp"
#include "platform/compiler.hpp"

// On Windows, g++ does not align the stack for AVX (GCC bug 54412).
#if defined(__x86_64__) && defined(WEND_GNU_EXTENSIONS) && !defined(_WIN32)
#define WEND_AVX2
#include <immintrin.h>
#endif

namespace wend::contraction {
namespace {

WEND_ALWAYS_INLINE void link_cells(const Tile* above, const Tile* row, const Tile* below,
                                   std::size_t count, std::uint8_t* __restrict links) {
  const auto bit_if_floor = [](Tile tile, std::uint8_t bit) -> std::uint8_t {
    return tile == Tile::wall ? 0 : bit;
  };
  const Tile* left = row - 1;
  for (std::size_t i = 0; i < count; ++i) {
    const std::uint8_t open = bit_if_floor(above[i], 1) | bit_if_floor(row[i + 1], 2) |
                              bit_if_floor(below[i], 4) | bit_if_floor(left[i], 8);
    links[i] = bit_if_floor(row[i], open);
  }
}

std::size_t find_dead_ends(const std::uint8_t* links, std::uint32_t first, std::uint32_t last,
                           std::uint32_t* found) {
  constexpr std::uint64_t single_bits = 0b1'0001'0110;
  std::size_t count = 0;
  for (std::uint32_t cell = first; cell < last; ++cell) {
    found[count] = cell;
    count += (single_bits >> links[cell]) & 1U;
  }
  return count;
}

#ifdef WEND_GNU_EXTENSIONS
using Lanes [[gnu::vector_size(32)]] = std::uint32_t;

WEND_ALWAYS_INLINE void relax(std::uint32_t* best, const std::uint32_t* row, std::uint32_t base,
                              int size) {
  for (int i = 0; i < size; i += lanes) {
    Lanes known;
    Lanes offered;
    std::memcpy(&known, best + i, sizeof known);
    std::memcpy(&offered, row + i, sizeof offered);
    offered += base;
    known = offered < known ? offered : known;
    std::memcpy(best + i, &known, sizeof known);
  }
}

// A node in the tree has the edge 0, which no other edge can lower, and which turns into the
// largest number when 1 is taken away.
template <int blocks>
WEND_ALWAYS_INLINE void grow_tree_of(const std::uint32_t* from_root, const std::uint32_t* edges,
                                     int size, int count, std::uint32_t* picked) {
  const int used = blocks > 0 ? blocks : size / lanes;
  Lanes best[blocks > 0 ? blocks : max_targets / lanes];
  for (int block = 0; block < used; ++block) best[block] = ~Lanes{};
  const std::uint32_t* row = from_root;
  for (int round = 0; round < count; ++round) {
    Lanes least = ~Lanes{};
    for (int block = 0; block < used; ++block) {
      Lanes offered;
      std::memcpy(&offered, row + block * lanes, sizeof offered);
      best[block] = offered < best[block] ? offered : best[block];
      const Lanes outside = best[block] - 1;
      least = outside < least ? outside : least;
    }
    Lanes other = __builtin_shufflevector(least, least, 4, 5, 6, 7, 0, 1, 2, 3);
    least = other < least ? other : least;
    other = __builtin_shufflevector(least, least, 2, 3, 0, 1, 6, 7, 4, 5);
    least = other < least ? other : least;
    other = __builtin_shufflevector(least, least, 1, 0, 3, 2, 5, 4, 7, 6);
    least = other < least ? other : least;
    picked[round] = least[0] + 1;
    row = edges + (picked[round] & 0xffU) * static_cast<std::size_t>(used * lanes);
  }
}

// Up to 32 nodes stay in registers.
WEND_ALWAYS_INLINE void grow_tree(const std::uint32_t* best, const std::uint32_t* edges, int size,
                                  int count, std::uint32_t* picked) {
  if (size == 3 * lanes) {
    grow_tree_of<3>(best, edges, size, count, picked);
  } else if (size == 4 * lanes) {
    grow_tree_of<4>(best, edges, size, count, picked);
  } else {
    grow_tree_of<0>(best, edges, size, count, picked);
  }
}
#else
void relax(std::uint32_t* best, const std::uint32_t* row, std::uint32_t base, int size) {
  for (int i = 0; i < size; ++i) best[i] = std::min(best[i], base + row[i]);
}

void grow_tree(const std::uint32_t* row, const std::uint32_t* edges, int size, int count,
               std::uint32_t* picked) {
  std::array<std::uint32_t, max_targets> best;
  best.fill(~0U);
  for (int round = 0; round < count; ++round) {
    std::uint32_t least = ~0U;
    for (int i = 0; i < size; ++i) {
      best[i] = std::min(best[i], row[i]);
      least = std::min(least, best[i] - 1);  // the edge 0, of a node in the tree, wraps round
    }
    picked[round] = least + 1;
    row = edges + (picked[round] & 0xffU) * static_cast<std::size_t>(size);
  }
}
#endif

#ifdef WEND_AVX2
template <auto kernel, typename Result, typename... Arguments>
[[gnu::target("avx2")]] Result with_avx2(Arguments... arguments) {
  return kernel(arguments...);
}

[[gnu::target("avx2,bmi,popcnt")]] std::size_t find_dead_ends_avx2(const std::uint8_t* links,
                                                                   std::uint32_t first,
                                                                   std::uint32_t last,
                                                                   std::uint32_t* found) {
  const __m256i is_single = _mm256_broadcastsi128_si256(
      _mm_setr_epi8(0, -1, -1, 0, -1, 0, 0, 0, -1, 0, 0, 0, 0, 0, 0, 0));
  const __m256i rule_out_high_bits = _mm256_set1_epi8(0x70);
  std::size_t count = 0;
  for (; first + 64 <= last; first += 64) {
    std::uint64_t hits = 0;
    for (unsigned half = 0; half < 64; half += 32) {
      const __m256i cells =
          _mm256_loadu_si256(reinterpret_cast<const __m256i*>(links + first + half));
      const __m256i dead =
          _mm256_shuffle_epi8(is_single, _mm256_adds_epu8(cells, rule_out_high_bits));
      hits |= std::uint64_t{static_cast<std::uint32_t>(_mm256_movemask_epi8(dead))} << half;
    }
    // Writing six whether or not there are six avoids a branch that cannot be predicted.
    std::uint32_t* next = found + count;
    count += static_cast<std::size_t>(std::popcount(hits));
    do {
      for (int i = 0; i < 6; ++i, hits &= hits - 1) {
        next[i] = first + static_cast<std::uint32_t>(_tzcnt_u64(hits));
      }
      next += 6;
    } while (hits != 0);
  }
  return count + find_dead_ends(links, first, last, found + count);
}
#endif

}  // namespace

const Kernels& portable_kernels() {
  static constexpr Kernels portable{link_cells, find_dead_ends, relax, grow_tree};
  return portable;
}

const Kernels& fastest_kernels() {
#ifdef WEND_AVX2
  static constexpr Kernels avx2{with_avx2<link_cells>, find_dead_ends_avx2, with_avx2<relax>,
                                with_avx2<grow_tree>};
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi")) return avx2;
#endif
  return portable_kernels();
}

}  // namespace wend::contraction
