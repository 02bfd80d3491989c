// Dijkstra's algorithm and A* over (the walkers' landmarks, the things used). A move takes one
// walker through open doors to a thing that is not used yet, or at last to an exit.
#include <algorithm>
#include <array>
#include <bit>
#include <optional>

#include "core/random.hpp"
#include "maze/textbook/searches.hpp"
#include "maze/textbook/spanning_bound.hpp"
#include "search/best_first.hpp"

namespace wend::textbook {
namespace {

using Landmark = LandmarkGraph::Landmark;

struct LandmarkState {
  std::array<Landmark, Maze::max_walkers> places{};
  Things used = 0;

  friend bool operator==(const LandmarkState&, const LandmarkState&) = default;
  [[nodiscard]] std::uint64_t hash() const {
    const auto words = std::bit_cast<std::array<std::uint64_t, 2>>(places);
    return scramble(scramble(words[0] + words[1] * 0x9e3779b97f4a7c15U) + used);
  }
};

class LandmarkSearch {
 public:
  LandmarkSearch(const Maze& maze, bool with_bound, Budget& budget, Watcher* watcher)
      : squares_(maze, budget),
        graph_(squares_, budget),
        tree_(budget),
        watcher_(watcher),
        walkers_(maze.starts.size()) {
    if (with_bound) bound_.emplace(squares_, graph_, budget);
  }

  std::optional<Route> run(Tally& tally) {
    LandmarkState start{.used = squares_.used_at_start};
    for (std::size_t i = 0; i < walkers_; ++i) start.places[i] = graph_.at(squares_.starts[i]);
    offer(start, 0, search::no_state);
    while (const auto node = tree_.pop()) {
      const LandmarkState& state = tree_.state(node->id);
      const auto bound = static_cast<std::size_t>(node->estimate);
      if (watcher_ != nullptr) {
        watcher_->take(cells_of(state), state.used, bound, [&] { return stops_to(node->id); });
      }
      tally.count<32>(bound);
      if (meets_goal(state)) return route_to(node->id);
      for (std::size_t walker = 0; walker < walkers_; ++walker) expand(*node, state, walker);
    }
    return std::nullopt;
  }

 private:
  using Tree = search::BestFirst<LandmarkState, std::uint32_t>;

  [[nodiscard]] std::span<const Landmark> places_of(const LandmarkState& state) const {
    return std::span(state.places).first(walkers_);
  }

  [[nodiscard]] bool meets_goal(const LandmarkState& state) const {
    return squares_.has_wanted(state.used) &&
           std::ranges::any_of(places_of(state), [&](Landmark at) { return graph_[at].may_end; });
  }

  void expand(const Tree::Node& node, const LandmarkState& state, std::size_t walker) {
    const bool may_leave = squares_.has_wanted(state.used);
    graph_.spread(state.places[walker], [&](Landmark at, std::uint32_t steps) {
      const Square& square = graph_[at];
      if (square.is_locked(state.used)) return false;
      if ((square.things & ~state.used) == 0 && !(may_leave && square.may_end)) return true;
      LandmarkState next = state;
      next.places[walker] = at;
      next.used |= square.things;
      offer(next, std::int64_t{node.steps} + steps, node.id);
      return false;
    });
  }

  void offer(const LandmarkState& state, std::int64_t steps, search::StateId parent) {
    const auto narrow = [](std::int64_t number) {
      if (number >= absent) throw Stopped("the routes have more steps than the search can count");
      return static_cast<std::uint32_t>(number);
    };
    const std::uint32_t met = tree_.size();
    const search::StateId id = tree_.reach(state, narrow(steps), parent);
    if (id == search::no_state) return;
    const std::int64_t left = bound_ ? (*bound_)(places_of(state), state.used) : 0;
    if (left >= no_way) return;
    tree_.push({narrow(steps + left), narrow(steps), id});
    if (watcher_ != nullptr && id == met) watcher_->meet(cells_of(state));
  }

  /// Calls `visit(state before, walker, landmark)` for each move from the start.
  template <typename Visit>
  void retrace(search::StateId id, Visit visit) const {
    const Tree::Path path = tree_.path_to(id);
    for (std::size_t move = 1; move < path.size(); ++move) {
      const auto& before = path[move - 1].places;
      const auto [was, is] = std::ranges::mismatch(before, path[move].places);
      visit(path[move - 1], static_cast<std::uint8_t>(was - before.begin()), *is);
    }
  }

  Route route_to(search::StateId id) {
    Route route;
    retrace(id, [&](const LandmarkState& before, std::uint8_t walker, Landmark to) {
      graph_.add_way(before.places[walker], to, before.used, walker, route);
    });
    return route;
  }

  [[nodiscard]] Watcher::Stops stops_to(search::StateId id) const {
    Watcher::Stops stops;
    for (const std::uint32_t start : squares_.starts) stops.push_back({squares_[start].cell});
    retrace(id, [&](const LandmarkState& /*before*/, std::uint8_t walker, Landmark to) {
      stops[walker].push_back(graph_[to].cell);
    });
    return stops;
  }

  Cells cells_of(const LandmarkState& state) {
    for (std::size_t i = 0; i < walkers_; ++i) cells_[i] = graph_[state.places[i]].cell;
    return Cells(cells_).first(walkers_);
  }

  Squares squares_;
  LandmarkGraph graph_;
  std::optional<SpanningBound> bound_;
  Tree tree_;
  Watcher* watcher_;
  std::size_t walkers_;
  std::array<std::uint32_t, Maze::max_walkers> cells_{};
};

}  // namespace

std::optional<Route> search_landmarks(const Maze& maze, bool with_bound, Tally& tally,
                                      Watcher* watcher) {
  return LandmarkSearch(maze, with_bound, tally.budget(), watcher).run(tally);
}

}  // namespace wend::textbook
