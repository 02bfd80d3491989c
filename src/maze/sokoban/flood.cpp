#include "maze/sokoban/flood.hpp"

#include <algorithm>
#include <numeric>

namespace wend::sokoban {

Flood::Flood(const Board& board)
    : board_(board), bits_(board.wall + 1U), options_(board.crates.size() * sides + 1) {
  lay_out();
  floor_.resize(words_);
  for (Cell cell = 0; cell < board.wall; ++cell) {
    flip(floor_.data(), bits_[cell]);
    if (shifting_ && board.next[cell][static_cast<unsigned>(Direction::east)] != board.wall) {
      flip(east_open_.data(), bits_[cell]);
    }
  }
  free_.resize(words_);
  layers_.resize(shifting_ ? (board.wall + 1U) * words_ : words_);
  if (shifting_) return;
  queue_.resize(board.wall);
  distances_.resize(board.wall);
}

/// Gives each cell a bit: row by row if that fits, and otherwise its own number.
void Flood::lay_out() {
  const auto [left, right] = std::ranges::minmax(board_.places, {}, &Place::x);
  const auto [first, last] = std::ranges::minmax(board_.places);
  const int stride = right.x - left.x + 1;
  const auto bit_of = [stride, origin = first](Place place) {
    return static_cast<unsigned>((place.y - origin.y) * stride + place.x - origin.x);
  };
  const unsigned span = bit_of(last) + 1;
  const bool has_gap = span > board_.wall;
  stride_ = static_cast<unsigned>(stride);
  words_ = (span + (has_gap ? 0 : 1) + word_bits - 1) / word_bits;
  shifting_ = stride_ < word_bits && words_ <= most_words;
  if (!shifting_) {
    words_ = board_.wall / word_bits + 1;
    std::iota(bits_.begin(), bits_.end(), std::uint16_t{0});
    return;
  }
  std::array<Word, most_words> taken{};
  for (Cell cell = 0; cell < board_.wall; ++cell) {
    bits_[cell] = static_cast<std::uint16_t>(bit_of(board_.places[cell]));
    flip(taken.data(), bits_[cell]);
  }
  while (has(taken.data(), bits_[board_.wall])) ++bits_[board_.wall];
}

void Flood::run(std::span<const Cell> crates, Cell from) {
  static_assert(most_words == 4);
  switch (shifting_ ? words_ : 0) {
    case 1:
      return run_by_shifts<1>(crates, from);
    case 2:
      return run_by_shifts<2>(crates, from);
    case 3:
      return run_by_shifts<3>(crates, from);
    case 4:
      return run_by_shifts<4>(crates, from);
    default:
      return run_by_queue(crates, from);
  }
}

template <std::size_t Words>
void Flood::run_by_shifts(std::span<const Cell> crates, Cell from) {
  using Set = std::array<Word, Words>;
  // Indexing by a variable would take the sets out of the registers.
  const auto only = [](unsigned bit, std::size_t word) {
    return Word{Words == 1 || bit / word_bits == word} << (bit % word_bits);
  };
  Set free;
  Set east_open;
  Set reached;
  for (std::size_t word = 0; word < Words; ++word) {
    free[word] = floor_[word];
    for (const Cell crate : crates) free[word] ^= only(bits_[crate], word);
    free_[word] = free[word];
    east_open[word] = east_open_[word];
    reached[word] = from == Board::anywhere ? free[word] : only(bits_[from], word);
  }

  const unsigned stride = stride_;
  Word* layer = layers_.data();
  for (Word news = 1; news != 0; layer += Words) {
    const Set old = reached;
    news = 0;
    for (std::size_t word = 0; word < Words; ++word) {
      Word eastward = (old[word] & east_open[word]) << 1U;
      Word westward = old[word] >> 1U;
      Word upright = old[word] << stride | old[word] >> stride;
      if (word > 0) {
        eastward |= (old[word - 1] & east_open[word - 1]) >> (word_bits - 1);
        upright |= old[word - 1] >> (word_bits - stride);
      }
      if (word + 1 < Words) {
        westward |= old[word + 1] << (word_bits - 1);
        upright |= old[word + 1] << (word_bits - stride);
      }
      layer[word] = old[word];
      reached[word] |= (eastward | (westward & east_open[word]) | upright) & free[word];
      news |= reached[word] ^ old[word];
    }
  }
  reached_ = layer - Words;
  layer_count_ =
      static_cast<std::uint32_t>(static_cast<std::size_t>(layer - layers_.data()) / Words);
}

void Flood::run_by_queue(std::span<const Cell> crates, Cell from) {
  free_ = floor_;
  for (const Cell crate : crates) flip(free_.data(), crate);
  layers_ = free_;
  reached_ = layers_.data();
  if (from == Board::anywhere) {
    std::ranges::fill(distances_, 0);
    return;
  }
  Word* const unreached = layers_.data();
  flip(unreached, from);
  distances_[from] = 0;
  queue_[0] = from;
  for (std::size_t done = 0, size = 1; done < size; ++done) {
    const auto steps = static_cast<std::uint16_t>(distances_[queue_[done]] + 1);
    for (const Cell cell : board_.next[queue_[done]]) {
      if (!has(unreached, cell)) continue;
      flip(unreached, cell);
      distances_[cell] = steps;
      queue_[size++] = cell;
    }
  }
  for (std::size_t word = 0; word < words_; ++word) layers_[word] ^= free_[word];
}

std::span<const Flood::Option> Flood::options(Way way, std::span<const Cell> crates) {
  const Move* const moves = board_.moves[way].data();
  const std::uint16_t* const bits = bits_.data();
  const Word* const reached = reached_;
  const Word* const free = free_.data();
  Option* end = options_.data();
  for (std::size_t index = 0; index < crates.size(); ++index) {
    const Cell crate = crates[index];
    for (unsigned side = 0; side < sides; ++side) {
      // With no branch: which moves are possible is hard to predict.
      const Contact contact = contact_of(crate, side);
      *end = {static_cast<std::uint16_t>(index), contact};
      end += static_cast<unsigned>(has(reached, bits[moves[contact].stand])) &
             static_cast<unsigned>(has(free, bits[moves[contact].ahead]));
    }
  }
  return {options_.data(), end};
}

}  // namespace wend::sokoban
