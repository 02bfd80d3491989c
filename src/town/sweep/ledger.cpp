#include "town/sweep/ledger.hpp"

#include <algorithm>
#include <limits>
#include <type_traits>

#include "core/arithmetic.hpp"

namespace wend::sweep {
namespace {

constexpr std::int64_t most_rows = std::numeric_limits<std::uint32_t>::max();

std::int64_t divide_down(std::int64_t a, std::int64_t b) { return a / b - (a % b < 0 ? 1 : 0); }
Number divide_down(const Number& a, const Number& b) { return floor(a / b); }

template <typename Sum>
Sum divide_up(const Sum& a, const Sum& b) {
  return -divide_down(-a, b);
}

std::int64_t as_word(std::int64_t whole) { return whole; }
std::int64_t as_word(const Number& whole) { return *whole.to_int64(); }

/// The ledger's question, in sums of either type.
template <typename Sum>
struct Terms {
  struct AtStop {
    std::array<Sum, flow_pairs> charges{};
    Sum spacing{};  ///< divides every sum so far
  };
  std::vector<AtStop> stops;
  Sum low{};
  Sum high{};
  bool gathers = false;  ///< no sum is too high, and those from `low` up need not be told apart
  std::size_t heap_bytes = 0;  ///< that a sum may hold where the budget does not see them
};

template <typename Sum>
class RunLedger final : public Ledger {
 public:
  RunLedger(Terms<Sum> terms, const Patterns& patterns, Budget& budget)
      : terms_(std::move(terms)),
        outlooks_(budget.memory()),
        ballast_(budget.memory()),
        entries_{Entries(budget.memory()), Entries(budget.memory())} {
    for (unsigned worker = 0; worker < budget.threads(); ++worker)
      desks_.emplace_back(budget.memory());
    look_ahead(patterns, budget);
    desks_[0].runs[now_].push_back({Sum{}, 1});
    entries_[now_].push_back({0, 0, 1});
  }

  void begin(std::size_t stop) override {
    stop_ = stop;
    now_ ^= 1U;
    entries_[now_].assign(first_outlook_[stop + 1] - first_outlook_[stop], {});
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
    for (const Link& link : links) cut_pieces(link, window, desk, transfers);
    const std::size_t first_run = desk.runs[now_].size();
    const std::uint32_t rows = join_pieces(desk, transfers);
    entries_[now_][pattern] = {first_run, static_cast<std::uint32_t>(worker),
                               static_cast<std::uint32_t>(desk.runs[now_].size() - first_run)};
    if constexpr (std::is_same_v<Sum, Number>) {
      const std::size_t sums =
          desk.runs[0].capacity() + desk.runs[1].capacity() + 2 * desk.pieces.capacity();
      desk.ballast.reserve(sums * terms_.heap_bytes);
    }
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
  // These three are in units of the spacing.
  struct Window {
    Sum low;
    Sum high;
  };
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
        : runs{Runs(memory), Runs(memory)}, pieces(memory), ballast(memory) {}
    std::array<Runs, 2> runs;
    std::pmr::vector<Piece> pieces;
    std::pmr::vector<std::byte> ballast;  // never touched; stands in the budget for the heap bytes
  };

  void look_ahead(const Patterns& patterns, Budget& budget) {
    const std::span<const Layer> layers = patterns.layers();
    first_outlook_.push_back(0);
    for (const Layer& layer : layers)
      first_outlook_.push_back(first_outlook_.back() + layer.patterns.size());
    ballast_.reserve(2 * patterns.count() * terms_.heap_bytes);
    outlooks_.resize(patterns.count());
    outlooks_.back() = {Sum{}, Sum{}};
    for (std::size_t stop = layers.size() - 1; stop > 0; --stop) {
      budget.check();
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
      }
    }
  }

  /// Adds the part of a transfer that is inside the window, and gathers what is above it.
  void clip(const Transfer& transfer, const Sum& first, const Window& window, Desk& desk,
            std::pmr::vector<Transfer>& transfers) const {
    const std::int64_t stride = transfer.stride;
    const auto rows_below = [&](const Sum& sum) {
      const std::int64_t gap = as_word(std::clamp<Sum>(sum - first, 0, transfer.rows * stride));
      return stride == 1 ? gap : (gap + stride - 1) / stride;
    };
    const auto add = [&](std::int64_t begin, std::int64_t end, bool gathered) {
      if (begin >= end) return;
      desk.pieces.push_back({gathered ? window.high : first + begin * stride,
                             gathered ? window.high : first + (end - 1) * stride,
                             transfers.size()});
      transfers.push_back({transfer.source, transfer.move, transfer.mapping,
                           static_cast<std::uint32_t>(transfer.source_row + begin), 0,
                           static_cast<std::uint32_t>(end - begin),
                           gathered ? 0 : transfer.stride});
    };
    const std::int64_t end = rows_below(window.high + 1);
    add(rows_below(window.low), end, false);
    if (terms_.gathers) add(end, transfer.rows, true);
  }

  /// Merges the pieces into runs, and tells each transfer where it lands.
  std::uint32_t join_pieces(Desk& desk, std::span<Transfer> transfers) const {
    if (desk.pieces.empty()) return 0;
    std::ranges::sort(desk.pieces, {}, &Piece::first);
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

/// Returns the most that a sum can be away from 0.
Number add_stops(const Course& course, bool weighed, Terms<Number>& terms) {
  Number reach;
  Number spacing;
  for (const Stop& stop : course.stops) {
    auto& [charges, spacing_here] = terms.stops.emplace_back();
    if (!weighed) continue;
    charges = stop.charges();
    for (const auto& street : stop.weights)
      spacing = gcd(spacing, gcd(street[forward], street[backward]));
    spacing_here = spacing;
    reach = reach + std::max(std::ranges::max(charges), -std::ranges::min(charges));
  }
  // While every sum is 0 any spacing will do, so take the one that comes next.
  spacing = 1;
  for (auto stop = terms.stops.rbegin(); stop != terms.stops.rend(); ++stop) {
    if (stop->spacing.sign() == 0) stop->spacing = spacing;
    spacing = stop->spacing;
  }
  return reach;
}

Terms<std::int64_t> in_words(const Terms<Number>& terms) {
  Terms<std::int64_t> words{
      .low = as_word(terms.low), .high = as_word(terms.high), .gathers = terms.gathers};
  for (const auto& stop : terms.stops) {
    auto& [charges, spacing] = words.stops.emplace_back();
    std::ranges::transform(stop.charges, charges.begin(),
                           [](const Number& n) { return as_word(n); });
    spacing = as_word(stop.spacing);
  }
  return words;
}

}  // namespace

std::unique_ptr<Ledger> make_ledger(const Course& course, const Patterns& patterns,
                                    const std::optional<Goal>& goal, Budget& budget) {
  Terms<Number> terms;
  const Number reach = add_stops(course, goal.has_value(), terms);
  const auto [range, apart] = goal.value_or(Goal());
  terms.low = std::clamp(range.low.value_or(-reach), -reach - 1, reach + 1);
  terms.high = std::clamp(range.high.value_or(reach), -reach - 1, reach + 1);
  terms.gathers = !apart && !(range.low && range.high);
  if (terms.gathers && range.high) {  // mirror it, so that the open end is the upper one
    terms.low = -terms.high;
    for (auto& stop : terms.stops) {
      for (Number& charge : stop.charges) charge = -charge;
    }
  }
  constexpr std::size_t word_bits = 60;  // leaves room to add a few sums
  if (bit_length(reach) <= word_bits) {
    return std::make_unique<RunLedger<std::int64_t>>(in_words(terms), patterns, budget);
  }
  constexpr std::size_t heap_overhead = 128;
  terms.heap_bytes = heap_overhead + bit_length(reach) / 8;
  return std::make_unique<RunLedger<Number>>(std::move(terms), patterns, budget);
}

}  // namespace wend::sweep
