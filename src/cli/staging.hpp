// From a puzzle and the options of `show` to the scene: which route is shown, and which acts.
#pragma once

#include <string_view>

#include "cli/batch.hpp"
#include "render/scene.hpp"

namespace wend::cli {

template <typename Scene>
struct Staged {
  Scene scene;
  Exit exit = Exit::ok;
  std::string_view status;  ///< for --json
};

/// What the output is able to show. What it cannot show is not searched for.
struct StageRoom {
  bool two_acts = false;
  bool several_routes = false;
};

/// `route` is the user's own, if any.
[[nodiscard]] Staged<render::MazeScene> stage(const Maze& maze, const std::optional<Route>& route,
                                              StageRoom room, const Job& job);
[[nodiscard]] Staged<render::TownScene> stage(const Town& town, const std::optional<Route>& route,
                                              StageRoom room, const Job& job);

}  // namespace wend::cli
