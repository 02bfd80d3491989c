// States are expanded a batch at a time, each in a lane of the tables.
//
// Only one walker moves in a state, which saves trying all the ways in which moves interleave. It
// goes to the next thing on its own walk, or retires for good. If that thing costs nothing it may
// as well have it now; otherwise it waits there. Once all wait, the choice is which door to open.
#include "maze/landmarks/tour_search.hpp"

#include <algorithm>
#include <bit>
#include <span>
#include <vector>

#include "maze/tours/next_stops.hpp"
#include "maze/tours/pattern_tables.hpp"

namespace wend::landmarks {
namespace {

// A state has one more word than the rules know of, with these bits. A walker that waits has the
// door as its node, and one that has retired its start.
constexpr Word waiting_bit(std::size_t walker) { return 1U << walker; }
constexpr Word retired_bit(std::size_t walker) { return 1U << (Maze::max_walkers + walker); }

bool is_free(StateView state, std::size_t walker) {
  return (state.back() & (waiting_bit(walker) | retired_bit(walker))) == 0;
}

class TourSearch {
 public:
  TourSearch(const Rules& rules, const TourBound& bound, const tours::PatternTables& tables,
             Findings& findings, Budget& budget)
      : rules_(rules),
        bound_(bound),
        findings_(findings),
        budget_(budget),
        successors_(rules, budget),
        next_stops_(tables, budget),
        start_(rules.start()) {
    start_.push_back(0);
  }

  Cost at_start() {
    pose(0, start_);
    next_stops_.solve();
    return left_after_move(0, start_, 0);
  }

  void run() {
    SearchTree tree(budget_, start_.size());
    tree.offer(start_, 0, findings_.lower_bound);
    std::size_t beam_width = batch_size;
    std::uint64_t next_beam = 0;
    for (std::vector<SearchTree::Node> batch;; batch.clear()) {
      if (findings_.states >= next_beam) {
        const std::uint64_t before = findings_.states;
        beam(beam_width);
        beam_width *= 4;
        next_beam = findings_.states + 24 * (findings_.states - before);
      }
      while (batch.size() < batch_size) {
        const auto node = tree.pop();
        if (!node || node->estimate >= findings_.best) break;
        batch.push_back(*node);
      }
      if (batch.empty()) return;
      findings_.lower_bound = std::max(findings_.lower_bound, batch.front().estimate);
      expand(tree, batch);
    }
  }

 private:
  static constexpr std::size_t batch_size = tours::NextStops::lanes;

  /// A state that is being expanded.
  struct Parent {
    SearchTree& tree;
    SearchTree::Node node;
    std::size_t lane;
    std::size_t mover;
  };

  void beam(std::size_t width) {
    SearchTree tree(budget_, start_.size());
    tree.offer(start_, 0, 0);
    while (!tree.empty()) {
      const auto layer = tree.take_layer(width, [](const SearchTree::Node&) { return true; });
      for (std::size_t at = 0; at < layer.size(); at += batch_size) {
        expand(tree, std::span(layer).subspan(at, std::min(batch_size, layer.size() - at)));
      }
    }
  }

  /// The first free walker, or else the number of walkers.
  [[nodiscard]] std::size_t mover_in(StateView state) const {
    std::size_t walker = 0;
    while (walker < rules_.walkers() && !is_free(state, walker)) ++walker;
    return walker;
  }
  [[nodiscard]] int walkers_left(StateView state) const {
    return static_cast<int>(rules_.walkers()) - std::popcount(state.back() / retired_bit(0));
  }
  [[nodiscard]] bool costs_nothing(StateView state, NodeId node) const {
    const std::uint32_t door = rules_.graph()[node].door;
    if (door == none) return true;
    return rules_.entry(state, node) != Entry::locked &&
           (!rules_.takes_keys(state, door) ||
            rules_.holds_enough(state, rules_.maze().doors[door].kind));
  }

  [[nodiscard]] tours::Stop stop_in(StateView state, tours::Vertex landmark) const {
    tours::Stop stop = bound_.left_at(landmark, state);
    for (std::size_t walker = 0; walker < rules_.walkers(); ++walker) {
      const bool retired = (state.back() & retired_bit(walker)) != 0;
      if (!retired && state[walker] == bound_.nodes()[landmark]) ++stop.starts;
    }
    return stop;
  }

  void pose(std::size_t lane, StateView state) {
    const tours::Vertex vacated = bound_.landmark_of(state[mover_in(state)]);
    for (tours::Vertex landmark = 0; landmark < bound_.nodes().size(); ++landmark) {
      tours::Stop stop = stop_in(state, landmark);
      if (landmark == vacated) --stop.starts;
      next_stops_.pose(lane, landmark, stop);
    }
    next_stops_.pose_walkers(lane, walkers_left(state));
  }

  Cost left_after_move(std::size_t lane, StateView state, std::size_t mover) {
    if ((state.back() & retired_bit(mover)) != 0) {
      return next_stops_.without_walker(lane, walkers_left(state));
    }
    const tours::Vertex landmark = bound_.landmark_of(state[mover]);
    return next_stops_.after_move(lane, landmark, stop_in(state, landmark));
  }

  void expand(SearchTree& tree, std::span<const SearchTree::Node> batch) {
    findings_.report(budget_);
    findings_.states += batch.size();
    for (std::size_t lane = 0; lane < batch.size(); ++lane) pose(lane, tree.state(batch[lane].id));
    next_stops_.solve();
    for (std::size_t lane = 0; lane < batch.size(); ++lane) {
      if (tree.is_stale(batch[lane])) continue;
      offer_moves({tree, batch[lane], lane, mover_in(tree.state(batch[lane].id))});
    }
  }

  void offer_moves(const Parent& parent) {
    const StateView state = parent.tree.state(parent.node.id);
    const auto mover = static_cast<std::uint8_t>(parent.mover);
    for (const Move& move : successors_.moves_and_locks(state, mover)) {
      const Cost steps = add_steps(parent.node.steps, move.steps);
      if (steps >= findings_.best) continue;
      moved_.assign(state.begin(), state.end());
      if (costs_nothing(state, move.to)) {
        rules_.enter(moved_, mover, move.to);
      } else {
        moved_[mover] = move.to;
        moved_.back() |= waiting_bit(mover);
      }
      offer_or_open(parent, steps);
    }
    moved_.assign(state.begin(), state.end());
    moved_[mover] = start_[mover];
    moved_.back() |= retired_bit(mover);
    offer_or_open(parent, parent.node.steps);
  }

  void offer_or_open(const Parent& parent, Cost steps) {
    if (mover_in(moved_) < rules_.walkers()) return offer(parent, moved_, steps);
    const auto waits = [&](std::size_t walker) {
      return (moved_.back() & waiting_bit(walker)) != 0;
    };
    const auto let_in = [&](std::size_t walker) {
      opened_ = moved_;
      opened_.back() &= ~waiting_bit(walker);
      rules_.enter(opened_, walker, moved_[walker]);
      offer(parent, opened_, steps);
    };
    for (std::size_t walker = 0; walker < rules_.walkers(); ++walker) {
      if (waits(walker) && costs_nothing(moved_, moved_[walker])) return let_in(walker);
    }
    for (std::size_t walker = 0; walker < rules_.walkers(); ++walker) {
      if (waits(walker) && rules_.entry(moved_, moved_[walker]) != Entry::locked) let_in(walker);
    }
  }

  void offer(const Parent& parent, const State& state, Cost steps) {
    if (steps >= findings_.best) return;
    if (rules_.goal_met(state)) {
      std::vector<State> path = parent.tree.path_to(parent.node.id);
      path.push_back(state);
      findings_.best_path = as_played(path);
      findings_.best = steps;
      return;
    }
    const Cost left = left_after_move(parent.lane, state, parent.mover);
    const Cost estimate = std::max(parent.node.estimate, add_steps(steps, left));
    if (estimate < findings_.best) parent.tree.offer(state, steps, estimate, parent.node.id);
  }

  /// In play, a walker sets out for a door only when it is let in.
  [[nodiscard]] std::vector<State> as_played(const std::vector<State>& path) const {
    std::vector<State> played{rules_.start()};
    for (const State& state : path) {
      for (std::size_t walker = 0; walker < rules_.walkers(); ++walker) {
        if (!is_free(state, walker) || played.back()[walker] == state[walker]) continue;
        played.push_back(played.back());
        rules_.enter(played.back(), walker, state[walker]);
      }
    }
    return played;
  }

  const Rules& rules_;
  const TourBound& bound_;
  Findings& findings_;
  Budget& budget_;
  Successors successors_;
  tours::NextStops next_stops_;
  State start_;
  State moved_;
  State opened_;
};

}  // namespace

bool search_by_tours(const Rules& rules, const TourBound& bound, Cost to_beat, Findings& findings,
                     Budget& budget) {
  if (!bound.parts() || bound.stop_count() == 0 || (rules.walkers() > 1 && rules.maze().goal.exit))
    return false;
  const tours::PatternTables tables(*bound.network(), *bound.parts(),
                                    tours::PatternTables::Starts::anywhere, budget);
  if (!tables.complete()) return false;
  TourSearch search(rules, bound, tables, findings, budget);
  if (search.at_start() <= to_beat) return false;
  search.run();
  return true;
}

}  // namespace wend::landmarks
