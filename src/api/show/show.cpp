#include "wend/show.hpp"

#include <algorithm>
#include <array>

#include "api/batch.hpp"
#include "api/commands/all.hpp"
#include "api/show/interact.hpp"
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

struct ShowOptions {
  Medium medium = Medium::plain;
  std::optional<std::string> path;
  std::optional<std::string> route;
  std::optional<render::Theme> theme;
  std::optional<double> seconds;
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

ShowOptions show_options_from(const Call& call, const std::string& file) {
  const Arguments& arguments = call.arguments;
  arguments.at_most_one_of({"--route", "--softlock"});
  if (arguments.whole("--act", 1, 2) == 1)
    arguments.at_most_one_of({"--act", "--route", "--softlock"});
  ShowOptions options{.path = arguments.text("--output"),
                      .route = arguments.text("--route"),
                      .theme = arguments.parsed("--theme", theme_named),
                      .seconds = arguments.real("--seconds", 0.2, 600)};
  if (!options.path && arguments.has("--json")) throw UsageError("--json needs --output");
  options.medium = options.path               ? medium_of(*options.path)
                   : call.host.has_terminal() ? Medium::terminal
                                              : Medium::plain;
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

std::string gif_of(const render::Film& film, const ShowOptions& options, const Job& job) {
  // The limits are for searches, and a Ctrl-C that ended the search does not end this as well.
  const Limits limits{.cancel = job.call.cancelled() ? nullptr : job.limits.cancel,
                      .on_progress = job.limits.on_progress};
  Budget budget(limits);
  return to_gif(film, {.theme = options.theme.value_or(render::Theme::light),
                       .seconds = options.seconds,
                       .on_progress = [&](double done) {
                         budget.check({.phase = "drawing", .fraction_done = done});
                       }});
}

template <typename Scene>
std::string file_of(const Scene& scene, const ShowOptions& options, const Job& job) {
  if (history_of(scene).steps() > render::max_drawn_steps) {
    throw Error(concat("the route has ", history_of(scene).steps(),
                       " steps; the limit for a picture is ", render::max_drawn_steps));
  }
  const render::Theme theme = options.theme.value_or(render::Theme::light);
  if (options.medium == Medium::html) return to_html(scene, options.theme);
  if (options.medium == Medium::svg) return to_svg(still_of(scene, render::any_character), theme);
  if (options.medium == Medium::png) return to_png(still_of(scene, render::font_has), theme);
  return gif_of(film_of(scene), options, job);
}

template <typename Scene>
Exit write_out(const Shown<Scene>& shown, const ShowOptions& options, const Job& job) {
  Report& report = job.report;
  try {
    job.call.host.write(*options.path, file_of(shown.scene, options, job));
  } catch (const Stopped& stop) {
    const std::string reason = concat(*options.path, " was not written: ", stop.what());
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
    report.print(printable(history.ending.words) + '\n');
    report.note("wrote " + *options.path);
  }
  return shown.exit;
}

template <typename Kind>
Exit show(const Kind& puzzle, const ShowOptions& options, const Job& job) {
  const Medium medium = options.medium;
  if constexpr (std::is_same_v<Kind, Maze>) require_room(puzzle, medium);
  std::optional<Route> route;
  const auto note = [&](const std::string& text) { job.report.note(text); };
  if (options.route) route = read_route({*options.route, "route"}, job.puzzle, note);
  const bool moves = medium == Medium::html || medium == Medium::gif || medium == Medium::terminal;
  auto shown = scene_of(puzzle, route, {moves, medium == Medium::html}, job);
  // A picture is for passing on, so it does not tell in which folder the puzzle was.
  const std::string_view name = source_name(job.report.file());
  const std::string level = job.report.level() ? ", level " + *job.report.level() : "";
  shown.scene.title =
      job.call.arguments.text("--title").value_or(concat(file_name_of(name), level));

  if (options.path) return write_out(shown, options, job);
  if (medium == Medium::plain) {
    job.report.print(plain_picture(shown.scene));
    return shown.exit;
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
             {"--route", "ROUTE",
              "show this route, up to the step that breaks a rule; - reads it from standard input"},
             {"--softlock", "",
              "show a shortest route into a position from which the goal is lost"},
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
                   {"wend show example:detour -o detour.gif --seconds 10", "an animation"},
                   {"wend show example:pilgrim --route eessw -o mine.png", "your own route"}},
      .run = run_show};
}

}  // namespace wend::api
