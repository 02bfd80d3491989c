// Lagrangian relaxations of the shortest path through some sites (Held and Karp, "The
// traveling-salesman problem and minimum spanning trees", 1970).
//
// The legs between sites, in the order visited, form a spanning tree, so the lightest tree is no
// heavier than they are. In a path every site has exactly two legs, so a penalty on each leg at a
// site changes all paths alike, but not all trees. Any penalties give an admissible value.
//
// If only a quota of the sites is wanted, the tree has that many, and a site left out pays its
// penalty twice.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "maze/landmarks/sites.hpp"

namespace wend::landmarks {

class Relaxation {
 public:
  /// What stands in for the path.
  enum class Shape : std::uint8_t {
    tree,    ///< for one walker
    forest,  ///< that grows from several walkers
    walk,    ///< for one walker: it may repeat a site, but never turns straight back
  };

  Relaxation(const Sites& sites, std::size_t walkers, Shape shape);

  [[nodiscard]] Shape shape() const { return shape_; }
  /// Poses the problem: any `wanted` of the sites `left`, at least one.
  void pose(const SiteSet& left, std::size_t wanted);
  /// The least weight from the walkers' nodes, under the `penalties`.
  TotalWeight solve(StateView places);
  /// The last solution of a lone walker, with only its first leg chosen anew.
  [[nodiscard]] TotalWeight with_first_leg_from(NodeId place) const {
    return without_first_leg_ + first_leg(place).weight;
  }

  /// One for each site, then one for each walker.
  [[nodiscard]] std::span<Weight> penalties() { return penalties_; }
  /// The legs that the last solution has at each, beyond those of a path.
  [[nodiscard]] std::span<const int> subgradient() const { return excess_; }

 private:
  struct Link {
    Weight weight;
    std::uint32_t site;
    std::uint32_t other;
  };
  struct Leg {
    TotalWeight weight;
    std::uint32_t to;
  };

  TotalWeight solve_tree(NodeId place);
  TotalWeight solve_forest(StateView places);
  TotalWeight solve_walk(NodeId place);
  void tabulate_walks();
  [[nodiscard]] const Leg& walk(std::size_t length, std::uint32_t first,
                                std::uint32_t not_to) const;
  TotalWeight grow_tree(std::size_t links_wanted);
  TotalWeight skip_sites();
  [[nodiscard]] Leg first_leg(NodeId from) const;

  const Sites& sites_;
  Shape shape_;
  std::vector<std::uint32_t> left_;
  std::vector<std::uint32_t> firsts_;  // those left that can come next
  std::size_t wanted_ = 0;
  std::vector<Weight> penalties_;
  std::vector<int> excess_;
  std::vector<Link> links_;
  std::vector<std::array<Leg, 2>> walks_;  // the best two, by length and index into `left_`
  std::vector<TotalWeight> onward_;        // what beginning at each site adds to the first leg
  TotalWeight without_first_leg_ = 0;
};

}  // namespace wend::landmarks
