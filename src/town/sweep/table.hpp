// The sweep itself: it carries a layer of blocks from stage to stage. Each block pulls what it
// needs from the layer before, so threads share out the patterns and never write to the same place.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "core/budget.hpp"
#include "town/sweep/block.hpp"
#include "town/sweep/laps.hpp"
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
  struct LayerSize {
    std::uint64_t cells = 0;
    std::uint64_t bytes = 0;
  };

  /// Runs the sweep, or throws `Stopped`. `phase` names it in the progress and the statistics.
  /// Without `laps`, which a history cannot have, every layer is made whole.
  Table(const Schedule& schedule, const std::optional<Goal>& goal, const Semiring& semiring,
        Keep keep, std::string_view phase, Budget& budget, Stats& stats,
        std::span<const Lap> laps = {});

  [[nodiscard]] const Schedule& schedule() const { return schedule_; }
  /// The whole routes: one pairing, and a row for each of `sums`.
  [[nodiscard]] const Block& result() const { return whole_.front(); }
  [[nodiscard]] std::vector<Number> sums() const { return sum_index_->final_sums(); }
  /// By stage.
  [[nodiscard]] const std::vector<LayerSize>& sizes() const { return sizes_; }

 private:
  struct Worker;
  struct Crew;
  struct Fill;

  void run_lap(const Lap& lap, Crew& crew);
  void fill_layer(const Fill& fill, Crew& crew);
  void fill_block(const Fill& fill, std::size_t index, const Semiring& semiring, Worker& worker);
  const Mapping* find_mapping(const Move& move, const Shape& shape, Untouched untouched,
                              Worker& worker);

  const Schedule& schedule_;
  Keep keep_;
  Budget& budget_;
  Patterns patterns_;
  std::unique_ptr<SumIndex> sum_index_;
  Mappings mappings_;
  RegionPool pool_;
  Arena whole_layers_{pool_};
  Arena parts_{pool_};
  std::span<Block> whole_;  // the latest whole layer
  unsigned whole_shelf_ = 0;
  std::vector<LayerSize> sizes_;
};

}  // namespace wend::sweep
