// Runs the search. As it proves hard, a share of the work goes to larger deadlocks, and another to
// a greedy search, so that there is a route to give if the proof is stopped.
#include "maze/sokoban/solve.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>

#include "maze/sokoban/board.hpp"
#include "maze/sokoban/search.hpp"

namespace wend::sokoban {
namespace {

constexpr std::size_t positions_a_round = 64;
// The shares are of the positions that the proof has expanded.
constexpr double share_of_deadlocks = 0.5;
constexpr std::uint64_t positions_for_one_greedy = 16;
constexpr std::uint64_t positions_of_easy_proof = 1U << 16U;

class Solver {
 public:
  Solver(const Board& board, Budget& budget, Solution& solution)
      : budget_(budget), solution_(solution), level_(board, budget) {
    budget_.end_phase(solution_.stats, "bounds", 0);
  }

  void run() {
    if (!level_.potentials.can_match()) {
      solution_.status = Status::unsolvable;
      return;
    }
    prove();
    try {
      // If it was memory that ran out, there is some again.
      const std::uint64_t end = greedy_work_ + positions_of_easy_proof;
      while (solution_.status == Status::stopped && wants_route() && greedy_work_ < end) {
        budget_.check();
        seek_any_route();
      }
    } catch (const Stopped&) {
      greedy_.reset();  // the proof's reason stands
    }
    budget_.end_phase(solution_.stats, "search", states());
  }

 private:
  void prove() {
    const auto proof = Search::make(level_, Search::Aim::shortest_route, budget_);
    try {
      while (!level_.deadlocks.start_is_dead() && !proof->advance(positions_a_round)) {
        proof_work_ = proof->expanded();
        report(*proof);
        grow_deadlocks();
        const std::uint64_t due = positions_of_easy_proof + positions_for_one_greedy * greedy_work_;
        if (proof_work_ >= due && wants_route()) seek_any_route();
      }
      solution_.status =
          proof->best_steps() == Search::no_route ? Status::unsolvable : Status::solved;
    } catch (const Stopped& stop) {
      solution_.reason = stop.what();
      greedy_.reset();  // it may be what was stopped
    }
    proof_work_ = proof->expanded();
    if (proof->best_steps() < known_steps()) solution_.route = proof->best_route();
    if (solution_.status != Status::unsolvable) solution_.lower_bound = proof->lower_bound();
  }

  [[nodiscard]] std::size_t known_steps() const {
    return solution_.route ? solution_.route->size() : Search::no_route;
  }
  [[nodiscard]] bool wants_route() const { return !solution_.route && !greed_is_over_; }
  [[nodiscard]] std::uint64_t states() const {
    return proof_work_ + greedy_work_ + level_.deadlocks.work();
  }

  void report(const Search& proof) {
    Progress progress{.phase = "search", .states = states(), .lower_bound = proof.lower_bound()};
    const std::size_t best = std::min<std::size_t>(known_steps(), proof.best_steps());
    if (best != Search::no_route) progress.best = best;
    budget_.check(progress);
  }

  void grow_deadlocks() {
    const double affordable = share_of_deadlocks * static_cast<double>(proof_work_);
    Deadlocks& deadlocks = level_.deadlocks;
    if (deadlocks.cost_of_growing() <= affordable && deadlocks.can_grow()) {
      deadlocks.grow(level_.flood);
    }
  }

  void seek_any_route() {
    if (!greedy_) greedy_ = Search::make(level_, Search::Aim::any_route, budget_);
    greed_is_over_ = greedy_->advance(positions_a_round);
    greedy_work_ += positions_a_round;
    if (!greed_is_over_) return;
    solution_.route = greedy_->best_route();
    greedy_.reset();
  }

  Budget& budget_;
  Solution& solution_;
  Level level_;
  std::unique_ptr<Search> greedy_;
  std::uint64_t proof_work_ = 0;
  std::uint64_t greedy_work_ = 0;
  bool greed_is_over_ = false;
};

}  // namespace

std::optional<Solution> solve(const Maze& maze, Budget& budget) {
  if (!maze.goal.targets || !maze.keys.empty() || !maze.doors.empty()) return std::nullopt;
  const std::optional<Board> board = make_board(maze);
  if (!board || board->crate_cells > Search::most_crate_cells) return std::nullopt;
  Solution solution{.stats = {.engine = "sokoban"}};
  if (board->hopeless) {
    solution.status = Status::unsolvable;
  } else if (std::ranges::includes(board->crates, board->targets)) {
    solution.status = Status::solved;
    solution.route.emplace();
  } else {
    try {
      Solver(*board, budget, solution).run();
    } catch (const Stopped& stop) {
      solution.reason = stop.what();
    }
  }
  return solution;
}

}  // namespace wend::sokoban
