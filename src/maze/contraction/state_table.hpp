// The states that a search has met, each stored once and named by a number.
#pragma once

#include <cstdint>
#include <limits>
#include <memory_resource>
#include <utility>
#include <vector>

#include "core/budget.hpp"
#include "maze/contraction/errands.hpp"

namespace wend::fast {

inline constexpr Cost endless = std::numeric_limits<Cost>::max() / 4;

template <typename State>
class StateTable {
 public:
  using Id = std::uint32_t;
  static constexpr Id no_id = std::numeric_limits<Id>::max();

  struct Entry {
    State state;
    Cost steps = endless;  ///< the fewest known from the start
    Id parent = no_id;
  };

  explicit StateTable(Budget& budget)
      : budget_(budget), pages_(budget.memory()), slots_(64, budget.memory()) {
    pages_.emplace_back().reserve(slots_.size() / 2);
  }

  [[nodiscard]] std::size_t size() const { return size_; }
  /// Valid until the next call of `find_or_add`.
  Entry& operator[](Id id) { return pages_[id / page_size][id % page_size]; }

  Id find_or_add(const State& state) {
    if (2 * size_ >= slots_.size()) grow();
    const auto hash = static_cast<std::uint32_t>(state.hash());
    const std::size_t last = slots_.size() - 1;
    std::size_t at = hash & last;
    for (; slots_[at].id != no_id; at = (at + 1) & last) {
      if (slots_[at].hash == hash && (*this)[slots_[at].id].state == state) return slots_[at].id;
    }
    if (pages_.back().size() == page_size) pages_.emplace_back().reserve(page_size);
    pages_.back().push_back({state});
    slots_[at] = {static_cast<Id>(size_), hash};
    return static_cast<Id>(size_++);
  }

  /// The states from the start to this one.
  std::vector<State> path_to(Id id) {
    std::size_t length = 0;
    for (Id at = id; at != no_id; at = (*this)[at].parent) ++length;
    std::vector<State> path(length);
    for (; id != no_id; id = (*this)[id].parent) path[--length] = (*this)[id].state;
    return path;
  }

 private:
  // Entries are kept in pages, so that growing never needs room for two copies of them.
  static constexpr std::size_t page_size = std::size_t{1} << 16U;

  struct Slot {
    Id id = no_id;
    std::uint32_t hash = 0;
  };

  void grow() {
    if (size_ > no_id / 2) throw Stopped("the search has more states than it can number");
    std::pmr::vector<Slot> larger(2 * slots_.size(), budget_.memory());
    const std::size_t last = larger.size() - 1;
    for (std::size_t old = 0; old < slots_.size(); ++old) {
      if ((old + 1) % (16 * page_size) == 0) budget_.check();
      if (slots_[old].id == no_id) continue;
      std::size_t at = slots_[old].hash & last;
      while (larger[at].id != no_id) at = (at + 1) & last;
      larger[at] = slots_[old];
    }
    slots_ = std::move(larger);
  }

  Budget& budget_;
  std::pmr::vector<std::pmr::vector<Entry>> pages_;
  std::pmr::vector<Slot> slots_;
  std::size_t size_ = 0;
};

}  // namespace wend::fast
