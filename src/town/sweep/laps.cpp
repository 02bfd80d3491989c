#include "town/sweep/laps.hpp"

#include <algorithm>

namespace wend::sweep {
namespace {

// Each further one triples the times that the first stage is done, and saves little.
constexpr unsigned most_fixed = 2;

bool share_a_row(const Schedule& schedule, std::size_t first, std::size_t second) {
  const Place a = schedule.stages[first].place;
  const Place b = schedule.stages[second].place;
  return neighbour({}, schedule.ways[port::right]).x != 0 ? a.y == b.y : a.x == b.x;
}

double bytes_held(const Schedule& schedule, std::span<const double> bytes, const Lap& lap) {
  if (lap.fixed == 0) return std::ranges::max(bytes.subspan(lap.first, lap.last + 1 - lap.first));
  const double commonest_flow = schedule.directed ? 0.42 : 0.8;  // its share of the cells
  double share = 1;
  double largest_part = 0;
  for (std::size_t stage = lap.first; stage < lap.last; ++stage) {
    const bool splits =
        stage < lap.first + lap.fixed && schedule.stages[stage].shape.open[port::down];
    if (splits) share *= commonest_flow;
    largest_part = std::max(largest_part, share * bytes[stage]);
  }
  return (lap.first > 0 ? bytes[lap.first - 1] : 0) + largest_part + bytes[lap.last];
}

}  // namespace

std::vector<Lap> single_laps(const Schedule& schedule) {
  std::vector<Lap> laps(schedule.stages.size());
  for (std::size_t stage = 0; stage < laps.size(); ++stage) laps[stage] = {stage, stage};
  return laps;
}

LapPlan plan_laps(const Schedule& schedule, std::span<const double> bytes, double room) {
  LapPlan plan;
  for (std::size_t first = 0; first < bytes.size();) {
    Lap best{first, first};
    while (best.last + 1 < bytes.size() && share_a_row(schedule, first, best.last + 1)) ++best.last;
    double held = bytes_held(schedule, bytes, best);
    for (unsigned fixed = 1; fixed <= most_fixed && first + fixed <= best.last && held > room;
         ++fixed) {
      const Lap split{first, best.last, fixed};
      if (const double less = bytes_held(schedule, bytes, split); less < held) {
        best = split;
        held = less;
      }
    }
    plan.bytes = std::max(plan.bytes, held);
    if (best.fixed > 0) plan.laps.push_back(best);
    for (; first <= best.last; ++first) {
      if (best.fixed == 0) plan.laps.push_back({first, first});
    }
  }
  return plan;
}

}  // namespace wend::sweep
