// The designer's report on a puzzle.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "wend/core.hpp"
#include "wend/maze.hpp"
#include "wend/number.hpp"
#include "wend/town.hpp"

namespace wend {

/// Something a designer should know. docs/explain.md lists the codes.
struct Finding {
  std::string code;
  std::string message;
  std::vector<Place> places;
  /// The code of an earlier finding that has the same cause, if there is one. Curing that one cures
  /// this, so it need not be shown.
  std::string follows_from{};
};

/// The search for a soft-lock: a position that a player can reach and from which the goal is lost.
struct SoftLock {
  enum class Outcome : std::uint8_t {
    found,    ///< `route` is a shortest way into one
    none,     ///< proved: the maze has none
    stopped,  ///< a limit came first; a `route` ends in a soft-lock, but a shorter one may exist
  };
  Outcome outcome = Outcome::stopped;
  /// Its last step is the fatal one. It is empty if the maze is lost from the start.
  std::optional<Route> route;
  /// What the fatal step does, why there is none, or which limit was reached.
  std::string reason;
};

/// The part of `explain` that looks for a soft-lock, alone.
[[nodiscard]] SoftLock find_softlock(const Maze& maze, const Limits& limits = {});

/// Whether a maze can be finished, whether a player can get stuck, and what is odd about it.
struct MazeReport {
  /// Indices into `Maze::keys`: no route picks up `later` without having picked up `first`.
  struct Precedence {
    std::size_t first = 0;
    std::size_t later = 0;

    friend bool operator==(const Precedence&, const Precedence&) = default;
  };
  std::optional<bool> solvable;  ///< absent if not proved either way
  Solution solution;
  SoftLock softlock;
  std::vector<Finding> findings;      ///< what a limit left open has the code "not-proved"
  std::vector<Precedence> order;      ///< without the pairs that follow from others
  std::vector<std::string> unproved;  ///< the codes of findings that a limit may have hidden
};

/// The searches for the shortest route and soft-lock get the time that other questions leave.
[[nodiscard]] MazeReport explain(const Maze& maze, const Limits& limits = {});

/// How many solutions a town has, and which other targets it could have.
struct TownReport {
  std::optional<bool> solvable;  ///< absent if not proved either way
  Solution solution;
  Count count;
  Solution cheapest;  ///< whatever the target; `cost_of` gives its cost
  Solution dearest;
  /// The costs that just one route has, ascending; absent if not proved.
  std::optional<std::vector<Number>> unique_targets;
  std::vector<Finding> findings;      ///< what a limit left open has the code "not-proved"
  std::vector<std::string> unproved;  ///< the codes of findings that a limit may have hidden
};

/// Each part of the report gets half of the time that is left, or 20 seconds if there is no limit.
[[nodiscard]] TownReport explain(const Town& town, const Limits& limits = {});

}  // namespace wend
