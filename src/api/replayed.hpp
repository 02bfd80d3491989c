// A route as the referee saw it. No engine's route is printed without passing through here.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "api/json.hpp"
#include "core/replay.hpp"
#include "wend/api.hpp"
#include "wend/maze.hpp"
#include "wend/town.hpp"

namespace wend::api {

struct Replayed {
  Verdict verdict;
  std::string route;                ///< as it is printed
  std::vector<std::string> order;   ///< a maze's keys, as they were picked up
  std::optional<Number> cost;       ///< a town's final cost
  std::optional<std::string> lurd;  ///< for one walker among crates: Sokoban's notation

  /// Adds a maze's `order` and any `lurd` and `pushes`, or a town's `cost`.
  void add_outcome(Json& object) const;
};

[[nodiscard]] Replayed replayed(const Maze& maze, const Route& route);
[[nodiscard]] Replayed replayed(const Town& town, const Route& route);

/// `replayed`, for an engine's route. Throws `InternalError` unless it is valid.
template <typename Kind>
[[nodiscard]] Replayed confirmed(const Kind& puzzle, const Route& route) {
  Replayed seen = replayed(puzzle, route);
  if (!seen.verdict.valid) refuse_found_route(seen.verdict.reason);
  return seen;
}

/// For people: the order of keys or the running cost, the route, and a sketch if one fits.
[[nodiscard]] std::string details(const Puzzle& puzzle, const Route& route, const Replayed& seen,
                                  const Host& host);

/// For the targets `min` and `max`: says so, if `best` costs less or more than a route to the goal.
[[nodiscard]] std::optional<std::string> why_beaten(const Town& town, const Route& route,
                                                    const Solution& best);

/// Confirms a stream of routes. Neighbours in a listing differ near their ends, so it keeps a
/// position on the beginning that they share, and replays only the rest.
class StreamReferee {
 public:
  explicit StreamReferee(const Town& town) : start_(town), shared_(start_), walk_(start_) {}

  /// Throws `InternalError` unless the route is valid and has that cost.
  void confirm(const Route& route, const Number& cost);

 private:
  TownWalk start_;
  TownWalk shared_;
  TownWalk walk_;
  Route previous_;
};

}  // namespace wend::api
