#include "cli/commands/all.hpp"

#include <array>

namespace wend::cli {
namespace {

struct Entry {
  std::string_view name;
  Command (*describe)();
};

constexpr auto entries = std::to_array<Entry>({
    {"solve", solve_command},
    {"count", count_command},
    {"check", check_command},
    {"distances", distances_command},
    {"explain", explain_command},
    {"legend", legend_command},
    {"convert", convert_command},
    {"show", show_command},
    {"play", play_command},
    {"generate", generate_command},
    {"examples", examples_command},
    {"completions", completions_command},
    {"manual", manual_command},
});

}  // namespace

std::vector<Command> all_commands() {
  std::vector<Command> commands;
  commands.reserve(entries.size());
  for (const Entry& entry : entries) commands.push_back(entry.describe());
  return commands;
}

std::optional<Command> find_command(std::string_view name) {
  for (const Entry& entry : entries) {
    if (entry.name == name) return entry.describe();
  }
  return std::nullopt;
}

}  // namespace wend::cli
