// The strands of a route behind the cut pair up the points where they meet it. Pairings are never
// stored: they are numbered, and a table says which number a move turns each one into.
//
// Of 2k points, the forward ones are 0..k-1 and the backward ones k..2k-1, each in their order
// along the cut, which gives k! pairings. When directions do not matter there are (2k-1)!!. A table
// thus depends only on k and on which points a move touches, and serves many patterns and
// crossings.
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

namespace wend::sweep {

/// Throws `Stopped` if there are too many to number.
[[nodiscard]] std::uint32_t count_pairings(unsigned pairs, bool directed);

/// What a move does to pairings. Those in which it would close a loop too early have no arrow.
struct Mapping {
  struct Arrow {
    std::uint32_t from;
    std::uint32_t to;
  };
  std::pmr::vector<Arrow> arrows;  ///< by `to`, then by `from`
  std::uint32_t fan_in = 0;        ///< the most arrows with one `to`
};

/// The points of the cut that a crossing leaves alone, by `Flow`.
struct Untouched {
  std::array<std::uint8_t, 3> before{};  ///< those that come before the crossing
  std::uint8_t total = 0;
};

/// Builds each table once, for all threads.
class Mappings {
 public:
  Mappings(bool directed, Budget& budget) : directed_(directed), budget_(budget) {}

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

  bool directed_;
  Budget& budget_;
  std::mutex mutex_;
  std::map<Splice, Entry> entries_;
};

}  // namespace wend::sweep
