// The two semirings of a count in several passes.
#pragma once

#include <cstdint>
#include <span>

#include "town/sweep/block.hpp"

namespace wend::sweep {

/// How many partial routes there are, modulo a number that fits a cell.
class Residues final : public Semiring {
 public:
  /// `cell_bytes` is 1, 2, 4 or 8.
  Residues(std::uint64_t modulus, unsigned cell_bytes)
      : modulus_(modulus), cell_bytes_(cell_bytes) {}

  void seed(Block& block, Slab& slab) const override;
  void fill(Block& block, std::span<const Transfer> transfers, std::size_t stage,
            Slab& slab) const override;

 private:
  std::uint64_t modulus_;
  unsigned cell_bytes_;
};

/// Makes no cells. A block gets the `bits` that the sum of all its counts cannot pass, and the
/// `cell_bytes` that they would be likely to take. The bound holds since a move takes each count to
/// one cell at most.
class CountBound final : public Semiring {
 public:
  void seed(Block& block, Slab& slab) const override;
  void fill(Block& block, std::span<const Transfer> transfers, std::size_t stage,
            Slab& slab) const override;
};

}  // namespace wend::sweep
