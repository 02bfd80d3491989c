// Finds a map in the literals of any programming language, without knowing its grammar.
//
//   char grid[2][3] = {{'#', '@', 'a'},     An innermost list is a leaf. Leaves that follow one
//                      {'#', '.', '#'}};    another make a run, and a run may look like a map.
//
// In a run of several, each leaf is a row. A leaf alone lists the rows.
#include <algorithm>
#include <utility>

#include "core/text.hpp"
#include "core/utf8.hpp"
#include "formats/paste/list_leaf.hpp"
#include "formats/paste/rows.hpp"
#include "formats/words.hpp"

namespace wend {
namespace {

/// Whether the text between two leaves only joins them, as `, new int[]` does.
bool joins_leaves(std::string_view gap) {
  if (gap.empty()) return false;
  std::string_view rest = skip_comments(gap, true);
  if (!rest.starts_with(',')) {
    take_line(gap);
    return rest.empty() && (!trim(gap).empty() || gap.find_first_of("\r\n") == gap.npos);
  }
  rest = skip_comments(rest.substr(1), true);
  if (rest.ends_with("[]") || rest.ends_with("[] ")) rest = rest.substr(0, rest.rfind('['));
  return std::ranges::all_of(rest, [](char byte) {
    return is_letter(byte) || is_digit(byte) || is_one_of(byte, "_.!<>:& ");
  });
}

/// Whether the text before a list opens a JSON object, and gives other fields first.
bool holds_fields(std::string_view before) {
  return trim_front(before).starts_with('{') && before.find("\":") != before.rfind("\":");
}

struct ListedMap {
  PastedRows pasted{.quoted = true};
  std::string_view whole;
  Census census;
  std::string_view fault;
  std::string_view fault_place;
};

class ListFinder {
 public:
  ListFinder(const Paste& paste, LineSpan lines)
      : paste_(paste), lines_(lines), all_(spanning(lines.front(), lines.back())) {}

  std::optional<PastedRows> find() && {
    scan();
    if (maps_.empty() && leading_) maps_.push_back(std::move(*leading_));
    if (maps_.empty()) return std::nullopt;
    ListedMap& map = maps_.front();
    const Lines before = lines_before(lines_, piece_start(map.whole));
    const Lines after = lines_after(lines_, piece_end(map.whole));
    const auto is_row = [&](std::string_view line) {
      return paste_.is_row(line) && paste_.is_all_symbols(line);
    };
    if (std::ranges::any_of(before, is_row)) return std::nullopt;
    if (!map.fault.empty() && leads(map)) paste_.fail(map.fault_place, map.fault);
    if (const auto row = std::ranges::find_if(after, is_row); row != after.end()) {
      if (leads(map)) paste_.fail(trim(*row), "unexpected text after the list of rows");
      return std::nullopt;
    }
    if (!map.fault.empty()) paste_.fail(map.fault_place, map.fault);
    if (maps_.size() > 1) paste_.fail(maps_[1].whole, "a second list: give one map at a time");
    refuse_stray_rows(map);
    if (before.size() > 1 || (!before.empty() && (piece_end(before[0]) < piece_start(map.whole) ||
                                                  holds_fields(before[0]))))
      note_words("the text before the list,", before);
    note_words("the text after the list,", after);
    return std::move(map.pasted);
  }

 private:
  void scan() {
    bool fresh = true;  // where a string may begin that stands in no list
    for (std::string_view rest = all_; !rest.empty() && maps_.size() < 2;) {
      if (begins_with_one_of(rest, list_openers) || (fresh && quote_at(rest) != 0)) {
        if (std::optional<Leaf> leaf = take_leaf(paste_, rest)) add(std::move(*leaf));
        fresh = false;
        continue;
      }
      // An example's answer may be a list too, and further examples may follow it.
      if (!run_.empty() && lower_case(rest.substr(0, 7)) == "output:") break;
      if (!is_one_of(rest.front(), " \t")) fresh = is_one_of(rest.front(), "\r\n=");
      take_character(rest);
    }
    end_run();
  }

  void add(Leaf leaf) {
    if (!run_.empty() && !joins_leaves({piece_end(run_.back().whole), piece_start(leaf.whole)})) {
      end_run();
    }
    if (run_.size() == Maze::max_side) refuse_map_size(paste_.text.locate(leaf.whole), "rows");
    run_.push_back(std::move(leaf));
  }

  void end_run() {
    if (run_.empty()) return;
    ListedMap map = map_of_run();
    const Census& census = map.census;
    const bool has_rows =
        map.pasted.rows.size() > 1 && (map.pasted.parting || paste_.alphabet.guessed);
    const bool may_be_map = run_[0].quoted || has_rows || map.whole.size() == trim(all_).size() ||
                            (!map.pasted.parting && map.pasted.rows.size() > 1) || is_nested();
    if (may_be_map && census.total > 1 && census.mostly_known() &&
        (census[Symbol::start] > 0 || 2 * census.ground() >= census.total || has_rows) &&
        (paste_.alphabet.guessed || !paste_.is_all_symbols(map.whole))) {
      maps_.push_back(std::move(map));
    } else if (run_[0].quoted && !leading_ && leads(map)) {
      leading_ = std::move(map);
    } else if (run_[0].quoted && run_[0].items.size() == 1) {
      strings_.push_back(run_[0].items[0]);
    }
    run_.clear();
  }

  /// `g[0] = "@.a"; g[1] = "bAc";` has no list, and its second row looks like no map.
  void refuse_stray_rows(const ListedMap& map) const {
    if (map.pasted.rows.size() > 1 || begins_with_one_of(map.whole, "[{")) return;
    for (const std::string_view string : strings_) {
      if (string.size() == map.pasted.rows[0].size() && paste_.is_all_symbols(string))
        paste_.fail(string, "this may be another row of the map: put all rows in one list");
    }
  }

  /// Whether the text begins with the list, as `[` or LeetCode's `Input: grid = [`.
  [[nodiscard]] bool leads(const ListedMap& map) const {
    std::string_view before(piece_start(all_), piece_start(map.whole));
    take_word(before, "input:");
    if (take_word(before, "grid") && !take_word(before, "=")) return false;
    return map.whole.starts_with('[') && trim(before).empty();
  }

  [[nodiscard]] bool is_nested() const {
    const std::string_view before = trim_back({piece_start(all_), piece_start(run_[0].whole)});
    return before.ends_with(run_[0].whole.front()) || (run_.size() > 1 && before.ends_with('['));
  }

  [[nodiscard]] bool holds_cells(const Leaf& leaf) const {
    const auto cells = std::ranges::count_if(leaf.items, [&](std::string_view item) {
      return count_characters(item) <= 1 || number_in(item) ||
             (!paste_.alphabet.guessed && paste_.meaning_of(item) != Symbol::unknown);
    });
    return 2 * cells > std::ssize(leaf.items);
  }

  [[nodiscard]] ListedMap map_of_run() const {
    const Leaf& first = run_.front();
    ListedMap map{.whole = spanning(first.whole, run_.back().whole)};
    Lines& rows = map.pasted.rows;
    const bool several = run_.size() > 1;
    const bool as_cells =
        several ? std::ranges::any_of(run_, [](const Leaf& leaf) { return leaf.items.size() > 1; })
                : first.items.size() > 1 && holds_cells(first) && (is_nested() || !first.quoted);
    if (as_cells)
      map.pasted.parting = Parting{first.commas ? Separator::comma : Separator::space, 0, true};
    for (const Leaf& leaf : run_) {
      if (map.fault.empty()) {
        map.fault = leaf.fault;
        map.fault_place = leaf.fault_place;
      }
      for (const std::string_view item : leaf.items) {
        add_to_census(map.census, item, as_cells);
        if (!as_cells) rows.push_back(item);
      }
      if (as_cells && (several || is_nested())) {
        rows.push_back(leaf.inner);
      } else if (as_cells) {
        rows = rows_by_line(leaf);
      }
    }
    constexpr std::size_t farthest = 4096;  // a comment may never end
    std::string_view after(piece_end(map.whole), piece_end(all_));
    after = skip_comments(after.substr(0, farthest), true);
    if (after.starts_with(',')) after = skip_comments(after.substr(1), true);
    if (map.fault.empty() && is_nested() && !begins_with_one_of(after, list_closers)) {
      map.fault = "expected another row or the closing bracket; was the paste cut?";
      map.fault_place = after;
    }
    return map;
  }

  void add_to_census(Census& census, std::string_view item, bool as_cell) const {
    if (as_cell) census.add(paste_.meaning_of(item));
    while (!as_cell && !item.empty()) {
      const char32_t character = take_character(item);
      if (character != ' ' && character != ',') census.add(paste_.alphabet.meaning(character));
    }
  }

  /// A flat array, written with a row on each line.
  static Lines rows_by_line(const Leaf& leaf) {
    Lines rows{leaf.items.front()};
    for (const std::string_view item : LineSpan(leaf.items).subspan(1)) {
      const std::string_view gap(piece_end(rows.back()), piece_start(item));
      if (gap.find_first_of("\r\n") != gap.npos) rows.push_back(item);
      rows.back() = spanning(rows.back(), item);
    }
    return rows;
  }

  void note_words(std::string_view what, LineSpan lines) const {
    const auto words = std::ranges::find_if(lines, [&](std::string_view line) {
      const bool opens_list =
          line.find('=') != line.npos && piece_start(line) == piece_start(lines.back());
      return std::ranges::any_of(line, is_letter) && !opens_list;
    });
    paste_.note_skipped(what, {words, lines.end()});
  }

  const Paste& paste_;
  LineSpan lines_;
  std::string_view all_;
  std::vector<Leaf> run_;
  std::vector<ListedMap> maps_;
  Lines strings_;                     // that stand alone and look like no map
  std::optional<ListedMap> leading_;  // taken if nothing looks like a map, for its errors
};

}  // namespace

std::optional<PastedRows> find_list(const Paste& paste, LineSpan lines) {
  if (paste.is_row(lines.front()) && paste.is_all_symbols(lines.front())) return std::nullopt;
  return ListFinder(paste, lines).find();
}

}  // namespace wend
