#include "formats/editors/readers.hpp"

#include <algorithm>
#include <array>

#include "core/text.hpp"
#include "formats/editors/tiled_world.hpp"
#include "formats/words.hpp"

namespace wend::editors {
namespace {

/// Blanks, and what else may stand before or between ASCII letters in UTF-8, 16 or 32.
bool is_padding(char byte) {
  return is_blank(byte) || byte == '\0' ||
         std::string_view("\xef\xbb\xbf\xfe\xff").find(byte) != std::string_view::npos;
}

bool is_world(Element root) {
  return !root.in_xml() && !root["orientation"] &&
         (root["type"].text() == "world" || root["maps"] || root["patterns"]);
}

EditorMap::Format format_of(Element root) {
  const std::string_view type = root.in_xml() ? root.name() : root["type"].text();
  if (type == "tileset" || type == "template") {
    root.fail(concat("this is a Tiled ", type, ", not a map; give the map that uses it"));
  }
  if (type == "map" || root["orientation"] || is_world(root)) return EditorMap::Format::tiled;
  if (!root.in_xml() && (root["levels"] || root["worlds"] || root["layerInstances"])) {
    return EditorMap::Format::ldtk;
  }
  if (root["tilewidth"] && root["layers"]) return EditorMap::Format::tiled;
  root.fail(concat("this is ", root.in_xml() ? "XML" : "JSON",
                   ", but neither a Tiled map nor an LDtk project"));
}

/// Whether a JSON object is a test case: it has a list of rows, and none of an editor's keys.
bool is_test_case(std::string_view bytes) {
  constexpr std::array first_keys{"{\"grid\":[", "{\"maze\":[", "{\"map\":[", "{\"rows\":[",
                                  "{\"board\":["};
  constexpr std::array editors_keys{
      "\"layers\":", "\"tilewidth\":", "\"object\":", "\"maps\":",          "\"patterns\":",
      "\"defs\":",   "\"levels\":",    "\"worlds\":", "\"layerInstances\":"};
  std::string seen;
  const auto just_seen = [&](std::string_view piece) { return seen.ends_with(piece); };
  bool has_rows = false;
  for (const char byte : bytes) {
    if (is_padding(byte)) continue;
    has_rows = has_rows || (byte == '"' && just_seen(":[")) || (byte != '[' && just_seen(":[["));
    seen += byte;
    if (byte == '[' && std::ranges::find(first_keys, seen) != first_keys.end()) return true;
    if (byte == ':' && std::ranges::any_of(editors_keys, just_seen)) return false;
  }
  return has_rows;
}

}  // namespace

bool is_editor_file(std::string_view bytes) {
  auto letter = std::ranges::find_if_not(bytes, is_padding);
  if (letter == bytes.end() || (*letter != '<' && *letter != '{')) return false;
  constexpr std::size_t enough = 12;
  std::string opening;
  for (; letter != bytes.end() && opening.size() < enough; ++letter) {
    if (!is_padding(*letter)) opening += *letter;
  }
  // A list of strings in C++ begins as an object does, but has no colon after its first string.
  if (opening.starts_with("{\"")) {
    const std::string_view rest = bytes.substr(bytes.find('"') + 1);
    const std::string_view after = rest.substr(std::min(rest.find('"'), rest.size() - 1) + 1);
    const auto next = std::ranges::find_if_not(after, is_padding);
    return next == after.end() || (!is_one_of(*next, ",}/s") && !is_test_case(bytes));
  }
  constexpr std::array openings{"<?xml", "<!--", "<!DOCTYPE", "<map", "<tileset", "<template"};
  return std::ranges::any_of(openings,
                             [&](const char* known) { return opening.starts_with(known); });
}

bool is_tiled_map(Element root) {
  return !is_world(root) && format_of(root) == EditorMap::Format::tiled;
}

EditorMap read_editor_map(Source source, const LevelChoice& choice, const ReadOptions& options) {
  require_within_file_limit(source.bytes.size(), source.name);
  EditorMap map{.name = std::string(source.name)};
  map.files.push_back(std::make_unique<Tree>(map.name, std::string(source.bytes)));
  const Element root = map.files.front()->root();
  map.format = format_of(root);
  LinkedFiles files(map, options);
  if (!choice.floors.empty()) {
    read_tiled_maps(map, files, maps_as_floors(choice.floors, root), choice);
  } else if (map.format == EditorMap::Format::ldtk) {
    read_ldtk(map, files, choice);
  } else if (is_world(root)) {
    read_tiled_maps(map, files, maps_of_world(root, options), choice);
  } else if (choice.names) {
    throw Error(
        concat(map.name, ": only an LDtk project or a Tiled world has levels to pick from"));
  } else {
    read_tiled(map, root, files, files.open_project(choice.tiled_project), map.name,
               choice.of_several);
  }
  return map;
}

}  // namespace wend::editors
