// Reading numbers as people type them.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "wend/number.hpp"

namespace wend {

/// The text in lower case, with its typographic signs (× x ÷ − ≤ ≥) as ASCII. Blanks go, except
/// between two digits: "1 2" is not 12.
[[nodiscard]] std::string plain_arithmetic(std::string_view text);

/// Takes a whole or decimal number, with any sign, off the front of plain text.
/// Throws `Error` past the limit on digits.
[[nodiscard]] std::optional<Number> take_decimal(std::string_view& text);

/// Whether the numerator and denominator have at most so many digits.
[[nodiscard]] bool fits_digits(const Number& number, std::size_t most);

/// The plain text as a decimal or a fraction, if that is all it holds.
[[nodiscard]] std::optional<Number> read_fraction(std::string_view text);

/// The text in quotes for a message, cut short if it is long.
[[nodiscard]] std::string quoted_briefly(std::string_view text);

}  // namespace wend
