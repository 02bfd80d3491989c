// The sweep itself: it carries a layer of blocks from stop to stop. Each block pulls what it needs
// from the layer before, so threads share out the patterns and never write to the same place.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "core/budget.hpp"
#include "town/sweep/block.hpp"
#include "town/sweep/course.hpp"
#include "town/sweep/ledger.hpp"
#include "town/sweep/patterns.hpp"
#include "town/sweep/team.hpp"

namespace wend::sweep {

enum class Keep : std::uint8_t {
  last_layer,
  history  ///< every block and its transfers, so that routes can be traced back
};

class Table {
 public:
  /// Runs the sweep, or throws `Stopped`. `phase` names it in the progress and the statistics.
  Table(const Course& course, const std::optional<Goal>& goal, const Tally& tally, Keep keep,
        std::string_view phase, Budget& budget, Stats& stats);

  [[nodiscard]] const Course& course() const { return course_; }
  /// The whole routes: one pairing, and a row for each of `sums`.
  [[nodiscard]] const Block& result() const { return layers_.back().front(); }
  [[nodiscard]] std::vector<Number> sums() const { return ledger_->final_sums(); }

 private:
  struct Worker;

  void plan(const std::optional<Goal>& goal, Team& team, Budget& budget);
  void fill_block(std::size_t stop, std::size_t index, const Tally& tally, Worker& worker);
  const Mapping* find_mapping(const Move& move, const Shape& shape, Bystanders bystanders,
                              Worker& worker);

  const Course& course_;
  Keep keep_;
  std::optional<Patterns> patterns_;
  std::unique_ptr<Ledger> ledger_;
  Mappings mappings_;
  std::array<Arena, 2> arenas_;
  std::vector<std::span<Block>> layers_;  // the first is from before the first stop
};

}  // namespace wend::sweep
