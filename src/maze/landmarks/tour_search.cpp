// States are expanded a batch at a time, with a lane of the tables for each walker of each.
#include "maze/landmarks/tour_search.hpp"

#include <algorithm>
#include <span>

#include "maze/tours/next_stops.hpp"
#include "maze/tours/pattern_tables.hpp"

namespace wend::landmarks {
namespace {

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
        batch_size_(tours::NextStops::lanes / rules.walkers()) {}

  Cost at_start() {
    pose(0, rules_.start());
    next_stops_.solve();
    return left_after_move(0, rules_.start(), 0);
  }

  void run() {
    SearchTree tree(budget_, rules_.start().size());
    tree.offer(rules_.start(), 0, findings_.lower_bound);
    std::size_t beam_width = batch_size_;
    std::uint64_t next_beam = 0;
    std::vector<SearchTree::Node> batch;
    for (;; batch.clear()) {
      if (findings_.states >= next_beam) {
        const std::uint64_t before = findings_.states;
        beam(beam_width);
        beam_width *= 4;
        next_beam = findings_.states + 24 * (findings_.states - before);
      }
      while (batch.size() < batch_size_) {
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
  void beam(std::size_t width) {
    SearchTree tree(budget_, rules_.start().size());
    tree.offer(rules_.start(), 0, 0);
    while (!tree.empty()) {
      auto layer = tree.take_layer(width, [](const SearchTree::Node&) { return true; });
      for (SearchTree::Node& node : layer) node.estimate = 0;  // so that none is inherited
      for (std::size_t at = 0; at < layer.size(); at += batch_size_) {
        expand(tree, std::span(layer).subspan(at, std::min(batch_size_, layer.size() - at)));
      }
    }
  }

  void pose(std::size_t first_lane, StateView state) {
    for (tours::Vertex landmark = 0; landmark < bound_.nodes().size(); ++landmark) {
      const tours::Stop stop = bound_.stop_in(state, landmark);
      for (std::size_t walker = 0; walker < rules_.walkers(); ++walker) {
        tours::Stop without = stop;
        if (state[walker] == bound_.nodes()[landmark]) --without.starts;
        next_stops_.pose(first_lane + walker, landmark, without);
      }
    }
  }

  Cost left_after_move(std::size_t first_lane, StateView state, std::size_t walker) {
    const tours::Vertex landmark = bound_.landmark_of(state[walker]);
    return next_stops_.after_move(first_lane + walker, landmark, bound_.stop_in(state, landmark));
  }

  void expand(SearchTree& tree, std::span<const SearchTree::Node> batch) {
    findings_.report(budget_);
    findings_.states += batch.size();
    for (std::size_t at = 0; at < batch.size(); ++at) {
      pose(at * rules_.walkers(), tree.state(batch[at].id));
    }
    next_stops_.solve();
    for (std::size_t at = 0; at < batch.size(); ++at) {
      if (!tree.is_stale(batch[at])) offer_moves(tree, batch[at], at * rules_.walkers());
    }
  }

  void offer_moves(SearchTree& tree, const SearchTree::Node& node, std::size_t first_lane) {
    const StateView state = tree.state(node.id);
    for (const Move& move : successors_.moves(state)) {
      next_.assign(state.begin(), state.end());
      rules_.enter(next_, move.walker, move.to);
      const Cost steps = add_steps(node.steps, move.steps);
      if (steps >= findings_.best) continue;
      if (rules_.goal_met(next_)) {
        findings_.best_path = tree.path_to(node.id);
        findings_.best_path.push_back(next_);
        findings_.best = steps;
        continue;
      }
      const Cost left = left_after_move(first_lane, next_, move.walker);
      const Cost estimate = std::max(node.estimate, add_steps(steps, left));
      if (estimate < findings_.best) tree.offer(next_, steps, estimate, node.id);
    }
  }

  const Rules& rules_;
  const TourBound& bound_;
  Findings& findings_;
  Budget& budget_;
  Successors successors_;
  tours::NextStops next_stops_;
  std::size_t batch_size_;
  State next_;
};

}  // namespace

bool search_by_tours(const Rules& rules, const TourBound& bound, Cost to_beat, Findings& findings,
                     Budget& budget) {
  if (!bound.parts()) return false;
  const tours::PatternTables tables(*bound.network(), *bound.parts(),
                                    tours::PatternTables::Starts::anywhere, budget);
  if (!tables.complete()) return false;
  TourSearch search(rules, bound, tables, findings, budget);
  if (search.at_start() <= to_beat) return false;
  search.run();
  return true;
}

}  // namespace wend::landmarks
