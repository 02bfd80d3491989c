#include "api/batch.hpp"
#include "api/commands/all.hpp"
#include "api/show/game_screen.hpp"
#include "api/show/interact.hpp"
#include "wend/show.hpp"

namespace wend::api {
namespace {

Exit play(const Job& job) {
  Limits limits = job.limits;
  limits.on_progress = nullptr;
  Game game(job.puzzle, limits);
  GameScreen screen(game, std::string(source_name(job.report.file())));
  interact(screen, job.call);
  if (game.won()) job.report.print(sketch(job.puzzle, game.route(), job.call.host.display));
  job.report.print(game.verdict() + '\n');
  if (!game.route().empty()) {
    job.report.print(concat("route: ", to_string(game.route(), game.walkers().size()), '\n'));
  }
  return Exit::ok;
}

Exit run_play(const Call& call) {
  if (!call.host.has_terminal()) {
    throw Error("play needs a terminal; to test a route without one, use check");
  }
  return for_each_puzzle(call, play);
}

}  // namespace

Command play_command() {
  return {
      .name = "play",
      .summary = "play a puzzle with the arrow keys",
      .description =
          "Play a maze or a town in the terminal. After a win your route stays on screen, with "
          "your steps compared with the best. When you quit, it is printed for check.\n"
          "The arrows or W, A, S and D move. Tab, or a number, picks a walker. U undoes a step, R "
          "restarts, Z zooms and Q quits. H asks the solver for a hint from where you stand; it "
          "thinks for at most three seconds, or until --time-limit.",
      .operands = {file_operand()},
      .groups = {place_options(), maze_options(), town_options(), limit_options()},
      .examples = {{"wend play example:detour", "a small maze"},
                   {"wend play example:pilgrim", "reach the temple without owing anything"}},
      .run = run_play};
}

}  // namespace wend::api
