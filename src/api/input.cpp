#include "api/input.hpp"

#include <algorithm>
#include <utility>

#include "formats/legend/legend.hpp"

namespace wend::api {
namespace {

std::optional<Goal> goal_from(const Arguments& arguments) {
  if (!arguments.has("--goal")) return std::nullopt;
  std::vector<std::string> parts = arguments.list("--goal");
  const auto& known = editors::goal_words;
  if (parts.empty()) parts.emplace_back();
  Goal goal{.keys = false};
  for (const std::string& name : parts) {
    const auto part = std::ranges::find(known, name, [](auto word) { return word.first; });
    if (part == known.end()) {
      throw UsageError(
          concat("--goal: expected keys, doors, exit, targets, kinds or home, not '", name, '\''));
    }
    goal.*part->second = true;
  }
  return goal;
}

std::optional<Route> opening_from(const Arguments& arguments) {
  const auto opening = arguments.text("--opening");
  if (!opening) return std::nullopt;
  if (*opening == "none") return Route();
  return read_route({*opening, "--opening"},
                    Town{.width = Town::max_side, .height = Town::max_side});
}

bool true_or_false(const std::string& word) {
  if (word == "true" || word == "false") return word == "true";
  throw Error(concat("expected true or false, not '", word, '\''));
}

}  // namespace

Operand file_operand(Operand::Count count) {
  return {"FILE", "a path, example:NAME, or - or nothing for standard input", count};
}

OptionGroup place_options() {
  return {"Start and exit",
          {{"--start", "X,Y", "start here; 0,0 is the top left; for several walkers, '1,1 5,3'"},
           {"--exit", "X,Y", "end here"}}};
}

Option separator_option() {
  return {"--separator", "NAME",
          "what parts the cells of a text map: none, space, tab, comma or semicolon (default: told "
          "from the map)",
          "none space tab comma semicolon"};
}

OptionGroup maze_options() {
  return {
      "Mazes",
      {{"--goal", "GOAL",
        "keys, doors, exit, targets, kinds or home, or several with commas (default: the exit "
        "and the targets if there are any, else keys)",
        "keys doors exit targets kinds home keys,exit"},
       {"--split", "", "wall up the 3x3 square round the start, with a walker on each corner"},
       {"--legend", "FILE", "read the map's symbols and rules from this TOML file"},
       {"--level", "NAME", "read one level of an LDtk project, a Tiled world or a Sokoban file"},
       separator_option()}};
}

OptionGroup town_options() {
  return {"Towns",
          {{"--size", "WxH", "the number of crossings, such as 8x8"},
           {"--opening", "ROUTE", "the steps that every route begins with, or none", "none"},
           {"--revisit", "BOOL", "false: a route enters no crossing twice", "true false"},
           {"--initial", "COST", "the cost before the first step"},
           {"--target", "COST", "the final cost: 0, 7/2, <=0, >10, any, min or max", "any min max"},
           {"--east", "TOLL", "the toll for a step east, such as +2, /2 or *3+1"},
           {"--west", "TOLL", "the toll for a step west"},
           {"--north", "TOLL", "the toll for a step north"},
           {"--south", "TOLL", "the toll for a step south"}}};
}

OptionGroup limit_options() {
  return {
      "Limits",
      {{"--time-limit", "SECONDS", "stop a search after this long, with the best that is known"},
       {"--memory-limit", "SIZE",
        "stop a search at this much memory, such as 512M (default: half of what the process "
        "may use)"},
       {"--threads", "N", "use this many threads (default: one for each core)"}}};
}

Limits limits_from(const Call& call) {
  const Arguments& arguments = call.arguments;
  return {.seconds = arguments.real("--time-limit", 0, 1e9),
          .memory_bytes = arguments.bytes("--memory-limit"),
          .threads = static_cast<unsigned>(arguments.whole("--threads", 1, 1024).value_or(0)),
          .cancel = call.host.cancel,
          .on_progress = call.host.on_progress};
}

std::vector<std::string> files_from(const Arguments& arguments) {
  return arguments.operands.empty() ? std::vector<std::string>{"-"} : arguments.operands;
}

std::string route_text(const Call& call, const std::string& given, const std::string& file) {
  if (given != "-") return given;
  if (file == "-") throw UsageError("the puzzle and the route cannot both be standard input");
  return call.read("-");
}

std::string_view source_name(const std::string& file) {
  return file == "-" ? std::string_view("stdin") : file;
}

Loader::Loader(const Call& call)
    : call_(call),
      arguments_(call.arguments),
      midway_(arguments_),
      legend_file_(arguments_.text("--legend")),
      initial_(arguments_.parsed("--initial", Number::parse)),
      target_(arguments_.parsed("--target", Target::parse)) {
  options_.read_linked = call.host.read_linked;
  options_.find_projects = call.host.find_projects;
  options_.list_folder = call.host.list_folder;
  options_.level = arguments_.text("--level");
  options_.separator = arguments_.parsed("--separator", parse_separator);
  options_.exit = arguments_.place("--exit");
  options_.goal = goal_from(arguments_);
  options_.opening = opening_from(arguments_);
  options_.revisit = arguments_.parsed("--revisit", true_or_false);
  if (const auto size = arguments_.size("--size")) {
    options_.width = size->width;
    options_.height = size->height;
  }
  for (const Direction direction : directions) {
    tolls_[static_cast<std::size_t>(direction)] =
        arguments_.parsed(concat("--", direction), Toll::parse);
  }
  if (legend_file_) legend_ = call.read(*legend_file_);
}

ReadOptions Loader::read_options() const {
  ReadOptions options = options_;
  if (legend_file_) options.legend = Source{legend_, source_name(*legend_file_)};
  return options;
}

std::variant<Puzzle, std::vector<SokobanLevel>> Loader::load_levels(
    const std::string& file, NoteSink on_note, bool collections, Dossier* dossier,
    const std::optional<std::string>& level) const {
  ReadOptions options = read_options();
  options.dossier = dossier;
  if (level) options.level = level;
  options.on_note = std::move(on_note);
  const bool built_in = file.starts_with("example:");
  const std::string bytes =
      built_in ? std::string(example_text(file).value_or("")) : call_.read(file);
  const Source source{bytes, source_name(file)};
  options.start = midway_.start_for_reader();
  std::vector<SokobanLevel> levels = read_sokoban_levels(source, options);
  if (levels.size() == 1 || (collections && !levels.empty())) return levels;
  const auto read = [&] {
    return built_in ? load_puzzle(file, options) : read_puzzle(source, options);
  };
  return adjusted(midway_.read(options, read), file);
}

Puzzle Loader::load(const std::string& file, NoteSink on_note) const {
  auto read = load_levels(file, std::move(on_note), false);
  if (Puzzle* puzzle = std::get_if<Puzzle>(&read)) return std::move(*puzzle);
  return adjusted(std::move(std::get<1>(read).front()), file);
}

Puzzle Loader::adjusted(SokobanLevel level, const std::string& file) const {
  if (!level.maze) throw Error(level.error);
  return adjusted(Puzzle(std::move(*level.maze)), file);
}

Puzzle Loader::adjusted(Puzzle puzzle, const std::string& file) const {
  if (arguments_.options.empty()) return puzzle;
  try {
    std::visit([&](auto& read) { adjust(read); }, puzzle);
  } catch (const Error& error) {
    throw Error(concat(source_name(file), ": ", error.what()));
  }
  return puzzle;
}

void Loader::refuse_any(const OptionGroup& group, std::string_view kind) const {
  for (const Option& option : group.options) {
    if (arguments_.has(option.name))
      throw Error(concat(option.name, " does not apply to a ", kind));
  }
}

void Loader::adjust(Maze& maze) const {
  refuse_any(town_options(), "maze");
  if (arguments_.has("--split")) maze = split(std::move(maze));
  midway_.apply(maze);
}

void Loader::adjust(Town& town) const {
  refuse_any(maze_options(), "town");
  midway_.refuse_for_town();
  if (initial_) town.initial = *initial_;
  if (target_) town.target = *target_;
  for (std::size_t direction = 0; direction < tolls_.size(); ++direction) {
    if (tolls_[direction]) town.tolls[direction] = *tolls_[direction];
  }
}

}  // namespace wend::api
