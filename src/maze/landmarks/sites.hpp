// The keys and doors that a heuristic counts on visiting, with lower bounds on the ways to them and
// between them, and the order that doors force on them.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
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

inline constexpr std::size_t max_sites = Maze::max_keys;

/// Unlike a `std::bitset`, it takes time only for the words that are in use.
class SiteSet {
 public:
  void add(std::size_t site) { add_if(true, site); }
  void add_if(bool wanted, std::size_t site) {
    used_ = std::max(used_, site / 64 + 1);
    words_[site / 64] |= std::uint64_t{wanted} << (site % 64);
  }
  [[nodiscard]] bool operator[](std::size_t site) const {
    return (words_[site / 64] >> (site % 64) & 1U) != 0;
  }
  [[nodiscard]] bool intersects(const SiteSet& other) const {
    std::uint64_t common = words_[0] & other.words_[0];
    for (std::size_t word = 1; word < used_; ++word) common |= words_[word] & other.words_[word];
    return common != 0;
  }
  [[nodiscard]] std::size_t count() const {
    std::size_t count = 0;
    for (std::size_t word = 0; word < used_; ++word) count += std::popcount(words_[word]);
    return count;
  }

 private:
  std::size_t used_ = 0;
  std::array<std::uint64_t, max_sites / 64> words_{};
};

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
