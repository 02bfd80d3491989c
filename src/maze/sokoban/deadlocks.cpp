#include "maze/sokoban/deadlocks.hpp"

#include <algorithm>
#include <bit>
#include <numeric>
#include <utility>

namespace wend::sokoban {
namespace {

constexpr double small_tables = 1e5;  // asking how much memory is left would take longer
constexpr std::uint64_t subsets_between_checks = 1024;
constexpr std::size_t arrivals_between_checks = 16384;

double subset_count(std::size_t cells, std::size_t size) {
  double count = 1;
  for (std::size_t i = 0; i < size; ++i) {
    count = count * static_cast<double>(cells - i) / static_cast<double>(i + 1);
  }
  return count;
}

/// Numbers the sets of `size` cells from 0, in the combinatorial number system.
class Ranking {
 public:
  Ranking(std::size_t cells, std::size_t size) : size_(size), terms_((cells + 1) * size) {
    for (std::size_t cell = 1; cell <= cells; ++cell) {
      for (std::size_t i = 0; i < size; ++i) {
        terms_[cell * size + i] = term(cell - 1, i) + (i == 0 ? 1 : term(cell - 1, i - 1));
      }
    }
  }

  [[nodiscard]] std::size_t count() const { return terms_.back(); }
  /// The cells must be in order.
  [[nodiscard]] std::size_t rank(std::span<const Cell> cells) const {
    std::size_t sum = 0;
    for (std::size_t i = 0; i < size_; ++i) sum += term(cells[i], i);
    return sum;
  }

 private:
  /// `cell` choose `i + 1`.
  [[nodiscard]] std::size_t term(std::size_t cell, std::size_t i) const {
    return terms_[cell * size_ + i];
  }

  std::size_t size_;
  std::vector<std::size_t> terms_;
};

/// A position of the smaller game, with the walker next to a crate.
struct Arrival {
  std::array<Cell, Deadlocks::most_crates> crates;  // in order
  std::uint16_t touch;                              // that crate's index * `sides` + side
};

/// All that the moves of one way reach with `size` crates.
class SubsetSearch {
 public:
  SubsetSearch(const Board& board, const Deadlocks& known, Way way, Flood& flood, Budget& budget)
      : board_(board),
        known_(known),
        way_(way),
        size_(known.pattern_size() + 1),
        flood_(flood),
        budget_(budget),
        ranking_(board.live_cells, size_),
        touched_(ranking_.count(), budget.memory()),
        roots_(budget.memory()),
        arrivals_(budget.memory()) {}

  /// Each subset of the way's first crates.
  void add_roots(Cell walker) {
    const std::vector<Cell>& first = board_.first_crates(way_);
    std::array<std::size_t, Deadlocks::most_crates> chosen{};
    std::iota(chosen.begin(), chosen.end(), std::size_t{0});
    for (;;) {
      Arrival root{};
      for (std::size_t i = 0; i < size_; ++i) root.crates[i] = first[chosen[i]];
      root.touch = static_cast<std::uint16_t>(std::countr_zero(expand(root, walker)));
      roots_.push_back(root);
      std::size_t stay = size_;
      while (stay > 0 && chosen[stay - 1] == first.size() - size_ + stay - 1) --stay;
      if (stay == 0) break;
      std::iota(chosen.begin() + stay - 1, chosen.end(), chosen[stay - 1] + 1);
    }
  }

  void run() {
    for (std::size_t done = 0; done < arrivals_.size();) {
      const Arrival arrival = arrivals_[done++];
      if (done % arrivals_between_checks == 0) budget_.check();
      if (has_met(arrival)) continue;
      expand(arrival, board_.next[arrival.crates[arrival.touch / sides]][side_of(arrival.touch)]);
    }
  }

  [[nodiscard]] bool has_met(const Arrival& arrival) const {
    return (touched_[ranking_.rank(arrival.crates)] >> arrival.touch & 1U) != 0;
  }
  [[nodiscard]] const std::pmr::vector<Arrival>& roots() const { return roots_; }
  [[nodiscard]] const std::pmr::vector<Arrival>& arrivals() const { return arrivals_; }
  [[nodiscard]] std::uint64_t expanded() const { return expanded_; }

 private:
  /// Returns a bit for each touch that the walker can reach.
  std::uint32_t expand(Arrival position, Cell walker) {
    if (++expanded_ % subsets_between_checks == 0) budget_.check();
    const std::span<Cell> crates(position.crates.data(), size_);
    flood_.run(crates, walker);
    std::uint32_t touched = 0;
    for (unsigned i = 0; i < size_; ++i) {
      for (unsigned side = 0; side < sides; ++side) {
        touched |= std::uint32_t{flood_.reaches(board_.next[crates[i]][side])}
                   << (i * sides + side);
      }
    }
    std::uint32_t& known = touched_[ranking_.rank(crates)];
    if ((touched & ~known) == 0) return touched;
    known |= touched;

    for (const auto [index, contact] : flood_.options(way_, crates)) {
      const Cell to = board_.moves[way_][contact].crate;
      crates[index] = to;
      if (!known_.is_dead(way_, contact_of(to, side_of(contact)), crates)) {
        add_arrival(position, index, side_of(contact));
      }
      crates[index] = crate_of(contact);
    }
    return touched;
  }

  void add_arrival(const Arrival& unsorted, std::size_t moved, unsigned side) {
    Arrival& arrival = arrivals_.emplace_back(unsorted);
    auto& crates = arrival.crates;
    const Cell cell = crates[moved];
    for (; moved > 0 && crates[moved - 1] > cell; --moved) crates[moved] = crates[moved - 1];
    for (; moved + 1 < size_ && crates[moved + 1] < cell; ++moved)
      crates[moved] = crates[moved + 1];
    crates[moved] = cell;
    arrival.touch = static_cast<std::uint16_t>(moved * sides + side);
  }

  const Board& board_;
  const Deadlocks& known_;
  Way way_;
  std::size_t size_;
  Flood& flood_;
  Budget& budget_;
  Ranking ranking_;
  std::pmr::vector<std::uint32_t> touched_;  // by rank: a bit for each `Arrival::touch` met
  std::pmr::vector<Arrival> roots_;
  std::pmr::vector<Arrival> arrivals_;  // also the queue
  std::uint64_t expanded_ = 0;
};

}  // namespace

void PatternSet::add(std::span<const Cell> cells) {
  constexpr std::size_t word_bits = 64;
  const std::size_t column = size_ % (2 * word_bits);
  if (column == 0) rows_.resize(rows_.size() + block_rows_);
  ++size_;
  Row* const block = &rows_[rows_.size() - block_rows_];
  Row bit{};
  bit[column / word_bits] = std::uint64_t{1} << (column % word_bits);
  const std::size_t count = (std::size_t{1} << counter_bits) - 1 - cells.size();
  for (std::size_t digit = 0; digit < counter_bits; ++digit) {
    if ((count >> digit & 1U) != 0) block[digit] |= bit;
  }
  for (const Cell cell : cells) block[counter_bits + cell] |= bit;
}

Deadlocks::Deadlocks(const Board& board, const std::vector<Symmetry>& symmetries, Budget& budget)
    : board_(board), symmetries_(symmetries), budget_(budget) {
  for (auto& sets : patterns_) {
    sets.reserve(board.crate_cells * sides);
    while (sets.size() < board.crate_cells * sides) {
      sets.emplace_back(board.crate_cells, budget.memory());
    }
  }
}

double Deadlocks::cost_of_growing() const {
  return expanded_per_subset_ * subset_count(board_.live_cells, pattern_size_ + 1);
}

bool Deadlocks::can_grow() const {
  if (board_.spare_crates() > 0 || pattern_size_ == most_crates ||
      pattern_size_ + 1 >= board_.crates.size()) {
    return false;
  }
  // Each expansion leads to about three arrivals, and a growing vector is held nearly thrice.
  const double bytes =
      2 * sizeof(std::uint32_t) * subset_count(board_.live_cells, pattern_size_ + 1) +
      8 * sizeof(Arrival) * cost_of_growing();
  return bytes < small_tables || bytes < static_cast<double>(budget_.memory_left());
}

void Deadlocks::grow(Flood& flood) {
  std::array<SubsetSearch, 2> searches{SubsetSearch(board_, *this, forward, flood, budget_),
                                       SubsetSearch(board_, *this, backward, flood, budget_)};
  for (const Symmetry& image : symmetries_) searches[forward].add_roots(image[board_.start]);
  searches[backward].add_roots(Board::anywhere);
  for (SubsetSearch& search : searches) search.run();
  start_is_dead_ = !std::ranges::all_of(searches[forward].roots(), [&](const Arrival& root) {
    return searches[backward].has_met(root);
  });

  ++pattern_size_;
  std::size_t done = 0;
  for (const Way way : ways) {
    for (const Arrival& arrival : searches[way].arrivals()) {
      if (++done % arrivals_between_checks == 0) budget_.check();  // those added so far hold
      if (searches[reverse(way)].has_met(arrival)) continue;
      const Contact contact =
          contact_of(arrival.crates[arrival.touch / sides], side_of(arrival.touch));
      patterns_[way][contact].add(std::span(arrival.crates).first(pattern_size_));
    }
  }
  const std::uint64_t expanded = searches[forward].expanded() + searches[backward].expanded();
  work_ += expanded;
  expanded_per_subset_ =
      static_cast<double>(expanded) / subset_count(board_.live_cells, pattern_size_);
}

}  // namespace wend::sokoban
