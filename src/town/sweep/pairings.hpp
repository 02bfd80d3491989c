// The strands of a route behind the cut pair up the points where they meet it. Pairings are never
// stored: they are numbered, and a table says which number a move turns each one into.
// A table depends only on how many points there are and on which of them a move touches, so it
// serves many patterns and crossings.
#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <map>
#include <memory_resource>
#include <mutex>
#include <vector>

#include "core/budget.hpp"
#include "town/sweep/moves.hpp"
#include "town/sweep/numbering.hpp"

namespace wend::sweep {

/// What a move does to pairings. Those in which it would close a loop too early have no arrow.
struct Mapping {
  struct Arrow {
    std::uint32_t from;
    std::uint32_t to;
  };
  std::pmr::vector<Arrow> arrows;  ///< by `to`, then by `from`
  std::uint32_t fan_in = 0;        ///< the most arrows with one `to`
};

/// The points of the cut that a crossing leaves alone, by `Flow`. Unless the pairing is
/// `directed`, all count as forward.
struct Untouched {
  std::array<std::uint8_t, 3> before{};  ///< those that come before the crossing
  std::uint8_t total = 0;
};

/// Builds each table once, for all threads.
class Mappings {
 public:
  Mappings(Pairing kind, Budget& budget) : kind_(kind), budget_(budget) {}

  [[nodiscard]] const Mapping& find(const Move& move, const Shape& shape, Untouched untouched);

  /// A move in terms of points alone.
  struct Splice {
    std::uint8_t source_pairs = 0;
    std::uint8_t target_pairs = 0;
    std::vector<std::array<std::uint8_t, 2>> wires;
    friend auto operator<=>(const Splice&, const Splice&) = default;
  };

 private:
  struct Entry {
    explicit Entry(std::pmr::memory_resource* memory)
        : mapping{std::pmr::vector<Mapping::Arrow>(memory)} {}
    std::mutex building;
    bool built = false;
    Mapping mapping;
  };

  Pairing kind_;
  Budget& budget_;
  std::mutex mutex_;
  std::map<Splice, Entry> entries_;
};

}  // namespace wend::sweep
