#include "maze/tours/network.hpp"

#include <algorithm>
#include <bit>
#include <memory_resource>
#include <unordered_map>
#include <utility>

#include "core/compass.hpp"
#include "maze/tiles.hpp"

namespace wend::tours {
namespace {

class NetworkBuilder {
 public:
  NetworkBuilder(const Maze& maze, const std::map<Cell, Stop>& landmarks, Budget& budget)
      : maze_(maze),
        landmarks_(landmarks),
        budget_(budget),
        cells_(maze.tiles.size(), 0, budget.memory()) {}

  std::optional<Network> build(const std::vector<Cell>& closed) {
    for (const Cell cell : closed) cells_[cell] = closed_bit;
    flood();
    for (const auto& [cell, stop] : landmarks_) {
      if ((cells_[cell] & reached_bit) == 0) return std::nullopt;
      network_.landmarks.push_back(cell);
      network_.stops[vertex_at(cell)] = stop;
    }
    fill_dead_ends();
    for (Vertex vertex = 0; vertex < places_.size(); ++vertex) {
      budget_.check();
      while (sides(places_[vertex]) != 0) follow_corridor(vertex);
      if (places_.size() > most_vertices || length_ > most_steps) return std::nullopt;
    }
    return std::move(network_);
  }

 private:
  static constexpr std::size_t most_vertices = 1U << 16U;
  static constexpr std::size_t most_steps = 1U << 20U;  // so that sums stay below `endless`
  // The four low bits of a cell are its open sides.
  static constexpr std::uint8_t closed_bit = 16;
  static constexpr std::uint8_t reached_bit = 32;
  static constexpr std::uint8_t vertex_bit = 64;

  [[nodiscard]] unsigned sides(Cell cell) const { return cells_[cell] & 15U; }
  [[nodiscard]] bool is_vertex(Cell cell) const { return (cells_[cell] & vertex_bit) != 0; }

  void flood() {
    std::pmr::vector<Cell> stack(budget_.memory());
    const auto reach = [&](Cell cell) {
      if ((cells_[cell] & reached_bit) == 0) stack.push_back(cell);
      cells_[cell] |= reached_bit;
    };
    for (const Place start : maze_.starts) reach(static_cast<Cell>(maze_.index(start)));
    for (std::size_t count = 1; !stack.empty(); ++count) {
      if (count % 4096 == 0) budget_.check();
      const Cell cell = stack.back();
      stack.pop_back();
      for_each_side(maze_, cell, [&](Direction direction, Cell next) {
        if ((cells_[next] & closed_bit) != 0) return;
        cells_[cell] |= static_cast<std::uint8_t>(side_of(direction));
        reach(next);
      });
    }
  }

  /// Moves on through the first open side, and shuts it.
  Direction leave(Cell& cell) {
    const auto side = static_cast<unsigned>(std::countr_zero(sides(cell)));
    const auto width = static_cast<Cell>(maze_.width);
    cells_[cell] &= static_cast<std::uint8_t>(~(1U << side));
    cell = std::array{cell - width, cell + 1, cell + width, cell - 1}[side];
    cells_[cell] &= static_cast<std::uint8_t>(~(1U << (side ^ 2U)));
    return directions[side];
  }

  void fill_dead_ends() {
    for (Cell first = 0; first < cells_.size(); ++first) {
      if (first % 65536 == 0) budget_.check();
      for (Cell cell = first; std::has_single_bit(sides(cell)) && !is_vertex(cell);) leave(cell);
    }
  }

  Vertex vertex_at(Cell cell) {
    const auto [entry, fresh] = vertices_.try_emplace(cell, static_cast<Vertex>(places_.size()));
    if (fresh) {
      cells_[cell] |= vertex_bit;
      places_.push_back(cell);
      network_.stops.emplace_back();
    }
    return entry->second;
  }

  void follow_corridor(Vertex from) {
    Cell cell = places_[from];
    std::vector<Direction> way{leave(cell)};
    while (std::has_single_bit(sides(cell)) && !is_vertex(cell)) way.push_back(leave(cell));
    length_ += way.size();
    const Vertex to = vertex_at(cell);
    if (to != from) network_.corridors.push_back({{from, to}, std::move(way)});
  }

  const Maze& maze_;
  const std::map<Cell, Stop>& landmarks_;
  Budget& budget_;
  std::pmr::vector<std::uint8_t> cells_;
  std::unordered_map<Cell, Vertex> vertices_;
  std::vector<Cell> places_;  // by vertex
  std::size_t length_ = 0;
  Network network_;
};

}  // namespace

int Network::walkers() const {
  int count = 0;
  for (const Stop& stop : stops) count += stop.starts;
  return count;
}

bool Network::has_finish() const { return std::ranges::any_of(stops, &Stop::finish); }

std::optional<Network> network_of(const Maze& maze, const std::map<Cell, Stop>& landmarks,
                                  const std::vector<Cell>& closed, Budget& budget) {
  return NetworkBuilder(maze, landmarks, budget).build(closed);
}

}  // namespace wend::tours
