// The findings on keys, doors and exits that no route gets to.
#pragma once

#include <string>
#include <vector>

#include "maze/analysis/access.hpp"
#include "maze/analysis/cause.hpp"
#include "wend/maze.hpp"

namespace wend::analysis {

/// Things that are out of reach for one reason.
struct OutOfReach {
  std::string statement;  ///< "key a at 1,1 and the exit at 2,1 are out of reach"
  std::string reason;     ///< to follow the statement
  std::vector<Place> places;
  Cause::Root root;
};

[[nodiscard]] std::vector<OutOfReach> group_by_cause(const Maze& maze, const Access& access);

/// What `access` reaches but `exact` does not, as one group, if anything.
[[nodiscard]] std::vector<OutOfReach> lost_to_choices(const Maze& maze, const Access& access,
                                                      const Access& exact);

}  // namespace wend::analysis
