// The pieces of routes within one half of a town, by a depth-first walk on bitboards.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <memory_resource>
#include <span>
#include <vector>

#include "core/arithmetic.hpp"
#include "town/halves/cut.hpp"
#include "town/halves/fixed_point.hpp"
#include "town/streets.hpp"

namespace wend::halves {

/// A trail from the start or a gate to a gate or the exit. With those `before` it in the same half,
/// it is one way to lay that half's share of a route. The first in each half follows an empty one.
template <typename Word>
struct Piece {
  const Piece* before = nullptr;
  std::uint64_t used = 0;  ///< by them all
  Factor<Word> times;      ///< 1 for the piece from the start, whose `plus` is the cost itself
  Word plus = 0;
  std::uint16_t steps = 0;  ///< of them all
  std::uint16_t from = 0;   ///< a crossing
  std::uint8_t end = 0;     ///< a gate, or `at_exit`
  bool from_start = false;
};

inline constexpr std::uint8_t at_exit = most_gates;

/// The ways to lay a half's pieces for one signature. Within a *group*, each piece multiplies by
/// the same as its counterparts, unless it ends at the exit.
template <typename Word>
struct Shelf {
  explicit Shelf(std::pmr::memory_resource* memory) : pieces(memory), group_ends(memory) {}

  [[nodiscard]] std::span<const Piece<Word>> group(std::size_t index) const {
    const std::size_t first = index == 0 ? 0 : group_ends[index - 1];
    return {pieces.data() + first, group_ends[index] - first};
  }

  /// Makes groups of the pieces that have none yet, all of which follow one earlier group.
  void close_groups(bool by_factor) {
    auto first =
        pieces.begin() + static_cast<std::ptrdiff_t>(group_ends.empty() ? 0 : group_ends.back());
    while (first != pieces.end()) {
      const auto alike = [times = first->times](const Piece<Word>& piece) {
        return piece.times == times;
      };
      first = by_factor ? std::partition(first, pieces.end(), alike) : pieces.end();
      group_ends.push_back(static_cast<std::size_t>(first - pieces.begin()));
    }
  }

  std::pmr::vector<Piece<Word>> pieces;
  std::pmr::vector<std::size_t> group_ends;
};

/// A town with a bit for each thing that a step uses up. The gates have the lowest in both halves.
template <typename Word>
class CutTown {
 public:
  /// `units` may be negative, which turns the least cost into the greatest.
  CutTown(const Town& rest, const Cut& cut, const Number& units)
      : grid_(rest),
        half_(cut.half),
        initial_(static_cast<Word>(*to_int128(rest.initial * units))),
        crossings_(grid_.crossings()),
        tolls_(4 * grid_.crossings()) {
    std::array<unsigned, 2> bits{};
    const std::vector<Street> streets = open_streets(rest);
    const auto half_at = [&](Place place) { return half_[crossing_index(rest, place)]; };
    const auto add_way = [&](Street way, unsigned bit) {
      Crossing& crossing = crossings_[crossing_index(rest, way.from)];
      crossing.onward |= std::uint64_t{1} << bit;
      crossing.way_by_bit[bit] = static_cast<std::uint8_t>(way.direction);
      const Factor<Int128> times = as_factor(rest.toll(way).times);
      tolls_[street_index(rest, way)] = {
          {static_cast<Wrapping<Word>>(times.multiplier), times.shift},
          static_cast<Word>(*to_int128(rest.toll(way).plus * units))};
    };
    for (const Street street : streets) {
      if (half_at(street.from) == half_at(street.to())) continue;
      for (const Street way : {street, street.reversed()}) {
        add_way(way, gates_);
        gate_ends_[half_at(way.from)][gates_] = crossing_index(rest, way.from);
      }
      bits[0] = bits[1] = ++gates_;
    }
    for (std::size_t at = 0; at < crossings_.size() && !rest.revisit; ++at) {
      if (grid_.open[at] != 0) crossings_[at].own = std::uint64_t{1} << bits[half_[at]]++;
    }
    for (const Street street : streets) {
      if (half_at(street.from) != half_at(street.to())) continue;
      for (const Street way : {street, street.reversed()}) {
        const std::uint64_t entered = crossings_[crossing_index(rest, way.to())].own;
        add_way(way, rest.revisit ? bits[half_at(way.from)]
                                  : static_cast<unsigned>(std::countr_zero(entered)));
      }
      if (rest.revisit) ++bits[half_at(street.from)];
    }
    if (!rest.revisit) crossings_[grid_.exit].onward = 0;
  }

  [[nodiscard]] const Grid& grid() const { return grid_; }
  [[nodiscard]] unsigned gates() const { return gates_; }
  /// Where a route is once it has left the half of `from` by a gate.
  [[nodiscard]] std::size_t beyond(std::size_t from, unsigned gate) const {
    return gate_ends_[1 - half_[from]][gate];
  }

  /// Where the next piece in a half begins, and what holds it back.
  struct Entry {
    std::size_t from;
    bool from_start;
    std::uint64_t passed;                       ///< gates
    std::size_t most_steps = Grid::no_way;      ///< for the half's pieces and a direct way on
    std::uint64_t allowed = ~std::uint64_t{0};  ///< what it may use, if that is free
  };

  /// Calls `found(piece)` for each piece that can follow `before`; `ways` then begins with its
  /// steps.
  template <typename Found>
  void for_each_after(const Piece<Word>& before, const Entry& entry, std::uint8_t* ways,
                      Found found) const {
    const std::uint64_t own = crossings_[entry.from].own;
    if ((before.used & own) != 0) return;
    Walk<Found> walk{*this, before, entry, found};
    walk.go_on(entry.from, before.used | entry.passed | own, {}, entry.from_start ? initial_ : 0,
               before.steps, ways);
  }

  /// Of the trails that would make the same piece, the first in dictionary order.
  [[nodiscard]] Route trace(const Piece<Word>& piece) const {
    std::array<std::uint8_t, most_resources + 1> ways{};
    std::vector<std::uint8_t> first;
    const std::uint64_t gates = (std::uint64_t{1} << gates_) - 1;
    const Entry entry{piece.from, piece.from_start, piece.used & gates, Grid::no_way,
                      piece.used | gates};
    for_each_after(*piece.before, entry, ways.data(), [&](const Piece<Word>& other) {
      if (other.end != piece.end || other.steps != piece.steps || other.plus != piece.plus ||
          other.times != piece.times) {
        return;
      }
      const std::vector steps(ways.begin(), ways.begin() + (piece.steps - piece.before->steps));
      if (first.empty() || steps < first) first = steps;
    });
    Route route;
    for (const unsigned way : first) route.push_back({directions[way]});
    return route;
  }

 private:
  struct Crossing {
    std::uint64_t own = 0;     // used up by being here
    std::uint64_t onward = 0;  // one bit for each step from here
    std::array<std::uint8_t, most_resources> way_by_bit{};
  };
  struct WordToll {
    Factor<Word> times;
    Word plus = 0;
  };

  template <typename Found>
  struct Walk {
    const CutTown& town;
    const Piece<Word>& before;
    const Entry& entry;
    Found& found;

    void end(unsigned where, std::uint64_t used, Factor<Word> times, Word plus, unsigned steps) {
      found(Piece<Word>{&before, used, entry.from_start ? Factor<Word>{} : times, plus,
                        static_cast<std::uint16_t>(steps), static_cast<std::uint16_t>(entry.from),
                        static_cast<std::uint8_t>(where), entry.from_start});
    }

    void go_on(std::size_t at, std::uint64_t used, Factor<Word> times, Word plus, unsigned steps,
               std::uint8_t* ways) {
      if (steps + town.grid_.distance[at] > entry.most_steps) return;
      const Crossing& crossing = town.crossings_[at];
      std::uint64_t free = crossing.onward & ~used;
      if (at == town.grid_.exit) {
        end(at_exit, used, times, plus, steps);
        if (std::has_single_bit(free)) return;  // there would be no way back
      }
      for (free &= entry.allowed; free != 0; free &= free - 1) {
        const auto bit = static_cast<unsigned>(std::countr_zero(free));
        const unsigned way = *ways = crossing.way_by_bit[bit];
        const WordToll& toll = town.tolls_[4 * at + way];
        const Word then = toll.times.apply(plus, toll.plus);
        if (bit < town.gates_) {
          end(bit, used, times * toll.times, then, steps + 1);
        } else {
          go_on(town.grid_.next(at, way), used | std::uint64_t{1} << bit, times * toll.times, then,
                steps + 1, ways + 1);
        }
      }
    }
  };

  Grid grid_;
  std::vector<std::uint8_t> half_;
  Word initial_;
  std::vector<Crossing> crossings_;
  std::vector<WordToll> tolls_;  // by `street_index`
  unsigned gates_ = 0;
  std::array<std::array<std::size_t, most_gates>, 2> gate_ends_{};  // by half and gate
};

}  // namespace wend::halves
