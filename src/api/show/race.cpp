#include "api/show/race.hpp"

#include <algorithm>

#include "api/exit.hpp"
#include "api/figures.hpp"
#include "api/layout.hpp"
#include "core/text.hpp"
#include "town/rules.hpp"

namespace wend::api {
namespace {

/// Every page has a race, so one that nobody has asked for must be over quickly. The limit on
/// time is only for puzzles whose states are unusually slow.
render::RaceLimits race_limits(const Job& job, bool asked_for, double seconds_used) {
  render::RaceLimits race{job.limits, asked_for ? 20'000'000U : 2'000'000U};
  race.limits.seconds = asked_for ? 30 : 3;
  if (job.limits.seconds) {
    const double share = std::max(*job.limits.seconds - seconds_used, 0.0) / 4;  // one is to draw
    race.limits.seconds = asked_for ? share : std::min(share, *race.limits.seconds);
  }
  return race;
}

template <typename Kind>
std::optional<render::Race> race_on(const Kind& puzzle, Exit exit, std::size_t steps,
                                    const Job& job, double seconds_used) {
  const Arguments& arguments = job.call.arguments;
  const bool asked_for = arguments.has("--race");
  const bool is_narrowed =
      arguments.has("--route") || arguments.has("--softlock") || arguments.has("--act");
  if (!asked_for && (is_narrowed || exit == Exit::stopped)) return std::nullopt;
  if (const auto why = render::why_no_race(puzzle)) {
    if (asked_for) throw Error("there is no race: " + *why);
    return std::nullopt;
  }
  render::Race race = render::run_race(puzzle, race_limits(job, asked_for, seconds_used));
  if (exit == Exit::ok) race.answer = steps;
  race.comes_first = asked_for;
  return race;
}

std::string outcome_of(const Solution& solution) {
  if (solution.status == Status::unsolvable) return "no route";
  if (solution.route) return counted(solution.route->size(), "step");
  return concat("at least ", counted(solution.lower_bound, "step"), " (", solution.reason, ')');
}

Json json_of_racer(const render::Racer& racer) {
  const Solution& solution = racer.solution;
  Json object = Json::object();
  object.add("method", racer.method)
      .add("status", name_of(solution.status))
      .add("states", racer.frames.back().states)
      .add("steps", solution.route ? Json(solution.route->size()) : Json());
  if (solution.status == Status::stopped) {
    object.add("lower_bound", solution.lower_bound).add("reason", solution.reason);
  }
  return object;
}

}  // namespace

void add_race(Shown<render::MazeScene>& shown, const Job& job, double seconds_used) {
  render::MazeScene& scene = shown.scene;
  scene.race = race_on(*scene.maze, shown.exit, scene.history.steps(), job, seconds_used);
}

void add_race(Shown<render::TownScene>& shown, const Job& job, double seconds_used) {
  const render::TownRoute& best = shown.scene.routes.front();
  Town town = *shown.scene.town;
  if (is_extreme(town.target) && shown.exit == Exit::ok) {
    town.target = {Target::Kind::equal, best.costs.back()};
  }
  shown.scene.race = race_on(town, shown.exit, best.history.steps(), job, seconds_used);
}

void print_race(const render::Race& race, std::string_view status, Report& report) {
  if (report.wants_json()) {
    Json racers = Json::array();
    for (const render::Racer& racer : race.racers) racers.push(json_of_racer(racer));
    report.print_json(report.object(status).add("racers", racers));
    return;
  }
  constexpr std::size_t name_width = 8;
  constexpr std::size_t count_width = 12;
  const auto cell = [&](std::string_view text, std::string_view heading) {
    return right_aligned(text, std::max(count_width, heading.size() + 2));
  };
  std::string table = padded("search", name_width) + cell(concat(race.unit, 's'), "");
  for (const std::string_view heading : race.counts) table += cell(heading, heading);
  table += "  answer\n";
  for (const render::Racer& racer : race.racers) {
    const render::RaceFrame& last = racer.frames.back();
    table += padded(racer.method, name_width) + cell(grouped(concat(last.states)), "");
    for (std::size_t index = 0; index < race.counts.size(); ++index) {
      table += cell(grouped(concat(last.counts[index])), race.counts[index]);
    }
    table += concat("  ", outcome_of(racer.solution), '\n');
  }
  report.print(table);
}

}  // namespace wend::api
