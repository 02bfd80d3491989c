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

/// A key that is pressed, and not carried.
[[nodiscard]] inline bool is_control(std::string_view lower) {
  return lower.ends_with("button") || lower.ends_with("switch") || lower.ends_with("lever");
}

/// "small key"; but "boss_key" and "button", which need no noun, and "door" for the door of a
/// "key".
[[nodiscard]] inline std::string with_noun(const std::string& word, std::string_view noun) {
  const std::string lower = lower_case(word);
  if (lower == "key" || lower == "keys" || lower == "door") return std::string(noun);
  return lower.ends_with(noun) || (noun == "key" && is_control(lower)) ? word
                                                                       : concat(word, ' ', noun);
}

/// "key b", "the small key"
[[nodiscard]] inline std::string named(std::string_view noun, const std::string& name) {
  return is_word(name) ? "the " + with_noun(name, noun) : concat(noun, ' ', name);
}

/// "3 copies of key b", "3 small keys"
[[nodiscard]] inline std::string keys_of(const KeyKind& kind, std::int64_t count) {
  if (!is_word(kind.name))
    return concat(count, count == 1 ? " copy" : " copies", " of key ", kind.name);
  const std::string noun = with_noun(kind.name, "key");
  if (count == 1) return "1 " + noun;
  return concat(count, ' ', noun, noun.ends_with("ch") ? "es" : "s");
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
