// What stands beside or below the board in a picture.
#pragma once

#include <cstddef>

#include "render/picture/column.hpp"

namespace wend::render {

/// Act 1: the bots' steps and the table of distances.
void search_panel(Column& column, const Search& search, const Badges& badges, std::size_t steps);

/// Act 2: the steps and the keys held.
void walk_panel(Column& column, const MazeScene& scene, const Badges& badges, std::size_t steps);

/// Below a still: how to read the route's colours, and the keys in order.
void route_legend(Column& column, const MazeScene& scene, const Badges& badges);

/// The steps, the cost and its plot, and the tolls.
void town_panel(Column& column, const Town& town, const TownRoute& route, std::size_t steps);

/// The running cost as a line, with each step's piece seen from that step on.
[[nodiscard]] Drawing cost_plot(const TownRoute& route, Point size);

/// The four tolls round a compass.
[[nodiscard]] Drawing toll_compass(const Town& town, Point size);

inline constexpr Point cost_plot_size{280, 130};
inline constexpr Point toll_compass_size{280, 132};

}  // namespace wend::render
