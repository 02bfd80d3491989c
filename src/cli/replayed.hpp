// A route as the referee saw it. No engine's route is printed without passing through here.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/json.hpp"
#include "wend/maze.hpp"
#include "wend/town.hpp"

namespace wend::cli {

/// The referee refused what an engine found: a fault of the program, not of the input.
class EngineFault : public Error {
 public:
  explicit EngineFault(const std::string& reason)
      : Error("internal error: the referee refuses the route that was found: " + reason) {}
};

struct Replayed {
  Verdict verdict;
  std::string route;               ///< as it is printed
  std::vector<std::string> order;  ///< a maze's keys, as they were picked up
  std::optional<Number> cost;      ///< a town's final cost

  /// Adds a maze's `order` or a town's `cost`.
  void add_outcome(Json& object) const;
};

[[nodiscard]] Replayed replayed(const Maze& maze, const Route& route);
[[nodiscard]] Replayed replayed(const Town& town, const Route& route);

/// `replayed`, for an engine's route. Throws `EngineFault` unless it is valid.
template <typename Kind>
[[nodiscard]] Replayed confirmed(const Kind& puzzle, const Route& route) {
  Replayed seen = replayed(puzzle, route);
  if (!seen.verdict.valid) throw EngineFault(seen.verdict.reason);
  return seen;
}

/// For people: the order of keys or the running cost, the route, and a sketch if one fits.
[[nodiscard]] std::string details(const Maze& maze, const Route& route, const Replayed& seen);
[[nodiscard]] std::string details(const Town& town, const Route& route, const Replayed& seen);

/// Confirms a stream of routes. Neighbours in a listing differ near their ends, so it keeps a
/// position on the beginning that they share, and replays only the rest.
class StreamReferee {
 public:
  explicit StreamReferee(const Town& town) : start_(town), shared_(start_), walk_(start_) {}

  /// Throws `EngineFault` unless the route is valid and has that cost.
  void confirm(const Route& route, const Number& cost);

 private:
  TownWalk start_;
  TownWalk shared_;
  TownWalk walk_;
  Route previous_;
};

}  // namespace wend::cli
