// Puzzles and routes from text, and back. Bad input throws `Error`, with "name:line:column: cause".
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "wend/core.hpp"
#include "wend/maze.hpp"
#include "wend/town.hpp"

namespace wend {

using Puzzle = std::variant<Maze, Town>;

/// The bytes of a file as they were saved, and the name that messages give it.
struct Source {
  std::string_view bytes;
  std::string_view name = "input";
};

/// What parts the cells of a text map. With `none`, each character is a cell.
enum class Separator : std::uint8_t { none, space, tab, comma, semicolon };

/// "comma", and back. Any other name throws `Error`.
[[nodiscard]] std::string to_string(Separator separator);
[[nodiscard]] Separator parse_separator(std::string_view name);

struct Dossier;

/// How to read a puzzle, and what to change in it.
struct ReadOptions {
  std::optional<Source> legend;      ///< what a map's symbols mean; see docs/legends.md
  std::optional<std::string> level;  ///< which level of an LDtk project or a Sokoban file
  std::optional<Place> start;        ///< replaces what the file says
  std::optional<Place> exit;         ///< replaces what the file says
  std::optional<Goal> goal;          ///< replaces what a maze's file says
  std::optional<int> width;          ///< replaces what a town's file says
  std::optional<int> height;         ///< replaces what a town's file says
  std::optional<Route> opening;      ///< replaces what a town's file says
  /// Hears of what was skipped, such as a title.
  std::function<void(const std::string&)> on_note;
  /// Gives the bytes of a tileset, template, level or project file that a map names, or throws
  /// `Error`. The path starts from the folder of the map's name. Unset, it is read from the disk.
  std::function<std::string(const std::string& path)> read_linked;
  std::optional<Separator> separator;  ///< default: told from the content
  std::optional<bool> revisit;         ///< replaces what a town's file says
  /// Gives the paths of the `.tiled-project` files that a Tiled map may belong to. Unset, they are
  /// looked for on the disk, in the map's folder and above it, unless `read_linked` is set.
  std::function<std::vector<std::string>(const std::string& map)> find_projects;
  /// Gives the names in a folder, for the patterns of a Tiled world. The folder ends with a slash,
  /// or is empty. Unset, it is read from the disk, unless `read_linked` is set.
  std::function<std::vector<std::string>(const std::string& folder)> list_folder;
  Dossier* dossier = nullptr;  ///< for wend's own commands
};

/// Tells the kind of puzzle from the content. Files that an editor's map refers to are looked
/// for beside `source.name`, through `options.read_linked` if that is set.
[[nodiscard]] Puzzle read_puzzle(Source source, const ReadOptions& options = {});
/// As `read_puzzle`, but the other kind of puzzle is an error.
[[nodiscard]] Maze read_maze(Source source, const ReadOptions& options = {});
[[nodiscard]] Town read_town(Source source, const ReadOptions& options = {});

/// `read_puzzle` on a file, or on a built-in puzzle named "example:NAME".
[[nodiscard]] Puzzle load_puzzle(const std::string& path, const ReadOptions& options = {});

/// One level of a Sokoban file.
struct SokobanLevel {
  std::string name;  ///< its title, or else its number from 1; `ReadOptions::level` picks by it
  std::optional<Maze> maze;
  std::string error;  ///< why there is no maze; it does not spoil the other levels
};

/// All the levels of a Sokoban file, in one pass, or the one that `options.level` picks. None if
/// the file is not Sokoban, or is given a legend. `read_puzzle` takes just one level of such a
/// file.
[[nodiscard]] std::vector<SokobanLevel> read_sokoban_levels(Source source,
                                                            const ReadOptions& options = {});

/// Reads directions, legs or a list of places. The puzzle says where the walkers start.
[[nodiscard]] Route read_route(Source source, const Puzzle& puzzle);
/// `on_note` hears if the route fails, and looks as if it was meant another way.
[[nodiscard]] Route read_route(Source source, const Puzzle& puzzle,
                               const std::function<void(const std::string&)>& on_note);

/// The route as Sokoban programs write it: l, u, r and d, in capitals where a step pushes a crate.
[[nodiscard]] std::string to_lurd(const Maze& maze, const Route& route);

/// The text that `read_town` reads back.
[[nodiscard]] std::string to_text(const Town& town);
/// A plain map, which holds neither the goal nor the origin. Throws `Error` if anything else would
/// need a legend; `to_text_level` in legend.hpp writes one.
[[nodiscard]] std::string to_text(const Maze& maze);

/// A built-in puzzle. The views last as long as the program.
struct Example {
  std::string_view name;  ///< without "example:"
  std::string_view summary;
  std::string_view text;
};

[[nodiscard]] std::vector<Example> examples();

}  // namespace wend
