// The pattern tables, made exact. Walks of several walkers are a flow from the starts to the ends,
// so a row is split by the net flow at each vertex of the border, and by the coins left so far.
// That would make far too many entries. But their sums give a least length outside each row,
// so only those entries are made that may be part of a tour within a limit, which is raised until
// there is one.
#include "maze/tours/flow_search.hpp"

#include <algorithm>
#include <memory_resource>
#include <numeric>
#include <span>
#include <tuple>
#include <utility>
#include <vector>

#include "core/random.hpp"
#include "maze/tours/pattern_tables.hpp"
#include "maze/tours/table_sums.hpp"
#include "search/state_store.hpp"

namespace wend::tours {
namespace {

/// In fixed point, so that a price can be a fraction of a step.
using Length = std::int32_t;
constexpr Length one_step = 8;
using Sums = TableSums<Length, 1>;

struct Flows {
  std::uint64_t surplus = 0;  // a signed byte for each slot: what leaves it, less what comes
  Row row = 0;
  std::uint16_t coins_left = 0;

  [[nodiscard]] std::uint64_t hash() const {
    return scramble(surplus * 0x9e3779b97f4a7c15U + row + coins_left * 0x10000ULL);
  }
  friend bool operator==(const Flows&, const Flows&) = default;
};

struct FlowEntry {
  Flows flows;
  Length length = 0;                    // with the price of the coins left
  std::array<std::uint32_t, 2> made{};  // of these entries of the halves, or passes of a corridor
};

constexpr std::uint64_t signed_byte(int number) { return static_cast<std::uint8_t>(number); }

constexpr std::uint64_t add_bytes(std::uint64_t first, std::uint64_t second) {
  constexpr std::uint64_t signs = 0x8080808080808080;
  return ((first & ~signs) + (second & ~signs)) ^ ((first ^ second) & signs);
}

class FlowTables {
 public:
  FlowTables(const PatternTables& rows, Sums& sums, Length longest, Budget& budget)
      : rows_(rows), sums_(sums), longest_(longest), budget_(budget) {}

  /// False if that takes more than so much `work`, which is counted down.
  bool fill(std::int64_t& work) {
    for (PartId part = 0; part < parts_.size(); ++part) {
      Entries entries(budget_.memory());
      if (part < network_.landmarks.size()) {
        list_landmark(part, entries);
      } else if (parts_[part].is_leaf()) {
        list_corridor(part, entries);
      } else if (!join(part, entries, work)) {
        return false;
      }
      std::ranges::sort(entries, {}, [](const FlowEntry& entry) {
        return std::tuple(entry.flows.row, entry.length, entry.flows.surplus,
                          entry.flows.coins_left);
      });
      tables_.push_back(std::move(entries));
    }
    return true;
  }

  [[nodiscard]] std::optional<Tour> shortest(Length price) const {
    if (tables_.back().empty()) return std::nullopt;
    const auto steps = [&](const FlowEntry& entry) {
      return (entry.length - price * entry.flows.coins_left) / one_step;
    };
    std::vector<const FlowEntry*> chosen(parts_.size());
    chosen.back() = &*std::ranges::min_element(tables_.back(), {}, steps);
    Tour tour{steps(*chosen.back()), std::vector<std::array<int, 2>>(network_.corridors.size())};
    for (std::size_t part = parts_.size(); part-- > network_.landmarks.size();) {
      for (const std::size_t side : {0U, 1U}) {
        const std::uint32_t made = chosen[part]->made[side];
        const PartId half = parts_[part].halves[side];
        if (half != no_part) {
          chosen[half] = &tables_[half][made];
        } else {
          tour.passes[part - network_.landmarks.size()][side] = static_cast<int>(made);
        }
      }
    }
    return tour;
  }

 private:
  using Entries = std::pmr::vector<FlowEntry>;  // by row, then by length

  /// The entries of a half, seen from the whole.
  struct Half {
    std::pmr::vector<std::uint32_t> first_of_row;
    std::pmr::vector<std::uint64_t> surplus;
  };

  void list_landmark(PartId part, Entries& entries) {
    for (Row row = 0; const Pattern& pattern : rows_.patterns(part)) {
      const bool coin_left = network_.stops[part].coin && pattern == Pattern{};
      const int surplus = pattern.free_ends + pattern.finishes - pattern.starts;
      entries.push_back({{signed_byte(surplus), row, coin_left}, sums_.inside(part)[row][0]});
      ++row;
    }
  }

  void list_corridor(PartId part, Entries& entries) {
    const Length once = sums_.inside(part)[odd_row][0];
    const auto list = [&](int there, int back, Row row) {
      entries.push_back({{signed_byte(there - back) | signed_byte(back - there) << 8U, row},
                         (there + back) * once,
                         {static_cast<std::uint32_t>(there), static_cast<std::uint32_t>(back)}});
    };
    list(0, 0, unused_row);
    list(1, 1, even_row);
    for (int passes = 1; passes <= walkers_; ++passes) {
      const Row row = passes % 2 == 1 ? odd_row : even_row;
      list(passes, 0, row);
      list(0, passes, row);
    }
  }

  Half view(PartId half, PartId whole) {
    Half seen{std::pmr::vector<std::uint32_t>(rows_.patterns(half).size() + 1, budget_.memory()),
              std::pmr::vector<std::uint64_t>(budget_.memory())};
    const SlotMap slots(parts_[half], parts_[whole]);
    for (const FlowEntry& entry : tables_[half]) {
      ++seen.first_of_row[entry.flows.row + 1];
      seen.surplus.push_back(slots.move_bytes(entry.flows.surplus));
    }
    std::partial_sum(seen.first_of_row.begin(), seen.first_of_row.end(), seen.first_of_row.begin());
    return seen;
  }

  bool join(PartId part, Entries& entries, std::int64_t& work) {
    const Entries& firsts = tables_[parts_[part].halves[0]];
    const Entries& seconds = tables_[parts_[part].halves[1]];
    const Half first_half = view(parts_[part].halves[0], part);
    const Half second_half = view(parts_[part].halves[1], part);
    const std::span<const Sums::Lengths> outside = sums_.outside(part);
    const std::size_t border_bits = 8 * parts_[part].border;
    search::StateStore<Flows> known(budget_);
    const auto offer = [&](std::uint32_t first, std::uint32_t second, Row row) {
      const std::uint64_t surplus =
          add_bytes(first_half.surplus[first], second_half.surplus[second]);
      const int coins_left = firsts[first].flows.coins_left + seconds[second].flows.coins_left;
      if (surplus >> border_bits != 0 || coins_left > network_.spare_coins) return;
      const FlowEntry entry{{surplus, row, static_cast<std::uint16_t>(coins_left)},
                            firsts[first].length + seconds[second].length,
                            {first, second}};
      const auto [id, fresh] = known.insert(entry.flows);
      if (fresh) entries.push_back(entry);
      if (entry.length < entries[id].length) entries[id] = entry;
    };
    for (std::uint32_t first = 0; first < firsts.size() && work > 0; ++first) {
      if (first % 64 == 0) budget_.check();
      for (const auto [row, whole] : rows_.matches(part, firsts[first].flows.row)) {
        const Length room = longest_ - outside[whole][0] - firsts[first].length;
        const std::uint32_t end = second_half.first_of_row[row + 1];
        std::uint32_t second = second_half.first_of_row[row];
        for (--work; second < end && seconds[second].length <= room; --work) {
          offer(first, second++, whole);
        }
      }
    }
    return work > 0;
  }

  const PatternTables& rows_;
  const Network& network_ = rows_.network();
  const Decomposition& parts_ = rows_.parts();
  Sums& sums_;
  Length longest_;
  Budget& budget_;
  int walkers_ = network_.walkers();
  std::vector<Entries> tables_;
};

/// The least length of a tour if any coins may be left at a price, less that of the spare coins.
/// Whatever the price, no tour that meets the quota is shorter.
Length priced_bound(const PatternTables& rows, Sums& sums, Length price) {
  const Network& network = rows.network();
  for (Vertex landmark = 0; landmark < network.landmarks.size(); ++landmark) {
    for (std::size_t row = 0; const Pattern& pattern : rows.patterns(landmark)) {
      sums.inside(landmark)[row++] = {network.stops[landmark].coin && pattern == Pattern{} ? price
                                                                                           : 0};
    }
  }
  sums.sum_inside();
  const auto all = static_cast<PartId>(rows.parts().size() - 1);
  return sums.inside(all)[0][0] - price * network.spare_coins;
}

/// The price of a coin that gives the best bound, which is a concave function of it.
Length best_price(const PatternTables& rows, Sums& sums, const Budget& budget) {
  if (std::ranges::none_of(rows.network().stops, &Stop::coin)) return 0;
  const auto rises = [&](Length price) {
    budget.check();
    return priced_bound(rows, sums, price + 1) > priced_bound(rows, sums, price);
  };
  constexpr Length dearest = endless / 4 / Length{Maze::max_keys};
  Length low = 0;
  Length high = 8 * one_step;
  while (high < dearest && rises(high)) low = std::exchange(high, 2 * high);
  while (low < high) {
    const Length middle = (low + high) / 2;
    if (rises(middle)) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return low;
}

}  // namespace

void search_flows(const Network& network, const Decomposition& parts, Bounds& bounds,
                  Budget& budget) {
  const PatternTables rows(network, parts, PatternTables::Starts::fixed, budget);
  if (!rows.complete() || rows.patterns(static_cast<PartId>(parts.size() - 1)).empty()) return;
  Sums sums(rows, one_step, budget);
  const Length price = best_price(rows, sums, budget);
  const Length refund = price * network.spare_coins;
  const Steps least = (priced_bound(rows, sums, price) + one_step - 1) / one_step;
  sums.sum_outside();
  bounds.lower = std::max(bounds.lower, least);
  std::int64_t work = 1'000'000'000;
  while (bounds.lower < bounds.upper) {
    const Steps limit = std::min(bounds.lower + (bounds.lower - least) / 3, bounds.upper - 1);
    FlowTables flows(rows, sums, limit * one_step + refund, budget);
    if (!flows.fill(work)) return;
    if (auto tour = flows.shortest(price); tour && tour->steps < bounds.upper) {
      bounds.upper = tour->steps;
      bounds.tour = std::move(tour);
    }
    bounds.lower = std::min(limit + 1, bounds.upper);
  }
}

}  // namespace wend::tours
