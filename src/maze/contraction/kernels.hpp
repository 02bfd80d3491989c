// The inner loops that gain from vector instructions. Each has a portable version and, on x86-64,
// one for AVX2, which is chosen at run time. Three are one source compiled twice; `find_dead_ends`
// has a second source, written with intrinsics.
#pragma once

#include <cstddef>
#include <cstdint>

#include "wend/maze.hpp"

namespace wend::contraction {

/// Rows of 32-bit numbers are padded to a multiple of this.
inline constexpr int lanes = 8;

[[nodiscard]] constexpr int padded(int count) { return (count + lanes - 1) / lanes * lanes; }

/// No way. Twice this still fits in 32 bits.
inline constexpr std::uint32_t unreachable = 1U << 30U;

struct Kernels {
  /// For each of `count` floor cells, a bit for each direction in which there is floor. `row[-1]`
  /// and `row[count]` are read too.
  void (*link_cells)(const Tile* above, const Tile* row, const Tile* below, std::size_t count,
                     std::uint8_t* links);

  /// Lists the cells from `first` to before `last` that have exactly one bit set, in the low four.
  /// Returns how many; `found` needs room for `last - first + 8`.
  std::size_t (*find_dead_ends)(const std::uint8_t* links, std::uint32_t first, std::uint32_t last,
                                std::uint32_t* found);

  /// `best[i] = min(best[i], base + row[i])`
  void (*relax)(std::uint32_t* best, const std::uint32_t* row, std::uint32_t base, int size);

  /// Prim's algorithm. An edge holds its weight above 8 bits that name its far end, and is 0 from a
  /// node to itself. `best` holds the edges from the root, and 0 for the nodes to be left out.
  /// Writes the `count` edges that it picks, in order.
  void (*grow_tree)(const std::uint32_t* best, const std::uint32_t* edges, int size, int count,
                    std::uint32_t* picked);
};

[[nodiscard]] const Kernels& portable_kernels();
[[nodiscard]] const Kernels& fastest_kernels();

}  // namespace wend::contraction
