// The race of the textbook searches, for `show` and the app.
#pragma once

#include "api/show/scenes.hpp"

namespace wend::api {

/// With --race, throws `Error` if there can be none. Without, adds a short one if that is all
/// right.
void add_race(Shown<render::MazeScene>& shown, const Job& job, double seconds_used = 0);
void add_race(Shown<render::TownScene>& shown, const Job& job, double seconds_used = 0);

/// Prints how each racer has fared.
void print_race(const render::Race& race, std::string_view status, Report& report);

}  // namespace wend::api
