#include "formats/legend/parse_game.hpp"

#include <algorithm>
#include <set>

#include "core/text.hpp"
#include "formats/editors/pattern.hpp"
#include "formats/legend/parse_selectors.hpp"
#include "formats/words.hpp"
#include "platform/paths.hpp"

namespace wend::editors {
namespace {

Goal goal_of(const Node& node) {
  std::vector<std::string> known;
  known.reserve(goal_words.size());
  for (const auto& [word, part] : goal_words) known.emplace_back(word);
  Goal goal{.keys = false};
  for (const Node* entry : node.one_or_many()) {
    const std::string words = lower_case(entry->as_text());
    for (const std::string_view word : parts_of(words, ", ", words.size())) {
      const auto found = std::ranges::find(known, word);
      if (found == known.end()) {
        entry->fail(concat("unknown goal ", in_quotes(word), "; the goals are ", listed(known)));
      }
      goal.*goal_words[found - known.begin()].second = true;
    }
  }
  if (goal == Goal{.keys = false}) node.fail("the goal must name some of " + listed(known));
  if (goal == Goal{.keys = false, .home = true}) {
    node.fail(R"(the goal home goes with another, as in ["keys", "home"])");
  }
  return goal;
}

/// They start from the legend's folder.
std::vector<std::string> paths_in(const Node& node, const Legend& legend) {
  std::vector<std::string> paths = patterns_of(&node);
  for (std::string& path : paths) {
    if (path.empty() || path.find('\0') != std::string::npos) {
      node.fail(concat(in_quotes(path), " is not the name of a file"));
    }
    path = path_beside(legend.name, path);
  }
  return paths;
}

void parse_floors(const Node& floors, Legend& legend) {
  const bool several = !floors.items.empty() && floors.items.front().type == Node::Type::list;
  std::set<std::string> seen;
  for (const Node* dungeon : several ? floors.one_or_many() : std::vector{&floors}) {
    const auto& paths = legend.dungeons.emplace_back(paths_in(*dungeon, legend));
    if (paths.size() < 2 || paths.size() > EditorMap::max_layers) {
      dungeon->fail(concat("`floors` must list from 2 to ", EditorMap::max_layers, " maps"));
    }
    for (const std::string& path : paths) {
      if (!seen.insert(tidy_path(path)).second) dungeon->fail(in_quotes(path) + " is listed twice");
    }
  }
}

LevelRule level_rule_of(const Node& table) {
  table.allow_only({"start", "exit", "goal", "in_hand", "walkers", "max_steps"});
  LevelRule rule = settings_of_level(table);
  rule.where = to_string(table.key_location);
  rule.pattern = table.exact_key;
  for (const Sense sense : {Sense::start, Sense::exit}) {
    if (const Node* own = table.find(word_for(sense))) {
      rule.entries.push_back({{sense}, std::string(word_for(sense)), selection_of(own)});
    }
  }
  if (const Node* held = table.find("in_hand")) {
    for (const Node& kind : held->as_table())
      rule.in_hand[kind.exact_key] = kind.as_int(0, 1'000'000);
  }
  return rule;
}

Acceptance acceptance_of(const Node& table) {
  table.allow_only({"code", "reason", "level", "at", "id"});
  const auto required = [&](std::string_view name) {
    const Node* value = table.find(name);
    if (value == nullptr || trim(value->as_text()).empty()) {
      table.fail(concat("`accept` must give the `", name, '`'));
    }
    return value->as_text();
  };
  Acceptance acceptance{.written = Spot::at(table.location),
                        .code = required("code"),
                        .reason = required("reason"),
                        .ids = patterns_of(table.find("id"))};
  if (const Node* level = table.find("level")) acceptance.level = level->as_name();
  if (const Node* at = table.find("at")) {
    for (const Node* place : entries_of(*at)) acceptance.at.insert(place->as_place());
  }
  return acceptance;
}

}  // namespace

LevelRule settings_of_level(const Node& table) {
  LevelRule rule;
  if (const Node* goal = table.find("goal")) rule.goal = goal_of(*goal);
  if (const Node* count = table.find("walkers")) rule.walkers = count->as_int(1, Maze::max_walkers);
  if (const Node* steps = table.find("max_steps")) rule.max_steps = steps->as_int(0, 2'000'000'000);
  return rule;
}

void parse_game(const Node& file, Legend& legend) {
  legend.separate = flag_in(file, "separate");
  if (const Node* floors = file.find("floors")) parse_floors(*floors, legend);
  if (const Node* worlds = file.find("worlds")) legend.worlds = paths_in(*worlds, legend);
  if (const Node* levels = file.find("levels")) {
    for (const Node& table : levels->as_table()) legend.levels.push_back(level_rule_of(table));
  }
  if (const Node* accepted = file.find("accept")) {
    for (const Node* table : accepted->one_or_many()) {
      legend.acceptances.push_back(acceptance_of(*table));
    }
  }
}

}  // namespace wend::editors
