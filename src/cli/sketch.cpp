#include "cli/sketch.hpp"

#include <array>
#include <map>
#include <string_view>
#include <vector>

#include "cli/terminal.hpp"
#include "core/compass.hpp"
#include "core/replay.hpp"
#include "maze/tiles.hpp"

namespace wend::cli {
namespace {

constexpr int most_rows = 45;

struct Glyph {
  std::string_view text = " ";
  Style style = Style::plain;
};

/// Styles each run of like glyphs once, and drops the blanks at the end.
std::string line_of(std::vector<Glyph> glyphs) {
  while (!glyphs.empty() && glyphs.back().text == " ") glyphs.pop_back();
  std::string line;
  std::string run;
  for (std::size_t i = 0; i < glyphs.size(); ++i) {
    run += glyphs[i].text;
    if (i + 1 < glyphs.size() && glyphs[i + 1].style == glyphs[i].style) continue;
    line += styled(glyphs[i].style, run);
    run.clear();
  }
  return line + '\n';
}

/// For each cell, the sides through which the route passes.
std::vector<unsigned> sides_crossed(const Maze& maze, const Route& route) {
  std::vector<unsigned> sides(maze.tiles.size());
  MazeWalk walk(maze);
  for (const Step step : route) {
    if (step.walker >= walk.walkers().size()) break;
    const Place from = walk.walkers()[step.walker];
    if (walk.take(step)) break;
    sides[maze.index(from)] |= side_of(step.direction);
    sides[maze.index(neighbour(from, step.direction))] |= side_of(opposite(step.direction));
  }
  return sides;
}

/// A name that takes exactly one column, or else the stand-in.
std::string_view symbol(std::string_view name, std::string_view stand_in) {
  return name.size() == 1 && name[0] > ' ' && name[0] <= '~' ? name : stand_in;
}

std::map<Place, Glyph> landmark_glyphs(const Maze& maze) {
  std::map<Place, Glyph> glyphs;
  for (const Place exit : maze.exits) glyphs[exit] = {">", Style::good};
  for (const auto& [first, second] : maze.portals) {
    glyphs[first] = glyphs[second] = {"*", Style::bold};
  }
  for (const Key& key : maze.keys) glyphs[key.place] = {symbol(key.name, "k"), Style::key};
  for (const Door& door : maze.doors) {
    for (const Place cell : door.cells) glyphs[cell] = {symbol(door.name, "D"), Style::door};
  }
  for (const Place start : maze.starts) glyphs[start] = {"@", Style::good};
  return glyphs;
}

Glyph ground_glyph(Tile tile, unsigned sides) {
  constexpr std::array lines{" ", "╵", "╶", "└", "╷", "│", "┌", "├",
                             "╴", "┘", "─", "┴", "┐", "┤", "┬", "┼"};
  if (tile == Tile::wall) return {"█", Style::dim};
  const Style style = sides == 0 ? Style::plain : Style::route;
  return {is_one_way(tile) ? arrow(direction_of(tile)) : lines[sides], style};
}

Glyph crossing_glyph(const Town& town, Place place) {
  if (place == town.start) return {"@", Style::good};
  return place == town.exit ? Glyph{">", Style::good} : Glyph{"o", Style::plain};
}

/// The three columns between two crossings of a row, or the one place between two rows.
void add_street(std::vector<Glyph>& glyphs, const Town& town, const std::set<Street>& walked,
                Street street) {
  const bool in_row = street.direction == Direction::east;
  const bool forward = walked.contains(street);
  const bool used = forward || walked.contains(street.reversed());
  const Glyph edge = used ? Glyph{"─", Style::route} : Glyph{};
  if (in_row) glyphs.push_back(edge);
  if (used) {
    glyphs.push_back(
        {arrow(forward ? street.direction : opposite(street.direction)), Style::route});
  } else {
    glyphs.push_back(town.is_open(street) ? Glyph{"·", Style::dim} : Glyph{});
  }
  glyphs.insert(glyphs.end(), in_row ? 1 : 3, in_row ? edge : Glyph{});
}

}  // namespace

std::string sketch(const Maze& maze, const Route& route) {
  const auto width = static_cast<std::size_t>(maze.width);
  if (maze.height > most_rows || width > columns()) return "";
  const bool roomy = 2 * width <= columns();  // two columns make a cell square
  const std::vector<unsigned> sides = sides_crossed(maze, route);
  const std::map<Place, Glyph> landmarks = landmark_glyphs(maze);
  std::string text;
  for (std::size_t row = 0; row < sides.size(); row += width) {
    std::vector<Glyph> glyphs;
    for (std::size_t cell = row; cell < row + width; ++cell) {
      const auto landmark = landmarks.find(place_of(maze, cell));
      const Glyph ground = ground_glyph(maze.tiles[cell], sides[cell]);
      glyphs.push_back(landmark == landmarks.end() ? ground : landmark->second);
      if (!roomy) continue;
      const bool eastward = (sides[cell] & side_of(Direction::east)) != 0;
      glyphs.push_back(eastward                         ? Glyph{"─", Style::route}
                       : maze.tiles[cell] == Tile::wall ? ground
                                                        : Glyph{});
    }
    text += line_of(std::move(glyphs));
  }
  return text;
}

std::string sketch(const Town& town, const Route& route) {
  if (2 * town.height > most_rows || 4 * static_cast<std::size_t>(town.width) > columns())
    return "";
  TownWalk walk(town);
  replay(walk, route);
  const std::set<Street> walked(walk.walked().begin(), walk.walked().end());
  std::string text;
  for (int y = 0; y < town.height; ++y) {
    std::vector<Glyph> row;
    std::vector<Glyph> below;
    for (int x = 0; x < town.width; ++x) {
      row.push_back(crossing_glyph(town, {x, y}));
      add_street(row, town, walked, {{x, y}, Direction::east});
      add_street(below, town, walked, {{x, y}, Direction::south});
    }
    text += line_of(std::move(row));
    if (y + 1 < town.height) text += line_of(std::move(below));
  }
  return text;
}

}  // namespace wend::cli
