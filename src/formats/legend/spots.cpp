#include "formats/legend/spots.hpp"

#include <algorithm>
#include <map>

namespace wend::editors {
namespace {

struct Occupant {
  const Object* object = nullptr;
  std::size_t layer = 0;
  int rank = 0;
};

/// A finding is more likely about a door than about the exit under it, or the tile that shows it.
std::map<Place, Occupant> occupants_of(Site& site) {
  std::map<Place, Occupant> occupants;
  for (const Piece& piece : site.inventory.pieces()) {
    if (piece.left_out() || piece.given_by != nullptr) continue;
    const Occupant own{piece.object, piece.traits->layer,
                       1 + (piece.claimed ? 2 : 0) + (piece.object != nullptr ? 1 : 0)};
    const auto take = [&](Place place) {
      if (Occupant& other = occupants[place]; other.rank < own.rank) other = own;
    };
    take(piece.place);
    for (const Block& block : piece.blocks) block.within(site.ground.bounds()).each(take);
  }
  return occupants;
}

/// Tiled writes each row of a CSV layer on a line of its own. Of other layers, the first line does.
Location location_of_tile(const Layer& layer, Point point) {
  const Element data = layer.source["data"];
  if (!data.in_xml() || data["encoding"].text() != "csv" || layer.patches.size() != 1 ||
      data["chunk"]) {
    return layer.source.location();
  }
  const Patch& patch = layer.patches.front();
  const Point cell = (point - patch.corner) / layer.cell;
  std::size_t commas = static_cast<std::size_t>(std::max(cell.y, 0.0)) * patch.columns +
                       static_cast<std::size_t>(std::max(cell.x, 0.0));
  Location location = data.location();
  for (const char letter : data.text()) {
    if (commas == 0 && letter != '\n') break;
    commas -= letter == ',' ? 1 : 0;
    location.line += letter == '\n' ? 1 : 0;
    location.column = letter == '\n' ? 1 : location.column + 1;
  }
  return location;
}

}  // namespace

std::function<Spot(Place)> spots_of(Site& site) {
  return [&map = site.map, grid = site.ground.grid(), occupants = occupants_of(site)](Place place) {
    const Point centre = grid.centre_of(place);
    const Part* found = map.part_at(centre);
    const Part& part = found != nullptr ? *found : map.parts.front();
    const auto occupant = occupants.find(place);
    const Object* object = occupant == occupants.end() ? nullptr : occupant->second.object;
    const auto location = [&] {
      if (map.locate) return map.locate(place);
      if (object != nullptr) return object->source.location();
      // LDtk's levels share their layers.
      if (occupant == occupants.end() || map.format == EditorMap::Format::ldtk) {
        return part.source.location();
      }
      return location_of_tile(map.layers[occupant->second.layer], centre);
    };
    Spot spot = Spot::at(location(), grid.place_of(centre - map.offset_of(part)));
    if (object != nullptr) spot.id = object->traits.own_id();
    if (map.is_joined() || map.format == EditorMap::Format::ldtk) spot.level = part.name;
    return spot;
  };
}

}  // namespace wend::editors
