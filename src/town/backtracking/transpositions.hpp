// A transposition table. What a route can still do depends only on its position: the crossing, and
// the streets that are left and of any use. The 193 million routes of a 6x6 town share about a
// million positions. Each is a node here, linked to those that follow it, with a summary of all its
// *completions*, or ways to end: the shortest, and how many meet the target from which costs. A
// search can then usually count or dismiss them all at once.
//
// All threads share the table. An entry is published when complete and never changes, and is the
// same whichever thread made it. A full table takes no more, and the walk goes on without it.
#pragma once

#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <mutex>
#include <optional>
#include <span>

#include "core/budget.hpp"
#include "town/backtracking/break_evens.hpp"
#include "town/backtracking/position.hpp"
#include "town/backtracking/toll_grid.hpp"

namespace wend::backtracking {

struct Node {
  /// The steps to the next fork: two bits each, the first lowest, under a leading 1.
  struct Link {
    std::uint32_t steps;
    std::uint32_t node;
  };

  Completions completions;
  BreakEvens break_evens;
  std::uint64_t east;
  std::uint64_t south;
  std::uint8_t at;
  std::uint8_t fewest_steps;
  std::uint8_t link_count;
  std::int8_t gain;  ///< in routes that meet the target, as the cost passes an upright break-even
  std::array<Link, 4> links;
  TollBounds toll;  ///< only for the targets `min` and `max`, which have no break-evens

  /// How many of the ways to end meet the target, unless it takes a closer look to tell.
  [[nodiscard]] std::optional<std::uint32_t> routes_from(Interval cost) const {
    if (const auto routes = completions.routes_from(cost)) return routes;
    const std::optional<int> passed = break_evens.passed_by(cost);
    return passed ? std::optional(completions.below + gain * *passed) : std::nullopt;
  }
};

class TranspositionTable {
 public:
  /// Larger positions are seldom met twice. This also bounds the depth of all recursion, and keeps
  /// an entry's routes far below 2^32.
  static constexpr int most_streets = 36;

  TranspositionTable(const TollGrid& grid, Budget& budget) : grid_(grid), budget_(budget) {}
  TranspositionTable(const TranspositionTable&) = delete;
  TranspositionTable& operator=(const TranspositionTable&) = delete;
  ~TranspositionTable();

  /// For a short search, before the first `find`.
  void hold_at_most(std::uint64_t entries) { most_entries_ = entries; }

  /// The entry of a trimmed position; null if it is too large or the table is full.
  [[nodiscard]] const Node* find(const Position& position);
  [[nodiscard]] const Node& operator[](std::uint32_t index) const { return entries_[index]; }

 private:
  // A slot holds the top half of the position's hash above the entry's index; 0 is free.
  using Slot = std::atomic<std::uint64_t>;
  static constexpr std::uint32_t none = 0;

  void allocate();
  std::uint32_t find_or_add(const Position& position);
  bool summarise(const Position& position, Node& node);
  void add_link(std::span<const std::size_t> streets, std::uint32_t index, Node& node,
                BreakEvensBuilder& builder) const;

  // Apart from the rest, which threads only read.
  struct alignas(64) {
    std::atomic<std::uint32_t> entries = 1;
    std::atomic<std::size_t> break_evens = 0;
  } used_;
  const TollGrid& grid_;
  Budget& budget_;
  std::uint64_t most_entries_ = UINT64_MAX;
  std::once_flag allocated_;
  std::span<Slot> slots_;
  std::span<Node> entries_;
  std::span<float> break_evens_;
};

}  // namespace wend::backtracking
