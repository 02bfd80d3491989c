// Tells whether the cells of a map are parted, as `print(*row)` and spreadsheets write them.
//
// A separator that is no symbol can mean nothing else. One that a legend names stays a symbol. That
// leaves the space of a plain maze, which spaces.hpp judges.
#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "core/text.hpp"
#include "core/utf8.hpp"
#include "formats/paste/prose.hpp"
#include "formats/paste/rows.hpp"
#include "formats/paste/spaces.hpp"
#include "formats/words.hpp"

namespace wend {
namespace {

constexpr std::array<std::string_view, 5> separator_names{"none", "space", "tab", "comma",
                                                          "semicolon"};

/// "0 1 2" or "A B C", as tables head their columns.
bool counts_columns(LineSpan cells) {
  if (!cells.empty() && cells.front().empty()) cells = cells.subspan(1);
  if (cells.size() < 3 || (cells[0] != "0" && cells[0] != "1" && cells[0] != "A")) return false;
  for (std::size_t x = 0; x < cells.size() && x < 26; ++x) {
    const std::size_t first = cells[0] == "1" ? 1 : 0;
    if (cells[x] != (cells[0] == "A" ? std::string(1, char('A' + x)) : std::to_string(first + x)))
      return false;
  }
  return true;
}

/// Tries one separator on the lines.
class SeparatorTrial {
 public:
  SeparatorTrial(const Paste& paste, LineSpan lines, Separator separator, bool from_list)
      : paste_(paste),
        lines_(lines),
        rows_(lines),
        name_(to_string(separator)),
        parting_{separator},
        from_list_(from_list),
        stated_(paste.options.separator.has_value()),
        may_be_floor_(separator == Separator::space && paste.knows(' ')) {}

  std::optional<PastedRows> run() && {
    if (!find_rows()) return std::nullopt;
    const bool named = parting_.character() == ' '
                           ? paste_.alphabet.names_space
                           : paste_.knows(parting_.character()) && !paste_.alphabet.guessed;
    const Parted parted =
        may_be_floor_ ? judge_spaces(paste_, rows_, parting_) : judge_others(named);
    if (parted == Parted::no) return std::nullopt;
    if (!stated_ &&
        (named || parted == Parted::hardly || (parted == Parted::unclear && from_list_))) {
      paste_.note(rows_.front(), concat("each ", name_, " is read as a cell",
                                        named ? ", since the legend names it" : "", "; if ", name_,
                                        "s only part the cells, give --separator ", name_));
      return std::nullopt;
    }
    if (!stated_ && parted == Parted::unclear) {
      paste_.fail(rows_.front(),
                  "these spaces may be floor, or may only part the cells: give --separator none "
                  "or --separator space");
    }
    return accept();
  }

 private:
  [[nodiscard]] Lines cells_of(std::string_view line) const { return split_cells(line, parting_); }

  [[nodiscard]] bool is_known_cell(std::string_view cell) const {
    return may_be_floor_ ? is_spaced_cell(paste_, cell)
                         : paste_.meaning_of(cell) != Symbol::unknown;
  }

  [[nodiscard]] bool is_parted_row(std::string_view line) const {
    const Lines cells = cells_of(line);
    const auto filled = std::ssize(cells) - std::ranges::count(cells, "");
    const auto known = std::ranges::count_if(
        cells, [&](std::string_view cell) { return !cell.empty() && is_known_cell(cell); });
    if (paste_.alphabet.guessed && filled == 1 && count_characters(cells[0]) > 3) return false;
    return (cells.size() > 1 || stated_) && 2 * known > filled;
  }

  /// A line of cells that the legend has forgotten is no caption, and is reported later.
  [[nodiscard]] bool is_caption(std::string_view line) const {
    const Lines cells = cells_of(line);
    const auto filled = std::ssize(cells) - std::ranges::count(cells, "");
    if (filled == 0) return true;
    if (is_parted_row(line)) return false;
    const Spelling spelling = spelling_of(line);
    if (spelling.has_title_word || spelling.pronounceable)
      return paste_.reads_as_words(line) || !paste_.is_all_symbols(line);
    return filled == 1 && paste_.reads_as_words(line) && !paste_.is_all_symbols(cells[0]);
  }

  /// Narrows `rows_` to the lines of the map, and says whether they are parted at all.
  bool find_rows() {
    if (!from_list_) {
      while (!rows_.empty() && is_caption(rows_.back())) rows_ = rows_.first(rows_.size() - 1);
      if (rows_.empty() || (cells_of(rows_.back()).size() == 1 && paste_.is_row(rows_.back()) &&
                            count_characters(trim(rows_.back())) > 4 && !stated_)) {
        return false;
      }
      while (is_caption(rows_.front()) || is_size_line()) rows_ = rows_.subspan(1);
    }
    const auto parted =
        std::ranges::count_if(rows_, [&](std::string_view row) { return is_parted_row(row); });
    const auto blank = std::ranges::count_if(rows_, is_blank_line);
    return stated_ || (parted > 0 && (may_be_floor_ || 2 * parted >= std::ssize(rows_) - blank));
  }

  /// Whether the first line holds numbers, and not as many as a row has cells.
  [[nodiscard]] bool is_size_line() const {
    const std::vector<std::size_t> sizes = sizes_in(rows_.front());
    if (sizes.empty() || rows_.size() == 1) return false;
    const std::size_t width = cells_of(rows_.back()).size();
    if (cells_of(rows_.front()).size() == width && is_parted_row(rows_.front())) return false;
    if (gives_size(sizes, width, rows_.size() - 1)) return true;
    return cells_of(rows_.front()).size() < std::min<std::size_t>(width, 3) &&
           (sizes.size() == 1 || !is_parted_row(rows_.front()) || sizes[0] == width ||
            sizes[1] == width);
  }

  [[nodiscard]] Parted judge_others(bool named) const {
    if (stated_) return Parted::yes;
    if (!named && !paste_.alphabet.guessed) return Parted::yes;
    const bool filled =
        std::ranges::all_of(rows_, [&](std::string_view row) { return is_parted_row(row); });
    return filled && is_rectangle(rows_, parting_) ? Parted::yes : Parted::no;
  }

  void settle_first_row() {
    const std::string_view line = rows_.front();
    const Lines cells = cells_of(line);
    if (rows_.size() < 3 || from_list_) return;
    const bool header = counts_columns(cells);
    if (!header && (cells.size() != 2 || !gives_size(sizes_in(line), 2, rows_.size() - 1))) return;
    const bool is_short = cells.size() == 3;  // "0 1 2" is as likely a row as any other
    if (paste_.meaning_of(is_short ? cells[1] : cells.back()) == Symbol::unknown) {
      rows_ = rows_.subspan(1);
    } else if (!stated_ && is_short) {
      paste_.note(line, "read this line as a row of the map; remove it if it names the columns");
    } else if (!stated_) {
      paste_.fail(line, concat("this line may ", header ? "name the columns" : "give the size",
                               " or be a row of the map: remove it, or if it is a row give ",
                               "--separator ", name_));
    }
  }

  PastedRows accept() {
    settle_first_row();
    PastedRows pasted{{rows_.begin(), rows_.end()}, from_list_, parting_};
    undo_double_spacing(pasted.rows);
    const std::size_t indent = least_indent(rows_);
    std::size_t width = 0;
    for (std::string_view& row : pasted.rows) {
      if (parting_.stride > 0) row.remove_prefix(std::min(indent, row.size()));
      width = std::max(
          width,
          cells_of(row.substr(0, row.find_last_not_of(concat(' ', parting_.character())) + 1))
              .size());
    }
    const auto top = lines_.begin() + (rows_.data() - lines_.data());
    skip_captions(paste_, {lines_.begin(), top}, {top + std::ssize(rows_), lines_.end()}, width,
                  pasted.rows.size());
    if (!stated_) {
      paste_.note(rows_.front(), concat("read as cells parted by ", name_, "s; --separator none ",
                                        "takes each character for a cell"));
    }
    return pasted;
  }

  const Paste& paste_;
  LineSpan lines_;
  LineSpan rows_;
  std::string name_;
  Parting parting_;
  bool from_list_;
  bool stated_;
  bool may_be_floor_;
};

}  // namespace

std::string to_string(Separator separator) {
  return std::string(separator_names[static_cast<std::size_t>(separator)]);
}

Separator parse_separator(std::string_view name) {
  for (std::size_t i = 0; i < separator_names.size(); ++i) {
    if (lower_case(name) == separator_names[i] ||
        lower_case(name) == concat(separator_names[i], 's'))
      return static_cast<Separator>(i);
  }
  throw Error(concat("expected none, space, tab, comma or semicolon, not ", in_quotes(name)));
}

std::optional<PastedRows> find_parted_rows(const Paste& paste, LineSpan lines, bool from_list) {
  const std::optional<Separator> stated = paste.options.separator;
  const std::string_view all = spanning(lines.front(), lines.back());
  for (const Separator separator :
       {Separator::tab, Separator::semicolon, Separator::comma, Separator::space}) {
    const char character = Parting{separator}.character();
    if (stated ? *stated != separator : all.find(character) == all.npos) continue;
    const bool parts_a_line = std::ranges::any_of(
        lines, [&](std::string_view line) { return trim(line).find(character) != line.npos; });
    if (!stated && !parts_a_line) continue;
    if (auto rows = SeparatorTrial(paste, lines, separator, from_list).run()) return rows;
  }
  return std::nullopt;
}

}  // namespace wend
