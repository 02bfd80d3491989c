// Small maps and legends, written in place.
#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "core/text.hpp"
#include "platform/files.hpp"
#include "wend/legend.hpp"
#include "wend/read.hpp"

namespace wend::testing {

using ::testing::AllOf;
using ::testing::HasSubstr;

/// The files that a map names are looked for among the fixtures.
inline const std::string map_name = WEND_EDITOR_MAPS "/map";

inline Maze level_of(const std::string& map, const std::string& legend, ReadOptions options = {}) {
  options.legend = Source{legend, "legend"};
  return read_maze({map, map_name}, options);
}

/// The text map that the level converts to, with a slash after each row.
inline std::string sketch(const Maze& maze) {
  std::string rows = to_text_level(maze).map;
  std::ranges::replace(rows, '\n', '/');
  return rows;
}

inline std::string sketch(const std::string& map, const std::string& legend,
                          const ReadOptions& options = {}) {
  return sketch(level_of(map, legend, options));
}

inline std::string refusal(const std::string& map, const std::string& legend,
                           const ReadOptions& options = {}) {
  try {
    return "no error: " + sketch(map, legend, options);
  } catch (const Error& error) {
    return error.what();
  }
}

inline std::string replaced(std::string text, const std::string& old, const std::string& by) {
  EXPECT_NE(text.find(old), std::string::npos) << old;
  for (std::size_t at = 0; (at = text.find(old, at)) != std::string::npos; at += by.size()) {
    text.replace(at, old.size(), by);
  }
  return text;
}

inline std::string fixture(const std::string& name) {
  return read_file(WEND_EDITOR_MAPS "/" + name);
}

/// A Tiled map with cells of 10 pixels.
inline std::string tmx(int width, int height, const std::string& body) {
  return concat(R"(<map orientation="orthogonal" tilewidth="10" tileheight="10" width=")", width,
                R"(" height=")", height, "\">\n", body, "</map>");
}

inline std::string csv_layer(const std::string& name, const std::string& cells) {
  return concat("<layer name=\"", name, R"("><data encoding="csv">)", cells, "</data></layer>\n");
}

/// A Tiled object of one cell. `properties` are pairs of name and value.
inline std::string object(int id, const std::string& type, Place place,
                          const std::vector<std::string>& properties = {}) {
  std::string text = concat("<object id=\"", id, "\" type=\"", type, "\" x=\"", 10 * place.x,
                            "\" y=\"", 10 * place.y, R"(" width="10" height="10"><properties>)");
  for (std::size_t i = 0; i < properties.size(); i += 2) {
    text += concat("<property name=\"", properties[i], "\" value=\"", properties[i + 1], '"',
                   properties[i] == "to" ? " type=\"object\"/>" : "/>");
  }
  return text + "</properties></object>\n";
}

inline std::string objects(const std::string& body) {
  return "<objectgroup name=\"Things\">\n" + body + "</objectgroup>";
}

/// A corridor with a free cell, these objects numbered from 1, and an exit. Each is a class and
/// then pairs of a property's name and value.
inline std::string corridor(const std::vector<std::vector<std::string>>& things) {
  std::string body;
  int id = 0;
  for (const auto& thing : things) {
    ++id;
    body += object(id, thing.front(), {id, 0}, {thing.begin() + 1, thing.end()});
  }
  return tmx(id + 2, 1, objects(body + object(99, "Exit", {id + 1, 0})));
}

}  // namespace wend::testing
