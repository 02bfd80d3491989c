#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "maze/contraction/errands.hpp"

namespace wend::fast {

/// What a search for the best order of the targets found.
struct Tour {
  std::vector<Visit> visits;
  Cost lower_bound = 0;  ///< the tour's own length, unless a limit came first
  std::string limit;     ///< which one
  std::uint64_t states = 0;
};

}  // namespace wend::fast
