#pragma once

#include <array>
#include <charconv>
#include <string>

namespace wend {

/// As `printf` writes it with %f, %e or %g, but the same in every locale.
[[nodiscard]] inline std::string float_text(double value, std::chars_format format, int precision) {
  std::array<char, 400> digits;  // the largest double has 309 before its point
  char* const first = digits.data();
  return {first, std::to_chars(first, first + digits.size(), value, format, precision).ptr};
}

}  // namespace wend
