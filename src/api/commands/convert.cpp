#include "formats/legend/convert.hpp"

#include "api/batch.hpp"
#include "api/commands/all.hpp"
#include "core/printable.hpp"
#include "platform/paths.hpp"
#include "wend/legend.hpp"

namespace wend::api {
namespace {

bool is_being_read(const std::string& path, const Job& job) {
  const auto& identify = job.call.host.identify;
  const auto file = identify(path);
  return file && (file == identify(job.report.file()) ||
                  file == identify(job.call.arguments.text("--legend").value_or("")));
}

/// OUT with .toml for its extension, or after it if that would replace someone's own file.
std::string legend_path_for(const std::string& map_path, const Job& job) {
  const std::size_t dot = map_path.rfind('.');
  const bool has_extension = dot != std::string::npos && dot >= folder_of(map_path).size();
  for (const std::string& stem : {has_extension ? map_path.substr(0, dot) : map_path, map_path}) {
    std::string path = stem + ".toml";
    if (path == map_path || is_being_read(path, job)) continue;
    if (!job.call.host.identify(path) ||
        job.call.host.read_linked(path).starts_with(editors::converted_legend_mark)) {
      return path;
    }
  }
  throw Error(concat("the legend would replace ", map_path, ".toml; give -o another name"));
}

Exit write_text_level(const Job& job) {
  const Maze& maze = job.maze("convert");
  const TextLevel level = to_text_level(maze);
  Report& report = job.report;
  Json result = report.object("ok");
  const std::string map_path = job.call.arguments.text("--output").value_or("-");
  if (map_path == "-") {
    if (!report.wants_json()) report.print(concat(level.map, '\n', level.legend));
    result.add("map", level.map).add("legend", level.legend);
  } else {
    if (is_being_read(map_path, job)) {
      throw Error(concat("the text map would replace ", map_path, "; give -o another name"));
    }
    const std::string legend_path = legend_path_for(map_path, job);
    job.call.host.write(map_path, level.map);
    job.call.host.write(legend_path, level.legend);
    if (!report.wants_json()) {
      report.print_headline(concat("wrote ", printable(map_path), " and its legend ",
                                   printable(legend_path), ": ", maze.width, " x ", maze.height,
                                   " cells, ", counted(maze.keys.size(), "key"), ", ",
                                   counted(maze.doors.size(), "door")));
    }
    result.add("map_file", map_path).add("legend_file", legend_path);
  }
  if (report.wants_json()) report.print_json(result);
  return Exit::ok;
}

Exit run_convert(const Call& call) { return for_each_puzzle(call, write_text_level); }

}  // namespace

Command convert_command() {
  return {.name = "convert",
          .summary = "write an editor's map as a text map with its legend",
          .description =
              "Shows what was understood of a map. It writes a text map to OUT, and beside it a "
              "legend with the extension .toml; together they read back to the same puzzle. With "
              "no OUT it prints both.",
          .operands = {file_operand()},
          .groups = {{"Options",
                      {{"--output", "OUT", "write the text map to this file", "", "-o"},
                       json_option()}},
                     place_options(),
                     maze_options()},
          .examples = {{"wend convert crypt.tmx --legend crypt.toml", "look at the level"},
                       {"wend convert crypt.tmx --legend crypt.toml -o plan.txt",
                        "write plan.txt and plan.toml"}},
          .run = run_convert};
}

}  // namespace wend::api
