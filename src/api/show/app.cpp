#include "api/show/app.hpp"

#include <algorithm>
#include <utility>

#include "api/approach.hpp"
#include "api/batch.hpp"
#include "api/show/race.hpp"
#include "api/show/scenes.hpp"
#include "render/files/files.hpp"
#include "render/labels.hpp"
#include "wend/game.hpp"
#include "wend/show.hpp"

namespace wend::api {
namespace {

Exit run_levels(const Call& call) {
  const std::string file = files_from(call.arguments).front();
  std::vector<SokobanLevel> levels;
  if (!call.arguments.has("--legend")) levels = read_sokoban_levels({call.read(file), file});
  std::vector<std::string> names(levels.size());
  std::ranges::transform(levels, names.begin(), &SokobanLevel::name);
  Report report(call, file);
  report.print_json(report.object("ok").add("levels", names));
  return Exit::ok;
}

bool has_second_part(const Maze& maze) {
  try {
    return maze.starts.size() == 1 && maze.goal == Goal{} && split(maze).starts.size() > 1;
  } catch (const Error&) {
    return false;
  }
}

void add_outline(Json& object, const Maze& maze) {
  object.add("summary", render::summary(maze))
      .add("origin", maze.origin)
      .add("drawable", std::max(maze.width, maze.height) <= render::max_still_side)
      .add("races", !render::why_no_race(maze))
      .add("has_keys", !maze.keys.empty())
      .add("splits", has_second_part(maze));
}

void add_outline(Json& object, const Town& town) {
  Json tolls = Json::object();
  Json signs = Json::object();
  for (const Direction way : directions) {
    const Toll& toll = town.tolls[static_cast<std::size_t>(way)];
    tolls.add(to_string(way), to_string(toll));
    signs.add(to_string(way), render::pretty(toll));
  }
  object.add("summary", render::summary(town))
      .add("origin", Place{})
      .add("drawable", true)
      .add("races", true)
      .add("tolls", tolls)
      .add("signs", signs)
      .add("initial", to_string(town.initial))
      .add("target", to_string(town.target))
      .add("opening", to_string(town.opening))
      .add("revisit", town.revisit);
}

Exit print_outline(const Job& job) {
  Json object = job.report.object("ok");
  std::visit(
      [&](const auto& kind) {
        add_outline(object.add("width", kind.width).add("height", kind.height), kind);
      },
      job.puzzle);
  job.report.print_json(object);
  return Exit::ok;
}

template <typename Scene>
void print_scene(const Scene& scene, const Job& job) {
  job.report.print(concat("{\"scene\":", render::to_data(scene), "}\n"));
}

std::optional<Route> route_option(std::string_view name, const Job& job) {
  const auto text = job.call.arguments.text(name);
  if (!text) return std::nullopt;
  if (text->empty()) return Route();
  return read_route({*text, "route"}, job.puzzle);
}

/// What `solve` has answered, so that it need not search again.
std::optional<Solution> solution_given(const Job& job) {
  const Arguments& arguments = job.call.arguments;
  const auto status = arguments.text("--status");
  if (!status) return std::nullopt;
  return Solution{.status = status == name_of(Status::solved)       ? Status::solved
                            : status == name_of(Status::unsolvable) ? Status::unsolvable
                                                                    : Status::stopped,
                  .route = route_option("--found", job),
                  .reason = arguments.text("--reason").value_or("")};
}

Exit print_shown(const Job& job) {
  const bool races = job.call.arguments.has("--race");
  const Capacity capacity{.two_acts = !races,
                          .several_routes = job.call.arguments.has("--others"),
                          .solution = solution_given(job)};
  const std::optional<Route> route = route_option("--route", job);
  std::visit(
      [&](const auto& kind) {
        auto shown = scene_of(kind, route, capacity, job);
        if (races) add_race(shown, job);
        print_scene(shown.scene, job);
      },
      job.puzzle);
  return Exit::ok;
}

void make_moves(Game& game, const Route& steps) {
  for (const Step step : steps) {
    if (game.won() || !game.move(step)) return;
  }
}

Exit print_turn(const Job& job) {
  const Arguments& arguments = job.call.arguments;
  Game game(job.puzzle, job.limits);
  const std::string goal = game.message().text;
  Route played = route_option("--route", job).value_or(Route());
  const auto opening = std::min(std::ssize(played), std::ssize(game.route()));
  played.erase(played.begin(), played.begin() + opening);
  make_moves(game, played);

  const auto walker = static_cast<std::uint8_t>(
      arguments.whole("--walker", 0, game.walkers().size() - 1).value_or(0));
  const std::string action = arguments.text("--do").value_or("");
  std::optional<Step> hint;
  for (const Direction way : directions) {
    if (action == to_string(way)) make_moves(game, {{way, walker}});
  }
  if (action == "undo") game.undo();
  if (action == "restart") game.restart();
  if (action == "hint") hint = game.hint();
  if (const auto place = arguments.place("--to")) make_moves(game, approach(game, walker, *place));

  constexpr std::array tones{"plain", "good", "bad"};
  Json more = Json::object();
  more.add("goal", goal)
      .add("tone", tones[static_cast<std::size_t>(game.message().tone)])
      .add("missing", std::visit([](const auto& walk) { return walk.missing(); }, game.position()));
  if (hint) {
    more.add("hint", Json::object()
                         .add("walker", int{hint->walker})
                         .add("direction", to_string(hint->direction)));
  }
  if (action == "judge") more.add("verdict", game.verdict());
  job.report.print(game.json() + '\n');
  job.report.print_json(more);
  if (const Maze* maze = std::get_if<Maze>(&job.puzzle)) {
    print_scene(render::MazeScene(*maze, game.route()), job);
  } else {
    print_scene(render::TownScene(std::get<Town>(job.puzzle), {game.route()}), job);
  }
  return Exit::ok;
}

template <Exit (*work)(const Job&)>
Exit on_the_puzzle(const Call& call) {
  return for_each_puzzle(call, work);
}

}  // namespace

Command app_command(std::string_view name, std::vector<Option> options, Exit (*run)(const Call&)) {
  options.push_back(json_option());
  return {.name = name,
          .operands = {file_operand()},
          .groups = {{"Options", std::move(options)},
                     place_options(),
                     maze_options(),
                     town_options(),
                     limit_options()},
          .run = run};
}

std::vector<Command> app_commands() {
  std::vector<Command> all = all_commands();
  all.push_back(app_command("levels", {}, run_levels));
  all.push_back(app_command("outline", {}, on_the_puzzle<print_outline>));
  all.push_back(app_command("scene",
                            {{"--route", "ROUTE", "the user's own"},
                             {"--softlock", "", "a route into a lost position"},
                             {"--others", "", "with more of a town's solutions"},
                             {"--race", "", "with the race, and without the bots"},
                             {"--status", "STATUS", "as solve gave it"},
                             {"--found", "ROUTE", "as solve gave it"},
                             {"--reason", "TEXT", "as solve gave it"}},
                            on_the_puzzle<print_shown>));
  all.push_back(app_command("turn",
                            {{"--route", "ROUTE", "the game so far"},
                             {"--walker", "N", "who moves, from 0"},
                             {"--do", "ACTION", "a direction, undo, restart, hint or judge"},
                             {"--to", "X,Y", "the place that was clicked"}},
                            on_the_puzzle<print_turn>));
  all.push_back(tools_command());
  all.push_back(edit_command());
  return all;
}

}  // namespace wend::api
