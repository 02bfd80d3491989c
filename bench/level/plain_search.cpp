#include "level/plain_search.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <numeric>
#include <utility>
#include <vector>

#include "maze/tiles.hpp"

namespace wend::bench {
namespace {

using Things = std::uint64_t;  // a bit for each key taken and each door that took keys
constexpr std::uint32_t absent = 0xffffffff;

struct Square {
  std::array<std::uint32_t, 4> next{absent, absent, absent, absent};
  Things keys = 0;  // picked up here
  Things door = 0;  // opened here, if it spends keys
  Things keys_of_lock = 0;
  Things doors_of_lock = 0;
  int needs = 0;
  int in_hand = 0;
  bool exit = false;
};

void link_squares(const Maze& maze, std::vector<Square>& squares) {
  for (std::size_t cell = 0; cell < squares.size(); ++cell) {
    const Place from = place_of(maze, cell);
    for (const Direction direction : directions) {
      Place to = neighbour(from, direction);
      if (!allows(maze.tile(from), direction) || !allows(maze.tile(to), direction)) continue;
      for (const auto& [first, second] : maze.portals) {
        if (to == first || to == second) to = to == first ? second : first;
      }
      squares[cell].next[static_cast<std::size_t>(direction)] =
          static_cast<std::uint32_t>(maze.index(to));
    }
  }
}

std::vector<Square> squares_of(const Maze& maze) {
  const auto spends = [&](const Door& door) { return maze.kinds[door.kind].spent; };
  if (maze.starts.size() != 1 || maze.goal != Goal{false, false, true} ||
      maze.keys.size() + std::ranges::count_if(maze.doors, spends) > 64) {
    throw Error("the level does not fit the plain search");
  }
  std::vector<Square> squares(maze.tiles.size());
  link_squares(maze, squares);
  for (const Place exit : maze.exits) squares[maze.index(exit)].exit = true;
  std::vector<Things> keys_of(maze.kinds.size());
  std::vector<Things> doors_of(maze.kinds.size());
  Things bit = 1;
  for (const Key& key : maze.keys) {
    squares[maze.index(key.place)].keys |= bit;
    for (const Direction direction : directions) {
      const Place side = neighbour(key.place, direction);
      if (maze.kinds[key.kind].nearby && maze.contains(side)) squares[maze.index(side)].keys |= bit;
    }
    keys_of[key.kind] |= bit;
    bit <<= 1U;
  }
  for (const Door& door : maze.doors) {
    if (!spends(door)) continue;
    for (const Place cell : door.cells) squares[maze.index(cell)].door = bit;
    doors_of[door.kind] |= bit;
    bit <<= 1U;
  }
  for (const Door& door : maze.doors) {
    for (const Place cell : door.cells) {
      Square& square = squares[maze.index(cell)];
      square.keys_of_lock = keys_of[door.kind];
      square.doors_of_lock = doors_of[door.kind];
      square.needs = maze.kinds[door.kind].needs;
      square.in_hand = maze.kinds[door.kind].in_hand;
    }
  }
  return squares;
}

/// The squares numbered afresh, and the start's number.
std::pair<std::vector<Square>, std::uint32_t> without_walls(const Maze& maze,
                                                            const std::vector<Square>& all) {
  std::vector<Square> squares;
  std::vector<std::uint32_t> numbers(all.size());
  for (std::size_t cell = 0; cell < all.size(); ++cell) {
    numbers[cell] = static_cast<std::uint32_t>(squares.size());
    if (maze.tiles[cell] != Tile::wall) squares.push_back(all[cell]);
  }
  for (Square& square : squares) {
    for (std::uint32_t& next : square.next) next = next == absent ? absent : numbers[next];
  }
  return {std::move(squares), numbers[maze.index(maze.starts.front())]};
}

bool is_locked(const Square& square, Things used) {
  if (square.needs == 0 || (used & square.door) != 0) return false;
  const int held = square.in_hand + std::popcount(used & square.keys_of_lock) -
                   square.needs * std::popcount(used & square.doors_of_lock);
  return held < square.needs;
}

/// Each set of things used gets a page of state numbers, one for each cell. So only a step that
/// uses something needs the hash table, and the states seen are an array of bits.
class Pages {
 public:
  explicit Pages(std::size_t cells) : shift_(std::bit_width(cells - 1)) {}

  [[nodiscard]] std::size_t count() const { return used_.size(); }
  [[nodiscard]] std::uint32_t page(std::uint32_t state) const { return state >> shift_; }
  [[nodiscard]] bool seen(std::uint32_t state) const {
    return ((seen_[state / 64] >> (state % 64)) & 1U) != 0;
  }
  [[nodiscard]] std::size_t numbers() const { return used_.size() << shift_; }
  [[nodiscard]] std::uint32_t cell(std::uint32_t state) const {
    return state & ((1U << shift_) - 1);
  }
  [[nodiscard]] Things used(std::uint32_t state) const { return used_[state >> shift_]; }

  /// The number of the state with these things used and the walker on cell 0.
  std::uint32_t page_of(Things things) {
    if (2 * used_.size() >= slots_.size()) {
      slots_.assign(2 * slots_.size(), absent);
      for (std::uint32_t page = 0; page < used_.size(); ++page) slot_of(used_[page]) = page;
    }
    std::uint32_t& slot = slot_of(things);
    if (slot == absent) {
      slot = static_cast<std::uint32_t>(used_.size());
      used_.push_back(things);
      if (numbers() >= absent) throw Error("the level has too many states for the plain search");
      seen_.resize(numbers() / 64 + 1);
    }
    return slot << shift_;
  }

  bool see_first_time(std::uint32_t state) {
    const std::uint64_t bit = std::uint64_t{1} << (state % 64);
    return (std::exchange(seen_[state / 64], seen_[state / 64] | bit) & bit) == 0;
  }

 private:
  std::uint32_t& slot_of(Things things) {
    std::size_t slot = (things * 0x9e3779b97f4a7c15U) >> (std::countl_zero(slots_.size()) + 1);
    while (slots_[slot] != absent && used_[slots_[slot]] != things) {
      slot = (slot + 1) & (slots_.size() - 1);
    }
    return slots_[slot];
  }

  std::size_t shift_;
  std::vector<Things> used_;
  std::vector<std::uint32_t> slots_ = std::vector<std::uint32_t>(1024, absent);
  std::vector<std::uint64_t> seen_;
};

struct Arc {
  std::uint32_t from;
  std::uint32_t to;
};

/// Works back from the winning states: within a page along the cells, between pages along the arcs.
std::vector<bool> winnable_states(const std::vector<Square>& squares, const Pages& pages,
                                  const std::vector<Arc>& arcs, std::vector<std::uint32_t> stack) {
  std::vector<std::vector<std::uint32_t>> before(squares.size());
  for (std::uint32_t cell = 0; cell < squares.size(); ++cell) {
    for (const std::uint32_t next : squares[cell].next) {
      if (next != absent) before[next].push_back(cell);
    }
  }
  std::vector<std::uint32_t> first(pages.count() + 1);
  for (const Arc arc : arcs) ++first[pages.page(arc.to)];
  std::partial_sum(first.begin(), first.end(), first.begin());
  std::vector<Arc> into(arcs.size());
  for (const Arc arc : arcs) into[--first[pages.page(arc.to)]] = arc;
  std::vector<bool> winnable(pages.numbers());
  const auto reach = [&](std::uint32_t state) {
    if (!pages.seen(state) || winnable[state]) return;
    winnable[state] = true;
    stack.push_back(state);
  };
  for (const std::uint32_t state : stack) winnable[state] = true;
  while (!stack.empty()) {
    const std::uint32_t state = stack.back();
    stack.pop_back();
    const std::uint32_t cell = pages.cell(state);
    for (const std::uint32_t from : before[cell]) reach(state - cell + from);
    if ((squares[cell].keys | squares[cell].door) == 0) continue;
    for (std::uint32_t at = first[pages.page(state)]; at < first[pages.page(state) + 1]; ++at) {
      if (into[at].to == state) reach(into[at].from);
    }
  }
  return winnable;
}

}  // namespace

PlainAnswer plain_search(const Maze& maze, bool softlocks) {
  const auto [squares, start] = without_walls(maze, squares_of(maze));
  Pages pages(squares.size());
  std::vector<std::uint32_t> queue{pages.page_of(squares[start].keys) + start};
  pages.see_first_time(queue.front());
  PlainAnswer answer;
  std::vector<std::size_t> layer_ends{1};
  std::vector<Arc> arcs;
  std::vector<std::uint32_t> winning;
  for (std::size_t next = 0; next < queue.size(); ++next) {
    if (next == layer_ends.back()) layer_ends.push_back(queue.size());
    const std::uint32_t state = queue[next];
    const Square& here = squares[pages.cell(state)];
    if (here.exit) {
      if (!answer.steps) answer.steps = layer_ends.size() - 1;
      if (!softlocks) break;
      winning.push_back(state);
      continue;
    }
    const Things used = pages.used(state);
    for (const std::uint32_t cell : here.next) {
      if (cell == absent || is_locked(squares[cell], used)) continue;
      const Things now = used | squares[cell].keys | squares[cell].door;
      const std::uint32_t to =
          cell + (now == used ? state - pages.cell(state) : pages.page_of(now));
      if (pages.see_first_time(to)) queue.push_back(to);
      if (softlocks && now != used) arcs.push_back({state, to});
    }
  }
  answer.states = queue.size();
  if (!softlocks) return answer;
  const auto winnable = winnable_states(squares, pages, arcs, std::move(winning));
  const auto lost = std::ranges::find_if(queue, [&](auto state) { return !winnable[state]; });
  if (lost != queue.end()) {
    const auto position = static_cast<std::size_t>(lost - queue.begin());
    answer.steps_to_softlock = std::ranges::upper_bound(layer_ends, position) - layer_ends.begin();
  }
  return answer;
}

}  // namespace wend::bench
