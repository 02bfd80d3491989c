#include "formats/pasted_rows.hpp"

#include <algorithm>
#include <span>

#include "core/text.hpp"
#include "core/utf8.hpp"
#include "formats/words.hpp"

namespace wend {
namespace {

using Lines = std::vector<std::string_view>;
using LineSpan = std::span<const std::string_view>;

bool is_blank_line(std::string_view line) { return trim_front(line).empty(); }

void drop_outer_blank_lines(Lines& lines) {
  while (!lines.empty() && is_blank_line(lines.back())) lines.pop_back();
  lines.erase(lines.begin(), std::ranges::find_if_not(lines, is_blank_line));
}

/// From the start of the first line to the end of the last.
std::string_view whole_of(const Lines& lines) {
  return {lines.front().begin(), lines.back().end()};
}

/// The lines from the first that is not blank to the last.
Lines split_lines(const Text& text) {
  std::string_view rest = text.view();
  const std::size_t first = rest.size() - trim_front(rest).size();
  rest.remove_prefix(rest.substr(0, first).find_last_of("\r\n") + 1);
  rest = rest.substr(0, rest.find_first_of("\r\n", trim_back(rest).size()));

  constexpr std::size_t most = std::size_t{3} * Maze::max_side;  // room for titles and gaps
  Lines lines;
  lines.reserve(128);
  while (!rest.empty()) {
    if (lines.size() == most) refuse_map_size(text.locate(lines[Maze::max_side]), "rows");
    lines.push_back(take_line(rest));
  }
  return lines;
}

/// Some ways of copying put an empty line after every line.
void undo_double_spacing(Lines& lines) {
  if (lines.size() < 5) return;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    if (lines[i].empty() != (i % 2 == 1)) return;
  }
  std::erase(lines, "");
}

char take_quote(std::string_view& text) {
  std::string_view rest = trim_front(text);
  const char quote = rest.empty() ? '\0' : straight_quote(take_character(rest));
  if (quote != 0) text = rest;
  return quote;
}

bool take_list_opening(std::string_view& text) {
  take_word(text, "input:");
  if (take_word(text, "grid") && !take_word(text, "=")) return false;
  return take_word(text, "[");
}

/// Removes the "> " or ">> " with which Markdown and e-mail quote a line.
bool take_quote_mark(std::string_view& line) {
  std::string_view rest = trim_front(line);
  if (!rest.starts_with('>')) return false;
  rest.remove_prefix(std::min(rest.find_first_not_of('>'), rest.size()));
  if (!rest.empty() && rest.front() != ' ') return false;
  line = rest.substr(rest.empty() ? 0 : 1);
  return true;
}

bool has_quote_mark(std::string_view line) { return take_quote_mark(line); }

/// Removes the marks that all lines share, blank ones aside. Says whether there were any.
bool take_quote_marks(std::span<std::string_view> lines) {
  const auto fits = [](std::string_view line) {
    return has_quote_mark(line) || is_blank_line(line);
  };
  constexpr int deepest = 64;
  bool taken = false;
  for (int depth = 0; depth < deepest && std::ranges::all_of(lines, fits); ++depth) {
    for (std::string_view& line : lines) taken |= take_quote_mark(line);
  }
  return taken;
}

class RowFinder {
 public:
  RowFinder(const Text& text, const Alphabet& alphabet,
            const std::function<void(const std::string&)>& on_note)
      : text_(text), meaning_(alphabet.meaning), on_note_(on_note) {}

  [[nodiscard]] PastedRows find() const {
    Lines lines = split_lines(text_);
    drop_quote_marks(lines);
    drop_fence(lines);
    drop_outer_blank_lines(lines);
    if (lines.empty()) text_.locate(0).fail("there is no puzzle here: the input is empty");
    if (begins_string_list(whole_of(lines)) && !is_all_symbols(lines.front())) {
      return {read_list(whole_of(lines)), true};
    }
    drop_words_round_map(lines);
    undo_double_spacing(lines);
    return {std::move(lines), false};
  }

 private:
  /// How many characters of each meaning a line has, blanks aside.
  struct Census {
    std::array<std::size_t, 5> counts{};
    std::size_t total = 0;
    std::size_t operator[](Symbol symbol) const { return counts[static_cast<std::size_t>(symbol)]; }
  };

  [[nodiscard]] Census census_of(std::string_view line) const {
    Census census;
    // The beginning of a line says enough, and a line can be very long.
    while (!line.empty() && census.total <= Maze::max_side) {
      const char32_t character = take_character(line);
      if (character == ' ' || character == '\t') continue;
      ++census.counts[static_cast<std::size_t>(meaning_(character))];
      ++census.total;
    }
    return census;
  }

  [[nodiscard]] bool is_all_symbols(std::string_view line) const {
    return census_of(line)[Symbol::unknown] == 0;
  }

  void note_skipped(std::string_view what, std::string_view line) const {
    if (!on_note_) return;
    on_note_(concat(text_.locate(trim(line)), ": skipped ", what, ' ', in_quotes(trim(line))));
  }

  void drop_fence(Lines& lines) const {
    const auto fences = [&](std::string_view line) {
      return !line.starts_with('#') && is_fence(line) && !is_all_symbols(line);
    };
    const auto opening = std::ranges::find_if(lines, fences);
    if (opening == lines.end()) return;
    if (opening + 1 == lines.end()) {
      lines.pop_back();
      return;
    }
    const auto closing = std::find_if(opening + 1, lines.end(), fences);
    skip_outside_fence({lines.begin(), opening});
    if (closing != lines.end()) skip_outside_fence({closing + 1, lines.end()});
    lines = Lines(opening + 1, closing);
  }

  void skip_outside_fence(LineSpan lines) const {
    for (const std::string_view line : lines) {
      if (is_fence(line)) text_.locate(line).fail("a second fenced block: give one map at a time");
      if (!is_blank_line(line) && !reads_as_words(line)) {
        text_.locate(line).fail("this looks like a row of the map, but it is outside the fence");
      }
    }
    const auto first = std::ranges::find_if_not(lines, is_blank_line);
    if (first != lines.end()) note_skipped("the text outside the fence,", *first);
  }

  /// Letters are keys and doors too, but a row is mostly wall and floor.
  [[nodiscard]] bool reads_as_words(std::string_view line) const {
    line = trim(line);
    const std::size_t hashes = std::min(line.find_first_not_of('#'), line.size());
    if (hashes > 6) return false;
    if (line.substr(hashes).starts_with(' ')) {  // a Markdown heading
      line.remove_prefix(hashes);
      if (hashes > 1 && line.ends_with(std::string(hashes, '#'))) line.remove_suffix(hashes);
    }
    const Census census = census_of(line);
    const bool sentence = census[Symbol::unknown] > 0 || std::ranges::count(trim(line), ' ') > 2;
    if (census[Symbol::start] > 0 && !sentence) return false;
    return 2 * (census[Symbol::wall] + census[Symbol::floor]) < census.total;
  }

  [[nodiscard]] bool is_all_wall(std::string_view line) const {
    const Census census = census_of(line);
    return census[Symbol::wall] == census.total;
  }

  /// A gap or two is let pass: an exit may lie in the wall, and a damaged row is to be reported
  /// as such, and not its title.
  [[nodiscard]] bool is_walled(LineSpan rows) const {
    if (rows.size() < 3) return false;
    std::size_t gaps = 0;
    for (const std::string_view row : {rows.front(), rows.back()}) {
      const Census census = census_of(row);
      gaps += census.total - census[Symbol::wall];
    }
    for (std::string_view row : rows.subspan(1, rows.size() - 2)) {
      row = trim(row);
      if (row.empty()) continue;
      char32_t last = take_character(row);
      if (meaning_(last) != Symbol::wall) ++gaps;
      while (!row.empty()) last = take_character(row);
      if (meaning_(last) != Symbol::wall) ++gaps;
    }
    return gaps <= (rows.size() > 3 ? 2 : 1);
  }

  /// From the first line that is neither blank nor words to the last.
  [[nodiscard]] LineSpan between_words(LineSpan lines) const {
    const auto is_row = [&](std::string_view line) {
      return !is_blank_line(line) && !reads_as_words(line);
    };
    while (!lines.empty() && !is_row(lines.front())) lines = lines.subspan(1);
    while (!lines.empty() && !is_row(lines.back())) lines = lines.first(lines.size() - 1);
    return lines;
  }

  /// A ">" is an exit too, so only a map's own walls prove that it is a quote mark.
  void drop_quote_marks(Lines& lines) const {
    const auto first = std::ranges::find_if(lines, has_quote_mark);
    if (first == lines.end()) return;
    const auto last = std::find_if(lines.rbegin(), lines.rend(), has_quote_mark).base();
    Lines bare(first, last);
    if (!take_quote_marks(bare) || !between_words({lines.begin(), first}).empty() ||
        !between_words({last, lines.end()}).empty()) {
      return;
    }
    const bool walled = is_walled(between_words(bare));
    if (on_note_ && (walled || meaning_('>') != Symbol::unknown)) {
      on_note_(concat(text_.locate(trim_front(*first)),
                      walled ? ": skipped the \"> \" that quotes each row"
                             : ": the \"> \" before each row is read as part of the map, which has "
                               "no wall round it; remove it if it marks a quote"));
    }
    if (walled) std::ranges::copy(bare, first);
  }

  /// Only lines that no walker could step on to may be taken for a title or a closing remark.
  void drop_words_round_map(Lines& lines) const {
    const LineSpan rows = between_words(lines);
    if (rows.empty() || rows.size() == lines.size()) return;
    auto top = lines.begin() + (rows.data() - lines.data());
    auto end = top + std::ssize(rows);
    if (top != lines.begin() && !is_blank_line(top[-1]) && !is_all_wall(*top)) top = lines.begin();
    if (end != lines.end() && !is_blank_line(*end) && !is_all_wall(end[-1])) end = lines.end();
    if (!is_walled({top, end})) return;
    if (top != lines.begin()) note_skipped("the title", lines.front());
    if (end != lines.end()) {
      note_skipped("the text under the map,", *std::find_if_not(end, lines.end(), is_blank_line));
    }
    lines = Lines(top, end);
  }

  [[nodiscard]] std::string_view take_string(std::string_view& rest) const {
    const std::string_view opening = trim_front(rest);
    const char quote = take_quote(rest);
    if (quote == 0) text_.locate(opening).fail("expected a row in quotes, or the closing ]");
    const std::string_view inside = rest;
    while (!rest.empty() && rest.front() != '\n' && rest.front() != '\r') {
      const std::size_t size = inside.size() - rest.size();
      if (straight_quote(take_character(rest)) == quote) return inside.substr(0, size);
    }
    text_.locate(opening).fail("this row lacks its closing quote");
  }

  [[nodiscard]] Lines read_list(std::string_view rest) const {
    take_list_opening(rest);
    Lines rows;
    while (!take_word(rest, "]")) {
      rows.push_back(take_string(rest));
      if (rows.size() > Maze::max_side) refuse_map_size(text_.locate(rows.back()), "rows");
      if (!take_word(rest, ",") && !trim_front(rest).starts_with(']')) {
        text_.locate(trim_front(rest)).fail("expected a comma or the closing ] after the row");
      }
    }
    take_word(rest, ";");
    rest = trim_front(rest);
    if (std::string_view answer = rest; take_word(answer, "output:")) {
      note_skipped("the text after the list,", take_line(rest));
    } else if (!rest.empty()) {
      text_.locate(rest).fail("unexpected text after the list of rows");
    }
    return rows;
  }

  const Text& text_;
  const std::function<Symbol(char32_t)>& meaning_;
  const std::function<void(const std::string&)>& on_note_;
};

}  // namespace

PastedRows find_rows(const Text& text, const Alphabet& alphabet,
                     const std::function<void(const std::string&)>& on_note) {
  return RowFinder(text, alphabet, on_note).find();
}

bool begins_string_list(std::string_view text) {
  return take_list_opening(text) && take_quote(text) != 0;
}

void refuse_map_size(const Location& where, std::string_view rows_or_columns) {
  where.fail(concat("the map has too many ", rows_or_columns, "; the limit is ", Maze::max_side,
                    " x ", Maze::max_side, " cells"));
}

}  // namespace wend
