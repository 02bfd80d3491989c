// The first pass over a map: the ground is painted, and all that may be more is set aside.
#pragma once

#include <cstddef>
#include <deque>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "formats/editors/editor_map.hpp"
#include "formats/legend/ground.hpp"
#include "formats/legend/legend.hpp"
#include "formats/legend/select.hpp"

namespace wend::editors {

/// An object, a tile or a place in the legend that was selected as more than ground.
struct Piece {
  const Traits* traits = nullptr;
  const Meaning* meaning = nullptr;
  Place place;
  std::vector<Block> blocks;
  const Object* object = nullptr;
  const Selector* given_by = nullptr;
  bool claimed = false;          ///< a rule has found a use for it
  bool astray = false;           ///< it stands outside its own floor
  std::string_view unset_field;  ///< a `match` would pair it by this

  [[nodiscard]] bool left_out() const { return object != nullptr && object->left_out; }
};

using Pieces = std::vector<Piece*>;

/// `class "Door"`, `tile 7 on layer "Walls"`
[[nodiscard]] std::string describe_sort(const EditorMap& map, const Traits& traits);
/// `class "Door" at 3,4 (id 12)`
[[nodiscard]] std::string describe(const EditorMap& map, const Piece& piece);
/// Throws `Error` with the piece's spot in its file, its description, and what is wrong with it.
[[noreturn]] void refuse(const EditorMap& map, const Piece& piece, std::string_view fault);

class Inventory {
 public:
  /// Throws `Error` if a selector names what the map lacks. The arguments must outlive it.
  Inventory(Legend& legend, const EditorMap& map, Ground& ground, Dossier* dossier = nullptr);

  [[nodiscard]] std::vector<Piece>& pieces() { return pieces_; }
  /// Whether the map lacks what the entry names, and is let off since another map has it.
  [[nodiscard]] bool was_excused(const std::string& entry) const {
    return selecting_.was_excused(entry);
  }
  /// Those that were selected for any of the uses.
  [[nodiscard]] Pieces selected(Senses senses, std::size_t rule = 0);
  /// The object of that id, if `ignore` selects it.
  [[nodiscard]] const Traits* ignored_object(std::string_view id) const;

  /// Once the pieces are claimed: paints their ground, and throws `Error` if the legend has
  /// left anything unexplained.
  void settle();

 private:
  struct Unexplained {
    Piece first;
    std::size_t count = 0;
  };

  void take_object(const Object& object);
  void take_layer(std::size_t layer);
  void take_run(const Patch& patch, std::size_t first, std::size_t end, const Layer& layer);
  void take_empty_cells(std::size_t layer);
  void take_cell(const Traits& look, const Meaning& usual, const Block& block);
  void take_places(const Selector& selector);
  void take(Piece piece);
  void note_unexplained(const Piece& piece, std::size_t count = 1);
  [[nodiscard]] std::string unexplained_things() const;

  const EditorMap& map_;
  Ground& ground_;
  std::string legend_name_;
  Selecting selecting_;
  std::deque<Meaning> meanings_;  // the first are those of the map's looks
  std::deque<Traits> made_traits_;
  std::vector<Piece> pieces_;
  std::size_t piece_cells_ = 0;
  std::map<std::string_view, const Traits*> ignored_;
  std::map<const Traits*, Unexplained> unexplained_;
  Element unknown_shape_;  // the first that matters
  std::map<Use, Pieces> by_use_;
};

}  // namespace wend::editors
