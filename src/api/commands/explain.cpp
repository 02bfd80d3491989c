#include "wend/explain.hpp"

#include <algorithm>
#include <map>
#include <mutex>

#include "api/acceptances.hpp"
#include "api/annotations.hpp"
#include "api/batch.hpp"
#include "api/commands/all.hpp"
#include "api/dot.hpp"
#include "api/findings.hpp"
#include "api/layout.hpp"
#include "api/town_report.hpp"
#include "api/watch.hpp"
#include "core/budget.hpp"
#include "core/printable.hpp"

namespace wend::api {
namespace {

/// The name, with the place if other keys have that name too.
std::string key_label(const Maze& maze, std::size_t index) {
  const Key& key = maze.keys[index];
  const bool shared = std::ranges::count(maze.keys, key.name, &Key::name) > 1;
  return printable(key.name) + (shared ? concat('(', key.place, ')') : "");
}

std::string summary_of(const MazeReport& found) {
  const Solution& solution = found.solution;
  if (found.solvable == false) return "the goal cannot be met";
  std::string text = found.solvable ? "solvable" : "not proved to be solvable";
  if (solution.route) {
    text += concat(" in ", solution.status == Status::solved ? "" : "at most ",
                   counted(solution.route->size(), "step"));
  }
  if (found.softlock.route) {
    return concat(text, ", but a player can get stuck in ",
                  counted(found.softlock.route->size(), "step"));
  }
  return text + (found.softlock.outcome == SoftLock::Outcome::stopped
                     ? "; not proved to be free of soft-locks"
                     : ", with no soft-lock");
}

std::string order_in_words(const Maze& maze, const MazeReport& found) {
  std::map<std::size_t, std::vector<std::string>> later;
  for (const auto& pair : found.order) later[pair.first].push_back(key_label(maze, pair.later));
  std::vector<std::string> rules;
  rules.reserve(later.size());
  for (const auto& [first, keys] : later) {
    rules.push_back(concat(key_label(maze, first), " before ", join(keys, ", ")));
  }
  return join(rules, "; ");
}

std::string particulars_of(const Maze& maze, const MazeReport& found, std::size_t columns) {
  std::string text;
  const SoftLock& softlock = found.softlock;
  if (softlock.route && !softlock.route->empty()) {
    text += concat("stuck after: ", to_string(*softlock.route, maze.starts.size()), '\n');
  } else if (softlock.outcome == SoftLock::Outcome::none) {
    text += wrapped("proof: ", softlock.reason, columns);
  }
  if (!found.order.empty()) text += wrapped("order: ", order_in_words(maze, found), columns);
  return text;
}

std::string order_as_dot(const Maze& maze, const MazeReport& found) {
  std::string text = "digraph order {\n";
  for (std::size_t key = 0; key < maze.keys.size(); ++key) {
    text += concat("  ", key, " [label=", dot_string(key_label(maze, key)), "];\n");
  }
  for (const auto& [first, later] : found.order) text += concat("  ", first, " -> ", later, ";\n");
  return text + "}\n";
}

void add_maze_fields(Json& object, const Maze& maze, const MazeReport& found) {
  const Solution& solution = found.solution;
  object.add("solvable", found.solvable)
      .add("steps", solution.route ? Json(solution.route->size()) : Json())
      .add("optimal", solution.status == Status::solved);
  if (solution.status == Status::stopped) object.add("lower_bound", solution.lower_bound);
  // Null says that there is none, so the field is left out where that is not proved.
  if (const auto& route = found.softlock.route) {
    object.add("softlock", Json::object()
                               .add("steps", route->size())
                               .add("route", to_string(*route, maze.starts.size()))
                               .add("optimal", found.softlock.outcome == SoftLock::Outcome::found));
  } else if (found.softlock.outcome != SoftLock::Outcome::stopped) {
    object.add("softlock", nullptr);
  }
  const auto key_json = [&](std::size_t index) {
    const Key& key = maze.keys[index];
    return Json::object().add("name", key.name).add("x", key.place.x).add("y", key.place.y);
  };
  Json order = Json::array();
  for (const auto& [first, later] : found.order) {
    order.push(Json::object().add("first", key_json(first)).add("later", key_json(later)));
  }
  object.add("precedence", order);
}

Exit explain_maze(const Job& job, const Policy& policy) {
  const Maze& maze = job.maze("explain");
  Budget clock(job.limits);
  MazeReport found = explain(maze, job.limits);
  const std::vector<Remark> remarks = review(job, policy, found, clock.remaining());
  const bool cut_short = found.solution.status == Status::stopped ||
                         found.softlock.outcome == SoftLock::Outcome::stopped;
  const Exit exit = policy.judge(remarks, found.unproved, cut_short);
  Report& report = job.report;
  if (report.wants_json()) {
    Json object = report.object(report_status(exit));
    add_maze_fields(object, maze, found);
    object.add("summary", summary_of(found));
    report.print_json(object.add("findings", policy.json_of(remarks)));
  } else if (job.call.arguments.has("--dot")) {
    report.print(order_as_dot(maze, found));
    for (const Remark& remark : remarks) {
      const Finding& finding = remark.finding;
      if (policy.is_flaw(remark) || finding.code == "not-proved") report.note(finding.message);
    }
  } else {
    report.print_headline(headline(report.display(), exit, summary_of(found), found.solvable));
    report.print(policy.text_of(remarks, report.display()));
    if (!report.one_of_several())
      report.print(particulars_of(maze, found, report.display().columns));
  }
  return exit;
}

Exit explain_levels(const Call& call) {
  const Policy usual(call.arguments);
  const Policy for_sokoban(call.arguments, true);
  std::mutex mutex;
  std::map<std::string, bool> level_names;
  const Exit exit = for_each_level_in_review(call, [&](const Job& job) {
    if (job.report.one_of_several() && call.arguments.has("--legend")) {
      const std::scoped_lock lock(mutex);
      for (const auto& [name, fits] : job.dossier->level_names) level_names[name] |= fits;
    }
    const Policy& policy = job.sokoban ? for_sokoban : usual;
    return std::holds_alternative<Town>(job.puzzle) ? explain_town(job, policy)
                                                    : explain_maze(job, policy);
  });
  for (const auto& [name, fits] : level_names) {
    if (!fits && exit != Exit::error) call.note(name + " is none of the levels that were checked");
  }
  return exit;
}

Exit explain_in_format(const Call& call) {
  const std::optional<std::string> format = call.arguments.text("--format");
  if (!format) return explain_levels(call);
  if (format != "github" && format != "sarif") {
    throw UsageError(concat("--format: expected github or sarif, not '", *format, '\''));
  }
  std::string lines;
  Call in_json = call;
  in_json.arguments.options.push_back({"--json"});
  in_json.host.print = [&](std::string_view bytes) { lines += bytes; };
  const Exit exit = explain_levels(in_json);
  const std::string text = format == "github" ? as_github_commands(lines) : as_sarif(lines);
  Report report(call, "");
  if (report.wants_json()) {
    const std::string_view status = exit == Exit::error ? "error" : report_status(exit);
    report.print_json(report.object(status).add("text", text));
  } else {
    report.print(text);
  }
  return exit;
}

Exit run_explain(const Call& call) {
  call.arguments.at_most_one_of({"--json", "--dot"});
  call.arguments.at_most_one_of({"--format", "--dot"});
  return call.arguments.has("--watch") ? watch(call, explain_in_format) : explain_in_format(call);
}

}  // namespace

Command explain_command() {
  return {
      .name = "explain",
      .summary = "report a puzzle's flaws to its designer",
      .description =
          "Says whether a maze can be solved, and if not why; whether a player can get stuck, and "
          "the shortest way to do so; and what is odd about its keys and doors. For a town it "
          "gives the number of solutions, the cheapest and the dearest route, and the targets that "
          "have just one solution.\n"
          "Each finding has a code. The findings unsolvable, softlock and nothing-to-do make a "
          "puzzle "
          "flawed (exit code 1); --allow and --deny change that set.",
      .operands = {file_operand(Operand::Count::any)},
      .groups = {{"Options",
                  {{"--allow", "CODE", "do not count this finding as a flaw", finding_codes},
                   {"--deny", "CODE", "count this finding as a flaw", finding_codes},
                   {"--dot", "", "print a Graphviz graph of which key comes before which"},
                   {"--format", "FORM", "print the findings as github annotations, or as sarif",
                    "github sarif"},
                   {"--watch", "", "check again whenever a file changes, until Ctrl-C"},
                   json_option()}},
                 place_options(),
                 maze_options(),
                 town_options(),
                 limit_options()},
      .examples = {{"wend explain level.tmx --legend game.toml", "check a level"},
                   {"wend explain levels/*.txt --deny unreachable", "a stricter check, for CI"},
                   {"wend explain levels/*.tmx --legend game.toml --watch",
                    "check a game on every save"},
                   {"wend explain riddle.toml --deny ambiguous", "insist on a unique solution"},
                   {"wend explain example:vault --dot | dot -Tsvg > order.svg",
                    "draw the order of the keys"}},
      .run = run_explain};
}

}  // namespace wend::api
