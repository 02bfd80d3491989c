// The search's arithmetic. `Sum` is a 128-bit integer where no walk can overflow one, and
// `Number` otherwise.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory_resource>
#include <vector>

#include "core/arithmetic.hpp"
#include "core/budget.hpp"
#include "core/random.hpp"
#include "town/grid.hpp"
#include "town/reservation.hpp"

namespace wend::deepening {

[[nodiscard]] inline std::uint64_t hash_of(Int128 sum) {
  return scramble(static_cast<std::uint64_t>(sum >> 64U)) + static_cast<std::uint64_t>(sum);
}
[[nodiscard]] inline std::uint64_t hash_of(const Number& sum) {
  constexpr std::uint64_t large_prime = 0xffffffffffffffc5U;
  return residue(sum, large_prime);
}

/// What a search is asked: a trail from the grid's start to its exit whose weights add up to
/// `wanted`, or to at least that.
template <typename Sum>
struct Problem {
  Grid grid;
  std::vector<Sum> weights;  ///< by `street_index`
  Sum wanted;
  bool exactly = true;
  std::size_t heap_bytes = 0;  ///< that one sum may hold outside itself

  [[nodiscard]] bool met(const Sum& missing) const { return exactly ? missing == 0 : missing <= 0; }
  /// 1 if the step leads away from the exit, else 0.
  [[nodiscard]] int detour(std::size_t from, std::size_t to) const {
    return grid.distance[to] > grid.distance[from] ? 1 : 0;
  }
};

/// A hash table from a crossing and the sum still missing to what is known about them. It starts
/// afresh when it can grow no more, so it may forget.
template <typename Sum, typename Knowledge>
class Memo {
 public:
  Memo(const Problem<Sum>& problem, Budget& budget)
      : heap_bytes_(problem.heap_bytes),
        budget_(budget),
        entries_(64, budget.memory()),
        reservation_(budget) {}

  [[nodiscard]] const Knowledge* find(std::size_t crossing, const Sum& missing) {
    const Entry& entry = slot(entries_, crossing, missing);
    return entry.crossing == vacant ? nullptr : &entry.knowledge;
  }

  /// The reference lasts until the next call.
  Knowledge& operator()(std::size_t crossing, const Sum& missing) {
    if (4 * used_ >= 3 * entries_.size()) make_room();
    Entry& entry = slot(entries_, crossing, missing);
    if (entry.crossing == vacant) {
      entry = {missing, static_cast<std::uint16_t>(crossing)};
      ++used_;
    }
    return entry.knowledge;
  }

 private:
  static constexpr std::uint16_t vacant = UINT16_MAX;
  struct Entry {
    Sum missing{};
    std::uint16_t crossing = vacant;
    Knowledge knowledge{};
  };
  using Entries = std::pmr::vector<Entry>;

  static Entry& slot(Entries& entries, std::size_t crossing, const Sum& missing) {
    const std::uint64_t hash = scramble(scramble(hash_of(missing)) + crossing);
    for (auto probe = static_cast<std::size_t>(hash);; ++probe) {
      Entry& entry = entries[probe & (entries.size() - 1)];
      if (entry.crossing == vacant) return entry;
      if (entry.crossing == crossing && entry.missing == missing) return entry;
    }
  }

  void make_room() {
    constexpr std::size_t most_bytes = std::size_t{1} << 30U;  // moving more would delay a stop
    const std::size_t size = 2 * entries_.size();
    const std::size_t bytes = size * (sizeof(Entry) + heap_bytes_);
    if (bytes > most_bytes || bytes > budget_.memory_left() / 2) {
      std::ranges::fill(entries_, Entry{});
      used_ = 0;
      return;
    }
    reservation_.grow_to(size * heap_bytes_);
    Entries larger(size, budget_.memory());
    for (Entry& entry : entries_) {
      if (entry.crossing != vacant) slot(larger, entry.crossing, entry.missing) = std::move(entry);
    }
    entries_ = std::move(larger);
  }

  std::size_t heap_bytes_;
  Budget& budget_;
  Entries entries_;
  Reservation reservation_;
  std::size_t used_ = 0;
};

}  // namespace wend::deepening
