#include <array>

#include "core/text.hpp"
#include "render/labels.hpp"
#include "render/race/race.hpp"
#include "render/race/recorder.hpp"
#include "town/solve.hpp"
#include "town/streets.hpp"
#include "town/textbook/textbook.hpp"

namespace wend::render {
namespace {

using town_textbook::Fate;
using town_textbook::Trial;

class TownCamera {
 public:
  TownCamera(const Town& town, std::uint64_t most_states)
      : recorder_(crossing_count(town), most_states) {
    Place place = town.start;
    for (const Step step : town.opening) {
      opening_.push_back(static_cast<std::uint32_t>(crossing_index(town, place)));
      place = neighbour(place, step.direction);
    }
  }

  void see(const Trial& trial) {
    recorder_.require_room(recorder_.states());
    if (trial.fate > Fate::found) {
      ++cut_off_;
      ++recorder_[trial.crossings.back()].count;
    }
    RaceFrame* frame = recorder_.count(trial.bound);
    if (trial.fate == Fate::found) frame = &recorder_.last_frame();
    if (frame != nullptr) fill_in(*frame, trial);
  }

  std::vector<RaceFrame> finish() && {
    recorder_.last_frame().counts = {cut_off_};
    return std::move(recorder_.frames);
  }

 private:
  void fill_in(RaceFrame& frame, const Trial& trial) const {
    constexpr std::array fates{
        "goes on",      "meets the target",        "a dead end",
        "out of steps", "too far from the temple", "too far from the target"};
    frame.counts = {cut_off_};
    frame.trails = {opening_};
    frame.trails[0].insert(frame.trails[0].end(), trial.crossings.begin(), trial.crossings.end());
    frame.words =
        concat("cost ", pretty(trial.cost, 9), ": ", fates[static_cast<std::size_t>(trial.fate)]);
    frame.cut_off = trial.fate > Fate::found;
  }

  Recorder recorder_;
  std::vector<std::uint32_t> opening_;
  std::uint64_t cut_off_ = 0;
};

}  // namespace

std::optional<std::string> why_no_race(const Town& town) {
  if (!town_textbook::supported_rules.contains(rules_used(town))) {
    return "the textbook searches do not support a rule of this town";
  }
  if (is_extreme(town.target)) return "the cost to aim for is not proved";
  return std::nullopt;
}

Race run_race(const Town& town, const RaceLimits& limits) {
  using town_textbook::Method;
  Race race{.unit = "route",
            .counts = {"cut off"},
            .legend =
                "Each search tries all routes of up to so many steps, and then allows two more. A "
                "cross ends a route that is cut off. The warmer a crossing, the more ended there.",
            .racers = {{"blind", "Blind", "Cuts a route off only when its steps are used up."},
                       {"distance", "By distance", "Also when the temple is too far away."},
                       {"cost", "By cost", "Also when its cost can no longer meet the target."}}};
  for (std::size_t index = 0; index < race.racers.size(); ++index) {
    Racer& racer = race.racers[index];
    TownCamera camera(town, limits.most_states);
    racer.solution = town_textbook::find_route(town, static_cast<Method>(index), limits.limits,
                                               [&](const Trial& trial) { camera.see(trial); });
    if (racer.solution.route) confirm(town, *racer.solution.route);
    racer.frames = std::move(camera).finish();
  }
  return race;
}

}  // namespace wend::render
