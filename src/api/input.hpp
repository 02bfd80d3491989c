// From a FILE argument and the options that change a puzzle to the puzzle itself.
#pragma once

#include <array>
#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "api/call.hpp"
#include "api/midway.hpp"
#include "wend/read.hpp"

namespace wend::api {

/// FILE, or FILE... for a command that takes several.
[[nodiscard]] Operand file_operand(Operand::Count count = Operand::Count::optional);

/// --start and --exit
[[nodiscard]] OptionGroup place_options();
[[nodiscard]] Option separator_option();
/// --goal, --split, --legend, --level and --separator
[[nodiscard]] OptionGroup maze_options();
/// --size, --opening, --revisit, --initial, --target and the four tolls
[[nodiscard]] OptionGroup town_options();
/// --time-limit, --memory-limit and --threads
[[nodiscard]] OptionGroup limit_options();

/// What those ask for, with the host's `cancel` and `on_progress`.
[[nodiscard]] Limits limits_from(const Call& call);

/// The operands, or "-" if there are none.
[[nodiscard]] std::vector<std::string> files_from(const Arguments& arguments);

/// A route or an order as it was given, or the bytes of "-" if it is that. `file` is the puzzle's.
[[nodiscard]] std::string route_text(const Call& call, const std::string& given,
                                     const std::string& file);

/// What messages call a FILE: its path, or "stdin".
[[nodiscard]] std::string_view source_name(const std::string& file);

/// Reads puzzles as the options above ask. It may be used from several threads.
class Loader {
 public:
  using NoteSink = std::function<void(const std::string&)>;

  /// Checks the options, and reads the legend's file.
  explicit Loader(const Call& call);

  [[nodiscard]] Puzzle load(const std::string& file, NoteSink on_note) const;
  /// The same, but a Sokoban file gives its levels, which have yet to be `adjusted`. Unless
  /// `collections` allows them, several levels are an error. A `level` replaces --level.
  [[nodiscard]] std::variant<Puzzle, std::vector<SokobanLevel>> load_levels(
      const std::string& file, NoteSink on_note, bool collections, Dossier* dossier = nullptr,
      const std::optional<std::string>& level = {}) const;
  /// With the legend, if there is one.
  [[nodiscard]] ReadOptions read_options() const;
  /// Applies the options that the readers do not know. Throws `Error` if the level has no maze.
  [[nodiscard]] Puzzle adjusted(SokobanLevel level, const std::string& file) const;

 private:
  [[nodiscard]] Puzzle adjusted(Puzzle puzzle, const std::string& file) const;
  void adjust(Maze& maze) const;
  void adjust(Town& town) const;
  void refuse_any(const OptionGroup& group, std::string_view kind) const;

  const Call& call_;
  const Arguments& arguments_;
  Midway midway_;
  ReadOptions options_;
  std::optional<std::string> legend_file_;
  std::string legend_;
  std::optional<Number> initial_;
  std::optional<Target> target_;
  std::array<std::optional<Toll>, 4> tolls_;
};

}  // namespace wend::api
