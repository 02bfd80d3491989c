#include "cli/batch.hpp"
#include "cli/commands/all.hpp"
#include "cli/console.hpp"
#include "render/terminal/game.hpp"

namespace wend::cli {
namespace {

template <typename Kind>
Exit play(const Kind& puzzle, const Job& job) {
  Limits limits = job.limits;
  limits.seconds = limits.seconds.value_or(3);
  limits.on_progress = nullptr;
  render::Game<Kind> game(puzzle, std::string(source_name(job.report.file())), limits);
  interact(game);
  job.report.print(game.verdict() + '\n');
  if (!game.route().empty()) {
    job.report.print(concat("route: ", to_string(game.route(), game.story().walkers.size()), '\n'));
  }
  return Exit::ok;
}

Exit run_play(const Arguments& arguments) {
  const std::vector<std::string> files = files_from(arguments);
  if (!can_interact()) throw Error("play needs a terminal; to test a route without one, use check");
  return for_each_puzzle(arguments, files, [](const Job& job) {
    return std::visit([&](const auto& kind) { return play(kind, job); }, job.puzzle);
  });
}

}  // namespace

Command play_command() {
  return {
      .name = "play",
      .summary = "play a puzzle with the arrow keys",
      .description =
          "Play a maze or a town in the terminal. At the end your steps are held against the best, "
          "and your route is printed for check.\n"
          "The arrows or W, A, S and D move. Tab, or a number, picks a walker. U undoes a step, R "
          "restarts, Z zooms and Q quits. H asks the solver for a hint from where you stand; it "
          "thinks for at most three seconds, or until --time-limit.",
      .operands = {file_operand()},
      .groups = {place_options(), maze_options(), town_options(), limit_options()},
      .examples = {{"wend play example:detour", "a small maze"},
                   {"wend play example:pilgrim", "reach the temple without owing anything"}},
      .run = run_play};
}

}  // namespace wend::cli
