// Breadth-first search under any rules. States are numbered as they are met, so the store is the
// queue.
#include <algorithm>
#include <array>
#include <vector>

#include "maze/referee.hpp"
#include "maze/textbook/searches.hpp"
#include "search/state_store.hpp"

namespace wend::textbook {
namespace {

class PositionSearch {
 public:
  PositionSearch(const Maze& maze, Budget& budget, Watcher* watcher)
      : referee_(maze),
        states_(budget, referee_.start().size()),
        arrivals_(budget),
        watcher_(watcher),
        cells_(maze.starts.size()) {}

  std::optional<Route> run(Tally& tally) {
    meet(referee_.start(), {});
    std::size_t steps = 0;
    for (search::StateId id = 0, layer_end = 1; id < states_.size(); ++id) {
      if (id == layer_end) {
        layer_end = states_.size();
        ++steps;
      }
      const PositionView position = states_[id];
      if (watcher_ != nullptr)
        watcher_->take(cells_of(position), keys_of(position), steps, nullptr);
      tally.count<512>(steps);
      if (referee_.goal_met(position)) return route_to(id);
      for (std::size_t walker = 0; walker < cells_.size(); ++walker) {
        for (const Direction direction : directions) {
          const Step step{direction, static_cast<std::uint8_t>(walker)};
          next_.assign(position.begin(), position.end());
          if (!referee_.step(next_, step)) meet(next_, {id, step});
        }
      }
    }
    return std::nullopt;
  }

 private:
  struct Arrival {
    search::StateId from = search::no_state;
    Step step;
  };

  void meet(PositionView position, Arrival arrival) {
    if (!states_.insert(position).second) return;
    arrivals_.add(std::array{arrival});
    if (watcher_ != nullptr) watcher_->meet(cells_of(position));
  }

  [[nodiscard]] Route route_to(search::StateId id) const {
    Route route;
    for (; id != 0; id = arrivals_[id].front().from) route.push_back(arrivals_[id].front().step);
    std::ranges::reverse(route);
    return route;
  }

  Cells cells_of(PositionView position) {
    for (std::size_t i = 0; i < cells_.size(); ++i) cells_[i] = referee_.walker(position, i);
    return cells_;
  }

  [[nodiscard]] Things keys_of(PositionView position) const {
    Things keys = 0;
    for (std::size_t key = 0; key < std::min(referee_.maze().keys.size(), max_things); ++key) {
      if (referee_.taken(position, key)) keys |= Things{1} << key;
    }
    return keys;
  }

  Referee referee_;
  search::StateStore<PositionView> states_;
  search::Rows<Arrival, 1> arrivals_;
  Watcher* watcher_;
  std::vector<std::uint32_t> cells_;
  Position next_;
};

}  // namespace

std::optional<Route> search_positions(const Maze& maze, Tally& tally, Watcher* watcher) {
  return PositionSearch(maze, tally.budget(), watcher).run(tally);
}

}  // namespace wend::textbook
