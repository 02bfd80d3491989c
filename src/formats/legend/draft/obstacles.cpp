// No list of words can tell whether a "GuardNPC" is solid, but the map can tell whether it matters.
// With all such suspects taken for walls, the plain floor falls into regions. A clump of suspects
// is harmless if it touches only one region and covers nothing: a walker can go round it.
#include "formats/legend/draft/obstacles.hpp"

#include <algorithm>
#include <cstdint>
#include <map>
#include <set>
#include <utility>

#include "core/enum_set.hpp"
#include "core/text.hpp"
#include "formats/legend/draft/lock_table.hpp"

namespace wend::editors {
namespace {

constexpr EnumSet<Role> walked_through{Role::floor, Role::ignore};

bool says_it_is_no_obstacle(const Traits* member) {
  return !field_where({.members = {member}}, sounds_passable).empty();
}

bool is_suspect(const EditorMap& map, const Sort& sort) {
  // Such a value is floor only because things stand on it.
  const bool is_int_grid = map.layers[sort.members.front()->layer].type == Layer::Type::values;
  if (is_int_grid && sort.role == Role::floor) return false;
  if (!walked_through.has(sort.role) || sort.count == 0 || is_intangible(sort.name) ||
      std::ranges::all_of(sort.members, says_it_is_no_obstacle)) {
    return false;
  }
  return !is_plainly_passable(sort.name) ||
         !flag_of(sort, " invincible invulnerable immovable ", true).empty() ||
         std::ranges::any_of(names_given(sort), hints_at_obstacle);
}

class ObstacleFinder {
 public:
  ObstacleFinder(const EditorMap& map, std::vector<Sort>& sorts, Ground& ground)
      : map_(map), ground_(ground), bounds_(ground.bounds()), marks_(bounds_.size()) {
    for (Sort& sort : sorts) {
      for (const Traits* member : sort.members) sort_of_[member] = &sort;
    }
  }

  void doubt(std::set<Sort*> suspects) {
    each_cell([&](Sort& sort, Place place) {
      if (sort.role == Role::start) marks_at(place) |= start;
      if (!walked_through.has(sort.role)) marks_at(place) |= thing;
      if (!plain_roles.has(sort.role)) marks_at(place) |= special;
    });
    each_cell([&](Sort& sort, Place place) {
      if ((marks_at(place) & start) != 0) suspects.erase(&sort);
    });
    each_cell([&](Sort& sort, Place place) {
      if (suspects.contains(&sort)) marks_at(place) |= suspect;
    });
    const std::vector<std::uint32_t> regions = number_regions();
    const std::set<std::uint32_t> in_the_way = clumps_in_the_way(regions);
    each_cell([&](Sort& sort, Place place) {
      if (in_the_way.contains(regions[bounds_.index(place)]) && suspects.erase(&sort) > 0)
        sort.give_up(concat("it is in the way at ", place, ": can a player pass?"));
    });
  }

 private:
  static constexpr std::uint8_t start = 1;
  static constexpr std::uint8_t thing = 2;
  static constexpr std::uint8_t special = 4;  // not always passable, so a region by itself
  static constexpr std::uint8_t suspect = 8;
  static constexpr EnumSet<Role> plain_roles{Role::floor, Role::ignore, Role::start,
                                             Role::key,   Role::target, Role::exit};

  std::uint8_t& marks_at(Place place) { return marks_[bounds_.index(place)]; }

  /// Calls `visit(sort, place)` for each cell but a wall that an object or a tile covers.
  template <typename Visit>
  void each_cell(Visit visit) {
    const auto cover = [&](const Traits& traits, const Block& block) {
      const auto found = sort_of_.find(&traits);
      if (found == sort_of_.end() || found->second->role == Role::wall) return;
      block.within(bounds_).each([&](Place place) {
        if (!ground_.is_wall(place)) visit(*found->second, place);
      });
    };
    const CellGrid& grid = ground_.grid();
    for (const Object& object : map_.objects) {
      if (object.left_out) continue;
      for (const Block& block : grid.cover(object.shape, bounds_)) {
        ground_.spend(block.size());
        cover(object.traits, block);
      }
    }
    for (const Layer& layer : map_.layers) {
      for (const Patch& patch : layer.patches) {
        for (std::size_t cell = 0; cell < patch.looks.size(); ++cell) {
          if (patch.looks[cell] != 0)
            cover(map_.looks[patch.looks[cell]], grid.block_of(patch.box_of(cell, layer.cell)));
        }
      }
    }
  }

  /// Regions and clumps alike are numbered from 1.
  std::vector<std::uint32_t> number_regions() {
    std::vector<std::uint32_t> regions(bounds_.size());
    std::uint32_t count = 0;
    const auto is_new = [&](Place place) {
      return !ground_.is_wall(place) && regions[bounds_.index(place)] == 0;
    };
    bounds_.each([&](Place first) {
      if (!is_new(first)) return;
      regions[bounds_.index(first)] = ++count;
      const int kind = marks_at(first) & (special | suspect);
      if ((kind & special) != 0) return;
      for (std::vector<Place> frontier{first}; !frontier.empty();) {
        const Place place = frontier.back();
        frontier.pop_back();
        for (const Direction way : directions) {
          const Place next = neighbour(place, way);
          if (!is_new(next) || (marks_at(next) & (special | suspect)) != kind) continue;
          regions[bounds_.index(next)] = count;
          frontier.push_back(next);
        }
      }
    });
    return regions;
  }

  std::set<std::uint32_t> clumps_in_the_way(const std::vector<std::uint32_t>& regions) {
    std::set<std::uint32_t> clumps;
    std::map<std::uint32_t, std::uint32_t> first_touched;
    bounds_.each([&](Place place) {
      if ((marks_at(place) & suspect) == 0) return;
      const std::uint32_t clump = regions[bounds_.index(place)];
      if ((marks_at(place) & thing) != 0) clumps.insert(clump);
      for (const Direction way : directions) {
        const Place next = neighbour(place, way);
        const std::uint32_t region = ground_.is_wall(next) ? clump : regions[bounds_.index(next)];
        if (region != clump && first_touched.try_emplace(clump, region).first->second != region)
          clumps.insert(clump);
      }
    });
    return clumps;
  }

  const EditorMap& map_;
  Ground& ground_;
  Block bounds_;
  std::vector<std::uint8_t> marks_;
  std::map<const Traits*, Sort*> sort_of_;
};

}  // namespace

void doubt_obstacles(const EditorMap& map, std::vector<Sort>& sorts, Ground& ground) {
  std::set<Sort*> suspects;
  for (Sort& sort : sorts) {
    if (is_suspect(map, sort)) suspects.insert(&sort);
  }
  if (!suspects.empty()) ObstacleFinder(map, sorts, ground).doubt(std::move(suspects));
}

}  // namespace wend::editors
