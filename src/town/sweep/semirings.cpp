#include "town/sweep/semirings.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

#include "core/arithmetic.hpp"

namespace wend::sweep {
namespace {

using Limb = std::uint64_t;

/// `sum = a + b`, where `b` may be the shorter.
template <typename Word>
void add_limbs(Limb* sum, const Limb* a, std::size_t limbs, const Word* b, std::size_t b_limbs) {
  Limb carry = 0;
  for (std::size_t limb = 0; limb < limbs; ++limb) {
    const Limb term = limb < b_limbs ? b[limb] : 0;
    const Limb partial = a[limb] + term;
    sum[limb] = partial + carry;
    carry = Limb{partial < term} | Limb{sum[limb] < partial};
  }
}

template <typename TargetWord, typename SourceWord>
void add_words(const Transfer& transfer, const Block& target) {
  TargetWord* __restrict const sums = target.words<TargetWord>();
  const SourceWord* __restrict const terms = transfer.source->words<SourceWord>();
  for_each_cell(transfer, target,
                [=](std::size_t to, std::size_t from) { sums[to] += terms[from]; });
}

template <typename SourceWord>
void add_wide(const Transfer& transfer, const Block& target) {
  const std::size_t limbs = target.cell_bytes / sizeof(Limb);
  const std::size_t source_limbs = transfer.source->cell_bytes / sizeof(SourceWord);
  Limb* const sums = target.words<Limb>();
  const SourceWord* const terms = transfer.source->words<SourceWord>();
  for_each_cell(transfer, target, [=](std::size_t to, std::size_t from) {
    add_limbs(sums + to * limbs, sums + to * limbs, limbs, terms + from * source_limbs,
              source_limbs);
  });
}

/// As `add_wide`, for the usual case of two blocks of one small width, where the loop unrolls.
template <std::size_t Limbs>
void add_alike(const Transfer& transfer, const Block& target) {
  Limb* __restrict const sums = target.words<Limb>();
  const Limb* __restrict const terms = transfer.source->words<Limb>();
  for_each_cell(transfer, target, [=](std::size_t to, std::size_t from) {
    add_limbs(sums + to * Limbs, sums + to * Limbs, Limbs, terms + from * Limbs, Limbs);
  });
}

void add(const Transfer& transfer, const Block& target) {
  const std::uint32_t bytes = target.cell_bytes;
  const std::uint32_t source_bytes = transfer.source->cell_bytes;
  if (bytes == 4) return add_words<std::uint32_t, std::uint32_t>(transfer, target);
  if (bytes == 8 && source_bytes == 4) return add_words<Limb, std::uint32_t>(transfer, target);
  if (bytes == 8) return add_words<Limb, Limb>(transfer, target);
  if (source_bytes == 4) return add_wide<std::uint32_t>(transfer, target);
  if (source_bytes == bytes && bytes == 16) return add_alike<2>(transfer, target);
  if (source_bytes == bytes && bytes == 24) return add_alike<3>(transfer, target);
  add_wide<Limb>(transfer, target);
}

/// The bits of the largest count, or a few more if the top limb is nowhere in use.
template <typename Word>
std::uint32_t measure_bits(const Block& block) {
  const std::size_t limbs = block.cell_bytes / sizeof(Word);
  const Word* const words = block.words<Word>();
  const std::size_t size = block.size();
  for (std::size_t limb = limbs; limb-- > 0;) {
    Word all = 0;
    for (std::size_t cell = 0; cell < size; ++cell) all |= words[cell * limbs + limb];
    if (all != 0) return static_cast<std::uint32_t>(64 * limb + std::bit_width(all));
  }
  return 0;
}

// A cell of `MinPlus` that stands for nothing holds this in its top word. Prices stay below it, so
// that adding one cannot overflow.
template <typename Word>
constexpr Word nothing = Word{1} << (8 * sizeof(Word) - 2);

template <typename Word>
void relax_words(const Transfer& transfer, const Block& target, Limb price) {
  Word* __restrict const best = target.words<Word>();
  const Word* __restrict const before = transfer.source->words<Word>();
  for_each_cell(transfer, target, [=](std::size_t to, std::size_t from) {
    best[to] = std::min(best[to], static_cast<Word>(before[from] + price));
  });
}

void relax_wide(const Transfer& transfer, const Block& target, std::span<const Limb> price) {
  const std::size_t limbs = price.size();
  std::vector<Limb> offer(limbs);
  for_each_cell(transfer, target, [&](std::size_t to, std::size_t from) {
    add_limbs(offer.data(), transfer.source->words<Limb>() + from * limbs, limbs, price.data(),
              limbs);
    const std::span best(target.words<Limb>() + to * limbs, limbs);
    if (std::lexicographical_compare(offer.rbegin(), offer.rend(), best.rbegin(), best.rend())) {
      std::ranges::copy(offer, best.begin());
    }
  });
}

}  // namespace

void Counting::seed(Block& block, Slab& slab) const {
  block.cell_bytes = sizeof(std::uint32_t);
  block.bits = 1;
  block.cells = slab.take(block.cell_bytes);
  *block.words<std::uint32_t>() = 1;
}

void Counting::fill(Block& block, std::span<const Transfer> transfers, std::size_t /*stage*/,
                    Slab& slab) const {
  std::uint64_t terms = 0;  // no cell is a sum of more
  std::uint32_t source_bits = 0;
  std::uint32_t source_bytes = 0;
  for (const Transfer& transfer : transfers) {
    const std::uint64_t fan_in = transfer.mapping != nullptr ? transfer.mapping->fan_in : 1;
    terms += fan_in * (transfer.stride == 0 ? transfer.rows : 1);
    source_bits = std::max(source_bits, transfer.source->bits);
    source_bytes = std::max(source_bytes, transfer.source->cell_bytes);
  }
  block.bits = source_bits + static_cast<std::uint32_t>(std::bit_width(terms));
  block.cell_bytes = std::max(source_bytes, cell_bytes_for(block.bits));
  block.cells = slab.take(block.size() * block.cell_bytes);
  std::memset(block.cells, 0, block.size() * block.cell_bytes);
  for (const Transfer& transfer : transfers) add(transfer, block);

  // The bound grows faster than the counts do, so look before it forces wider cells.
  constexpr std::uint32_t usual_growth = 5;
  if (block.bits + usual_growth <= 8 * block.cell_bytes) return;
  block.bits =
      block.cell_bytes == 4 ? measure_bits<std::uint32_t>(block) : measure_bits<Limb>(block);
}

MinPlus::MinPlus(std::vector<Prices> prices) : prices_(std::move(prices)) {
  Number dearest;
  for (const Prices& at_stage : prices_) dearest = dearest + std::ranges::max(at_stage);
  const std::size_t bits = bit_length(dearest) + 2;
  limbs_ = (bits + 63) / 64;
  cell_bytes_ = static_cast<std::uint32_t>(bits <= 16 ? 2 : limbs_ * sizeof(Limb));
  for (const Prices& at_stage : prices_) {
    for (const Number& price : at_stage) {
      std::vector<Limb> limbs = to_limbs(price);
      limbs.resize(limbs_);
      price_limbs_.insert(price_limbs_.end(), limbs.begin(), limbs.end());
    }
  }
}

void MinPlus::clear(Block& block, Slab& slab) const {
  block.cell_bytes = cell_bytes_;
  block.cells = slab.take(block.size() * cell_bytes_);
  if (cell_bytes_ == 2) {
    std::fill_n(block.words<std::int16_t>(), block.size(), nothing<std::int16_t>);
    return;
  }
  Limb* const limbs = block.words<Limb>();
  std::fill_n(limbs, block.size() * limbs_, 0);
  for (std::size_t cell = 1; cell <= block.size(); ++cell) limbs[cell * limbs_ - 1] = nothing<Limb>;
}

void MinPlus::seed(Block& block, Slab& slab) const {
  clear(block, slab);
  std::memset(block.cells, 0, cell_bytes_);
}

void MinPlus::fill(Block& block, std::span<const Transfer> transfers, std::size_t stage,
                   Slab& slab) const {
  clear(block, slab);
  for (const Transfer& transfer : transfers) {
    const std::span price(&price_limbs_[(stage * flow_pairs + transfer.move->in) * limbs_], limbs_);
    if (cell_bytes_ == 2) {
      relax_words<std::int16_t>(transfer, block, price[0]);
    } else if (limbs_ == 1) {
      relax_words<Limb>(transfer, block, price[0]);
    } else {
      relax_wide(transfer, block, price);
    }
  }
}

std::optional<Number> MinPlus::least(const Block& block, std::size_t cell) const {
  const bool empty = cell_bytes_ == 2
                         ? block.words<std::int16_t>()[cell] == nothing<std::int16_t>
                         : block.words<Limb>()[(cell + 1) * limbs_ - 1] == nothing<Limb>;
  return empty ? std::nullopt : std::optional(read_cell(block, cell));
}

Number read_cell(const Block& block, std::size_t cell) {
  if (block.cell_bytes == 1) return block.words<std::uint8_t>()[cell];
  if (block.cell_bytes == 2) return block.words<std::uint16_t>()[cell];
  if (block.cell_bytes == 4) return block.words<std::uint32_t>()[cell];
  const std::size_t limbs = block.cell_bytes / sizeof(Limb);
  return from_limbs({block.words<Limb>() + cell * limbs, limbs});
}

}  // namespace wend::sweep
