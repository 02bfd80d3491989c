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
    tabulate_onward(std::max(bits[0], bits[1]));
  }

  [[nodiscard]] const Grid& grid() const { return grid_; }
  [[nodiscard]] unsigned gates() const { return gates_; }
  /// Where a route is once it has left the half of `from` by a gate.
  [[nodiscard]] std::size_t beyond(std::size_t from, unsigned gate) const {
    return gate_ends_[1 - half_[from]][gate];
  }

  /// What a piece from here may use: not the last gate, if that leads away from the exit for good.
  [[nodiscard]] std::uint64_t allowed_from(std::size_t from, std::uint64_t passed) const {
    const std::uint64_t left = ((std::uint64_t{1} << gates_) - 1) & ~passed;
    return ~(half_[from] == half_[grid_.exit] && std::has_single_bit(left) ? left : 0);
  }

  [[nodiscard]] std::uint64_t used_by_entering(std::size_t at) const { return crossings_[at].own; }

  /// As much of `free` as a piece from here can reach.
  [[nodiscard]] std::uint64_t pocket(std::size_t from, std::uint64_t free) const {
    std::uint64_t reached = crossings_[from].onward & free;
    for (std::uint64_t known = 0; reached != known; reached &= free) {
      std::uint64_t rest = known = reached;
      for (const ByByte& onward : onward_[half_[from]]) {
        reached |= onward[rest & 0xffU];
        rest >>= 8U;
      }
    }
    return reached;
  }

  /// Whether a pocket holds a gate or the exit.
  [[nodiscard]] bool has_an_end(std::size_t from, std::uint64_t pocket) const {
    const Crossing& exit = crossings_[grid_.exit];
    const std::uint64_t to_exit = half_[from] == half_[grid_.exit] ? exit.onward | exit.own : 0;
    return from == grid_.exit || (pocket & (to_exit | ((std::uint64_t{1} << gates_) - 1))) != 0;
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
  /// `finish(crossing, so_far)` may take over from any point of the walk, and says if it has.
  template <typename Found, typename Finish>
  void for_each_after(const Piece<Word>& before, const Entry& entry, Direction* ways, Found found,
                      Finish finish) const {
    const std::uint64_t own = crossings_[entry.from].own;
    if ((before.used & own) != 0) return;
    Walk<Found, Finish> walk{*this, before, entry, found, finish};
    walk.go_on(entry.from, before.used | entry.passed | own, {}, entry.from_start ? initial_ : 0,
               before.steps, ways);
  }
  void for_each_after(const Piece<Word>& before, const Entry& entry, Direction* ways,
                      auto found) const {
    for_each_after(before, entry, ways, found, [](const auto&... /*unused*/) { return false; });
  }

  /// Of the trails that would make the same piece, the first in dictionary order.
  [[nodiscard]] Route trace(const Piece<Word>& piece) const {
    std::array<Direction, most_resources + 1> ways{};
    std::vector<Direction> first;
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
    for (const Direction way : first) route.push_back({way});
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

  using ByByte = std::array<std::uint64_t, 256>;

  void tabulate_onward(unsigned bits) {
    for (std::vector<ByByte>& tables : onward_) tables.resize((bits + 7) / 8);
    for (std::size_t at = 0; at < crossings_.size(); ++at) {
      const Crossing& crossing = crossings_[at];
      for (std::uint64_t leads_here = grid_.revisit ? crossing.onward : crossing.own;
           leads_here != 0; leads_here &= leads_here - 1) {
        const auto bit = static_cast<unsigned>(std::countr_zero(leads_here));
        onward_[half_[at]][bit / 8][1U << bit % 8] |= crossing.onward;
      }
    }
    for (std::vector<ByByte>& tables : onward_) {
      for (ByByte& table : tables) {
        for (unsigned byte = 1; byte < 256; ++byte)
          table[byte] = table[byte & (byte - 1)] | table[byte & (0 - byte)];
      }
    }
  }

  template <typename Found, typename Finish>
  struct Walk {
    const CutTown& town;
    const Piece<Word>& before;
    const Entry& entry;
    Found& found;
    Finish& finish;

    [[nodiscard]] Piece<Word> piece(unsigned end, std::uint64_t used, Factor<Word> times, Word plus,
                                    unsigned steps) const {
      return {&before,
              used,
              entry.from_start ? Factor<Word>{} : times,
              plus,
              static_cast<std::uint16_t>(steps),
              static_cast<std::uint16_t>(entry.from),
              static_cast<std::uint8_t>(end),
              entry.from_start};
    }

    void go_on(std::size_t at, std::uint64_t used, Factor<Word> times, Word plus, unsigned steps,
               Direction* ways) {
      if (steps + town.grid_.distance[at] > entry.most_steps) return;
      if (finish(at, piece(at_exit, used, times, plus, steps))) return;
      const Crossing& crossing = town.crossings_[at];
      std::uint64_t free = crossing.onward & ~used;
      if (at == town.grid_.exit) {
        found(piece(at_exit, used, times, plus, steps));
        if (std::has_single_bit(free)) return;  // there would be no way back
      }
      for (free &= entry.allowed; free != 0; free &= free - 1) {
        const auto bit = static_cast<unsigned>(std::countr_zero(free));
        const unsigned way = crossing.way_by_bit[bit];
        *ways = static_cast<Direction>(way);
        const WordToll& toll = town.tolls_[4 * at + way];
        const Word then = toll.times.apply(plus, toll.plus);
        if (bit < town.gates_) {
          found(piece(bit, used, times * toll.times, then, steps + 1));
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
  std::array<std::vector<ByByte>, 2>
      onward_;  // by half and byte of a set: the steps that can follow
  unsigned gates_ = 0;
  std::array<std::array<std::size_t, most_gates>, 2> gate_ends_{};  // by half and gate
};

}  // namespace wend::halves
