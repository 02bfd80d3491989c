#include "formats/legend/spelling.hpp"

#include <algorithm>
#include <set>
#include <string>
#include <string_view>
#include <utility>

#include "formats/decode.hpp"
#include "formats/editors/pattern.hpp"

namespace wend::editors {
namespace {

bool has_invisibles(std::string_view text) {
  const auto is_ascii = [](char byte) { return static_cast<unsigned char>(byte) < 0x80; };
  return !std::ranges::all_of(text, is_ascii) && without_invisibles(text) != text;
}

/// Calls `visit` with each name and value on the map.
template <typename Visit>
void each_spelling(const EditorMap& map, Visit visit) {
  std::set<const Labels*> seen;
  const auto visit_traits = [&](const Traits& traits) {
    for (const std::string_view text : {traits.class_name, traits.name, traits.tileset})
      visit(text);
    for (const auto& labels : traits.labels) {
      if (!seen.insert(labels.get()).second) continue;
      std::ranges::for_each(labels->tags, visit);
      for (const auto& [name, field] : labels->fields) std::ranges::for_each(field.values, visit);
    }
  };
  std::ranges::for_each(map.looks, visit_traits);
  for (const Object& object : map.objects) visit_traits(object.traits);
  for (std::size_t layer = 0; layer < map.layers.size(); ++layer) {
    visit(map.layers[layer].name);
    if (map.layers[layer].group) visit(map.path_of(layer));
  }
}

class Respeller {
 public:
  explicit Respeller(const EditorMap& map) : map_(map) {
    each_spelling(map, [&](std::string_view text) {
      if (has_invisibles(text)) odd_.emplace(text);
    });
  }

  void respell(Selector& selector) const {
    for (Selector& exception : selector.except) respell(exception);
    for (Patterns* patterns : {&selector.layers, &selector.classes, &selector.names,
                               &selector.tilesets, &selector.tags}) {
      respell(*patterns);
    }
    for (auto& [field, patterns] : selector.with) respell(patterns);
    if (!selector.word) return;
    // A bare string is one pattern, so it can take only one other spelling.
    const Patterns spellings = spellings_of(*selector.word);
    if (spellings.size() == 1) selector.word = spellings.front();
  }

 private:
  void respell(Patterns& patterns) const {
    for (const std::string& pattern : std::exchange(patterns, {})) {
      for (std::string& spelling : spellings_of(pattern)) patterns.push_back(std::move(spelling));
    }
  }

  [[nodiscard]] Patterns spellings_of(const std::string& pattern) const {
    const std::string visible = without_invisibles(pattern);
    Patterns alike;
    for (const std::string& text : odd_) {
      if (fits_pattern(visible, without_invisibles(text))) alike.push_back(text);
    }
    if (alike.empty()) return {visible};
    bool fits_as_written = false;
    each_spelling(map_, [&](std::string_view text) {
      fits_as_written = fits_as_written || fits_pattern(pattern, text);
    });
    return fits_as_written ? Patterns{pattern} : alike;
  }

  const EditorMap& map_;
  std::set<std::string> odd_;
};

}  // namespace

void respell(Legend& legend, const EditorMap& map) {
  const Respeller respeller(map);
  legend.each_selector(
      [&](Selector& selector, const auto& /*role*/) { respeller.respell(selector); });
}

}  // namespace wend::editors
