// Breadth-first search over (square, things used), for one walker. Each set of things gets a page
// of state numbers, one for each square. So only a step that uses something needs the hash table,
// and the states that were seen are an array of bits.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <memory_resource>
#include <utility>
#include <vector>

#include "core/budget.hpp"
#include "maze/textbook/squares.hpp"

namespace wend::textbook {

class Pages {
 public:
  Pages(std::size_t squares, Budget& budget)
      : shift_(std::bit_width(squares - 1)),
        used_(budget.memory()),
        slots_(1024, absent, budget.memory()),
        seen_(budget.memory()) {}

  [[nodiscard]] std::size_t count() const { return used_.size(); }
  /// Every state has a lower number.
  [[nodiscard]] std::uint64_t numbers() const { return std::uint64_t{used_.size()} << shift_; }
  [[nodiscard]] std::uint32_t page(std::uint32_t state) const { return state >> shift_; }
  [[nodiscard]] std::uint32_t square(std::uint32_t state) const {
    return state & ((1U << shift_) - 1);
  }
  [[nodiscard]] Things used(std::uint32_t state) const { return used_[page(state)]; }
  [[nodiscard]] bool seen(std::uint32_t state) const {
    return ((seen_[state / 64] >> (state % 64)) & 1U) != 0;
  }

  /// The number of the state with these things used and the walker on square 0.
  std::uint32_t first_state(Things things) {
    if (2 * used_.size() >= slots_.size()) grow();
    std::uint32_t& slot = slot_of(things);
    if (slot == absent) slot = add(things);
    return slot << shift_;
  }

  bool see_first_time(std::uint32_t state) {
    const std::uint64_t bit = std::uint64_t{1} << (state % 64);
    return (std::exchange(seen_[state / 64], seen_[state / 64] | bit) & bit) == 0;
  }

 private:
  std::uint32_t& slot_of(Things things) {
    const int shift = std::countl_zero(std::uint64_t{slots_.size()}) + 1;
    auto slot = static_cast<std::size_t>((things * 0x9e3779b97f4a7c15U) >> shift);
    while (slots_[slot] != absent && used_[slots_[slot]] != things) {
      slot = (slot + 1) & (slots_.size() - 1);
    }
    return slots_[slot];
  }
  void grow();
  std::uint32_t add(Things things);

  std::size_t shift_;
  std::pmr::vector<Things> used_;
  std::pmr::vector<std::uint32_t> slots_;
  std::pmr::vector<std::uint64_t> seen_;
};

class CellSearch {
 public:
  /// The squares must outlive it.
  CellSearch(const Squares& squares, Budget& budget);

  [[nodiscard]] const Pages& pages() const { return pages_; }
  /// The states that were met, nearest first.
  [[nodiscard]] const std::pmr::vector<std::uint32_t>& queue() const { return queue_; }

  /// Calls `take(state, steps, meets the goal)` for each state in turn until it returns false, and
  /// `step(from, to, is new)` for each step from one that does not meet the goal.
  template <typename Take, typename Stepped>
  void run(Take take, Stepped step) {
    std::size_t steps = 0;
    for (std::size_t next = 0, layer_end = 1; next < queue_.size(); ++next) {
      if (next == layer_end) {
        layer_end = queue_.size();
        ++steps;
      }
      if (next % block == 0) met_before_.push_back(queue_.size());
      const std::uint32_t state = queue_[next];
      const Square& here = squares_[pages_.square(state)];
      const Things used = pages_.used(state);
      const bool at_goal = here.may_end && squares_.has_wanted(used);
      if (!take(state, steps, at_goal)) return;
      if (at_goal) continue;
      const std::uint32_t first = state - pages_.square(state);
      for (const std::uint32_t square : here.next) {
        if (square == absent || squares_[square].is_locked(used)) continue;
        const Things now = used | squares_[square].things;
        const std::uint32_t to = square + (now == used ? first : pages_.first_state(now));
        const bool is_new = pages_.see_first_time(to);
        if (is_new) queue_.push_back(to);
        step(state, to, is_new);
      }
    }
  }

  /// A shortest route to the state at this index of the queue.
  [[nodiscard]] Route route_to(std::size_t index) const;

 private:
  // No state knows its parent. That is found again, within the block of states that met it.
  static constexpr std::size_t block = 256;

  const Squares& squares_;
  Pages pages_;
  std::pmr::vector<std::uint32_t> queue_;
  std::pmr::vector<std::size_t> met_before_;  // by block
};

}  // namespace wend::textbook
