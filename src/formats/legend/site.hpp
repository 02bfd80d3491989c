// A maze while it is being made from a map: what the code for each rule works on.
#pragma once

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "formats/legend/ground.hpp"
#include "formats/legend/pieces.hpp"
#include "wend/maze.hpp"
#include "wend/read.hpp"

namespace wend::editors {

template <typename Item>
void sort_without_repeats(std::vector<Item>& items) {
  std::ranges::sort(items);
  items.erase(std::unique(items.begin(), items.end()), items.end());
}

/// Each rule first claims its pieces. Once the ground is settled, it puts them in the maze.
class Site {
 public:
  /// The arguments must outlive it.
  Site(Legend& rules, const EditorMap& source, CellGrid grid, const ReadOptions& given);

  [[nodiscard]] bool is_text() const { return map.format == EditorMap::Format::text; }
  /// Null for a place that is in no map or level.
  [[nodiscard]] const Part* part_of(const Piece& piece) const;
  void note(const Piece& piece, std::string_view remark) const;
  /// The name, with a number if another kind or group has it already.
  [[nodiscard]] static std::string unique_name(std::string name, std::set<std::string>& taken);

  /// A piece is at most one key, and at most one door, portal or warp.
  void claim(Piece& piece, Sense sense, const std::string& role);
  /// Of doors or gates that are paired with nothing, keeps those to which the legend gives no other
  /// meaning. They never open.
  void claim_leftovers(Pieces& pieces) const;
  /// Makes a wall of a key or switch that works from the next cell, if it is solid.
  void wall_in_if_solid(const Piece& piece, std::optional<bool> solid);

  /// These refuse a piece in a wall, unless it works from `nearby`.
  [[nodiscard]] Place standing_place(const Piece& piece, bool nearby = false) const;
  [[nodiscard]] std::vector<Place> open_cells(const Piece& piece) const;
  /// The standing place, with a note if the piece covers more.
  [[nodiscard]] Place one_cell(const Piece& piece, std::string_view thing) const;
  /// Refuses a second key on the cell, or a second door, portal or warp.
  void occupy(Place place, const Piece& piece, Sense sense);
  [[noreturn]] void refuse_sharing(Place place, const Piece& piece, const Piece& other) const;

  const Legend& legend;
  const EditorMap& map;
  const ReadOptions& options;
  Ground ground;
  Inventory inventory;
  Maze maze;

 private:
  [[noreturn]] void refuse_walled_in(const Piece& piece) const;

  std::map<std::pair<const Piece*, bool>, std::string> roles_;  // the flag: as a key
  std::map<std::pair<Place, bool>, const Piece*> occupants_;
};

}  // namespace wend::editors
