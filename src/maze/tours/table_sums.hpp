// The least lengths of the rows of `PatternTables`: inside each part, from the leaves up, and then
// outside it, from the whole down. Several problems on one network are summed side by side, each in
// a lane, so that the processor takes them together.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <limits>
#include <memory_resource>
#include <span>
#include <vector>

#include "core/budget.hpp"
#include "maze/tours/lanes.hpp"
#include "maze/tours/pattern_tables.hpp"

namespace wend::tours {

template <typename Length, std::size_t Lanes>
class TableSums {
 public:
  using Lengths = std::array<Length, Lanes>;

  /// Stands for itself and all greater lengths.
  static constexpr Length longest = std::numeric_limits<Length>::max() / 2;

  TableSums(const PatternTables& tables, Length one_step, Budget& budget)
      : tables_(tables), inside_(budget.memory()), outside_(budget.memory()) {
    for (PartId part = 0; part < tables.parts().size(); ++part) {
      first_row_.push_back(first_row_.back() + tables.patterns(part).size());
    }
    inside_.resize(first_row_.back());
    outside_.resize(first_row_.back());
    auto part = static_cast<PartId>(tables.network().landmarks.size());
    for (const Corridor& corridor : tables.network().corridors) {
      for (Row row = odd_row; row < inside(part).size(); ++row) {
        const Steps passes = row == even_row ? 2 : 1;
        const auto length = std::min<Steps>(passes * corridor.steps() * one_step, longest);
        inside(part)[row].fill(static_cast<Length>(length));
      }
      ++part;
    }
  }

  /// The caller fills in those inside the landmarks. Those outside the whole are 0 to begin with.
  [[nodiscard]] std::span<Lengths> inside(PartId part) { return rows(inside_, part); }
  [[nodiscard]] std::span<Lengths> outside(PartId part) { return rows(outside_, part); }

  /// Leaves out the rows with the roamer.
  void sum_inside() {
    for (PartId part = 0; part < tables_.parts().size(); ++part) {
      const auto [first_half, second_half] = tables_.parts()[part].halves;
      if (first_half == no_part) continue;
      const std::span<const Lengths> firsts = inside(first_half);
      const std::span<const Lengths> seconds = inside(second_half);
      const std::span<Lengths> wholes = cleared(inside(part));
      for (std::size_t row = 0; row < firsts.size(); ++row) {
        const Lengths first = firsts[row];
        if (tables_.patterns(first_half)[row].roamer || first == none()) continue;
        for (const auto match : tables_.matches(part, row, false)) {
          lower_lanes(wholes[match.whole], first, seconds[match.second]);
        }
      }
    }
  }

  /// If there is a roamer, only for the rows with it.
  void sum_outside() {
    const bool roamer = tables_.has_roamer();
    for (auto part = static_cast<PartId>(tables_.parts().size()); part-- > 0;) {
      const auto [first_half, second_half] = tables_.parts()[part].halves;
      if (first_half == no_part) break;
      const std::span<const Lengths> wholes = outside(part);
      const std::span<const Lengths> inside_second = inside(second_half);
      const std::span<Lengths> outside_second = cleared(outside(second_half));
      for (std::size_t row = 0; const Pattern& pattern : tables_.patterns(first_half)) {
        Lengths least = none();
        if (pattern.roamer == roamer) {
          for (const auto match : tables_.matches(part, row, false)) {
            lower_lanes(least, wholes[match.whole], inside_second[match.second]);
          }
        }
        outside(first_half)[row] = least;
        const Lengths first = inside(first_half)[row++];
        if (pattern.roamer || first == none()) continue;
        for (const auto match : tables_.matches(part, row - 1, roamer)) {
          lower_lanes(outside_second[match.second], wholes[match.whole], first);
        }
      }
    }
  }

 private:
  static constexpr Lengths none() {
    Lengths lengths{};
    lengths.fill(longest);
    return lengths;
  }
  static std::span<Lengths> cleared(std::span<Lengths> rows) {
    std::ranges::fill(rows, none());
    return rows;
  }
  std::span<Lengths> rows(std::pmr::vector<Lengths>& all, PartId part) const {
    return {all.data() + first_row_[part], all.data() + first_row_[part + 1]};
  }

  const PatternTables& tables_;
  std::vector<std::size_t> first_row_{0};  // by part
  std::pmr::vector<Lengths> inside_;
  std::pmr::vector<Lengths> outside_;
};

}  // namespace wend::tours
