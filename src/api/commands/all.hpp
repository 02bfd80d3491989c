// To add a command, write a file here that returns its table, and list it in `commands` (run.cpp).
#pragma once

#include "wend/api.hpp"

namespace wend::api {

[[nodiscard]] Command solve_command();
[[nodiscard]] Command count_command();
[[nodiscard]] Command check_command();
[[nodiscard]] Command distances_command();
[[nodiscard]] Command explain_command();
[[nodiscard]] Command legend_command();
[[nodiscard]] Command convert_command();
[[nodiscard]] Command generate_command();
[[nodiscard]] Command test_command();
[[nodiscard]] Command examples_command();

/// These two are in api/show, which is part of wend::render.
[[nodiscard]] Command show_command();
[[nodiscard]] Command play_command();

}  // namespace wend::api
