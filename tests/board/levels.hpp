// Levels drawn in the tests, with a symbol for every rule.
#pragma once

#include <algorithm>
#include <optional>
#include <string>

#include "wend/read.hpp"

namespace wend::testing {

/// `rows` are parted by `|`. `more` goes at the top of the legend.
inline Maze drawn(std::string rows, const std::string& more = "goal = 'exit'") {
  const std::string legend = more + R"(
    wall = "#"
    floor = "."
    start = "@"
    exit = ">"
    one_way = { west = "<" }
    crates = "$"
    targets = "x"
    pits = "Ow"
    fragile = "%"
    ice = "~"
    belts = { north = "N", east = "E", south = "S", west = "W" }
    warps = [{ from = "1", to = "2" }]
    resets = "!"
    [gates]
    lever = { switch = "s", shut = "R", open = "r" }
    trap = { set = "t", clear = "u", open = "T" }
    bars = { plate = "_", shut = "B" }
    [keys]
    a = { key = "a", door = "A", slot = "coat" }
    c = { key = "c", door = "C", slot = "coat" }
    h = { key = "hK", door = "H" }
    f = { key = "f", door = "w" }
    k = { key = "k", door = "DK", spent = true }
    either = { door = "L", any_of = ["h", "a"] }
    both = { door = "V", all_of = ["h", "f"] }
  )";
  std::ranges::replace(rows, '|', '\n');
  return read_maze({rows}, {.legend = Source{legend}});
}

inline std::optional<std::size_t> length(const std::optional<Route>& route) {
  return route ? std::optional(route->size()) : std::nullopt;
}

}  // namespace wend::testing
