#include "formats/legend/draft/sorts.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <utility>

#include "core/text.hpp"
#include "formats/legend/cover.hpp"
#include "formats/toml_writing.hpp"

namespace wend::editors {
namespace {

Sort sort_named(std::string test, std::string_view name) {
  return {.tests = {std::move(test)}, .name = std::string(name), .role = role_by_name(name)};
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
  Sort sort = sort_named("layer = " + toml_string(layer.name), traits.class_name);
  sort.tests.push_back(concat("value = ", *traits.value));
  if (traits.class_name.empty()) sort.name = layer.name;
  if (sort.role == Role::unknown && role_by_name(layer.name) == Role::floor)
    sort.role = Role::floor;
  return sort;
}

/// The first way of naming it that suggests a role, or else the first way of all.
Sort sort_of(const EditorMap& map, const Traits& traits) {
  const Layer& layer = map.layers[traits.layer];
  if (layer.type == Layer::Type::values) return sort_of_value(traits, layer);
  Sort by_layer = sort_named("layer = " + toml_string(layer.name), layer.name);
  if (!traits.class_name.empty()) {
    Sort sort = sort_named("class = " + toml_string(traits.class_name), traits.class_name);
    if (sort.role != Role::unknown) return sort;
    if (auto solid = sort_by_solidity(traits)) return *solid;
    if (auto tagged = sort_by_tag(traits); tagged && tagged->role == Role::wall) return *tagged;
    if (by_layer.role == Role::wall) sort.role = Role::wall;
    return sort;
  }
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
  if (by_layer.role != Role::floor || ways.empty()) ways.emplace_back(by_layer);
  const auto telling =
      std::ranges::find_if(ways, [](auto& way) { return way->role != Role::unknown; });
  return *(telling == ways.end() ? ways.front() : *telling);
}

class Sorter {
 public:
  explicit Sorter(const EditorMap& map) : map_(map), grid_{map.cell} {}

  std::vector<Sort> sort_all() {
    for (const Object& object : map_.objects) {
      Sort& sort = enrol(object.traits);
      if (object.left_out) continue;
      count(sort, grid_.foot_of(object.shape));
      feet_.insert(grid_.foot_of(object.shape));
    }
    std::vector<Sort*> sort_of_look(map_.looks.size());
    for (std::size_t look = 1; look < map_.looks.size(); ++look) {
      if (map_.layers[map_.looks[look].layer].type == Layer::Type::generated) continue;
      sort_of_look[look] = &enrol(map_.looks[look]);
    }
    for (const Layer& layer : map_.layers) {
      if (layer.type != Layer::Type::generated) count_cells(layer, sort_of_look);
    }
    std::vector<Sort> all;
    for (auto& [tests, sort] : sorts_) {
      settle_role(sort);
      narrow_to_tiles(sort);
      all.push_back(std::move(sort));
    }
    return all;
  }

 private:
  Sort& enrol(const Traits& traits) {
    constexpr std::size_t most = 2048;
    Sort sort = sort_of(map_, traits);
    const std::vector<std::string> tests = sort.tests;
    Sort& known = sorts_.try_emplace(tests, std::move(sort)).first->second;
    if (sorts_.size() > most) {
      throw Error(concat(map_.name, ": too many sorts of thing for a draft; the limit is ", most));
    }
    known.members.push_back(&traits);
    return known;
  }

  static void count(Sort& sort, Place place) {
    if (sort.count++ == 0 || place < sort.first) sort.first = place;
  }

  void count_cells(const Layer& layer, const std::vector<Sort*>& sort_of_look) {
    for (const Patch& patch : layer.patches) {
      for (std::size_t cell = 0; cell < patch.looks.size(); ++cell) {
        Sort* sort = sort_of_look[patch.looks[cell]];
        if (sort == nullptr) continue;
        const Block block = grid_.block_of(patch.box_of(cell, layer.cell));
        count(*sort, block.first);
        if (layer.type == Layer::Type::values)
          trodden_[sort] += places_in(feet_, {&block, 1}).size();
      }
    }
  }

  void settle_role(Sort& sort) {
    const Layer::Type type = map_.layers[sort.members.front()->layer].type;
    if (sort.role == Role::one_way && !direction_by_name(sort.name)) sort.role = Role::unknown;
    if (sort.role != Role::unknown || type != Layer::Type::values) return;
    // An IntGrid is mostly walls, but objects stand on floor.
    sort.role = 4 * trodden_[&sort] > feet_.size() ? Role::floor : Role::wall;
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
  std::map<std::vector<std::string>, Sort> sorts_;
  std::set<Place> feet_;
  std::map<const Sort*, std::size_t> trodden_;
};

}  // namespace

std::string Sort::selector(const std::vector<std::string>& more) const {
  constexpr std::string_view by_class = "class = ";
  std::vector<std::string> all = tests;
  for (const std::string& test : more) {
    constexpr std::string_view with = "with = { ";
    if (test.starts_with(with) && all.back().starts_with(with)) {
      all.back().replace(all.back().size() - 2, 2, ", " + test.substr(with.size()));
    } else {
      all.push_back(test);
    }
  }
  if (all.size() == 1 && all.front().starts_with(by_class))
    return all.front().substr(by_class.size());
  return toml_table(all);
}

std::string Sort::census() const {
  if (count == 0) return "none here";
  return concat(count, count == 1 ? ", at " : ", the first at ", first);
}

std::string field_test(std::string_view field, const std::string& value) {
  return "with = " + toml_table({concat(toml_key(field), " = ", value)});
}

std::vector<Sort> sorts_on(const EditorMap& map) { return Sorter(map).sort_all(); }

}  // namespace wend::editors
