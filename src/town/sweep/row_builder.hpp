// Lays out the rows of one block. Each source's runs arrive shifted, as transfers; the parts that
// still matter become *pieces*, and pieces that touch are joined into the block's own runs:
//
//     from one source    3 4 5 6         11 12
//     from another           5 6 7 8
//     window               4 . . . . . . . . 12
//     runs                 4 5 6 7 8     11 12      (rows 0 to 4, and 5 to 6)
//
// All sums here are in units of the stage's spacing.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <limits>
#include <memory_resource>
#include <span>
#include <vector>

#include "core/budget.hpp"
#include "town/sweep/block.hpp"
#include "town/sweep/schedule.hpp"

namespace wend::sweep {

[[nodiscard]] inline std::int64_t as_word(std::int64_t whole) { return whole; }
[[nodiscard]] inline std::int64_t as_word(const Number& whole) { return *whole.to_int64(); }

/// Rows for consecutive sums.
template <typename Sum>
struct Run {
  Sum first;
  std::int64_t rows;
};

/// The sums that a block keeps: those inside both its pattern's window and one of its stage's.
template <typename Sum>
struct Windows {
  Interval<Sum> of_pattern;
  std::span<const Interval<Sum>> of_stage;
  bool gathers;  ///< what lies above a window joins its last row, and is otherwise dropped
};

template <typename Sum>
class RowBuilder {
 public:
  explicit RowBuilder(std::pmr::memory_resource* memory) : pieces_(memory), merged_(memory) {}

  /// Appends the parts of a transfer that are to be kept. `first` is where its first row lands, and
  /// ascends within one source.
  void add(const Transfer& transfer, const Sum& first, const Windows<Sum>& windows,
           std::pmr::vector<Transfer>& transfers) {
    const std::int64_t stride = transfer.stride;
    const auto rows_below = [&](const Sum& sum) {
      const std::int64_t gap = as_word(std::clamp<Sum>(sum - first, 0, transfer.rows * stride));
      return stride == 1 ? gap : (gap + stride - 1) / stride;
    };
    const auto append = [&](std::int64_t from, std::int64_t to, std::uint32_t new_stride) {
      transfers.push_back({transfer.source, transfer.move, transfer.mapping,
                           static_cast<std::uint32_t>(transfer.source_row + from), 0,
                           static_cast<std::uint32_t>(to - from), new_stride});
    };
    const auto keep = [&](std::int64_t from, std::int64_t to) {
      if (from >= to) return;
      pieces_.push_back({first + from * stride, first + (to - 1) * stride, transfers.size()});
      append(from, to, transfer.stride);
    };
    const auto gather = [&](std::int64_t from, std::int64_t to, const Sum& at) {
      if (!windows.gathers || from >= to) return;
      pieces_.push_back({at, at, transfers.size()});
      append(from, to, 0);
    };

    const std::int64_t begin = rows_below(windows.of_pattern.low);
    const std::int64_t end = rows_below(windows.of_pattern.high + 1);
    const std::span<const Interval<Sum>> parts = windows.of_stage;
    if (parts.size() == 1) {  // it then holds the pattern's own
      keep(begin, end);
    } else {
      const auto row_of = [&](const Sum& sum) {
        return std::max(begin, std::min(end, rows_below(sum)));
      };
      auto part = std::ranges::upper_bound(parts.subspan(1), first, {}, &Interval<Sum>::low) - 1;
      for (std::int64_t row = row_of(part->low); row < end; ++part) {
        const std::int64_t past = row_of(part->high + 1);
        keep(row, past);
        row = part + 1 == parts.end() ? end : row_of(part[1].low);
        gather(past, row, part->high);
      }
    }
    gather(end, transfer.rows, windows.of_pattern.high);
  }

  /// Merges the pieces of the latest source into the order of the others.
  void end_source() {
    constexpr std::size_t few = 16;
    const auto by_first = [](const Piece& a, const Piece& b) { return a.first < b.first; };
    const auto begin = pieces_.begin();
    if (pieces_.size() > few) {
      merged_.clear();
      std::merge(begin, begin + sorted_, begin + sorted_, pieces_.end(),
                 std::back_inserter(merged_), by_first);
      pieces_.swap(merged_);
    } else {
      for (auto piece = begin + sorted_; piece != pieces_.end(); ++piece) {
        for (auto at = piece; at != begin && by_first(*at, at[-1]); --at)
          std::iter_swap(at, at - 1);
      }
    }
    sorted_ = pieces_.size();
  }

  /// Appends the block's runs, tells each transfer where it lands, and returns the number of rows.
  std::uint32_t end_block(std::span<Transfer> transfers, std::pmr::vector<Run<Sum>>& runs) {
    std::int64_t rows = 0;
    for (auto piece = pieces_.begin(); piece != pieces_.end();) {
      const Sum first = piece->first;
      Sum last = piece->last;
      for (; piece != pieces_.end() && piece->first <= last + 1; ++piece) {
        last = std::max(last, piece->last);
        transfers[piece->transfer].target_row =
            static_cast<std::uint32_t>(rows + as_word(piece->first - first));
      }
      rows += runs.emplace_back(Run<Sum>{first, as_word(last - first) + 1}).rows;
    }
    pieces_.clear();
    sorted_ = 0;
    if (rows > std::numeric_limits<std::uint32_t>::max()) {
      throw Stopped("the routes have too many different costs");
    }
    return static_cast<std::uint32_t>(rows);
  }

  /// About how many sums it has room for.
  [[nodiscard]] std::size_t capacity() const { return 3 * pieces_.capacity(); }

 private:
  struct Piece {
    Sum first;
    Sum last;
    std::size_t transfer;
  };

  std::pmr::vector<Piece> pieces_;
  std::pmr::vector<Piece> merged_;
  std::size_t sorted_ = 0;
};

}  // namespace wend::sweep
