// Prepares typed TOML for the parser, keeping every character on its line and column.
//
// The parser would round 0.1 to a double, refuse a number of 30 digits, and recurse as deep as the
// keys are dotted. So each value without quotes is lifted out and a 0 put in its place, and depth
// is checked beforehand. Curly quotes are straightened on the way.
#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "formats/decode.hpp"

namespace wend {

inline constexpr std::size_t max_nesting = 64;

struct RepairedToml {
  std::string text;
  std::map<std::pair<std::size_t, std::size_t>, std::string> bare_values;  ///< by line and column
  std::string skipped;  ///< a note, if there were words round the TOML
};

[[nodiscard]] RepairedToml repair_toml(const Text& text, const std::vector<std::string_view>& keys);

/// Throws `Error`, naming the limit, if `depth` is over `max_nesting`.
void require_within_nesting_limit(std::size_t depth, const Location& location);

}  // namespace wend
