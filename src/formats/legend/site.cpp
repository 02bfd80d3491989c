#include "formats/legend/site.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/text.hpp"

namespace wend::editors {
namespace {

bool says_locked(const Traits& traits) {
  return std::ranges::any_of(
      std::array{"locked", "Locked", "isLocked", "is_locked"}, [&](auto name) {
        const Field* field = traits.field(name);
        return field != nullptr && std::ranges::count(field->values, "true") > 0;
      });
}

}  // namespace

Site::Site(Legend& rules, const EditorMap& source, CellGrid grid, const ReadOptions& given)
    : legend(rules),
      map(source),
      options(given),
      ground(source, grid),
      inventory(rules, source, ground, given.dossier) {}

const Part* Site::part_of(const Piece& piece) const {
  return piece.object != nullptr ? &map.parts[piece.object->part]
                                 : map.part_at(ground.grid().centre_of(piece.place));
}

void Site::note(const Piece& piece, std::string_view remark) const {
  if (options.on_note) options.on_note(concat(map.name, ": ", describe(map, piece), ' ', remark));
}

std::string Site::unique_name(std::string name, std::set<std::string>& taken) {
  while (!taken.insert(name).second) name += concat('_', taken.size() + 1);
  return name;
}

void Site::claim(Piece& piece, Sense sense, const std::string& role) {
  piece.claimed = true;
  const auto [entry, is_new] = roles_.emplace(std::pair(&piece, sense == Sense::key), role);
  if (is_new || piece.left_out()) return;
  refuse(map, piece,
         concat("is both ", entry->second, " and ", role, "; narrow a selector, as with `except`"));
}

void Site::claim_leftovers(Pieces& pieces) const {
  for (Piece* piece : std::exchange(pieces, {})) {
    if (piece->claimed || piece->left_out()) continue;
    if (!piece->meaning->is_any({Sense::wall, Sense::floor, Sense::ignore})) {
      note(*piece,
           "is paired with nothing, so nothing opens or shuts it; if it is open, list it under "
           "`floor`");
      piece->claimed = true;
      pieces.push_back(piece);
    } else if (!piece->meaning->is(Sense::wall) && says_locked(*piece->traits)) {
      note(*piece, concat("is locked and paired with nothing, but ", legend.name,
                          " lets a walker through it"));
    }
  }
}

void Site::wall_in_if_solid(const Piece& piece, std::optional<bool> solid) {
  if (!piece.left_out() && !piece.astray &&
      solid.value_or(is_text() || piece.meaning->is(Sense::wall))) {
    ground.wall_in(piece.place);
  }
}

void Site::refuse_walled_in(const Piece& piece) const {
  refuse(map, piece,
         ground.bounds().contains(piece.place) && !piece.astray
             ? "is in a wall; if it makes a way through, list it under `open` as well"
             : "is outside the map");
}

Place Site::standing_place(const Piece& piece, bool nearby) const {
  if (piece.astray ||
      (nearby ? !ground.bounds().contains(piece.place) : ground.is_wall(piece.place))) {
    refuse_walled_in(piece);
  }
  return piece.place;
}

std::vector<Place> Site::open_cells(const Piece& piece) const {
  std::vector<Place> cells;
  for (const Block& block : piece.blocks) {
    block.within(ground.bounds()).each([&](Place place) {
      if (!ground.is_wall(place)) cells.push_back(place);
    });
  }
  if (cells.empty()) refuse_walled_in(piece);
  sort_without_repeats(cells);
  return cells;
}

Place Site::one_cell(const Piece& piece, std::string_view thing) const {
  if (piece.blocks.front().size() > 1 || piece.blocks.size() > 2) {
    note(piece, concat("is larger than a cell; only that cell is ", thing));
  }
  return standing_place(piece);
}

void Site::occupy(Place place, const Piece& piece, Sense sense) {
  const auto [entry, is_new] = occupants_.emplace(std::pair(place, sense == Sense::key), &piece);
  if (!is_new) refuse_sharing(place, piece, *entry->second);
  const auto key = occupants_.find({place, true});
  if (sense != Sense::key && sense != Sense::door && key != occupants_.end()) {
    refuse_sharing(place, piece, *key->second);
  }
}

void Site::refuse_sharing(Place place, const Piece& piece, const Piece& other) const {
  refuse(map, piece,
         concat("shares the cell ", place, " with ", describe(map, other),
                "; a cell holds only one key, door, portal or warp, or a key in a door"));
}

}  // namespace wend::editors
