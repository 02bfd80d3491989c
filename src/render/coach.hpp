// Asks the solver about a route that someone else has begun.
#pragma once

#include <optional>
#include <string>

#include "wend/maze.hpp"
#include "wend/town.hpp"

namespace wend::render {

/// The puzzle and the limits must outlive a coach. The limits hold for each search.
class MazeCoach {
 public:
  MazeCoach(const Maze& maze, const Limits& limits) : maze_(maze), limits_(limits) {}

  /// The steps that are left, after a route that the rules allow.
  [[nodiscard]] Solution rest_after(const Route& route) const;
  [[nodiscard]] Solution best() const { return solve(maze_, limits_); }

 private:
  const Maze& maze_;
  const Limits& limits_;
};

class TownCoach {
 public:
  TownCoach(const Town& town, const Limits& limits) : town_(town), limits_(limits) {}

  /// The steps that are left, after a route that the rules allow and that has the opening.
  [[nodiscard]] Solution rest_after(const Route& route);
  [[nodiscard]] const Solution& best();

  /// The referee takes any cost for the targets `min` and `max`. This says, in words, if a route
  /// is known that does better than the cost.
  [[nodiscard]] std::optional<std::string> why_beaten(const Number& cost);

 private:
  const Town& town_;
  const Limits& limits_;
  std::optional<Solution> best_;
};

}  // namespace wend::render
