#include "formats/symbol_grid.hpp"

#include <iterator>
#include <map>
#include <memory>
#include <unordered_map>
#include <utility>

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

SymbolGrid stacked(std::vector<SymbolGrid> grids) {
  if (grids.size() == 1) return std::move(grids.front());
  SymbolGrid all{.separator = grids.front().separator};
  std::map<std::string, std::uint32_t> numbers;
  std::map<int, std::function<Location(Place)>> by_top;
  for (SymbolGrid& grid : grids) {
    if (!all.rows.empty()) all.rows.emplace_back();
    const int top = static_cast<int>(all.rows.size());
    by_top[top] = std::move(grid.locate);
    all.parted |= grid.parted;
    std::vector<std::uint32_t> renumbered;
    for (const auto& [text, first, count] : grid.symbols) {
      const auto [entry, is_new] = numbers.try_emplace(text, numbers.size());
      if (is_new) all.symbols.push_back({text, {first.x, first.y + top}});
      all.symbols[entry->second].count += count;
      renumbered.push_back(entry->second);
    }
    for (std::vector<std::uint32_t>& row : grid.rows) {
      for (std::uint32_t& cell : row) cell = renumbered[cell];
      all.rows.push_back(std::move(row));
    }
  }
  all.locate = [by_top = std::move(by_top)](Place place) {
    const auto& [top, locate] = *std::prev(by_top.upper_bound(place.y));
    return locate({place.x, place.y - top});
  };
  return all;
}

}  // namespace wend
