#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "core/text.hpp"
#include "maze/goal_words.hpp"
#include "maze/tiles.hpp"
#include "render/features.hpp"
#include "render/rules.hpp"

namespace wend::render {
namespace {

/// "column 3 and row 2"
std::string cell_in_words(const Maze& maze, Place place) {
  return concat("column ", place.x - maze.origin.x + 1, " and row ", place.y - maze.origin.y + 1);
}

/// For a kind that has doors but no keys.
std::string combination_words(const Maze& maze, const Badges& badges, const KeyKind& kind) {
  std::vector<std::string> letters;
  bool plain = true;
  for (const std::size_t part : kind.any_of.empty() ? kind.all_of : kind.any_of) {
    letters.push_back(badges.kind(part).label);
    plain = plain && !is_combined(maze.kinds[part]) && maze.kinds[part].needs == 1;
  }
  return concat("It has no key of its own: you may pass while you ",
                plain ? "hold " : "could pass a door of ",
                join(letters, kind.any_of.empty() ? " and " : " or "), '.');
}

/// The signs of a kind's keys and doors, where its own letter does not tell them.
void add_other_signs(std::vector<std::string>& parts, const Maze& maze, const Badges& badges,
                     std::size_t kind) {
  const std::string letter = badges.kind(kind).label;
  std::set<std::string> keys;
  std::set<std::string> doors;
  for (std::size_t key = 0; key < maze.keys.size(); ++key) {
    if (maze.keys[key].kind == kind) keys.insert(badges.key(key).label);
  }
  for (std::size_t door = 0; door < maze.doors.size(); ++door) {
    if (maze.doors[door].kind == kind) doors.insert(badges.door(door).label);
  }
  keys.erase(letter);
  if (!keys.empty()) {
    parts.push_back(concat("Also of this kind: ", join({keys.begin(), keys.end()}, ", "), '.'));
  }
  const auto is_unlike = [&](const auto& door) { return lower_case(door) != lower_case(letter); };
  if (std::ranges::any_of(doors, is_unlike)) {
    parts.push_back(
        concat("Its doors are marked ", join({doors.begin(), doors.end()}, " or "), '.'));
  }
}

/// What sets a kind of key apart. Often nothing.
std::string kind_words(const Maze& maze, const Badges& badges, std::size_t index) {
  const KeyKind& kind = maze.kinds[index];
  std::vector<std::string> parts;
  if (kind.name != badges.kind(index).label) {
    parts.push_back(concat(is_combined(kind) ? "The door \"" : "The key \"", kind.name, "\"."));
  }
  if (is_combined(kind)) parts.push_back(combination_words(maze, badges, kind));
  add_other_signs(parts, maze, badges, index);
  if (kind.in_hand > 0) parts.push_back(concat("You start with ", kind.in_hand, '.'));
  if (kind.nearby) parts.emplace_back("A step on to the next cell is enough to get it.");
  if (kind.spent) {
    parts.push_back(concat("Opening a door uses up ", kind.needs,
                           " of these keys, and the door then stays open."));
  } else if (kind.needs > 1) {
    parts.push_back(concat("A door lets you pass once you hold ", kind.needs, " of these keys."));
  }
  std::vector<std::string> rivals;
  for (std::size_t other = 0; other < maze.kinds.size() && !kind.slot.empty(); ++other) {
    if (other != index && maze.kinds[other].slot == kind.slot) {
      rivals.push_back(badges.kind(other).label);
    }
  }
  if (!rivals.empty()) {
    parts.push_back(
        concat("When you pick it up, you lose any ", join(rivals, " or "), " that you hold."));
  }
  return join(parts, " ");
}

/// Which cells make one door matters only if doors are paid for or must all be stepped on.
void explain_wide_doors(std::vector<Rule>& rules, const Maze& maze, const Badges& badges) {
  std::map<Place, std::size_t> door_at;
  std::map<std::string, std::vector<std::size_t>> wide;  // by their letter
  for (std::size_t door = 0; door < maze.doors.size(); ++door) {
    if (!maze.goal.doors && !maze.kinds[maze.doors[door].kind].spent) continue;
    for (const Place cell : maze.doors[door].cells) door_at[cell] = door;
    if (maze.doors[door].cells.size() > 1) wide[badges.door(door).label].push_back(door);
  }
  std::set<std::string> crowded;  // the letters of which two doors touch
  for (const auto& [cell, door] : door_at) {
    for (const Direction way : {Direction::east, Direction::south}) {
      const auto next = door_at.find(neighbour(cell, way));
      if (next == door_at.end() || next->second == door) continue;
      const std::string letter = badges.door(door).label;
      if (letter == badges.door(next->second).label) crowded.insert(letter);
    }
  }
  for (const auto& [letter, doors] : wide) {
    if (!crowded.contains(letter)) {
      rules.push_back({"Such cells that touch side to side are one door: a step on any opens all.",
                       badges.door(doors.front())});
      continue;
    }
    for (const std::size_t door : doors) {
      std::vector<std::string> cells;
      for (const Place cell : maze.doors[door].cells) cells.push_back(cell_in_words(maze, cell));
      rules.push_back(
          {concat("These cells, counting from 1, are one door: ", join(cells, "; "), '.'),
           badges.door(door)});
    }
  }
}

void explain_keys(std::vector<Rule>& rules, const Maze& maze, const Badges& badges) {
  if (!maze.keys.empty()) rules.push_back({"A key: step on it to pick it up.", badges.key(0)});
  if (!maze.doors.empty()) {
    rules.push_back(
        {"A door: you may pass while you hold the key with its letter. You keep the key.",
         badges.door(0)});
  }
  const std::size_t general = rules.size();
  for (std::size_t kind = 0; kind < maze.kinds.size(); ++kind) {
    std::string words = kind_words(maze, badges, kind);
    if (!words.empty()) rules.push_back({std::move(words), badges.kind(kind)});
  }
  if (rules.size() > general && !maze.doors.empty()) {
    rules[general - 1].words =
        "A door: you may pass while you hold the key with its letter, unless "
        "a line below says otherwise.";
  }
  explain_wide_doors(rules, maze, badges);
  std::set<Place> keys;
  for (const Key& key : maze.keys) keys.insert(key.place);
  const auto is_chest = [&](const Door& door) {
    return std::ranges::any_of(door.cells, [&](Place cell) { return keys.contains(cell); });
  };
  if (std::ranges::any_of(maze.doors, is_chest)) {
    rules.push_back({"A key on a door is in a locked chest: open the door to get it."});
  }
}

std::string trigger_words(const MazeScene& scene, const Feature& feature) {
  using enum Badge::Form;
  const GateGroup& group = scene.maze->gates[*feature.group];
  const bool on_as_drawn = scene.gates_on[*feature.group].at(0);
  const auto effect = [&](bool on) {
    return on == on_as_drawn ? "as they are drawn" : "the opposite of how they are drawn";
  };
  if (feature.badge.form == plate) {
    return concat(
        "A plate: the gates with its letter are ", effect(true), " just while ",
        group.needs ? concat("at least ", *group.needs, " such bear") : "all such plates bear",
        scene.maze->crates.empty() ? " a walker." : " a crate or a walker.");
  }
  const Badge::Form form = feature.badge.form;
  return concat(
      form == flip  ? "A"
      : form == set ? "An on"
                    : "An off",
      " switch: each time that you enter it", group.nearby ? " or the next cell" : "",
      ", the gates with its letter ",
      form == flip ? "change between open and shut" : concat("become ", effect(form == set)), '.');
}

/// Empty for the triggers of gates, which differ from group to group.
std::string feature_words(const Maze& maze, Badge::Form form) {
  using enum Badge::Form;
  struct Entry {
    Badge::Form form;
    std::string_view words;
    std::string_view of_crates{};
  };
  constexpr auto entries = std::to_array<Entry>(
      {{ice, "Ice: you slide on until it ends or something is in the way. That is all one step.",
        " So does a crate. A slide pushes no crate, and after a push you do not slide."},
       {belt, "A belt: it carries you its way within the same step, unless that is blocked.",
        " It carries no crate."},
       {pit, "A pit: you cannot enter it.", " A crate fills it, which uses the crate up."},
       {water, "Water: cross it with the key of its letter.", " Or fill it with a crate."},
       {fragile, "Fragile floor: once you have left it, it is a pit, which you cannot enter.",
        " A crate crosses it without harm, and fills such a pit."},
       {target, "A target for a crate."},
       {reset, "A reset: entering it puts the floor back as it is drawn.",
        " The crates go back too."},
       {warp, "A warp: a step on to it lands on its end, which has the same letter."},
       {warp_end, "The end of a warp. It does not lead back."},
       {shut_gate, "A shut gate: nothing may enter it, though what is inside may leave."},
       {open_gate, "An open gate. While it is shut, nothing may enter it."}});
  const auto entry = std::ranges::find(entries, form, &Entry::form);
  if (entry == entries.end()) return "";
  return concat(entry->words, maze.crates.empty() ? "" : entry->of_crates);
}

std::string crate_words(const Maze& maze) {
  std::vector<std::string> stops;
  if (!maze.keys.empty()) stops.emplace_back("a key");
  if (!maze.portals.empty()) stops.emplace_back("a portal");
  if (!maze.warps.empty()) stops.emplace_back("a warp or its end");
  if (!maze.resets.empty()) stops.emplace_back("a reset");
  if (!maze.doors.empty()) stops.emplace_back("a door that you could not pass for free");
  return concat(
      "A crate: step into it to push it one cell, if that cell is free. You cannot pull "
      "it, or push two.",
      stops.empty() ? "" : concat(" It is stopped by ", join(stops, ", and by "), '.'));
}

void explain_features(std::vector<Rule>& rules, const MazeScene& start, const Badges& badges) {
  const Maze& maze = *start.maze;
  if (!maze.crates.empty()) rules.push_back({crate_words(maze), Badges::crate()});
  std::set<std::pair<Badge::Form, std::size_t>> explained;
  for (const Feature& feature : features_of(start, badges)) {
    const std::string words = feature_words(maze, feature.badge.form);
    if (!explained.emplace(feature.badge.form, words.empty() ? *feature.group : 0).second) continue;
    rules.push_back({words.empty() ? trigger_words(start, feature) : words, feature.badge});
  }
  if (maze.ice.empty() && maze.belts.empty()) return;
  if (!maze.keys.empty()) rules.push_back({"A key that you slide over is picked up."});
  if (maze.goal.exit || maze.goal.home) {
    rules.push_back({concat("You must come to rest on ", maze.goal.exit ? "the exit" : "the start",
                            ": to slide over it does not count.")});
  }
}

/// "plate g", "belt east"
std::string short_name(const Feature& feature) {
  const Badge& badge = feature.badge;
  if (badge.form == Badge::Form::belt) return concat("belt ", badge.direction);
  if (badge.form == Badge::Form::warp_end) return "end of warp " + badge.label;
  const std::string sort = feature.name.substr(0, feature.name.find(" of "));
  return badge.label.empty() ? sort : concat(sort, ' ', badge.label);
}

/// The names of all that is drawn, by the index of its cell.
std::map<std::size_t, std::vector<std::string>> things_by_cell(const MazeScene& start,
                                                               const Badges& badges) {
  const Maze& maze = *start.maze;
  std::map<std::size_t, std::vector<std::string>> things;
  const auto add = [&](const std::vector<Place>& places, const std::string& name) {
    for (const Place place : places) things[maze.index(place)].push_back(name);
  };
  add(maze.starts, "start");
  add(maze.crates, "crate");
  for (std::size_t key = 0; key < maze.keys.size(); ++key) {
    add({maze.keys[key].place}, "key " + badges.key(key).label);
  }
  for (std::size_t door = 0; door < maze.doors.size(); ++door) {
    std::vector<Place> cells = maze.doors[door].cells;
    std::erase_if(cells, [&](Place cell) { return start.holes.contains(cell); });  // water
    add(cells, "door " + badges.door(door).label);
  }
  add(maze.exits, "exit");
  for (std::size_t portal = 0; portal < maze.portals.size(); ++portal) {
    add({maze.portals[portal].first, maze.portals[portal].second},
        "portal " + Badges::portal(portal).label);
  }
  for (const Feature& feature : features_of(start, badges))
    add({feature.place}, short_name(feature));
  for (auto& [cell, names] : things) {
    if (is_one_way(maze.tiles[cell]))
      names.push_back(concat("arrow ", direction_of(maze.tiles[cell])));
  }
  return things;
}

/// One sign may cover another. A crate on a target is plain to see in every medium.
void explain_shared_cells(std::vector<Rule>& rules, const MazeScene& start, const Badges& badges) {
  constexpr std::size_t most_lines = 200;
  std::size_t shared = 0;
  for (const auto& [cell, names] : things_by_cell(start, badges)) {
    const std::string all = join(names, ", ");
    if (names.size() == 1 || all == "crate, target" || ++shared > most_lines) continue;
    rules.push_back({concat("The cell in ", cell_in_words(*start.maze, place_of(*start.maze, cell)),
                            ", counting from 1, has these at once: ", all, '.')});
  }
  if (shared > most_lines) {
    rules.push_back(
        {concat("Other cells with several things, not listed: ", shared - most_lines, '.')});
  }
}

}  // namespace

std::vector<Rule> rules_of(const Maze& maze, const Badges& badges) {
  std::vector<Rule> rules{
      {concat("Find the shortest route to ", goal_in_words(maze), '.')},
      {maze.starts.size() == 1
           ? "The start. A step goes one cell up, down, left or right, but not into a wall."
           : concat("The start of one of ", maze.starts.size(),
                    " walkers. A step takes one of them one cell up, down, left or right, but not "
                    "into a wall. They share their keys, and do not block each other."),
       badges.walker(0)}};
  if (!maze.exits.empty()) rules.push_back({"An exit.", Badges::exit()});
  explain_keys(rules, maze, badges);
  if (!maze.portals.empty()) {
    rules.push_back({"A portal: a step on to it lands on the other one with the same letter.",
                     Badges::portal(0)});
  }
  if (std::ranges::any_of(maze.tiles, is_one_way)) {
    rules.push_back({"A cell with a bare arrow is entered and left only in that direction."});
  }
  const MazeScene start(maze, {});
  explain_features(rules, start, badges);
  explain_shared_cells(rules, start, badges);
  return rules;
}

std::vector<std::string> answer_of(const MazeScene& scene, const Badges& badges) {
  constexpr std::size_t most_steps_spelt = 200;
  const History& history = scene.history;
  std::vector<std::string> lines{history.ending.words + '.'};
  std::vector<std::string> order;
  order.reserve(scene.order.size());
  for (const std::size_t key : scene.order) order.push_back(badges.key(key).label);
  if (!order.empty()) lines.push_back(concat("The keys in order: ", join(order, " "), '.'));
  if (history.steps() == 0 || history.steps() > most_steps_spelt) return lines;
  Route route;
  for (const Move& move : history.moves) {
    if (move.when.tick == 0) route.push_back(move.step);
  }
  lines.push_back(
      concat("The steps, with n for north at the top: ", to_string(route, history.walkers.size())));
  return lines;
}

}  // namespace wend::render
