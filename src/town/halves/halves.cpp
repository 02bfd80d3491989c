// Goes through the signatures depth first, so that those with a common beginning share its pieces.
// Threads share them out by their first gate.
#include "town/halves/halves.hpp"

#include <atomic>
#include <deque>
#include <functional>
#include <mutex>

#include "search/thread_team.hpp"
#include "town/additive.hpp"
#include "town/halves/join.hpp"
#include "town/halves/piece_cache.hpp"

namespace wend {
namespace halves {
namespace {

/// One thread's walk of the signatures.
template <typename Word>
class SignatureWalk {
 public:
  using Shelves = std::vector<Shelf<Word>>;  // by the end of the pieces

  /// `on_tick` gets the pieces since its last call, and may throw.
  SignatureWalk(const CutTown<Word>& town, double effort, Tally<Word>& tally, Budget& budget,
                std::function<void(std::uint64_t)> on_tick)
      : town_(town),
        cache_(town, effort, budget),
        tally_(tally),
        join_(town, tally, budget.memory()),
        on_tick_(std::move(on_tick)),
        nothing_(budget.memory()),
        shelves_(town.gates() + 1) {
    nothing_.pieces.emplace_back();
    nothing_.close_groups(false);
    for (Shelves& shelves : shelves_) {
      for (unsigned end = 0; end <= at_exit; ++end) shelves.emplace_back(budget.memory());
    }
  }

  /// Lays the first pieces, and tallies those that are whole routes.
  const Shelves& begin() {
    const Shelves& first = lay_pieces(town_.grid().start, 0, nothing_, nothing_);
    on_tick_(std::exchange(pieces_, 0));
    return first;
  }

  /// Tallies the routes whose first piece is on a shelf of `begin`.
  void go_on_from(const Shelves& first, unsigned gate) {
    pass(gate, town_.grid().start, 0, first[gate], nothing_);
    on_tick_(std::exchange(pieces_, 0));
  }

 private:
  /// Goes through `gate` from the half of the crossing `from`, whose pieces are `behind`.
  void pass(unsigned gate, std::size_t from, std::uint64_t passed, const Shelf<Word>& behind,
            const Shelf<Word>& ahead) {
    if (behind.pieces.empty()) return;
    from = town_.beyond(from, gate);
    passed |= std::uint64_t{1} << gate;
    const Shelves& shelves = lay_pieces(from, passed, ahead, behind);
    for (unsigned next = 0; next < town_.gates(); ++next)
      pass(next, from, passed, shelves[next], behind);
  }

  /// Adds a piece from `from` to each of `own`, and joins those that reach the exit to `other`.
  const Shelves& lay_pieces(std::size_t from, std::uint64_t passed, const Shelf<Word>& own,
                            const Shelf<Word>& other) {
    Shelves& shelves = shelves_[static_cast<std::size_t>(std::popcount(passed))];
    for (Shelf<Word>& shelf : shelves) {
      shelf.pieces.clear();
      shelf.group_ends.clear();
    }
    typename CutTown<Word>::Entry entry{from, passed == 0, passed};
    entry.allowed = town_.allowed_from(from, passed);
    if (tally_.route && !tally_.greatest) {
      const std::size_t spent = std::ranges::min(other.pieces, {}, &Piece<Word>::steps).steps;
      entry.most_steps = tally_.most_steps() - std::min(spent, tally_.most_steps());
    }
    for (std::size_t group = 0; group < own.group_ends.size(); ++group) {
      for (const Piece<Word>& before : own.group(group)) {
        cache_.for_each_after(before, entry, [&](const Piece<Word>& piece) {
          shelves[piece.end].pieces.push_back(piece);
          ++pieces_;
          worked(8);
        });
        worked(1);
      }
      for (unsigned end = 0; end <= at_exit; ++end) shelves[end].close_groups(end != at_exit);
    }
    join_.run(other, shelves[at_exit], [&](std::size_t amount) { worked(amount); });
    return shelves;
  }

  void worked(std::size_t amount) {
    constexpr std::size_t work_per_tick = 1U << 18U;
    work_ += amount;
    if (work_ < work_per_tick) return;
    work_ = 0;
    on_tick_(std::exchange(pieces_, 0));
  }

  const CutTown<Word>& town_;
  PieceCache<Word> cache_;
  Tally<Word>& tally_;
  Join<Word> join_;
  std::function<void(std::uint64_t)> on_tick_;
  Shelf<Word> nothing_;
  std::vector<Shelves> shelves_;  // by the gates passed
  std::uint64_t pieces_ = 0;
  std::size_t work_ = 0;
};

struct Question {
  const Town& rest;
  const Cut& cut;
  const Scale& scale;
  std::optional<Route>* best;  // null for a count
};

template <typename Word>
Tally<Word> first_tally(const Question& question, const Number& units) {
  const Number beyond = question.scale.largest + 1;
  const auto as_word = [&](const Number& cost) {
    return static_cast<Word>(*to_int128(std::clamp(cost, -beyond, beyond)));
  };
  const SumRange wanted = Additive{.unit = 1 / units}.sums(question.rest.target);
  Tally<Word> tally{as_word(wanted.low.value_or(-beyond)), as_word(wanted.high.value_or(beyond)),
                    is_extreme(question.rest.target), question.best != nullptr};
  if (wanted.empty()) tally.low = tally.high = as_word(beyond);
  if (question.best != nullptr && *question.best) {
    tally.raise(as_word(cost_of(question.rest, **question.best) * units));
    tally.route = *question.best;
  }
  return tally;
}

template <typename Word>
Number answer_in(const Question& question, Budget& budget, Stats& stats) {
  const Number units =
      question.scale.units * (question.rest.target.kind == Target::Kind::min ? -1 : 1);
  const CutTown<Word> town(question.rest, question.cut, units);
  Tally<Word> total = first_tally<Word>(question, units);
  constexpr double effort_for_threads = 20'000;
  search::ThreadTeam team(question.cut.effort < effort_for_threads
                              ? 1
                              : std::clamp(town.gates(), 1U, budget.threads()));
  std::mutex merging;
  std::atomic<std::uint64_t> pieces = 0;
  // Moves a thread's finds to the total, and tells it of the others'.
  const auto report = [&](Tally<Word>& own, std::uint64_t more_pieces) {
    {
      const std::scoped_lock lock(merging);
      total.raise(own.low);
      own.raise(total.low);
      total.count += std::exchange(own.count, 0);
      if (own.route) total.offer(*own.route);
      own.route = total.route;
      if (total.route) *question.best = total.route;
    }
    if (team.failed()) throw Stopped("another thread stopped");
    budget.check({.phase = "pieces", .states = pieces += more_pieces});
  };
  std::vector<Tally<Word>> tallies(team.size(), total);  // by thread, as are the walks
  std::deque<SignatureWalk<Word>> walks;
  for (Tally<Word>& own : tallies) {
    walks.emplace_back(town, question.cut.effort, own, budget,
                       std::bind_front(report, std::ref(own)));
  }
  const auto& first_pieces = walks[0].begin();
  team.run(town.gates(), [&](std::size_t gate, std::size_t thread) {
    report(tallies[thread], 0);
    walks[thread].go_on_from(first_pieces, static_cast<unsigned>(gate));
  });
  budget.end_phase(stats, "pieces", pieces);
  return from_int128(static_cast<Int128>(total.count));
}

Number answer(const Question& question, Budget& budget, Stats& stats) {
  constexpr std::size_t most_bits = 61;  // leaves room for the difference of two costs
  return bit_length(question.scale.largest) <= most_bits
             ? answer_in<std::int64_t>(question, budget, stats)
             : answer_in<Int128>(question, budget, stats);
}

}  // namespace
}  // namespace halves

std::optional<Halves> Halves::plan(const Town& rest) {
  std::optional<halves::Cut> cut = halves::choose_cut(Grid(rest));
  constexpr double most_effort = 2e9;
  if (!cut || cut->effort > most_effort) return std::nullopt;
  std::optional<halves::Scale> scale = halves::choose_scale(rest);
  if (!scale) return std::nullopt;
  return Halves(rest, *std::move(cut), *std::move(scale));
}

Number Halves::count(Budget& budget, Stats& stats) const {
  return halves::answer({*rest_, cut_, scale_, nullptr}, budget, stats);
}

void Halves::shortest(Budget& budget, Stats& stats, std::optional<Route>& best) const {
  halves::answer({*rest_, cut_, scale_, &best}, budget, stats);
}

}  // namespace wend
