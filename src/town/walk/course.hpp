// A town as flat tables, which all threads of a walk read.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "town/grid.hpp"
#include "town/walk/interval.hpp"
#include "wend/town.hpp"

namespace wend::walk {

struct Course : Grid {
  /// `rest` comes from `after_opening` and must outlive the course.
  explicit Course(const Town& rest);

  Number initial;
  std::vector<const Toll*> tolls;  ///< by `street_index`; null where no street is open
  std::vector<TollBounds> bounds;  ///< likewise
};

/// A target in floating point.
struct TargetBounds {
  explicit TargetBounds(const Target& target);

  Interval possible = Interval::everything();  ///< no cost outside is accepted
  Interval certain = Interval::everything();   ///< every cost inside is
};

}  // namespace wend::walk
