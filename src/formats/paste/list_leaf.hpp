// A list that holds no other, in the notation of any programming language.
#pragma once

#include <optional>
#include <string_view>

#include "formats/paste/paste.hpp"

namespace wend {

inline constexpr std::string_view list_openers = "[{(";
inline constexpr std::string_view list_closers = "]})";

struct Leaf {
  std::string_view whole;  ///< with its brackets
  std::string_view inner;  ///< from the first item to the last, with their quotes
  Lines items;
  bool quoted = false;
  bool commas = false;
  std::string_view fault;  ///< what keeps it from being a list
  std::string_view fault_place;
};

/// Takes some of `rest`, which begins with a bracket, or with the first of some strings that stand
/// one to a line.
[[nodiscard]] std::optional<Leaf> take_leaf(const Paste& paste, std::string_view& rest);

/// Skips blanks and comments. A # begins a comment only where it cannot be a wall.
[[nodiscard]] std::string_view skip_comments(std::string_view text, bool hash_too);

}  // namespace wend
