#include "formats/route_places.hpp"

#include <algorithm>
#include <utility>
#include <variant>

#include "core/text.hpp"

namespace wend {

PlaceRoute::PlaceRoute(const Text& text, const Puzzle& puzzle) : text_(text) {
  const auto* maze = std::get_if<Maze>(&puzzle);
  if (maze == nullptr) {
    walkers_ = {std::get<Town>(puzzle).start};
    return;
  }
  walkers_ = maze->starts;
  for (const auto& [first, second] : maze->portals) {
    lands_on_[first] = second;
    lands_on_[second] = first;
  }
  if (!maze->warps.empty() || !maze->ice.empty() || !maze->belts.empty() || !maze->played.empty())
    walkers_ = walk_.emplace(*maze).walkers();
}

void PlaceRoute::begin_after(const Route& opening) {
  route_ = opening;
  for (const Step step : opening) walkers_[0] = neighbour(walkers_[0], step.direction);
}

void PlaceRoute::begin_leg(std::uint8_t walker) {
  walker_ = walker;
  numbered_ = true;
  may_stand_ = true;
}

Place PlaceRoute::landing(Place place) const {
  const auto portal = lands_on_.find(place);
  return portal == lands_on_.end() ? place : portal->second;
}

/// The step on to the place or, failing that, through a portal or over ice to it.
std::optional<Direction> PlaceRoute::way_to(std::size_t walker, Place place) const {
  for (const Place entered : {place, landing(place)}) {
    for (const Direction direction : directions) {
      if (neighbour(walkers_[walker], direction) == entered) return direction;
    }
  }
  if (!walk_) return std::nullopt;
  for (const Direction direction : directions) {
    MazeWalk walk = *walk_;
    if (!walk.take({direction, static_cast<std::uint8_t>(walker)}) &&
        walk.walkers()[walker] == place)
      return direction;
  }
  return std::nullopt;
}

/// Without numbered legs, a place out of this walker's reach must be in that of just one other.
void PlaceRoute::change_walker(Place place, std::string_view where) {
  std::vector<std::size_t> near;
  for (std::size_t walker = 0; walker < walkers_.size(); ++walker) {
    if (walker == walker_) continue;
    if (walkers_[walker] == place || way_to(walker, place)) near.push_back(walker);
  }
  if (near.size() > 1) {
    text_.locate(where).fail(concat("several walkers could go to ", place,
                                    ": number the legs, as in ", near[0] + 1, ": ", place));
  }
  if (near.empty()) return;
  walker_ = static_cast<std::uint8_t>(near[0]);
  may_stand_ = true;
}

void PlaceRoute::go_to(Place place, std::string_view where) {
  if (walker_ >= walkers_.size())
    text_.locate(where).fail(concat("there is no walker ", walker_ + 1));
  if (const auto passed = std::ranges::find(passed_, place);
      may_stand_ && passed != passed_.end()) {
    passed_.erase(passed_.begin(), passed + 1);
    return;
  }
  passed_.clear();
  if (!numbered_ && walkers_[walker_] != place && !way_to(walker_, place))
    change_walker(place, where);
  Place& here = walkers_[walker_];
  if (std::exchange(may_stand_, false) && here == place) return;
  const std::optional<Direction> direction = way_to(walker_, place);
  if (!direction) {
    text_.locate(where).fail(concat(place, " is not one step from ", here,
                                    ": list every place, as X,Y from 0,0 at the top left"));
  }
  route_.push_back({*direction, walker_});
  here = landing(neighbour(here, *direction));
  if (walk_ && !walk_->take(route_.back())) {
    here = walk_->walkers()[walker_];
    for (const MazeWalk::Move& move : walk_->moves()) {
      if (!move.crate && move.to != here && move.to != place) passed_.push_back(move.to);
    }
  }
  may_stand_ = here != place;
}

}  // namespace wend
