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

/// What all keys and doors have in common, and the words that `Badges::notes` uses.
void explain_keys(std::vector<Rule>& rules, const Maze& maze, const Badges& badges) {
  if (!maze.keys.empty()) rules.push_back({"A key: step on it to pick it up.", badges.key(0)});
  if (!maze.doors.empty()) {
    rules.push_back(
        {"A door: you may pass while you hold the key with its letter. You keep the key.",
         badges.door(0)});
  }
  const std::size_t general = rules.size();
  for (std::size_t index = 0; index < maze.kinds.size(); ++index) {
    const KeyKind& kind = maze.kinds[index];
    std::vector<std::string> parts;
    if (const std::string notes = badges.notes(index); !notes.empty()) parts.push_back(notes + '.');
    std::set<std::string> others;
    for (std::size_t key = 0; key < maze.keys.size(); ++key) {
      if (maze.keys[key].kind == index) others.insert(badges.key(key).label);
    }
    others.erase(badges.kind(index).label);
    if (!others.empty()) {
      parts.push_back(concat("Also of this kind: ", listed({others.begin(), others.end()}), '.'));
    }
    if (kind.in_hand > 0) parts.push_back(concat("You start with ", kind.in_hand, '.'));
    if (kind.nearby) parts.emplace_back("A step on to the next cell is enough to get it.");
    if (kind.spent) {
      parts.push_back(concat("A door takes ", kind.needs, " from you, and then stays open."));
    } else if (kind.needs > 1) {
      parts.push_back(concat("A door lets you pass once you hold ", kind.needs, '.'));
    }
    if (!kind.slot.empty()) parts.emplace_back("Taking it loses you the other kinds in its slot.");
    if (!parts.empty()) rules.push_back({join(parts, " "), badges.kind(index)});
  }
  if (rules.size() > general && !maze.doors.empty()) {
    rules[general - 1].words =
        "A door: you may pass while you hold the key with its letter, unless "
        "a line below says otherwise.";
  }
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
        " a crate or a walker.");
  }
  return concat("A switch: each time that you enter it", group.nearby ? " or the next cell" : "",
                ", the gates with its letter ",
                feature.badge.form == flip ? "change between open and shut"
                                           : concat("become ", effect(feature.badge.form == set)),
                '.');
}

/// Empty for the triggers of gates, which differ from group to group.
std::string_view feature_words(Badge::Form form) {
  using enum Badge::Form;
  constexpr auto words = std::to_array<std::pair<Badge::Form, std::string_view>>(
      {{ice,
        "Ice: you slide on, or a crate does, until it ends or something is in the way. That is "
        "all one step. A slide pushes no crate, and after a push you do not slide."},
       {belt,
        "A belt: it carries you its way within the same step, unless that is blocked. It "
        "carries no crate."},
       {pit, "A pit: you cannot enter it until a crate has filled it, which uses the crate up."},
       {water, "Water: cross it with the key of its letter, or fill it with a crate."},
       {fragile, "Fragile floor: it becomes a pit once you have left it."},
       {target, "A target for a crate."},
       {reset, "A reset: entering it puts crates, pits and fragile floor back as they are drawn."},
       {warp, "A warp: a step on to it lands on its end, which has the same letter."},
       {warp_end, "The end of a warp. It does not lead back."},
       {shut_gate, "A shut gate: nothing may enter it, though what is inside may leave."},
       {open_gate, "An open gate."}});
  const auto entry =
      std::ranges::find(words, form, &std::pair<Badge::Form, std::string_view>::first);
  return entry == words.end() ? "" : entry->second;
}

void explain_features(std::vector<Rule>& rules, const Maze& maze, const Badges& badges) {
  if (!maze.crates.empty()) {
    rules.push_back(
        {"A crate: step into it to push it one cell, if that cell is free. You cannot "
         "pull it, or push two. A key, a portal, a warp or a reset stops it, and so "
         "does a door that you could not pass for free.",
         Badges::crate()});
  }
  const MazeScene start(maze, {});
  std::set<std::pair<Badge::Form, std::size_t>> explained;
  std::map<Place, std::vector<std::string>> letters;
  for (const Feature& feature : features_of(start, badges)) {
    const std::string_view words = feature_words(feature.badge.form);
    if (words.empty()) letters[feature.place].push_back(feature.badge.label);
    if (!explained.emplace(feature.badge.form, words.empty() ? *feature.group : 0).second) continue;
    rules.push_back(
        {words.empty() ? trigger_words(start, feature) : std::string(words), feature.badge});
  }
  for (const auto& [place, all] : letters) {
    if (all.size() == 1) continue;
    rules.push_back({concat("The cell in column ", place.x - maze.origin.x + 1, " and row ",
                            place.y - maze.origin.y + 1, ", counting from 1, acts as ", listed(all),
                            " at once.")});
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
  explain_features(rules, maze, badges);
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
