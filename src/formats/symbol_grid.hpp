// A map whose symbols get their meaning later, from a legend or a draft.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "formats/alphabet.hpp"
#include "formats/decode.hpp"
#include "wend/read.hpp"

namespace wend {

struct SymbolGrid {
  struct Entry {
    /// One character; or, if the cells are `parted`, a word such as "10" or a colour "#ff8000".
    std::string text;
    Place first;  ///< in reading order
    std::size_t count = 0;
  };
  std::vector<Entry> symbols;                    ///< in the order they first stand on the map
  std::vector<std::vector<std::uint32_t>> rows;  ///< indices into `symbols`; a row may be short
  bool parted = false;                           ///< by separators, or as the pixels of a picture
  Separator separator = Separator::none;         ///< what a legend must say to part the cells so
  std::function<Location(Place)> locate;         ///< for messages, not for loops
};

/// Reads a text map, however it was pasted, or a PNG. Unknown symbols are for the caller to refuse.
/// Of the options it heeds `separator` and `on_note`. The source must outlive the grid.
[[nodiscard]] SymbolGrid read_symbol_grid(Source source, const Alphabet& alphabet,
                                          const ReadOptions& options);

/// The grids below one another, with an empty row between each two.
[[nodiscard]] SymbolGrid stacked(std::vector<SymbolGrid> grids);

}  // namespace wend
