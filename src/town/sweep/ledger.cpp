#include "town/sweep/ledger.hpp"

#include <algorithm>
#include <iterator>
#include <limits>

#include "core/arithmetic.hpp"

namespace wend::sweep {
namespace {

constexpr std::size_t cuts_between_checks = 8192;
constexpr std::int64_t most_rows = std::numeric_limits<std::uint32_t>::max();

std::int64_t divide_down(std::int64_t a, std::int64_t b) { return a / b - (a % b < 0 ? 1 : 0); }
Number divide_down(const Number& a, const Number& b) { return floor(a / b); }

template <typename Sum>
Sum divide_up(const Sum& a, const Sum& b) {
  return -divide_down(-a, b);
}

std::int64_t as_word(std::int64_t whole) { return whole; }
std::int64_t as_word(const Number& whole) { return *whole.to_int64(); }

template <typename Sum>
class RunLedger final : public Ledger {
 public:
  RunLedger(Terms<Sum> terms, const Patterns& patterns, Budget& budget)
      : terms_(std::move(terms)),
        budget_(budget),
        outlooks_(budget.memory()),
        ballast_(budget.memory()),
        entries_{Entries(budget.memory()), Entries(budget.memory())} {
    for (unsigned worker = 0; worker < budget.threads(); ++worker)
      desks_.emplace_back(budget.memory());
    look_ahead(patterns);
    desks_[0].runs[now_].push_back({Sum{}, 1});
    entries_[now_].push_back({0, 0, 1});
  }

  void begin(std::size_t stop) override {
    stop_ = stop;
    now_ ^= 1U;
    // Clearing them all would hold up the other threads. Only the first is read unless entered.
    const std::size_t patterns = first_outlook_[stop + 1] - first_outlook_[stop];
    entries_[now_].resize(std::max({entries_[now_].size(), patterns, std::size_t{1}}));
    entries_[now_].front() = {};
    for (Desk& desk : desks_) desk.runs[now_].clear();
    spacing_ = terms_.stops[stop].spacing;
    refinement_ = stop == 0 ? Sum{1} : terms_.stops[stop - 1].spacing / spacing_;
    for (std::size_t in = 0; in < flow_pairs; ++in)
      shifts_[in] = terms_.stops[stop].charges[in] / spacing_;
  }

  [[nodiscard]] bool leads_on(std::size_t pattern) const override {
    const Outlook& outlook = outlooks_[first_outlook_[stop_] + pattern];
    return outlook.least <= outlook.most;
  }

  std::uint32_t enter(std::size_t worker, std::size_t pattern, std::span<const Link> links,
                      std::pmr::vector<Transfer>& transfers) override {
    const Outlook& outlook = outlooks_[first_outlook_[stop_] + pattern];
    const Window window{divide_up<Sum>(terms_.low - outlook.most, spacing_),
                        terms_.gathers ? divide_up<Sum>(terms_.low - outlook.least, spacing_)
                                       : divide_down(terms_.high - outlook.least, spacing_)};
    Desk& desk = desks_[worker];
    desk.pieces.clear();
    transfers.clear();
    for (const Link& link : links) {
      const std::size_t earlier = desk.pieces.size();
      cut_pieces(link, window, desk, transfers);
      merge_pieces(desk, earlier);
    }
    const std::size_t first_run = desk.runs[now_].size();
    const std::uint32_t rows = join_pieces(desk, transfers);
    entries_[now_][pattern] = {first_run, static_cast<std::uint32_t>(worker),
                               static_cast<std::uint32_t>(desk.runs[now_].size() - first_run)};
    return rows;
  }

  [[nodiscard]] std::vector<Number> final_sums() const override {
    std::vector<Number> sums;
    for (const Run& run : runs_of(now_, 0)) {
      for (std::int64_t row = 0; row < run.rows; ++row)
        sums.push_back((run.first + row) * spacing_);
    }
    return sums;
  }

 private:
  /// What the streets ahead can add. If there is no way on, `least` is above `most`.
  struct Outlook {
    Sum least{1};
    Sum most{};
  };
  // These are in units of the spacing.
  using Window = Interval<Sum>;
  struct Run {
    Sum first;
    std::int64_t rows;
  };
  struct Piece {
    Sum first;
    Sum last;
    std::size_t transfer;
  };
  /// Where a pattern's runs are.
  struct Entry {
    std::size_t first = 0;
    std::uint32_t worker = 0;
    std::uint32_t runs = 0;
  };
  using Entries = std::pmr::vector<Entry>;
  /// What one worker writes, well away from what the others do.
  struct alignas(128) Desk {
    struct alignas(128) Runs : std::pmr::vector<Run> {
      using std::pmr::vector<Run>::vector;
    };
    explicit Desk(std::pmr::memory_resource* memory)
        : runs{Runs(memory), Runs(memory)}, pieces(memory), merged(memory), ballast(memory) {}
    std::array<Runs, 2> runs;
    std::pmr::vector<Piece> pieces;
    std::pmr::vector<Piece> merged;
    std::size_t cuts = 0;
    std::pmr::vector<std::byte> ballast;  // never touched; stands in the budget for the heap bytes
  };

  void look_ahead(const Patterns& patterns) {
    const std::span<const Layer> layers = patterns.layers();
    first_outlook_.push_back(0);
    for (const Layer& layer : layers)
      first_outlook_.push_back(first_outlook_.back() + layer.patterns.size());
    ballast_.reserve(2 * patterns.count() * terms_.heap_bytes);
    outlooks_.resize(patterns.count());
    outlooks_.back() = {Sum{}, Sum{}};
    for (std::size_t stop = layers.size() - 1; stop > 0; --stop) {
      budget_.check();
      const Outlook* after = &outlooks_[first_outlook_[stop]];
      Outlook* const before = &outlooks_[first_outlook_[stop - 1]];
      for (const Pattern& pattern : layers[stop].patterns) {
        const Outlook& ahead = *after++;
        if (ahead.least > ahead.most) continue;
        layers[stop].for_each_source(pattern, [&](std::uint32_t source, unsigned in) {
          const Sum& charge = terms_.stops[stop].charges[in];
          widen(before[source], {ahead.least + charge, ahead.most + charge});
        });
      }
    }
  }

  static void widen(Outlook& outlook, const Outlook& other) {
    const bool first = outlook.least > outlook.most;
    outlook.least = first ? other.least : std::min(outlook.least, other.least);
    outlook.most = first ? other.most : std::max(outlook.most, other.most);
  }

  [[nodiscard]] std::span<const Run> runs_of(unsigned generation, std::size_t pattern) const {
    const Entry& entry = entries_[generation][pattern];
    return {desks_[entry.worker].runs[generation].data() + entry.first, entry.runs};
  }

  void cut_pieces(const Link& link, const Window& window, Desk& desk,
                  std::pmr::vector<Transfer>& transfers) const {
    // When the spacing shrinks, a short run keeps its shape and gains empty rows, which the next
    // streets tend to fill. Any other falls apart.
    constexpr std::int64_t short_run = 32;
    constexpr std::int64_t widest_stride = 3;
    Transfer transfer{link.block, link.move, link.mapping, 0, 0, 0, 1};
    for (const Run& run : runs_of(now_ ^ 1U, link.source)) {
      Sum first = run.first * refinement_ + shifts_[link.move->in];
      const bool whole =
          refinement_ == 1 || (refinement_ <= widest_stride && run.rows <= short_run);
      transfer.stride = whole ? static_cast<std::uint32_t>(as_word(refinement_)) : 1;
      transfer.rows = whole ? static_cast<std::uint32_t>(run.rows) : 1;
      for (std::int64_t row = 0; row < run.rows; row += transfer.rows) {
        if (row > 0) first = first + refinement_;
        clip(transfer, first, window, desk, transfers);
        transfer.source_row += transfer.rows;
        if (++desk.cuts % cuts_between_checks == 0) check_limits(desk);
      }
    }
  }

  void check_limits(Desk& desk) const {
    budget_.check();
    const std::size_t sums =
        desk.runs[0].capacity() + desk.runs[1].capacity() + 3 * desk.pieces.capacity();
    if (sums * terms_.heap_bytes <= desk.ballast.capacity()) return;
    desk.ballast.shrink_to_fit();
    desk.ballast.reserve(sums * terms_.heap_bytes);
  }

  /// Sorts the pieces, given that those of each link ascend.
  static void merge_pieces(Desk& desk, std::size_t earlier) {
    constexpr std::size_t few = 16;
    const auto by_first = [](const Piece& a, const Piece& b) { return a.first < b.first; };
    const auto begin = desk.pieces.begin();
    if (desk.pieces.size() > few) {
      desk.merged.clear();
      std::merge(begin, begin + earlier, begin + earlier, desk.pieces.end(),
                 std::back_inserter(desk.merged), by_first);
      desk.pieces.swap(desk.merged);
      return;
    }
    for (auto piece = begin + earlier; piece != desk.pieces.end(); ++piece) {
      for (auto at = piece; at != begin && by_first(*at, at[-1]); --at) std::iter_swap(at, at - 1);
    }
  }

  /// Adds the parts of a transfer that are inside both the pattern's window and one of the stop's.
  /// What lies above a window is gathered into its last row, or else dropped.
  void clip(const Transfer& transfer, const Sum& first, const Window& window, Desk& desk,
            std::pmr::vector<Transfer>& transfers) const {
    const std::int64_t stride = transfer.stride;
    const auto rows_below = [&](const Sum& sum) {
      const std::int64_t gap = as_word(std::clamp<Sum>(sum - first, 0, transfer.rows * stride));
      return stride == 1 ? gap : (gap + stride - 1) / stride;
    };
    const auto add = [&](std::int64_t begin, std::int64_t end, const Sum* gather_at) {
      if (begin >= end) return;
      desk.pieces.push_back({gather_at != nullptr ? *gather_at : first + begin * stride,
                             gather_at != nullptr ? *gather_at : first + (end - 1) * stride,
                             transfers.size()});
      transfers.push_back({transfer.source, transfer.move, transfer.mapping,
                           static_cast<std::uint32_t>(transfer.source_row + begin), 0,
                           static_cast<std::uint32_t>(end - begin),
                           gather_at != nullptr ? 0 : transfer.stride});
    };
    const std::int64_t begin = rows_below(window.low);
    const std::int64_t end = rows_below(window.high + 1);
    const std::span<const Window> windows = terms_.stops[stop_].windows;
    if (windows.size() == 1) {  // it then holds the pattern's own
      add(begin, end, nullptr);
    } else {
      const auto rows_before = [&](const Sum& sum) {
        return std::max(begin, std::min(end, rows_below(sum)));
      };
      auto part = std::ranges::upper_bound(windows.subspan(1), first, {}, &Window::low) - 1;
      for (std::int64_t row = rows_before(part->low); row < end; ++part) {
        const std::int64_t past = rows_before(part->high + 1);
        add(row, past, nullptr);
        row = part + 1 == windows.end() ? end : rows_before(part[1].low);
        if (terms_.gathers) add(past, row, &part->high);
      }
    }
    if (terms_.gathers) add(end, transfer.rows, &window.high);
  }

  /// Merges the pieces into runs, and tells each transfer where it lands.
  std::uint32_t join_pieces(Desk& desk, std::span<Transfer> transfers) const {
    if (desk.pieces.empty()) return 0;
    std::int64_t rows = 0;
    for (auto piece = desk.pieces.begin(); piece != desk.pieces.end();) {
      const Sum first = piece->first;
      Sum last = piece->last;
      for (; piece != desk.pieces.end() && piece->first <= last + 1; ++piece) {
        last = std::max(last, piece->last);
        transfers[piece->transfer].target_row =
            static_cast<std::uint32_t>(rows + as_word(piece->first - first));
      }
      rows += desk.runs[now_].emplace_back(Run{first, as_word(last - first) + 1}).rows;
    }
    if (rows > most_rows) throw Stopped("the routes have too many different costs");
    return static_cast<std::uint32_t>(rows);
  }

  Terms<Sum> terms_;
  const Budget& budget_;
  std::pmr::vector<Outlook> outlooks_;
  std::vector<std::size_t> first_outlook_;  // by stop
  std::pmr::vector<std::byte> ballast_;
  std::vector<Desk> desks_;
  std::array<Entries, 2> entries_;
  unsigned now_ = 0;  // which of the two generations of runs is being written
  std::size_t stop_ = 0;
  Sum spacing_{};
  Sum refinement_{};  // the spacing before, over the spacing now
  std::array<Sum, flow_pairs> shifts_{};
};

}  // namespace

std::unique_ptr<Ledger> make_ledger(const Course& course, const Patterns& patterns,
                                    const std::optional<Goal>& goal, Budget& budget) {
  Terms<Number> terms = terms_for(course, goal);
  if (auto words = in_words(terms)) {
    return std::make_unique<RunLedger<std::int64_t>>(*std::move(words), patterns, budget);
  }
  return std::make_unique<RunLedger<Number>>(std::move(terms), patterns, budget);
}

}  // namespace wend::sweep
