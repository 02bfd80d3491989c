// Any floor, reduced to the distances between its sites.
//
// A flood from each site stops at the other sites, so it finds the direct ways only, and in a maze
// of corridors it covers only its own neighbourhood. A way round a locked door is then just another
// path in this small graph, and nothing is assumed about which doors a route will find open.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "maze/contraction/floor.hpp"
#include "search/grid_flood.hpp"

namespace wend::contraction {

class SiteGraph {
 public:
  /// The tables grow with the square of the sites and take the cube to fill.
  static constexpr int max_sites = 512;

  /// The sites that survive on the floor: targets, then other starts, then other doors.
  [[nodiscard]] static Task surviving(const Task& task, const Floor& floor);

  /// `task` must come from `surviving`.
  SiteGraph(const Floor& floor, const Task& task, const Kernels& kernels, Budget& budget);

  [[nodiscard]] int sites() const { return static_cast<int>(task_.sites.size()); }
  /// The length of each row of distances.
  [[nodiscard]] int row_size() const { return row_size_; }
  /// The distances from a site that pass no other site.
  [[nodiscard]] const std::uint32_t* direct(int from) const { return &direct_[from * row_size_]; }
  /// The distances that pass no door.
  [[nodiscard]] const std::uint32_t* doorless(int from) const {
    return &doorless_[from * row_size_];
  }

  [[nodiscard]] bool is_open(int site, TargetSet left) const {
    const TargetSet openers = task_.sites[site].openers;
    return openers == 0 || !is_subset(openers, left);
  }

  /// Fills `row` with the distances while the targets `left` are still to be visited. A locked door
  /// has a distance, but nothing is reached through it.
  void measure(int from, TargetSet left, std::uint32_t* row) const;
  /// The same for a `row` that holds the distances which pass no door.
  void pass_open_doors(TargetSet left, std::uint32_t* row) const;

  /// `left` holds the targets that the visits make.
  [[nodiscard]] Route route(std::span<const Visit> visits, TargetSet left);

 private:
  template <typename Meet>
  void flood(int from, const Meet& meet);
  void pass_through(int site);
  void append_direct_way(int from, int to, int walker, Route& route);

  const Floor& floor_;
  const Task& task_;
  const Kernels& kernels_;
  int row_size_;
  std::vector<int> doors_;
  std::pmr::vector<std::uint32_t> direct_;
  std::pmr::vector<std::uint32_t> doorless_;
  search::GridFlood flood_;
};

}  // namespace wend::contraction
