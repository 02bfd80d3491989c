#include "wend/legend.hpp"

#include <deque>

#include "api/commands/all.hpp"
#include "api/input.hpp"
#include "api/report.hpp"

namespace wend::api {
namespace {

Exit run_legend(const Call& call) {
  const std::vector<std::string> files = files_from(call.arguments);
  Report report(call, files.front());
  report.set_kind("maze");
  try {
    const ReadOptions options{.level = call.arguments.text("--level"),
                              .on_note = [&](const std::string& text) { report.note(text); },
                              .read_linked = call.host.read_linked,
                              .separator = call.arguments.parsed("--separator", parse_separator),
                              .find_projects = call.host.find_projects,
                              .list_folder = call.host.list_folder};
    std::deque<std::string> contents;
    std::vector<Source> maps;
    maps.reserve(files.size());
    for (const std::string& file : files) {
      maps.push_back({contents.emplace_back(call.read(file)), source_name(file)});
    }
    const std::string draft = draft_game_legend(maps, options);
    if (report.wants_json()) {
      report.print_json(report.object("ok").add("legend", draft));
    } else {
      report.print(draft);
    }
  } catch (const Error& error) {
    return report.fail(Failure::Cause::input, error.what());
  }
  return Exit::ok;
}

}  // namespace

Command legend_command() {
  return {
      .name = "legend",
      .summary = "draft a legend from what maps hold",
      .description =
          "Prints a commented legend for a Tiled, LDtk or text map, or one for several. It lists "
          "all that they "
          "hold, and guesses the meanings from the usual names, such as walls, player, key, "
          "door and exit. Check the guesses, and give the file to other commands with --legend.",
      .operands = {file_operand(Operand::Count::any)},
      .groups = {{"Options",
                  {{"--level", "NAME", "draft for one level of an LDtk project or a Tiled world"},
                   separator_option(),
                   json_option()}}},
      .examples = {{"wend legend crypt.tmx > crypt.toml", "draft a legend"},
                   {"wend legend levels/*.tmx > game.toml", "draft one for a whole game"},
                   {"wend explain crypt.tmx --legend crypt.toml", "check the level with it"}},
      .run = run_legend};
}

}  // namespace wend::api
