// The cells on which a crate does some good, and how many pushes take a lone crate there from each
// cell. Doors and gates count as open, and the walker only needs floor to stand on, so each
// figure is a lower bound and "never" is certain.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory_resource>
#include <vector>

#include "core/budget.hpp"
#include "maze/events/event_graph.hpp"

namespace wend::events {

class Deliveries {
 public:
  /// A target of the goal, a plate or a pit; it may be several at once.
  struct Site {
    Cell cell = 0;
    bool target = false;
    bool plate = false;
    bool pit = false;
  };

  Deliveries(const Referee& referee, Budget& budget);

  /// Targets first. On a map with very many, the rest are left out.
  [[nodiscard]] const std::vector<Site>& sites() const { return sites_; }
  /// `never` for a crate that is gone.
  [[nodiscard]] Cost pushes(Cell crate, std::size_t site) const {
    if (pushes_.empty()) return never;
    const std::uint16_t count = pushes_[crate * sites_.size() + site];
    return count == no_way ? never : count;
  }
  /// For the nearest crate.
  [[nodiscard]] Cost pushes(PositionView position, std::size_t site) const;

  /// By cell: the pits that at most one crate can get to, so that none gets over.
  [[nodiscard]] const std::vector<bool>& last_stops() const { return last_stops_; }
  /// False only if that is certain.
  [[nodiscard]] bool reaches_a_target(Cell crate) const;

  /// An admissible heuristic for the goal `targets`, or `never` if too few crates can still get to
  /// them.
  [[nodiscard]] Cost pushes_to_targets(PositionView position) const;

 private:
  static constexpr std::uint16_t no_way = 0xffff;

  void list_sites(std::size_t most);
  void measure(std::size_t site, Budget& budget);

  const Referee& referee_;
  std::vector<Site> sites_;
  std::size_t targets_ = 0;
  std::vector<bool> last_stops_;
  bool targets_left_out_ = false;
  std::pmr::vector<std::uint16_t> pushes_;  // by cell, then site
};

}  // namespace wend::events
