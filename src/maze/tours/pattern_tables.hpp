// Dynamic programming over a decomposition, as Ratliff and Rosenthal did for warehouses
// ("Order-picking in a rectangular warehouse", 1983).
//
// A shortest walk passes each corridor at most twice. Such passes make a walk if they are connected
// and every vertex but its two ends has an even number of them. So each part has a table with a row
// for each `Pattern`, and the least length of a row follows from those of its halves. That is exact
// for one walker, and a lower bound for several, since it lets a start pair up with a start.
//
// Here are the rows, and which join into which. `TableSums` puts lengths to them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory_resource>
#include <span>
#include <vector>

#include "core/budget.hpp"
#include "maze/tours/decomposition.hpp"
#include "maze/tours/network.hpp"
#include "maze/tours/pattern.hpp"

namespace wend::tours {

using Row = std::uint16_t;

/// The rows of the table of a corridor. Any further ones are a last pass, to a sealed end.
enum CorridorRow : Row { unused_row, odd_row, even_row };

/// Whether a row of a landmark's table does what its stop asks.
[[nodiscard]] bool serves(const Pattern& pattern, Stop stop);

class PatternTables {
 public:
  enum class Starts : std::uint8_t {
    fixed,
    anywhere,  ///< and any stop may have been served already, and any walker be gone
  };

  /// A row of the second half, and the row of the whole that it makes with one of the first.
  struct Match {
    Row second;
    Row whole;
  };

  /// The network and its parts must outlive the tables.
  PatternTables(const Network& network, const Decomposition& parts, Starts starts, Budget& budget);

  /// False if they grew too large, and so cannot be used.
  [[nodiscard]] bool complete() const { return tables_.size() == parts_.size(); }
  [[nodiscard]] const Network& network() const { return network_; }
  [[nodiscard]] const Decomposition& parts() const { return parts_; }
  [[nodiscard]] std::size_t match_count() const { return match_count_; }

  [[nodiscard]] std::span<const Pattern> patterns(PartId part) const {
    return tables_[part].patterns;
  }
  /// With a row of the first half. Those that have `Pattern::roamer` come last.
  [[nodiscard]] std::span<const Match> matches(PartId whole, std::size_t first) const {
    return between(whole, 2 * first, 2 * first + 2);
  }
  [[nodiscard]] std::span<const Match> matches(PartId whole, std::size_t first, bool roamer) const {
    const std::size_t group = 2 * first + (roamer ? 1 : 0);
    return between(whole, group, group + 1);
  }
  /// Whether there is one walker, which may start anywhere.
  [[nodiscard]] bool has_roamer() const { return anywhere_ && walkers_ == 1; }

 private:
  struct Table {
    explicit Table(std::pmr::memory_resource* memory)
        : patterns(memory), first_match(1, 0, memory), matches(memory) {}

    std::pmr::vector<Pattern> patterns;
    std::pmr::vector<std::uint32_t> first_match;  // by group
    std::pmr::vector<Match> matches;
  };

  [[nodiscard]] std::span<const Match> between(PartId whole, std::size_t from,
                                               std::size_t to) const {
    const Table& table = tables_[whole];
    return {table.matches.data() + table.first_match[from],
            table.matches.data() + table.first_match[to]};
  }
  void list_landmark_patterns(Stop stop, Table& table) const;
  void list_corridor_patterns(const Corridor& corridor, Table& table) const;
  bool match_halves(PartId whole, Table& table);
  [[nodiscard]] Pattern joined(const Pattern& first, const Pattern& second, const Part& part) const;

  const Network& network_;
  const Decomposition& parts_;
  Budget& budget_;
  bool anywhere_;
  bool sealing_;
  std::uint8_t walkers_;
  std::uint8_t finishes_;
  std::vector<Table> tables_;
  std::size_t match_count_ = 0;
};

}  // namespace wend::tours
