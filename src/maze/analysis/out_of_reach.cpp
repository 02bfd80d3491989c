#include "maze/analysis/out_of_reach.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "core/text.hpp"
#include "maze/analysis/unsolvable.hpp"
#include "maze/names.hpp"
#include "maze/tiles.hpp"

namespace wend::analysis {
namespace {

struct Item {
  Access::Thing access;
  std::string name;
  Place place;
};

std::vector<Item> items_of(const Maze& maze, const Access& access) {
  std::vector<Item> items;
  items.reserve(maze.keys.size() + maze.exits.size() + maze.doors.size());
  for (std::size_t i = 0; i < maze.keys.size(); ++i) {
    items.push_back({access.keys[i], describe(maze.keys[i]), maze.keys[i].place});
  }
  for (std::size_t i = 0; i < maze.exits.size(); ++i) {
    items.push_back({access.exits[i], concat("the exit at ", maze.exits[i]), maze.exits[i]});
  }
  for (std::size_t i = 0; i < maze.doors.size(); ++i) {
    items.push_back({access.doors[i], describe(maze.doors[i]), maze.doors[i].cells.front()});
  }
  return items;
}

OutOfReach group_of(const std::vector<Item>& items, std::string reason, Cause::Root root) {
  OutOfReach group{.reason = std::move(reason), .root = root};
  std::vector<std::string> names;
  for (const Item& item : items) {
    names.push_back(item.name);
    group.places.push_back(item.place);
  }
  group.statement = concat(listed(names, 4), items.size() == 1 ? " is" : " are", " out of reach");
  return group;
}

}  // namespace

std::vector<OutOfReach> group_by_cause(const Maze& maze, const Access& access) {
  std::map<std::pair<std::optional<std::size_t>, std::optional<Place>>, Cause::Root> known;
  std::map<Cause::Root, std::vector<Item>> by_root;
  for (Item& item : items_of(maze, access)) {
    if (item.access.reached) continue;
    const auto [entry, is_new] = known.try_emplace({item.access.behind, item.access.barrier});
    if (is_new) entry->second = what_keeps_out(maze, access, item.access).root;
    by_root[entry->second].push_back(std::move(item));
  }
  std::vector<OutOfReach> groups;
  for (const auto& [root, items] : by_root) {
    const Access::Thing& first = items.front().access;
    const auto is_with_first = [&](const Item& item) { return item.access.behind == first.behind; };
    const std::string words = what_keeps_out(maze, access, first).words;
    std::string reason = first.nearness() == 0 ? ", even with every door open" : ", " + words;
    if (!std::ranges::all_of(items, is_with_first)) {
      reason = concat("; the first ", first.nearness() == 0 ? "is " : "lies ", words);
    }
    groups.push_back(group_of(items, std::move(reason), root));
  }
  return groups;
}

std::vector<OutOfReach> lost_to_choices(const Maze& maze, const Access& access,
                                        const Access& exact) {
  const std::vector<Item> at_best = items_of(maze, access);
  const std::vector<Item> in_truth = items_of(maze, exact);
  std::vector<Item> lost;
  for (std::size_t i = 0; i < at_best.size(); ++i) {
    if (at_best[i].access.reached && !in_truth[i].access.reached) lost.push_back(at_best[i]);
  }
  if (lost.empty()) return {};
  return {group_of(lost,
                   is_two_way(maze)
                       ? ": the keys run out on every way there"
                       : ": on every way there, keys run out or cannot be fetched first",
                   {Cause::Root::Type::conflict})};
}

}  // namespace wend::analysis
