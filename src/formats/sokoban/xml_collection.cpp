// The .slc form: <SokobanLevels><LevelCollection><Level Id="title"><L>row</L>...
#include <algorithm>
#include <pugixml.hpp>

#include "core/text.hpp"
#include "formats/sokoban/board.hpp"
#include "formats/words.hpp"

namespace wend::sokoban_files {

std::vector<Board> boards_in_xml(const Text& text) {
  const std::string_view all = text.view();
  const auto from = [&](std::ptrdiff_t offset) {
    return all.substr(
        static_cast<std::size_t>(std::clamp<std::ptrdiff_t>(offset, 0, std::ssize(all))));
  };
  pugi::xml_document document;
  const pugi::xml_parse_result parsed =
      document.load_buffer(all.data(), all.size(),
                           pugi::parse_default | pugi::parse_ws_pcdata_single, pugi::encoding_utf8);
  if (!parsed)
    text.locate(from(parsed.offset)).fail(concat("not valid XML: ", parsed.description()));
  const pugi::xml_node root = document.child("SokobanLevels");
  if (!root) return {};
  std::vector<Board> boards;
  for (const pugi::xml_node collection : root.children("LevelCollection")) {
    for (const pugi::xml_node level : collection.children("Level")) {
      Board& board = boards.emplace_back();
      board.title = trim(level.attribute("Id").value());
      for (const pugi::xml_node row : level.children("L")) {
        const pugi::xml_node cells = row.first_child() ? row.first_child() : row;
        board.lines.push_back({row.child_value(), from(cells.offset_debug())});
      }
      if (board.lines.empty())
        text.locate(from(level.offset_debug())).fail("this level has no rows");
    }
  }
  if (boards.empty())
    text.locate(from(root.offset_debug())).fail("this Sokoban collection has no level");
  return boards;
}

}  // namespace wend::sokoban_files
