#include "formats/legend/draft/sorts.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <utility>

#include "core/text.hpp"
#include "formats/legend/cover.hpp"
#include "formats/legend/draft/own_names.hpp"
#include "formats/toml_writing.hpp"
#include "formats/words.hpp"
#include "wend/maze.hpp"

namespace wend::editors {
namespace {

Sort sort_named(std::string test, std::string_view name) {
  return {.tests = {std::move(test)},
          .name = std::string(name),
          .role = role_by_name(name),
          .way = direction_by_name(name)};
}

template <typename Fits>
std::optional<Sort> sort_by_field(const Traits& traits, Fits fits) {
  for (const auto& labels : traits.labels) {
    for (const auto& [name, field] : labels->fields) {
      if (field.values.size() != 1 || traits.field(name) != &field) continue;
      const std::string_view value = field.values.front();
      if (!fits(name, value)) continue;
      const bool is_flag = value == "true" || value == "false";
      return sort_named(field_test(name, is_flag ? std::string(value) : toml_string(value)),
                        is_flag ? name : value);
    }
  }
  return std::nullopt;
}

/// Many games keep a class in a property.
std::optional<Sort> sort_by_naming_field(const Traits& traits) {
  for (const std::string_view naming : {"class", "entity", "type", "kind", "name"}) {
    const auto fits = [&](std::string_view name, auto /*value*/) {
      return lower_case(name) == naming;
    };
    if (auto sort = sort_by_field(traits, fits)) return sort;
  }
  return sort_by_field(traits, [](std::string_view name, std::string_view value) {
    return value == "true" && role_by_name(name) != Role::unknown;
  });
}

std::optional<Sort> sort_by_solidity(const Traits& traits) {
  std::optional<Sort> sort = sort_by_field(traits, sounds_solid);
  if (sort) sort->role = Role::wall;
  return sort;
}

std::optional<Sort> sort_by_tag(const Traits& traits) {
  for (const auto& labels : traits.labels) {
    for (const std::string_view tag : labels->tags) {
      if (role_by_name(tag) != Role::unknown) return sort_named("tag = " + toml_string(tag), tag);
    }
  }
  return std::nullopt;
}

Sort sort_of_value(const Traits& traits, const Layer& layer) {
  const bool is_named = !traits.class_name.empty();
  Sort sort =
      sort_named("layer = " + toml_string(layer.name), is_named ? traits.class_name : layer.name);
  sort.tests.push_back(concat("value = ", *traits.value));
  const Role of_layer = role_by_name(layer.name);
  // A layer of walls may have a value for floor too; `settle_value` tells them apart.
  if (!is_named && sort.role == Role::wall) sort.role = Role::unknown;
  if (is_named && sort.role == Role::unknown && of_layer != Role::wall) sort.role = Role::hazard;
  return sort;
}

Sort sort_by_class(const Traits& traits, const Layer& layer) {
  Sort sort = sort_named("class = " + toml_string(traits.class_name), traits.class_name);
  const auto narrow = [&](std::string_view words) {
    const auto by_field = sort_by_field(
        traits, [&](std::string_view name, auto /*value*/) { return has_word(name, words); });
    if (by_field) sort.tests.push_back(by_field->tests.front());
    return by_field;
  };
  if (const auto moves = narrow(" pushable movable moveable ")) {
    const bool denied = is_denial(moves->name) || moves->tests.front().ends_with("false }");
    if (!denied || sort.role == Role::crate) sort.role = denied ? Role::wall : Role::crate;
  }
  if ((sort.role == Role::belt || sort.role == Role::one_way) && !sort.way) {
    if (const auto pointing = narrow(" direction dir facing ")) {
      const std::string letter = lower_case(pointing->name);
      const std::size_t index = letter.size() == 1 ? std::string_view("nesw").find(letter) : 4;
      sort.way = index < 4 ? directions[index] : pointing->way;
    }
  }
  if (sort.role != Role::unknown && sort.role != Role::floor && sort.role != Role::ignore)
    return sort;
  if (auto solid = sort_by_solidity(traits)) return *solid;
  if (auto tagged = sort_by_tag(traits); tagged && tagged->role == Role::wall) return *tagged;
  const bool on_walls = role_by_name(layer.name) == Role::wall;
  if (on_walls &&
      (sort.role == Role::unknown || (sort.role == Role::ignore && layer.has_cells()))) {
    sort.tests.push_back("layer = " + toml_string(layer.name));
    sort.role = Role::wall;
  }
  return sort;
}

/// The first way of naming it that suggests a role, or else the first way of all.
Sort sort_of(const EditorMap& map, const Traits& traits) {
  const Layer& layer = map.layers[traits.layer];
  if (layer.type == Layer::Type::values) return sort_of_value(traits, layer);
  if (!traits.class_name.empty()) return sort_by_class(traits, layer);
  Sort by_layer = sort_named("layer = " + toml_string(layer.name), layer.name);
  std::vector<std::optional<Sort>> ways;
  if (!traits.name.empty())
    ways.emplace_back(sort_named("name = " + toml_string(traits.name), traits.name));
  ways.insert(ways.end(),
              {sort_by_naming_field(traits), sort_by_solidity(traits), sort_by_tag(traits)});
  std::erase_if(ways, [](const auto& way) { return !way; });
  if (layer.type == Layer::Type::objects) {
    by_layer.tests.emplace_back("class = \"\"");
    if (traits.tile && by_layer.role == Role::unknown) {
      by_layer.tests.push_back("tileset = " + toml_string(traits.tileset));
      by_layer.tests.push_back(concat("tile = ", *traits.tile));
    }
  }
  if (by_layer.role == Role::wall) {
    if (auto passable = sort_by_field(traits, sounds_passable)) {
      passable->tests.push_back(by_layer.tests.front());
      passable->give_up("it is among the walls, but says that it is none");
      return *passable;
    }
  }
  const auto is_harmless = [](Role role) { return role == Role::floor || role == Role::ignore; };
  if (!is_harmless(by_layer.role) || ways.empty()) ways.emplace_back(by_layer);
  const auto solid = sort_by_solidity(traits);
  const auto telling =
      std::ranges::find_if(ways, [](auto& way) { return way->role != Role::unknown; });
  if (telling == ways.end()) return *ways.front();
  return solid && is_harmless((*telling)->role) ? *solid : **telling;
}

class Sorter {
 public:
  explicit Sorter(const EditorMap& map) : map_(map), grid_{map.cell}, own_names_(map) {}

  std::vector<Sort> sort_all() {
    for (const Object& object : map_.objects) {
      Sort& sort = enrol(object.traits);
      if (object.left_out) continue;
      count(sort, grid_.foot_of(object.shape), &map_.parts[object.part]);
      feet_.insert(grid_.foot_of(object.shape));
      if (sort.role == Role::start) starts_.insert(grid_.foot_of(object.shape));
    }
    std::vector<Sort*> sort_of_look(map_.looks.size());
    for (std::size_t look = 1; look < map_.looks.size(); ++look) {
      if (map_.layers[map_.looks[look].layer].type == Layer::Type::generated) continue;
      sort_of_look[look] = &enrol(map_.looks[look]);
    }
    for (const Layer& layer : map_.layers) {
      if (layer.type != Layer::Type::generated) count_cells(layer, sort_of_look);
    }
    std::set<std::size_t> puzzles;
    for (const Part& part : map_.parts) puzzles.insert(part.puzzle);
    std::vector<Sort> all;
    for (auto& [tests, sort] : sorts_) {
      settle_role(sort);
      narrow_to_tiles(sort);
      place_among_puzzles(sort, puzzles.size());
      all.push_back(std::move(sort));
    }
    return all;
  }

 private:
  struct Contents {
    std::set<const Sort*> sorts;
    std::set<const Sort*> under_start;
  };

  Sort& enrol(const Traits& traits) {
    constexpr std::size_t most = 2048;
    Sort sort = sort_of(map_, traits);
    own_names_.narrow(sort, traits);
    const std::vector<std::string> tests = sort.tests;
    Sort& known = sorts_.try_emplace(tests, std::move(sort)).first->second;
    if (sorts_.size() > most) {
      throw Error(concat(map_.name, ": too many sorts of thing for a draft; the limit is ", most));
    }
    known.members.push_back(&traits);
    return known;
  }

  void count(Sort& sort, Place place, const Part* part) {
    if (sort.count == 0 || place < sort.first) sort.first = place;
    sort.count = std::max(sort.count, ++sort.in_puzzle[part == nullptr ? 0 : part->puzzle]);
  }

  /// Cells come map by map, so the last answer is mostly the next.
  const Part* part_at(Place place) {
    if (last_part_ == nullptr || !grid_.block_of(last_part_->box).contains(place)) {
      last_part_ = map_.part_at(grid_.centre_of(place));
    }
    return last_part_;
  }

  void place_among_puzzles(Sort& sort, std::size_t puzzles) {
    sort.puzzles = puzzles;
    const Part* part = part_at(sort.first);
    if (puzzles == 1 || part == nullptr) return;
    sort.first = grid_.place_of(grid_.centre_of(sort.first) - map_.offset_of(*part));
    sort.first_in = part->name;
  }

  void count_cells(const Layer& layer, const std::vector<Sort*>& sort_of_look) {
    Contents& contents = contents_[layer.name];
    for (const Patch& patch : layer.patches) {
      for (std::size_t cell = 0; cell < patch.looks.size(); ++cell) {
        Sort* sort = sort_of_look[patch.looks[cell]];
        if (sort == nullptr) continue;
        const Block block = grid_.block_of(patch.box_of(cell, layer.cell));
        count(*sort, block.first, part_at(block.first));
        if (layer.type == Layer::Type::values)
          trodden_[sort] += places_in(feet_, {&block, 1}).size();
        contents.sorts.insert(sort);
        if (!places_in(starts_, {&block, 1}).empty()) contents.under_start.insert(sort);
      }
    }
  }

  /// An IntGrid is mostly walls. Objects stand on floor, but a torch or an exit may be in a wall.
  void settle_value(Sort& sort, std::string_view layer) {
    const bool is_trodden = 4 * trodden_[&sort] > feet_.size();
    if (sort.role == Role::floor && !is_trodden &&
        !has_word(sort.name, " floor walkable path road bridge carpet rug ")) {
      return sort.give_up("little stands on it: is it walked on, or solid?");
    }
    if (sort.role != Role::unknown) return;
    const Contents& values = contents_[layer];
    const bool of_walls = role_by_name(layer) == Role::wall;
    // Some games keep the start in their code.
    const bool bears_start =
        starts_.empty() ? 2 * trodden_[&sort] > feet_.size() : values.under_start.contains(&sort);
    if (!is_trodden || (of_walls && !starts_.empty() && values.under_start.empty())) {
      sort.role = Role::wall;
    } else if (bears_start && (!of_walls || values.sorts.size() > 1)) {
      sort.role = Role::floor;
    } else {
      sort.give_up("things stand on it: is it walked on, or solid?");
    }
  }

  /// Where a layer's walls say that they are solid, the one tile that bears the start is floor.
  void settle_tile(Sort& sort, std::string_view layer) {
    const Contents& tiles = contents_[layer];
    const auto is_alike = [&](const Traits* member) {
      return member->tile == sort.members.front()->tile;
    };
    const auto is_wall = [](const Sort* other) { return other->role == Role::wall; };
    if (sort.role == Role::unknown && sort.doubt.empty() && tiles.under_start.contains(&sort) &&
        std::ranges::all_of(sort.members, is_alike) && std::ranges::any_of(tiles.sorts, is_wall)) {
      narrow_to_tiles(sort);
      sort.role = Role::floor;
    }
    if (sort.role == Role::start && sort.count > Maze::max_walkers)
      sort.give_up("too many for starts");
  }

  void settle_role(Sort& sort) {
    const Layer& layer = map_.layers[sort.members.front()->layer];
    if (layer.type == Layer::Type::values) settle_value(sort, layer.name);
    if (layer.type == Layer::Type::tiles) settle_tile(sort, layer.name);
    if (sort.role == Role::hazard) sort.role = Role::unknown;
    if ((sort.role == Role::one_way || sort.role == Role::belt) && !sort.way) {
      sort.give_up("which way does it point?");
    }
  }

  /// To ignore a whole layer would also ignore a door that is painted on it later.
  static void narrow_to_tiles(Sort& sort) {
    constexpr std::size_t most = 24;
    const Traits& first = *sort.members.front();
    if (sort.role != Role::unknown || sort.tests.size() > 1 ||
        !sort.tests.front().starts_with("layer"))
      return;
    std::set<std::uint32_t> tiles;
    for (const Traits* member : sort.members) {
      if (!member->tile || member->tileset != first.tileset) return;
      tiles.insert(*member->tile);
    }
    if (tiles.size() > most) return;
    std::vector<std::string> numbers;
    numbers.reserve(tiles.size());
    for (const std::uint32_t tile : tiles) numbers.push_back(concat(tile));
    sort.tests.push_back("tileset = " + toml_string(first.tileset));
    sort.tests.push_back("tile = " + toml_one_or_many(numbers));
  }

  const EditorMap& map_;
  CellGrid grid_;
  OwnNames own_names_;
  std::map<std::vector<std::string>, Sort> sorts_;
  const Part* last_part_ = nullptr;
  std::set<Place> feet_;
  std::set<Place> starts_;
  std::map<std::string_view, Contents> contents_;  // by the layer's name
  std::map<const Sort*, std::size_t> trodden_;
};

}  // namespace

std::vector<Sort> sorts_on(const EditorMap& map) { return Sorter(map).sort_all(); }

}  // namespace wend::editors
