// Each guess takes its symbols away from those that follow.
#include <algorithm>
#include <map>
#include <optional>

#include "core/text.hpp"
#include "core/utf8.hpp"
#include "formats/legend/draft/drafts.hpp"
#include "formats/png_map.hpp"
#include "formats/symbol_grid.hpp"
#include "formats/toml_writing.hpp"
#include "formats/town_file.hpp"
#include "formats/words.hpp"

namespace wend::editors {
namespace {

constexpr std::u32string_view usual_walls = U"#█▓■⬛🧱";
constexpr std::u32string_view usual_floors = U". ·░⬜";

bool holds(std::u32string_view symbols, char32_t symbol) {
  return symbols.find(symbol) != std::u32string_view::npos;
}

/// A usual wall if the map has one, and else whatever it begins with if it also ends so.
char32_t guess_wall(std::string_view text) {
  for (const char32_t wall : usual_walls) {
    if (text.find(to_utf8(wall)) != std::string_view::npos) return wall;
  }
  text = trim(text);
  const char32_t first = text.empty() ? U'#' : take_character(text);
  return text.ends_with(to_utf8(first)) && !holds(usual_floors, first) ? first : U'#';
}

class TextDrafter {
 public:
  TextDrafter(const SymbolGrid& grid, char32_t wall) : wall_(wall), parted_(grid.parted) {
    for (const auto& [text, first, count] : grid.symbols) {
      std::string_view rest = text;
      const char32_t symbol = take_character(rest);
      if (!rest.empty()) {
        words_.push_back(text);
        continue;
      }
      counts_[symbol] = count;
      if (symbol != wall && !first_free_) first_free_ = first;
    }
  }

  std::string write() {
    const bool plain = counts_.contains(U'@') && std::ranges::all_of(counts_, [](auto entry) {
                         return holds(U"#. @>", entry.first) ||
                                (entry.first < 128 && is_letter(static_cast<char>(entry.first)));
                       });
    std::string text = line("wall", take(std::u32string(usual_walls) + wall_), "#000000");
    const std::string floor = take(usual_floors);
    const std::string start = counts_.contains(U'@') ? take(U"@") : take_one(U"🙂😀🧙🏃APSps");
    const std::string exit = plain ? take(U">") : take_one(U"$🏁🚩⭐EeGgXx>");
    const std::string warps = portals();
    const std::string arrows = plain ? "" : one_way();
    const std::string keys = plain ? letters(true) : odd_locks();
    std::string unknown;
    for (const auto& [symbol, count] : counts_) unknown += to_utf8(symbol);

    text += line("floor", floor, "#ffffff");
    text += start.empty() ? concat("start = ", toml_place(first_free_.value_or(Place{})),
                                   "  # CHANGE THIS: no start was found\n")
                          : line("start", start);
    text += exit.empty() ? "# exit = \">\"  # with no exit, the goal is every key\n"
                         : line("exit", exit) + std::string(exit_goal_line);
    text += warps + arrows;
    if (!unknown.empty()) {
      text += "\n# A player walks through all of these. Give a meaning to any that matter.\n";
    }
    text += line("ignore", unknown);
    if (!words_.empty()) {
      text += "\n# Move each of these to `wall`, `floor`, `start`, `exit` or a rule.\n";
      text += concat("undecided = ", list_of(words_), '\n');
    }
    if (!keys.empty()) text += "\n[keys]  # add `spent = true` where a door uses up its key\n";
    return text + keys;
  }

 private:
  static std::string list_of(std::vector<std::string> symbols) {
    for (std::string& symbol : symbols) symbol = toml_string(symbol);
    return symbols.size() == 1 ? symbols[0] : concat('[', join(symbols, ", "), ']');
  }

  /// Where cells are parted, a string of several characters may be one symbol.
  [[nodiscard]] std::string quoted(std::string_view symbols,
                                   std::vector<std::string> list = {}) const {
    if (!parted_) return toml_string(symbols);
    while (!symbols.empty()) list.push_back(to_utf8(take_character(symbols)));
    return list_of(list);
  }

  /// It takes the colour too, if the map has it.
  std::string line(std::string_view key, const std::string& symbols,
                   const std::string& colour = "") {
    const std::vector<std::string> colours(std::erase(words_, colour), colour);
    return symbols.empty() && colours.empty() ? ""
                                              : concat(key, " = ", quoted(symbols, colours), '\n');
  }

  /// Those of the symbols that are on the map and still free.
  std::string take(std::u32string_view symbols) {
    std::string found;
    for (const char32_t symbol : symbols) {
      if (counts_.erase(symbol) > 0) found += to_utf8(symbol);
    }
    return found;
  }

  /// The first that stands just once.
  std::string take_one(std::u32string_view symbols) {
    for (const char32_t symbol : symbols) {
      if (counts_.contains(symbol) && counts_[symbol] == 1) return take({&symbol, 1});
    }
    return "";
  }

  /// One or two digits, if each stands twice. More are as likely to be doors.
  std::string portals() {
    constexpr std::u32string_view digits = U"0123456789";
    const auto unpaired = [&](char32_t digit) {
      return counts_.contains(digit) && counts_[digit] != 2;
    };
    const auto used =
        std::ranges::count_if(digits, [&](auto digit) { return counts_.contains(digit); });
    return used > 2 || std::ranges::any_of(digits, unpaired) ? "" : line("portals", take(digits));
  }

  std::string one_way() {
    constexpr std::array<std::u32string_view, 4> arrows{U"^↑⬆", U">→➡", U"v↓⬇", U"<←⬅"};
    std::vector<std::string> entries;
    for (const Direction way : directions) {
      std::u32string_view symbols = arrows[static_cast<std::size_t>(way)];
      if (way == Direction::south && counts_.contains(U'V')) symbols.remove_prefix(1);
      const std::string found = take(symbols);
      if (!found.empty()) entries.push_back(concat(way, " = ", quoted(found)));
    }
    return entries.empty() ? "" : concat("one_way = ", toml_table(entries), '\n');
  }

  [[nodiscard]] std::string kind(std::string_view name, const std::string& key,
                                 const std::string& door, bool spent = false) const {
    std::vector<std::string> entries;
    if (!key.empty()) entries.push_back("key = " + quoted(key));
    if (!door.empty()) entries.push_back("door = " + quoted(door));
    if (entries.empty()) return "";
    if (spent) entries.emplace_back("spent = true");
    return concat(name, " = ", toml_table(entries), '\n');
  }

  /// A small letter is the key to its capital.
  std::string letters(bool singly_too) {
    std::string text;
    for (char32_t key = U'a'; key <= U'z'; ++key) {
      const char32_t door = key - U'a' + U'A';
      if (!singly_too && !(counts_.contains(key) && counts_.contains(door))) continue;
      text += kind(to_utf8(key), take({&key, 1}), take({&door, 1}));
    }
    return text;
  }

  std::string odd_locks() {
    const std::string pairs = letters(false);
    const bool several = counts_.contains(U'k') && counts_[U'k'] > 1;
    return pairs + kind("key", take(U"kK+🔑🗝"), take(U"Dd🚪🔒"), several);
  }

  char32_t wall_;
  bool parted_;
  std::vector<std::string> words_;  // the symbols of several characters
  std::map<char32_t, std::size_t> counts_;
  std::optional<Place> first_free_;
};

}  // namespace

std::string draft_for_text(Source source, const ReadOptions& options) {
  const Text text(is_png(source.bytes) ? Source{} : source);
  if (looks_like_town(text.view())) {
    throw Error(concat(source.name, ": this is a town, and only a map has a legend"));
  }
  const char32_t wall = guess_wall(text.view());
  const auto meaning = [&](char32_t symbol) {
    if (symbol == wall || holds(usual_walls, symbol)) return Symbol::wall;
    if (holds(usual_floors, symbol)) return Symbol::floor;
    if (holds(U"`\"[],", symbol)) return Symbol::unknown;  // so that a fence or a list is seen
    return symbol == U'@' ? Symbol::start : Symbol::other;
  };
  const SymbolGrid grid = read_symbol_grid(source, {.meaning = meaning, .guessed = true}, options);
  const Separator separator = options.separator.value_or(grid.separator);
  const bool is_stated = options.separator || separator != Separator::none;
  return (is_stated ? concat("separator = \"", separator, "\"\n") : "") +
         TextDrafter(grid, wall).write();
}

}  // namespace wend::editors
