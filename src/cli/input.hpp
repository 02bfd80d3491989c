// From a FILE argument and the options that change a puzzle to the puzzle itself.
#pragma once

#include <array>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "cli/command.hpp"
#include "wend/read.hpp"

namespace wend::cli {

/// FILE, or FILE... for a command that takes several.
[[nodiscard]] Operand file_operand(Operand::Count count = Operand::Count::optional);

/// --start and --exit
[[nodiscard]] OptionGroup place_options();
/// --goal, --split, --legend and --level
[[nodiscard]] OptionGroup maze_options();
/// --size, --opening, --initial, --target and the four tolls
[[nodiscard]] OptionGroup town_options();

/// No file was named and standard input is a terminal, so the usage is printed.
class NothingToRead : public std::exception {};

/// The operands, or "-" if there are none. Throws `NothingToRead`.
[[nodiscard]] std::vector<std::string> files_from(const Arguments& arguments);

/// The bytes of a file, of standard input ("-") or of "example:NAME". Throws `Error`.
[[nodiscard]] std::string read_input(const std::string& file);

/// What messages call a FILE: its path, or "stdin".
[[nodiscard]] std::string_view source_name(const std::string& file);

/// Reads puzzles as the options above ask. `load` may be called from several threads.
class Loader {
 public:
  using NoteSink = std::function<void(const std::string&)>;

  /// Checks the options, and reads the legend's file.
  explicit Loader(const Arguments& arguments);

  [[nodiscard]] Puzzle load(const std::string& file, NoteSink on_note) const;
  /// For a command that calls a reader itself. The loader must outlive them.
  [[nodiscard]] ReadOptions read_options(NoteSink on_note) const;

 private:
  void adjust(Maze& maze) const;
  void adjust(Town& town) const;
  void refuse_any(const OptionGroup& group, std::string_view kind) const;

  const Arguments& arguments_;
  ReadOptions options_;
  std::optional<std::string> legend_file_;
  std::string legend_;
  std::optional<Number> initial_;
  std::optional<Target> target_;
  std::array<std::optional<Toll>, 4> tolls_;
};

}  // namespace wend::cli
