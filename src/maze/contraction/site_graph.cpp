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
      budget_(budget),
      row_size_(padded(sites())),
      direct_(task.sites.size() * row_size_, unreachable, budget.memory()),
      doorless_(budget.memory()),
      all_open_(budget.memory()),
      reached_(floor.size(), budget.memory()),
      queue_(4096) {
  for (int from = 0; from < sites(); ++from) {
    budget.check();
    // The ways to earlier sites are known from their floods.
    int wanted = sites() - 1 - from;
    direct_[from * row_size_ + from] = 0;
    if (wanted == 0) break;
    flood(from, [&](Wave wave) {
      const auto to = static_cast<int>(std::ranges::find(task.sites, wave.cell, &Site::cell) -
                                       task.sites.begin());
      direct_[from * row_size_ + to] = direct_[to * row_size_ + from] = wave.steps;
      return to > from && --wanted == 0;
    });
  }
  doorless_ = direct_;
  for (int site = 0; site < sites(); ++site) {
    if (task.sites[site].openers != 0) {
      doors_.push_back(site);
    } else {
      pass_through(site, doorless_);
    }
  }
  all_open_ = doorless_;
  for (const int door : doors_) pass_through(door, all_open_);
}

/// Breadth first, until `meet` returns true for a site.
template <typename Meet>
void SiteGraph::flood(int from, const Meet& meet) {
  constexpr std::size_t lookahead = 16;
  flood_mark_ += 4;
  if (flood_mark_ == 0) {
    std::ranges::fill(reached_, 0);
    flood_mark_ = 4;
  }
  const std::uint8_t mark = flood_mark_;
  const std::uint8_t* cells = floor_.cells();
  const Floor::Move* moves = &floor_.move(0);
  std::uint8_t* reached = reached_.data();
  const auto stride = static_cast<Cell>(moves[Floor::link(Direction::south)].offset);
  const auto last = static_cast<Cell>(floor_.size() - 1);
  std::uint64_t* queue = queue_.data();
  std::size_t room = queue_.size() - lookahead;
  queue[0] = task_.sites[from].cell;
  reached[queue[0]] = mark;
  for (std::size_t head = 0, tail = 1; head < tail; ++head) {
    if (tail > room) {
      tail = make_room(std::exchange(head, 0), tail);
      queue = queue_.data();
      room = queue_.size() - lookahead;
    }
    // On a big map the front of the flood outgrows the cache. What lies past the tail is stale, but
    // still a cell.
    const auto soon = static_cast<Cell>(queue[head + lookahead]);
    __builtin_prefetch(cells + soon);
    __builtin_prefetch(reached + soon);
    __builtin_prefetch(reached + std::max(soon, stride) - stride);
    __builtin_prefetch(reached + std::min(soon + stride, last));
    const Wave wave{static_cast<Cell>(queue[head]), static_cast<std::uint32_t>(queue[head] >> 32U)};
    const unsigned links = cells[wave.cell];
    if ((links & Floor::site_mark) != 0 && wave.steps > 0) {
      if (meet(wave)) return;
      continue;
    }
    const std::uint64_t one_step_on = std::uint64_t{wave.steps + 1} << 32U;
    // No link leads to the cell itself, which is reached already; so there is nothing to branch on.
    for (const Direction direction : directions) {
      const Cell next = wave.cell + moves[links & Floor::link(direction)].offset;
      const unsigned before = reached[next];
      const unsigned if_new = 0 - ((before - mark) >> 31U);
      const unsigned change = before ^ (mark | static_cast<unsigned>(direction));
      reached[next] = static_cast<std::uint8_t>(before ^ (change & if_new));
      queue[tail] = one_step_on | next;
      tail += if_new & 1U;
    }
  }
}

/// Moves what is waiting to the front of the queue, and returns the new tail.
std::size_t SiteGraph::make_room(std::size_t head, std::size_t tail) {
  if (!routing_) budget_.check();
  std::copy(queue_.data() + head, queue_.data() + tail, queue_.data());
  if (4 * (tail - head) > queue_.size()) queue_.resize(2 * queue_.size());
  return tail - head;
}

/// One round of Floyd and Warshall's algorithm.
void SiteGraph::pass_through(int site, std::pmr::vector<std::uint32_t>& table) const {
  for (int from = 0; from < sites(); ++from) {
    std::uint32_t* row = &table[from * row_size_];
    if (row[site] < unreachable)
      kernels_.relax(row, &table[site * row_size_], row[site], row_size_);
  }
}

// Dijkstra's algorithm on the open doors alone, since the ways between them are known.
void SiteGraph::measure(int from, TargetSet left, std::uint32_t* row) const {
  std::copy_n(doorless(from), row_size_, row);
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
  routing_ = true;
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
  flood(to, [cell](Wave wave) { return wave.cell == cell; });
  while (cell != task_.sites[to].cell) {
    const Direction back = opposite(static_cast<Direction>(reached_[cell] % 4));
    route.push_back({back, static_cast<std::uint8_t>(walker)});
    cell += floor_.move(Floor::link(back)).offset;
  }
}

}  // namespace wend::contraction
