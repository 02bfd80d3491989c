#include "wend/legend.hpp"

#include "api/commands/all.hpp"
#include "api/input.hpp"
#include "api/report.hpp"

namespace wend::api {
namespace {

Exit run_legend(const Call& call) {
  const std::string file = files_from(call.arguments).front();
  Report report(call, file);
  report.set_kind("maze");
  try {
    const ReadOptions options{.level = call.arguments.text("--level"),
                              .on_note = [&](const std::string& text) { report.note(text); },
                              .read_linked = call.host.read_linked,
                              .separator = call.arguments.parsed("--separator", parse_separator),
                              .find_projects = call.host.find_projects};
    const std::string draft = draft_legend({call.read(file), source_name(file)}, options);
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
      .summary = "draft a legend from what a map holds",
      .description =
          "Prints a commented legend for a Tiled, LDtk or text map. It lists all that the map "
          "holds, and guesses the meanings from the usual names, such as walls, player, key, "
          "door and exit. Check the guesses, and give the file to other commands with --legend.",
      .operands = {file_operand()},
      .groups = {{"Options",
                  {{"--level", "NAME", "draft for one level of an LDtk project"},
                   separator_option(),
                   json_option()}}},
      .examples = {{"wend legend crypt.tmx > crypt.toml", "draft a legend"},
                   {"wend explain crypt.tmx --legend crypt.toml", "check the level with it"}},
      .run = run_legend};
}

}  // namespace wend::api
