// New puzzles. The same recipe gives the same puzzle with any compiler and standard library.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

#include "wend/core.hpp"
#include "wend/maze.hpp"
#include "wend/town.hpp"

namespace wend {

/// A limit came before the puzzle was ready.
class Unfinished : public Error {
 public:
  using Error::Error;
};

/// The maze that is wanted. docs/generate.md gives the ranges.
struct MazeRecipe {
  enum class Style : std::uint8_t {
    plain,
    vault,  ///< four quadrants round an open 3x3 centre; solvable whole and after `split`
  };
  int width = 41;  ///< in cells, with the outer wall
  int height = 21;
  std::optional<std::size_t> keys;   ///< default: to suit the size, and at most 26
  std::optional<std::size_t> doors;  ///< at most one for each key; default: to suit the keys
  double loops = 0;                  ///< from 0, a tree, to 1, as open as the doors allow
  std::size_t walkers = 1;
  std::size_t min_steps = 0;  ///< no route is shorter
  Style style = Style::plain;
  std::uint64_t seed = 0;
  std::size_t bypasses = 0;  ///< how many of the doors can be walked round
};

/// A solvable maze in which every door guards a key, unless it has a bypass.
/// Throws `Error` if the recipe cannot be met, or `Unfinished`.
[[nodiscard]] Maze generate(const MazeRecipe& recipe, const Limits& limits = {});

/// The level that is wanted: chambers, with an exit. docs/generate.md gives the ranges.
struct LevelRecipe {
  std::optional<int> width;  ///< in cells, with the outer wall; default: to suit the rest
  std::optional<int> height;
  std::size_t spent_keys = 0;  ///< each fits any door, and stays in it
  std::size_t gates = 0;       ///< groups of gates, each with its switch
  std::size_t crates = 0;      ///< each has a pit to fill
  bool no_softlock = false;
  std::uint64_t seed = 0;
};

/// A level that is proved solvable, and that would not be without any one key, switch or crate.
/// Throws `Error` if the recipe cannot be met, or `Unfinished`.
[[nodiscard]] Maze generate_level(const LevelRecipe& recipe, const Limits& limits = {});

/// How hard a town is, by `TownRating::effort`.
enum class Difficulty : std::uint8_t { easy, medium, hard };

/// The town that is wanted. A new field must have a name that `MazeRecipe` lacks, or else a call of
/// `generate` with designated fields becomes ambiguous.
struct TownRecipe {
  int width = 5;  ///< in crossings
  int height = 5;
  std::size_t solutions = 1;
  std::optional<Town> from;  ///< keeps all of this town, its size too, and only closes streets
  std::uint64_t seed = 0;
  /// The cost of each solution stays whole and small, and no crossing is cut off. Each of the
  /// fields below implies it.
  bool whole = false;
  std::optional<Number> target{};
  std::optional<std::size_t> fewest_steps{};  ///< of each solution
  std::optional<std::size_t> most_steps{};
  std::optional<Difficulty> difficulty{};
};

/// A town with exactly so many solutions, none of them a shortest way to the exit. At most a
/// quarter of its streets are closed, up to 10 x 10; docs/generate.md gives the other promises.
/// Throws `Error` if none is found, or `Unfinished`; the time limit is two minutes unless given.
[[nodiscard]] Town generate(const TownRecipe& recipe, const Limits& limits = {});

struct TownRating {
  std::size_t steps = 0;  ///< of the shortest solution
  /// The routes to the exit with at most that many steps, whatever they cost: the most that someone
  /// has to try who takes the shortest first.
  Number effort;
  Difficulty difficulty = Difficulty::easy;
};

/// Throws `Error` if the town has no solution, or `Unfinished`.
[[nodiscard]] TownRating rate(const Town& town, const Limits& limits = {});

/// "medium"
[[nodiscard]] std::string to_string(Difficulty difficulty);

}  // namespace wend
