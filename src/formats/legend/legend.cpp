#include "formats/legend/legend.hpp"

#include <algorithm>

#include "core/printable.hpp"
#include "core/text.hpp"
#include "formats/document.hpp"
#include "formats/legend/parse_game.hpp"
#include "formats/legend/parse_rules.hpp"
#include "formats/legend/parse_selectors.hpp"
#include "formats/legend/symbols.hpp"
#include "formats/words.hpp"
#include "platform/paths.hpp"

namespace wend::editors {
namespace {

Point cell_of(const Node& node) {
  constexpr int largest = 1'000'000;
  const std::vector<const Node*> sides = is_place(node) ? node.one_or_many() : std::vector{&node};
  return {static_cast<double>(sides.front()->as_int(1, largest)),
          static_cast<double>(sides.back()->as_int(1, largest))};
}

Place origin_of(const Node& node) {
  const Place origin = node.as_place();
  if (std::min(origin.x, origin.y) < -farthest_place ||
      std::max(origin.x, origin.y) > farthest_place) {
    node.fail(concat("the origin is too far out; the limit is ", farthest_place, " from 0,0"));
  }
  return origin;
}

Separator separator_of(const Node& node) {
  const std::string& name = node.as_text();
  try {
    return parse_separator(name);
  } catch (const Error& error) {
    node.fail(error.what());
  }
}

/// The path in a legend starts from the legend's folder.
std::string project_of(const Node& node, std::string_view legend) {
  const std::string& path = node.as_name();
  return path.empty() ? path : path_beside(legend, path);
}

std::string name_of_selector(const Node& selector) {
  if (!selector.text.empty()) return in_quotes(selector.text);
  std::vector<std::string> tests;
  for (const Node& test : selector.items) {
    if (test.type == Node::Type::text) tests.push_back(concat(test.key, ' ', in_quotes(test.text)));
    if (test.type == Node::Type::number) tests.push_back(concat(test.key, ' ', test.text));
  }
  return tests.empty() || selector.type != Node::Type::table
             ? concat("the selector on line ", selector.location.line)
             : printable(join(tests, " "));
}

/// A draft lists there what it could not understand.
void refuse_undecided(const Node& node) {
  std::vector<std::string> things;
  for (const Node* entry : entries_of(node)) things.push_back(name_of_selector(*entry));
  if (things.empty()) return;
  node.key_location.fail(
      concat("the draft could not tell the meaning of ", listed(things, 6),
             "; move each from `undecided` to `wall`, `floor`, `ignore` or a rule"));
}

void parse_settings(const Node& file, Legend& legend) {
  if (const Node* base = file.find("extends")) {
    legend.extends_plain = lower_case(base->as_text()) == "plain";
    if (!legend.extends_plain) base->fail("a legend can extend only \"plain\"");
  }
  const LevelRule usual = settings_of_level(file);
  legend.goal = usual.goal;
  legend.walkers = usual.walkers;
  legend.max_steps = usual.max_steps;
  if (const Node* level = file.find("level")) legend.level = join(patterns_of(level), ",");
  if (const Node* project = file.find("project"))
    legend.project = project_of(*project, legend.name);
  if (const Node* name = file.find("separator")) legend.separator = separator_of(*name);
  if (const Node* origin = file.find("origin")) legend.origin = origin_of(*origin);
  if (const Node* cell = file.find("cell")) legend.cell = cell_of(*cell);
}

void parse_directions(const Node& table, Sense sense, Legend& legend) {
  table.allow_only({"north", "east", "south", "west"});
  for (const Direction way : directions) {
    legend.entries.push_back({{sense, static_cast<std::size_t>(way)},
                              concat(word_for(sense), '.', way),
                              selection_of(table.find(to_string(way)))});
  }
}

}  // namespace

Legend parse_legend(Source source, const std::function<void(const std::string&)>& on_note) {
  const Node file = read_document(source, on_note);
  std::vector<std::string_view> words(sense_words.data(), &sense_words[std::size_t(Sense::key)]);
  words.insert(words.end(),
               {"keys",   "gates",   "portals", "warps",    "goal",    "max_steps", "extends",
                "level",  "project", "cell",    "origin",   "walkers", "separator", "undecided",
                "stairs", "floors",  "worlds",  "separate", "levels",  "accept"});
  file.allow_only(words);
  if (const Node* undecided = file.find("undecided")) refuse_undecided(*undecided);
  Legend legend{.name = std::string(source.name)};
  parse_settings(file, legend);
  for (std::size_t index = 0; index < static_cast<std::size_t>(Sense::key); ++index) {
    const auto sense = static_cast<Sense>(index);
    const Node* node = file.find(word_for(sense));
    if (node == nullptr) continue;
    if (sense == Sense::one_way || sense == Sense::belt) {
      parse_directions(*node, sense, legend);
    } else {
      legend.entries.push_back({{sense}, std::string(word_for(sense)), selection_of(node)});
    }
  }
  if (const Node* keys = file.find("keys")) parse_keys(*keys, legend);
  if (const Node* portals = file.find("portals")) parse_portals(*portals, legend);
  if (const Node* stairs = file.find("stairs")) parse_stairs(*stairs, legend);
  if (const Node* warps = file.find("warps")) parse_warps(*warps, legend);
  if (const Node* gates = file.find("gates")) parse_gates(*gates, legend);
  parse_game(file, legend);
  if (legend.extends_plain) add_plain_symbols(legend);
  std::erase_if(legend.entries, [](const LegendEntry& entry) { return entry.selection.empty(); });
  return legend;
}

}  // namespace wend::editors
