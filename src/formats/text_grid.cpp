// A space can be floor, yet an indent and trailing blanks are not. So the blanks that all rows
// share, on either side, are margin. Further blanks on the left are cells. Further blanks on the
// right are cells only if the map would have a cut row without them.
#include "formats/text_grid.hpp"

#include <algorithm>
#include <unordered_map>
#include <utility>

#include "core/text.hpp"
#include "core/utf8.hpp"
#include "formats/words.hpp"

namespace wend {
namespace {

/// A cell of several characters goes by one from this private range of Unicode.
constexpr char32_t first_stand_in = 0xF0000;
constexpr std::size_t max_words = 65'536;

std::string_view skip_characters(std::string_view text, std::size_t count) {
  for (; count > 0 && !text.empty(); --count) take_character(text);
  return text;
}

std::string_view indent_of(std::string_view row) {
  return row.substr(0, row.size() - trim_front(row).size());
}

/// The blanks that all rows begin with, rows of blanks alone aside.
std::size_t common_indent(const std::vector<std::string_view>& rows, std::size_t first) {
  std::string_view common = indent_of(rows.back());
  for (std::size_t y = first; y < rows.size() && !common.empty(); ++y) {
    if (trim_front(rows[y]).empty()) continue;
    common = {common.begin(), std::ranges::mismatch(common, rows[y]).in1};
  }
  return common.size();
}

/// Whether the rows are all of one allowed size and end in no blank, so that all is in order.
bool is_block(const std::vector<std::string_view>& rows, std::size_t size) {
  return size > 0 && size <= Maze::max_side && indent_of(rows.back()).empty() &&
         std::ranges::all_of(rows, [&](std::string_view row) {
           return row.size() == size && !is_blank(row.back());
         });
}

}  // namespace

TextGrid::TextGrid(const Text& text, Alphabet alphabet, const ReadOptions& options)
    : text_(&text), alphabet_(std::move(alphabet)), ascii_(text.is_ascii()) {
  PastedRows pasted = find_rows({text, alphabet_, options});
  rows_ = std::move(pasted.rows);
  from_list_ = pasted.quoted;
  if (rows_.size() > Maze::max_side) refuse_map_size(locate({0, Maze::max_side}), "rows");
  parting_ = pasted.parting;
  if (parting_) join_cells();
  if (const std::size_t size = rows_.front().size(); ascii_ && is_block(rows_, size)) {
    width_ = static_cast<int>(size);
    return;
  }
  if (parting_ && parting_->stride == 0) {
    if (!from_list_) drop_empty_columns();
    measure();
    // A row that has lost a cell or a separator would shift all its other cells.
    for (int y = 0; y < height(); ++y) {
      if (length(rows_[y]) != static_cast<std::size_t>(width_)) refuse_cut_row(y);
    }
  } else if (from_list_) {
    measure();
    if (const int cut = find_cut_row(); cut >= 0) refuse_cut_row(cut);
  } else {
    if (!parting_) drop_indent();
    drop_trailing_blanks();
  }
  if (width_ == 0) locate({}).fail("there is no puzzle here: the rows are empty");
  const auto gap = std::ranges::find_if(rows_, [](std::string_view row) { return row.empty(); });
  if (gap != rows_.end() && options.on_note) {
    options.on_note(concat(locate({0, static_cast<int>(gap - rows_.begin())}),
                           ": this empty row is read as wall, inside one map"));
  }
}

void TextGrid::join_cells() {
  parted_rows_ = std::exchange(rows_, {});
  for (const std::string_view row : parted_rows_) {
    if (parting_->stride == 0 && row.find_first_not_of(' ') == std::string_view::npos)
      text_->locate(row).fail("an empty line inside the map: remove it, or give one map at a time");
  }
  std::unordered_map<std::string_view, char32_t> stand_ins;
  for (const std::string_view row : parted_rows_) {
    std::string& joined = joined_.emplace_back();
    for (const std::string_view cell : split_cells(row, *parting_)) {
      std::string_view rest = cell;
      if (cell.empty() || (take_character(rest) < first_stand_in && rest.empty())) {
        joined += cell.empty() ? " " : cell;
        continue;
      }
      const auto [entry, is_new] = stand_ins.try_emplace(cell, first_stand_in + words_.size());
      if (is_new && words_.size() == max_words)
        text_->locate(cell).fail(concat("too many different cells; the limit is ", max_words));
      if (is_new) words_.push_back(cell);
      joined += to_utf8(entry->second);
    }
  }
  rows_.assign(joined_.begin(), joined_.end());
  ascii_ &= words_.empty();
}

/// As a spreadsheet writes them round a map that does not begin in its corner.
void TextGrid::drop_empty_columns() {
  empty_columns_ = least_indent(rows_);
  std::size_t width = 0;
  for (std::string_view& row : rows_) {
    row.remove_prefix(std::min(empty_columns_, row.size()));
    width = std::max(width, length(trim_back(row)));
  }
  for (std::string_view& row : rows_) row.remove_suffix(skip_characters(row, width).size());
}

std::string TextGrid::spell(char32_t character) const {
  if (!parting_ || character < first_stand_in) return to_utf8(character);
  return std::string(words_[character - first_stand_in]);
}

Symbol TextGrid::meaning(char32_t character) const {
  if (!parting_ || character < first_stand_in) return alphabet_.meaning(character);
  return alphabet_.word_meaning ? alphabet_.word_meaning(words_[character - first_stand_in])
         : alphabet_.guessed    ? Symbol::other
                                : Symbol::unknown;
}

Separator TextGrid::separator() const {
  return !parting_ || parting_->in_list ? Separator::none : parting_->separator;
}

/// A selection that begins at the first wall leaves the top row without its indent.
bool TextGrid::top_lost_its_indent() const {
  const std::string_view top = trim_back(rows_.front());
  if (rows_.size() < 3 || !indent_of(top).empty() || common_indent(rows_, 1) == 0) return false;
  return !has_open_cell(top) && std::ranges::all_of(rows_, [&](std::string_view row) {
    return length(trim(row)) == length(top);
  });
}

void TextGrid::drop_indent() {
  const std::size_t first = top_lost_its_indent() ? 1 : 0;
  if (const std::size_t indent = common_indent(rows_, first); indent > 0) {
    for (std::size_t y = first; y < rows_.size(); ++y) {
      rows_[y].remove_prefix(std::min(indent, rows_[y].size()));
    }
  }
}

void TextGrid::drop_trailing_blanks() {
  const std::vector<std::string_view> padded = rows_;
  for (std::string_view& row : rows_) row = trim_back(row);
  measure();
  if (alphabet_.meaning(' ') == Symbol::wall) return;  // as is all that a row lacks
  const int cut = find_cut_row();
  if (cut < 0) return;
  if (alphabet_.meaning(' ') == Symbol::unknown) refuse_cut_row(cut);

  // The blanks after the widest rows are margin, and as many are after every other row.
  std::size_t margin = std::string_view::npos;
  for (std::size_t y = 0; y < rows_.size(); ++y) {
    const std::size_t blanks = padded[y].size() - rows_[y].size();
    if (length(rows_[y]) == static_cast<std::size_t>(width_)) margin = std::min(margin, blanks);
  }
  for (std::size_t y = 0; y < rows_.size(); ++y) {
    const std::string_view blanks = padded[y].substr(rows_[y].size());
    const std::size_t cells =
        std::min({blanks.find_first_not_of(' '), blanks.size() - std::min(margin, blanks.size()),
                  width_ - length(rows_[y])});
    rows_[y] = padded[y].substr(0, rows_[y].size() + cells);
  }
  if (find_cut_row() >= 0) refuse_cut_row(find_cut_row());
}

std::size_t TextGrid::length(std::string_view row) const {
  return ascii_ ? row.size() : count_characters(row);
}

void TextGrid::measure() {
  for (int y = 0; y < height(); ++y) {
    const std::size_t cells = length(rows_[y]);
    if (cells > Maze::max_side) refuse_map_size(locate({Maze::max_side, y}), "columns");
    width_ = std::max(width_, static_cast<int>(cells));
  }
}

bool TextGrid::has_open_cell(std::string_view cells) const {
  while (!cells.empty()) {
    if (meaning(take_character(cells)) != Symbol::wall) return true;
  }
  return false;
}

/// The first row whose missing part borders on anything but wall, or -1.
int TextGrid::find_cut_row() const {
  const auto is_open_from = [&](int x, int y) {
    return y >= 0 && y < height() && has_open_cell(from_cell({x, y}));
  };
  for (int y = 0; y < height(); ++y) {
    const auto end = static_cast<int>(length(rows_[y]));
    if (end == width_) continue;
    if (is_open_from(std::max(end - 1, 0), y) || is_open_from(end, y - 1) ||
        is_open_from(end, y + 1)) {
      return y;
    }
  }
  return -1;
}

void TextGrid::refuse_cut_row(int y) const {
  // A stray symbol makes the other rows look short, and is the better thing to report.
  for (Place place; place.y < height(); ++place.y) {
    std::string_view rest = rows_[place.y];
    for (place.x = 0; !rest.empty(); ++place.x) {
      if (meaning(take_character(rest)) == Symbol::unknown) refuse_symbol(place);
    }
  }
  const std::size_t cells = length(rows_[y]);
  const auto widest = std::ranges::find(rows_, static_cast<std::size_t>(width_),
                                        [&](std::string_view row) { return length(row); });
  locate({static_cast<int>(cells), y})
      .fail(
          concat("this row is cut short: it has ", counted(cells, "cell"), " where line ",
                 locate({0, static_cast<int>(widest - rows_.begin())}).line, " has ", width_,
                 parting_ && parting_->stride == 0 ? "" : ", and floor borders the missing part"));
}

std::string_view TextGrid::from_cell(Place place) const {
  const std::string_view row = rows_[place.y];
  const auto x = static_cast<std::size_t>(place.x);
  return ascii_ ? row.substr(std::min(x, row.size())) : skip_characters(row, x);
}

Location TextGrid::locate(Place place) const {
  if (!parting_) return text_->locate(from_cell(place));
  const std::string_view row = parted_rows_[place.y];
  const Lines cells = split_cells(row, *parting_);
  const std::size_t x = place.x + empty_columns_;
  return text_->locate(x < cells.size() ? cells[x] : row.substr(row.size()));
}

void TextGrid::refuse_symbol(Place place) const {
  std::string_view rest = from_cell(place);
  const std::string symbol = spell(take_character(rest));
  locate(place).fail(unknown_symbol(parting_ && symbol == " " ? "" : symbol, alphabet_.hint));
}

std::string unknown_symbol(std::string_view symbol, std::string_view hint) {
  const std::string name = symbol.empty() ? "space, or empty cell" : name_symbol(symbol);
  return concat("unknown symbol ", name, hint.empty() ? "" : "; ", hint);
}

}  // namespace wend
