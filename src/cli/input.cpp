#include "cli/input.hpp"

#include <unistd.h>

#include <cstdio>
#include <utility>

#include "platform/files.hpp"

namespace wend::cli {
namespace {

std::optional<Goal> goal_from(const Arguments& arguments) {
  if (!arguments.has("--goal")) return std::nullopt;
  const std::vector<std::string> parts = arguments.list("--goal");
  const auto refusal = [](const std::string& part) {
    return UsageError(concat("--goal: expected keys, doors or exit, not '", part, '\''));
  };
  if (parts.empty()) throw refusal("");
  Goal goal{.keys = false};
  for (const std::string& part : parts) {
    if (part != "keys" && part != "doors" && part != "exit") throw refusal(part);
    (part == "keys" ? goal.keys : part == "doors" ? goal.doors : goal.exit) = true;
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

}  // namespace

Operand file_operand(Operand::Count count) {
  return {"FILE", "a path, example:NAME, or - or nothing for standard input", count};
}

OptionGroup place_options() {
  return {"Start and exit",
          {{"--start", "X,Y", "start here; 0,0 is the top left"}, {"--exit", "X,Y", "end here"}}};
}

OptionGroup maze_options() {
  return {"Mazes",
          {{"--goal", "GOAL",
            "keys, doors or exit, or several with commas (default: exit if there is one, else "
            "keys)",
            "keys doors exit keys,exit"},
           {"--split", "", "wall up the 3x3 square round the start, with a walker on each corner"},
           {"--legend", "FILE", "read the map's symbols and rules from this TOML file"},
           {"--level", "NAME", "read one level of an LDtk project"}}};
}

OptionGroup town_options() {
  return {"Towns",
          {{"--size", "WxH", "the number of crossings, such as 8x8"},
           {"--opening", "ROUTE", "the steps that every route begins with, or none", "none"},
           {"--initial", "COST", "the cost before the first step"},
           {"--target", "COST", "the final cost: 0, 7/2, <=0, >10, any, min or max", "any min max"},
           {"--east", "TOLL", "the toll for a step east, such as +2, /2 or *3+1"},
           {"--west", "TOLL", "the toll for a step west"},
           {"--north", "TOLL", "the toll for a step north"},
           {"--south", "TOLL", "the toll for a step south"}}};
}

std::vector<std::string> files_from(const Arguments& arguments) {
  if (!arguments.operands.empty()) return arguments.operands;
  if (isatty(STDIN_FILENO) != 0) throw NothingToRead();
  return {"-"};
}

std::string_view source_name(const std::string& file) {
  return file == "-" ? std::string_view("stdin") : file;
}

std::string read_input(const std::string& file) {
  if (file == "-") return read_stream(stdin, source_name(file));
  if (file.starts_with("example:")) {
    for (const Example& example : examples()) {
      if (file == concat("example:", example.name)) return std::string(example.text);
    }
  }
  return read_file(file);
}

Loader::Loader(const Arguments& arguments)
    : arguments_(arguments),
      legend_file_(arguments.text("--legend")),
      initial_(arguments.parsed("--initial", Number::parse)),
      target_(arguments.parsed("--target", Target::parse)) {
  options_.level = arguments.text("--level");
  options_.start = arguments.place("--start");
  options_.exit = arguments.place("--exit");
  options_.goal = goal_from(arguments);
  options_.opening = opening_from(arguments);
  if (const auto size = arguments.size("--size")) {
    options_.width = size->width;
    options_.height = size->height;
  }
  for (const Direction direction : directions) {
    tolls_[static_cast<std::size_t>(direction)] =
        arguments.parsed(concat("--", direction), Toll::parse);
  }
  if (legend_file_) legend_ = read_input(*legend_file_);
}

ReadOptions Loader::read_options(NoteSink on_note) const {
  ReadOptions options = options_;
  if (legend_file_) options.legend = Source{legend_, source_name(*legend_file_)};
  options.on_note = std::move(on_note);
  return options;
}

Puzzle Loader::load(const std::string& file, NoteSink on_note) const {
  const ReadOptions options = read_options(std::move(on_note));
  Puzzle puzzle = file == "-" ? read_puzzle({read_input(file), source_name(file)}, options)
                              : load_puzzle(file, options);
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
}

void Loader::adjust(Town& town) const {
  refuse_any(maze_options(), "town");
  if (initial_) town.initial = *initial_;
  if (target_) town.target = *target_;
  for (std::size_t direction = 0; direction < tolls_.size(); ++direction) {
    if (tolls_[direction]) town.tolls[direction] = *tolls_[direction];
  }
}

}  // namespace wend::cli
