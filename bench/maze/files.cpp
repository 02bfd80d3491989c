// Folders of mazes, beside the textbook methods and a peer. Every answer is checked against theirs.
#include <algorithm>
#include <array>
#include <chrono>
#include <utility>

#include "maze/suites.hpp"
#include "support/textbook.hpp"
#include "timing.hpp"
#include "wend/read.hpp"

namespace wend::bench {
namespace {

using BothParts = std::array<Solution, 2>;

/// From bytes to both answers and routes.
BothParts solve_both(const std::string& text, const Limits& limits = {}) {
  Maze maze = read_maze({text});
  Solution whole = solve(maze, limits);
  return {std::move(whole), solve(split(std::move(maze)), limits)};
}

bool is_right(const Maze& maze, const Solution& solution, std::optional<std::size_t> fewest) {
  return solution.status == Status::solved && solution.route->size() == fewest &&
         check(maze, *solution.route).valid;
}

/// The monotonic clock is read without a system call, which matters for runs this short.
template <typename Work>
double brief_time_of(std::int64_t repeats, const Work& work) {
  const auto start = std::chrono::steady_clock::now();
  for (std::int64_t i = 0; i < repeats; ++i) work();
  const std::chrono::duration<double> total = std::chrono::steady_clock::now() - start;
  return total.count() / static_cast<double>(repeats);
}

/// One flood fill from the first start, through all doors. Returns the cells reached.
std::size_t flood_fill(const Maze& maze) {
  const int width = maze.width + 2;  // with a border of wall
  const auto cell_of = [&](Place place) { return (place.y + 1) * width + place.x + 1; };
  std::vector<Tile> tiles(static_cast<std::size_t>(width) * (maze.height + 2));
  for (int y = 0; y < maze.height; ++y) {
    std::copy_n(&maze.tiles[y * maze.width], maze.width, &tiles[cell_of({0, y})]);
  }
  std::vector<int> queue(tiles.size());
  queue[0] = cell_of(maze.starts.front());
  tiles[queue[0]] = Tile::wall;
  std::size_t tail = 1;
  for (std::size_t head = 0; head < tail; ++head) {
    const int cell = queue[head];
    for (const int next : {cell - width, cell + 1, cell + width, cell - 1}) {
      if (tiles[next] == Tile::wall) continue;
      tiles[next] = Tile::wall;
      queue[tail++] = next;
    }
  }
  return tail;
}

void report_ratios(benchmark::State& state, const std::string& name,
                   const std::vector<double>& ratios) {
  state.counters[name] = geometric_mean(ratios);
  state.counters[name + "_least"] = std::ranges::min(ratios);
}

}  // namespace

void vaults_against_dijkstra(benchmark::State& state, const std::vector<MazeFile>& files) {
  std::vector<double> ratios;
  while (state.KeepRunning()) {
    for (const MazeFile& file : files) {
      std::array<std::optional<std::size_t>, 2> fewest;
      const double textbook = median_time_of([&] {
        const Maze maze = read_maze({file.text});
        fewest = {testing::dijkstra_fewest_steps(maze),
                  testing::dijkstra_fewest_steps(split(maze))};
      });
      BothParts ours;
      const Limits limits{.memory_bytes = std::size_t{16} << 20U};
      ratios.push_back(textbook /
                       median_time_of([&] { ours = solve_both(file.text, limits); }, 0.02));
      const Maze maze = read_maze({file.text});
      if (!is_right(maze, ours[0], fewest[0]) || !is_right(split(maze), ours[1], fewest[1])) {
        state.SkipWithError(("wrong answer on " + file.name).c_str());
      }
    }
  }
  report_ratios(state, "times_faster", ratios);
}

// With one repeat the files take turns, so the processor cannot learn a maze's branches by heart.
void vaults_against_peer(benchmark::State& state, const std::vector<MazeFile>& files, Peer peer) {
  const std::int64_t repeats = state.range(0);
  struct Times {
    std::vector<double> ours, flood, peer;
  };
  std::vector<Times> times(files.size());
  std::vector<Maze> mazes;
  mazes.reserve(files.size());
  for (const MazeFile& file : files) mazes.push_back(read_maze({file.text}));
  const auto time_each = [&](std::vector<double> Times::* column, const auto& work) {
    for (std::size_t i = 0; i < files.size(); ++i) {
      (times[i].*column).push_back(brief_time_of(repeats, [&] { work(i); }));
    }
  };
  std::vector<std::array<long, 2>> our_steps(files.size());
  std::vector<std::array<long, 2>> peer_steps(files.size());
  while (state.KeepRunning()) {
    for (std::int64_t round = 0; round < 20 + 400 / repeats; ++round) {
      time_each(&Times::ours, [&](std::size_t i) {
        const BothParts both = solve_both(files[i].text);
        our_steps[i] = {std::ssize(both[0].route.value()), std::ssize(both[1].route.value())};
      });
      time_each(&Times::flood,
                [&](std::size_t i) { benchmark::DoNotOptimize(flood_fill(mazes[i])); });
      if (peer == nullptr) continue;
      time_each(&Times::peer, [&](std::size_t i) {
        peer(files[i].text.c_str(), files[i].text.size(), peer_steps[i].data());
      });
      if (peer_steps != our_steps) state.SkipWithError("the peer gives other answers");
    }
  }
  const auto each = [&](const auto& figure) {
    std::vector<double> figures;
    std::ranges::transform(times, std::back_inserter(figures), figure);
    return figures;
  };
  state.counters["wend_us"] = 1e6 * geometric_mean(each([](auto& t) { return median(t.ours); }));
  state.counters["flood_fills"] =
      geometric_mean(each([](auto& t) { return median(t.ours) / median(t.flood); }));
  if (peer == nullptr) return;
  report_ratios(state, "times_faster",
                each([](auto& t) { return median(t.peer) / median(t.ours); }));
}

void hard_against_a_star(benchmark::State& state, const std::vector<MazeFile>& files) {
  std::vector<double> ratios;
  while (state.KeepRunning()) {
    for (const MazeFile& file : files) {
      const Maze maze = read_maze({file.text});
      std::optional<std::size_t> fewest;
      Solution ours;
      const Limits limits{.memory_bytes = std::size_t{256} << 20U};
      // Several runs, since the first after a baseline pays for tidying up its heap.
      const double seconds = median_time_of([&] { ours = solve(maze, limits); }, 0.2, 5);
      ratios.push_back(median_time_of([&] { fewest = testing::spanning_tree_fewest_steps(maze); }) /
                       seconds);
      state.counters[file.name] = ratios.back();
      if (!is_right(maze, ours, fewest))
        state.SkipWithError(("wrong answer on " + file.name).c_str());
    }
  }
  report_ratios(state, "times_faster", ratios);
}

}  // namespace wend::bench
