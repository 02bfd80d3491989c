// All that the sweep knows about one pattern is a dense table, with a row for each partial sum that
// still matters and a column for each pairing. It is filled by pulling rows from the layer before.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "platform/compiler.hpp"
#include "town/sweep/arena.hpp"
#include "town/sweep/moves.hpp"
#include "town/sweep/pairings.hpp"

namespace wend::sweep {

struct Block;

/// Neighbouring rows of a block, and where one move takes them.
struct Transfer {
  const Block* source;
  const Move* move;
  const Mapping* mapping;  ///< null if each pairing keeps its number
  std::uint32_t source_row;
  std::uint32_t target_row;
  std::uint32_t rows;
  std::uint32_t stride;  ///< between the target rows; 0 gathers all in one
};

struct Block {
  std::byte* cells = nullptr;
  std::span<const Transfer> transfers;  ///< only if the sweep keeps its history
  std::uint32_t rows = 0;
  std::uint32_t pairings = 0;
  std::uint32_t cell_bytes = 0;
  std::uint32_t bits = 0;  ///< of counts: no cell needs more

  [[nodiscard]] std::size_t size() const { return std::size_t{rows} * pairings; }

  template <typename Word>
  [[nodiscard]] Word* words() const {
    return reinterpret_cast<Word*>(cells);
  }
};

/// What the cells hold, and how they combine.
class Semiring {
 public:
  virtual ~Semiring() = default;
  /// Makes the one cell from before the first stage.
  virtual void seed(Block& block, Slab& slab) const = 0;
  /// Makes the cells of a block after the given stage. Threads call this side by side.
  virtual void fill(Block& block, std::span<const Transfer> transfers, std::size_t stage,
                    Slab& slab) const = 0;
};

/// Calls `combine(target cell, source cell)` with the index of each that a transfer connects.
/// It is inlined so that the plain loops become vector instructions.
template <typename Combine>
WEND_ALWAYS_INLINE void for_each_cell(const Transfer& transfer, const Block& target,
                                      Combine combine) {
  const std::size_t source_step = transfer.source->pairings;
  const std::size_t target_step = std::size_t{transfer.stride} * target.pairings;
  std::size_t from = transfer.source_row * source_step;
  std::size_t to = std::size_t{transfer.target_row} * target.pairings;
  const std::size_t end = from + transfer.rows * source_step;
  if (transfer.mapping != nullptr) {
    const std::span<const Mapping::Arrow> arrows = transfer.mapping->arrows;
    for (; from < end; from += source_step, to += target_step) {
      for (const Mapping::Arrow arrow : arrows) combine(to + arrow.to, from + arrow.from);
    }
    return;
  }
  const std::size_t length = transfer.stride == 1 ? end - from : source_step;
  for (; from < end; from += length, to += target_step) {
    for (std::size_t cell = 0; cell < length; ++cell) combine(to + cell, from + cell);
  }
}

}  // namespace wend::sweep
