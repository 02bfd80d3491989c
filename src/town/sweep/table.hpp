// The sweep itself: it carries a layer of blocks from stage to stage. Each block pulls what it
// needs from the layer before, so threads share out the patterns and never write to the same place.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "core/budget.hpp"
#include "search/thread_team.hpp"
#include "town/sweep/block.hpp"
#include "town/sweep/patterns.hpp"
#include "town/sweep/schedule.hpp"
#include "town/sweep/sum_index.hpp"

namespace wend::sweep {

enum class Keep : std::uint8_t {
  last_layer,
  history  ///< every block and its transfers, so that routes can be traced back
};

class Table {
 public:
  /// Runs the sweep, or throws `Stopped`. `phase` names it in the progress and the statistics.
  Table(const Schedule& schedule, const std::optional<Goal>& goal, const Semiring& semiring,
        Keep keep, std::string_view phase, Budget& budget, Stats& stats);

  [[nodiscard]] const Schedule& schedule() const { return schedule_; }
  /// The whole routes: one pairing, and a row for each of `sums`.
  [[nodiscard]] const Block& result() const { return layers_.back().front(); }
  [[nodiscard]] std::vector<Number> sums() const { return sum_index_->final_sums(); }

 private:
  struct Worker;

  void plan(const std::optional<Goal>& goal, search::ThreadTeam& team, Budget& budget);
  void fill_block(std::size_t stage, std::size_t index, const Semiring& semiring, Worker& worker);
  const Mapping* find_mapping(const Move& move, const Shape& shape, Untouched untouched,
                              Worker& worker);

  const Schedule& schedule_;
  Keep keep_;
  std::optional<Patterns> patterns_;
  std::unique_ptr<SumIndex> sum_index_;
  Mappings mappings_;
  std::array<Arena, 2> arenas_;
  std::vector<std::span<Block>> layers_;  // the first is from before the first stage
};

}  // namespace wend::sweep
