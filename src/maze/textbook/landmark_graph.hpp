// The squares that matter, which are starts, things, doors and exits, and the steps from each to
// the next ones.
#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <memory_resource>
#include <utility>
#include <vector>

#include "core/budget.hpp"
#include "maze/textbook/squares.hpp"

namespace wend::textbook {

/// More steps than any route has, and safe to add to itself.
inline constexpr std::int64_t no_way = std::int64_t{1} << 40U;

class LandmarkGraph {
 public:
  using Landmark = std::uint16_t;

  /// Throws `Error` if there are more landmarks than it can number. The squares must outlive it.
  LandmarkGraph(const Squares& squares, Budget& budget);

  [[nodiscard]] std::size_t size() const { return nodes_.size(); }
  [[nodiscard]] const Square& operator[](std::size_t at) const { return nodes_[at].copy; }
  [[nodiscard]] Landmark at(std::uint32_t square) const {
    return static_cast<Landmark>(landmark_at_[square]);
  }

  /// Calls `arrive(landmark, steps)` for those in reach, nearest first. A way goes on from there
  /// only if it returns true.
  template <typename Arrive>
  void spread(Landmark from, Arrive arrive) {
    std::ranges::fill(steps_, absent);
    steps_[from] = 0;
    heap_.assign(1, from);
    while (!heap_.empty()) {
      std::ranges::pop_heap(heap_, std::greater());
      const auto steps = static_cast<std::uint32_t>(heap_.back() >> 32U);
      const auto at = static_cast<Landmark>(heap_.back());
      heap_.pop_back();
      if (steps > steps_[at] || !arrive(at, steps)) continue;
      for (std::size_t edge = nodes_[at].first_edge; edge < nodes_[at].end_edge; ++edge) {
        const auto [to, length] = edges_[edge];
        if (steps + length >= steps_[to]) continue;
        steps_[to] = steps + length;
        heap_.push_back(std::uint64_t{steps_[to]} << 32U | to);
        std::ranges::push_heap(heap_, std::greater());
      }
    }
  }

  /// Adds a shortest way between two landmarks that passes no locked door and uses nothing new.
  void add_way(Landmark from, Landmark to, Things used, std::uint8_t walker, Route& route);

 private:
  struct Node {
    Square copy;
    std::uint32_t square = 0;
    std::size_t first_edge = 0;
    std::size_t end_edge = 0;
  };
  /// A square that a flood has reached.
  struct Drop {
    std::uint32_t square;
    std::uint32_t steps;
    std::uint32_t parent;  // an index into the flood
  };

  template <typename Enter>
  void flood(std::uint32_t from, Enter enter);

  const Squares& squares_;
  Budget& budget_;
  std::pmr::vector<Node> nodes_;
  std::pmr::vector<std::pair<Landmark, std::uint32_t>> edges_;
  std::pmr::vector<std::uint32_t> landmark_at_;  // by square
  std::pmr::vector<std::uint32_t> last_flood_;   // likewise
  std::uint32_t floods_ = 0;
  std::pmr::vector<Drop> flood_;
  std::vector<std::uint32_t> steps_;
  std::pmr::vector<std::uint64_t> heap_;  // steps above a landmark
};

}  // namespace wend::textbook
