#include "maze/contraction/task.hpp"

#include <algorithm>

namespace wend::contraction {
namespace {

class TaskBuilder {
 public:
  explicit TaskBuilder(const Maze& maze) : maze_(maze), keys_of_kind_(maze.kinds.size()) {
    task_.sites.reserve(maze.keys.size() + maze.doors.size() + maze.starts.size() + 1);
  }

  std::optional<Task> finish() && {
    if (!add_keys() || (maze_.goal.doors && !add_doors_as_targets())) return std::nullopt;
    if (maze_.goal.exit && !add_exit()) return std::nullopt;
    task_.targets = static_cast<int>(task_.sites.size());
    if (task_.targets > max_targets) return std::nullopt;
    if (!maze_.goal.doors) add_doors();
    task_.starts.reserve(maze_.starts.size());
    for (const Place start : maze_.starts) task_.starts.push_back(site_at(start));
    return std::move(task_);
  }

 private:
  [[nodiscard]] Cell cell_of(Place place) const { return contraction::cell_of(maze_, place); }
  [[nodiscard]] bool starts_open(std::size_t kind) const { return maze_.kinds[kind].in_hand > 0; }
  [[nodiscard]] TargetSet openers(const Door& door) const {
    return starts_open(door.kind) ? 0 : keys_of_kind_[door.kind];
  }

  int site_at(Place place) {
    const auto found = std::ranges::find(task_.sites, cell_of(place), &Site::cell);
    const auto site = static_cast<int>(found - task_.sites.begin());
    if (found == task_.sites.end()) task_.sites.push_back({cell_of(place)});
    return site;
  }

  // When the goal is the doors alone, a key is needed exactly if it is a door's only key.
  bool add_keys() {
    for (const Key& key : maze_.keys) {
      if (!maze_.goal.keys) {
        const bool has_door = std::ranges::count(maze_.doors, key.kind, &Door::kind) > 0;
        if (!has_door || starts_open(key.kind)) continue;
        if (keys_of_kind_[key.kind] != 0) return false;
      }
      if (task_.sites.size() == max_targets) return false;
      keys_of_kind_[key.kind] |= only(static_cast<int>(task_.sites.size()));
      task_.sites.push_back({cell_of(key.place)});
    }
    return true;
  }

  bool add_doors_as_targets() {
    for (const Door& door : maze_.doors) {
      if (door.cells.size() > 1 || (openers(door) == 0 && !starts_open(door.kind))) return false;
      task_.sites.push_back({cell_of(door.cells.front()), openers(door)});
    }
    return true;
  }

  bool add_exit() {
    const auto holds_exit = [&](const Door& door) {
      return std::ranges::count(door.cells, maze_.exits.front()) > 0;
    };
    if (maze_.exits.size() > 1 || std::ranges::any_of(maze_.doors, holds_exit)) return false;
    const auto next_site = static_cast<int>(task_.sites.size());
    task_.exit = site_at(maze_.exits.front());
    return task_.exit == next_site;
  }

  void add_doors() {
    for (const Door& door : maze_.doors) {
      if (starts_open(door.kind)) continue;
      for (const Place place : door.cells) {
        if (openers(door) == 0) {
          task_.shut.push_back(cell_of(place));
        } else {
          task_.sites.push_back({cell_of(place), openers(door)});
        }
      }
    }
  }

  const Maze& maze_;
  std::vector<TargetSet> keys_of_kind_;
  Task task_;
};

}  // namespace

std::optional<Task> task_of(const Maze& maze) {
  if (!maze.goal.keys && !maze.goal.doors) return std::nullopt;
  return TaskBuilder(maze).finish();
}

}  // namespace wend::contraction
