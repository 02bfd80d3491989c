// Everything on an editor's map, gathered into sorts that one selector each can name.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "formats/editors/editor_map.hpp"
#include "formats/legend/draft/vocabulary.hpp"

namespace wend::editors {

struct Sort {
  std::vector<std::string> tests;  ///< the selector's entries, such as `class = "Door"`
  std::string name;                ///< what the guess goes by
  Role role = Role::unknown;
  std::vector<const Traits*> members;
  std::size_t count = 0;  ///< of objects and cells in the levels that were picked
  Place first;
  bool in_wall = false;  ///< one of them stands in a wall

  /// With any further entries.
  [[nodiscard]] std::string selector(const std::vector<std::string>& more = {}) const;
  /// "3, the first at 4,5"
  [[nodiscard]] std::string census() const;
};

/// `with = { type = "door" }`; the value is TOML already.
[[nodiscard]] std::string field_test(std::string_view field, const std::string& value);

/// Each has its role guessed from its name, and from where the objects stand.
[[nodiscard]] std::vector<Sort> sorts_on(const EditorMap& map);

}  // namespace wend::editors
