#include "town/sweep/passes.hpp"

#include <cstdint>
#include <numeric>
#include <span>
#include <utility>

#include "core/arithmetic.hpp"
#include "core/text.hpp"
#include "town/sweep/laps.hpp"
#include "town/sweep/residues.hpp"
#include "town/sweep/semirings.hpp"
#include "town/sweep/table.hpp"

namespace wend::sweep {
namespace {

// A line of a count by cost, with its big numbers and the slack of a growing vector.
constexpr std::size_t bytes_for_each_row = 512;
// For the ends of regions, and the part of a layer that is still being read.
constexpr double slack = 1.15;

Number number_of(std::uint64_t word) { return from_limbs({&word, 1}); }

/// Of a number that shares no factor with the modulus, by Euclid's algorithm.
Number inverse(const Number& number, std::uint64_t modulus) {
  std::pair<Number, Number> remainders{number_of(modulus), number_of(residue(number, modulus))};
  std::pair<Number, Number> factors{0, 1};
  while (remainders.second.sign() != 0) {
    const Number quotient = floor(remainders.first / remainders.second);
    remainders = {remainders.second, remainders.first - quotient * remainders.second};
    factors = {factors.second, factors.first - quotient * factors.second};
  }
  return factors.first;
}

/// The largest that fit a cell and share no factor, until their product is at least 2^bits.
std::optional<std::vector<std::uint64_t>> choose_moduli(unsigned cell_bytes, std::size_t bits) {
  std::vector<std::uint64_t> moduli;
  Number product = 1;
  for (std::uint64_t next = UINT64_MAX >> (64 - 8 * cell_bytes); next > 1; --next) {
    if (std::gcd(residue(product, next), next) != 1) continue;
    moduli.push_back(next);
    product = product * number_of(next);
    if (bit_length(product) > bits) return moduli;
  }
  return std::nullopt;
}

class Passes {
 public:
  Passes(const Schedule& schedule, const std::optional<Goal>& goal, Budget& budget, Stats& stats)
      : schedule_(schedule), goal_(goal), budget_(budget), stats_(stats) {}

  Tally within_memory() {
    if (is_sure_to_fit()) {
      if (auto counted = unless_out_of_memory([&] { return exactly({}); }))
        return *std::move(counted);
    }
    for (const unsigned cell_bytes : {exact, 8U, 4U, 2U, 1U}) {
      const LapPlan plan = plan_for(cell_bytes, room());
      // The width of exact cells is a guess, and one pass that fails costs less than several.
      if (plan.bytes > room() * (cell_bytes == exact ? 2 : cell_bytes == 1 ? slack : 1)) continue;
      auto counted = unless_out_of_memory([&] {
        return cell_bytes == exact ? exactly(plan.laps) : by_residues(cell_bytes, plan.laps);
      });
      if (counted) return *std::move(counted);
    }
    throw Stopped("the memory limit was reached");
  }

  std::optional<Tally> in_most_parts(unsigned cell_bytes) {
    const LapPlan plan = plan_for(cell_bytes, 0);
    return cell_bytes == exact ? exactly(plan.laps) : by_residues(cell_bytes, plan.laps);
  }

 private:
  static constexpr unsigned exact = 0;  // in place of a width of cells
  static constexpr std::size_t rows_between_checks = 4096;

  struct Measures {
    std::vector<Table::LayerSize> layers;
    std::size_t room;  // for cells, beside all else that a sweep keeps
    std::size_t bits;  // no count needs more
  };

  std::optional<Tally> exactly(std::span<const Lap> laps) {
    return once(Counting(), "counting", laps);
  }

  std::optional<Tally> by_residues(unsigned cell_bytes, std::span<const Lap> laps) {
    const auto moduli = choose_moduli(cell_bytes, measures().bits);
    if (!moduli) return std::nullopt;
    Tally known;
    Number product = 1;
    for (std::size_t pass = 0; pass < moduli->size(); ++pass) {
      const std::uint64_t modulus = (*moduli)[pass];
      Tally residues = once(Residues(modulus, cell_bytes),
                            concat("counting, pass ", pass + 1, " of ", moduli->size()), laps);
      known.sums = std::move(residues.sums);
      known.routes.resize(residues.routes.size());
      const Number factor = inverse(product, modulus);
      for (std::size_t row = 0; row < known.routes.size(); ++row) {
        if (row % rows_between_checks == 0) budget_.check();
        Number& routes = known.routes[row];
        const Number missing = residues.routes[row] - number_of(residue(routes, modulus));
        routes = routes + product * number_of(residue(missing * factor, modulus));
      }
      product = product * number_of(modulus);
    }
    return known;
  }

  /// By the schedule's estimate, which runs high, and two bits of count for each crossing.
  bool is_sure_to_fit() {
    const double bytes =
        schedule_.largest_layer() * (8 + static_cast<double>(schedule_.stages.size()) / 4);
    constexpr double trifle = 1 << 20;
    return bytes < trifle || bytes < static_cast<double>(budget_.memory_left());
  }

  const Measures& measures() {
    if (!measures_) {
      const Table table(schedule_, goal_, CountBound(), Keep::last_layer, "measuring", budget_,
                        stats_);
      measures_ = {table.sizes(), budget_.memory_left(), table.result().bits};
    }
    return *measures_;
  }

  double room() { return static_cast<double>(measures().room) / slack; }

  LapPlan plan_for(unsigned cell_bytes, double room) {
    std::vector<double> bytes;
    for (const Table::LayerSize& layer : measures().layers) {
      bytes.push_back(
          static_cast<double>(cell_bytes == exact ? layer.bytes : layer.cells * cell_bytes));
    }
    return plan_laps(schedule_, bytes, room);
  }

  template <typename Attempt>
  std::optional<Tally> unless_out_of_memory(const Attempt& attempt) {
    try {
      return attempt();
    } catch (const Stopped&) {
      budget_.check();  // past this it was memory
      return std::nullopt;
    }
  }

  Tally once(const Semiring& semiring, std::string_view phase, std::span<const Lap> laps) {
    const Table table(schedule_, goal_, semiring, Keep::last_layer, phase, budget_, stats_, laps);
    const std::size_t rows = table.result().rows;
    if (rows > 1 && rows > budget_.memory_left() / bytes_for_each_row) {
      throw Stopped("the memory limit was reached");
    }
    Tally found{table.sums(), {}};
    for (std::size_t row = 0; row < rows; ++row) {
      if (row % rows_between_checks == 0) budget_.check();
      found.routes.push_back(read_cell(table.result(), row));
    }
    return found;
  }

  const Schedule& schedule_;
  const std::optional<Goal>& goal_;
  Budget& budget_;
  Stats& stats_;
  std::optional<Measures> measures_;
};

}  // namespace

Tally tally(const Schedule& schedule, const std::optional<Goal>& goal, Budget& budget,
            Stats& stats) {
  return Passes(schedule, goal, budget, stats).within_memory();
}

std::optional<Tally> tally_in_most_parts(const Schedule& schedule, const std::optional<Goal>& goal,
                                         unsigned cell_bytes, Budget& budget, Stats& stats) {
  return Passes(schedule, goal, budget, stats).in_most_parts(cell_bytes);
}

}  // namespace wend::sweep
