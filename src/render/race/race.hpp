// Textbook searches on one puzzle, filmed so that they can be played side by side. Time is counted
// in states, and runs faster and faster: frame N of every racer is after the same number of them,
// a few per cent more than frame N - 1. Only a racer's last frame may come sooner.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "wend/maze.hpp"
#include "wend/town.hpp"

namespace wend::render {

struct RaceFrame {
  /// A cell's look is twice the bits in its count, plus one if it is on the frontier.
  using Change = std::pair<std::uint32_t, std::uint8_t>;

  std::uint64_t states = 0;
  std::size_t bound = 0;              ///< no route has fewer steps
  std::vector<std::uint64_t> counts;  ///< for each of the race's `counts`
  std::vector<Change> looks;          ///< the cells whose look is new, in order
  // The rest is about the latest state.
  std::vector<std::vector<std::uint32_t>> trails;  ///< lines from cell to cell
  std::vector<std::size_t> keys;
  std::string words;
  bool cut_off = false;
};

struct Racer {
  std::string_view method;
  std::string_view name;
  std::string_view idea;
  std::vector<RaceFrame> frames;  ///< at least one
  Solution solution;              ///< its route is confirmed by the referee
};

struct Race {
  static constexpr std::size_t max_cells = 65'536;

  std::string_view unit;                 ///< what a state is called
  std::vector<std::string_view> counts;  ///< what else is counted
  std::string_view legend;
  std::vector<Racer> racers;
  std::optional<std::size_t> answer;  ///< the fewest steps, if they are known
  bool comes_first = false;           ///< the page opens with it
};

/// Each racer has these to itself.
struct RaceLimits {
  Limits limits;
  std::uint64_t most_states = 0;  ///< that it may meet, if they are of the cheapest kind
};

/// Names the limit or the rule, if the puzzle can have no race.
[[nodiscard]] std::optional<std::string> why_no_race(const Maze& maze);
[[nodiscard]] std::optional<std::string> why_no_race(const Town& town);

[[nodiscard]] Race run_race(const Maze& maze, const RaceLimits& limits);
[[nodiscard]] Race run_race(const Town& town, const RaceLimits& limits);

}  // namespace wend::render
