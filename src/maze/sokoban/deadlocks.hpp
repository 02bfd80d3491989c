// Deadlocks, from pattern databases of two, three and more crates.
//
// Take all but k crates off the board, and a solution still brings those from k of the starts to k
// of the targets. So search that smaller game in full, by pushes from every k starts and by pulls
// from every k targets. A position that only one of the searches meets is on no solution, and
// neither is any real position that contains it: it is a *pattern* for that way. This finds frozen
// crates, sealed corners of the floor and blocked doorways alike, and for pulls it finds what could
// never have been pushed there.
//
// Each search is pruned by the smaller patterns, so the patterns stay few. A move can complete only
// those that contain the moved crate, so they are filed under the contact that it ends in.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory_resource>
#include <span>
#include <vector>

#include "core/budget.hpp"
#include "maze/sokoban/board.hpp"
#include "maze/sokoban/flood.hpp"
#include "maze/sokoban/symmetry.hpp"
#include "platform/vector16.hpp"

namespace wend::sokoban {

/// Sets of up to seven cells, matched 128 at a time. Each set has a counter of three bits, sliced
/// across three rows. It starts at seven less the set's size, and each crate in the set adds one.
class PatternSet {
 public:
  PatternSet(std::size_t cells, std::pmr::memory_resource* memory)
      : block_rows_(counter_bits + cells), rows_(memory) {}

  void add(std::span<const Cell> cells);

  /// Whether the crates cover all cells of some set.
  [[nodiscard]] bool matches(std::span<const Cell> crates) const {
    const Row* const end = rows_.data() + rows_.size();
    for (const Row* block = rows_.data(); block != end; block += block_rows_) {
      Row ones = block[0];
      Row twos = block[1];
      Row fours = block[2];
      for (const Cell crate : crates) {
        const Row member = block[counter_bits + crate];
        const Row carry = ones & member;
        fours |= twos & carry;
        twos ^= carry;
        ones ^= member;
      }
      const Row full = ones & twos & fours;
      if ((full[0] | full[1]) != 0) return true;
    }
    return false;
  }

 private:
  using Row = Vector16<std::uint64_t>;  // a bit for each set of a block
  static constexpr std::size_t counter_bits = 3;

  std::size_t block_rows_;  // the counters, and then for each cell the sets that have it
  std::pmr::vector<Row> rows_;
  std::size_t size_ = 0;
};

class Deadlocks {
 public:
  static constexpr std::size_t most_crates = 7;

  /// Knows no pattern yet. The arguments must outlive it.
  Deadlocks(const Board& board, const std::vector<Symmetry>& symmetries, Budget& budget);

  /// Whether a position with the walker at this contact is on no solution.
  [[nodiscard]] bool is_dead(Way way, Contact contact, std::span<const Cell> crates) const {
    return patterns_[way][contact].matches(crates);
  }

  /// Whether the start itself holds a deadlock.
  [[nodiscard]] bool start_is_dead() const { return start_is_dead_; }

  /// Whether larger patterns could exist, and their tables fit in the memory.
  [[nodiscard]] bool can_grow() const;
  /// About how many positions `grow` will expand.
  [[nodiscard]] double cost_of_growing() const;
  /// Finds the patterns with one crate more.
  void grow(Flood& flood);

  [[nodiscard]] std::size_t pattern_size() const { return pattern_size_; }
  /// How many positions have been expanded in all.
  [[nodiscard]] std::uint64_t work() const { return work_; }

 private:
  const Board& board_;
  const std::vector<Symmetry>& symmetries_;
  Budget& budget_;
  std::array<std::vector<PatternSet>, 2> patterns_;  // by way and contact
  std::size_t pattern_size_ = 1;                     // dead cells are left off the board
  double expanded_per_subset_ = 1;
  std::uint64_t work_ = 0;
  bool start_is_dead_ = false;
};

}  // namespace wend::sokoban
