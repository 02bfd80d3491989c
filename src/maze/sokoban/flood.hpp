// Where the walker can go without moving a crate, and in how many steps.
//
// A floor that fits in a few words is kept as a bitboard, so that four shifts take a step from
// every cell at once. The flood keeps the cells reached after each step, and a cell's distance is
// looked up only when it is needed. A larger floor is searched breadth first.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>
#include <vector>

#include "maze/sokoban/board.hpp"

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

  [[nodiscard]] bool reaches(Cell cell) const { return has(reached_, bits_[cell]); }
  /// The cell must be reached.
  [[nodiscard]] std::uint32_t steps_to(Cell cell) const {
    if (!shifting_) return distances_[cell];
    const unsigned bit = bits_[cell];
    std::uint32_t steps = 0;
    for (std::uint32_t left = layer_count_; left > 1; left -= left / 2) {
      steps += has(&layers_[(steps + left / 2 - 1) * words_], bit) ? 0 : left / 2;
    }
    return steps;
  }
  /// The moves that the walker can get to and make. `crates` are those of the last `run`.
  [[nodiscard]] std::span<const Option> options(Way way, std::span<const Cell> crates);

 private:
  using Word = std::uint64_t;
  static constexpr unsigned word_bits = std::numeric_limits<Word>::digits;
  static constexpr std::size_t most_words = 4;

  static bool has(const Word* set, unsigned bit) {
    return (set[bit / word_bits] >> (bit % word_bits) & 1U) != 0;
  }
  static void flip(Word* set, unsigned bit) {
    set[bit / word_bits] ^= Word{1} << (bit % word_bits);
  }

  void lay_out();
  template <std::size_t Words>
  void run_by_shifts(std::span<const Cell> crates, Cell from);
  void run_by_queue(std::span<const Cell> crates, Cell from);

  const Board& board_;
  bool shifting_ = false;
  std::size_t words_ = 0;
  std::vector<std::uint16_t> bits_;  // of each cell; the wall shares none with them
  std::vector<Word> floor_;
  std::vector<Word> free_;    // the floor less the crates
  std::vector<Word> layers_;  // the cells within 0, 1, 2... steps
  const Word* reached_ = nullptr;
  std::vector<Option> options_;

  // For shifts.
  unsigned stride_ = 0;
  std::array<Word, most_words> east_open_{};  // cells whose next bit is their neighbour
  std::uint32_t layer_count_ = 0;

  // For the queue.
  std::vector<Cell> queue_;
  std::vector<std::uint16_t> distances_;
};

}  // namespace wend::sokoban
