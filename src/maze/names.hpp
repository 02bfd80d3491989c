// How messages name the things in a maze.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>

#include "core/text.hpp"
#include "wend/maze.hpp"

namespace wend {

/// " (id 12)". Of a UUID, as LDtk gives, the first group is enough to search for.
[[nodiscard]] inline std::string id_suffix(const std::string& id) {
  const bool is_uuid = id.size() == 36 && id[8] == '-' && std::ranges::count(id, '-') == 4;
  return id.empty() ? "" : concat(" (id ", is_uuid ? id.substr(0, 8) : id, ')');
}

/// A word such as "small" goes before its noun. A symbol or a label such as "b" or "red2" follows.
[[nodiscard]] inline bool is_word(std::string_view name) {
  const auto in_word = [](char c) { return (c >= 'a' && c <= 'z') || c == '_' || c == '-'; };
  return name.size() > 2 && std::ranges::all_of(lower_case(name), in_word);
}

/// "small key"; but "boss_key", which needs no noun, and "door" for the door of a "key".
[[nodiscard]] inline std::string with_noun(const std::string& word, std::string_view noun) {
  const std::string lower = lower_case(word);
  if (lower == "key" || lower == "keys" || lower == "door") return std::string(noun);
  return lower.ends_with(noun) ? word : concat(word, ' ', noun);
}

/// "key b", "the small key"
[[nodiscard]] inline std::string named(std::string_view noun, const std::string& name) {
  return is_word(name) ? "the " + with_noun(name, noun) : concat(noun, ' ', name);
}

/// "3 of key b", "3 small keys"
[[nodiscard]] inline std::string keys_of(const KeyKind& kind, std::int64_t count) {
  if (!is_word(kind.name)) return concat(count, " of key ", kind.name);
  return concat(count, ' ', with_noun(kind.name, "key"), count == 1 ? "" : "s");
}

/// "key b at 12,3", "the small key at 12,3 (id 7)"
[[nodiscard]] inline std::string describe(const Key& key) {
  return concat(named("key", key.name), " at ", key.place, id_suffix(key.id));
}

/// "door B at 7,3", "the small door at 7,3 (id 8)"
[[nodiscard]] inline std::string describe(const Door& door) {
  return concat(named("door", door.name), " at ", door.cells.front(), id_suffix(door.id));
}

}  // namespace wend
