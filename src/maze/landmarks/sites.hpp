// The keys and doors that a heuristic counts on visiting, with lower bounds on the ways to them and
// between them, and the order that doors force on them.
#pragma once

#include <bitset>
#include <cstdint>
#include <memory_resource>
#include <span>
#include <vector>

#include "core/budget.hpp"
#include "maze/landmarks/rules.hpp"

namespace wend::landmarks {

struct Site {
  std::uint32_t bit = 0;  ///< of a state: set once the site is visited
  std::vector<NodeId> nodes;
};

inline constexpr std::size_t max_sites = 128;
using SiteSet = std::bitset<max_sites>;

/// A length in fixed point, so that a penalty can be a fraction of a step.
using Weight = std::int32_t;
using TotalWeight = std::int64_t;

inline constexpr Weight heaviest = 1 << 24;  ///< of a way or a penalty, so that sums stay small
inline constexpr Weight impassable = 1 << 28;
inline constexpr TotalWeight infeasible = TotalWeight{1} << 60U;

class Sites {
 public:
  enum class Visiting : std::uint8_t { all, some };

  /// `finish` holds the steps that remain from each node after the last site.
  Sites(const Rules& rules, std::vector<Site> sites, std::span<const Cost> finish,
        Visiting visiting, Budget& budget);

  [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(sites_.size()); }
  [[nodiscard]] const Site& operator[](std::size_t site) const { return sites_[site]; }
  [[nodiscard]] SiteSet unvisited(StateView state) const;

  /// The sites that every route visits before this one.
  [[nodiscard]] const SiteSet& dominators(std::size_t site) const { return dominators_[site]; }
  /// All sites, each before its dominators.
  [[nodiscard]] std::vector<std::size_t> late_first() const;

  [[nodiscard]] Weight one_step() const { return scale_; }
  /// Rounded up; `never` if infeasible.
  [[nodiscard]] Cost steps_of(TotalWeight total) const;
  [[nodiscard]] Weight way(NodeId from, std::size_t site) const {
    return ways_[from * sites_.size() + site];
  }
  /// To each other site, in whichever direction is shorter.
  [[nodiscard]] const Weight* ways_from(std::size_t site) const {
    return &between_[site * sites_.size()];
  }
  [[nodiscard]] Weight finish_from_node(NodeId node) const { return node_finish_[node]; }
  [[nodiscard]] Weight finish_from(std::size_t site) const { return finish_[site]; }
  /// The longest run of sites that must follow this one, and the finish.
  [[nodiscard]] TotalWeight critical_path(std::size_t site) const { return critical_path_[site]; }

 private:
  void measure_ways(const Rules& rules, Budget& budget);
  void measure_between(std::span<const Cost> finish);
  void apply_order();
  [[nodiscard]] Weight weight_of(Cost steps) const;
  [[nodiscard]] Weight& between(std::size_t a, std::size_t b) {
    return between_[a * sites_.size() + b];
  }

  std::vector<Site> sites_;
  Weight scale_ = 1;
  std::pmr::vector<Weight> ways_;
  std::pmr::vector<Weight> node_finish_;
  std::vector<Weight> between_;
  std::vector<Weight> finish_;
  std::vector<TotalWeight> critical_path_;
  std::vector<SiteSet> dominators_;
};

}  // namespace wend::landmarks
