// The heuristic: the same question for walks that may use a street twice. Every trail is such a
// walk, so it is admissible: a "no" here is a no for the search. The answer depends only on the
// crossing, the sum still missing and the detours left, so it can be remembered. First comes the
// range of sums that such walks have, which settles an inequality; an exact sum within the range is
// then searched for.
#pragma once

#include <functional>
#include <utility>

#include "town/deepening/sums.hpp"

namespace wend::deepening {

template <typename Sum>
class Relaxation {
 public:
  /// `tick` is called for each state that is searched, and may throw.
  Relaxation(const Problem<Sum>& problem, Budget& budget, std::function<void()> tick)
      : problem_(problem), budget_(budget), tick_(std::move(tick)), memo_(problem, budget) {
    const Grid& grid = problem.grid;
    for (std::size_t crossing = 0; crossing < grid.crossings(); ++crossing) {
      if (grid.distance[crossing] != Grid::no_way) nearest_first_.push_back(crossing);
    }
    std::ranges::sort(nearest_first_, {}, [&](std::size_t at) { return grid.distance[at]; });
  }

  void extend(int detours) {
    while (std::ssize(layers_) <= detours) add_layer();
  }

  /// The relaxation must have been extended to `detours`. The recursion is no deeper than the
  /// longest route.
  [[nodiscard]] bool allows(std::size_t at, const Sum& missing, int detours) {
    if (detours < 0) return false;
    const Range& range = layers_[detours].ranges[at];
    if (missing > range.most) return false;
    if (!problem_.exactly || missing == range.most || missing == range.least) return true;
    if (missing < range.least) return false;
    if (at == problem_.grid.exit && missing == 0) return true;
    if (const Detours* known = memo_.find(at, missing)) {
      if (detours <= known->too_few) return false;
      if (detours >= known->enough) return true;
    }
    tick_();
    const bool allowed = any_step_allows(at, missing, detours);
    Detours& known = memo_(at, missing);
    (allowed ? known.enough : known.too_few) = static_cast<std::int16_t>(detours);
    return allowed;
  }

 private:
  struct Range {
    Sum least;
    Sum most;
  };
  struct Layer {
    std::pmr::vector<Range> ranges;  // by crossing
    Reservation reservation;
  };
  struct Detours {
    std::int16_t too_few = -1;
    std::int16_t enough = INT16_MAX;
  };

  bool any_step_allows(std::size_t at, const Sum& missing, int detours) {
    for (const int spent : {0, 1}) {
      for (Ways ways = problem_.grid.open[at]; ways != 0;) {
        const unsigned way = take_first(ways);
        const std::size_t to = problem_.grid.next(at, way);
        if (problem_.detour(at, to) != spent) continue;
        if (allows(to, missing - problem_.weights[4 * at + way], detours - spent)) return true;
      }
    }
    return false;
  }

  void add_layer() {
    const Grid& grid = problem_.grid;
    budget_.check();
    Layer layer{std::pmr::vector<Range>(grid.crossings(), budget_.memory()),
                Reservation(budget_, 2 * nearest_first_.size() * problem_.heap_bytes)};
    for (const std::size_t at : nearest_first_) {
      Range& range = layer.ranges[at];
      bool first = at != grid.exit;
      for (Ways ways = grid.open[at]; ways != 0;) {
        const unsigned way = take_first(ways);
        const std::size_t to = grid.next(at, way);
        const bool away = problem_.detour(at, to) == 1;
        if (away && layers_.empty()) continue;
        const Range& later = (away ? layers_.back() : layer).ranges[to];
        const Sum& weight = problem_.weights[4 * at + way];
        const Range through{later.least + weight, later.most + weight};
        if (first || through.least < range.least) range.least = through.least;
        if (first || through.most > range.most) range.most = through.most;
        first = false;
      }
    }
    layers_.push_back(std::move(layer));
  }

  const Problem<Sum>& problem_;
  Budget& budget_;
  std::function<void()> tick_;
  std::vector<std::size_t> nearest_first_;
  std::vector<Layer> layers_;  // by detours
  Memo<Sum, Detours> memo_;
};

}  // namespace wend::deepening
