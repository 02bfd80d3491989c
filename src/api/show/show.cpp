#include "wend/show.hpp"

#include <algorithm>
#include <array>

#include "api/batch.hpp"
#include "api/commands/all.hpp"
#include "api/show/interact.hpp"
#include "api/show/race.hpp"
#include "api/show/scenes.hpp"
#include "core/budget.hpp"
#include "core/printable.hpp"
#include "core/text.hpp"
#include "platform/paths.hpp"
#include "render/files/files.hpp"
#include "render/picture/font.hpp"
#include "render/terminal/playback.hpp"

namespace wend::api {
namespace {

enum class Medium : std::uint8_t { html, svg, png, gif, terminal, plain };

enum class SheetKind : std::uint8_t { puzzle, answer };

struct ShowOptions {
  Medium medium = Medium::plain;
  std::optional<std::string> path;
  std::optional<std::string> route;
  std::optional<render::Theme> theme;
  std::optional<double> seconds;
  std::optional<SheetKind> sheet{};
};

Medium medium_of(const std::string& path) {
  const std::string name = lower_case(path);
  constexpr std::array endings{".html", ".svg", ".png", ".gif"};
  for (std::size_t medium = 0; medium < endings.size(); ++medium) {
    if (name.ends_with(endings[medium])) return static_cast<Medium>(medium);
  }
  if (name.ends_with(".htm")) return Medium::html;
  throw UsageError(concat("--output: '", path, "' must end in .html, .svg, .png or .gif"));
}

render::Theme theme_named(const std::string& name) {
  if (name != "light" && name != "dark") throw Error(concat('\'', name, "' is not light or dark"));
  return name == "dark" ? render::Theme::dark : render::Theme::light;
}

std::optional<SheetKind> sheet_from(const Arguments& arguments) {
  if (!arguments.has("--puzzle") && !arguments.has("--answer")) return std::nullopt;
  arguments.at_most_one_of({"--puzzle", "--answer"});
  const std::string_view option = arguments.has("--answer") ? "--answer" : "--puzzle";
  for (const std::string_view other : {"--softlock", "--act", "--seconds"}) {
    arguments.at_most_one_of({option, other});
  }
  if (option == "--answer") return SheetKind::answer;
  arguments.at_most_one_of({option, "--route"});
  return SheetKind::puzzle;
}

ShowOptions show_options_from(const Call& call, const std::string& file) {
  const Arguments& arguments = call.arguments;
  arguments.at_most_one_of({"--route", "--softlock"});
  if (arguments.whole("--act", 1, 2) == 1)
    arguments.at_most_one_of({"--act", "--route", "--softlock"});
  ShowOptions options{.path = arguments.text("--output"),
                      .route = arguments.text("--route"),
                      .theme = arguments.parsed("--theme", theme_named),
                      .seconds = arguments.real("--seconds", 0.2, 600),
                      .sheet = sheet_from(arguments)};
  if (arguments.has("--race")) {
    for (const std::string_view other : {"--act", "--route", "--softlock", "--puzzle", "--answer"})
      arguments.at_most_one_of({"--race", other});
    if (options.path && medium_of(*options.path) != Medium::html)
      throw UsageError("--race makes a page, so --output must end in .html");
  } else if (!options.path && arguments.has("--json")) {
    throw UsageError("--json needs --output");
  }
  options.medium = options.path                                 ? medium_of(*options.path)
                   : call.host.has_terminal() && !options.sheet ? Medium::terminal
                                                                : Medium::plain;
  if (options.sheet && options.medium == Medium::gif) {
    throw UsageError("a sheet does not move: write it as .html, .svg or .png");
  }
  if (options.route) options.route = route_text(call, *options.route, file);
  return options;
}

/// Before the search, so that the refusal is quick.
void require_room(const Maze& maze, Medium medium) {
  if (medium == Medium::terminal) return;
  render::require_drawable(maze, medium == Medium::plain ? render::max_plain_side
                                 : medium == Medium::gif ? render::max_film_side
                                                         : render::max_still_side);
}

const render::History& history_of(const render::MazeScene& scene) { return scene.history; }
const render::History& history_of(const render::TownScene& scene) {
  return scene.routes.front().history;
}

/// The searches leave a quarter of the time limit to the drawing of a file.
Limits limits_for_searches(const ShowOptions& options, const Job& job) {
  Limits limits = job.limits;
  if (limits.seconds && options.path) *limits.seconds *= 0.75;
  return limits;
}

/// A search that was ended by the limit, or by Ctrl-C, still gets its picture if that is quick.
Limits limits_for_drawing(const Budget& whole, const Job& job) {
  constexpr double least_seconds = 0.5;
  Limits limits{.cancel = job.call.cancelled() ? nullptr : job.limits.cancel,
                .on_progress = job.limits.on_progress};
  if (job.limits.seconds)
    limits.seconds = std::max(*job.limits.seconds - whole.seconds(), least_seconds);
  return limits;
}

std::string gif_of(const render::Film& film, const ShowOptions& options, const Job& job,
                   Budget& budget) {
  bool hurried = false;
  render::GifOptions wishes{
      .theme = options.theme.value_or(render::Theme::light),
      .seconds = options.seconds,
      .on_progress =
          [&](double done) { budget.check({.phase = "drawing", .fraction_done = done}); },
      .checkpoint = {&budget},
      .on_hurry = [&] { hurried = true; }};
  if (job.limits.seconds) wishes.seconds_left = [&] { return *budget.remaining().seconds; };
  std::string bytes = to_gif(film, wishes);
  if (hurried) job.report.note("frames were left out, to keep to the time limit");
  return bytes;
}

template <typename Scene>
std::string file_of(const Scene& scene, const ShowOptions& options, const Job& job,
                    Budget& budget) {
  if (history_of(scene).steps() > render::max_drawn_steps) {
    throw Error(concat("the route has ", history_of(scene).steps(),
                       " steps; the limit for a picture is ", render::max_drawn_steps));
  }
  if (options.medium == Medium::gif) return gif_of(film_of(scene), options, job, budget);
  const render::Theme theme =
      options.theme.value_or(options.sheet ? render::Theme::print : render::Theme::light);
  const auto repertoire = options.medium == Medium::png ? render::font_has : render::any_character;
  const auto sheet = [&] {
    return sheet_of(scene, repertoire, options.sheet == SheetKind::answer);
  };
  if (options.medium == Medium::html) {
    return options.sheet ? to_html(sheet(), theme, scene.checkpoint)
                         : to_html(scene, options.theme);
  }
  const render::Picture picture = options.sheet ? picture_of(sheet()) : still_of(scene, repertoire);
  return (options.medium == Medium::svg ? render::to_svg : render::to_png)(picture, theme,
                                                                           scene.checkpoint);
}

template <typename Scene>
Exit write_out(Shown<Scene> shown, const ShowOptions& options, const Job& job,
               const Limits& limits) {
  Report& report = job.report;
  Budget budget(limits);
  shown.scene.checkpoint = {&budget};
  try {
    if (!options.path) {
      report.print(options.sheet ? plain_sheet(shown.scene, options.sheet == SheetKind::answer)
                                 : plain_picture(shown.scene));
      return shown.exit;
    }
    job.call.host.write(*options.path, file_of(shown.scene, options, job, budget));
  } catch (const Stopped& stop) {
    const std::string reason =
        concat(options.path.value_or("the picture"), " was not written: ", stop.what());
    report.note(reason);
    if (report.wants_json()) report.print_json(report.object("stopped").add("reason", reason));
    return Exit::stopped;
  }
  const render::History& history = history_of(shown.scene);
  if (report.wants_json()) {
    Json object =
        report.object(shown.status).add("output", *options.path).add("steps", history.steps());
    report.print_json(shown.exit == Exit::ok ? object : object.add("reason", history.ending.words));
  } else {
    if (options.sheet != SheetKind::puzzle) report.print(printable(history.ending.words) + '\n');
    report.note("wrote " + *options.path);
  }
  return shown.exit;
}

template <typename Kind>
Exit show(const Kind& puzzle, const ShowOptions& options, const Job& job) {
  const Budget whole(job.limits);
  const Medium medium = options.medium;
  if constexpr (std::is_same_v<Kind, Maze>) require_room(puzzle, medium);
  std::optional<Route> route;
  const auto note = [&](const std::string& text) { job.report.note(text); };
  if (options.route) route = read_route({*options.route, "route"}, job.puzzle, note);
  const bool replays = medium == Medium::html && !options.sheet;
  const bool moves = replays || medium == Medium::gif || medium == Medium::terminal;
  const Limits limits = limits_for_searches(options, job);
  auto shown =
      options.sheet == SheetKind::puzzle
          ? unsolved_scene(puzzle)
          : scene_of(puzzle, route, {moves, replays}, {job.call, job.puzzle, limits, job.report});
  // A picture is for passing on, so it does not tell in which folder the puzzle was.
  const std::string_view name = source_name(job.report.file());
  const std::string level = job.report.level() ? ", level " + *job.report.level() : "";
  shown.scene.title =
      job.call.arguments.text("--title").value_or(concat(file_name_of(name), level));

  if (replays || job.call.arguments.has("--race")) add_race(shown, job, whole.seconds());
  if (shown.scene.race && !options.path) {
    print_race(*shown.scene.race, shown.status, job.report);
    return shown.exit;
  }
  if (medium != Medium::terminal) {
    return write_out(std::move(shown), options, job, limits_for_drawing(whole, job));
  }
  render::Playback playback(shown.scene, options.seconds);
  interact(playback, job.call);
  job.report.print(printable(history_of(shown.scene).ending.words) + '\n');
  return shown.exit;
}

Exit run_show(const Call& call) {
  const std::vector<std::string> files = files_from(call.arguments);
  const ShowOptions options = show_options_from(call, files.front());
  return for_each_puzzle(call, files, [&](const Job& job) {
    return std::visit([&](const auto& kind) { return show(kind, options, job); }, job.puzzle);
  });
}

}  // namespace

std::string sketch(const Puzzle& puzzle, const Route& route, const Display& display) {
  const auto draw = [&](const auto& kind) {
    return render::sketch(kind, route, display.columns, display.colour);
  };
  return std::visit(draw, puzzle);
}

std::vector<Command> all_commands() {
  std::vector<Command> all = commands();
  auto place = std::ranges::find(all, "generate", &Command::name);
  place = all.insert(place, play_command());
  all.insert(place, show_command());
  return all;
}

Command show_command() {
  return {
      .name = "show",
      .summary = "watch a solve, or save it as a page or a picture",
      .description =
          "Shows a maze in two acts: bots measure the ways between its landmarks, and then the "
          "walkers follow the best route. In a town, the pilgrim walks while the cost runs.\n"
          "In a terminal, Space pauses, the left and right arrows step, + and - change the speed, "
          "Tab changes the act, T shows the table, Z zooms, W, A, S and D pan, and Q quits. Into a "
          "pipe it prints one plain picture.",
      .operands = {file_operand()},
      .groups =
          {{"Options",
            {{"--output", "OUT",
              "write a page (.html), a still (.svg, .png) or an animation (.gif)", "", "-o"},
             {"--puzzle", "", "a sheet to print: the puzzle and its rules, without the solution"},
             {"--answer", "", "the same sheet with the solution"},
             {"--route", "ROUTE",
              "show this route, up to the step that breaks a rule; - reads it from standard input"},
             {"--softlock", "",
              "show a shortest route into a position from which the goal is lost"},
             {"--race", "",
              "race the textbook searches: print their counts, or open the page with them"},
             holding_option(),
             {"--act", "N", "show only act 1 (the bots) or act 2 (the route) of a maze", "1 2"},
             {"--seconds", "SECONDS", "the length of a GIF, or of the animation in a terminal"},
             {"--theme", "NAME", "the colours of a file: light or dark", "light dark"},
             {"--title", "TEXT", "the heading (default: the file's name)"},
             json_option()}},
           place_options(),
           maze_options(),
           town_options(),
           limit_options()},
      .examples = {{"wend show example:vault", "watch in the terminal"},
                   {"wend show example:vault --split -o vault.html", "a page that works offline"},
                   {"wend show example:vault --race -o race.html", "watch three searches race"},
                   {"wend show example:detour -o detour.gif --seconds 10", "an animation"},
                   {"wend show example:pilgrim --route eessw -o mine.png", "your own route"},
                   {"wend show example:pilgrim --puzzle -o riddle.html", "a sheet to print"}},
      .run = run_show};
}

}  // namespace wend::api
