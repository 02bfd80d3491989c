#include "formats/legend/convert.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "core/text.hpp"
#include "core/utf8.hpp"
#include "formats/legend/convert/key_table.hpp"
#include "formats/legend/mechanisms.hpp"
#include "formats/toml_writing.hpp"
#include "maze/tiles.hpp"
#include "wend/legend.hpp"

namespace wend {
namespace editors {
namespace {

struct SpecialFloor {
  Sense sense;
  std::vector<Place> Maze::* cells;
  char32_t symbol;
};

constexpr std::array<SpecialFloor, 4> special_floors{{{Sense::pit, &Maze::pits, U'O'},
                                                      {Sense::fragile, &Maze::fragile, U'%'},
                                                      {Sense::reset, &Maze::resets, U'!'},
                                                      {Sense::ice, &Maze::ice, U'~'}}};
constexpr std::u32string_view belt_symbols = U"⇑⇒⇓⇐";

std::string setting(std::string_view key, const std::string& value) {
  return concat(key, " = ", value);
}

class LevelWriter {
 public:
  explicit LevelWriter(const Maze& maze) : maze_(maze), canvas_(maze) {}

  TextLevel write() {
    if (!maze_.targets.empty()) canvas_.reserve(U'x');
    if (!maze_.pits.empty()) canvas_.reserve(U'O');
    const KeyTable keys = draw_keys_and_doors(maze_, canvas_);
    const std::string portals = draw_portals();
    add("start", canvas_.draw(maze_.starts, U'@'));
    if (!maze_.exits.empty()) add("exit", canvas_.draw(maze_.exits, U'>'));
    if (!portals.empty()) add("portals", toml_string(portals));
    draw_warps();
    draw_crates();
    const std::string gates = draw_gates();
    for (const auto& [sense, cells, symbol] : special_floors) {
      if (!(maze_.*cells).empty()) add(word_for(sense), canvas_.draw(maze_.*cells, symbol));
    }
    draw_belts();
    add_one_way();
    return {canvas_.rows(),
            concat(heading(), "wall = ", canvas_.ground(Tile::wall, keys.solid_keys),
                   "\nfloor = \".\"\n", lines_, gates.empty() ? "" : "\n[gates]\n", gates,
                   keys.lines.empty() ? "" : "\n[keys]\n", keys.lines)};
  }

 private:
  void add(std::string_view key, const std::string& value) { lines_ += setting(key, value) + '\n'; }

  [[nodiscard]] std::string heading() const {
    std::vector<std::string> goals;
    for (const auto& [word, part] : goal_words) {
      if (maze_.goal.*part) goals.push_back(toml_string(word));
    }
    if (goals.empty()) throw Error("a legend cannot state a goal that asks for nothing");
    std::string text = concat(converted_legend_mark, "\ngoal = ", toml_one_or_many(goals), '\n');
    if (maze_.max_steps) text += concat("max_steps = ", *maze_.max_steps, '\n');
    if (maze_.origin != Place{}) {
      text += concat("origin = ", toml_place(maze_.origin), "  # the top left cell\n");
    }
    return text;
  }

  std::string draw_portals() {
    std::string symbols;
    for (const auto& [first, second] : maze_.portals) {
      const char32_t symbol = canvas_.new_symbol("", digit_symbols);
      for (const Place end : {first, second}) canvas_.put(end, symbol);
      symbols += to_utf8(symbol);
    }
    return symbols;
  }

  void draw_warps() {
    std::map<Place, std::vector<Place>> by_end;
    for (const auto& [from, to] : maze_.warps) by_end[to].push_back(from);
    std::vector<std::string> tables;
    tables.reserve(by_end.size());
    for (const auto& [to, from] : by_end) {
      tables.push_back(
          toml_table({setting("from", canvas_.draw(from, canvas_.new_symbol("", digit_symbols))),
                      setting("to", canvas_.draw({to}, canvas_.new_symbol("", digit_symbols)))}));
    }
    if (!tables.empty()) add("warps", toml_one_or_many(tables));
  }

  void draw_crates() {
    std::set<Place> bare_targets(maze_.targets.begin(), maze_.targets.end());
    std::vector<Place> loose_crates;
    for (const Place crate : maze_.crates) {
      if (bare_targets.contains(crate) && canvas_.put(crate, U'*')) {
        bare_targets.erase(crate);
      } else {
        loose_crates.push_back(crate);
      }
    }
    const std::string_view both = loose_crates.size() < maze_.crates.size() ? "*" : "";
    if (!maze_.crates.empty()) add("crates", canvas_.draw(loose_crates, U'$', both));
    if (maze_.targets.empty()) return;
    add("targets", canvas_.draw({bare_targets.begin(), bare_targets.end()}, U'x', both));
  }

  std::string draw_gates() {
    std::string lines;
    std::set<std::string> names;
    for (const GateGroup& group : maze_.gates) {
      std::vector<std::string> entries;
      for (const auto& [sense, cells] : gate_parts) {
        if ((group.*cells).empty()) continue;
        const bool is_gate = sense == Sense::shut_gate || sense == Sense::open_gate;
        const char32_t symbol =
            canvas_.new_symbol(group.name, is_gate ? capital_letters : small_letters);
        entries.push_back(setting(word_for(sense), canvas_.draw(group.*cells, symbol)));
      }
      if (group.shut.empty() && group.open.empty()) entries.emplace_back("shut = []");
      if (group.needs) entries.push_back(concat("needs = ", *group.needs));
      if (group.on) entries.emplace_back("on = true");
      if (group.nearby) entries.emplace_back("nearby = true, solid = false");
      lines += setting(toml_key(Site::unique_name(group.name, names)), toml_table(entries)) + '\n';
    }
    return lines;
  }

  void draw_belts() {
    std::vector<std::string> entries;
    for (const Direction way : directions) {
      std::vector<Place> cells;
      for (const Belt& belt : maze_.belts) {
        if (belt.direction == way) cells.push_back(belt.place);
      }
      if (cells.empty()) continue;
      const char32_t symbol = belt_symbols[static_cast<std::size_t>(way)];
      entries.push_back(setting(to_string(way), canvas_.draw(cells, symbol)));
    }
    if (!entries.empty()) add("belts", toml_table(entries));
  }

  void add_one_way() {
    std::vector<std::string> entries;
    for (const Direction way : directions) {
      if (std::ranges::find(maze_.tiles, one_way_tile(way)) == maze_.tiles.end()) continue;
      entries.push_back(setting(to_string(way), canvas_.ground(one_way_tile(way))));
    }
    if (!entries.empty()) add("one_way", toml_table(entries));
  }

  const Maze& maze_;
  TextCanvas canvas_;
  std::string lines_;
};

}  // namespace
}  // namespace editors

TextLevel to_text_level(const Maze& maze) {
  validate(maze);
  if (std::set(maze.starts.begin(), maze.starts.end()).size() < maze.starts.size()) {
    throw Error("a text map cannot start two walkers on one cell");
  }
  if (!maze.played.empty()) throw Error("a text map cannot hold steps that were already played");
  return editors::LevelWriter(maze).write();
}

}  // namespace wend
