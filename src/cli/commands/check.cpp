#include <unistd.h>

#include <algorithm>

#include "cli/batch.hpp"
#include "cli/commands/all.hpp"
#include "cli/key_names.hpp"
#include "cli/replayed.hpp"
#include "cli/terminal.hpp"
#include "core/printable.hpp"

namespace wend::cli {
namespace {

struct Ruling {
  Route route;
  Replayed seen;
  Exit exit = Exit::no;
  std::string reason;                   // unless valid
  std::optional<std::size_t> shortest;  // if valid, and proved in time
  std::optional<std::vector<OrderVerdict::Leg>> legs;
  std::string reordering;  // a line, if the keys came in another order than was given
};

template <typename Kind>
Ruling replay_for_ruling(const Kind& puzzle, Route route) {
  Ruling ruling{.route = std::move(route)};
  ruling.seen = replayed(puzzle, ruling.route);
  ruling.exit = ruling.seen.verdict.valid ? Exit::ok : Exit::no;
  ruling.reason = ruling.seen.verdict.reason;
  return ruling;
}

template <typename Kind>
void find_shortest(const Kind& puzzle, Limits limits, Ruling& ruling) {
  if (ruling.exit != Exit::ok) return;
  if (!limits.seconds) limits.seconds = 2;
  const Solution solution = solve(puzzle, limits);
  if (solution.status == Status::solved) {
    ruling.shortest = confirmed(puzzle, *solution.route).verdict.steps;
  } else if (solution.status == Status::stopped && solution.lower_bound == ruling.route.size()) {
    ruling.shortest = solution.lower_bound;
  }
}

/// For the targets min and max, validity itself takes a search.
void compare_with_extreme(const Town& town, const Limits& limits, Ruling& ruling) {
  if (ruling.exit != Exit::ok) return;
  const bool lowest = town.target.kind == Target::Kind::min;
  const std::string_view extreme = lowest ? "lowest" : "highest";
  const Solution solution = solve(town, limits);
  const bool proved = solution.status == Status::solved;
  const Number& cost = *ruling.seen.cost;
  const Number best = solution.route ? *confirmed(town, *solution.route).cost : cost;
  if (lowest ? best < cost : best > cost) {
    ruling.exit = Exit::no;
    ruling.reason = concat("the route ends with a cost of ", cost, ", and ",
                           proved ? concat("the ", extreme, " is ") : "another costs ", best);
  } else if (proved) {
    ruling.shortest = solution.route->size();
  } else {
    ruling.exit = Exit::stopped;
    ruling.reason = concat("the route keeps the rules, but its cost of ", cost,
                           " is not proved the ", extreme, ": ", solution.reason);
  }
}

Ruling rule_on(const Maze& maze, Route route, const Limits& limits) {
  Ruling ruling = replay_for_ruling(maze, std::move(route));
  find_shortest(maze, limits, ruling);
  return ruling;
}

Ruling rule_on(const Town& town, Route route, const Limits& limits) {
  Ruling ruling = replay_for_ruling(town, std::move(route));
  if (town.target.kind == Target::Kind::min || town.target.kind == Target::Kind::max) {
    compare_with_extreme(town, limits, ruling);
  } else {
    find_shortest(town, limits, ruling);
  }
  return ruling;
}

std::string reordering_of(const Maze& maze, const Route& route,
                          const std::vector<std::string>& given) {
  const std::vector<std::size_t> taken = key_order(maze, route);
  const auto [early, due] =
      std::ranges::mismatch(taken, given, [&](std::size_t key, const std::string& name) {
        return name == maze.keys[key].name || name == maze.kinds[maze.keys[key].kind].name;
      });
  if (early == taken.end() || due == given.end()) return "";
  return printable(concat("not in the order given: ", maze.keys[*early].name,
                          " is picked up in passing, before ", *due)) +
         '\n';
}

Ruling rule_on_order(const Maze& maze, std::string_view order, const Limits& limits) {
  const std::vector<std::string> names = key_names(maze, order);
  OrderVerdict verdict = check_order(maze, names, limits);
  Ruling ruling = replay_for_ruling(maze, std::move(verdict.route));
  const bool followed = verdict.status == Status::solved;
  if (ruling.seen.verdict.broken_step || (followed && ruling.exit != Exit::ok)) {
    throw EngineFault(ruling.reason);
  }
  ruling.exit = exit_of(verdict.status);
  ruling.reason = std::move(verdict.reason);
  ruling.legs = std::move(verdict.legs);
  ruling.reordering = reordering_of(maze, ruling.route, names);
  find_shortest(maze, limits, ruling);
  return ruling;
}

Json json_of(const Ruling& ruling, const Report& report) {
  const bool valid = ruling.exit == Exit::ok;
  Json object = report.object(valid ? "valid" : ruling.exit == Exit::no ? "invalid" : "stopped");
  object.add("steps", ruling.seen.verdict.steps);
  ruling.seen.add_outcome(object);
  valid ? object.add("shortest", ruling.shortest) : object.add("reason", ruling.reason);
  if (const auto broken = ruling.seen.verdict.broken_step) object.add("step", *broken + 1);
  if (!ruling.legs) return object;
  Json legs = Json::array();
  for (const auto& [to, steps] : *ruling.legs) {
    legs.push(Json::object().add("to", to).add("steps", steps));
  }
  return object.add("route", ruling.seen.route).add("legs", legs);
}

std::string headline_of(const Ruling& ruling) {
  const Verdict& verdict = ruling.seen.verdict;
  if (ruling.exit == Exit::stopped) {
    return concat(styled(Style::warning, "stopped"), ": ", printable(ruling.reason));
  }
  if (ruling.exit == Exit::no) {
    const std::string when = verdict.broken_step
                                 ? concat(" at step ", *verdict.broken_step + 1, " (",
                                          ruling.route[*verdict.broken_step].direction, ')')
                                 : concat(" after ", counted(verdict.steps, "step"));
    return concat(styled(Style::bad, "invalid"), when, ": ", printable(ruling.reason));
  }
  const std::string valid =
      concat(styled(Style::good, "valid"), ": ", counted(verdict.steps, "step"),
             ruling.seen.cost ? concat(", cost ", *ruling.seen.cost) : "");
  if (!ruling.shortest) return valid + "; the shortest was not proved in time";
  if (*ruling.shortest == verdict.steps) return valid + ", and no route is shorter";
  return concat(valid, ", ", verdict.steps - *ruling.shortest, " more than the shortest (",
                *ruling.shortest, ')');
}

std::string table_of(const std::vector<OrderVerdict::Leg>& legs) {
  std::string table = legs.empty() ? "" : "\nsteps  total  to\n";
  std::size_t total = 0;
  for (const auto& [to, steps] : legs) {
    total += steps;
    table += concat(right_aligned(concat(steps), 5), right_aligned(concat(total), 7), "  ",
                    printable(to), '\n');
  }
  return table;
}

template <typename Kind>
Exit print_ruling(const Kind& puzzle, const Ruling& ruling, Report& report) {
  if (report.wants_json()) {
    report.print_json(json_of(ruling, report));
    return ruling.exit;
  }
  report.print_headline(headline_of(ruling));
  report.print(ruling.reordering + details(puzzle, ruling.route, ruling.seen));
  if (ruling.legs) report.print(table_of(*ruling.legs));
  return ruling.exit;
}

/// The route or order, which is read from standard input if it is "-".
std::string text_to_check(const std::string& given, const std::string& file) {
  if (given != "-") return given;
  if (file == "-") throw UsageError("the puzzle and the route cannot both be standard input");
  return read_input("-");
}

Exit run_check_order(const Arguments& arguments) {
  if (arguments.operands.size() > 1) throw UsageError("give either ROUTE or --order, not both");
  const std::vector<std::string> files = files_from(arguments);
  const std::string order = text_to_check(*arguments.text("--order"), files.front());
  return for_each_puzzle(arguments, files, [&](const Job& job) {
    const Maze& maze = job.maze("--order");
    return print_ruling(maze, rule_on_order(maze, order, job.limits), job.report);
  });
}

/// FILE and ROUTE. If only one is given, the other is standard input.
std::vector<std::string> file_and_route(const Arguments& arguments) {
  std::vector<std::string> words = files_from(arguments);
  if (words.size() == 2) return words;
  const std::string word = words.front();
  if (word == "-" || isatty(STDIN_FILENO) != 0) {
    throw UsageError("check needs a FILE, and a ROUTE or --order");
  }
  const bool is_file = word.starts_with("example:") ||
                       word.find_first_of("./") != std::string::npos ||
                       access(word.c_str(), F_OK) == 0;
  words.insert(is_file ? words.end() : words.begin(), "-");
  return words;
}

Route route_from(const std::string& given, const std::string& text, const Puzzle& puzzle) {
  try {
    return read_route({text, "route"}, puzzle);
  } catch (const Error& error) {
    if (given == "-" || access(given.c_str(), F_OK) != 0) throw;
    throw Error(concat(error.what(), "; to read the route from that file, give `- < ", given, '`'));
  }
}

Exit run_check(const Arguments& arguments) {
  if (arguments.has("--order")) return run_check_order(arguments);
  const std::vector<std::string> words = file_and_route(arguments);
  const std::string text = text_to_check(words[1], words[0]);
  return for_each_puzzle(arguments, {words[0]}, [&](const Job& job) {
    const Route route = route_from(words[1], text, job.puzzle);
    return std::visit(
        [&](const auto& kind) {
          return print_ruling(kind, rule_on(kind, route, job.limits), job.report);
        },
        job.puzzle);
  });
}

}  // namespace

Command check_command() {
  return {
      .name = "check",
      .summary = "replay a route, or an order of keys",
      .description =
          "Replays a route and says which step breaks which rule, or what is still missing, or how "
          "much longer it is than the shortest. The search for the shortest ends after two "
          "seconds, "
          "or at --time-limit; the exit code is about validity alone.",
      .operands =
          {file_operand(),
           {"ROUTE",
            "steps such as eess or R,R,D,D, legs such as '1:ee 2:s', a list of places, or - "
            "for standard input",
            Operand::Count::optional}},
      .groups = {{"Options",
                  {{"--order", "KEYS",
                    "check the best route that takes a maze's keys in this order"},
                   json_option()}},
                 place_options(),
                 maze_options(),
                 town_options(),
                 limit_options()},
      .examples = {{"wend check example:pilgrim eessseennnwswwwssseeee", "replay a route"},
                   {"wend check input.txt --order a,c,b", "test your own solver's order of keys"}},
      .run = run_check};
}

}  // namespace wend::cli
