#include "api/trial/hurdles.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace wend::api::trial {
namespace {

bool has_open_centre(const Plan& plan) {
  const Place start = plan.places(is_start).front();
  for (int y = start.y - 1; y <= start.y + 1; ++y) {
    const std::string row = plan.rows[y].substr(start.x - 1, 3);
    if (row != (y == start.y ? ".@." : "...")) return false;
  }
  return true;
}

/// How many more passages there are than trees would have.
std::size_t loops_in(const Plan& plan) {
  std::size_t loops = 0;
  for (const Place start : plan.places(is_start)) {
    const auto cells = plan.steps_from(start);
    for (const auto& [cell, steps] : cells) {
      for (const Direction direction : {Direction::east, Direction::south}) {
        loops += is_open(plan[neighbour(cell, direction)]) ? 1 : 0;
      }
    }
    loops -= cells.size() - 1;
  }
  return loops;
}

bool is_on_a_loop(const Plan& plan, Place place) {
  const Plan walled = plan.with(place, '#');
  std::vector<Place> sides;
  for (const Direction direction : directions) {
    const Place side = neighbour(place, direction);
    if (!is_open(plan[side])) continue;
    const Plan part = walled.part_round(side);
    if (std::ranges::any_of(sides, [&](Place other) { return is_open(part[other]); })) {
      return true;
    }
    sides.push_back(side);
  }
  return false;
}

}  // namespace

Question::Question(Plan given, bool is_split)
    : plan(std::move(given)),
      split(is_split),
      walked(split ? plan.split() : plan),
      route(walked.best_route()) {}

bool Question::is_fair() const {
  return route && std::ranges::all_of(walked.places(is_start),
                                      [&](Place start) { return walked.keys_round(start) > 0; });
}

bool Question::has(Hurdle hurdle) const {
  constexpr std::size_t loops_in_centre = 4;
  switch (hurdle) {
    case Hurdle::basics:
      break;
    case Hurdle::key_order:
      return walked.places(is_key).size() > walked.places(is_start).size();
    case Hurdle::doors:
      return !walked.places(is_door).empty();
    case Hurdle::key_on_the_way:
      return plan.key_in_the_way().has_value();
    case Hurdle::waiting:
      return split && walked.without_foreign_doors().rows != walked.rows;
    case Hurdle::loops:
      return loops_in(walked) > (has(Hurdle::open_centre) ? loops_in_centre : 0);
    case Hurdle::open_centre:
      return !split && has_open_centre(plan);
    case Hurdle::way_round_door:
      return std::ranges::any_of(walked.places(is_door),
                                 [&](Place door) { return is_on_a_loop(walked, door); });
    case Hurdle::many_keys:
      return walked.places(is_key).size() > few_keys;
  }
  return true;
}

Hurdle Question::last_hurdle() const {
  Hurdle hurdle = Hurdle::many_keys;
  while (!has(hurdle)) hurdle = static_cast<Hurdle>(static_cast<int>(hurdle) - 1);
  return hurdle;
}

Cause cause_of(Hurdle hurdle) {
  constexpr std::array<Cause, 9> causes{{
      {"basics",
       "The maze has no door and no choice to make. Check how the program reads the map and counts "
       "steps; the walk ends on the last key."},
      {"key-order",
       "The order of the keys. The nearest key is not always the best to take next, and a state is "
       "where each walker stands as well as the keys held."},
      {"doors",
       "Doors. A door is a wall until the key with its letter is held, and floor from then on."},
      {"key-on-the-way",
       "A key in a passage, on the way to others. It does not end the way: it is picked up in "
       "passing, "
       "counts as taken, and opens its door."},
      {"waiting",
       "Walkers that wait for each other. A door whose key is in another quadrant can change the "
       "best order in this one, so the quadrants cannot be solved one by one."},
      {"loops",
       "Loops. The program may take the maze for a tree, or keep the first way that it finds to a "
       "cell, which need not be the shortest. The open centre of a real input has loops too."},
      {"open-centre",
       "The open centre. A way from one quadrant to the next runs along the edge of the 3x3 square "
       "round the start, which is 2 steps shorter than through the start."},
      {"way-round-door",
       "A way round a locked door. The program may keep one way for each pair of keys, but which "
       "way is best depends on the keys held: round the door before, and through it after."},
      {"many-keys",
       "Many keys. A set of keys needs 26 bits, the letters run up to z and Z, and the search has "
       "to remember the states that it has seen."},
  }};
  return causes[static_cast<std::size_t>(hurdle)];
}

}  // namespace wend::api::trial
