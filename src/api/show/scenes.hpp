// From a puzzle and the options of `show` to the scene: which route is shown, and which acts.
#pragma once

#include <optional>
#include <string_view>

#include "api/batch.hpp"
#include "render/scene.hpp"

namespace wend::api {

template <typename Scene>
struct Shown {
  Scene scene;
  Exit exit = Exit::ok;
  std::string_view status;  ///< for --json
};

/// What the output is able to show. What it cannot show is not searched for.
struct Capacity {
  bool two_acts = false;
  bool several_routes = false;
  std::optional<Solution> solution;  ///< if the search for it has been made already
};

/// The puzzle as it is set, with no route but a town's opening. Nothing is searched for.
[[nodiscard]] Shown<render::MazeScene> unsolved_scene(const Maze& maze);
[[nodiscard]] Shown<render::TownScene> unsolved_scene(const Town& town);

/// `route` is the user's own, if any.
[[nodiscard]] Shown<render::MazeScene> scene_of(const Maze& maze, const std::optional<Route>& route,
                                                const Capacity& capacity, const Job& job);
[[nodiscard]] Shown<render::TownScene> scene_of(const Town& town, const std::optional<Route>& route,
                                                const Capacity& capacity, const Job& job);

}  // namespace wend::api
