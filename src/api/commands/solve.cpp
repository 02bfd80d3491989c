#include "maze/solve.hpp"

#include <algorithm>
#include <tuple>

#include "api/batch.hpp"
#include "api/commands/all.hpp"
#include "api/layout.hpp"
#include "api/replayed.hpp"
#include "api/towns.hpp"
#include "core/printable.hpp"
#include "maze/empty_goal.hpp"
#include "maze/textbook/textbook.hpp"
#include "town/solve.hpp"

namespace wend::api {
namespace {

/// One search, ready to print.
struct Answer {
  Solution solution;
  std::optional<Replayed> seen;
  std::string details;
  std::optional<Target::Kind> extreme;  // a town's target, if it is `min` or `max`
  std::optional<Number> cost_bound;
};

std::optional<textbook::Method> method_from(const Arguments& arguments) {
  return arguments.parsed("--method", [](const std::string& name) {
    const auto& names = textbook::method_names;
    const auto index = static_cast<std::size_t>(std::ranges::find(names, name) - names.begin());
    if (index < names.size()) return static_cast<textbook::Method>(index);
    throw Error(concat("expected bfs, dijkstra or astar, not '", name, '\''));
  });
}

void search_as_asked(const Maze& maze, const Job& job, Answer& answer) {
  const auto method = method_from(job.call.arguments);
  answer.solution =
      method ? textbook::find_route(maze, *method, job.limits) : find_route(maze, job.limits);
}

void search_as_asked(const Town& town, const Job& job, Answer& answer) {
  const TownSolution found = find_route(town, job.limits);
  answer.solution = static_cast<const Solution&>(found);
  answer.cost_bound = found.cost_bound;
  if (is_extreme(town.target)) answer.extreme = town.target.kind;
}

Answer find_answer(const Puzzle& puzzle, const Job& job) {
  Answer answer;
  const std::optional<Route>& route = answer.solution.route;
  std::visit(
      [&](const auto& kind) {
        search_as_asked(kind, job, answer);
        if (route) answer.seen = confirmed(kind, *route);
      },
      puzzle);
  const Maze* maze = std::get_if<Maze>(&puzzle);
  // The reader has said it already of a goal that is empty.
  if (maze != nullptr && route && route->empty() && !goal_is_empty(*maze)) {
    job.report.note(concat(source_name(job.report.file()), ": ", nothing_to_do(*maze)));
  }
  if (route && !job.report.wants_json() && !job.report.one_of_several()) {
    answer.details = details(puzzle, *route, *answer.seen, job.call.host);
  }
  return answer;
}

/// What a stopped search has proved.
std::string bound_of(const Answer& answer) {
  if (!answer.extreme) {
    return concat("no route has fewer than ", counted(answer.solution.lower_bound, "step"));
  }
  if (!answer.cost_bound) return "no bound on the cost is known";
  return concat("no route can cost ", answer.extreme == Target::Kind::min ? "less" : "more",
                " than ", *answer.cost_bound);
}

std::string headline_of(const Answer& answer, const Display& display) {
  const Solution& solution = answer.solution;
  if (solution.status == Status::unsolvable) {
    return concat(styled(display, Style::bad, "unsolvable"), ": ", printable(solution.reason));
  }
  std::string found = "no route found";
  if (answer.seen) {
    found = styled(display, Style::bold, counted(answer.seen->verdict.steps, "step"));
    if (answer.seen->cost) found += concat(", cost ", *answer.seen->cost);
  }
  if (solution.status == Status::solved) return found + ", proved shortest";
  return concat(styled(display, Style::warning, "stopped"), " (", solution.reason, "): ", found,
                " so far; ", bound_of(answer));
}

Json json_of(const Answer& answer, const Report& report) {
  const Solution& solution = answer.solution;
  Json object = report.object(name_of(solution.status));
  if (answer.seen) {
    object.add("steps", answer.seen->verdict.steps).add("route", answer.seen->route);
    answer.seen->add_outcome(object);
  } else {
    object.add("steps", nullptr).add("route", nullptr);
  }
  object.add("optimal", solution.status == Status::solved);
  if (solution.status == Status::stopped) object.add("lower_bound", solution.lower_bound);
  if (answer.cost_bound) object.add("cost_bound", to_string(*answer.cost_bound));
  if (solution.status != Status::solved) object.add("reason", solution.reason);
  report.add_stats(object, solution.stats);
  return object;
}

/// Gives each answer's first line as soon as it is known, and the long part after all of them.
class AnswerPrinter {
 public:
  explicit AnswerPrinter(Report& report) : report_(report) {}

  /// `part` is 1 or 2 with --both.
  Exit add(const Answer& answer, std::optional<int> part = {}) {
    if (report_.wants_json()) {
      Json object = json_of(answer, report_);
      report_.print_json(part ? object.add("part", *part) : object);
      return exit_of(answer.solution.status);
    }
    const std::string label = part ? concat("part ", *part) : "";
    const std::string headline =
        concat(label, part ? ": " : "", headline_of(answer, report_.display()));
    report_.print_headline(headline);
    report_.note_stats(answer.solution.stats);
    headlines_ += headline + '\n';
    if (part && !answer.details.empty())
      details_ += concat('\n', styled(report_.display(), Style::bold, label), '\n');
    details_ += answer.details;
    return exit_of(answer.solution.status);
  }

  void finish() {
    if (details_.empty()) return;
    report_.print(details_);
    constexpr std::size_t screenful = 24;
    const auto lines = static_cast<std::size_t>(std::ranges::count(details_, '\n'));
    const bool scrolled_away = lines + details_.size() / report_.display().columns > 2 * screenful;
    if (report_.display().terminal && scrolled_away) report_.print('\n' + headlines_);
  }

 private:
  Report& report_;
  std::string headlines_;
  std::string details_;
};

Exit solve_both_parts(const Job& job, AnswerPrinter& printer) {
  const Maze& maze = job.maze("--both");
  if (maze.starts.size() > 1) {
    job.report.note(concat(source_name(job.report.file()), ": the maze has ", maze.starts.size(),
                           " walkers already, so it is not split, and both parts are the same; "
                           "the usual part 1 needs a single start"));
  }
  job.report.set_part(1);
  const Exit first = printer.add(find_answer(job.puzzle, job), 1);
  job.report.set_part(2);
  try {
    return worst(first, printer.add(find_answer(split(maze), job), 2));
  } catch (const Error&) {
    printer.finish();  // a maze that cannot be split still has its first answer
    throw;
  }
}

/// A whole maze often takes "1 state", which tells nothing without this.
void explain_stats(const Job& job) {
  const Arguments& arguments = job.call.arguments;
  if (!arguments.has("--stats") || arguments.has("--method")) return;
  if (job.report.wants_json() || job.report.one_of_several()) return;
  if (!std::holds_alternative<Maze>(job.puzzle)) return;
  job.report.note(
      "these are only the states that forced moves and bounds leave open; --method counts all "
      "those of a textbook search");
}

Exit solve_one(const Job& job) {
  if (job.call.arguments.has("--method")) std::ignore = job.maze("--method");
  const Town* town = std::get_if<Town>(&job.puzzle);
  if (town != nullptr && town->target.kind != Target::Kind::any) note_slow_tolls(*town, job.report);
  AnswerPrinter printer(job.report);
  const Exit exit = job.call.arguments.has("--both") ? solve_both_parts(job, printer)
                                                     : printer.add(find_answer(job.puzzle, job));
  explain_stats(job);
  printer.finish();
  return exit;
}

Exit run_solve(const Call& call) {
  const Arguments& arguments = call.arguments;
  arguments.at_most_one_of({"--both", "--split"});
  arguments.at_most_one_of({"--both", "--all", "--sample"});
  if (method_from(arguments)) arguments.at_most_one_of({"--method", "--all", "--sample"});
  if (arguments.has("--limit") && !arguments.has("--all")) throw UsageError("--limit needs --all");
  if (arguments.has("--seed") && !arguments.has("--sample"))
    throw UsageError("--seed needs --sample");
  if (!arguments.has("--all") && !arguments.has("--sample")) {
    return for_each_level(call, solve_one);
  }
  if (arguments.operands.size() > 1) throw UsageError("--all and --sample take one town at a time");
  return for_each_puzzle(call, print_routes);
}

}  // namespace

Command solve_command() {
  return {
      .name = "solve",
      .summary = "find the route with the fewest steps",
      .description =
          "Finds the route with the fewest steps through a maze or a town, and proves that none is "
          "shorter. If a limit or Ctrl-C comes first, it gives the best route so far and a proven "
          "lower bound.\n"
          "Several files, or the levels of a Sokoban file, are solved on all cores, and each gets "
          "one line, in the order given.",
      .operands = {file_operand(Operand::Count::any)},
      .groups = {{"Options",
                  {{"--both", "", "solve a maze as it is (part 1), then split (part 2)"},
                   {"--method", "NAME",
                    "use a textbook search on a maze: bfs over cells, dijkstra over landmarks, or "
                    "astar with a heuristic; compare them with --stats",
                    "bfs dijkstra astar"},
                   holding_option(),
                   {"--all", "", "list every route that meets a town's target"},
                   {"--limit", "N", "end --all after this many routes"},
                   {"--sample", "N", "draw this many of a town's routes, each uniformly"},
                   {"--seed", "S", "the seed for --sample (default: chosen, and printed)"},
                   json_option(),
                   stats_option()}},
                 place_options(),
                 maze_options(),
                 town_options(),
                 limit_options()},
      .examples = {{"wend solve --both example:vault", "both parts of a maze"},
                   {"wend solve example:vault --method astar --stats", "how many states A* takes"},
                   {"wend solve example:first --start 1,1 --holding a",
                    "from the middle of a search"},
                   {"wend solve example:pilgrim --all", "every route that costs nothing"},
                   {"wend solve example:pilgrim --size 6x6 --target min", "the largest refund"},
                   {"wend solve --json mazes/*.txt", "a line of JSON for each file"}},
      .run = run_solve};
}

}  // namespace wend::api
