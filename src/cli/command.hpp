// A command describes itself in a plain table. The parser, --help, the man page and the shell
// completions are all made from that table. To add one, write a file in commands/ and list it in
// commands/all.hpp and commands/all.cpp.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "cli/arguments.hpp"
#include "cli/exit.hpp"

namespace wend::cli {

/// A word that is told by its position.
struct Operand {
  enum class Count : std::uint8_t { one, optional, any };
  std::string_view name;  ///< "FILE", which completes to a puzzle; or "ROUTE", "NAME", ...
  std::string_view help;
  Count count = Count::one;
  std::string_view choices;  ///< words to complete, with spaces between
};

struct Option {
  std::string_view name;   ///< "--seed"
  std::string_view value;  ///< "N"; "FILE" and "OUT" complete to paths; empty for a flag
  std::string_view help;
  std::string_view choices;     ///< words to complete, with spaces between
  std::string_view short_name;  ///< "-o"
};

struct OptionGroup {
  std::string_view title;
  std::vector<Option> options;
};

struct Usage {
  std::string_view line;  ///< "wend solve input.txt"
  std::string_view help;
};

struct Command {
  std::string_view name;
  std::string_view summary;      ///< one line, in lower case and with no full stop
  std::string_view description;  ///< sentences, wrapped as needed; "\n" begins a paragraph
  std::vector<Operand> operands;
  std::vector<OptionGroup> groups;
  std::vector<Usage> examples;
  /// An `Error` that it throws is reported, with exit code 2.
  Exit (*run)(const Arguments&) = nullptr;
};

}  // namespace wend::cli
