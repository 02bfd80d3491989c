#include "maze/contraction/site_graph.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace wend::contraction {

Task SiteGraph::surviving(const Task& task, const Floor& floor) {
  Task kept{.sites = {task.sites.begin(), task.sites.begin() + task.targets},
            .targets = task.targets,
            .exit = task.exit};
  for (const int start : task.starts) {
    const auto found = std::ranges::find(kept.sites, task.sites[start].cell, &Site::cell);
    kept.starts.push_back(static_cast<int>(found - kept.sites.begin()));
    if (found == kept.sites.end()) kept.sites.push_back(task.sites[start]);
  }
  for (const Site& site : std::span(task.sites).subspan(task.targets)) {
    if (site.openers != 0 && floor.cells()[site.cell] != 0) kept.sites.push_back(site);
  }
  return kept;
}

SiteGraph::SiteGraph(const Floor& floor, const Task& task, const Kernels& kernels, Budget& budget)
    : floor_(floor),
      task_(task),
      kernels_(kernels),
      row_size_(padded(sites())),
      direct_(task.sites.size() * row_size_, unreachable, budget.memory()),
      doorless_(budget.memory()),
      flood_({floor.cells(), floor.size()}, floor.move(Floor::link(Direction::south)).offset,
             budget) {
  for (int from = 0; from < sites(); ++from) {
    budget.check();
    // The ways to earlier sites are known from their floods.
    int wanted = sites() - 1 - from;
    direct_[from * row_size_ + from] = 0;
    if (wanted == 0) break;
    flood(from, [&](Cell cell, std::uint32_t steps) {
      const auto to =
          static_cast<int>(std::ranges::find(task.sites, cell, &Site::cell) - task.sites.begin());
      direct_[from * row_size_ + to] = direct_[to * row_size_ + from] = steps;
      return to > from && --wanted == 0;
    });
  }
  doorless_ = direct_;
  for (int site = 0; site < sites(); ++site) {
    if (task.sites[site].openers != 0) {
      doors_.push_back(site);
    } else {
      pass_through(site);
    }
  }
}

/// Breadth first, as far as the next sites, until `meet(cell, steps)` returns true for one.
template <typename Meet>
void SiteGraph::flood(int from, const Meet& meet) {
  using Next = search::GridFlood::Next;
  flood_.clear();
  flood_.seed(task_.sites[from].cell);
  flood_.spread([&](Cell cell, std::uint32_t steps) {
    if (steps == 0) return Next::pass;
    return meet(cell, steps) ? Next::finish : Next::halt;
  });
}

/// One round of Floyd and Warshall's algorithm.
void SiteGraph::pass_through(int site) {
  for (int from = 0; from < sites(); ++from) {
    std::uint32_t* row = &doorless_[from * row_size_];
    if (row[site] < unreachable)
      kernels_.relax(row, &doorless_[site * row_size_], row[site], row_size_);
  }
}

void SiteGraph::measure(int from, TargetSet left, std::uint32_t* row) const {
  std::copy_n(doorless(from), row_size_, row);
  pass_open_doors(left, row);
}

// Dijkstra's algorithm on the open doors alone, since the ways between them are known.
void SiteGraph::pass_open_doors(TargetSet left, std::uint32_t* row) const {
  std::array<int, max_sites> open;
  int count = 0;
  for (const int door : doors_) {
    open[count] = door;
    count += is_subset(task_.sites[door].openers, left) ? 0 : 1;
  }
  for (; count > 0; --count) {
    std::uint64_t nearest = std::uint64_t{unreachable} << 32U;
    for (int i = 0; i < count; ++i) {
      nearest = std::min(nearest, std::uint64_t{row[open[i]]} << 32U | static_cast<unsigned>(i));
    }
    const auto steps = static_cast<std::uint32_t>(nearest >> 32U);
    if (steps == unreachable) return;
    const int door = std::exchange(open[static_cast<std::uint32_t>(nearest)], open[count - 1]);
    kernels_.relax(row, doorless(door), steps, row_size_);
  }
}

// Both the way through the sites and each way over the cells are found from their far end, so
// that following the trail back yields the steps in order.
Route SiteGraph::route(std::span<const Visit> visits, TargetSet left) {
  flood_.ignore_time();
  Route route;
  std::vector<int> places = task_.starts;
  std::vector<std::uint32_t> to_target(static_cast<std::size_t>(row_size_));
  for (const auto [walker, target] : visits) {
    measure(target, left, to_target.data());
    for (int& at = places[walker]; at != target;) {
      int next = 0;
      while (next == at || !is_open(next, left) ||
             direct(at)[next] + to_target[next] != to_target[at]) {
        ++next;
      }
      append_direct_way(std::exchange(at, next), next, walker, route);
    }
    left ^= only(target);
  }
  return route;
}

void SiteGraph::append_direct_way(int from, int to, int walker, Route& route) {
  Cell cell = task_.sites[from].cell;
  flood(to, [cell](Cell met, std::uint32_t) { return met == cell; });
  while (cell != task_.sites[to].cell) {
    const Direction back = opposite(flood_.came_by(cell));
    route.push_back({back, static_cast<std::uint8_t>(walker)});
    cell += floor_.move(Floor::link(back)).offset;
  }
}

}  // namespace wend::contraction
