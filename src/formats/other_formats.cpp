#include "formats/other_formats.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <string>

#include "core/text.hpp"
#include "formats/decode.hpp"
#include "formats/words.hpp"

namespace wend {
namespace {

using namespace std::string_view_literals;

struct OtherFormat {
  std::string_view name;
  std::string_view advice;
};

constexpr std::string_view export_tiles =
    "export its tiles as a Tiled map, as CSV or as text, and give that with a legend";
constexpr std::string_view copy_rows = "copy the rows of the map into a text file";
constexpr std::string_view save_png = "save it as a PNG with one pixel a cell, and give a legend";

constexpr OtherFormat godot{"a Godot scene or resource", export_tiles};
constexpr OtherFormat godot_project{"a Godot project", export_tiles};
constexpr OtherFormat rpg_maker{"an RPG Maker map", export_tiles};
constexpr OtherFormat yaml{"YAML",
                           "copy the rows of a map into a text file, or write a town as TOML"};
constexpr OtherFormat web_page{"a web page", copy_rows};

/// It begins with `opening`, and has `mark` somewhere.
struct Signature {
  std::string_view opening;
  std::string_view mark;
  OtherFormat format;
};

constexpr std::array signatures = std::to_array<Signature>({
    {"[gd_scene", "", godot},
    {"[gd_resource", "", godot},
    {";", "\n[gd_scene", godot},
    {";", "\nconfig_version=", godot_project},
    {"config_version=", "", godot_project},
    {"RSRC", "\0"sv, godot},
    {"%YAML", "!u!", {"a Unity scene or asset", export_tiles}},
    {"%YAML", "", yaml},
    {"{", "\"parallaxLoopX\"", rpg_maker},
    {"\x04\x08", "RPG::", rpg_maker},
    {"\x0ALcfMapUnit", "", rpg_maker},
    {"{", "\"GMRoom\"", {"a GameMaker room", export_tiles}},
    {"{", "\"ogmoVersion\"", {"an Ogmo level", export_tiles}},
    {"return {", "luaversion", {"a Tiled map exported as Lua", "give its .tmx or .tmj file"}},
    {"title ",
     "COLLISIONLAYERS",
     {"a PuzzleScript game",
      "copy the rows of a level into a text file, and give that with a legend"}},
    {"PK\x03\x04",
     "",
     {"a zip archive, a spreadsheet or a document", "unpack it, or save it as CSV or plain text"}},
    {"\xD0\xCF\x11\xE0", "", {"an Office file", "save it as CSV or plain text"}},
    {"\x1F\x8B", "", {"a gzip archive", "unpack it"}},
    {"{\\rtf", "", {"rich text (RTF)", "save it as plain text"}},
    {"%PDF-", "", {"a PDF", copy_rows}},
    {"<!DOCTYPE html", "", web_page},
    {"<!doctype html", "", web_page},
    {"<html", "</", web_page},
    {"\xFF\xD8\xFF", "", {"a JPEG picture", save_png}},
    {"GIF8", "\0"sv, {"a GIF picture", save_png}},
    {"BM", "\0\0\0"sv, {"a BMP picture", save_png}},
    {"RIFF", "WEBPVP8", {"a WebP picture", save_png}},
});

bool contains_text(std::string_view text, std::string_view piece) {
  return text.find(piece) != std::string_view::npos;
}

/// `key:` or `key: value`
bool is_yaml_entry(std::string_view line) {
  const std::size_t colon = line.find(':');
  return colon != line.npos && is_letter(line[0]) &&
         (colon + 1 == line.size() || line[colon + 1] == ' ') &&
         std::ranges::all_of(line.substr(0, colon), [](char byte) {
           return is_letter(byte) || is_digit(byte) || byte == '_';
         });
}

/// "Input:" above a map is YAML too, so it takes a block of text, or entries and nothing else.
bool looks_like_yaml(std::string_view text) {
  std::size_t entries = 0;
  bool only_entries = true;
  for (int count = 0; count < 200 && !text.empty(); ++count) {
    const std::string_view line = trim(take_line(text));
    if (line.empty() || line == "---" || line.starts_with("# ")) continue;
    const bool entry = is_yaml_entry(line);
    if (entries == 0 && !entry) return false;
    if ((entry || line.starts_with("- ")) && (line.ends_with(" |") || line.ends_with(" |-")))
      return true;
    entries += entry ? 1 : 0;
    only_entries &= (entry && !contains_text(line, "[\"")) || line.starts_with("- ");
  }
  return only_entries && entries > 1;
}

/// Lines such as "name: cave" may be only the title of a plain, walled maze.
bool has_walled_start(std::string_view text) {
  while (!text.empty()) {
    const std::string_view line = trim(take_line(text));
    if (line.starts_with('#') && line.ends_with('#') && contains_text(line, "@")) return true;
  }
  return false;
}

std::optional<OtherFormat> other_format(Source source) {
  std::string_view bytes = source.bytes;
  if (bytes.starts_with("\xEF\xBB\xBF")) bytes.remove_prefix(3);
  for (const auto& [opening, mark, format] : signatures) {
    if ((bytes.starts_with(opening) || trim_front(bytes).starts_with(opening)) &&
        contains_text(bytes, mark))
      return format;
  }
  if (trim_front(bytes).starts_with('{') && contains_text(bytes, "\"tilesetId\"") &&
      contains_text(bytes, "\"events\"") && !contains_text(bytes, "\"layers\"")) {
    return rpg_maker;
  }
  const auto ends_with = [&](std::string_view ending) { return source.name.ends_with(ending); };
  if (ends_with(".tscn") && contains_text(bytes, "[node ")) return godot;
  const bool named_yaml = (ends_with(".yaml") || ends_with(".yml")) && contains_text(bytes, ":");
  if (named_yaml || (looks_like_yaml(bytes) && !has_walled_start(bytes))) return yaml;
  return std::nullopt;
}

}  // namespace

void refuse_other_formats(Source source) {
  if (const std::optional<OtherFormat> format = other_format(source)) {
    throw Error(concat(source.name, ": this is ", format->name, ", which wend does not read; ",
                       format->advice));
  }
}

}  // namespace wend
