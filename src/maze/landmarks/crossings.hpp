// A lower bound for a lone walker in a maze that is much like a tree, where keys send it to and
// fro.
//
// Think of each node as standing as high as it is far from the start, and let water sink from the
// top: islands appear, and join where an edge comes dry. An island that stays apart while the water
// sinks by h costs h steps to enter or leave, and no edge is charged more than its length. In a
// tree the islands are just the branches. A walker has to cross an island's shore once for each
// change of side along a chain of sites that must be visited in order.
#pragma once

#include <cstdint>
#include <vector>

#include "maze/landmarks/tour.hpp"

namespace wend::level {

class Crossings {
 public:
  /// For a graph in which every edge has its reverse.
  Crossings(const Rules& rules, const Tour& tour);

  Cost bound(StateView state);

 private:
  struct Island {
    std::int64_t height = 0;  // where it appears; these and costs are in half steps
    std::uint32_t joins = none;
    std::int64_t toll = 0;
    /// For a walker outside and inside: the sites that force more than 0, 1, 2... crossings.
    std::array<std::vector<SiteSet>, 2> forcing;
  };
  struct End {
    std::uint32_t island;
    std::uint32_t site;  // none: an exit
  };

  void sink_water();
  void drop_free_islands();
  void count_changes(Island& island, const SiteSet& inside, const SiteSet& outside) const;

  const Rules& rules_;
  const Tour& tour_;
  std::vector<Island> islands_;           // each before the one it joins
  std::vector<std::uint32_t> island_of_;  // the smallest of each node
  std::vector<std::size_t> late_first_;
  std::vector<End> ends_;
  std::vector<std::uint8_t> holds_walker_;
  std::vector<std::int64_t> surcharge_;  // for a route that ends on the island
};

}  // namespace wend::level
