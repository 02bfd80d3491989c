#include "formats/symbol_grid.hpp"

#include <memory>
#include <unordered_map>

#include "core/utf8.hpp"
#include "formats/png_map.hpp"
#include "formats/text_grid.hpp"

namespace wend {

SymbolGrid read_symbol_grid(Source source, const Alphabet& alphabet, const ReadOptions& options) {
  if (is_png(source.bytes)) return read_png(source);
  const auto text = std::make_shared<const Text>(source);
  const auto found = std::make_shared<const TextGrid>(*text, alphabet, options);
  SymbolGrid grid{.parted = found->is_parted(),
                  .separator = found->separator(),
                  .locate = [text, found](Place place) { return found->locate(place); }};
  std::unordered_map<char32_t, std::uint32_t> numbers;
  for (Place place; place.y < found->height(); ++place.y) {
    std::vector<std::uint32_t>& row = grid.rows.emplace_back();
    std::string_view rest = found->rows()[place.y];
    for (place.x = 0; !rest.empty(); ++place.x) {
      const auto [entry, is_new] = numbers.try_emplace(take_character(rest), numbers.size());
      if (is_new) grid.symbols.push_back({found->spell(entry->first), place});
      ++grid.symbols[entry->second].count;
      row.push_back(entry->second);
    }
  }
  return grid;
}

}  // namespace wend
