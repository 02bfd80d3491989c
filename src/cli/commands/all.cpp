#include "cli/commands/all.hpp"

#include <initializer_list>

namespace wend::cli {
namespace {

struct Entry {
  std::string_view name;
  Command (*describe)();
};

constexpr std::initializer_list<Entry> entries{};

}  // namespace

std::vector<Command> all_commands() {
  std::vector<Command> commands;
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
