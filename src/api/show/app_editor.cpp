// The editor's palette, and its changes from text to text.
#include <algorithm>
#include <array>

#include "api/batch.hpp"
#include "api/editing/edit.hpp"
#include "api/show/app.hpp"
#include "formats/legend/level_file.hpp"
#include "render/files/files.hpp"

namespace wend::api {
namespace {

using render::Badge;
using render::Badges;
using render::Ink;
using Form = Badge::Form;

struct PaletteEntry {
  Tool tool;
  std::string_view name;
  std::string_view help;
  std::string_view takes;  ///< "letter", "group", "direction", "pair" or nothing
  Badge badge;
};

std::vector<PaletteEntry> palette_entries() {
  const Ink lock = render::series_ink(0);
  const Ink spent = render::series_ink(1);
  const Ink gate = render::series_ink(5);
  return {
      {Tool::wall, "wall", "Blocks the way", "", {"", Form::square, Ink::wall}},
      {Tool::floor, "floor", "Clears a cell", "", {"·", Form::square, Ink::block, Ink::faint}},
      {Tool::start, "start", "Moves the start", "", {"@", Form::disc, Ink::walker, Ink::paper}},
      {Tool::walker, "walker", "Adds a walker", "", {"+", Form::disc, Ink::walker, Ink::paper}},
      {Tool::exit, "exit", "A place to reach", "", Badges::exit()},
      {Tool::key, "key", "Opens every door with its letter", "letter", {"a", Form::disc, lock}},
      {Tool::door, "door", "Wants the key with its letter", "letter", {"A", Form::square, lock}},
      {Tool::spent_key, "small key", "Opens one small door", "", {"s", Form::disc, spent}},
      {Tool::spent_door, "small door", "Uses up a small key", "", {"S", Form::square, spent}},
      {Tool::crate, "crate", "Can be pushed", "", Badges::crate()},
      {Tool::target, "target", "Wants a crate", "", {"", Form::target, Ink::good}},
      {Tool::pit, "pit", "Blocks the way until a crate fills it", "", {"", Form::pit, Ink::pit}},
      {Tool::fragile,
       "fragile",
       "Becomes a pit behind you",
       "",
       {"", Form::fragile, Ink::block, Ink::faint}},
      {Tool::ice, "ice", "You slide on", "", {"", Form::ice, Ink::ice}},
      {Tool::belt,
       "belt",
       "Carries you its way",
       "direction",
       {"", Form::belt, Ink::rule, Ink::faint}},
      {Tool::one_way,
       "one way",
       "Entered and left in one direction",
       "direction",
       {"»", Form::square, Ink::block, Ink::faint}},
      {Tool::portal, "portal", "Each end leads to the other", "pair", Badges::portal(0)},
      {Tool::warp,
       "warp",
       "The first end leads to the second",
       "pair",
       {"β", Form::warp, Ink::faint, Ink::paper}},
      {Tool::reset, "reset", "Puts crates and floor back", "", {"", Form::reset, Ink::faint}},
      {Tool::shut_gate,
       "shut gate",
       "Opens when its group is on",
       "group",
       {"G", Form::shut_gate, gate}},
      {Tool::open_gate,
       "open gate",
       "Shuts when its group is on",
       "group",
       {"G", Form::open_gate, gate}},
      {Tool::flip, "switch", "Turns its group on or off", "group", {"g", Form::flip, gate}},
      {Tool::plate,
       "plate",
       "Its group is on while it bears weight",
       "group",
       {"g", Form::plate, gate}},
  };
}

Exit run_tools(const Call& call) {
  for (const PaletteEntry& entry : palette_entries()) {
    render::Drawing symbol;
    symbol.badge(entry.badge, {0.5, 0.5}, 0.94);
    call.host.print(concat(
        "{\"name\":", Json(entry.name).text(), ",\"help\":", Json(entry.help).text(),
        ",\"takes\":", Json(entry.takes).text(), ",\"symbol\":", render::to_data(symbol), "}\n"));
  }
  return Exit::ok;
}

std::vector<Place> places_given(const Arguments& arguments) {
  std::vector<Place> places;
  for (const Setting& setting : arguments.options) {
    if (const auto place = Arguments{.options = {setting}}.place("--at")) places.push_back(*place);
  }
  return places;
}

Stroke stroke_from(const Arguments& arguments, const std::string& tool) {
  const std::vector<PaletteEntry> entries = palette_entries();
  const auto entry = std::ranges::find(entries, tool, &PaletteEntry::name);
  if (entry == entries.end()) throw UsageError(concat("there is no tool '", tool, '\''));
  const std::string letter = arguments.text("--letter").value_or("a");
  if (letter.size() != 1 || letter < "a" || letter > "z") throw UsageError("--letter: from a to z");
  Stroke stroke{entry->tool, places_given(arguments), letter[0]};
  for (const Direction way : directions) {
    if (arguments.text("--direction") == to_string(way)) stroke.direction = way;
  }
  return stroke;
}

TextLevel edited(Maze maze, const Arguments& arguments) {
  if (const auto size = arguments.size("--resize")) maze = resized(std::move(maze), *size);
  if (const auto tool = arguments.text("--tool")) {
    maze = painted(std::move(maze), stroke_from(arguments, *tool));
  }
  return simplest_text(maze);
}

TextLevel edited(Town town, const Arguments& arguments) {
  if (const auto size = arguments.size("--resize")) town = resized(std::move(town), *size);
  if (const std::vector<Place> ends = places_given(arguments); ends.size() == 2) {
    town = with_street_toggled(std::move(town), ends[0], ends[1]);
  }
  return {.map = to_text(town)};
}

Exit print_edited(const Job& job) {
  const TextLevel level =
      std::visit([&](const auto& kind) { return edited(kind, job.call.arguments); }, job.puzzle);
  const std::string whole = level.legend.empty()
                                ? level.map
                                : concat(level.map, '\n', editors::legend_divider, '\n',
                                         level.legend.substr(level.legend.find('\n') + 1));
  std::ignore = read_puzzle({whole, "the changed map"});  // what is saved must open again
  job.report.print_json(
      job.report.object("ok").add("map", level.map).add("legend", level.legend).add("text", whole));
  return Exit::ok;
}

}  // namespace

Command tools_command() {
  return {.name = "tools", .groups = {{"Options", {json_option()}}}, .run = run_tools};
}

Command edit_command() {
  return app_command("edit",
                     {{"--resize", "WxH", "the new size"},
                      {"--tool", "NAME", "what to paint"},
                      {"--at", "X,Y", "each cell to paint, or each end of a street"},
                      {"--letter", "LETTER", "of a key, a door or a group of gates"},
                      {"--direction", "WAY", "of a belt or a one-way cell"}},
                     [](const Call& call) { return for_each_puzzle(call, print_edited); });
}

}  // namespace wend::api
