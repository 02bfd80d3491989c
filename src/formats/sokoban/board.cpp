#include "formats/sokoban/board.hpp"

#include <algorithm>
#include <cstdint>
#include <functional>
#include <utility>

#include "core/text.hpp"
#include "core/utf8.hpp"
#include "formats/overrides.hpp"
#include "formats/text_grid.hpp"
#include "formats/words.hpp"

namespace wend::sokoban_files {
namespace {

constexpr std::string_view board_symbols = "#@+$*.-_ ";
constexpr std::string_view board_hint =
    "Sokoban has # for a wall, @ for the player, $ for a crate, . for a target, * and + for a "
    "crate or the player on a target, and a space, - or _ for floor";

using Rows = std::vector<std::string>;
using Locator = std::function<Location(Place)>;

/// Spells out run lengths, as in `3#2(-$)#|5#`.
class RowExpander {
 public:
  RowExpander(const Text& text, const Board& board) : text_(text) {
    for (const Board::Line& line : board.lines) {
      line_ = &line;
      rest_ = line.text;
      const std::string cells = expand(0);
      if (!rest_.empty()) fail("this bracket closes nothing");
      for (std::size_t begin = 0; begin < std::max<std::size_t>(cells.size(), 1);) {
        const std::size_t end = std::min(cells.find('|', begin), cells.size());
        if (end - begin > Maze::max_side) refuse_map_size(text.locate(line.source), "columns");
        if (rows.size() == Maze::max_side) refuse_map_size(text.locate(line.source), "rows");
        rows.push_back(cells.substr(begin, end - begin));
        lines.push_back(&line);
        begin = end + 1;
      }
    }
  }

  Rows rows;
  std::vector<const Board::Line*> lines;  ///< where each row comes from

 private:
  std::string expand(int depth) {
    constexpr std::size_t most = std::size_t{1} << 20U;
    constexpr int deepest = 8;
    std::string cells;
    while (!rest_.empty() && rest_.front() != ')') {
      std::size_t count = is_digit(rest_.front()) ? 0 : 1;
      for (; !rest_.empty() && is_digit(rest_.front()); rest_.remove_prefix(1))
        count = std::min(count * 10 + (rest_.front() - '0'), most);
      if (count == 0 || rest_.empty()) fail("a run length is a number from 1, before a symbol");
      std::string part(1, rest_.front());
      if (!is_one_of(part[0], board_symbols) && part != "|" && part != "(")
        fail(unknown_symbol(rest_.substr(0, character_length(rest_)), board_hint));
      rest_.remove_prefix(1);
      if (part == "(") {
        if (depth == deepest) fail(concat("the nesting is too deep; the limit is ", deepest));
        part = expand(depth + 1);
        if (!take_word(rest_, ")")) fail("a bracket is not closed");
      }
      if (part.size() > (most - cells.size()) / count)
        fail(concat("this line is too long once spelt out; the limit is ", most, " cells"));
      for (; count > 0 && !part.empty(); --count) cells += part;
    }
    return cells;
  }

  [[noreturn]] void fail(std::string_view cause) const {
    const std::size_t done = line_->text.size() - rest_.size();
    text_.locate(line_->source.substr(std::min(done, line_->source.size()))).fail(cause);
  }

  const Text& text_;
  const Board::Line* line_ = nullptr;
  std::string_view rest_;
};

class BoardReader {
 public:
  BoardReader(const Rows& rows, Locator locate, const ReadOptions& options)
      : rows_(rows), locate_(std::move(locate)), options_(options) {}

  /// `must_close` says that the player may not reach the edge.
  Maze read(std::string_view file, bool must_close) && {
    maze_.height = static_cast<int>(rows_.size());
    for (const std::string& row : rows_) maze_.width = std::max(maze_.width, int(row.size()));
    maze_.tiles.resize(rows_.size() * maze_.width, Tile::wall);
    for (Place place; place.y < maze_.height; ++place.y) {
      for (place.x = 0; place.x < std::ssize(rows_[place.y]); ++place.x) meet(place);
    }
    if (maze_.starts.empty() && !options_.start)
      locate_({}).fail("this Sokoban level has no player: mark one with @");
    if (maze_.targets.empty() && !options_.goal)
      locate_({}).fail(
          "this is read as Sokoban, since it has a $, but it has no target: mark one with a dot");
    if (options_.start) maze_.starts = {*options_.start};
    wall_off_outside(must_close);
    if (options_.on_note && maze_.crates.size() != maze_.targets.size()) {
      options_.on_note(concat(locate_({}), ": read as Sokoban, where $ is a crate and a dot is a ",
                              "target: it has ", counted(maze_.crates.size(), "crate"), " for ",
                              counted(maze_.targets.size(), "target")));
    }
    apply_overrides(maze_, options_, file, Goal{.keys = false, .targets = true});
    return std::move(maze_);
  }

 private:
  void meet(Place place) {
    const char symbol = rows_[place.y][place.x];
    if (symbol != '#') maze_.tiles[maze_.index(place)] = Tile::floor;
    if (is_one_of(symbol, ".*+")) maze_.targets.push_back(place);
    if (is_one_of(symbol, "$*")) maze_.crates.push_back(place);
    if (is_one_of(symbol, "@+")) maze_.starts.push_back(place);
    if (maze_.starts.size() > 1)
      locate_(place).fail(
          "a second player: a level has one, and a blank line parts it from the next");
    if (std::max(maze_.crates.size(), maze_.targets.size()) > Maze::max_crates)
      locate_(place).fail(concat("too many crates or targets; the limit is ", Maze::max_crates));
  }

  [[nodiscard]] bool is_drawn(Place place) const {
    return maze_.contains(place) && place.x < std::ssize(rows_[place.y]);
  }

  /// The blanks round the walls are no part of the level.
  void wall_off_outside(bool must_close) {
    if (maze_.tile(maze_.starts.front()) == Tile::wall) return;  // reported with the options
    std::vector<std::uint8_t> reached(maze_.tiles.size());
    reached[maze_.index(maze_.starts.front())] = 1;
    for (std::vector<Place> open = maze_.starts; !open.empty();) {
      const Place place = open.back();
      open.pop_back();
      for (const Direction direction : directions) {
        const Place next = neighbour(place, direction);
        if (must_close && !is_drawn(next))
          locate_(place).fail("the walls of this Sokoban level are open here; was the paste cut?");
        if (maze_.tile(next) != Tile::wall && std::exchange(reached[maze_.index(next)], 1) == 0)
          open.push_back(next);
      }
    }
    for (const auto* things : {&maze_.crates, &maze_.targets}) {
      for (const Place place : *things) reached[maze_.index(place)] = 1;
    }
    if (options_.exit && maze_.contains(*options_.exit)) reached[maze_.index(*options_.exit)] = 1;
    for (std::size_t cell = 0; cell < reached.size(); ++cell) {
      if (reached[cell] == 0) maze_.tiles[cell] = Tile::wall;
    }
  }

  const Rows& rows_;
  Locator locate_;
  const ReadOptions& options_;
  Maze maze_;
};

/// A rectangle needs no wall round it, unless it shows by three walled sides that it had one.
bool needs_wall(const Rows& rows) {
  const auto is_wall = [](std::string_view row) { return row.find_first_not_of('#') == row.npos; };
  const bool rectangle = std::ranges::all_of(
      rows, [&](const std::string& row) { return row.size() == rows.front().size(); });
  return !rectangle || (rows.size() > 1 && is_wall(rows.front()) != is_wall(rows.back()) &&
                        std::ranges::all_of(rows, [](const std::string& row) {
                          return row.starts_with('#') && row.ends_with('#');
                        }));
}

Symbol board_meaning(char32_t character) {
  if (character >= 0x80 || !is_one_of(static_cast<char>(character), board_symbols))
    return Symbol::unknown;
  if (character == '#') return Symbol::wall;
  if (character == '@' || character == '+') return Symbol::start;
  return Symbol::floor;  // crates and targets too, so that a row of them is no title
}

}  // namespace

bool is_board_line(std::string_view line) {
  line = trim(line);
  if (line.empty() || line.find_first_not_of("#@+$*.-_ 0123456789|()") != line.npos) return false;
  const std::size_t digit = line.find_first_of("0123456789");
  if (digit == line.npos) return true;
  // "# 12" and "#12 #" are titles.
  const bool is_heading = digit == 1 && line.ends_with(" #") && is_digit(line[line.size() - 3]);
  return !is_heading && !is_digit(line.back()) && line.find('#') != line.npos &&
         line.find(' ') > digit;
}

Maze read_board(const Text& text, const Board& board, const ReadOptions& options,
                std::size_t& cells_left) {
  RowExpander expanded(text, board);
  Rows& rows = expanded.rows;
  const std::size_t indent = least_indent(Lines(rows.begin(), rows.end()));
  std::size_t width = 1;
  for (std::string& row : rows) {
    row.erase(0, indent);
    width = std::max(width, trim_back(row).size());
  }
  for (std::string& row : rows) row.resize(std::min(row.size(), width));
  const Locator locate = [&](Place place) {
    const Board::Line& line = *expanded.lines[place.y];
    const bool as_written = line.text.find_first_of("0123456789|(") == std::string::npos;
    return text.locate(
        line.source.substr(as_written ? std::min(indent + place.x, line.source.size()) : 0));
  };
  if (width * rows.size() > cells_left) {
    cells_left = 0;
    locate({}).fail(concat("the levels have too many cells; the limit is ", Maze::max_side, " x ",
                           Maze::max_side, " in all"));
  }
  cells_left -= width * rows.size();
  return BoardReader(rows, locate, options)
      .read(text.name(), board.may_be_part || needs_wall(rows));
}

std::optional<Maze> read_pasted_board(const Text& text, const ReadOptions& options) {
  std::vector<std::string> notes;
  const ReadOptions quiet{.on_note = [&](const std::string& note) { notes.push_back(note); },
                          .separator = options.separator};
  std::optional<TextGrid> grid;
  try {
    grid.emplace(text, Alphabet{board_meaning, board_hint}, quiet);
  } catch (const Error&) {
    if (text.view().find_first_not_of("#@+$*.-_ \r\n") == std::string_view::npos) throw;
    return std::nullopt;
  }
  const Rows rows(grid->rows().begin(), grid->rows().end());
  const auto has = [&](const auto& test) { return std::ranges::any_of(rows, test); };
  if (has([](const std::string& row) {
        return row.find_first_not_of(board_symbols) != row.npos;
      }) ||
      !has([](const std::string& row) { return row.find_first_of("$*") != row.npos; })) {
    return std::nullopt;
  }
  if (options.on_note) std::ranges::for_each(notes, options.on_note);
  return BoardReader(
             rows, [&](Place place) { return grid->locate(place); }, options)
      .read(text.name(), needs_wall(rows));
}

}  // namespace wend::sokoban_files
