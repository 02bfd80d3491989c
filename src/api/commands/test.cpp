#include <algorithm>
#include <array>
#include <random>

#include "api/commands/all.hpp"
#include "api/layout.hpp"
#include "api/replayed.hpp"
#include "api/report.hpp"
#include "api/trial/trial.hpp"
#include "core/float_text.hpp"

namespace wend::api {
namespace {

using trial::Attempt;
using trial::Fault;

/// The end of what a program printed: a few lines, none of them long.
std::vector<std::string> last_lines(std::string_view text) {
  constexpr std::size_t most_lines = 6;
  constexpr std::size_t longest = 200;
  std::vector<std::string> lines;
  while (lines.size() < most_lines) {
    text = text.substr(0, text.find_last_not_of(" \t\r\n") + 1);
    if (text.empty()) break;
    const std::string_view line = text.substr(text.rfind('\n') + 1);
    text.remove_suffix(line.size());
    const std::size_t cut = line.size() - std::min(line.size(), longest);
    lines.insert(lines.begin(), (cut > 0 ? "..." : "") + printable(line.substr(cut)));
  }
  return lines;
}

std::string_view kind_of(Fault fault) {
  constexpr std::array<std::string_view, 7> kinds{"none",  "wrong", "wrong", "no-number",
                                                  "crash", "hang",  "flood"};
  return kinds[static_cast<std::size_t>(fault)];
}

std::string what_went_wrong(const Attempt& failure, const Launch& launch) {
  constexpr std::size_t most_digits = 40;
  switch (failure.fault) {
    case Fault::crash:
      return concat("the program crashed (", failure.ending.how, ')');
    case Fault::hang:
      return concat("the program was still running after ",
                    float_text(launch.seconds, std::chars_format::general, 10), " s");
    case Fault::flood:
      return concat("the program printed more than ", launch.most_bytes >> 20U, " MiB");
    case Fault::no_number:
      return "the program printed no number";
    default:
      return concat("the program says ", failure.answer->substr(0, most_digits),
                    failure.answer->size() > most_digits ? "..." : "");
  }
}

std::string labelled(std::string_view label, const std::vector<std::string>& lines) {
  return lines.empty() ? "" : concat(label, join(lines, "\n       "), '\n');
}

void report_failure(const trial::Outcome& outcome, const trial::Terms& terms, Json object,
                    Report& report) {
  const Attempt& failure = *outcome.failure;
  const Replayed best = confirmed(failure.question.walked.maze(), *failure.question.route);
  const std::string reason =
      concat(what_went_wrong(failure, terms.launch), ", but the shortest route has ",
             counted(best.verdict.steps, "step"), terms.split ? " in part 2" : "");
  const std::vector<std::string> output = last_lines(failure.ending.output);
  const std::vector<std::string> errors = last_lines(failure.ending.errors);
  if (report.wants_json()) {
    object.add("fault", kind_of(failure.fault)).add("reason", reason).add("text", failure.input);
    object.add("answer", failure.answer).add("steps", best.verdict.steps).add("route", best.route);
    best.add_outcome(object);
    object.add("cause", outcome.cause.code).add("advice", outcome.cause.message);
    report.print_json(object.add("output", join(output, "\n")).add("errors", join(errors, "\n")));
    return;
  }
  const bool only_the_answer = output.size() == 1 && output.front() == failure.answer;
  report.print(concat(styled(report.display(), Style::bad, kind_of(failure.fault)), ": ", reason,
                      "\n\n", failure.input, "\nkeys   ", join(best.order, ","), "\nroute  ",
                      best.route, '\n', only_the_answer ? "" : labelled("output ", output),
                      labelled("errors ", errors), '\n',
                      wrapped("likely cause: ", outcome.cause.message,
                              std::min<std::size_t>(report.display().columns, 100) - 1)));
}

Exit run_test(const Call& call) {
  const Arguments& arguments = call.arguments;
  if (arguments.operands.empty()) {
    throw UsageError("COMMAND is missing: your solver, as in: wend test -- python3 day18.py");
  }
  const std::optional<std::uint64_t> given = arguments.whole("--seed");
  trial::Terms terms{.launch = {.command = arguments.operands, .cancel = call.host.cancel},
                     .seed = given ? *given : std::random_device()(),
                     .split = arguments.has("--split"),
                     .random_mazes = arguments.amount("--random", 0, 1'000'000).value_or(30)};
  terms.launch.seconds = arguments.real("--time-limit", 0.001, 1e6).value_or(terms.launch.seconds);
  if (!call.host.launch) throw Error("no program can be run from here");
  call.host.on_search();
  const trial::Outcome outcome = trial::try_solver(terms, call);

  Report report(call, "");
  report.set_kind("maze");
  Json object = report.object(outcome.failure ? "flawed" : outcome.stopped ? "stopped" : "ok");
  object.add("seed", concat(terms.seed)).add("agreed", outcome.agreed);
  const std::string agreement = "the program agrees on " + counted(outcome.agreed, "maze");
  if (outcome.failure) {
    report_failure(outcome, terms, object, report);
  } else if (report.wants_json()) {
    report.print_json(outcome.stopped ? object.add("reason", "interrupted") : object);
  } else if (outcome.stopped) {
    report.print(
        concat(styled(report.display(), Style::warning, "stopped"), ": ", agreement, " so far\n"));
  } else {
    report.print(concat(styled(report.display(), Style::good, "ok"), ": ", agreement, '\n'));
  }
  if (!given) call.note(concat("--seed ", terms.seed, " repeats this test"));
  if (!outcome.failure) return outcome.stopped ? Exit::stopped : Exit::ok;
  if (const auto path = arguments.text("--output")) call.host.write(*path, outcome.failure->input);
  return Exit::no;
}

}  // namespace

Command test_command() {
  return {
      .name = "test",
      .summary = "find the bug in your own solver for day 18",
      .description =
          "Runs your solver for Advent of Code 2019, day 18, on mazes that are built round each "
          "known shortcut, and on random ones. It gets each maze on standard input, or as a file "
          "whose name takes the place of {}. Its answer is the last number that it prints.\n"
          "The first maze on which it is wrong, crashes or hangs is shrunk, and shown with both "
          "answers, the best route and the likely cause. The exit code is then 1.",
      .operands = {{"COMMAND", "the program and its arguments; no shell reads them",
                    Operand::Count::any}},
      .groups = {{"Options",
                  {{"--split", "", "test part 2, with four walkers"},
                   {"--seed", "S", "the seed (default: chosen, and printed)"},
                   {"--random", "N", "how many random mazes follow the others (default: 30)"},
                   {"--time-limit", "SECONDS", "a longer run counts as a hang (default: 10)"},
                   {"--output", "OUT", "also write the maze on which it fails here", "", "-o"},
                   json_option()}}},
      .examples = {{"wend test -- python3 day18.py", "a solver that reads standard input"},
                   {"wend test --split -- ./day18 {}", "part 2, from a file"}},
      .run = run_test};
}

}  // namespace wend::api
