// To stand on a site, a walker needs what is common to all the neighbours it can come from; and for
// a door, also what is common to all the keys that open it. The sets start as "everything" and
// shrink until they agree. This is the iterative algorithm for dominators in a flow graph.
#include "maze/contraction/dominators.hpp"

#include <algorithm>

namespace wend::contraction {
namespace {

/// The targets visited by the time a walker stands on a site, or nothing if it never does.
using Visited = std::optional<TargetSet>;

void keep_common(Visited& common, const Visited& other) {
  if (other) common = common ? *common & *other : *other;
}

Visited visited_on_arrival(int site, const std::vector<Visited>& visited, const SiteGraph& graph,
                           const Task& task) {
  Visited way;
  if (std::ranges::count(task.starts, site) > 0) way = 0;
  for (int from = 0; from < graph.sites(); ++from) {
    if (from != site && graph.direct(site)[from] < unreachable) keep_common(way, visited[from]);
  }
  Visited key;
  if (task.sites[site].openers == 0) key = 0;
  for (const int opener : Members(task.sites[site].openers)) keep_common(key, visited[opener]);
  if (!way || !key) return std::nullopt;
  const bool counts = site < task.targets && site != task.exit;
  return *way | *key | (counts ? only(site) : 0);
}

}  // namespace

std::optional<Dominators> find_dominators(const SiteGraph& graph, const Task& task) {
  std::vector<Visited> visited(task.sites.size());
  for (bool changed = true; changed;) {
    changed = false;
    for (int site = 0; site < graph.sites(); ++site) {
      const Visited now = visited_on_arrival(site, visited, graph, task);
      changed = changed || now != visited[site];
      visited[site] = now;
    }
  }

  Dominators found;
  TargetSet passed = 0;
  for (int target = 0; target < task.targets; ++target) {
    if (!visited[target]) return std::nullopt;
    found.before.push_back(*visited[target] & ~only(target));
    passed |= found.before.back();
  }
  for (const Site& site : task.sites) passed &= ~site.openers;
  found.needed = first_targets(task.targets) & ~passed;
  if (task.exit) found.before[*task.exit] = found.needed & ~only(*task.exit);
  for (TargetSet& before : found.before) before &= found.needed;
  return found;
}

}  // namespace wend::contraction
