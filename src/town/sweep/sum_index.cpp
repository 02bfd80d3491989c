#include "town/sweep/sum_index.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/arithmetic.hpp"
#include "town/reservation.hpp"
#include "town/sweep/row_builder.hpp"
#include "town/sweep/sums_ahead.hpp"

namespace wend::sweep {
namespace {

std::int64_t divide_down(std::int64_t a, std::int64_t b) { return a / b - (a % b < 0 ? 1 : 0); }
Number divide_down(const Number& a, const Number& b) { return floor(a / b); }

template <typename Sum>
Sum divide_up(const Sum& a, const Sum& b) {
  return -divide_down(-a, b);
}

template <typename Sum>
class RunIndex final : public SumIndex {
 public:
  RunIndex(SumLimits<Sum> limits, const Patterns& patterns, Budget& budget)
      : limits_(std::move(limits)),
        budget_(budget),
        sums_ahead_(patterns, limits_, budget),
        entries_(shelves, budget.memory()) {
    for (unsigned left = budget.threads(); left > 0; --left) workers_.emplace_back(budget);
    workers_[0].runs[now_].push_back({Sum{}, 1});
    entries_[now_].push_back({0, 0, 1});
  }

  void begin(const Turn& turn) override {
    const std::size_t stage = turn.stage;
    const auto& [increments, spacing, windows] = limits_.stages[stage];
    before_ = turn.from_shelf;
    now_ = turn.to_shelf;
    sums_ahead_.forget_before(turn.lap_start);
    ahead_ = sums_ahead_.after(stage);
    windows_ = windows;
    spacing_ = spacing;
    refinement_ = stage == 0 ? Sum{1} : limits_.stages[stage - 1].spacing / spacing;
    for (std::size_t in = 0; in < flow_pairs; ++in) shifts_[in] = increments[in] / spacing;
    if (turn.adds) return;
    // Clearing them all would hold up the other threads. Only the first is read unless entered.
    entries_[now_].resize(std::max({entries_[now_].size(), ahead_.size(), std::size_t{1}}));
    entries_[now_].front() = {};
    for (Worker& worker : workers_) worker.runs[now_].clear();
  }

  [[nodiscard]] bool leads_on(std::size_t pattern) const override {
    return !ahead_[pattern].empty();
  }

  std::uint32_t enter(std::size_t worker, std::size_t pattern, std::span<const Link> links,
                      std::pmr::vector<Transfer>& transfers) override {
    const auto& [least, most] = ahead_[pattern];
    const Sum low = divide_up<Sum>(limits_.low - most, spacing_);
    const Sum high = limits_.gathers ? divide_up<Sum>(limits_.low - least, spacing_)
                                     : divide_down(limits_.high - least, spacing_);
    const Windows<Sum> windows{{low, high}, windows_, limits_.gathers};
    Worker& own = workers_[worker];
    transfers.clear();
    for (const Link& link : links) add_source(link, windows, own, transfers);
    const std::size_t first_run = own.runs[now_].size();
    const std::uint32_t rows = own.builder.end_block(transfers, own.runs[now_]);
    entries_[now_][pattern] = {first_run, static_cast<std::uint32_t>(worker),
                               static_cast<std::uint32_t>(own.runs[now_].size() - first_run)};
    return rows;
  }

  [[nodiscard]] std::vector<Number> final_sums() const override {
    std::vector<Number> sums;
    for (const Run<Sum>& run : runs_of(now_, 0)) {
      for (std::int64_t row = 0; row < run.rows; ++row)
        sums.push_back((run.first + row) * spacing_);
    }
    return sums;
  }

 private:
  /// Where a pattern's runs are.
  struct Entry {
    std::size_t first = 0;
    std::uint32_t worker = 0;
    std::uint32_t runs = 0;
  };
  using Entries = std::pmr::vector<Entry>;
  // The alignment keeps what one thread writes out of the cache lines that the others read.
  struct alignas(128) Runs : std::pmr::vector<Run<Sum>> {
    using std::pmr::vector<Run<Sum>>::vector;
  };
  struct Worker {
    explicit Worker(Budget& budget)
        : runs{Runs(budget.memory()), Runs(budget.memory()), Runs(budget.memory()),
               Runs(budget.memory())},
          builder(budget.memory()),
          digits(budget) {}
    std::array<Runs, shelves> runs;
    RowBuilder<Sum> builder;
    Reservation digits;
    std::size_t transfers = 0;
  };

  [[nodiscard]] std::span<const Run<Sum>> runs_of(unsigned layer, std::size_t pattern) const {
    const Entry& entry = entries_[layer][pattern];
    return {workers_[entry.worker].runs[layer].data() + entry.first, entry.runs};
  }

  /// When the spacing shrinks, a short run keeps its shape and gains empty rows, which the next
  /// streets tend to fill. Any other falls apart into single rows.
  [[nodiscard]] bool stays_whole(const Run<Sum>& run) const {
    constexpr std::int64_t short_run = 32;
    constexpr std::int64_t widest_stride = 3;
    return refinement_ == 1 || (refinement_ <= widest_stride && run.rows <= short_run);
  }

  void add_source(const Link& link, const Windows<Sum>& windows, Worker& worker,
                  std::pmr::vector<Transfer>& transfers) const {
    constexpr std::size_t transfers_between_checks = 8192;
    Transfer transfer{link.block, link.move, link.mapping, 0, 0, 0, 1};
    for (const Run<Sum>& run : runs_of(before_, link.source)) {
      Sum first = run.first * refinement_ + shifts_[link.move->in];
      const bool whole = stays_whole(run);
      transfer.stride = whole ? static_cast<std::uint32_t>(as_word(refinement_)) : 1;
      transfer.rows = whole ? static_cast<std::uint32_t>(run.rows) : 1;
      for (std::int64_t row = 0; row < run.rows; row += transfer.rows) {
        if (row > 0) first = first + refinement_;
        worker.builder.add(transfer, first, windows, transfers);
        transfer.source_row += transfer.rows;
        if (++worker.transfers % transfers_between_checks == 0) check_limits(worker);
      }
    }
    worker.builder.end_source();
  }

  void check_limits(Worker& worker) const {
    budget_.check();
    std::size_t runs = 0;
    for (const Runs& shelf : worker.runs) runs += shelf.capacity();
    worker.digits.grow_to((runs + worker.builder.capacity()) * limits_.heap_bytes);
  }

  SumLimits<Sum> limits_;
  const Budget& budget_;
  SumsAhead<Sum> sums_ahead_;
  std::vector<Worker> workers_;
  std::pmr::vector<Entries> entries_;  // by shelf
  unsigned before_ = 0;
  unsigned now_ = 0;

  // Of the current stage:
  std::span<const typename SumsAhead<Sum>::Range> ahead_;
  std::span<const Interval<Sum>> windows_;
  Sum spacing_{};
  Sum refinement_{};  // the spacing before, over the spacing now
  std::array<Sum, flow_pairs> shifts_{};
};

}  // namespace

std::unique_ptr<SumIndex> make_sum_index(const Schedule& schedule, const Patterns& patterns,
                                         const std::optional<Goal>& goal, Budget& budget) {
  SumLimits<Number> limits = sum_limits_for(schedule, goal);
  if (auto words = in_words(limits)) {
    return std::make_unique<RunIndex<std::int64_t>>(*std::move(words), patterns, budget);
  }
  return std::make_unique<RunIndex<Number>>(std::move(limits), patterns, budget);
}

}  // namespace wend::sweep
