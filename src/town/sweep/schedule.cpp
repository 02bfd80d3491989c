#include "town/sweep/schedule.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <ranges>
#include <utility>

#include "core/arithmetic.hpp"
#include "town/streets.hpp"

namespace wend::sweep {
namespace {

// Past this many pairings of one cut, no machine's memory would do. It also keeps a cut to fewer
// streets than a pattern has room for.
constexpr double most_pairings = 0x1p33;

/// The crossings in the order of the sweep.
std::vector<Place> order_places(const Town& town, Direction right, Direction down) {
  const auto back_to_edge = [&town](Place place, Direction way) {
    while (town.contains(neighbour(place, opposite(way)))) place = neighbour(place, opposite(way));
    return place;
  };
  std::vector<Place> places;
  for (Place first = back_to_edge(back_to_edge({}, right), down); town.contains(first);
       first = neighbour(first, down)) {
    for (Place place = first; town.contains(place); place = neighbour(place, right)) {
      places.push_back(place);
    }
  }
  return places;
}

/// Without weights; the effort is that of the pairings alone, stage by stage.
std::optional<Schedule> lay_out(const Town& town, Direction right, Direction down, bool directed) {
  Schedule schedule{.ways = {opposite(right), opposite(down), down, right}, .directed = directed};
  schedule.pairing = has_planar_routes(town) ? Pairing::non_crossing
                     : directed              ? Pairing::directed
                                             : Pairing::any;
  Stage stage{.shape = {.revisit = town.revisit}};
  unsigned downs_behind = 0;
  for (const Place place : order_places(town, right, down)) {
    if (!town.contains(neighbour(place, schedule.ways[port::left]))) {
      stage.ups_ahead = std::exchange(downs_behind, 0);
    }
    Shape& shape = stage.shape;
    for (std::size_t at = 0; at < street_ports; ++at) {
      shape.open[at] = town.is_open({place, schedule.ways[at]});
    }
    shape.is_start = place == town.start;
    shape.is_exit = place == town.exit;
    if (shape.open == Shape().open && !shape.is_start) continue;
    stage.place = place;
    stage.ups_ahead -= shape.open[port::up] ? 1 : 0;
    stage.untouched = stage.ups_ahead + downs_behind;
    downs_behind += shape.open[port::down] ? 1 : 0;
    const bool past_start = shape.past_start || shape.is_start;
    const bool past_exit = shape.past_exit || shape.is_exit;
    const unsigned cut = stage.ups_ahead + downs_behind + (shape.open[port::right] ? 1 : 0);
    stage.effort_so_far = pairings_of_cut(cut, past_start != past_exit, schedule.pairing);
    if (stage.effort_so_far > most_pairings) return std::nullopt;
    schedule.stages.push_back(stage);
    shape.past_start = past_start;
    shape.past_exit = past_exit;
  }
  return schedule;
}

void add_weights(const Town& town, std::span<const Number> weights, Schedule& schedule) {
  for (Stage& stage : schedule.stages) {
    for (const std::size_t at : {port::left, port::up}) {
      if (!stage.shape.open[at]) continue;
      const Street back{stage.place, schedule.ways[at]};
      stage.weights[at][forward] = weights[street_index(town, back.reversed())];
      stage.weights[at][backward] = weights[street_index(town, back)];
    }
  }
}

void add_spacings(Schedule& schedule) {
  Number spacing;
  for (Stage& stage : schedule.stages) {
    for (const auto& street : stage.weights)
      spacing = gcd(spacing, gcd(street[forward], street[backward]));
    stage.spacing = spacing;
  }
  // While every sum is 0 any spacing will do, so take the one that comes next.
  spacing = 1;
  for (Stage& stage : std::views::reverse(schedule.stages)) {
    if (stage.spacing.sign() == 0) stage.spacing = spacing;
    spacing = stage.spacing;
  }
}

using Intervals = std::vector<Interval<Number>>;

/// Joins the neighbours that are at most `gap` apart.
void close_gaps(Intervals& intervals, const Number& gap) {
  auto last = intervals.begin();
  for (const auto& next : intervals) {
    if (next.low - last->high > gap) *++last = next;
    last->high = std::max(last->high, next.high);
  }
  intervals.erase(last + 1, intervals.end());
}

/// Covers the sums with one more street, and keeps only the widest gaps.
void add_street(Intervals& intervals, const std::array<Number, 3>& street, const Number& spacing) {
  constexpr std::size_t most_intervals = 16;
  const std::size_t size = intervals.size();
  for (const Number& weight : {street[forward], street[backward]}) {
    for (std::size_t index = 0; index < size && weight.sign() != 0; ++index) {
      intervals.push_back({intervals[index].low + weight, intervals[index].high + weight});
    }
  }
  std::ranges::sort(intervals, {}, &Interval<Number>::low);
  close_gaps(intervals, spacing);
  if (intervals.size() <= most_intervals) return;
  std::vector<Number> gaps;
  for (std::size_t index = 1; index < intervals.size(); ++index) {
    gaps.push_back(intervals[index].low - intervals[index - 1].high);
  }
  std::ranges::nth_element(gaps, gaps.end() - most_intervals);
  close_gaps(intervals, gaps[gaps.size() - most_intervals]);
}

void add_sums_ahead(Schedule& schedule) {
  Intervals ahead(1);
  for (Stage& stage : std::views::reverse(schedule.stages)) {
    stage.ahead = ahead;
    for (const auto& street : stage.weights) add_street(ahead, street, stage.spacing);
  }
}

/// Guesses how many sums one pairing has after each stage: no more than fit in their range, nor
/// than the streets of each weight can make between them.
void weigh_by_sums(Sums sums, Schedule& schedule) {
  constexpr double most_sums = 0x1p100;
  Number behind;
  std::map<Number, int> streets_by_swing;
  double combinations = 1;
  for (Stage& stage : schedule.stages) {
    for (const auto& street : stage.weights) {
      const Number swing = std::ranges::max(street) - std::ranges::min(street);
      if (swing.sign() == 0) continue;
      behind = behind + swing;
      const double alike = ++streets_by_swing[swing];
      combinations =
          std::min(most_sums, combinations * std::sqrt((2 * alike + 1) / (2 * alike - 1)));
    }
    Number ahead;
    for (const auto& [low, high] : stage.ahead) ahead = ahead + high - low + stage.spacing;
    const Number range = sums == Sums::all ? behind : std::min(behind, ahead);
    stage.effort_so_far *= std::min(combinations, 1 + (range / stage.spacing).to_double() / 2);
  }
}

std::optional<Schedule> schedule_along(Direction right, Direction down, bool directed,
                                       const Town& rest, std::span<const Number> weights,
                                       Sums sums) {
  std::optional<Schedule> schedule = lay_out(rest, right, down, directed);
  if (!schedule) return std::nullopt;
  if (!weights.empty()) add_weights(rest, weights, *schedule);
  if (sums != Sums::none) {
    add_spacings(*schedule);
    add_sums_ahead(*schedule);
    weigh_by_sums(sums, *schedule);
  }
  double effort = 0;
  for (Stage& stage : schedule->stages) stage.effort_so_far = effort += stage.effort_so_far;
  return schedule;
}

}  // namespace

double Schedule::largest_layer() const {
  double largest = 0;
  double before = 0;
  for (const Stage& stage : stages) {
    largest = std::max(largest, stage.effort_so_far - std::exchange(before, stage.effort_so_far));
  }
  return largest;
}

std::array<Number, flow_pairs> Stage::increments() const {
  std::array<Number, flow_pairs> increments;
  for (const unsigned left : all_flows) {
    for (const unsigned up : all_flows) {
      increments[left | up << 2U] = weights[port::left][left] + weights[port::up][up];
    }
  }
  return increments;
}

std::optional<Schedule> choose_schedule(const Town& rest, std::span<const Number> weights,
                                        Sums sums) {
  const bool directed =
      !weights.empty() && std::ranges::any_of(open_streets(rest), [&](Street street) {
        return weights[street_index(rest, street)] !=
               weights[street_index(rest, street.reversed())];
      });
  std::optional<Schedule> best;
  for (const Direction down :
       {Direction::south, Direction::north, Direction::east, Direction::west}) {
    for (const Direction right : directions) {
      if (right == down || right == opposite(down)) continue;
      auto schedule = schedule_along(right, down, directed, rest, weights, sums);
      if (schedule && (!best || schedule->effort() < best->effort())) best = std::move(schedule);
    }
  }
  return best;
}

std::optional<Schedule> mirrored(const Schedule& schedule, const Town& rest,
                                 std::span<const Number> weights, Sums sums) {
  return schedule_along(schedule.ways[port::left], schedule.ways[port::down], schedule.directed,
                        rest, weights, sums);
}

}  // namespace wend::sweep
