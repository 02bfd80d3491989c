#include "render/features.hpp"

#include <map>
#include <set>

#include "core/text.hpp"

namespace wend::render {
namespace {

using Form = Badge::Form;

void add_each(std::vector<Feature>& features, const std::vector<Place>& places, const Badge& badge,
              const std::string& name, std::optional<std::size_t> group = {}, std::size_t from = 0,
              std::size_t until = never) {
  for (const Place place : places) features.push_back({place, badge, name, from, until, group});
}

void add_holes(std::vector<Feature>& features, const MazeScene& scene, const Badges& badges) {
  const Maze& maze = *scene.maze;
  std::map<Place, Badge> water;
  for (std::size_t door = 0; door < maze.doors.size() && !maze.pits.empty(); ++door) {
    for (const Place cell : maze.doors[door].cells) {
      water[cell] = {badges.door(door).label, Form::water, Ink::water, Ink::on_door};
    }
  }
  for (const auto& [place, timeline] : scene.holes) {
    for (const auto& [hole, from, until] : timeline.periods()) {
      const auto add = [&, at = place, first = from, last = until](Badge badge, const char* name) {
        features.push_back({at, std::move(badge), name, first, last});
      };
      if (hole == Hole::fragile) {
        add({"", Form::fragile, Ink::block, Ink::faint}, "fragile floor");
      } else if (hole == Hole::filled) {
        add({"", Form::filled_pit, Ink::crate}, "filled pit");
      } else if (water.contains(place)) {
        add(water[place], "water");
      } else {
        add({"", Form::pit, Ink::pit}, "pit");
      }
    }
  }
}

void add_gates(std::vector<Feature>& features, const MazeScene& scene, const Badges& badges,
               std::size_t index) {
  const GateGroup& group = scene.maze->gates[index];
  const auto add = [&](const std::vector<Place>& places, Form form, std::string_view name,
                       std::size_t from = 0, std::size_t until = never) {
    add_each(features, places, badges.gates(index, form), concat(name, " of ", group.name), index,
             from, until);
  };
  add(group.plates, Form::plate, "plate");
  add(group.switches, Form::flip, "switch");
  add(group.sets, Form::set, "on switch");
  add(group.clears, Form::clear, "off switch");
  for (const auto& [on, from, until] : scene.gates_on[index].periods()) {
    add(on ? group.open : group.shut, Form::shut_gate, "shut gate", from, until);
    add(on ? group.shut : group.open, Form::open_gate, "open gate", from, until);
  }
}

/// Warps with the same end share a letter, from those that the portals leave.
void add_warps(std::vector<Feature>& features, const Maze& maze) {
  std::map<Place, std::size_t> ends;
  for (const auto& [from, to] : maze.warps) {
    const auto [end, is_new] = ends.try_emplace(to, ends.size());
    const std::string label = Badges::portal(maze.portals.size() + end->second).label;
    const std::size_t group = maze.gates.size() + end->second;
    add_each(features, {from}, {label, Form::warp, Ink::faint, Ink::paper}, "warp", group);
    if (!is_new) continue;
    add_each(features, {to}, {label, Form::warp_end, Ink::faint, Ink::faint}, "end of a warp",
             group);
  }
}

}  // namespace

std::vector<Feature> features_of(const MazeScene& scene, const Badges& badges) {
  const Maze& maze = *scene.maze;
  std::vector<Feature> features;
  add_each(features, maze.ice, {"", Form::ice, Ink::ice}, "ice");
  for (const auto& [place, direction] : maze.belts) {
    add_each(features, {place}, {"", Form::belt, Ink::rule, Ink::faint, direction}, "belt");
  }
  add_holes(features, scene, badges);
  add_each(features, maze.targets, {"", Form::target, Ink::good}, "target");
  add_each(features, maze.resets, {"", Form::reset, Ink::faint}, "reset");
  add_warps(features, maze);
  for (std::size_t group = 0; group < maze.gates.size(); ++group) {
    add_gates(features, scene, badges, group);
  }
  return features;
}

std::vector<LegendEntry> legend_of(const MazeScene& scene, const Badges& badges, bool still) {
  constexpr std::size_t most = 60;
  std::vector<LegendEntry> entries;
  if (!scene.crates.empty()) entries.push_back({Badges::crate(), "crate"});
  std::set<std::string> named;
  for (const Feature& feature : features_of(scene, badges)) {
    if (entries.size() == most || (still && !feature.seen_after(scene.still_steps())) ||
        !named.insert(feature.name).second)
      continue;
    entries.push_back({feature.badge, feature.name});
  }
  return entries;
}

}  // namespace wend::render
