// The states that a search has met, each stored once and numbered from 0.
//
// A `State` is one of two things:
//   std::span<const Word>   a number of unsigned words that is given when the store is made
//   a plain struct          with `==` and a well-mixed `hash()`
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <memory_resource>
#include <span>
#include <utility>
#include <vector>

#include "core/budget.hpp"
#include "core/random.hpp"
#include "search/rows.hpp"

namespace wend::search {

using StateId = std::uint32_t;
inline constexpr StateId no_state = std::numeric_limits<StateId>::max();

/// How a state is kept as a row.
template <typename State>
struct StateTraits {
  using Table = Rows<State, 1>;
  using View = const State&;
  using Copy = State;  ///< outlives the store

  static std::span<const State> row(View state) { return {&state, 1}; }
  static View view(std::span<const State> row) { return row.front(); }
  static Copy copy(View state) { return state; }
  static bool equal(View a, View b) { return a == b; }
  static std::uint64_t hash(View state) { return state.hash(); }
};

template <typename Word>
struct StateTraits<std::span<const Word>> {
  using Table = Rows<Word>;
  using View = std::span<const Word>;
  using Copy = std::vector<Word>;

  static View row(View state) { return state; }
  static View view(View row) { return row; }
  static Copy copy(View state) { return {state.begin(), state.end()}; }
  static bool equal(View a, View b) { return std::ranges::equal(a, b); }
  static std::uint64_t hash(View state) {
    std::uint64_t mixed = 0;
    for (const Word word : state) mixed = (mixed ^ (mixed >> 29U) ^ word) * 0x9e3779b97f4a7c15U;
    return scramble(mixed);
  }
};

/// A hash table with linear probing, at most half full.
template <typename State>
class StateStore {
  using Traits = StateTraits<State>;

 public:
  using View = typename Traits::View;

  explicit StateStore(Budget& budget, std::size_t words = 1)
      : budget_(budget), states_(budget, words), slots_(64, budget.memory()) {}

  [[nodiscard]] std::uint32_t size() const { return states_.size(); }
  /// Stays valid as the store grows.
  [[nodiscard]] View operator[](StateId id) const { return Traits::view(states_[id]); }
  /// `no_state` if it is not stored.
  [[nodiscard]] StateId find(View state) const { return slots_[slot_of(state, hash(state))].id; }

  /// The state's number, and whether it is new.
  std::pair<StateId, bool> insert(View state) {
    if (size() >= slots_.size() / 2) grow();
    const std::uint32_t hashed = hash(state);
    Slot& slot = slots_[slot_of(state, hashed)];
    if (slot.id != no_state) return {slot.id, false};
    slot = {states_.add(Traits::row(state)), hashed};
    return {slot.id, true};
  }

 private:
  static constexpr std::size_t slots_between_checks = std::size_t{1} << 20U;

  struct Slot {
    StateId id = no_state;
    std::uint32_t hash = 0;
  };

  static std::uint32_t hash(View state) { return static_cast<std::uint32_t>(Traits::hash(state)); }

  [[nodiscard]] std::size_t slot_of(View state, std::uint32_t hashed) const {
    const std::size_t mask = slots_.size() - 1;
    std::size_t at = hashed & mask;
    while (slots_[at].id != no_state &&
           (slots_[at].hash != hashed || !Traits::equal((*this)[slots_[at].id], state))) {
      at = (at + 1) & mask;
    }
    return at;
  }

  void grow() {
    std::pmr::vector<Slot> larger(2 * slots_.size(), budget_.memory());
    const std::size_t mask = larger.size() - 1;
    for (std::size_t old = 0; old < slots_.size(); ++old) {
      if ((old + 1) % slots_between_checks == 0) budget_.check();
      if (slots_[old].id == no_state) continue;
      std::size_t at = slots_[old].hash & mask;
      while (larger[at].id != no_state) at = (at + 1) & mask;
      larger[at] = slots_[old];
    }
    slots_ = std::move(larger);
  }

  Budget& budget_;
  typename Traits::Table states_;
  std::pmr::vector<Slot> slots_;
};

}  // namespace wend::search
