#include "town/sweep/residues.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

#include "town/sweep/semirings.hpp"

namespace wend::sweep {
namespace {

template <typename Use>
void with_word(unsigned bytes, const Use& use) {
  if (bytes == 1) return use(std::uint8_t{});
  if (bytes == 2) return use(std::uint16_t{});
  if (bytes == 4) return use(std::uint32_t{});
  use(std::uint64_t{});
}

template <typename Word>
void add_residues(std::span<const Transfer> transfers, const Block& target,
                  std::uint64_t wide_modulus) {
  const auto modulus = static_cast<Word>(wide_modulus);
  Word* __restrict const sums = target.words<Word>();
  for (const Transfer& transfer : transfers) {
    const Word* __restrict const terms = transfer.source->words<Word>();
    for_each_cell(transfer, target, [=](std::size_t to, std::size_t from) {
      const auto lack = static_cast<Word>(modulus - terms[from]);
      const Word sum = sums[to];
      const auto wrapped = static_cast<Word>(Word{0} - Word{sum < lack});  // a mask, not a branch
      sums[to] = static_cast<Word>(sum - lack + (modulus & wrapped));
    });
  }
}

// A bound is `fraction * 2^(bits - fraction_bits)`, with the fraction below 2^fraction_bits. It is
// the block's only word, and is always rounded up.
constexpr std::uint32_t fraction_bits = 32;

std::uint64_t shift_up(std::uint64_t fraction, std::uint32_t places) {
  return places == 0 ? fraction : (fraction >> std::min(places, 63U)) + 1;
}

void set_bound(Block& block, std::uint64_t fraction, std::uint32_t bits, Slab& slab) {
  for (; fraction >> fraction_bits != 0; ++bits) fraction = shift_up(fraction, 1);
  block.bits = bits;
  const auto shared_by = static_cast<std::uint32_t>(std::bit_width(block.size()));
  block.cell_bytes = Counting::cell_bytes_for(bits - std::min(bits, shared_by));
  block.cells = slab.take(sizeof fraction);
  *block.words<std::uint64_t>() = fraction;
}

}  // namespace

void Residues::seed(Block& block, Slab& slab) const {
  fill(block, {}, 0, slab);
  with_word(cell_bytes_, [&]<typename Word>(Word) { *block.words<Word>() = 1; });
}

void Residues::fill(Block& block, std::span<const Transfer> transfers, std::size_t /*stage*/,
                    Slab& slab) const {
  block.cell_bytes = cell_bytes_;
  block.cells = slab.take(block.size() * cell_bytes_);
  std::memset(block.cells, 0, block.size() * cell_bytes_);
  with_word(cell_bytes_,
            [&]<typename Word>(Word) { add_residues<Word>(transfers, block, modulus_); });
}

void CountBound::seed(Block& block, Slab& slab) const {
  set_bound(block, std::uint64_t{1} << fraction_bits, 0, slab);
}

void CountBound::fill(Block& block, std::span<const Transfer> transfers, std::size_t /*stage*/,
                      Slab& slab) const {
  std::uint32_t bits = 0;
  for (const Transfer& transfer : transfers) bits = std::max(bits, transfer.source->bits);
  std::uint64_t fraction = 0;
  const Transfer* last = nullptr;
  for (const Transfer& transfer : transfers) {
    // The transfers of one move from one block stand together, and share its rows out.
    if (last != nullptr && last->source == transfer.source && last->move == transfer.move) continue;
    last = &transfer;
    fraction += shift_up(*transfer.source->words<std::uint64_t>(), bits - transfer.source->bits);
  }
  set_bound(block, fraction, bits, slab);
}

}  // namespace wend::sweep
