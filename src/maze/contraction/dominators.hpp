// The dominators of a target: the targets that every route must visit before it, on any floor.
#pragma once

#include <optional>
#include <vector>

#include "maze/contraction/site_graph.hpp"

namespace wend::contraction {

struct Dominators {
  std::vector<TargetSet> before;  ///< by target
  /// The targets to search over. The rest open no door and lie on every way to some other target,
  /// so each route visits them in passing.
  TargetSet needed = 0;
};

/// Nothing if some target cannot be reached at all. Keys are kept and moves can be undone, so
/// what can be reached does not depend on the order.
[[nodiscard]] std::optional<Dominators> find_dominators(const SiteGraph& graph, const Task& task);

}  // namespace wend::contraction
