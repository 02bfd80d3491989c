// An admissible heuristic for a lone walker in a maze that is much like a tree, where keys send it
// to and fro.
//
// For each d, the points that are farther than d from the start fall into connected regions. As d
// shrinks, the regions grow and join, and so form a merge tree. A region that stays apart while d
// shrinks by w has a border of width w: entering or leaving it takes w steps, and no edge is
// charged more than its length. In a maze that is a tree, the regions are just its branches.
//
// A walker has to cross a region's border once for each change of side along a chain of sites that
// must be visited in order, and once more if that leaves it on the wrong side for its end.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "maze/landmarks/sites.hpp"

namespace wend::landmarks {

class CrossingBound {
 public:
  /// For a graph in which every edge has its reverse.
  CrossingBound(const Rules& rules, const Sites& sites);

  Cost evaluate(StateView state);

 private:
  struct Region {
    std::uint32_t parent = none;
    std::int64_t width = 0;  ///< in half steps
    /// For a walker outside and inside: the sites that force more than 0, 1, 2... crossings.
    std::array<std::vector<SiteSet>, 2> forcing;
  };
  /// Where a route may end.
  struct End {
    std::uint32_t region;
    std::uint32_t site;  ///< none: an exit
  };

  void build_merge_tree(const Graph& graph, NodeId start);
  void drop_regions_without_width();
  void count_crossings();
  void count_crossings(Region& region, const SiteSet& inside, const SiteSet& outside) const;
  void list_ends(const Rules& rules);

  const Sites& sites_;
  std::vector<std::size_t> late_first_;
  std::vector<Region> regions_;           // each before its parent
  std::vector<std::uint32_t> region_of_;  // the smallest that holds each node
  std::vector<End> ends_;
  std::vector<std::uint8_t> holds_walker_;
  std::vector<std::int64_t> extra_to_end_in_;
};

}  // namespace wend::landmarks
