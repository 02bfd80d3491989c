#include "maze/sokoban/flood.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <functional>
#include <numeric>

namespace wend::sokoban {

Flood::Flood(const Board& board)
    : board_(board), bits_(board.wall + 1U), options_(board.crates.size() * sides + 1) {
  shifting_ = lay_out();
  if (!shifting_) {
    words_ = board.wall / word_bits + 1;
    std::iota(bits_.begin(), bits_.end(), std::uint16_t{0});
    queue_.resize(board.wall);
    distances_.resize(board.wall);
  }
  floor_.resize(words_);
  for (Cell cell = 0; cell < board.wall; ++cell) {
    flip(floor_.data(), bits_[cell]);
    if (shifting_ && board.next[cell][static_cast<unsigned>(Direction::east)] != board.wall) {
      flip(east_open_.data(), bits_[cell]);
    }
  }
  free_.resize(words_);
  reached_.resize(words_);
}

/// Gives each cell a bit of the bitboard, if the floor fits in one.
bool Flood::lay_out() {
  const auto [left, right] = std::ranges::minmax(board_.places, {}, &Place::x);
  const auto [top, bottom] = std::ranges::minmax(board_.places, {}, &Place::y);
  stride_ = static_cast<unsigned>(right.x - left.x + 1);
  if (stride_ >= word_bits || board_.wall >= 1U << digit_count) return false;
  const auto rows = static_cast<unsigned>(bottom.y - top.y + 1);
  const unsigned rows_a_word = word_bits / stride_;
  words_ = (rows + rows_a_word - 1) / rows_a_word;
  if (words_ * word_bits == board_.wall) ++words_;  // the wall needs a bit too
  if (words_ > most_words) return false;

  std::array<Word, most_words> taken{};
  for (Cell cell = 0; cell < board_.wall; ++cell) {
    const auto row = static_cast<unsigned>(board_.places[cell].y - top.y);
    const auto column = static_cast<unsigned>(board_.places[cell].x - left.x);
    bits_[cell] =
        static_cast<std::uint16_t>(row % words_ * word_bits + row / words_ * stride_ + column);
    flip(taken.data(), bits_[cell]);
  }
  while (has(taken.data(), bits_[board_.wall])) ++bits_[board_.wall];
  return true;
}

void Flood::run(std::span<const Cell> crates, Cell from) {
  static constexpr std::array<void (Flood::*)(std::span<const Cell>, Cell), most_words + 1> runs{
      &Flood::run_by_queue,     &Flood::run_by_shifts<1>, &Flood::run_by_shifts<2>,
      &Flood::run_by_shifts<3>, &Flood::run_by_shifts<4>, &Flood::run_by_shifts<5>,
      &Flood::run_by_shifts<6>};
  (this->*runs[shifting_ ? words_ : 0])(crates, from);
}

template <std::size_t Words>
void Flood::run_by_shifts(std::span<const Cell> crates, Cell from) {
  using Set = std::array<Word, Words>;
  // Indexing by a variable would take the sets out of the registers.
  const auto only = [](unsigned bit, std::size_t word) {
    return Word{Words == 1 || bit / word_bits == word} << (bit % word_bits);
  };
  Set front;
  Set unreached;
  for (std::size_t word = 0; word < Words; ++word) unreached[word] = floor_[word];
  for (const Cell crate : crates) {
    for (std::size_t word = 0; word < Words; ++word) unreached[word] ^= only(bits_[crate], word);
  }
  for (std::size_t word = 0; word < Words; ++word) {
    free_[word] = unreached[word];
    front[word] = from == Board::anywhere ? unreached[word] : only(bits_[from], word);
    unreached[word] ^= front[word];
  }

  std::array<std::array<Word, digit_count>, Words> digits{};
  const auto step = [&, stride = stride_, east_open = east_open_.data()](unsigned digit) {
    const Set old = front;
    for (std::size_t word = 0; word < Words; ++word) {
      const Word sideways =
          (old[word] & east_open[word]) << 1U | (old[word] >> 1U & east_open[word]);
      const Word from_above = word > 0 ? old[word - 1] : old[Words - 1] << stride;
      const Word from_below = word + 1 < Words ? old[word + 1] : old[0] >> stride;
      digits[word][digit] ^= unreached[word];
      front[word] = (sideways | from_above | from_below) & unreached[word];
      unreached[word] ^= front[word];
    }
  };
  for (unsigned steps = 2; std::reduce(front.begin(), front.end(), Word{0}, std::bit_or{}) != 0;
       steps += 2) {
    step(0);
    step(static_cast<unsigned>(std::countr_zero(steps)) % digit_count);
  }
  for (std::size_t word = 0; word < Words; ++word) reached_[word] = free_[word] ^ unreached[word];
  std::memcpy(digits_.data(), digits.data(), sizeof digits);
}

void Flood::run_by_queue(std::span<const Cell> crates, Cell from) {
  free_ = floor_;
  for (const Cell crate : crates) flip(free_.data(), crate);
  reached_ = free_;
  if (from == Board::anywhere) {
    std::ranges::fill(distances_, 0);
    return;
  }
  Word* const unreached = reached_.data();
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
  for (std::size_t word = 0; word < words_; ++word) reached_[word] ^= free_[word];
}

std::span<const Flood::Option> Flood::options(Way way, std::span<const Cell> crates) {
  const Move* const moves = board_.moves[way].data();
  const std::uint16_t* const bits = bits_.data();
  const Word* const reached = reached_.data();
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
