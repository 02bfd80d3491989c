// Where the walker can go without moving a crate, and in how many steps.
//
// A small floor is kept as a bitboard, so that a few shifts take a step from every cell at once.
// Its rows are dealt out to the words in turn, so the cell above or below is the same bit of
// another word, and no shift carries. Each cell counts the steps until it is reached, in a Gray
// code that is sliced across eight bitboards: a step changes one digit, so it costs one XOR.
//
// A larger floor is searched breadth first.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>
#include <vector>

#include "maze/sokoban/board.hpp"
#include "platform/vector16.hpp"

namespace wend::sokoban {

class Flood {
 public:
  /// A move that is possible: `Board::moves` tells what it does.
  struct Option {
    std::uint16_t index;  ///< into the crates
    Contact contact;
  };

  /// The board must outlive the flood.
  explicit Flood(const Board& board);

  /// `from` may be `Board::anywhere`.
  void run(std::span<const Cell> crates, Cell from);

  [[nodiscard]] bool reaches(Cell cell) const { return has(reached_.data(), bits_[cell]); }
  /// The cell must be reached.
  [[nodiscard]] std::uint32_t steps_to(Cell cell) const {
    if (!shifting_) return distances_[cell];
    const unsigned bit = bits_[cell];
    const DigitPair* const pairs = &digits_[bit / word_bits * digit_count / 2];
    DigitPair code{};
    for (unsigned i = 0; i < digit_count / 2; ++i) {
      code |= (pairs[i] >> static_cast<int>(bit % word_bits) & 1) << static_cast<int>(2 * i);
    }
    auto steps = static_cast<std::uint32_t>(code[0] | code[1] << 1U);
    for (unsigned shift = 1; shift < digit_count; shift *= 2) steps ^= steps >> shift;
    return steps;
  }
  /// The moves that the walker can get to and make. `crates` are those of the last `run`.
  [[nodiscard]] std::span<const Option> options(Way way, std::span<const Cell> crates);

 private:
  using Word = std::uint64_t;
  using DigitPair = Vector16<Word>;
  static constexpr unsigned word_bits = std::numeric_limits<Word>::digits;
  static constexpr std::size_t most_words = 6;
  static constexpr unsigned digit_count = 8;

  static bool has(const Word* set, unsigned bit) {
    return (set[bit / word_bits] >> (bit % word_bits) & 1U) != 0;
  }
  static void flip(Word* set, unsigned bit) {
    set[bit / word_bits] ^= Word{1} << (bit % word_bits);
  }

  bool lay_out();
  template <std::size_t Words>
  void run_by_shifts(std::span<const Cell> crates, Cell from);
  void run_by_queue(std::span<const Cell> crates, Cell from);

  const Board& board_;
  bool shifting_ = false;
  std::size_t words_ = 0;
  std::vector<std::uint16_t> bits_;  // of each cell; the wall shares none with them
  std::vector<Word> floor_;
  std::vector<Word> free_;  // the floor less the crates
  std::vector<Word> reached_;
  std::vector<Option> options_;

  // For shifts.
  unsigned stride_ = 0;
  std::array<Word, most_words> east_open_{};  // cells whose next bit is their neighbour
  std::array<DigitPair, most_words * digit_count / 2> digits_{};

  // For the queue.
  std::vector<Cell> queue_;
  std::vector<std::uint16_t> distances_;
};

}  // namespace wend::sokoban
