// A lower bound on the steps that it takes to visit some sites: Held and Karp's, for paths.
//
// The legs between sites, in the order visited, form a spanning tree, so the lightest tree is no
// heavier than they are. In a path every site has exactly two legs, so a penalty on each leg at a
// site changes all paths alike, but not all trees. Raising it where the tree branches and lowering
// it at the leaves brings the tree close to a path. Any penalties give a true bound.
//
// With several walkers the tree is a forest that grows from them. If only some of the sites are
// wanted, it is the lightest forest with that many, and a site left out pays its penalty twice.
// Or, in place of a forest, it is the lightest walk past that many that never turns straight back.
#pragma once

#include <bitset>
#include <cstdint>
#include <memory_resource>
#include <optional>
#include <span>
#include <vector>

#include "core/budget.hpp"
#include "maze/landmarks/rules.hpp"

namespace wend::level {

/// A key or door to visit.
struct Site {
  std::uint32_t bit = 0;
  std::vector<NodeId> nodes;
};

/// Lengths are scaled up, so that penalties can be fractions of a step.
using Weight = std::int32_t;

inline constexpr std::size_t max_sites = 128;
using SiteSet = std::bitset<max_sites>;

class Tour {
 public:
  /// The sites are the keys of one kind, and only as many are wanted as its first door lacks.
  struct Gate {
    std::size_t kind;
    bool by_walk;
  };

  /// `finish` holds the steps that remain from each node after the last site.
  Tour(const Rules& rules, std::vector<Site> sites, std::span<const Cost> finish,
       std::optional<Gate> gate, Budget& budget);

  [[nodiscard]] const std::vector<Site>& sites() const { return sites_; }
  [[nodiscard]] SiteSet sites_left(StateView state) const;
  /// The sites that must be visited before this one.
  [[nodiscard]] const SiteSet& earlier(std::size_t site) const { return earlier_[site]; }
  /// All sites, each before those that must be visited earlier.
  [[nodiscard]] std::vector<std::size_t> late_first() const;
  [[nodiscard]] std::size_t penalty_count() const { return sites_.size() + rules_.walkers(); }

  /// The bound for a state, or `never`. Improves the penalties for at most so many rounds, and
  /// stops once the bound is `enough`.
  Cost tighten(StateView state, std::span<Weight> penalties, int rounds, Cost enough);

  /// A quick bound for a state one move after the one last tightened.
  Cost after_move(StateView state);

 private:
  using Total = std::int64_t;
  struct Link {
    Weight weight;
    std::uint32_t site;
    std::uint32_t other;
  };
  struct Stroll {
    Total weight;
    std::uint32_t next;  // an index into `left_`
  };
  static constexpr Weight impassable = 1 << 28;
  static constexpr Total hopeless = Total{1} << 60U;

  void measure(std::span<const Cost> finish, Budget& budget);
  void use_precedence();
  [[nodiscard]] Weight scaled(Cost steps) const;
  [[nodiscard]] Cost unscaled(Total total) const;
  [[nodiscard]] Weight& between(std::size_t a, std::size_t b) {
    return between_[a * sites_.size() + b];
  }
  [[nodiscard]] Weight way(NodeId from, std::size_t site) const {
    return ways_[from * sites_.size() + site];
  }

  bool list_sites(StateView state);
  [[nodiscard]] Total longest_chain(StateView state) const;
  Total weigh(StateView state);
  Total weigh_path(StateView state);
  Total weigh_walk(StateView state);
  Total weigh_forest(StateView state);
  Total grow_tree(std::size_t links_wanted);
  Total skip_sites();
  Total first_leg(NodeId from, std::uint32_t& site) const;

  const Rules& rules_;
  std::vector<Site> sites_;
  std::optional<Gate> gate_;
  Weight scale_ = 1;
  std::pmr::vector<Weight> ways_;  // from each node to each site
  std::pmr::vector<Weight> stay_;  // the finish of a walker that visits no site
  std::vector<Weight> between_;
  std::vector<Weight> finish_;
  std::vector<Total> chain_;  // the longest run of sites that must follow each, and the finish
  std::vector<SiteSet> earlier_;

  // Of the state in hand.
  std::vector<std::uint32_t> left_;
  std::vector<std::uint32_t> firsts_;  // those left that can come next
  std::size_t wanted_ = 0;
  std::vector<Weight> penalties_;
  std::vector<int> excess_;  // legs at each site or walker beyond those of a path
  std::vector<float> heading_;
  std::vector<Link> links_;
  std::vector<std::array<Stroll, 2>> strolls_;  // by length and first site: the best two
  std::vector<Total> onward_;                   // what beginning at each site adds to the first leg
  Total without_first_leg_ = 0;
};

}  // namespace wend::level
