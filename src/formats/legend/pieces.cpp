#include "formats/legend/pieces.hpp"

#include <algorithm>
#include <utility>

#include "core/text.hpp"
#include "formats/words.hpp"
#include "maze/names.hpp"

namespace wend::editors {
namespace {

std::string source_of(const EditorMap& map, const Piece& piece) {
  if (piece.given_by != nullptr) return piece.given_by->where;
  if (piece.object != nullptr) return piece.object->source.where();
  if (map.locate) return to_string(map.locate(piece.place));
  return map.layers[piece.traits->layer].source.where();
}

/// The fields that are set, since those tell one door from the next.
std::string fields_of(const Traits& traits) {
  constexpr std::size_t most = 4;
  std::vector<std::string> shown;
  for (const auto& labels : traits.labels) {
    for (const auto& [name, field] : labels->fields) {
      if (shown.size() == most) break;
      if (field.values.size() != 1 || traits.field(name) != &field) continue;
      shown.push_back(concat(in_quotes(name), " = ", in_quotes(field.values.front())));
    }
  }
  return shown.empty() ? "" : " with " + join(shown, ", ");
}

}  // namespace

std::string describe_sort(const EditorMap& map, const Traits& traits) {
  if (map.format == EditorMap::Format::text) return in_quotes(traits.class_name);
  const Layer& layer = map.layers[traits.layer];
  const std::string on_layer = " on layer " + in_quotes(layer.name);
  if (layer.type == Layer::Type::objects) {
    if (!traits.class_name.empty()) return "class " + in_quotes(traits.class_name);
    return (traits.name.empty() ? "an object with no class" : "name " + in_quotes(traits.name)) +
           on_layer;
  }
  if (traits.is_empty_cell()) return "an empty cell" + on_layer;
  return concat(traits.tile ? concat("tile ", *traits.tile) : concat("value ", *traits.value),
                traits.class_name.empty() ? "" : concat(" (", in_quotes(traits.class_name), ')'),
                on_layer);
}

std::string describe(const EditorMap& map, const Piece& piece) {
  if (piece.given_by != nullptr) return concat("the place ", piece.place);
  return concat(describe_sort(map, *piece.traits), " at ", piece.place,
                id_suffix(std::string(piece.traits->id)));
}

void refuse(const EditorMap& map, const Piece& piece, std::string_view fault) {
  throw Error(concat(source_of(map, piece), ": ", describe(map, piece), ' ', fault));
}

Inventory::Inventory(Legend& legend, const EditorMap& map, Ground& ground, Dossier* dossier)
    : map_(map), ground_(ground), legend_name_(legend.name), selecting_(legend, map) {
  meanings_.emplace_back();
  for (std::size_t look = 1; look < map.looks.size(); ++look) {
    Meaning& meaning = meanings_.emplace_back(selecting_.meaning_of(map.looks[look]));
    // Such tiles only picture an IntGrid, which has to be explained itself.
    if (map.layers[map.looks[look].layer].type == Layer::Type::generated)
      meaning.add({Sense::ignore});
  }
  for (std::size_t layer = 0; layer < map.layers.size(); ++layer) take_layer(layer);
  for (const Object& object : map.objects) take_object(object);
  legend.each_selector([&](const Selector& selector, const auto& /*role*/) {
    if (selector.only_places()) take_places(selector);
  });
  for (Piece& piece : pieces_) {
    for (const Use use : piece.meaning->uses) by_use_[use].push_back(&piece);
  }
  std::vector<std::string> complaints = selecting_.complaints(dossier);
  if (complaints.empty()) return;
  if (!unexplained_.empty()) complaints.push_back(unexplained_things());
  throw Error(join(complaints, ". Also, "));
}

Pieces Inventory::selected(Senses senses, std::size_t rule) {
  Pieces found;
  for (std::size_t index = 0; index < sense_words.size(); ++index) {
    const auto sense = static_cast<Sense>(index);
    const auto entry = senses.has(sense) ? by_use_.find({sense, rule}) : by_use_.end();
    if (entry != by_use_.end())
      found.insert(found.end(), entry->second.begin(), entry->second.end());
  }
  std::ranges::sort(found);
  found.erase(std::unique(found.begin(), found.end()), found.end());
  return found;
}

const Traits* Inventory::ignored_object(std::string_view id) const {
  const auto found = ignored_.find(id);
  return found == ignored_.end() ? nullptr : found->second;
}

void Inventory::take_object(const Object& object) {
  const Shape& shape = object.shape;
  const CellGrid& grid = ground_.grid();
  if (!shape.outline.empty()) {
    const Point cells = shape.box.size() / grid.cell;
    const double lines = std::min(cells.x + cells.y + 2, 2.0 * Maze::max_side);
    constexpr std::size_t cost_of_a_crossing = 32;
    ground_.spend(cost_of_a_crossing * shape.outline.size() * static_cast<std::size_t>(lines));
  }
  Piece piece{.traits = &object.traits,
              .place = grid.foot_of(shape),
              .blocks = grid.cover(shape, ground_.bounds()),
              .object = &object};
  // What sticks out of a floor must not reach the one that was laid beside it.
  if (const std::optional<Box>& room = map_.parts[object.part].room) {
    const Block floor = grid.block_of(*room);
    for (Block& block : piece.blocks) block = block.within(floor);
    piece.astray = !floor.contains(piece.place);
  }
  piece.meaning = &meanings_.emplace_back(selecting_.meaning_of(object.traits, piece.blocks));
  if (piece.meaning->is(Sense::ignore)) ignored_[object.traits.id] = &object.traits;
  const auto matters = [](Use use) {
    return use.sense != Sense::floor && use.sense != Sense::ignore;
  };
  if (!unknown_shape_ && std::ranges::any_of(piece.meaning->uses, matters)) {
    unknown_shape_ = shape.unknown;
  }
  take(std::move(piece));
}

void Inventory::take_layer(std::size_t layer) {
  for (const Patch& patch : map_.layers[layer].patches) {
    for (std::size_t first = 0; first < patch.looks.size();) {
      const std::size_t row_end = (first / patch.columns + 1) * patch.columns;
      std::size_t end = first + 1;
      while (end < row_end && patch.looks[end] == patch.looks[first]) ++end;
      if (patch.looks[first] != 0) take_run(patch, first, end, map_.layers[layer]);
      first = end;
    }
  }
  if (map_.format != EditorMap::Format::text && map_.layers[layer].has_cells() &&
      !map_.layers[layer].left_out) {
    take_empty_cells(layer);
  }
}

/// Cells side by side that look alike are mostly plain ground, and are then taken at once.
void Inventory::take_run(const Patch& patch, std::size_t first, std::size_t end,
                         const Layer& layer) {
  const Traits& look = map_.looks[patch.looks[first]];
  const Meaning& meaning = meanings_[patch.looks[first]];
  const auto block_at = [&](std::size_t cell) {
    return ground_.grid().block_of(patch.box_of(cell, layer.cell));
  };
  if (layer.reach) {
    const Block own_map = ground_.grid().block_of(*layer.reach);
    while (first < end && block_at(first).within(own_map).size() == 0) ++first;
    while (first < end && block_at(end - 1).within(own_map).size() == 0) --end;
    if (first == end) return;
  }
  Block run = block_at(first);
  if (end > first + 1) run.last = block_at(end - 1).last;
  if (meaning.is_piece() || selecting_.singles_out(run)) {
    for (std::size_t cell = first; cell < end; ++cell) take_cell(look, meaning, block_at(cell));
  } else if (meaning.is_ground()) {
    ground_.paint(run, meaning);
  } else {
    note_unexplained({.traits = &look, .place = run.first}, end - first);
  }
}

void Inventory::take_empty_cells(std::size_t layer) {
  const Traits& empty = made_traits_.emplace_back(Traits{.layer = layer, .value = 0});
  Meaning& meaning = meanings_.emplace_back(selecting_.meaning_of(empty));
  if (!meaning.is_piece() && !meaning.is_ground()) return;
  const std::optional<Box>& reach = map_.layers[layer].reach;
  const Block bounds =
      reach ? ground_.grid().block_of(*reach).within(ground_.bounds()) : ground_.bounds();
  ground_.spend(bounds.size());
  std::vector<bool> painted(bounds.size());
  for (const Patch& patch : map_.layers[layer].patches) {
    for (std::size_t cell = 0; cell < patch.looks.size(); ++cell) {
      if (patch.looks[cell] == 0) continue;
      const Block block =
          ground_.grid().block_of(patch.box_of(cell, map_.layers[layer].cell)).within(bounds);
      ground_.spend(block.size());
      block.each([&](Place place) { painted[bounds.index(place)] = true; });
    }
  }
  bounds.each([&](Place place) {
    if (!painted[bounds.index(place)]) take_cell(empty, meaning, {place, place});
  });
}

void Inventory::take_cell(const Traits& look, const Meaning& usual, const Block& block) {
  const Meaning* meaning = &usual;
  if (selecting_.singles_out(block)) {
    Meaning& here = meanings_.emplace_back(selecting_.meaning_of(look, {&block, 1}));
    if (look.is_empty_cell() || map_.layers[look.layer].type == Layer::Type::generated) {
      here.add({Sense::ignore});
    }
    meaning = &here;
  }

  if (!meaning->is_piece() && meaning->is_ground()) return ground_.paint(block, *meaning);
  take({.traits = &look, .meaning = meaning, .place = block.first, .blocks = {block}});
}

void Inventory::take_places(const Selector& selector) {
  const Meaning& meaning = meanings_.emplace_back(selecting_.meaning_of(selector));
  Piece whole{.traits = &map_.looks.front(), .meaning = &meaning, .given_by = &selector};
  for (const Place place : selector.at) {
    Piece one{whole.traits, &meaning, place, {{place, place}}, nullptr, &selector};
    if (!ground_.bounds().contains(place)) {
      if (selector.optional) continue;
      refuse(map_, one, "is outside the map");
    }
    if (!meaning.is(Sense::door)) {
      take(std::move(one));
    } else {
      whole.blocks.push_back({place, place});
    }
  }
  if (whole.blocks.empty()) return;
  whole.place = whole.blocks.front().first;
  take(std::move(whole));
}

void Inventory::take(Piece piece) {
  if (piece.meaning->is_piece()) {
    constexpr std::size_t most = std::size_t{1} << 20U;
    for (const Block& block : piece.blocks) {
      piece_cells_ += std::max<std::size_t>(block.within(ground_.bounds()).size(), 1);
    }
    if (piece_cells_ > most) {
      throw Error(concat(map_.name, ": starts, exits, keys, doors and the like cover too many ",
                         "cells; the limit is ", most, ", with ", Maze::max_keys, " keys and ",
                         Maze::max_walkers, " walkers"));
    }
    pieces_.push_back(std::move(piece));
  } else if (piece.left_out()) {
    return;
  } else if (piece.meaning->is_ground()) {
    for (const Block& block : piece.blocks) ground_.paint(block, *piece.meaning);
  } else {
    note_unexplained(piece);
  }
}

void Inventory::note_unexplained(const Piece& piece, std::size_t count) {
  Unexplained& entry = unexplained_[piece.traits];
  if (entry.count == 0) entry.first = piece;
  entry.count += count;
}

std::string Inventory::unexplained_things() const {
  std::map<std::string, Unexplained> sorts;
  for (const auto& [traits, entry] : unexplained_) {
    const bool is_picture = traits->tile && traits->class_name.empty() && traits->labels.empty() &&
                            entry.first.object == nullptr;
    Unexplained& sort =
        sorts[is_picture ? "tiles on layer " + in_quotes(map_.layers[traits->layer].name)
                         : describe_sort(map_, *traits)];
    if (sort.count == 0 || entry.first.place < sort.first.place) sort.first = entry.first;
    sort.count += entry.count;
  }
  constexpr std::size_t most = 12;
  std::vector<std::string> shown;
  for (const auto& [name, sort] : sorts) {
    if (shown.size() == most) break;
    const Traits& traits = *sort.first.traits;
    shown.push_back(concat(name, fields_of(traits), " at ", sort.first.place,
                           id_suffix(std::string(traits.id)),
                           sort.count > 1 ? concat(" and ", sort.count - 1, " more") : ""));
  }
  if (sorts.size() > most) shown.push_back(counted(sorts.size() - most, "more sort"));
  return concat(source_of(map_, sorts.begin()->second.first), ": ", legend_name_,
                " does not explain ", join(shown, "; "),
                ". Give each a meaning, or list its class or its layer under `ignore`");
}

void Inventory::settle() {
  if (unknown_shape_) {
    unknown_shape_.fail(
        concat("the shape ", in_quotes(unknown_shape_.name()), " is not supported"));
  }
  for (const Piece& piece : pieces_) {
    if (piece.left_out()) continue;
    // A key on a layer that is otherwise all wall is a key.
    const bool stands = piece.claimed || piece.meaning->is_any({Sense::start, Sense::exit,
                                                                Sense::crate, Sense::target});
    if (!stands && !piece.meaning->is_ground()) {
      if (!piece.unset_field.empty()) {
        refuse(map_, piece,
               concat("cannot be paired, since its ", in_quotes(piece.unset_field),
                      " is not set; set it, or list its class under `ignore` as well"));
      }
      note_unexplained(piece);
    }
    for (const Block& block : piece.blocks) ground_.paint(block, *piece.meaning, !stands);
  }
  if (!unexplained_.empty()) throw Error(unexplained_things());
}

}  // namespace wend::editors
