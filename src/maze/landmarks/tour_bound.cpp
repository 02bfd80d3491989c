#include "maze/landmarks/tour_bound.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "maze/landmarks/heuristic.hpp"
#include "maze/landmarks/relaxed_reach.hpp"
#include "maze/landmarks/schedule.hpp"
#include "maze/tiles.hpp"
#include "maze/tours/coin_search.hpp"
#include "maze/tours/flow_search.hpp"

namespace wend::landmarks {
namespace {

/// Keys of one kind, of which every route picks up all but some.
struct Quota {
  std::uint32_t kind = none;
  std::vector<NodeId> coins;
  int spare = 0;
};

/// Every route opens a door of the kind, with keys that lie before all of its doors, or else pays
/// at several doors. Keys that are required anyway count first.
Quota quota_of(const Rules& rules, std::uint32_t kind, const std::vector<std::uint32_t>& required,
               const std::vector<bool>& paid) {
  const Rules::Kind& lock = rules.kinds()[kind];
  RelaxedReach reach(rules);
  reach.explore(rules.start(), {.kind = kind});
  if (reach.reached_goal() || rules.maze().kinds[kind].nearby) return {};
  const auto doors = std::ranges::count_if(lock.doors, [&](auto door) { return paid[door]; });
  const auto stands_open = [&](auto door) { return !rules.takes_keys(rules.start(), door); };
  if (lock.spent && std::ranges::any_of(lock.doors, stands_open)) return {};
  std::int64_t wanted =
      std::max<std::int64_t>(doors, 1) * lock.needs - rules.held(rules.start(), kind);
  Quota quota{.kind = kind};
  for (const std::uint32_t key : lock.keys) {
    const NodeId node = rules.graph().at(cell_of(rules.maze(), rules.maze().keys[key].place));
    if (rules.taken(rules.start(), key) || rules.graph().in(node).empty()) continue;
    if (doors <= 1 && !reach.reached(node)) continue;
    if (required[node] != none) {
      --wanted;
    } else {
      quota.coins.push_back(node);
    }
  }
  if (wanted <= 0 || wanted > std::ssize(quota.coins)) return {};
  quota.spare = static_cast<int>(std::ssize(quota.coins) - wanted);
  return quota;
}

/// Of the quotas of all kinds, the one that wants the most.
Quota largest_quota(const Rules& rules, const std::vector<std::uint32_t>& required,
                    Budget& budget) {
  Quota largest;
  const std::vector<bool> paid = doors_surely_paid(rules, budget);
  for (std::uint32_t kind = 0; kind < rules.kinds().size(); ++kind) {
    budget.check();
    Quota quota = quota_of(rules, kind, required, paid);
    if (std::ssize(quota.coins) - quota.spare > std::ssize(largest.coins) - largest.spare) {
      largest = std::move(quota);
    }
  }
  return largest;
}

}  // namespace

TourBound::TourBound(const Rules& rules, Budget& budget)
    : rules_(rules), budget_(budget), required_(rules.graph().size(), none) {
  const Graph& graph = rules.graph();
  const Maze& maze = rules.maze();
  for (const Site& site : required_sites(rules, budget)) {
    if (site.nodes.size() == 1) required_[site.nodes.front()] = site.bit;
  }
  const Quota quota = largest_quota(rules, required_, budget);
  spare_coins_ = quota.spare;
  coin_count_ = quota.coins.size();
  // If doors are all that the goal names, the last step is on to one. That says little of several.
  const bool ends_on_door =
      rules.walkers() == 1 && maze.goal.doors && !maze.goal.keys && !maze.goal.exit;
  for (NodeId node = 0; node < graph.size(); ++node) {
    const auto starts = std::ranges::count(StateView(rules.start()).first(rules.walkers()), node);
    const Node& here = graph[node];
    landmarks_.push_back(static_cast<tours::Vertex>(nodes_.size()));
    if (starts == 0 && graph.in(node).empty()) {  // `reduce` has dropped it
      if (here.door != none) closed_.push_back(here.cell);
      continue;
    }
    stops_[here.cell] = {.starts = static_cast<std::uint8_t>(starts),
                         .required = required_[node] != none,
                         .coin = std::ranges::count(quota.coins, node) > 0,
                         .finish = here.exit || (ends_on_door && here.door != none)};
    nodes_.push_back(node);
    stop_count_ += required_[node] != none ? 1 : 0;
    if (here.door != none && maze.doors[here.door].kind != quota.kind) only_coins_lock_ = false;
  }
}

void TourBound::survey() {
  constexpr int effort_for_a_heuristic = 10;
  network_ = tours::network_of(rules_.maze(), stops_, closed_, budget_);
  if (!network_) return;
  network_->spare_coins = spare_coins_;
  network_->finish_is_new = !rules_.maze().goal.exit;
  parts_ = tours::decompose(*network_, budget_, only_coins_lock_ ? 1 : effort_for_a_heuristic);
  if (parts_) work_ = tours::work_of(*parts_, network_->walkers());
}

void TourBound::solve(Cost best, std::int64_t most_work, Solution& solution) {
  solution.lower_bound = std::max<std::size_t>(solution.lower_bound, farthest_stop());
  if (!std::exchange(surveyed_, true)) survey();
  if (!network_) return;
  tours::Bounds bounds{.lower = static_cast<tours::Steps>(solution.lower_bound),
                       .upper = static_cast<tours::Steps>(std::min<Cost>(best, tours::endless))};
  const auto hand_over = [&] {
    solution.lower_bound = std::max(solution.lower_bound, static_cast<std::size_t>(bounds.lower));
    if (!bounds.tour) return;
    if (auto route = schedule(rules_, *network_, nodes_, *bounds.tour))
      solution.route = std::move(route);
  };
  try {
    search(bounds, most_work);
  } catch (const Stopped&) {
    hand_over();
    throw;
  }
  hand_over();
}

/// A bound in case a limit comes before any other.
Cost TourBound::farthest_stop() const {
  const StateView places = StateView(rules_.start()).first(rules_.walkers());
  const auto steps = rules_.graph().steps_to({places.begin(), places.end()});
  Cost farthest = 0;
  Cost nearest_finish = never;
  for (auto node = nodes_.begin(); const auto& [cell, stop] : stops_) {
    if (stop.required) farthest = std::max(farthest, steps[*node]);
    if (stop.finish) nearest_finish = std::min(nearest_finish, steps[*node]);
    ++node;
  }
  return nearest_finish == never ? farthest : std::max(farthest, nearest_finish);
}

void TourBound::search(tours::Bounds& bounds, std::int64_t most_work) {
  if (parts_ && work_ <= most_work && !std::exchange(flows_tried_, true)) {
    tours::search_flows(*network_, *parts_, bounds, budget_);
  }
  if (only_coins_lock_ && bounds.lower < bounds.upper && !std::exchange(walks_tried_, true)) {
    tours::search_coins(*network_, bounds, budget_);
  }
}

tours::Stop TourBound::left_at(tours::Vertex landmark, StateView state) const {
  const NodeId node = nodes_[landmark];
  tours::Stop stop = network_->stops[landmark];
  stop.starts = 0;
  stop.required = stop.required && !Rules::has(state, required_[node]);
  if (stop.finish && !rules_.maze().goal.exit) {
    stop.finish = !Rules::has(state, rules_.door_bit(rules_.graph()[node].door));
  }
  return stop;
}

bool is_narrow_tour(const Maze& maze, Budget& budget) {
  constexpr std::size_t many_keys = 40;
  constexpr std::size_t keys_for_each_door = 8;
  if (!maze.goal.keys || maze.keys.size() < many_keys) return false;
  if (maze.keys.size() < keys_for_each_door * maze.doors.size() || !is_two_way(maze)) return false;
  std::map<Cell, tours::Stop> stops;
  for (const Key& key : maze.keys) {
    for (const Cell cell : cells_of(maze, key)) stops.try_emplace(cell);
  }
  for (const Cell cell : cells_of(maze, maze.starts)) ++stops[cell].starts;
  try {
    const auto network = tours::network_of(maze, stops, {}, budget);
    if (!network || network->corridors.size() < network->stops.size()) return false;
    const auto parts = tours::decompose(*network, budget);
    return parts && tours::work_of(*parts, network->walkers()) <= 8 * TourBound::quick_work;
  } catch (const Stopped&) {
    return false;  // the next engine will stop too, and say why
  }
}

}  // namespace wend::landmarks
