// Each guess takes its symbols away from those that follow. What is left is for the user to decide.
#include <algorithm>
#include <array>
#include <cstdint>
#include <map>
#include <utility>

#include "core/printable.hpp"
#include "core/text.hpp"
#include "core/utf8.hpp"
#include "formats/legend/draft/drafts.hpp"
#include "formats/legend/draft/layout.hpp"
#include "formats/legend/draft/vocabulary.hpp"
#include "formats/png_map.hpp"
#include "formats/symbol_grid.hpp"
#include "formats/toml_writing.hpp"
#include "formats/town_file.hpp"
#include "formats/words.hpp"

namespace wend::editors {
namespace {

using Symbols = std::vector<std::string>;

constexpr std::u32string_view usual_walls = U"#█▓■⬛🧱";
constexpr std::u32string_view usual_floors = U". ·░⬜";

/// Symbols that mean different things in different games.
constexpr auto likely_rules = std::to_array<std::pair<std::string_view, std::string_view>>(
    {{"$", "`crates`, or a key"},
     {"~", "`ice`, or water under `pits`"},
     {"O", "`pits`"},
     {"%", "`fragile`"},
     {"_", "a `plate`, or floor"},
     {" ", "floor, or what lies outside"}});

bool holds(std::u32string_view symbols, char32_t symbol) {
  return symbols.find(symbol) != std::u32string_view::npos;
}

bool is_one_letter(std::string_view symbol) { return symbol.size() == 1 && is_letter(symbol[0]); }

/// The symbol that the text begins and ends with, which is wall if the map has no usual one. It
/// only helps to find the rows.
char32_t likely_wall(std::string_view text) {
  for (const char32_t wall : usual_walls) {
    if (text.find(to_utf8(wall)) != std::string_view::npos) return wall;
  }
  text = trim(text);
  const char32_t first = text.empty() ? U'#' : take_character(text);
  return text.ends_with(to_utf8(first)) && !holds(usual_floors, first) ? first : U'#';
}

class TextDrafter {
 public:
  TextDrafter(const SymbolGrid& grid, bool of_several) : grid_(grid), of_several_(of_several) {
    for (const SymbolGrid::Entry& entry : grid.symbols) free_[entry.text] = &entry;
  }

  std::string write() {
    if (is_sokoban()) return sokoban();
    const bool plain = is_plain();
    const Symbols wall = plain ? take(U"#") : walls();
    const std::string keys = letters(plain);
    const Symbols floor = floors(wall, plain);
    const Symbols start = has("@") ? take(U"@") : take_one(U"🙂😀🧙🏃APSps", Role::start);
    const Symbols exit = plain ? take(U">") : exits();
    const std::string rules = plain ? "" : portals() + one_way();
    const std::string more_keys = odd_lock(start == Symbols{"@"});

    std::string text = line("wall", wall) + line("floor", floor);
    text += start.empty() ? std::string(no_start_lines) : line("start", start);
    if (!exit.empty()) {
      // A key that opens no door is likely what the exit asks for.
      const bool wants_key = keys.empty() && !more_keys.empty() && !has_doors_;
      text += line("exit", exit) + (wants_key ? goal_line({"keys", "exit"}) : goal_line({"exit"}));
    } else {
      text += plain ? "# exit = \">\"  # with no exit, the goal is every key\n" : no_exit_lines;
    }
    text += rules + undecided();
    if (keys.empty() && more_keys.empty()) return text;
    return concat(text, "\n[keys]  # add `spent = true` where a door uses up its key\n", keys,
                  more_keys);
  }

 private:
  [[nodiscard]] bool has(const std::string& symbol) const { return free_.contains(symbol); }
  [[nodiscard]] std::size_t count(const std::string& symbol) const {
    return has(symbol) ? free_.at(symbol)->count : 0;
  }

  [[nodiscard]] std::string written(const Symbols& symbols) const {
    if (!grid_.parted) return toml_string(join(symbols, ""));
    Symbols each;
    for (const std::string& symbol : symbols) each.push_back(toml_string(symbol));
    return toml_one_or_many(each);
  }

  [[nodiscard]] std::string line(std::string_view key, const Symbols& symbols) const {
    return symbols.empty() ? "" : concat(key, " = ", written(symbols), '\n');
  }

  /// Those of the symbols that are on the map and still free, and the words that name the role.
  Symbols take(std::u32string_view symbols, Role role = Role::unknown) {
    Symbols found;
    for (const char32_t symbol : symbols) {
      if (free_.erase(to_utf8(symbol)) > 0) found.push_back(to_utf8(symbol));
    }
    std::erase_if(free_, [&](const auto& entry) {
      const bool fits = role != Role::unknown && role_by_name(entry.first) == role;
      if (fits) found.push_back(entry.first);
      return fits;
    });
    return found;
  }

  /// The first that stands just once.
  Symbols take_one(std::u32string_view symbols, Role role) {
    for (const char32_t symbol : symbols) {
      if (count(to_utf8(symbol)) == 1) return take({&symbol, 1});
    }
    return take({}, role);
  }

  [[nodiscard]] bool only_has(std::string_view symbols) const {
    return std::ranges::all_of(free_, [&](const auto& entry) {
      return entry.first.size() == 1 && symbols.find(entry.first) != std::string_view::npos;
    });
  }

  [[nodiscard]] bool is_sokoban() const {
    return only_has("#@+.-_ $*") && (has("$") || has("*")) && (has("@") || has("+")) &&
           count("$") == count(".") + count("+");
  }

  [[nodiscard]] static std::string sokoban() {
    return "wall = \"#\"\nfloor = \" -_\"\nstart = \"@+\"\ncrates = \"$*\"\ntargets = \".*+\"\n" +
           goal_line({"targets"});
  }

  /// A door with no key, or many keys with no door, is more likely something else. So is any key
  /// where there is an exit and no door at all.
  [[nodiscard]] bool is_plain() const {
    const auto is_door = [](const auto& entry) {
      return is_one_letter(entry.first) && entry.first < "a";
    };
    const bool may_be_keys = !has(">") || std::ranges::any_of(free_, is_door);
    return has("@") && std::ranges::all_of(free_, [&](const auto& entry) {
             const std::string& symbol = entry.first;
             if (!is_one_letter(symbol)) return symbol.size() == 1 && holds(U"#. @>", symbol[0]);
             return has({static_cast<char>(symbol[0] ^ ' ')}) ||
                    (may_be_keys && symbol >= "a" && count(symbol) == 1);
           });
  }

  /// A usual wall, or else the symbol that nearly all of the rim is made of.
  Symbols walls() {
    Symbols found = take(usual_walls, Role::wall);
    if (free_.erase("#000000") > 0) found.emplace_back("#000000");
    if (!found.empty() || grid_.rows.size() < 3) return found;
    std::map<std::uint32_t, std::size_t> on_rim;
    std::size_t rim = 0;
    for (const auto& row : grid_.rows) {
      const bool whole = &row == &grid_.rows.front() || &row == &grid_.rows.back();
      for (std::size_t x = 0; x < row.size(); ++x) {
        if (!whole && x != 0 && x + 1 != row.size()) continue;
        ++on_rim[row[x]];
        ++rim;
      }
    }
    for (const auto& [index, cells] : on_rim) {
      const std::string& symbol = grid_.symbols[index].text;
      const bool is_floor = symbol == "." || symbol == " " || symbol == "0" || symbol == "#ffffff";
      if (5 * cells >= 4 * rim && !is_floor && free_.erase(symbol) > 0) return {symbol};
    }
    return {};
  }

  /// Whether a walker could step on to a blank.
  [[nodiscard]] bool reaches_blank(const Symbols& wall) const {
    std::vector<int> side;  // 0 for a wall, 1 for a blank and 2 for anything else
    side.reserve(grid_.symbols.size());
    for (const SymbolGrid::Entry& entry : grid_.symbols) {
      side.push_back(std::ranges::count(wall, entry.text) > 0 ? 0 : entry.text == " " ? 1 : 2);
    }
    for (std::size_t y = 0; y < grid_.rows.size(); ++y) {
      const auto& row = grid_.rows[y];
      for (std::size_t x = 0; x < row.size(); ++x) {
        const bool has_above = y > 0 && x < grid_.rows[y - 1].size();
        if ((x > 0 && side[row[x]] + side[row[x - 1]] == 3) ||
            (has_above && side[row[x]] + side[grid_.rows[y - 1][x]] == 3)) {
          return true;
        }
      }
    }
    return false;
  }

  /// Where there is another floor, a blank may be the void.
  Symbols floors(const Symbols& wall, bool plain) {
    Symbols found = take(U".·░⬜", Role::floor);
    for (const char* usual : {"0", "#ffffff"}) {
      if (found.empty() && !wall.empty() && count(usual) > 2 && free_.erase(usual) > 0)
        found = {usual};
    }
    if (has(" ") && (plain || found.empty() || !reaches_blank(wall)))
      found.push_back(take(U" ").front());
    return found;
  }

  [[nodiscard]] int arrow_sorts() const {
    return int{has("^")} + int{has(">")} + int{has("v")} + int{has("<")};
  }

  Symbols exits() {
    if (count(">") == 1 && arrow_sorts() == 1) return take(U">");
    return take_one(U"$🏁🚩⭐EeGgXx>", Role::exit);
  }

  /// One or two digits, if each stands twice. More are as likely to be doors.
  std::string portals() {
    constexpr std::u32string_view digits = U"0123456789";
    const auto used = [&](char32_t digit) { return has(to_utf8(digit)); };
    const auto unpaired = [&](char32_t digit) { return used(digit) && count(to_utf8(digit)) != 2; };
    if (grid_.parted || std::ranges::count_if(digits, used) > 2 ||
        std::ranges::any_of(digits, unpaired))
      return "";
    return line("portals", take(digits));
  }

  /// A lone "^" or "<" is as likely a trap or a staircase.
  std::string one_way() {
    constexpr std::array<std::u32string_view, 4> arrows{U"^↑⬆", U">→➡", U"v↓⬇", U"<←⬅"};
    const std::size_t skipped = arrow_sorts() > 1 ? 0 : 1;
    std::vector<std::string> entries;
    for (const Direction way : directions) {
      const Symbols found = take(arrows[static_cast<std::size_t>(way)].substr(skipped));
      if (!found.empty()) entries.push_back(concat(way, " = ", written(found)));
    }
    return entries.empty() ? "" : concat("one_way = ", toml_table(entries), '\n');
  }

  std::string kind(std::string_view name, const Symbols& key, const Symbols& door,
                   std::string_view spent = "") {
    std::vector<std::string> entries;
    if (!key.empty()) entries.push_back("key = " + written(key));
    if (!door.empty()) entries.push_back("door = " + written(door));
    if (entries.empty()) return "";
    has_doors_ = has_doors_ || !door.empty();
    if (!spent.empty()) entries.emplace_back(spent);
    return concat(name, " = ", toml_table(entries), '\n');
  }

  /// A small letter is the key to its capital.
  std::string letters(bool singly_too) {
    std::string text;
    for (char32_t key = U'a'; key <= U'z'; ++key) {
      const char32_t door = key - U'a' + U'A';
      if (!singly_too && !(has(to_utf8(key)) && has(to_utf8(door)))) continue;
      text += kind(to_utf8(key), take({&key, 1}), take({&door, 1}));
    }
    return text;
  }

  std::string odd_lock(bool starts_at_sign) {
    // Where "@" is the player, "+" is more often a door.
    const bool plus_is_key = count("+") == 1 && !has("k") && !has("K") && !starts_at_sign;
    const std::u32string_view keys = plus_is_key ? U"+🔑🗝" : U"kK🔑🗝";
    const Symbols key = take(keys, Role::key);
    const Symbols door = take(U"Dd🚪🔒", Role::door);
    const auto total = [&](const Symbols& symbols) {
      std::size_t sum = 0;
      for (const SymbolGrid::Entry& entry : grid_.symbols) {
        sum += std::ranges::count(symbols, entry.text) > 0 ? entry.count : 0;
      }
      return sum;
    };
    // One key for several doors is either a master key, or a key too few.
    const bool may_be_either = total(key) == 1 && total(door) > 1;
    return kind("key", key, door,
                total(key) > 1  ? "spent = true"
                : may_be_either ? spent_unknown
                                : "");
  }

  [[nodiscard]] std::string undecided() const {
    DraftEntries entries;
    for (const auto& [symbol, entry] : free_) {
      entries.push_back({toml_string(symbol),
                         of_several_
                             ? concat("as at ", printable(to_string(grid_.locate(entry->first))))
                             : census(entry->count, entry->first)});
      for (const auto& [usual, rule] : likely_rules) {
        if (usual == symbol) entries.back().comment += concat("; perhaps ", rule);
      }
    }
    return undecided_lines(entries);
  }

  const SymbolGrid& grid_;
  bool of_several_;
  std::map<std::string, const SymbolGrid::Entry*> free_;
  bool has_doors_ = false;
};

SymbolGrid grid_for_draft(Source source, const ReadOptions& options) {
  const Text text(is_png(source.bytes) ? Source{} : source);
  if (looks_like_town(text.view())) {
    throw Error(concat(source.name, ": this is a town, and only a map has a legend"));
  }
  const char32_t wall = likely_wall(text.view());
  const auto meaning = [&](char32_t symbol) {
    if (symbol == wall || holds(usual_walls, symbol)) return Symbol::wall;
    if (holds(usual_floors, symbol)) return Symbol::floor;
    if (holds(U"`\"[],", symbol)) return Symbol::unknown;  // so that a fence or a list is seen
    return symbol == U'@' ? Symbol::start : Symbol::other;
  };
  return read_symbol_grid(source, {.meaning = meaning, .guessed = true}, options);
}

}  // namespace

std::string draft_for_text(const std::vector<Source>& maps, const ReadOptions& options) {
  std::vector<SymbolGrid> grids;
  std::map<std::string, std::size_t> most;
  for (const Source map : maps) {
    for (const auto& [text, first, count] :
         grids.emplace_back(grid_for_draft(map, options)).symbols) {
      most[text] = std::max(most[text], count);
    }
  }
  // A start is what stands once on a map, however many maps there are.
  SymbolGrid grid = stacked(std::move(grids));
  for (SymbolGrid::Entry& symbol : grid.symbols) symbol.count = most[symbol.text];
  const Separator separator = options.separator.value_or(grid.separator);
  const bool is_stated = options.separator || separator != Separator::none;
  return (is_stated ? concat("separator = \"", separator, "\"\n") : "") +
         TextDrafter(grid, maps.size() > 1).write();
}

}  // namespace wend::editors
