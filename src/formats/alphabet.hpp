// What the symbols of a map mean, as far as it takes to tell its rows from other text.
#pragma once

#include <cstdint>
#include <functional>
#include <string_view>

namespace wend {

enum class Symbol : std::uint8_t { unknown, wall, floor, start, other };

struct Alphabet {
  std::function<Symbol(char32_t)> meaning;
  std::string_view hint;  ///< ends the message about an unknown symbol
  /// For a cell of several characters, such as "10". Unset, all such cells are unknown.
  std::function<Symbol(std::string_view)> word_meaning;
  /// A legend itself names the space, so that it never parts cells unless the options say so.
  bool names_space = false;
  /// A legend gives all the meanings, and leaves none to those of a plain maze.
  bool from_legend = false;
  /// The meanings are a draft's guesses: `Symbol::other` is any symbol that may be a cell.
  bool guessed = false;
};

}  // namespace wend
