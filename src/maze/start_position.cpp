// How the referee packs a position, and the position before the first step.
#include <algorithm>
#include <cstdint>
#include <vector>

#include "core/text.hpp"
#include "maze/referee.hpp"

namespace wend {

Referee::Referee(const Maze& maze) : maze_(maze), fixtures_(maze) {
  lay_out();
  std::vector<Place> crates = maze.crates;
  std::ranges::sort(crates);
  for (std::size_t rank = 0; rank < crates.size(); ++rank) {
    crates_[rank].set(as_drawn_, static_cast<Cell>(maze.index(crates[rank])));
  }
  for (std::size_t kind = 0; kind < maze.kinds.size(); ++kind) {
    held_[kind].set(as_drawn_, static_cast<std::uint32_t>(maze.kinds[kind].in_hand));
  }
  for (std::size_t pit = 0; pit < maze.pits.size(); ++pit) {
    holes_[pit].set(as_drawn_, static_cast<std::uint32_t>(Hole::pit));
  }
  for (std::size_t group = 0; group < maze.gates.size(); ++group) {
    groups_on_[group].set(as_drawn_, maze.gates[group].on ? 1 : 0);
  }
  for (std::size_t index = 0; index < maze.starts.size(); ++index) {
    const auto cell = static_cast<Cell>(maze.index(maze.starts[index]));
    put_walker(as_drawn_, index, cell);
    for (const Fixture& fixture : fixtures_.at(cell)) {
      if (fixture.type == Fixture::Type::key) pick_up(as_drawn_, fixture.index);
    }
  }

  start_ = as_drawn_;
  for (std::size_t index = 0; index < maze.played.size(); ++index) {
    const Step next = maze.played[index];
    if (next.walker >= walkers_.size() || goal_met(start_) || step(start_, next)) {
      throw Error(concat("step ", index + 1, " of those already played breaks a rule"));
    }
  }
}

void Referee::lay_out() {
  PositionLayout layout;
  const auto add = [&](std::vector<Field>& fields, std::size_t count, auto most) {
    fields.reserve(count);
    while (fields.size() < count) {
      fields.push_back(layout.add(static_cast<std::uint32_t>(most(fields.size()))));
    }
  };
  std::vector<std::uint32_t> on_map(maze_.kinds.size());
  for (const Key& key : maze_.keys) ++on_map[key.kind];
  const Goal goal = maze_.goal;

  add(walkers_, maze_.starts.size(), [&](std::size_t) { return no_cell(); });
  add(taken_, maze_.keys.size(), [](std::size_t) { return 1; });
  add(held_, on_map.size(),
      [&](std::size_t kind) { return on_map[kind] + maze_.kinds[kind].in_hand; });
  add(stepped_on_, maze_.doors.size(),
      [&](std::size_t door) { return goal.doors || maze_.kinds[maze_.doors[door].kind].spent; });
  add(groups_on_, maze_.gates.size(), [](std::size_t) { return 1; });

  const std::size_t kinds = on_map.size() - std::ranges::count(on_map, 0U);
  const auto chores =
      static_cast<std::uint32_t>((goal.keys ? maze_.keys.size() : 0) + (goal.kinds ? kinds : 0) +
                                 (goal.doors ? maze_.doors.size() : 0));
  chores_ = layout.add(chores);
  // These come last, so that the words before them are a position of the maze without them.
  if (!maze_.crates.empty() || !maze_.pits.empty() || !maze_.fragile.empty()) layout.end_word();
  add(crates_, maze_.crates.size(), [&](std::size_t) { return no_cell(); });
  add(holes_, maze_.pits.size() + maze_.fragile.size(), [](std::size_t) { return Hole::filled; });
  as_drawn_ = layout.blank();
  chores_.set(as_drawn_, chores);
}

}  // namespace wend
