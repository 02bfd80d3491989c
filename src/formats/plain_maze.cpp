// Nearly every cell is wall or floor, so rows become tiles sixteen cells at a time, and only the
// few other symbols are looked at one by one.
#include "formats/plain_maze.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <span>
#include <utility>

#include "core/text.hpp"
#include "formats/bytes16.hpp"
#include "formats/dossier.hpp"
#include "formats/overrides.hpp"
#include "formats/symbol_grid.hpp"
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

/// As `lay_sixteen`, for a row that is shorter.
unsigned lay_few(std::string_view cells, Tile* tiles) {
  std::array<char, 16> padded{};
  padded.fill('#');
  std::ranges::copy(cells, padded.begin());
  std::array<Tile, 16> laid{};
  const unsigned marked = lay_sixteen(padded.data(), laid.data());
  std::copy_n(laid.begin(), cells.size(), tiles);
  return marked;
}

class PlainMazeReader {
 public:
  PlainMazeReader(const TextGrid& grid, const ReadOptions& options)
      : grid_(grid), options_(options) {}

  Maze read() && {
    maze_.width = grid_.width();
    maze_.height = grid_.height();
    maze_.tiles.resize(static_cast<std::size_t>(maze_.width) * maze_.height);
    for (std::vector<Letter>& letters : letters_) letters.reserve(32);
    lay_rows();
    add_keys_and_doors();
    return std::move(maze_);
  }

 private:
  /// Up to sixteen cells of a row, with a bit for each that needs a closer look.
  struct Block {
    std::uint16_t x;
    std::uint16_t y;
    unsigned marked;
  };
  struct Letter {
    Place place;
    char symbol;
  };
  enum : std::uint8_t { door, key };

  // Where the letters lie is unpredictable, so their blocks are queued without a branch.
  void lay_rows() {
    constexpr std::size_t blocks_in_row = Maze::max_side / 16;
    std::array<Block, 2 * blocks_in_row> queue;
    std::size_t queued = 0;
    const auto width = static_cast<std::size_t>(maze_.width);
    Tile* tiles = maze_.tiles.data();
    std::uint16_t y = 0;
    for (std::string_view row : grid_.rows()) {
      const auto enqueue = [&](std::size_t x, unsigned marked) {
        queue[queued] = {static_cast<std::uint16_t>(x), y, marked};
        queued += marked != 0 ? 1 : 0;
      };
      // A row has more bytes than cells only if it has an unknown symbol, and that is kept.
      row = row.substr(0, width);
      std::size_t x = 0;
      for (; x + 16 < row.size(); x += 16) enqueue(x, lay_sixteen(&row[x], tiles + x));
      const std::size_t last = row.size() - 16;  // the last block overlaps the one before it
      enqueue(x, row.size() < 16 ? lay_few(row, tiles)
                                 : lay_sixteen(&row[last], tiles + last) >> (x - last));
      if (queued >= blocks_in_row) meet_all({queue.data(), std::exchange(queued, 0)});
      tiles += width;
      ++y;
    }
    meet_all({queue.data(), queued});
  }

  void meet_all(std::span<const Block> blocks) {
    for (auto [x, y, marked] : blocks) {
      for (; marked != 0; marked &= marked - 1) {
        const Place place{x + std::countr_zero(marked), y};
        meet(place, grid_.rows()[y][place.x]);
      }
    }
  }

  void meet(Place place, char symbol) {
    if (is_letter(symbol)) {
      letters_[symbol >= 'a' ? key : door].push_back({place, symbol});
      require_room(place, letters_[key].size(), Maze::max_keys, "keys");
      require_room(place, letters_[door].size(), max_doors_or_exits, "doors");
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

  static unsigned number_of(char letter) { return (letter & 0x1FU) - 1; }
  static std::uint32_t bit_of(char letter) { return 1U << number_of(letter); }

  void add_keys_and_doors() {
    std::array<std::size_t, 26> kind_of{};
    maze_.kinds.resize(std::popcount(alphabet_));
    std::size_t kinds = 0;
    for (char letter = 'a'; letter <= 'z'; ++letter) {
      kind_of[number_of(letter)] = kinds;
      if ((alphabet_ & bit_of(letter)) != 0) maze_.kinds[kinds++].name += letter;
    }
    const auto add = [&](auto& things, const Letter& letter) -> auto& {
      auto& thing = things.emplace_back();
      thing.kind = kind_of[number_of(letter.symbol)];
      thing.name += letter.symbol;
      return thing;
    };
    maze_.keys.reserve(letters_[key].size());
    for (const Letter& letter : letters_[key]) add(maze_.keys, letter).place = letter.place;
    maze_.doors.reserve(letters_[door].size());
    for (const Letter& letter : letters_[door]) {
      add(maze_.doors, letter).cells = std::vector{letter.place};
    }
  }

  const TextGrid& grid_;
  const ReadOptions& options_;
  Maze maze_;
  std::array<std::vector<Letter>, 2> letters_;
  std::uint32_t alphabet_ = 0;
};

/// Walled on three sides, and with more than starts and exits in the fourth.
bool is_open_at_bottom(const Maze& maze, const ReadOptions& options) {
  const auto width = static_cast<std::size_t>(maze.width);
  const int bottom = maze.height - 1;
  const std::span<const Tile> tiles = maze.tiles;
  const auto has_floor = [](std::span<const Tile> row) {
    return std::memchr(row.data(), static_cast<int>(Tile::floor), row.size()) != nullptr;
  };
  if (!has_floor(tiles.last(width)) || has_floor(tiles.first(width))) return false;
  for (int y = 0; y <= bottom; ++y) {
    if (maze.tile({0, y}) != Tile::wall || maze.tile({maze.width - 1, y}) != Tile::wall)
      return false;
  }
  const auto in_bottom = [&](std::optional<Place> place) { return place && place->y == bottom; };
  return std::ranges::count(tiles.last(width), Tile::floor) >
         std::ranges::count_if(maze.starts, in_bottom) +
             std::ranges::count_if(maze.exits, in_bottom) +
             std::ranges::count_if(std::array{options.start, options.exit}, in_bottom);
}

/// Few levels have a finding, so the map is read again only when a place is asked for.
void offer_plain_spots(Dossier& dossier, const Text& text, std::optional<Separator> separator) {
  dossier.locate = [source = dossier.hold_copy({text.view(), text.name()}), separator,
                    locate = std::function<Location(Place)>()](Place place) mutable {
    if (!locate)
      locate = read_symbol_grid(source, {plain_meaning}, {.separator = separator}).locate;
    return Spot::at(locate(place), place);
  };
}

}  // namespace

Maze read_plain_maze(const Text& text, const ReadOptions& options) {
  constexpr std::string_view hint =
      "a maze has # for a wall, . or a space for floor, @ for a start, a-z for keys, A-Z for "
      "doors and > for an exit, unless a legend says otherwise";
  const TextGrid grid(text, {plain_meaning, hint}, options);
  Maze maze = PlainMazeReader(grid, options).read();
  if (options.on_note && is_open_at_bottom(maze, options)) {
    options.on_note(
        concat(grid.locate({0, maze.height - 1}),
               ": the map is walled on three sides but open at the bottom; was the paste cut?"));
  }
  if (maze.starts.empty() && !options.start) {
    grid.locate({}).fail("the maze has no start: mark one with @");
  }
  apply_overrides(maze, options, text.name());
  if (options.dossier != nullptr && options.dossier->for_review) {
    offer_plain_spots(*options.dossier, text, options.separator);
  }
  return maze;
}

}  // namespace wend
