// Numbers as people like to read them.
#pragma once

#include <string>
#include <string_view>

namespace wend::api {

/// "5,040,485,201", from the digits of a whole number that is not negative.
[[nodiscard]] std::string grouped(std::string_view digits);

/// "870", "12.3k", "4.5M"
[[nodiscard]] std::string rounded(double count);

/// "85.0 us", "1.5 s", "12.0 min"
[[nodiscard]] std::string duration(double seconds);

}  // namespace wend::api
