#include <algorithm>
#include <utility>

#include "core/text.hpp"
#include "formats/toml_writing.hpp"
#include "maze/tiles.hpp"
#include "wend/read.hpp"

namespace wend {
namespace {

std::string setting_line(std::string_view key, const std::string& value) {
  return concat(key, " = ", value, '\n');
}

/// Without quotes only if every reader of TOML takes it as that very number.
std::string toml_number(const Number& number) {
  return number.to_int64() ? to_string(number) : toml_string(to_string(number));
}

std::string street_lines(const Town& town) {
  std::map<Street, std::string> values;
  for (const auto& [street, toll] : town.street_tolls) values[street] = to_string(toll);
  for (const Street street : town.closed) values[street] = "closed";
  std::vector<std::string> lines;
  lines.reserve(values.size());
  for (const auto& [street, value] : values) {
    lines.push_back(
        setting_line(toml_string(concat(street.from, ' ', street.direction)), toml_string(value)));
  }
  return join(lines, "");
}

[[noreturn]] void refuse_without_legend(std::string_view thing) {
  throw Error(concat("the maze cannot be written without a legend: it has ", thing));
}

/// A kind that is named by a letter keeps it; the others get those that are left.
std::string letters_of_kinds(const Maze& maze) {
  std::string unused = "abcdefghijklmnopqrstuvwxyz";
  if (maze.kinds.size() > unused.size()) refuse_without_legend("more than 26 kinds of key");
  std::string letters;
  for (const KeyKind& kind : maze.kinds) {
    if (kind.needs != 1 || kind.spent || kind.nearby || kind.in_hand != 0 || !kind.slot.empty() ||
        !kind.any_of.empty() || !kind.all_of.empty()) {
      refuse_without_legend(concat("rules of its own for key ", kind.name));
    }
    letters += kind.name.size() == 1 && std::erase(unused, kind.name[0]) > 0 ? kind.name[0] : '?';
  }
  for (char& letter : letters) {
    if (letter != '?') continue;
    letter = unused.front();
    unused.erase(0, 1);
  }
  return letters;
}

}  // namespace

std::string to_text(const Town& town) {
  validate(town);
  std::string text = concat("width = ", town.width, "\nheight = ", town.height, '\n');
  if (town.start != Place{}) text += setting_line("start", toml_place(town.start));
  if (town.exit != Place{town.width - 1, town.height - 1}) {
    text += setting_line("exit", toml_place(town.exit));
  }
  if (!town.opening.empty()) text += setting_line("opening", toml_string(to_string(town.opening)));
  if (!town.revisit) text += setting_line("revisit", "false");
  if (town.initial != 0) text += setting_line("initial", toml_number(town.initial));
  text += setting_line("target", town.target.kind == Target::Kind::equal
                                     ? toml_number(town.target.value)
                                     : toml_string(to_string(town.target)));
  text += "\n[toll]\n";
  for (const Direction way :
       {Direction::east, Direction::west, Direction::north, Direction::south}) {
    const Toll& toll = town.tolls[static_cast<std::size_t>(way)];
    text += setting_line(to_string(way), toml_string(to_string(toll)));
  }
  const std::string streets = street_lines(town);
  return streets.empty() ? text : concat(text, "\n[streets]\n", streets);
}

std::string to_text(const Maze& maze) {
  validate(maze);
  for (const auto& [is_there, thing] :
       {std::pair{!maze.portals.empty(), "portals"},
        {std::ranges::any_of(maze.tiles, is_one_way), "one-way cells"},
        {!maze.crates.empty(), "crates"},
        {!maze.targets.empty(), "targets"},
        {!maze.pits.empty(), "pits"},
        {!maze.fragile.empty(), "fragile floor"},
        {!maze.ice.empty(), "ice"},
        {!maze.belts.empty(), "belts"},
        {!maze.warps.empty(), "warps"},
        {!maze.resets.empty(), "resets"},
        {!maze.gates.empty(), "gates"},
        {maze.max_steps.has_value(), "a limit on steps"},
        {!maze.played.empty(), "steps that were already played"}}) {
    if (is_there) refuse_without_legend(thing);
  }
  const std::string letters = letters_of_kinds(maze);

  const auto width = static_cast<std::size_t>(maze.width);
  std::string text;
  text.reserve(maze.tiles.size() + maze.height);
  for (std::size_t row = 0; row < maze.tiles.size(); row += width) {
    for (std::size_t x = 0; x < width; ++x) text += maze.tiles[row + x] == Tile::wall ? '#' : '.';
    text += '\n';
  }
  const auto mark = [&](Place place, char symbol) {
    char& cell = text[maze.index(place) + maze.index(place) / width];
    if (cell != '.' && (cell != '>' || symbol != '>')) {
      throw Error(concat("the maze cannot be written as text: two things are at ", place));
    }
    cell = symbol;
  };
  for (const Place start : maze.starts) mark(start, '@');
  for (const Place exit : maze.exits) mark(exit, '>');
  for (const Key& key : maze.keys) mark(key.place, letters[key.kind]);
  for (const Door& door : maze.doors) {
    if (door.cells.size() > 1) refuse_without_legend("a door wider than a cell");
    mark(door.cells.front(), static_cast<char>(letters[door.kind] - 'a' + 'A'));
  }
  return text;
}

}  // namespace wend
