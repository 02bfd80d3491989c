// How messages name the things in a maze.
#pragma once

#include <string>

#include "core/text.hpp"
#include "wend/maze.hpp"

namespace wend {

[[nodiscard]] inline std::string id_suffix(const std::string& id) {
  return id.empty() ? "" : concat(" (id ", id, ')');
}

/// "key b at 12,3"
[[nodiscard]] inline std::string describe(const Key& key) {
  return concat("key ", key.name, " at ", key.place, id_suffix(key.id));
}

/// "door B at 7,3"
[[nodiscard]] inline std::string describe(const Door& door) {
  return concat("door ", door.name, " at ", door.cells.front(), id_suffix(door.id));
}

}  // namespace wend
