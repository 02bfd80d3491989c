// Traces a route through the table of positions, which keeps no parents. From where the two ways
// met, each is followed back: take back any move after which a stored visit accounts for the steps
// that are left.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <utility>
#include <vector>

#include "maze/sokoban/board.hpp"
#include "maze/sokoban/flood.hpp"
#include "maze/sokoban/position_table.hpp"
#include "maze/sokoban/symmetry.hpp"
#include "wend/core.hpp"

namespace wend::sokoban {

/// A position on a route, and by way the steps from the start to it and from it to the goal.
struct Meeting {
  std::vector<Cell> crates;
  Cell walker = 0;
  std::array<std::uint32_t, 2> steps{};
};

struct Push {
  Cell from;
  Cell to;
};

/// Joins the pushes by shortest walks.
[[nodiscard]] Route route_of(const Board& board, const std::vector<Push>& pushes, Flood& flood);

template <std::size_t Words>
class Tracer {
 public:
  Tracer(const Board& board, const std::vector<Symmetry>& symmetries, PositionTable<Words>& table,
         Flood& flood)
      : board_(board), symmetries_(symmetries), table_(table), flood_(flood) {}

  /// It has no more steps than the meeting says.
  Route trace(const Meeting& meeting) {
    follow_back(meeting, forward);
    std::ranges::reverse(pushes_);
    const Symmetry& to_start = *first_image_;  // it may have come from an image of the start
    follow_back(meeting, backward);
    for (Push& push : pushes_) push = {to_start[push.from], to_start[push.to]};
    return route_of(board_, pushes_, flood_);
  }

 private:
  void follow_back(const Meeting& meeting, Way way) {
    crates_ = meeting.crates;
    std::uint32_t steps = meeting.steps[way];
    if (steps == 0 && way == backward) return;
    if (!is_within(way, meeting.walker, steps)) throw InternalError("the meeting is not stored");
    while (first_image_ == nullptr) steps = take_back_move(way, steps);
  }

  /// The flood must be that of the present position. Returns the steps that are left.
  std::uint32_t take_back_move(Way way, std::uint32_t steps) {
    undone_.clear();
    for (const auto [index, contact] : flood_.options(reverse(way), crates_)) {
      const Move& move = board_.moves[reverse(way)][contact];
      const std::uint32_t cost = flood_.steps_to(move.stand) + 1;
      if (cost <= steps) undone_.push_back({index, move, steps - cost});
    }
    std::ranges::sort(undone_, std::greater{}, &Undone::steps_left);  // the likeliest first
    for (const auto& [index, move, steps_left] : undone_) {
      const Cell before = std::exchange(crates_[index], move.crate);
      if (is_within(way, move.walker, steps_left)) {
        pushes_.push_back(way == forward ? Push{move.crate, before} : Push{before, move.crate});
        return steps_left;
      }
      crates_[index] = before;
    }
    throw InternalError("a stored position has no parent");
  }

  /// Whether the way is known to get here in so many steps. Notes if it gets here with no move.
  bool is_within(Way way, Cell walker, std::uint32_t steps) {
    bool flooded = false;
    for (const Symmetry& image : symmetries_) {
      const auto is_soon_enough = [&](Visit visit) {
        if (visit.way() != way || visit.steps() > steps) return false;
        if (!std::exchange(flooded, true)) flood_.run(crates_, walker);
        first_image_ = visit.steps() == 0 ? &image : nullptr;
        if (visit.walker() == Board::anywhere) return true;
        const auto cell =
            static_cast<Cell>(std::ranges::find(image, visit.walker()) - image.begin());
        return flood_.reaches(cell) && visit.steps() + flood_.steps_to(cell) <= steps;
      };
      if (table_.any_of({crates_, image}, is_soon_enough)) return true;
    }
    return false;
  }

  struct Undone {
    std::size_t index;
    Move move;
    std::uint32_t steps_left;
  };

  const Board& board_;
  const std::vector<Symmetry>& symmetries_;
  PositionTable<Words>& table_;
  Flood& flood_;
  std::vector<Cell> crates_;
  std::vector<Undone> undone_;
  std::vector<Push> pushes_;
  const Symmetry* first_image_ = nullptr;
};

}  // namespace wend::sokoban
