// Tells a Sokoban file by its content, names its levels and picks among them.
#include <algorithm>
#include <set>
#include <utility>

#include "core/text.hpp"
#include "formats/legend/level_file.hpp"
#include "formats/png_map.hpp"
#include "formats/sokoban/board.hpp"
#include "formats/town_file.hpp"
#include "formats/words.hpp"

namespace wend {
namespace sokoban_files {
namespace {

/// Gives each board a title that no other has.
void name_boards(std::vector<Board>& boards) {
  std::set<std::string> taken;
  for (std::size_t i = 0; i < boards.size(); ++i) {
    std::string& title = boards[i].title;
    if (title.empty()) title = std::to_string(i + 1);
    while (!taken.insert(title).second) title += concat(" (", i + 1, ')');
  }
}

/// By title; else by the number in the title; else, if not all titles have one, by position.
const Board& pick_board(const std::vector<Board>& boards, const std::string& wanted,
                        std::string_view file) {
  if (const auto same = std::ranges::find(boards, wanted, &Board::title); same != boards.end())
    return *same;
  const std::optional<std::int64_t> number = number_in(trim(wanted));
  const std::string words = lower_case(trim(wanted));
  std::vector<const Board*> found;
  std::vector<std::string> titles;
  std::set<std::int64_t> numbers;
  for (const Board& board : boards) {
    const std::optional<std::int64_t> own = number_of_title(board.title);
    if (own) numbers.insert(*own);
    const std::string title = lower_case(board.title);
    if (number ? own == number
               : title == words || (own && !words.empty() && title.find(words) != title.npos)) {
      found.push_back(&board);
      titles.push_back(in_quotes(board.title));
    }
  }
  const bool all_numbered = numbers.size() == boards.size();
  const bool by_position = number && !all_numbered && *number >= 1 && *number <= std::ssize(boards);
  const Board* at_position = by_position ? &boards[static_cast<std::size_t>(*number - 1)] : nullptr;
  if (found.size() == 1 &&
      (!by_position || found[0] == at_position || 2 * numbers.size() > boards.size()))
    return *found[0];
  if (by_position) return *at_position;
  if (!found.empty())
    throw Error(concat(file, ": the level ", in_quotes(wanted), " may be ", listed(titles),
                       "; give a whole title"));
  throw Error(concat(file, ": there is no level ", in_quotes(wanted), "; it has ",
                     counted(boards.size(), "level"), ", from ", in_quotes(boards.front().title),
                     " to ", in_quotes(boards.back().title)));
}

/// Whether no two symbols stand side by side, as if spaces parted the cells.
bool is_spaced(const Board& board) {
  return std::ranges::all_of(board.lines, [](const Board::Line& line) {
    return std::ranges::adjacent_find(
               line.text, [](char a, char b) { return a != ' ' && b != ' '; }) == line.text.end();
  });
}

std::vector<SokobanLevel> read_levels(const Text& text, const ReadOptions& options) {
  const bool is_xml = trim_front(text.view()).starts_with('<') &&
                      text.view().find("<SokobanLevels") != std::string_view::npos;
  if (!is_xml && (trim_front(text.view()).starts_with('<') || looks_like_town(text.view())))
    return {};
  std::vector<Board> boards = is_xml ? boards_in_xml(text) : boards_in_text(text);
  // One row alone may be all that was found of a map with an empty line after each row.
  const bool is_one_row = boards.size() == 1 && boards[0].lines.size() == 1;
  std::optional<Maze> pasted;
  if (!is_xml && boards.size() <= 1 && (boards.empty() || is_one_row || is_spaced(boards[0]))) {
    pasted = read_pasted_board(text, options);
    if (boards.empty() && !pasted) return {};
    boards.resize(1);
  }
  name_boards(boards);
  const Board* picked = options.level ? &pick_board(boards, *options.level, text.name()) : nullptr;
  if (pasted) return {{boards[0].title, std::move(pasted), ""}};

  std::vector<SokobanLevel> levels;
  std::size_t cells_left = std::size_t{Maze::max_side} * Maze::max_side;
  // Notes and errors name their line, which takes a while to count.
  ReadOptions own = options;
  if (picked == nullptr && boards.size() > 1) own.on_note = nullptr;
  std::size_t faults = 0;
  constexpr std::size_t most_faults = 1000;
  for (const Board& board : boards) {
    if (picked != nullptr && picked != &board) continue;
    SokobanLevel& level = levels.emplace_back();
    level.name = board.title;
    try {
      level.maze = read_board(text, board, own, cells_left);
    } catch (const Error& error) {
      if (cells_left == 0 || ++faults > most_faults) throw;
      level.error = error.what();
    }
  }
  return levels;
}

}  // namespace

std::optional<std::int64_t> number_of_title(std::string_view title) {
  const std::size_t first = title.find_first_of("0123456789");
  if (first == title.npos || std::ranges::count(title.substr(0, first), ' ') > 2)
    return std::nullopt;
  const std::size_t end = std::min(title.find_first_not_of("0123456789", first), title.size());
  if (end < title.size() && is_letter(title[end])) return std::nullopt;
  return number_in(title.substr(first, end - first));
}

}  // namespace sokoban_files

std::vector<SokobanLevel> read_sokoban_levels(Source source, const ReadOptions& options) {
  const std::string_view bytes = source.bytes;
  const bool may_have_crates = bytes.find('$') != bytes.npos || bytes.find('*') != bytes.npos;
  if (options.legend || !may_have_crates || is_png(bytes)) return {};
  std::optional<Text> text;
  try {
    text.emplace(source);
  } catch (const Error&) {
    return {};  // it is for the other readers to say what the file is
  }
  if (editors::split_level_file(source)) return {};
  return sokoban_files::read_levels(*text, options);
}

std::string to_lurd(const Maze& maze, const Route& route) {
  MazeWalk walk(maze);
  std::string lurd;
  bool allowed = true;
  for (const Step step : route) {
    allowed = allowed && !walk.take(step);
    const bool pushes = allowed && std::ranges::any_of(walk.moves(), &MazeWalk::Move::crate);
    lurd += (pushes ? "URDL" : "urdl")[static_cast<std::size_t>(step.direction)];
  }
  return lurd;
}

}  // namespace wend
