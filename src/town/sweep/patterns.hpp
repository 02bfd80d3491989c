// A *pattern* says how each street of the cut is walked, but not how the strands pair up. Patterns
// are few (2,907 in a cut of an 8x8 town), so all layers of them are listed before the real work.
//
// A pattern is a word of two-bit flows, kept as a queue. A crossing takes its two streets from the
// bottom, and puts `right` back at the bottom and `down` on top:
//
//     before:         untouched | up | left
//     after:   down | untouched | right
//
// In a sorted layer, the patterns that lead to a given one therefore stand side by side, and the
// next layer comes out sorted with no search and no hashing.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <deque>
#include <map>
#include <memory_resource>
#include <ranges>
#include <span>
#include <utility>
#include <vector>

#include "core/budget.hpp"
#include "town/sweep/moves.hpp"
#include "town/sweep/schedule.hpp"

namespace wend::sweep {

struct Pattern {
  std::uint64_t flows = 0;
  std::uint32_t first_source = 0;  ///< in the layer before
  std::uint16_t ins = 0;  ///< the `FlowPair` of each source from there on, as a set of bits
  FlowPair out = 0;
  bool alone = false;  ///< no untouched street is in use

  friend bool operator==(const Pattern&, const Pattern&) = default;
};

/// By `Pattern::alone`.
using MoveTables = std::array<MoveTable, 2>;

/// The patterns after one stage.
struct Layer {
  std::span<const Pattern> patterns;
  const MoveTables* move_tables = nullptr;

  [[nodiscard]] const MoveTable& table_of(const Pattern& pattern) const {
    return (*move_tables)[pattern.alone ? 1 : 0];
  }

  /// The patterns with this flow `down` whose sources begin from `first` to before `last`.
  [[nodiscard]] auto fed_by(unsigned down, std::size_t first, std::size_t last) const {
    const auto index_of = [&](std::size_t source) {
      const auto is_earlier = [&](const Pattern& pattern) {
        return std::pair(unsigned{pattern.out} >> 2U, std::size_t{pattern.first_source}) <
               std::pair(down, source);
      };
      return static_cast<std::size_t>(std::ranges::partition_point(patterns, is_earlier) -
                                      patterns.begin());
    };
    return std::views::iota(index_of(first), index_of(last));
  }

  /// Calls `visit(source, in)` for each pattern of the layer before that leads to `pattern`.
  template <typename Visit>
  void for_each_source(const Pattern& pattern, Visit visit) const {
    const MoveTable& table = table_of(pattern);
    std::uint32_t source = pattern.first_source;
    for (unsigned ins = pattern.ins; ins != 0; ins &= ins - 1, ++source) {
      const unsigned in = std::countr_zero(ins);
      if ((table.outs(in) >> pattern.out & 1U) != 0) visit(source, in);
    }
  }
};

class Patterns {
 public:
  Patterns(const Schedule& schedule, Budget& budget);

  /// One for each stage. Before the first and after the last there is only the empty pattern.
  [[nodiscard]] std::span<const Layer> layers() const { return layers_; }
  [[nodiscard]] std::uint64_t count() const { return count_; }

 private:
  const MoveTables& move_tables_for(const Shape& shape, const Schedule& schedule);
  std::span<const Pattern> keep_once(const std::pmr::vector<Pattern>& patterns);

  std::deque<std::pmr::vector<Pattern>> kept_;
  std::map<Shape, MoveTables> move_tables_;
  std::vector<Layer> layers_;
  std::uint64_t count_ = 0;
};

}  // namespace wend::sweep
