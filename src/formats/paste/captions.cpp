// Letters are keys and doors, so a line of them above or below a map may be a title or a row.
// Behind a walled map no walker could reach it, and it is skipped. Otherwise its width and
// spelling decide, and whether its letters belong with those of the map.
#include <algorithm>
#include <bit>
#include <cstdint>
#include <iterator>
#include <utility>

#include "core/text.hpp"
#include "core/utf8.hpp"
#include "formats/paste/prose.hpp"
#include "formats/paste/rows.hpp"
#include "formats/words.hpp"

namespace wend {
namespace {

enum class LineRole : std::uint8_t { row, caption, unclear };

/// A bit for each letter, in either case.
std::uint32_t letters_in(std::string_view text) {
  std::uint32_t letters = 0;
  for (const char byte : text) {
    if (is_letter(byte)) letters |= 1U << ((byte & 0x1FU) - 1);
  }
  return letters;
}

bool has_only_usual_keys(std::string_view line) { return letters_in(line) < 1U << 6U; }  // a to f

std::size_t width_of(LineSpan rows) {
  std::size_t width = 0;
  for (const std::string_view row : rows) width = std::max(width, count_characters(trim_back(row)));
  return width;
}

/// A capital, and then at least four small letters or spaces.
bool is_plain_phrase(std::string_view line) {
  return line.size() > 4 && is_letter(line[0]) && line[0] < 'a' &&
         line.find_first_not_of("abcdefghijklmnopqrstuvwxyz ", 1) == line.npos;
}

/// Without the "## " of a Markdown heading, if it has that.
std::string_view heading_text(std::string_view line) {
  const std::size_t marks = line.find_first_not_of('#');
  return marks <= 6 && line[marks] == ' ' ? line.substr(marks + 1) : line;
}

/// As "#cave", "AoC" and "Ex. A" are, and a door with its key, "Aa", is not.
bool is_spelt_like_words(std::string_view line) {
  const Spelling spelling = spelling_of(line);
  const bool begins_a_word = line.size() > 1 && spelling.capital_first && is_letter(line[0]) &&
                             is_letter(line[1]) && line[1] >= 'a' && line[1] != (line[0] ^ ' ');
  return begins_a_word ||
         (spelling.pronounceable && !spelling.mixed_case && !has_only_usual_keys(line));
}

class CaptionJudge {
 public:
  /// `rows` are those of the lines that are rows for certain.
  CaptionJudge(const Paste& paste, LineSpan lines, LineSpan rows)
      : paste_(paste), width_(width_of(rows)), height_(rows.size()) {
    for (const std::string_view row : rows)
      padded_width_ = std::max(padded_width_, count_characters(row));
    is_block_ = std::ranges::all_of(rows, [&](std::string_view row) { return fits(row); });
    const std::string_view map = spanning(rows.front(), rows.back());
    is_dense_ =
        2 * static_cast<std::size_t>(std::ranges::count_if(map, is_letter)) > width_ * height_;
    for (const std::string_view line : lines) {
      const bool is_row = line.data() >= rows.front().data() && line.data() <= rows.back().data();
      if (!is_row && (!could_be_row(line) || spelling_of(line).has_title_word)) continue;
      const std::uint32_t letters = letters_in(line);
      shared_letters_ |= letters_ & letters;
      letters_ |= letters;
    }
  }

  /// How many of the lines, which lead away from the map, are rows of it.
  [[nodiscard]] std::size_t count_rows(const Lines& lines) const {
    std::size_t rows = 0;
    bool apart = false;
    for (std::size_t i = 0; i < lines.size(); ++i) {
      const std::string_view line = trim(lines[i]);
      apart |= line.empty() && !fits(lines[i]);
      if (line.empty() || (i + 1 < lines.size() && is_underline(line))) continue;
      const LineRole role = role_of(lines[i], apart);
      if (role == LineRole::caption && (apart || !lies_among_rows(lines, i))) break;
      if (role == LineRole::unclear && !paste_.options.separator) {
        paste_.fail(line, concat(in_quotes(line), " may be a title or a row of the map: remove it ",
                                 "if it is a title, or else give --separator none"));
      }
      if (!paste_.options.separator && !paste_.alphabet.from_legend && may_be_title(lines[i])) {
        paste_.note(line, concat("read ", in_quotes(line),
                                 " as a row of the map; remove it if it is a title"));
      }
      rows = i + 1;
    }
    return rows;
  }

 private:
  [[nodiscard]] bool fits(std::string_view line) const {
    return count_characters(trim_back(line)) <= padded_width_ && count_characters(line) >= width_;
  }

  [[nodiscard]] bool is_all_named(std::string_view line) const {
    return paste_.is_all_symbols(line) && (paste_.knows(' ') || trim(line).find(' ') == line.npos);
  }

  [[nodiscard]] bool could_be_row(std::string_view line) const {
    return !is_blank_line(line) && fits(line) && is_all_named(line);
  }

  /// Whether most of its letters are elsewhere in the map too, or all together run on from a.
  [[nodiscard]] bool letters_belong(std::string_view line) const {
    const std::uint32_t own = letters_in(line);
    const std::uint32_t elsewhere = could_be_row(line) ? shared_letters_ : letters_;
    return 2 * std::popcount(own & elsewhere) > std::popcount(own) ||
           std::has_single_bit((own | letters_) + 1);
  }

  /// Of a line that is kept as a row. "tmp" spells nothing, but its letters are strangers.
  [[nodiscard]] bool may_be_title(std::string_view whole) const {
    const std::string_view line = trim(whole);
    if (!paste_.is_all_symbols(line)) return false;
    return is_spelt_like_words(line) ||
           (!std::has_single_bit(letters_in(line)) && std::ranges::all_of(line, is_letter) &&
            !letters_belong(whole));
  }

  /// Whether it could be a row, and the next line is no title.
  [[nodiscard]] bool lies_among_rows(const Lines& lines, std::size_t i) const {
    return i + 1 < lines.size() && could_be_row(lines[i]) && could_be_row(lines[i + 1]) &&
           role_of(lines[i + 1], false) != LineRole::caption;
  }

  [[nodiscard]] bool is_size(std::string_view line) const {
    const std::vector<std::size_t> sizes = sizes_in(line);
    return sizes.size() > 1 || gives_size(sizes, width_, height_);
  }

  [[nodiscard]] bool is_underline(std::string_view line) const {
    return is_one_of(line[0], "=-") && line.find_first_not_of(line[0]) == line.npos &&
           !paste_.knows(line[0]);
  }

  /// A line that is mostly a legend's symbols is rather a row with a slip in it.
  [[nodiscard]] bool is_foreign_label(std::string_view line) const {
    return is_label(heading_text(line)) &&
           (!paste_.alphabet.from_legend || !paste_.census_of(line).mostly_known());
  }

  [[nodiscard]] LineRole role_of(std::string_view whole, bool apart) const {
    const bool misfits = apart || (is_block_ && !fits(whole));
    std::string_view line = trim(whole);
    const Spelling spelling = spelling_of(line);
    const bool punctuated = std::ranges::any_of(line, [&](char byte) {
      return is_one_of(byte, ":=!?,'\"-0123456789") && !paste_.knows(byte);
    });
    // Whoever wrote a legend named these very symbols, so it takes plain words to skip them.
    const bool is_named = paste_.alphabet.from_legend && is_all_named(line);
    if (is_named && !misfits && !is_plain_phrase(line)) return LineRole::row;
    if (is_size(line) &&
        (misfits || punctuated || (line.find(' ') != line.npos && !paste_.knows(' '))))
      return LineRole::caption;
    if (spelling.has_title_word &&
        (misfits || paste_.census_of(heading_text(line).substr(1))[Symbol::wall] == 0))
      return LineRole::caption;
    if (line.find(" = ") != line.npos && !paste_.knows('=')) return LineRole::caption;
    if (spelling.pronounceable && (misfits || punctuated)) return LineRole::caption;
    if (!paste_.is_all_symbols(line) && (misfits || is_foreign_label(line)))
      return LineRole::caption;
    if (!spelling.pronounceable || spelling.mixed_case) return LineRole::row;
    if (spelling.capital_first || spelling.letters > 3) line = heading_text(line);
    const bool has_small = std::ranges::any_of(line, [](char byte) { return byte >= 'a'; });
    const bool is_sentence = spelling.capital_first && has_small;
    if (is_sentence) line = line.substr(0, line.find_last_not_of('.') + 1);
    if (paste_.census_of(line).ground() > 0) return LineRole::row;
    const LineRole role = role_of_words(whole, spelling, is_sentence);
    return is_named && role == LineRole::unclear ? LineRole::row : role;
  }

  [[nodiscard]] LineRole role_of_words(std::string_view whole, const Spelling& spelling,
                                       bool is_sentence) const {
    const bool belongs = letters_belong(whole);
    const bool has_usual_keys = has_only_usual_keys(whole);
    const std::string_view line = trim(whole);
    if (line.size() > 1 && line[1] == (line[0] ^ ' '))  // a door and its key, or "Ooze"
      return belongs || has_usual_keys ? LineRole::row : LineRole::unclear;
    if (has_usual_keys && spelling.words > 1 && line.find(' ') == line.npos) return LineRole::row;
    if (spelling.letters < 4)
      return is_sentence && !belongs && !has_usual_keys ? LineRole::unclear : LineRole::row;
    if (!spelling.capital_first) return belongs ? LineRole::row : LineRole::unclear;
    const bool may_be_keys =
        belongs || has_usual_keys ||
        (is_dense_ && line.find(static_cast<char>(line[0] ^ ' ')) != line.npos);
    if (!may_be_keys || (spelling.words > 1 && is_plain_phrase(line))) return LineRole::caption;
    return is_sentence ? LineRole::unclear : LineRole::row;
  }

  const Paste& paste_;
  std::size_t width_;
  std::size_t height_;
  std::size_t padded_width_ = 0;      // with trailing blanks, which may be floor
  std::uint32_t letters_ = 0;         // of all lines that may be rows
  std::uint32_t shared_letters_ = 0;  // those that stand in two of them
  bool is_block_ = false;
  bool is_dense_ = false;  // most of its cells are letters
};

/// Leaves out a judge's size line, whose digits a legend may name as wall and floor.
LineSpan without_size_line(const Paste& paste, LineSpan lines, LineSpan rows) {
  const auto top = static_cast<std::size_t>(rows.data() - lines.data());
  constexpr std::size_t most = 2;  // the number of cases may come first
  for (std::size_t skip = std::min(most, rows.size() - 1); skip > 0; --skip) {
    const std::string_view line = rows[skip - 1];
    if (sizes_in(line).empty() || sizes_in(rows.front()).empty()) continue;
    const LineSpan rest = lines.subspan(top + skip);
    const std::size_t width = count_characters(trim(rest.front()));
    const bool could_be_row = paste.is_all_symbols(line) && count_characters(trim(line)) == width &&
                              (paste.knows(' ') || trim(line).find(' ') == line.npos);
    if (!could_be_row && (gives_size(sizes_in(line), width, rest.size()) ||
                          (sizes_in(line).size() > 1 && !paste.alphabet.names_space))) {
      return rows.subspan(skip);
    }
  }
  return rows;
}

}  // namespace

void drop_captions(const Paste& paste, Lines& lines) {
  const LineSpan all = lines;
  LineSpan rows = paste.between_words(all);
  if (rows.empty()) rows = all;
  rows = without_size_line(paste, all, rows);
  if (rows.size() == all.size()) return;
  auto top = all.begin() + (rows.data() - all.data());
  auto end = top + std::ssize(rows);
  const auto walled_top = top == all.begin() || is_blank_line(top[-1]) || paste.is_all_wall(*top);
  const auto walled_end = end == all.end() || is_blank_line(*end) || paste.is_all_wall(end[-1]);
  const bool walled =
      paste.is_walled({walled_top ? top : all.begin(), walled_end ? end : all.end()});
  const CaptionJudge judge(paste, all, rows);
  if (!walled || !walled_end) end += std::ptrdiff_t(judge.count_rows({end, all.end()}));
  if (!walled || !walled_top)
    top -= std::ptrdiff_t(judge.count_rows({std::make_reverse_iterator(top), all.rend()}));

  Lines kept(top, end);
  undo_double_spacing(kept);
  skip_captions(paste, {all.begin(), top}, {end, all.end()}, width_of(kept) - least_indent(kept),
                kept.size());
  lines = std::move(kept);
}

}  // namespace wend
