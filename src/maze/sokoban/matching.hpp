// The cheapest matching of crates to targets, where crates pass through each other. It is a flow on
// the graph of pushes, found by successive shortest paths. What is wanted is its dual: a price for
// each cell that no push lowers by more than it costs.
#pragma once

#include <limits>
#include <optional>
#include <vector>

#include "core/budget.hpp"
#include "maze/sokoban/board.hpp"

namespace wend::sokoban {

/// A number for each cell where a crate may stand.
using Prices = std::vector<int>;
inline constexpr int no_price = std::numeric_limits<int>::max() / 2;

/// The cost of the push at each contact. None is negative.
using PushCosts = std::vector<int>;

/// Prices under which the crates are worth the matching's cost more than the targets. Of all such
/// they are the least that are not negative, so they share the board's symmetries. Nothing if some
/// target must go without a crate.
[[nodiscard]] std::optional<Prices> matching_prices(const Board& board, const PushCosts& costs,
                                                    Budget& budget);

/// The highest prices that do not exceed the given ones on the targets (`forward`), or the lowest
/// that are not below them on the starts (`backward`). They bound the cost of that way best.
[[nodiscard]] Prices extend_prices(const Board& board, const PushCosts& costs, Way way,
                                   const Prices& given);

}  // namespace wend::sokoban
