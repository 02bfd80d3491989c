// Decides which partial sums get a row in each block. The rest of the sweep sees only row numbers,
// so this is the one place where sums may be too large for a machine word.
//
// A sum that would miss the range whatever the streets ahead add is dropped; if the range has no
// upper end, the sums that are sure to reach it share one row. What is left is kept as runs of
// evenly spaced sums: one run under the classic tolls, and many short ones where single streets
// scatter the sums.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <memory_resource>
#include <optional>
#include <span>
#include <vector>

#include "core/budget.hpp"
#include "town/sweep/block.hpp"
#include "town/sweep/patterns.hpp"
#include "town/sweep/sum_limits.hpp"

namespace wend::sweep {

/// One move from one pattern of the layer before.
struct Link {
  std::uint32_t source;
  const Block* block;
  const Move* move;
  const Mapping* mapping;
};

/// The index has room for the rows of this many layers.
inline constexpr unsigned shelves = 4;

/// One stage, for all or some of its patterns.
struct Turn {
  std::size_t stage = 0;
  std::size_t lap_start = 0;  ///< no stage before this one will come again
  unsigned from_shelf = 0;    ///< the layer before the first stage is on shelf 0
  unsigned to_shelf = 0;
  bool adds = false;  ///< to what an earlier turn put there
};

class SumIndex {
 public:
  virtual ~SumIndex() = default;

  virtual void begin(const Turn& turn) = 0;
  /// Whether any route could be finished from the pattern.
  [[nodiscard]] virtual bool leads_on(std::size_t pattern) const = 0;
  /// Gives the pattern its rows and returns how many; `transfers` is set to what fills them.
  /// Different workers may call this side by side.
  virtual std::uint32_t enter(std::size_t worker, std::size_t pattern, std::span<const Link> links,
                              std::pmr::vector<Transfer>& transfers) = 0;
  /// After the last stage: the sum of each row, ascending. Exact only if the goal keeps them apart.
  [[nodiscard]] virtual std::vector<Number> final_sums() const = 0;
};

/// The sums are those of the schedule's weights, or all 0 if there is no goal.
[[nodiscard]] std::unique_ptr<SumIndex> make_sum_index(const Schedule& schedule,
                                                       const Patterns& patterns,
                                                       const std::optional<Goal>& goal,
                                                       Budget& budget);

}  // namespace wend::sweep
