// The text map that `to_text_level` draws. A cell shows one symbol: the first that is drawn there.
// Where it holds more, such as an exit in a doorway, the legend gives the rest by place.
#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "wend/maze.hpp"

namespace wend::editors {

/// Pairs of a first and a last symbol.
inline constexpr std::u32string_view small_letters = U"azαωая";
inline constexpr std::u32string_view capital_letters = U"AZΑΡΣΩАЯ";
inline constexpr std::u32string_view digit_symbols = U"19";

class TextCanvas {
 public:
  explicit TextCanvas(const Maze& maze) : maze_(maze) {}

  /// Whether the symbol was still free.
  bool reserve(char32_t symbol) { return taken_.insert(symbol).second; }
  /// The name's first letter, in the case of the first range, or else the next free in the ranges.
  [[nodiscard]] char32_t new_symbol(std::string_view name, std::u32string_view ranges);

  /// Whether the cell was still free.
  bool put(Place place, char32_t symbol) { return drawn_.emplace(place, symbol).second; }
  /// Draws them, and returns what names them in a legend: the symbol, with any that are `also`
  /// such a thing, and the places that were not free.
  [[nodiscard]] std::string draw(const std::vector<Place>& places, char32_t symbol,
                                 std::string_view also = "");

  /// Once all is drawn: the tile's symbol, and the places where something hides it, but for those
  /// that the legend already `implies`.
  [[nodiscard]] std::string ground(Tile tile, const std::set<Place>& implies = {}) const;
  [[nodiscard]] std::string rows() const;

 private:
  const Maze& maze_;
  std::set<char32_t> taken_;
  char32_t spare_ = U'\u4e00';
  std::map<Place, char32_t> drawn_;
};

}  // namespace wend::editors
