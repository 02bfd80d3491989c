// A town is *additive* if each crossing has a non-zero scale such that every open street, in each
// direction, multiplies the cost by scale(to) / scale(from). A step then changes cost / scale only
// by adding plus / scale(to), so with the exit's scale set to 1 the final cost is a plain sum over
// the streets walked, in any order:
//
//     cost = fixed + unit * (the sum of their weights)
#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/budget.hpp"
#include "town/rules.hpp"
#include "town/streets.hpp"
#include "wend/town.hpp"

namespace wend {

inline constexpr TownRules additive_rules{TownRule::opening, TownRule::closed_streets,
                                          TownRule::street_tolls, TownRule::no_revisit};

/// The whole numbers from `low` to `high`, both included. An absent end is open.
struct SumRange {
  std::optional<Number> low;
  std::optional<Number> high;

  [[nodiscard]] bool empty() const { return low && high && *low > *high; }
};

struct Additive {
  Number fixed;
  Number unit = 1;  ///< positive, so a larger sum is a larger cost
  /// By `street_index`: whole, with no common divisor, and 0 where there is no open street.
  std::vector<Number> weights;

  [[nodiscard]] Number cost(const Number& sum) const { return fixed + unit * sum; }
  /// The sums that the target accepts: all of them for `any`, `min` and `max`.
  [[nodiscard]] SumRange sums(const Target& target) const;
};

/// A street whose toll leaves no way to choose the scales.
struct NotAdditive {
  Street street;
  std::string reason;  ///< names the toll, for people
};

/// `rest` is a town from `after_opening`. Long tolls make this slow, so it heeds a `budget`.
[[nodiscard]] std::variant<Additive, NotAdditive> as_additive(const Town& rest,
                                                              const Budget* budget = nullptr);

/// The toll that keeps a whole town, opening and all, from being additive, in words.
[[nodiscard]] std::optional<std::string> why_not_additive(const Town& town,
                                                          const Budget* budget = nullptr);

}  // namespace wend
