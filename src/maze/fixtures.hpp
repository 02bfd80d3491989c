// What each cell of a maze holds for good, as opposed to the walkers and crates that pass over it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "wend/maze.hpp"

namespace wend {

struct Fixture {
  /// In brackets, what `index` counts.
  enum class Type : std::uint8_t {
    key,        ///< [keys] it is picked up from this cell, which need not be its own
    door,       ///< [doors]
    teleport,   ///< [tiles] a portal or the near end of a warp, and where it lands
    warp_end,   ///< [warps]
    exit,       ///< [exits]
    home,       ///< [starts] only if the goal asks for it
    target,     ///< [targets] only if the goal asks for it
    hole,       ///< [pits, and then fragile]
    ice,        ///< [ice]
    belt,       ///< [directions]
    reset,      ///< [resets]
    shut_gate,  ///< [gates]
    open_gate,  ///< [gates]
    plate,      ///< [gates]
    flip,       ///< [gates] like the next two, it is worked from this cell
    set,        ///< [gates]
    clear,      ///< [gates]
  };
  std::uint32_t cell = 0;  ///< an index into `Maze::tiles`
  Type type = Type::key;
  std::uint32_t index = 0;

  friend auto operator<=>(const Fixture&, const Fixture&) = default;
};

class Fixtures {
 public:
  explicit Fixtures(const Maze& maze);

  /// Sorted by cell, then type.
  [[nodiscard]] const std::vector<Fixture>& all() const { return all_; }
  [[nodiscard]] std::span<const Fixture> at(std::uint32_t cell) const {
    if (!is_marked(cell)) return {};
    auto first = all_.begin() + first_[cell / 64];
    while (first->cell < cell) ++first;
    auto last = first + 1;
    while (last != all_.end() && last->cell == cell) ++last;
    return {first, last};
  }
  /// The first of a type on the cell, or null.
  [[nodiscard]] const Fixture* find(std::uint32_t cell, Fixture::Type type) const {
    for (const Fixture& fixture : at(cell)) {
      if (fixture.type == type) return &fixture;
    }
    return nullptr;
  }
  /// Whether the cell holds anything.
  [[nodiscard]] bool is_marked(std::uint32_t cell) const {
    return ((marks_[cell / 64] >> (cell % 64)) & 1U) != 0;
  }

 private:
  std::vector<Fixture> all_;
  std::vector<std::uint64_t> marks_;
  std::vector<std::uint32_t> first_;  // in `all_`, for each word of marks
};

}  // namespace wend
