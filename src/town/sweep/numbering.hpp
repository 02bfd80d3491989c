// Numbers the pairings of 2k points from 0 up, so that they can be the columns of a block.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

namespace wend::sweep {

inline constexpr unsigned most_points = 32;

/// Which pairings can occur.
enum class Pairing : std::uint8_t {
  any,           ///< all (2k-1)!! of them; the points are in their order along the cut
  directed,      ///< the k! that join a forward point, 0..k-1, to a backward one, k..2k-1
  non_crossing,  ///< as `any`, but only those that nest like brackets: a Catalan number
};

/// Throws `Stopped` if there are too many to number.
[[nodiscard]] std::uint32_t count_pairings(unsigned pairs, Pairing kind);

/// The ways to pair up some of the streets of a cut; if `odd`, one more leads to an end.
[[nodiscard]] double pairings_of_cut(unsigned streets, bool odd, Pairing kind);

/// A pairing's number has one digit for each pair: the lowest free point picks among the free
/// points that may be its mate.
class DigitNumbering {
 public:
  DigitNumbering(unsigned pairs, Pairing kind)
      : pairs_(pairs),
        directed_(kind == Pairing::directed),
        points_((1U << 2 * pairs) - 1),
        mates_(directed_ ? points_ >> pairs << pairs : points_) {}

  /// Calls `join(point, mate)` for each pair.
  void decode(std::uint32_t number, auto join) const {
    std::uint32_t free = points_;
    for (unsigned left = pairs_; left > 0; --left) {
      const int point = std::countr_zero(free);
      free &= free - 1;
      std::uint32_t candidates = free & mates_;
      for (unsigned digit = number % choices(left); digit > 0; --digit)
        candidates &= candidates - 1;
      number /= choices(left);
      const int mate = std::countr_zero(candidates);
      free ^= 1U << mate;
      join(point, mate);
    }
  }

  [[nodiscard]] std::uint32_t encode(auto mate_of) const {
    std::uint32_t free = points_;
    std::uint32_t number = 0;
    std::uint32_t unit = 1;
    for (unsigned left = pairs_; left > 1; --left) {
      const std::uint32_t mate = 1U << mate_of(std::countr_zero(free));
      free &= free - 1;
      number += unit * std::popcount(free & mates_ & (mate - 1));
      unit *= choices(left);
      free ^= mate;
    }
    return number;
  }

 private:
  [[nodiscard]] unsigned choices(unsigned pairs) const { return directed_ ? pairs : 2 * pairs - 1; }

  unsigned pairs_;
  bool directed_;
  std::uint32_t points_;
  std::uint32_t mates_;
};

/// A non-crossing pairing is a word of brackets, and its number is its rank with "(" before ")".
class BracketNumbering {
 public:
  /// The ballot numbers: by the points left and the brackets open, the ways to close them all.
  static constexpr auto completions = [] {
    std::array<std::array<std::uint32_t, most_points + 2>, most_points + 1> ways{{{1}}};
    for (std::size_t left = 1; left <= most_points; ++left) {
      for (std::size_t open = 0; open <= left; ++open) {
        ways[left][open] = ways[left - 1][open + 1] + (open > 0 ? ways[left - 1][open - 1] : 0);
      }
    }
    return ways;
  }();

  BracketNumbering(unsigned pairs, Pairing /*kind*/) : points_(2 * pairs) {}

  void decode(std::uint32_t number, auto join) const {
    std::array<unsigned, most_points / 2> opened{};
    for (unsigned point = 0, open = 0; point < points_; ++point) {
      const std::uint32_t opening = completions[points_ - point - 1][open + 1];
      if (number < opening) {
        opened[open++] = point;
      } else {
        number -= opening;
        join(opened[--open], point);
      }
    }
  }

  [[nodiscard]] std::uint32_t encode(auto mate_of) const {
    std::uint32_t number = 0;
    for (unsigned point = 0, open = 0; point < points_; ++point) {
      const bool closes = mate_of(point) < point;
      if (closes) number += completions[points_ - point - 1][open + 1];
      open = closes ? open - 1 : open + 1;
    }
    return number;
  }

 private:
  unsigned points_;
};

}  // namespace wend::sweep
