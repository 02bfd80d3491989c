#include "formats/legend/convert/canvas.hpp"

#include <array>

#include "core/text.hpp"
#include "core/utf8.hpp"
#include "formats/toml_writing.hpp"
#include "formats/words.hpp"

namespace wend::editors {
namespace {

constexpr std::array<char32_t, 6> tile_symbols{U'#', U'.', U'↑', U'→', U'↓', U'←'};

}  // namespace

char32_t TextCanvas::new_symbol(std::string_view name, std::u32string_view ranges) {
  if (!name.empty() && is_letter(name.front())) {
    const char32_t letter = ranges.front() + (lower_case(name).front() - 'a');
    if (reserve(letter)) return letter;
  }
  for (; !ranges.empty(); ranges.remove_prefix(2)) {
    for (char32_t symbol = ranges[0]; symbol <= ranges[1]; ++symbol) {
      if (reserve(symbol)) return symbol;
    }
  }
  if (spare_ == U'\u9fff') throw Error("the maze has too many kinds of thing for a text map");
  return spare_++;
}

std::string TextCanvas::draw(const std::vector<Place>& places, char32_t symbol,
                             std::string_view also) {
  std::vector<std::string> selectors{toml_string(concat(to_utf8(symbol), also))};
  for (const Place place : places) {
    if (!put(place, symbol)) selectors.push_back(toml_place(place));
  }
  return toml_one_or_many(selectors);
}

std::string TextCanvas::ground(Tile tile, const std::set<Place>& implies) const {
  std::vector<std::string> selectors{
      toml_string(to_utf8(tile_symbols[static_cast<std::size_t>(tile)]))};
  for (const auto& [place, symbol] : drawn_) {
    if (maze_.tile(place) == tile && !implies.contains(place)) {
      selectors.push_back(toml_place(place));
    }
  }
  return toml_one_or_many(selectors);
}

std::string TextCanvas::rows() const {
  std::string text;
  auto next = drawn_.begin();
  for (std::size_t cell = 0; cell < maze_.tiles.size(); ++cell) {
    const bool is_drawn = next != drawn_.end() && maze_.index(next->first) == cell;
    text += to_utf8(is_drawn ? (next++)->second
                             : tile_symbols[static_cast<std::size_t>(maze_.tiles[cell])]);
    if ((cell + 1) % static_cast<std::size_t>(maze_.width) == 0) text += '\n';
  }
  return text;
}

}  // namespace wend::editors
