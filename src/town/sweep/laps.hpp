// A layer in the middle of a row is several times as large as one between two rows, and need not
// be held whole. A street that leads down from one of the first crossings stays in the cut until
// the row ends, so the row can be swept once for each way to walk those streets. Each time makes a
// part of every layer on the way, and a different part of the last.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "town/sweep/schedule.hpp"

namespace wend::sweep {

/// Stages of which only the last one's layer is held whole.
struct Lap {
  std::size_t first = 0;
  std::size_t last = 0;
  unsigned fixed = 0;  ///< at so many stages from the first, each part has one flow of `down`
};

/// Each stage on its own.
[[nodiscard]] std::vector<Lap> single_laps(const Schedule& schedule);

struct LapPlan {
  std::vector<Lap> laps;
  double bytes = 0;  ///< a guess at the most that they hold at once
};

/// Splits the rows whose layers, of `bytes` by stage, would not fit the room: as far as they need,
/// or else as far as it helps.
[[nodiscard]] LapPlan plan_laps(const Schedule& schedule, std::span<const double> bytes,
                                double room);

}  // namespace wend::sweep
