// A position is as few words as hold a bit for each live cell and, above them, the walker's cell.
// The positions met lie in an open-addressed table in large pages, and only two layers are queued.
// It finds the number of steps, and keeps nothing from which to trace a route.
#include "support/plain_sokoban.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <memory_resource>
#include <vector>

#include "core/budget.hpp"

namespace wend::testing {
namespace {

constexpr int no_cell = -1;

/// The cells that the walker can reach, with the live ones first.
struct PlainFloor {
  std::vector<std::array<int, 4>> next;
  int live = 0;
  int start = 0;
  std::vector<int> crates;
  std::vector<int> targets;
  bool hopeless = false;
};

/// The cells that the walker could reach if the crates were gone. Marks each in `reached`.
std::vector<Place> reachable_floor(const Maze& maze, std::vector<char>& reached) {
  std::vector<Place> floor{maze.starts.front()};
  reached[maze.index(floor.front())] = 1;
  for (std::size_t done = 0; done < floor.size();) {
    const Place from = floor[done++];
    for (const Direction direction : directions) {
      const Place place = neighbour(from, direction);
      if (maze.tile(place) == Tile::wall || reached[maze.index(place)] != 0) continue;
      reached[maze.index(place)] = 1;
      floor.push_back(place);
    }
  }
  return floor;
}

PlainFloor plain_floor(const Maze& maze) {
  std::vector<int> number(maze.tiles.size(), no_cell);
  std::vector<char> reached(maze.tiles.size());
  const auto is_floor = [&](Place place) { return maze.tile(place) != Tile::wall; };
  const std::vector<Place> floor = reachable_floor(maze, reached);

  PlainFloor result;
  std::vector<Place> places;
  const auto add = [&](Place place) {
    if (number[maze.index(place)] != no_cell) return;
    number[maze.index(place)] = static_cast<int>(places.size());
    places.push_back(place);
  };
  for (const Place target : maze.targets) {
    if (reached[maze.index(target)] != 0) {
      add(target);
      result.targets.push_back(number[maze.index(target)]);
    } else if (std::ranges::count(maze.crates, target) == 0) {
      result.hopeless = true;
    }
  }
  for (std::size_t done = 0; done < places.size();) {
    const Place live = places[done++];
    for (const Direction direction : directions) {
      const Place from = neighbour(live, direction);
      if (is_floor(from) && is_floor(neighbour(from, direction))) add(from);
    }
  }
  result.live = static_cast<int>(places.size());
  for (const Place place : floor) add(place);

  for (const Place place : places) {
    auto& next = result.next.emplace_back();
    for (std::size_t side = 0; side < next.size(); ++side) {
      const Place beside = neighbour(place, directions[side]);
      next[side] = is_floor(beside) ? number[maze.index(beside)] : no_cell;
    }
  }
  result.start = number[maze.index(maze.starts.front())];
  for (const Place crate : maze.crates) {
    const int cell = number[maze.index(crate)];
    if (cell >= result.live) result.hopeless = true;
    if (cell != no_cell) result.crates.push_back(cell);
  }
  return result;
}

template <std::size_t Words>
class PlainSearch {
 public:
  explicit PlainSearch(const PlainFloor& floor)
      : floor_(floor), shift_(64 - std::bit_width(floor.next.size())) {}

  PlainSokoban run(std::size_t most_states) {
    Position goal{};
    for (const int target : floor_.targets) flip(goal, target);
    Position start{};
    for (const int crate : floor_.crates) flip(start, crate);
    if (start == goal) return {true, 0, 1};
    visit(start, floor_.start);

    std::vector<Position> layer;
    for (std::size_t steps = 1; !next_layer_.empty(); ++steps) {
      layer.swap(next_layer_);
      next_layer_.clear();
      for (const Position& position : layer) {
        if (expand(position, goal)) return {true, steps, size_};
        if (size_ >= most_states) return {false, std::nullopt, size_};
      }
    }
    return {true, std::nullopt, size_};
  }

 private:
  using Position = std::array<std::uint64_t, Words>;

  static std::size_t word_of(int cell) { return Words == 1 ? 0 : cell / 64; }
  static void flip(Position& crates, int cell) {
    crates[word_of(cell)] ^= std::uint64_t{1} << (cell & 63);
  }
  static bool same(const Position& a, const Position& b) {
    std::uint64_t difference = 0;
    for (std::size_t i = 0; i < Words; ++i) difference |= a[i] ^ b[i];
    return difference == 0;
  }
  [[nodiscard]] bool has_crate(const Position& crates, int cell) const {
    return cell < floor_.live && (crates[word_of(cell)] >> (cell & 63) & 1U) != 0;
  }

  /// Whether a step meets the goal.
  bool expand(Position crates, const Position& goal) {
    const std::uint64_t walker = crates.back() >> shift_;
    crates.back() ^= walker << shift_;
    for (std::size_t side = 0; side < 4; ++side) {
      const int to = floor_.next[walker][side];
      if (to == no_cell) continue;
      if (!has_crate(crates, to)) {
        visit(crates, to);
        continue;
      }
      const int beyond = floor_.next[to][side];
      if (beyond == no_cell || beyond >= floor_.live || has_crate(crates, beyond)) continue;
      Position pushed = crates;
      flip(pushed, to);
      flip(pushed, beyond);
      if (same(pushed, goal)) return true;
      visit(pushed, to);
    }
    return false;
  }

  void visit(Position position, int walker) {
    position.back() |= static_cast<std::uint64_t>(walker) << shift_;
    Position& slot = slot_of(position);
    if (!same(slot, {})) return;
    slot = position;
    next_layer_.push_back(position);
    if (++size_ > table_.size() / 2) grow();
  }

  Position& slot_of(const Position& position) {
    std::uint64_t hash = 0;
    for (const std::uint64_t word : position)
      hash = (hash ^ word ^ word >> 32U) * 0x9e3779b97f4a7c15U;
    std::size_t at = hash >> (64 - table_bits_);
    while (!same(table_[at], {}) && !same(table_[at], position))
      at = (at + 1) & (table_.size() - 1);
    return table_[at];
  }

  void grow() {
    std::pmr::vector<Position> old(std::size_t{1} << ++table_bits_, budget_.memory());
    old.swap(table_);
    for (const Position& position : old) {
      if (!same(position, {})) slot_of(position) = position;
    }
  }

  const PlainFloor& floor_;
  unsigned shift_;
  Limits limits_;
  Budget budget_{limits_};
  unsigned table_bits_ = 12;
  std::pmr::vector<Position> table_{std::size_t{1} << table_bits_, budget_.memory()};
  std::size_t size_ = 0;
  std::vector<Position> next_layer_;
};

}  // namespace

PlainSokoban plain_sokoban(const Maze& maze, std::size_t most_states) {
  const PlainFloor floor = plain_floor(maze);
  if (floor.hopeless) return {.finished = true};
  const std::size_t bits = floor.live + std::bit_width(floor.next.size());
  if (bits <= 64) return PlainSearch<1>(floor).run(most_states);
  if (bits <= 128) return PlainSearch<2>(floor).run(most_states);
  if (bits <= 256) return PlainSearch<4>(floor).run(most_states);
  return {};
}

}  // namespace wend::testing
