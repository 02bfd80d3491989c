// A heuristic for a search through the network: the shortest tour of what is left, after one walker
// has moved to any landmark. With that walker taken off, the lengths outside each landmark answer
// for all its moves at once.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "core/budget.hpp"
#include "maze/tours/pattern_tables.hpp"
#include "maze/tours/table_sums.hpp"

namespace wend::tours {

class NextStops {
 public:
  /// So many problems take no longer than one.
  static constexpr std::size_t lanes = 16;

  /// For tables with starts anywhere.
  NextStops(const PatternTables& tables, Budget& budget)
      : tables_(tables), sums_(tables, 1, budget) {}

  /// What a landmark asks for in one problem, without the walker that is to move.
  void pose(std::size_t lane, Vertex landmark, Stop stop) {
    const std::span<Sums::Lengths> rows = sums_.inside(landmark);
    for (std::size_t row = 0; const Pattern& pattern : tables_.patterns(landmark)) {
      rows[row++][lane] = serves(pattern, stop) ? 0 : Sums::longest;
    }
  }

  /// How many walkers a problem has, with the one that is to move.
  void pose_walkers(std::size_t lane, int walkers) {
    for (std::size_t row = 0; const Pattern& pattern : tables_.patterns(all())) {
      const bool all_end = pattern.free_ends + pattern.finishes == walkers;
      sums_.outside(all())[row++][lane] = all_end ? 0 : Sums::longest;
    }
  }

  void solve() {
    sums_.sum_inside();
    sums_.sum_outside();
  }

  /// A lower bound on the steps once the walker is on the landmark, which then has this stop.
  [[nodiscard]] Steps after_move(std::size_t lane, Vertex landmark, Stop stop) {
    std::int16_t least = Sums::longest;
    for (std::size_t row = 0; const Pattern& pattern : tables_.patterns(landmark)) {
      if (serves(pattern, stop)) least = std::min(least, sums_.outside(landmark)[row][lane]);
      ++row;
    }
    return least;
  }

  /// A lower bound on the steps if the walker stays away, and so many others remain.
  [[nodiscard]] Steps without_walker(std::size_t lane, int others) {
    for (std::size_t row = 0; const Pattern& pattern : tables_.patterns(all())) {
      if (pattern.free_ends + pattern.finishes == others) return sums_.inside(all())[row][lane];
      ++row;
    }
    return Sums::longest;
  }

 private:
  using Sums = TableSums<std::int16_t, lanes>;

  [[nodiscard]] PartId all() const { return static_cast<PartId>(tables_.parts().size() - 1); }

  const PatternTables& tables_;
  Sums sums_;
};

}  // namespace wend::tours
