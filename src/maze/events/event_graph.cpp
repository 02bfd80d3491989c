#include "maze/events/event_graph.hpp"

#include <algorithm>
#include <bit>

#include "core/compass.hpp"
#include "maze/tiles.hpp"

namespace wend::events {

EventGraph::EventGraph(const Referee& referee, Budget& budget, std::span<const Cell> stops)
    : PositionGraph(referee),
      maze_(referee.maze()),
      budget_(budget),
      step_by_step_(maze_.starts.size() > 1 && !maze_.crates.empty()),
      cells_(maze_.tiles.size(), 0, budget.memory()),
      zones_(budget.memory()),
      flood_(cells_, static_cast<Cell>(maze_.width), budget),
      first_approach_(budget.memory()),
      approaches_(budget.memory()),
      entered_(maze_.tiles.size(), false, budget.memory()) {
  mark_stops(stops);
  link_cells();
  if (!maze_.crates.empty()) number_zones();
  flood_.ignore_time();
}

void EventGraph::mark_stops(std::span<const Cell> stops) {
  for (const Cell cell : stops) cells_[cell] |= stop_bit;
  for (const Fixture& fixture : referee().fixtures().all()) cells_[fixture.cell] |= stop_bit;
  // The step off fragile floor is an event too.
  for (const Place place : maze_.fragile) {
    for_each_side(maze_, static_cast<Cell>(maze_.index(place)),
                  [&](Direction, Cell next) { cells_[next] |= stop_bit; });
  }
  for (Cell cell = 0; cell < cells_.size(); ++cell) {
    if (is_one_way(maze_.tiles[cell])) cells_[cell] |= stop_bit;
  }
}

/// Links lead on to bare cells only.
void EventGraph::link_cells() {
  for (Cell cell = 0; cell < cells_.size(); ++cell) {
    if (cell % (1U << 20U) == 0) budget_.check();
    if (maze_.tiles[cell] == Tile::wall) continue;
    for_each_side(maze_, cell, [&](Direction direction, Cell next) {
      if (is_stop(next)) {
        cells_[cell] |= beside_stop_bit;
      } else if (allows(maze_.tiles[cell], direction)) {
        cells_[cell] |= static_cast<std::uint8_t>(side_of(direction));
      }
    });
  }
}

void EventGraph::number_zones() {
  zones_.resize(cells_.size());
  std::pmr::vector<Cell> stack(budget_.memory());
  for (Cell first = 0; first < cells_.size(); ++first) {
    const auto join = [&](Direction, Cell cell) {
      if (zones_[cell] != 0 || is_stop(cell)) return;
      zones_[cell] = first + 1;
      stack.push_back(cell);
    };
    if (maze_.tiles[first] != Tile::wall) join({}, first);
    while (!stack.empty()) {
      const Cell cell = stack.back();
      stack.pop_back();
      for_each_side(maze_, cell, join);
    }
  }
}

bool EventGraph::share_zone(Cell a, Cell b) const {
  bool shared = false;
  for_each_side(maze_, a, [&](Direction, Cell beside_a) {
    if (zones_[beside_a] == 0) return;
    for_each_side(maze_, b, [&](Direction, Cell beside_b) {
      shared = shared || beside_a == b || zones_[beside_a] == zones_[beside_b];
    });
  });
  return shared;
}

std::vector<Cell> EventGraph::stops() const {
  std::vector<Cell> cells;
  for (Cell cell = 0; cell < cells_.size(); ++cell) {
    if (is_stop(cell) && maze_.tiles[cell] != Tile::wall) cells.push_back(cell);
  }
  return cells;
}

/// Calls `found(walker, approach)` with the position at the edge's end in `next_`.
template <typename Found>
void EventGraph::for_each_edge(PositionView from, Found found) {
  const Referee& rules = referee();
  const bool alone = maze_.starts.size() == 1;
  for (std::size_t index = 0; index < maze_.starts.size(); ++index) {
    const auto walker = static_cast<std::uint8_t>(index);
    const auto follow = [&](const Approach& approach) {
      next_.assign(from.begin(), from.end());
      rules.put_walker(next_, walker, approach.end);
      if (!rules.step(next_, {approach.direction, walker})) found(walker, approach);
    };
    const Cell source = rules.walker(from, walker);
    // To step off a plate or an exit matters to the other walkers.
    const bool one_step = step_by_step_ || (!alone && is_stop(source));
    for_each_side(maze_, source, [&](Direction direction, Cell next) {
      if (one_step || is_stop(next) || rules.has_crate(from, next)) follow({source, 0, direction});
    });
    if (!one_step) std::ranges::for_each(approaches(from, source), follow);
  }
}

void EventGraph::expand(PositionView from, const Visit& visit) {
  for_each_edge(from,
                [&](std::uint8_t, const Approach& approach) { visit(next_, approach.steps + 1); });
}

void EventGraph::trace(PositionView from, PositionView to, Route& route) {
  Approach best{0, never, {}};
  std::uint8_t mover = 0;
  for_each_edge(from, [&](std::uint8_t walker, const Approach& approach) {
    if (approach.steps >= best.steps || !std::ranges::equal(next_, to)) return;
    best = approach;
    mover = walker;
  });
  if (best.steps == never) throw InternalError("no edge joins two positions of a route");
  if (best.steps > 0) {
    std::vector<Cell> crates(maze_.crates.size());
    for (std::size_t rank = 0; rank < maze_.crates.size(); ++rank) {
      crates[rank] = referee().crate(from, rank);
    }
    flood(referee().walker(from, mover), crates);
    approaches_.resize(first_approach_.back());
  }
  route.resize(route.size() + best.steps);
  Place place = place_of(maze_, best.end);
  for (auto step = route.rbegin(); step != route.rbegin() + best.steps; ++step) {
    *step = {flood_.came_by(static_cast<Cell>(maze_.index(place))), mover};
    place = neighbour(place, opposite(step->direction));
  }
  route.push_back({best.direction, mover});
}

std::span<const EventGraph::Approach> EventGraph::approaches(PositionView from, Cell source) {
  constexpr std::size_t most_kept = std::size_t{1} << 22U;
  flood_key_.assign(1, source);
  for (std::size_t rank = 0; rank < maze_.crates.size(); ++rank) {
    const Cell crate = referee().crate(from, rank);
    if (crate != referee().no_cell() && share_zone(source, crate)) flood_key_.push_back(crate);
  }
  flood_key_.resize(1 + maze_.crates.size(), referee().no_cell());
  if (!floods_ || approaches_.size() + floods_->size() * flood_key_.size() > most_kept) {
    floods_.emplace(budget_, flood_key_.size());
    approaches_.clear();
    first_approach_.assign(1, 0);
  }
  search::StateId id = floods_->find(flood_key_);
  if (id == search::no_state) {
    approaches_.resize(first_approach_.back());  // a limit may have cut the last flood short
    first_approach_.reserve(std::bit_ceil(first_approach_.size() + 1));
    flood(source, std::span(flood_key_).subspan(1));
    id = floods_->insert(flood_key_).first;
    first_approach_.push_back(static_cast<std::uint32_t>(approaches_.size()));
  }
  return {approaches_.data() + first_approach_[id], approaches_.data() + first_approach_[id + 1]};
}

void EventGraph::flood(Cell source, std::span<const Cell> crates) {
  const auto mark_crates = [&](auto mark) {
    for (const Cell crate : crates) {
      if (crate == referee().no_cell()) break;
      mark(cells_[crate], crate_bit);
      for_each_side(maze_, crate,
                    [&](Direction, Cell next) { mark(cells_[next], beside_crate_bit); });
    }
  };
  const std::size_t first = approaches_.size();
  const auto clean_up = [&] {
    mark_crates(
        [](std::uint8_t& cell, std::uint8_t bit) { cell &= static_cast<std::uint8_t>(~bit); });
    for (const Approach& approach : std::span(approaches_).subspan(first)) {
      entered_[maze_.index(neighbour(place_of(maze_, approach.end), approach.direction))] = false;
    }
  };
  mark_crates([](std::uint8_t& cell, std::uint8_t bit) { cell |= bit; });
  flood_.clear();
  flood_.seed(source);
  try {
    flood_.spread([&](Cell cell, Cost steps) {
      if ((cells_[cell] & crate_bit) != 0) return search::GridFlood::Next::halt;
      if (steps > 0) note_approaches(cell, steps);
      return search::GridFlood::Next::pass;
    });
  } catch (const Stopped&) {
    clean_up();
    throw;
  }
  clean_up();
}

/// The side from which a cell is entered matters only for a push or a slide. For any other cell the
/// nearest will do.
void EventGraph::note_approaches(Cell end, Cost steps) {
  for_each_side(maze_, end, [&](Direction direction, Cell next) {
    const bool push = (cells_[next] & crate_bit) != 0;
    if (!(push || is_stop(next)) || !allows(maze_.tiles[next], direction)) return;
    if (!push && entered_[next]) return;
    approaches_.push_back({end, steps, direction});
    const Fixtures& fixtures = referee().fixtures();
    entered_[next] = fixtures.find(next, Fixture::Type::ice) == nullptr &&
                     fixtures.find(next, Fixture::Type::teleport) == nullptr;
  });
}

}  // namespace wend::events
