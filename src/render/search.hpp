// Act 1 of a maze. Bots set out from every landmark, split at every fork, and never enter a cell
// that a bot from the same landmark has reached. With all doors open, the first bot to reach
// another landmark has come the shortest way.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "render/checkpoint.hpp"
#include "wend/maze.hpp"

namespace wend::render {

/// A bot during one step of its life.
struct Bot {
  std::uint32_t cell = 0;  ///< an index into `Maze::tiles`
  std::uint8_t forks = 0;  ///< a bit for each `Direction` in which it goes on
};

/// The bots of one landmark.
struct Flood {
  std::vector<Bot> bots;               ///< wave after wave, each in the order of its parents
  std::vector<std::size_t> wave_ends;  ///< into `bots`

  /// Those that have taken exactly, or at most, this many steps.
  [[nodiscard]] std::span<const Bot> wave(std::size_t steps) const;
  [[nodiscard]] std::span<const Bot> until(std::size_t steps) const;
};

struct Search {
  static constexpr int max_side = 1024;
  static constexpr std::size_t max_landmarks = 300;
  static constexpr std::size_t max_bots = 8'000'000;

  /// The ways that have been found after this many steps.
  [[nodiscard]] std::span<const Distances::Way> found(std::size_t steps) const;
  /// The number in the table, once it is found.
  [[nodiscard]] std::optional<std::size_t> distance(std::size_t from, std::size_t to,
                                                    std::size_t steps) const;
  [[nodiscard]] std::size_t bots_at(std::size_t steps) const;

  std::vector<Distances::Landmark> landmarks;
  std::vector<Distances::Way> ways;                 ///< the shortest first
  std::vector<std::optional<std::size_t>> table;    ///< row by row: from, then to
  std::vector<Flood> floods;                        ///< for each landmark
  std::vector<std::uint32_t> first_reached;         ///< for each cell, the steps of the first bot
  std::map<std::uint32_t, std::uint32_t> landings;  ///< where a step on to a portal leads
  bool two_way = false;    ///< each of the ways also stands for its reverse
  std::size_t length = 0;  ///< the steps after which no bot is left
};

/// Names the limit or the rule, if the maze can have no act 1.
[[nodiscard]] std::optional<std::string> why_no_search(const Maze& maze);

/// `distances` is the answer of `wend::distances` with all doors open.
[[nodiscard]] Search release_bots(const Maze& maze, Distances distances,
                                  Checkpoint checkpoint = {});

}  // namespace wend::render
