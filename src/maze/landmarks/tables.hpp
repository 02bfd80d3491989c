// The flat tables of a search, all within its budget.
#pragma once

#include <algorithm>
#include <cstdint>
#include <memory_resource>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "core/budget.hpp"
#include "maze/landmarks/rules.hpp"

namespace wend::level {

using StateId = std::uint32_t;

/// Rows of equal length. It grows by blocks, so that a row never moves and none is held twice.
template <typename Item>
class Rows {
 public:
  Rows(std::size_t length, Budget& budget) : length_(length), blocks_(budget.memory()) {}

  [[nodiscard]] std::uint32_t size() const { return size_; }
  [[nodiscard]] std::span<Item> operator[](std::uint32_t row) {
    return {blocks_[row / block_rows].data() + row % block_rows * length_, length_};
  }
  [[nodiscard]] std::span<const Item> operator[](std::uint32_t row) const {
    return {blocks_[row / block_rows].data() + row % block_rows * length_, length_};
  }
  std::uint32_t add(std::span<const Item> row) {
    if (size_ == never) throw Stopped("the search has more states than it can number");
    if (size_ / block_rows == blocks_.size()) blocks_.emplace_back(block_rows * length_);
    std::ranges::copy(row, (*this)[size_].begin());
    return size_++;
  }

 private:
  static constexpr std::uint32_t block_rows = 256;

  std::size_t length_;
  std::pmr::vector<std::pmr::vector<Item>> blocks_;
  std::uint32_t size_ = 0;
};

/// Stores each state once, and numbers them from 0.
class StateTable {
 public:
  StateTable(std::size_t words, Budget& budget)
      : states_(words, budget), slots_(256, none, budget.memory()) {}

  [[nodiscard]] std::uint32_t size() const { return states_.size(); }
  [[nodiscard]] StateView operator[](StateId id) const { return states_[id]; }
  /// `none` if it is not stored.
  [[nodiscard]] StateId find(StateView state) const { return slots_[slot_of(state)]; }
  /// The state's number, and whether it is new.
  std::pair<StateId, bool> add(StateView state);

 private:
  [[nodiscard]] std::size_t slot_of(StateView state) const;

  Rows<Word> states_;
  std::pmr::vector<StateId> slots_;
};

/// The open and closed states of a best-first search. A state is opened again if a shorter way to
/// it turns up, so the estimates need to be lower bounds but not consistent.
class Frontier {
 public:
  struct Ticket {
    Cost estimate = 0;  ///< of a whole route through the state
    Cost steps = 0;
    StateId id = 0;
  };
  struct Record {
    Cost steps = never;
    StateId parent = none;
    std::uint32_t note = none;  ///< for the search's own use
  };

  Frontier(std::size_t words, Budget& budget)
      : states_(words, budget), records_(1, budget), heap_(budget.memory()) {}

  [[nodiscard]] std::uint32_t size() const { return states_.size(); }
  [[nodiscard]] StateView state(StateId id) const { return states_[id]; }
  [[nodiscard]] Record& record(StateId id) { return records_[id].front(); }

  /// Of the shortest way to the state so far, or `never`.
  [[nodiscard]] Cost steps_to(StateView state) const {
    const StateId id = states_.find(state);
    return id == none ? never : records_[id].front().steps;
  }
  /// Opens the state, unless it has been reached in as few steps.
  void offer(StateView state, Cost steps, Cost estimate, StateId parent);
  void push(Ticket ticket);
  /// The open state with the least estimate, and of those the one farthest on.
  [[nodiscard]] std::optional<Ticket> pop();
  void close_all() { heap_.clear(); }
  /// The states from the start to this one.
  [[nodiscard]] std::vector<State> line_to(StateId id);

 private:
  StateTable states_;
  Rows<Record> records_;
  std::pmr::vector<Ticket> heap_;
};

/// A sum of steps. Throws `Stopped` if it is more than a `Cost` can hold.
[[nodiscard]] Cost add_steps(Cost steps, Cost more);

}  // namespace wend::level
