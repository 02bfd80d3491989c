#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace wend::api::trial {

/// The numbers that a program printed, such as "132", "-1" and "0.25". Colours are skipped, and
/// "0132" and "132.0" are "132".
[[nodiscard]] std::vector<std::string> numbers_in(std::string_view output);

}  // namespace wend::api::trial
