#include <array>

#include "cli/batch.hpp"
#include "cli/commands/all.hpp"
#include "cli/console.hpp"
#include "cli/output.hpp"
#include "cli/staging.hpp"
#include "core/budget.hpp"
#include "core/printable.hpp"
#include "core/text.hpp"
#include "render/files/files.hpp"
#include "render/picture/font.hpp"
#include "render/terminal/playback.hpp"

namespace wend::cli {
namespace {

enum class Medium : std::uint8_t { html, svg, png, gif, terminal, plain };

struct Wishes {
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

Wishes wishes_from(const Arguments& arguments, const std::string& file) {
  arguments.at_most_one_of({"--route", "--softlock"});
  if (arguments.whole("--act", 1, 2) == 1)
    arguments.at_most_one_of({"--act", "--route", "--softlock"});
  Wishes wishes{.path = arguments.text("--output"),
                .route = arguments.text("--route"),
                .theme = arguments.parsed("--theme", theme_named),
                .seconds = arguments.real("--seconds", 0.2, 600)};
  if (!wishes.path && arguments.has("--json")) throw UsageError("--json needs --output");
  wishes.medium = wishes.path      ? medium_of(*wishes.path)
                  : can_interact() ? Medium::terminal
                                   : Medium::plain;
  if (wishes.route == "-") {
    if (file == "-") throw UsageError("the puzzle and the route cannot both be standard input");
    wishes.route = read_input("-");
  }
  return wishes;
}

/// Before the search, so that the refusal is quick.
void require_room(const Maze& maze, Medium medium) {
  if (medium == Medium::terminal) return;
  render::require_drawable(maze, medium == Medium::plain ? render::max_plain_side
                                 : medium == Medium::gif ? render::max_film_side
                                                         : render::max_still_side);
}

const render::Story& story_of(const render::MazeScene& scene) { return scene.story; }
const render::Story& story_of(const render::TownScene& scene) { return scene.tours.front().story; }

std::string gif_of(const render::Film& film, const Wishes& wishes, const Job& job) {
  // The limits are for searches, and a Ctrl-C that ended the search does not end this as well.
  const Limits limits{.cancel = interrupted() ? nullptr : job.limits.cancel,
                      .on_progress = job.limits.on_progress};
  Budget budget(limits);
  return to_gif(film, {.theme = wishes.theme.value_or(render::Theme::light),
                       .seconds = wishes.seconds,
                       .on_progress = [&](double done) {
                         budget.check({.phase = "drawing", .fraction_done = done});
                       }});
}

template <typename Scene>
std::string file_of(const Scene& scene, const Wishes& wishes, const Job& job) {
  if (story_of(scene).steps() > render::max_drawn_steps) {
    throw Error(concat("the route has ", story_of(scene).steps(),
                       " steps; the limit for a picture is ", render::max_drawn_steps));
  }
  const render::Theme theme = wishes.theme.value_or(render::Theme::light);
  if (wishes.medium == Medium::html) return to_html(scene, wishes.theme);
  if (wishes.medium == Medium::svg) return to_svg(still_of(scene, render::any_character), theme);
  if (wishes.medium == Medium::png) return to_png(still_of(scene, render::font_has), theme);
  return gif_of(film_of(scene), wishes, job);
}

template <typename Scene>
Exit write_out(const Staged<Scene>& staged, const Wishes& wishes, const Job& job) {
  Report& report = job.report;
  try {
    write_file(*wishes.path, file_of(staged.scene, wishes, job));
  } catch (const Stopped& stop) {
    const std::string reason = concat(*wishes.path, " was not written: ", stop.what());
    report.note(reason);
    if (report.wants_json()) report.print_json(report.object("stopped").add("reason", reason));
    return Exit::stopped;
  }
  const render::Story& story = story_of(staged.scene);
  if (report.wants_json()) {
    Json object =
        report.object(staged.status).add("output", *wishes.path).add("steps", story.steps());
    report.print_json(staged.exit == Exit::ok ? object : object.add("reason", story.ending.words));
  } else {
    report.print(printable(story.ending.words) + '\n');
    report.note("wrote " + *wishes.path);
  }
  return staged.exit;
}

template <typename Kind>
Exit show(const Kind& puzzle, const Wishes& wishes, const Job& job) {
  const Medium medium = wishes.medium;
  if constexpr (std::is_same_v<Kind, Maze>) require_room(puzzle, medium);
  std::optional<Route> route;
  if (wishes.route) route = read_route({*wishes.route, "route"}, job.puzzle);
  const bool moves = medium == Medium::html || medium == Medium::gif || medium == Medium::terminal;
  auto staged = stage(puzzle, route, {moves, medium == Medium::html}, job);
  // A picture is for passing on, so it does not tell in which folder the puzzle was.
  const std::string_view name = source_name(job.report.file());
  staged.scene.title =
      job.arguments.text("--title").value_or(std::string(name.substr(name.rfind('/') + 1)));

  if (wishes.path) return write_out(staged, wishes, job);
  if (medium == Medium::plain) {
    job.report.print(plain_picture(staged.scene));
    return staged.exit;
  }
  render::Playback playback(staged.scene, wishes.seconds);
  interact(playback);
  job.report.print(printable(story_of(staged.scene).ending.words) + '\n');
  return staged.exit;
}

Exit run_show(const Arguments& arguments) {
  const std::vector<std::string> files = files_from(arguments);
  const Wishes wishes = wishes_from(arguments, files.front());
  return for_each_puzzle(arguments, files, [&](const Job& job) {
    return std::visit([&](const auto& kind) { return show(kind, wishes, job); }, job.puzzle);
  });
}

}  // namespace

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

}  // namespace wend::cli
