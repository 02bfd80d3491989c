// Two things that a cell can say about the partial routes that it stands for.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "town/sweep/block.hpp"
#include "wend/number.hpp"

namespace wend::sweep {

/// How many there are. Each block has the narrowest cells that are proved not to overflow: 32 bits,
/// or any number of 64-bit limbs.
class Counting final : public Semiring {
 public:
  [[nodiscard]] static std::uint32_t cell_bytes_for(std::uint32_t bits) {
    return bits <= 32 ? 4 : (bits + 63) / 64 * 8;
  }

  void seed(Block& block, Slab& slab) const override;
  void fill(Block& block, std::span<const Transfer> transfers, std::size_t stage,
            Slab& slab) const override;
};

/// The least that one of them pays, given a price for each stage and `FlowPair`.
class MinPlus final : public Semiring {
 public:
  using Prices = std::array<Number, flow_pairs>;  ///< whole, and not negative

  explicit MinPlus(std::vector<Prices> prices);

  void seed(Block& block, Slab& slab) const override;
  void fill(Block& block, std::span<const Transfer> transfers, std::size_t stage,
            Slab& slab) const override;

  /// Nothing if the cell stands for no partial route.
  [[nodiscard]] std::optional<Number> least(const Block& block, std::size_t cell) const;
  [[nodiscard]] const Number& price(std::size_t stage, FlowPair in) const {
    return prices_[stage][in];
  }

 private:
  void clear(Block& block, Slab& slab) const;

  std::vector<Prices> prices_;
  std::uint32_t cell_bytes_;
  std::size_t limbs_;
  std::vector<std::uint64_t> price_limbs_;  // by stage, pair of flows and limb
};

/// The whole number in a cell.
[[nodiscard]] Number read_cell(const Block& block, std::size_t cell);

}  // namespace wend::sweep
