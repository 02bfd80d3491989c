#include "town/halves/fixed_point.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "core/arithmetic.hpp"
#include "town/streets.hpp"

namespace wend::halves {
namespace {

constexpr std::size_t most_bits = 125;

/// The streets that lead one way over the line between two rows, or two columns.
struct Passage {
  int streets = 0;
  int surplus = 0;  // a route's steps this way over the line, less those the other way
  std::map<Number, int> factors;
};

std::map<std::pair<Direction, int>, Passage> passages_of(const Town& rest) {
  std::map<std::pair<Direction, int>, Passage> passages;
  for (const Street street : open_streets(rest)) {
    const auto axis = street.direction == Direction::east ? &Place::x : &Place::y;
    const int line = street.from.*axis;
    const int surplus = int{rest.exit.*axis > line} - int{rest.start.*axis > line};
    for (const Street way : {street, street.reversed()}) {
      Passage& passage = passages[{way.direction, line}];
      ++passage.streets;
      passage.surplus = way == street ? surplus : -surplus;
      ++passage.factors[abs(rest.toll(way).times)];
    }
  }
  return passages;
}

}  // namespace

std::optional<Scale> choose_scale(const Town& rest) {
  Number common = gcd(1, rest.initial);
  Number terms = abs(rest.initial) + 1;
  for (const Street street : open_streets(rest)) {
    for (const Street way : {street, street.reversed()}) {
      common = gcd(common, rest.toll(way).plus);
      terms = terms + abs(rest.toll(way).plus);
    }
  }
  Scale scale{1 / common, ceil(terms / common)};
  for (const auto& [line, passage] : passages_of(rest)) {
    // A route passes a line in each direction by turns.
    const int most_steps = std::max(1, (passage.streets + passage.surplus) / 2);
    for (const auto& [times, streets] : passage.factors) {
      // `Factor::undo` needs room for the twos of a factor below 1.
      const Number twos = times == 0 ? 1 : gcd(times.numerator(), from_int128(Int128{1} << 126U));
      for (int steps = std::min(streets, most_steps); steps > 0; --steps) {
        scale.units = scale.units * times.denominator();
        scale.largest = scale.largest * std::max(times.numerator(), twos * times.denominator());
        if (bit_length(scale.largest) > most_bits) return std::nullopt;
      }
    }
  }
  return bit_length(scale.largest) > most_bits ? std::nullopt : std::optional(scale);
}

Factor<Int128> as_factor(const Number& times) {
  auto odd = static_cast<UInt128>(*to_int128(times.denominator()));
  unsigned shift = 0;
  for (; (odd & 1U) == 0; odd = odd >> 1U) ++shift;
  return {static_cast<UInt128>(*to_int128(times.numerator())) * inverse_of_odd(odd), shift};
}

}  // namespace wend::halves
