#include "maze/analysis/conflict.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "maze/analysis/one_way_steps.hpp"
#include "maze/landmarks/key_count.hpp"
#include "maze/names.hpp"

namespace wend::analysis {
namespace {

constexpr std::string_view cut_off = "whichever way a player goes, part of the goal is cut off";

std::string keys_run_out(Moment moment, const std::string& details) {
  return concat(moment == Moment::start ? "too few keys: they" : "the keys",
                " run out on every way to the goal (", details, ')');
}

/// "2,1, 7,1 and 9,1". The places join those of the cause.
std::string list_places(std::vector<Place> places, Cause& cause) {
  std::ranges::sort(places);
  std::vector<std::string> words;
  words.reserve(places.size());
  for (const Place place : places) words.push_back(to_string(place));
  cause.places.insert(cause.places.end(), places.begin(), places.end());
  return listed(std::move(words));
}

std::string list_doors(const Maze& maze, const std::vector<std::uint32_t>& doors, Cause& cause) {
  std::vector<Place> places;
  places.reserve(doors.size());
  for (const std::uint32_t door : doors) places.push_back(maze.doors[door].cells.front());
  return (doors.size() == 1 ? "the door at " : "the doors at ") + list_places(places, cause);
}

Cause tell_shortage(const Maze& maze, const Shortage& count, Moment moment) {
  const KeyKind& kind = maze.kinds[count.kind];
  Cause cause;
  std::string words = list_doors(maze, count.doors, cause);
  if (count.cuts < count.doors.size()) {
    words = concat("at least ", count.cuts, " of ", words, " must be opened; that takes ");
  } else {
    words += count.cuts == 1 ? " takes " : " take ";
  }
  words += concat(keys_of(kind, static_cast<std::int64_t>(count.cuts) * kind.needs), ", and ",
                  count.out_of_reach > 0 ? concat("only ", count.supply, " can be had")
                                         : only(count.supply, moment));
  if (count.not_worth_fetching > 0) {
    words += concat(", of which ", count.not_worth_fetching,
                    count.not_worth_fetching == 1 ? " lies behind a further door"
                                                  : " each lie behind a further door");
  }
  cause.words = keys_run_out(moment, words);
  return cause;
}

/// Names the kinds of door that can starve each other.
Cause tell_starvation(const Rules& rules, Moment moment) {
  const Maze& maze = rules.maze();
  RelaxedReach reach(rules);
  RelaxedReach while_shut(rules);
  reach.explore(rules.start());
  Cause cause;
  std::vector<std::string> parts;
  for (std::uint32_t index = 0; index < rules.kinds().size(); ++index) {
    const Rules::Kind& kind = rules.kinds()[index];
    std::vector<std::uint32_t> doors = kind.doors;
    std::erase_if(doors, [&](auto door) { return !reach.reached_any(nodes_of_door(rules, door)); });
    if (!kind.spent || doors.size() < 2) continue;
    while_shut.explore(rules.start(), {.kind = index});
    const auto comes_first = [&](std::uint32_t key) {
      return while_shut.reached_any(rules.graph().at(cells_of(maze, maze.keys[key])));
    };
    const std::int64_t wanted = std::ssize(doors) * std::int64_t{kind.needs};
    if (kind.in_hand + std::ranges::count_if(kind.keys, comes_first) >= wanted) continue;
    const std::int64_t supply = kind.in_hand + std::ssize(kind.keys);
    parts.push_back(concat(list_doors(maze, doors, cause), " take ",
                           keys_of(maze.kinds[index], wanted), ", and ",
                           supply < wanted ? only(supply, moment) : "some are found too late"));
  }
  cause.words = keys_run_out(moment, join(parts, "; "));
  return cause;
}

/// Follows a player to a position where every choice puts something out of reach.
class PointsOfNoReturn {
 public:
  PointsOfNoReturn(const Rules& rules, const std::vector<OneWayStep>& steps, Budget& budget)
      : maze_(rules.maze()),
        rules_(rules),
        steps_(steps),
        needed_(surely_needed_keys(rules, budget)),
        solvability_(rules, budget) {}

  std::optional<Cause> tell() && {
    constexpr std::size_t most_work = 50'000'000;
    bool is_one_of_several = false;
    StateId position = solvability_.closure(rules_.start());
    while (const std::optional<StateId> next = hopeful_choice(position)) {
      if (solvability_.size() > most_work / rules_.graph().size()) return std::nullopt;
      is_one_of_several = is_one_of_several || solvability_.choice_count(position) > 1;
      position = *next;
    }
    constexpr std::size_t most_told = 3;
    const std::size_t choices = solvability_.choice_count(position);
    if (choices == 0) return std::nullopt;
    std::vector<std::string> parts;
    for (std::size_t choice = 0; choice < std::min(choices, most_told); ++choice) {
      const std::string passed = name_passage(position, solvability_.choice_node(position, choice));
      const std::string lost = name_loss(solvability_.choose(position, choice));
      const std::string part = concat("past ", passed, ", ", lost, " is out of reach");
      if (std::ranges::count(parts, part) == 0) parts.push_back(part);
    }
    if (choices > most_told) parts.emplace_back("and so on");
    cause_.words = concat(cut_off, is_one_of_several ? "; on one way: " : ": ", join(parts, "; "));
    return std::move(cause_);
  }

 private:
  std::optional<StateId> hopeful_choice(StateId position) {
    for (std::size_t choice = 0; choice < solvability_.choice_count(position); ++choice) {
      const StateId next = solvability_.choose(position, choice);
      if (solvability_.decide(next, 0) != Solvability::Answer::lost) return next;
    }
    return std::nullopt;
  }

  std::string at(Place place, std::string name) {
    if (std::ranges::count(cause_.places, place) == 0) cause_.places.push_back(place);
    return name;
  }

  std::string name_passage(StateId position, NodeId node) {
    const Node& landing = rules_.graph()[node];
    if (landing.door != none && rules_.takes_keys(solvability_.state(position), landing.door)) {
      const Door& door = maze_.doors[landing.door];
      return at(door.cells.front(), describe(door));
    }
    const auto leaves_home = [&](const OneWayStep& step) {
      return step.to == landing.cell && solvability_.visited(rules_.graph().at(step.from));
    };
    const auto step = std::ranges::find_if(steps_, leaves_home);
    const Place place =
        passage_of(maze_, step == steps_.end() ? OneWayStep{0, landing.cell} : *step);
    return at(place, describe_passage(maze_, place));
  }

  /// A key that the goal needs says more than the exit that it would have opened.
  std::string name_loss(StateId position) {
    const StateView state = solvability_.state(position);
    RelaxedReach reach(rules_);
    reach.explore(state);
    for (std::size_t index = 0; index < maze_.keys.size(); ++index) {
      const Key& key = maze_.keys[index];
      if (!needed_[index] || rules_.taken(state, index)) continue;
      if (reach.reached_any(rules_.graph().at(cells_of(maze_, key)))) continue;
      return at(key.place, describe(key));
    }
    for (std::size_t door = 0; maze_.goal.doors && door < maze_.doors.size(); ++door) {
      if (Rules::has(state, rules_.door_bit(door))) continue;
      if (reach.reached_any(nodes_of_door(rules_, door))) continue;
      return at(maze_.doors[door].cells.front(), describe(maze_.doors[door]));
    }
    if (maze_.exits.size() != 1) return "every exit";
    return at(maze_.exits.front(), concat("the exit at ", maze_.exits.front()));
  }

  const Maze& maze_;
  const Rules& rules_;
  const std::vector<OneWayStep>& steps_;
  std::vector<bool> needed_;
  Solvability solvability_;
  Cause cause_;
};

std::optional<Cause> find_conflict(const Maze& maze, Moment moment, Budget& budget) {
  const std::vector<OneWayStep> steps = one_way_steps(maze, Board(maze, budget), budget);
  const Graph graph(maze, budget, ends_of(steps));
  const Rules rules(maze, graph, Rules::Merging::off);
  if (const auto count = KeyCount(rules, budget).shortage(rules.start())) {
    return tell_shortage(maze, *count, moment);
  }
  if (steps.empty()) return tell_starvation(rules, moment);
  return PointsOfNoReturn(rules, steps, budget).tell();
}

Cause name_suspects(const Maze& maze) {
  constexpr std::size_t most = 64;
  std::vector<Place> places;
  for (const Door& door : maze.doors) {
    if (maze.kinds[door.kind].spent) places.push_back(door.cells.front());
  }
  for (const Portal& portal : maze.portals) places.push_back(portal.first);
  for (const Warp& warp : maze.warps) places.push_back(warp.from);
  for (std::size_t cell = 0; cell < maze.tiles.size() && places.size() < most; ++cell) {
    if (is_one_way(maze.tiles[cell])) places.push_back(place_of(maze, cell));
  }
  Cause cause;
  const std::string suspects = list_places(places, cause);
  cause.words = concat(cut_off, " by a step that cannot be taken back, as at ", suspects);
  return cause;
}

}  // namespace

Cause why_no_single_route(const Maze& maze, Moment moment, Budget& budget) {
  try {
    if (auto cause = find_conflict(maze, moment, budget)) return std::move(*cause);
    return name_suspects(maze);
  } catch (const Stopped&) {
    return name_suspects(maze);
  }
}

}  // namespace wend::analysis
