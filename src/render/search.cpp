#include "render/search.hpp"

#include <algorithm>
#include <array>
#include <deque>
#include <limits>
#include <tuple>
#include <utility>

#include "core/text.hpp"
#include "maze/tiles.hpp"

namespace wend::render {
namespace {

constexpr std::uint32_t no_cell = std::numeric_limits<std::uint32_t>::max();

/// Where a step from each cell leads with all doors open, learnt by asking the referee.
class Ways {
 public:
  using Landings = std::array<std::uint32_t, 4>;

  explicit Ways(const Maze& maze) : bare_(bare(maze)), landings_(maze.tiles.size()) {}

  /// Learns all that can be reached from a place.
  void explore(Place start, Checkpoint checkpoint) {
    if (landings_[bare_.index(start)]) return;
    landings_[bare_.index(start)].emplace();
    bare_.starts = {start};
    std::deque<MazeWalk> waiting{MazeWalk(bare_)};
    for (; !waiting.empty(); waiting.pop_front()) {
      checkpoint();
      Landings& landings = *landings_[cell_of(waiting.front())];
      for (const Direction direction : directions) {
        MazeWalk next = waiting.front();
        const std::uint32_t cell = next.take({direction}) ? no_cell : cell_of(next);
        landings[static_cast<std::size_t>(direction)] = cell;
        if (cell == no_cell) continue;
        const Place entered = neighbour(waiting.front().walkers().front(), direction);
        if (cell != bare_.index(entered))
          jumps_[static_cast<std::uint32_t>(bare_.index(entered))] = cell;
        if (landings_[cell]) continue;
        landings_[cell].emplace();
        waiting.push_back(std::move(next));
      }
    }
  }

  [[nodiscard]] const Landings& from(std::uint32_t cell) const { return *landings_[cell]; }

  [[nodiscard]] const std::map<std::uint32_t, std::uint32_t>& jumps() const { return jumps_; }

 private:
  /// The ground alone. The referee ends play when the goal is met, so the goal is a door that
  /// never opens, in a row of its own below the map.
  static Maze bare(const Maze& maze) {
    Maze ground{maze.width, maze.height + 1, maze.origin, maze.tiles};
    ground.portals = maze.portals;
    ground.tiles.push_back(Tile::floor);
    ground.tiles.resize(maze.tiles.size() + maze.width, Tile::wall);
    ground.kinds.emplace_back();
    ground.doors.push_back({.cells = {{maze.origin.x, maze.origin.y + maze.height}}});
    ground.goal = {.keys = false, .doors = true};
    return ground;
  }

  [[nodiscard]] std::uint32_t cell_of(const MazeWalk& walk) const {
    return static_cast<std::uint32_t>(bare_.index(walk.walkers().front()));
  }

  Maze bare_;
  std::vector<std::optional<Landings>> landings_;
  std::map<std::uint32_t, std::uint32_t> jumps_;
};

/// The cells on which a walker is at a landmark.
std::vector<Place> cells_at(const Maze& maze, const Distances::Landmark& landmark) {
  using Type = Distances::Landmark::Type;
  if (landmark.type == Type::door) return maze.doors[landmark.index].cells;
  std::vector<Place> cells{landmark.place};
  if (landmark.type == Type::key && maze.kinds[maze.keys[landmark.index].kind].nearby) {
    for (const Direction direction : directions) {
      cells.push_back(neighbour(landmark.place, direction));
    }
  }
  std::erase_if(cells, [&](Place cell) { return maze.tile(cell) == Tile::wall; });
  return cells;
}

Flood flood_from(const Maze& maze, Ways& ways, const std::vector<Place>& sources,
                 Checkpoint checkpoint) {
  Flood flood;
  std::vector<bool> reached(maze.tiles.size());
  const auto enter = [&](std::uint32_t cell) {
    if (cell == no_cell || reached[cell]) return false;
    reached[cell] = true;
    flood.bots.push_back({cell});
    return true;
  };
  for (const Place source : sources) {
    ways.explore(source, checkpoint);
    enter(static_cast<std::uint32_t>(maze.index(source)));
  }
  for (std::size_t bot = 0; bot < flood.bots.size();) {
    checkpoint();
    flood.wave_ends.push_back(flood.bots.size());
    for (; bot < flood.wave_ends.back(); ++bot) {
      const Ways::Landings& landings = ways.from(flood.bots[bot].cell);
      for (std::size_t direction = 0; direction < landings.size(); ++direction) {
        if (!enter(landings[direction])) continue;
        flood.bots[bot].forks |= static_cast<std::uint8_t>(1U << direction);
      }
    }
  }
  return flood;
}

std::size_t steps_of(const Distances::Way& way) { return way.route.size(); }

}  // namespace

std::span<const Bot> Flood::until(std::size_t steps) const {
  return std::span(bots).first(steps < wave_ends.size() ? wave_ends[steps] : bots.size());
}

std::span<const Bot> Flood::wave(std::size_t steps) const {
  return until(steps).subspan(steps == 0 ? 0 : until(steps - 1).size());
}

std::span<const Distances::Way> Search::found(std::size_t steps) const {
  return {ways.begin(), std::ranges::upper_bound(ways, steps, {}, steps_of)};
}

std::optional<std::size_t> Search::distance(std::size_t from, std::size_t to,
                                            std::size_t steps) const {
  const auto& entry = table[from * landmarks.size() + to];
  return entry && *entry <= steps ? entry : std::nullopt;
}

std::size_t Search::bots_at(std::size_t steps) const {
  std::size_t bots = 0;
  for (const Flood& flood : floods) bots += flood.wave(steps).size();
  return bots;
}

std::optional<std::string> why_no_search(const Maze& maze) {
  if (std::max(maze.width, maze.height) > Search::max_side) {
    return concat("the maze is ", maze.width, " x ", maze.height, " cells; the limit for act 1 is ",
                  Search::max_side, " x ", Search::max_side);
  }
  if (!maze.ice.empty() || !maze.belts.empty() || !maze.warps.empty()) {
    return "the bots of act 1 walk on plain floor, and this maze has ice, belts or warps";
  }
  const std::size_t landmarks =
      maze.starts.size() + maze.keys.size() + maze.doors.size() + maze.exits.size();
  if (landmarks > Search::max_landmarks) {
    return concat("the maze has ", landmarks, " landmarks; the limit for act 1 is ",
                  Search::max_landmarks);
  }
  const std::size_t open = maze.tiles.size() - std::ranges::count(maze.tiles, Tile::wall);
  if (landmarks * open > Search::max_bots) {
    return concat("the maze has ", landmarks, " landmarks and ", open,
                  " open cells; the limit for act 1 is a product of ", Search::max_bots);
  }
  return std::nullopt;
}

Search release_bots(const Maze& maze, Distances distances, Checkpoint checkpoint) {
  Search search{std::move(distances.landmarks), std::move(distances.ways)};
  search.two_way = is_two_way(maze);
  std::ranges::sort(search.ways, {}, [](const Distances::Way& way) {
    return std::tuple(steps_of(way), way.from, way.to);
  });
  const std::size_t count = search.landmarks.size();
  search.table.resize(count * count);
  for (const Distances::Way& way : search.ways) {
    search.table[way.from * count + way.to] = steps_of(way);
    if (search.two_way) search.table[way.to * count + way.from] = steps_of(way);
  }
  Ways ways(maze);
  search.first_reached.assign(maze.tiles.size(), std::numeric_limits<std::uint32_t>::max());
  for (const Distances::Landmark& landmark : search.landmarks) {
    const Flood& flood =
        search.floods.emplace_back(flood_from(maze, ways, cells_at(maze, landmark), checkpoint));
    search.length = std::max(search.length, flood.wave_ends.size());
    for (std::uint32_t steps = 0; steps < flood.wave_ends.size(); ++steps) {
      for (const Bot bot : flood.wave(steps)) {
        search.first_reached[bot.cell] = std::min(search.first_reached[bot.cell], steps);
      }
    }
  }
  search.landings = ways.jumps();
  return search;
}

}  // namespace wend::render
