// Nearly every cell is wall or floor, so rows become tiles sixteen cells at a time, and only the
// few other symbols are looked at one by one.
#include "formats/plain_maze.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

#include "core/text.hpp"
#include "formats/bytes16.hpp"
#include "formats/overrides.hpp"
#include "formats/text_grid.hpp"
#include "formats/words.hpp"

namespace wend {
namespace {

/// A door takes a hundred times the memory of its letter, so a map of nothing else must be refused.
constexpr std::size_t max_doors_or_exits = 1'000'000;

Symbol plain_meaning(char32_t character) {
  if (character == '#') return Symbol::wall;
  if (character == '.' || character == ' ') return Symbol::floor;
  if (character == '@') return Symbol::start;
  const bool known = character == '>' || (character < 0x80 && is_letter(char(character)));
  return known ? Symbol::other : Symbol::unknown;
}

/// Writes sixteen tiles, and returns a bit for each cell that is neither wall nor bare floor.
unsigned lay_sixteen(const char* cells, Tile* tiles) {
  static_assert(Tile::wall == Tile{0} && Tile::floor == Tile{1});
  const Bytes16 block = load16(cells);
  const Bytes16 walls = block == '#';
  const Bytes16 ground = walls + 1;
  std::memcpy(tiles, &ground, sizeof ground);
  return sign_bits(walls | (block == '.') | (block == ' ')) ^ 0xFFFFU;
}

class PlainMazeReader {
 public:
  PlainMazeReader(const TextGrid& grid, const ReadOptions& options)
      : grid_(grid), options_(options) {}

  Maze read() && {
    maze_.width = grid_.width();
    maze_.height = grid_.height();
    maze_.tiles.resize(static_cast<std::size_t>(maze_.width) * maze_.height);
    letters_.reserve(64);
    for (int y = 0; y < maze_.height; ++y) read_row(y);
    add_keys_and_doors();
    return std::move(maze_);
  }

 private:
  struct Letter {
    Place place;
    char symbol;
  };

  void read_row(int y) {
    // A row has more bytes than cells only if it has an unknown symbol, and that is kept.
    const std::string_view row = grid_.rows()[y].substr(0, maze_.width);
    const auto size = static_cast<int>(row.size());
    Tile* tiles = &maze_.tiles[maze_.index({0, y})];
    const auto meet_all = [&](int x, unsigned marked) {
      for (; marked != 0; marked &= marked - 1) {
        const int at = x + std::countr_zero(marked);
        meet({at, y}, row[at]);
      }
    };
    if (size < 16) {
      for (int x = 0; x < size; ++x) {
        const Symbol symbol = plain_meaning(static_cast<unsigned char>(row[x]));
        tiles[x] = symbol == Symbol::wall ? Tile::wall : Tile::floor;
        if (symbol != Symbol::wall && symbol != Symbol::floor) meet({x, y}, row[x]);
      }
      return;
    }
    int x = 0;
    for (; x + 16 < size; x += 16) meet_all(x, lay_sixteen(&row[x], tiles + x));
    const int last = size - 16;  // overlaps the block before it
    meet_all(x, lay_sixteen(&row[last], tiles + last) >> (x - last));
  }

  void meet(Place place, char symbol) {
    if (is_letter(symbol)) {
      ++letter_counts_[is_key(symbol) ? 1 : 0];
      require_room(place, letter_counts_[1], Maze::max_keys, "keys");
      require_room(place, letter_counts_[0], max_doors_or_exits, "doors");
      letters_.push_back({place, symbol});
      alphabet_ |= bit_of(symbol);
    } else if (symbol == '@') {
      if (!options_.start) maze_.starts.push_back(place);
      require_room(place, maze_.starts.size(), Maze::max_walkers, "walkers");
    } else if (symbol == '>') {
      if (!options_.exit) maze_.exits.push_back(place);
      require_room(place, maze_.exits.size(), max_doors_or_exits, "exits");
    } else {
      grid_.refuse_symbol(place);
    }
  }

  void require_room(Place place, std::size_t count, std::size_t limit, const char* things) const {
    if (count > limit) refuse_excess(place, limit, things);
  }

  [[noreturn]] void refuse_excess(Place place, std::size_t limit, const char* things) const {
    grid_.locate(place).fail(concat("too many ", things, "; the limit is ", limit, ' ', things));
  }

  static bool is_key(char letter) { return letter >= 'a'; }
  static unsigned number_of(char letter) { return (letter & 0x1FU) - 1; }
  static std::uint32_t bit_of(char letter) { return 1U << number_of(letter); }

  void add_keys_and_doors() {
    std::array<std::size_t, 26> kind_of{};
    maze_.kinds.reserve(std::popcount(alphabet_));
    for (char letter = 'a'; letter <= 'z'; ++letter) {
      kind_of[number_of(letter)] = maze_.kinds.size();
      if ((alphabet_ & bit_of(letter)) != 0) maze_.kinds.emplace_back().name += letter;
    }
    maze_.keys.reserve(letter_counts_[1]);
    maze_.doors.reserve(letter_counts_[0]);
    for (const auto [place, symbol] : letters_) {
      if (is_key(symbol)) {
        maze_.keys.push_back({place, kind_of[number_of(symbol)]});
        maze_.keys.back().name += symbol;
      } else {
        maze_.doors.push_back({{place}, kind_of[number_of(symbol)]});
        maze_.doors.back().name += symbol;
      }
    }
  }

  const TextGrid& grid_;
  const ReadOptions& options_;
  Maze maze_;
  std::vector<Letter> letters_;
  std::array<std::size_t, 2> letter_counts_{};  // doors, keys
  std::uint32_t alphabet_ = 0;
};

}  // namespace

Maze read_plain_maze(const Text& text, const ReadOptions& options) {
  constexpr std::string_view hint =
      "a maze has # for a wall, . or a space for floor, @ for a start, a-z for keys, A-Z for "
      "doors and > for an exit, unless a legend says otherwise";
  const TextGrid grid(text, {plain_meaning, hint}, options.on_note);
  Maze maze = PlainMazeReader(grid, options).read();
  if (maze.starts.empty() && !options.start) {
    grid.locate({}).fail("the maze has no start: mark one with @");
  }
  apply_overrides(maze, options, text.name());
  return maze;
}

}  // namespace wend
