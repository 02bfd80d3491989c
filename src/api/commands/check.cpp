
#include <algorithm>

#include "api/batch.hpp"
#include "api/commands/all.hpp"
#include "api/key_names.hpp"
#include "api/layout.hpp"
#include "api/replayed.hpp"
#include "core/printable.hpp"
#include "town/solve.hpp"

namespace wend::api {
namespace {

struct Checked {
  Route route;
  Replayed seen;
  Exit exit = Exit::no;
  std::string reason;                   // unless valid
  std::optional<std::size_t> shortest;  // if valid, and proved in time
  std::optional<std::vector<OrderVerdict::Leg>> legs;
  std::string reordering;  // a line, if the keys came in another order than was given
};

template <typename Kind>
Checked check_steps(const Kind& puzzle, Route route) {
  Checked checked{.route = std::move(route)};
  checked.seen = replayed(puzzle, checked.route);
  checked.exit = checked.seen.verdict.valid ? Exit::ok : Exit::no;
  checked.reason = checked.seen.verdict.reason;
  return checked;
}

template <typename Kind>
void find_shortest(const Kind& puzzle, Limits limits, Checked& checked) {
  if (checked.exit != Exit::ok) return;
  if (!limits.seconds) limits.seconds = 2;
  const Solution solution = solve(puzzle, limits);
  if (solution.status == Status::solved) {
    checked.shortest = solution.route->size();
  } else if (solution.status == Status::stopped && solution.lower_bound == checked.route.size()) {
    checked.shortest = solution.lower_bound;
  }
}

/// For the targets min and max, validity itself takes a search.
void compare_with_extreme(const Town& town, const Limits& limits, Checked& checked) {
  if (checked.exit != Exit::ok) return;
  const Solution best = solve(town, limits);
  const Verdict verdict = compare_with_best(town, confirm(town, checked.route), best);
  checked.exit = verdict.valid ? Exit::ok : verdict.stopped ? Exit::stopped : Exit::no;
  checked.reason = verdict.reason;
  if (verdict.valid) checked.shortest = best.route->size();
}

Checked check_route(const Maze& maze, Route route, const Limits& limits) {
  Checked checked = check_steps(maze, std::move(route));
  find_shortest(maze, limits, checked);
  return checked;
}

Checked check_route(const Town& town, Route route, const Limits& limits) {
  Checked checked = check_steps(town, std::move(route));
  if (is_extreme(town.target)) {
    compare_with_extreme(town, limits, checked);
  } else {
    find_shortest(town, limits, checked);
  }
  return checked;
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

Checked check_key_order(const Maze& maze, std::string_view order, const Limits& limits) {
  const std::vector<std::string> names = key_names(maze, order);
  OrderVerdict verdict = check_order(maze, names, limits);
  Checked checked = check_steps(maze, std::move(verdict.route));
  const bool followed = verdict.status == Status::solved;
  if (checked.seen.verdict.broken_step || (followed && checked.exit != Exit::ok)) {
    refuse_found_route(checked.reason);
  }
  checked.exit = exit_of(verdict.status);
  checked.reason = std::move(verdict.reason);
  checked.legs = std::move(verdict.legs);
  checked.reordering = reordering_of(maze, checked.route, names);
  find_shortest(maze, limits, checked);
  return checked;
}

Json json_of(const Checked& checked, const Report& report) {
  const bool valid = checked.exit == Exit::ok;
  Json object = report.object(valid ? "valid" : checked.exit == Exit::no ? "invalid" : "stopped");
  object.add("steps", checked.seen.verdict.steps);
  checked.seen.add_outcome(object);
  valid ? object.add("shortest", checked.shortest) : object.add("reason", checked.reason);
  if (const auto broken = checked.seen.verdict.broken_step) object.add("step", *broken + 1);
  if (!checked.legs) return object;
  Json legs = Json::array();
  for (const auto& [to, steps] : *checked.legs) {
    legs.push(Json::object().add("to", to).add("steps", steps));
  }
  return object.add("route", checked.seen.route).add("legs", legs);
}

std::string headline_of(const Checked& checked, const Display& display) {
  const Verdict& verdict = checked.seen.verdict;
  if (checked.exit == Exit::stopped) {
    return concat(styled(display, Style::warning, "stopped"), ": ", printable(checked.reason));
  }
  if (checked.exit == Exit::no) {
    const std::string when = verdict.broken_step
                                 ? concat(" at step ", *verdict.broken_step + 1, " (",
                                          checked.route[*verdict.broken_step].direction, ')')
                                 : concat(" after ", counted(verdict.steps, "step"));
    return concat(styled(display, Style::bad, "invalid"), when, ": ", printable(checked.reason));
  }
  const std::string valid =
      concat(styled(display, Style::good, "valid"), ": ", counted(verdict.steps, "step"),
             checked.seen.cost ? concat(", cost ", *checked.seen.cost) : "");
  if (!checked.shortest) return valid + "; the shortest was not proved in time";
  if (*checked.shortest == verdict.steps) return valid + ", and no route is shorter";
  return concat(valid, ", ", verdict.steps - *checked.shortest, " more than the shortest (",
                *checked.shortest, ')');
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

Exit print_checked(const Checked& checked, const Job& job) {
  Report& report = job.report;
  if (report.wants_json()) {
    report.print_json(json_of(checked, report));
    return checked.exit;
  }
  report.print_headline(headline_of(checked, report.display()));
  report.print(checked.reordering +
               details(job.puzzle, checked.route, checked.seen, job.call.host));
  if (checked.legs) report.print(table_of(*checked.legs));
  return checked.exit;
}

Exit run_check_order(const Call& call) {
  const Arguments& arguments = call.arguments;
  if (arguments.operands.size() > 1) throw UsageError("give either ROUTE or --order, not both");
  const std::vector<std::string> files = files_from(arguments);
  const std::string order = route_text(call, *arguments.text("--order"), files.front());
  return for_each_puzzle(call, files, [&](const Job& job) {
    const Maze& maze = job.maze("--order");
    return print_checked(check_key_order(maze, order, job.limits), job);
  });
}

/// FILE and ROUTE. If only one is given, the other is standard input.
std::vector<std::string> file_and_route(const Call& call) {
  std::vector<std::string> words = files_from(call.arguments);
  if (words.size() == 2) return words;
  const std::string word = words.front();
  if (word == "-" || call.host.input_is_terminal) {
    throw UsageError("check needs a FILE, and a ROUTE or --order");
  }
  const bool is_file = word.starts_with("example:") ||
                       word.find_first_of("./") != std::string::npos || call.host.identify(word);
  words.insert(is_file ? words.end() : words.begin(), "-");
  return words;
}

Route route_from(const std::string& given, const std::string& text, const Job& job) {
  try {
    return read_route({text, "route"}, job.puzzle,
                      [&](const std::string& note) { job.report.note(note); });
  } catch (const Error& error) {
    if (given == "-" || !job.call.host.identify(given)) throw;
    throw Error(concat(error.what(), "; to read the route from that file, give `- < ", given, '`'));
  }
}

Exit run_check(const Call& call) {
  if (call.arguments.has("--order")) return run_check_order(call);
  const std::vector<std::string> words = file_and_route(call);
  const std::string text = route_text(call, words[1], words[0]);
  return for_each_puzzle(call, {words[0]}, [&](const Job& job) {
    const Route route = route_from(words[1], text, job);
    const auto check_it = [&](const auto& kind) { return check_route(kind, route, job.limits); };
    return print_checked(std::visit(check_it, job.puzzle), job);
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
                   holding_option(),
                   json_option()}},
                 place_options(),
                 maze_options(),
                 town_options(),
                 limit_options()},
      .examples = {{"wend check example:pilgrim eessseennnwswwwssseeee", "replay a route"},
                   {"wend check input.txt --order a,c,b", "test your own solver's order of keys"}},
      .run = run_check};
}

}  // namespace wend::api
