// The open and closed lists of a best-first search. With estimates that never exceed the steps of
// the best route through a state this is A* (Hart, Nilsson and Raphael, 1968), and with estimates
// equal to the steps it is Dijkstra's algorithm. A state is reopened when a shorter way to it turns
// up, so a heuristic has to be admissible but need not be consistent.
//
//   BestFirst<State> search(budget);
//   search.offer(start, 0, heuristic(start));
//   while (const auto node = search.pop()) {
//     if (is_goal(search.state(node->id))) return search.path_to(node->id);
//     for (each move) search.offer(next, steps, steps + heuristic(next), node->id);
//   }
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <memory_resource>
#include <optional>
#include <vector>

#include "core/budget.hpp"
#include "search/rows.hpp"
#include "search/state_store.hpp"

namespace wend::search {

/// Which of two open states with equal estimates and equal steps comes first.
enum class Ties : std::uint8_t {
  newest,     ///< the one met last: the same with every standard library
  unordered,  ///< whichever the heap has on top
};

/// `State` is as for `StateStore`.
template <typename State, typename Cost = std::uint32_t, Ties ties = Ties::newest>
class BestFirst {
 public:
  using View = typename StateTraits<State>::View;
  using Path = std::vector<typename StateTraits<State>::Copy>;

  /// An entry of the open list.
  struct Node {
    Cost estimate = 0;  ///< of a whole route through the state
    Cost steps = 0;     ///< from the start
    StateId id = 0;
  };

  /// Among equal estimates, the state that has come farthest is the likeliest to finish.
  [[nodiscard]] static bool sooner(const Node& a, const Node& b) {
    if (a.estimate != b.estimate) return a.estimate < b.estimate;
    return ties == Ties::newest && a.steps == b.steps ? a.id > b.id : a.steps > b.steps;
  }

  explicit BestFirst(Budget& budget, std::size_t words = 1)
      : states_(budget, words), links_(budget), open_(budget.memory()) {
    open_.reserve(32);
  }

  /// How many states have been met.
  [[nodiscard]] std::uint32_t size() const { return states_.size(); }
  [[nodiscard]] View state(StateId id) const { return states_[id]; }
  [[nodiscard]] StateId parent(StateId id) const { return links_[id].front().parent; }
  /// Whether a way to the state is known that takes no more steps than these.
  [[nodiscard]] bool reached_within(View state, Cost steps) const {
    const StateId id = states_.find(state);
    return id != no_state && links_[id].front().steps <= steps;
  }

  /// Notes a way to a state without opening it. `no_state` if one as short is known.
  StateId reach(View state, Cost steps, StateId parent = no_state) {
    const auto [id, fresh] = states_.insert(state);
    if (fresh) links_.add(std::array<Link, 1>{});
    Link& link = links_[id].front();
    if (steps >= link.steps) return no_state;
    link = {steps, parent};
    return id;
  }
  /// Opens a state, unless a way as short is known.
  void offer(View state, Cost steps, Cost estimate, StateId parent = no_state) {
    const StateId id = reach(state, steps, parent);
    if (id != no_state) push({estimate, steps, id});
  }
  void push(const Node& node) {
    open_.push_back(node);
    std::ranges::push_heap(open_, later);
  }

  /// Whether a shorter way to the node's state has turned up since it was pushed.
  [[nodiscard]] bool is_stale(const Node& node) const {
    return node.steps != links_[node.id].front().steps;
  }
  /// Takes the soonest node that is not stale.
  [[nodiscard]] std::optional<Node> pop() {
    while (!empty()) {
      if (const Node node = pop_top(); !is_stale(node)) return node;
    }
    return std::nullopt;
  }

  // The open list as it stands, stale nodes included.
  [[nodiscard]] bool empty() const { return open_.empty(); }
  [[nodiscard]] const Node& top() const { return open_.front(); }
  Node pop_top() {
    std::ranges::pop_heap(open_, later);
    const Node node = open_.back();
    open_.pop_back();
    return node;
  }

  /// One layer of a beam search: the `width` soonest nodes that are not stale and are `wanted`. The
  /// other open nodes are dropped.
  template <typename Wanted>
  [[nodiscard]] std::pmr::vector<Node> take_layer(std::size_t width, Wanted wanted) {
    std::pmr::vector<Node> layer(open_.get_allocator());
    while (layer.size() < width && !empty()) {
      if (const Node node = pop_top(); !is_stale(node) && wanted(node)) layer.push_back(node);
    }
    open_.clear();
    return layer;
  }

  /// The states from the start to this one.
  [[nodiscard]] Path path_to(StateId id) const {
    std::size_t length = 0;
    for (StateId at = id; at != no_state; at = parent(at)) ++length;
    Path path(length);
    for (; id != no_state; id = parent(id)) path[--length] = StateTraits<State>::copy(state(id));
    return path;
  }

 private:
  struct Link {
    Cost steps = std::numeric_limits<Cost>::max();
    StateId parent = no_state;
  };
  static constexpr auto later = [](const Node& a, const Node& b) { return sooner(b, a); };

  StateStore<State> states_;
  Rows<Link, 1> links_;
  std::pmr::vector<Node> open_;  // a heap
};

}  // namespace wend::search
