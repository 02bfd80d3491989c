// What a map holds, whichever editor saved it, before a legend says what any of it means.
// Positions are in the editor's pixels.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/editors/tree.hpp"
#include "wend/core.hpp"

namespace wend::editors {

struct Point {
  double x = 0;
  double y = 0;

  friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
  friend Point operator*(Point a, Point b) { return {a.x * b.x, a.y * b.y}; }
  friend Point operator/(Point a, Point b) { return {a.x / b.x, a.y / b.y}; }
  friend bool operator==(const Point&, const Point&) = default;
};

struct Box {
  Point low;
  Point high;

  [[nodiscard]] Point size() const { return high - low; }
  [[nodiscard]] Point centre() const { return (low + high) * Point{0.5, 0.5}; }
  /// The least box that holds both.
  [[nodiscard]] Box joined(const Box& other) const;
  /// How far they overlap along each axis; negative for a gap.
  [[nodiscard]] Point overlap(const Box& other) const {
    return size() + other.size() - joined(other).size();
  }
  [[nodiscard]] Box moved(Point by) const { return {low + by, high + by}; }
};

/// A Tiled property or an LDtk field. One that is not set has no values.
struct Field {
  std::vector<std::string_view> values;  ///< a reference is the id of its object
  std::vector<Point> points;             ///< of an LDtk field that points at cells
  bool refers = false;                   ///< the editor knows it to be a reference
  bool has_members = false;              ///< they are the fields "name.member"
};

struct Labels {
  std::map<std::string, Field, std::less<>> fields;
  std::vector<std::string_view> tags;
};

/// All that a selector can see of an object, or of the cells of a layer that look alike.
struct Traits {
  std::size_t layer = 0;  ///< an index into `EditorMap::layers`
  std::string_view class_name;
  std::string_view name;
  std::string_view id;  ///< "7", or where each map counts its own, "7 in cellar.tmx"
  std::string_view level;
  std::string_view tileset;
  std::optional<std::uint32_t> tile;   ///< its id within the tileset
  std::optional<std::uint32_t> value;  ///< an IntGrid value or a Tiled gid; 0 for an empty cell
  /// Its own, then those that it inherits.
  std::vector<std::shared_ptr<const Labels>> labels;
  /// Where each direction of the tile's picture points, once it is flipped and rotated.
  std::array<Direction, 4> turned = directions;

  [[nodiscard]] const Field* field(std::string_view field_name) const;
  /// As the editor shows it.
  [[nodiscard]] std::string_view own_id() const { return id.substr(0, id.find(" in ")); }
  [[nodiscard]] bool is_empty_cell() const { return value == 0U; }
  /// Flips the picture over its diagonal, then from left to right, then upside down.
  void flip(bool diagonally, bool horizontally, bool vertically);
};

struct Shape {
  Box box;
  Point foot;                  ///< where it stands, if it is larger than a cell
  std::vector<Point> outline;  ///< empty if it fills its box
  bool closed = true;          ///< false for a line
  Element unknown;             ///< what marks it as a shape that the reader does not know
};

struct Object {
  Traits traits;
  Shape shape;
  Element source;
  bool left_out = false;  ///< it is in a level that was not picked
  std::size_t part = 0;   ///< an index into `EditorMap::parts`
};

/// A rectangle of a layer's cells.
struct Patch {
  Point corner;
  std::size_t columns = 1;
  std::vector<std::uint32_t> looks;  ///< row by row; indices into `EditorMap::looks`, 0 if empty

  [[nodiscard]] Box box_of(std::size_t index, Point cell) const {
    const std::size_t row = index / columns;
    const Point low =
        corner + Point{static_cast<double>(index % columns), static_cast<double>(row)} * cell;
    return {low, low + cell};
  }
};

struct Layer {
  enum class Type : std::uint8_t {
    group,
    objects,
    tiles,
    values,     ///< an IntGrid
    generated,  ///< tiles that LDtk's rules draw from an IntGrid
  };
  Type type = Type::tiles;
  std::string_view name;
  std::optional<std::size_t> group;  ///< an index into `EditorMap::layers`
  Point cell{1, 1};
  std::vector<Patch> patches;
  Element source;
  std::optional<Box> reach;  ///< of its own map, among several
  bool left_out = false;     ///< that map was not picked

  [[nodiscard]] bool has_cells() const { return type != Type::group && type != Type::objects; }
};

/// A Tiled or text map, or an LDtk level, which may be one of several that make a puzzle.
struct Part {
  std::string name;  ///< the level's, or the path by which the map was named
  Box box;
  Point origin;    ///< where its own 0,0 lies, in Tiled
  Element source;  ///< none for a text map
  bool picked = true;
  std::size_t floor = 0;
  Point shift;              ///< how far its floor was moved, to lie beside the others
  std::optional<Box> room;  ///< if it was, all of that floor: nothing on it reaches further
  std::size_t puzzle = 0;   ///< a draft looks at several at once

  void move(Point by);
};

struct EditorMap {
  enum class Format : std::uint8_t { text, tiled, ldtk };
  static constexpr std::size_t max_layers = 4096;
  static constexpr std::size_t max_looks = std::size_t{1} << 18U;
  static constexpr std::size_t max_objects = std::size_t{1} << 18U;

  Format format = Format::text;
  std::string name;
  Point cell{1, 1};        ///< the editor's grid
  std::vector<Box> areas;  ///< the map, or each level; all else is outside
  std::vector<Layer> layers;
  std::vector<Traits> looks{1};  ///< the first stands for no tile
  std::vector<Object> objects;
  std::vector<std::unique_ptr<Tree>> files;  ///< what the views and nodes above point into
  std::deque<std::string> made_values;       ///< the same, where a file has no text for a value
  std::vector<std::unique_ptr<EditorMap>> absorbed;  ///< what is left of those, for the same reason

  std::vector<Part> parts;
  /// If the parts are floors, the error to give should nothing lead from one to another.
  std::string unless_joined;

  /// Where a cell of a text map stands in its file.
  std::function<Location(Place)> locate;

  /// These refuse to pass their limit.
  std::size_t add_layer(Layer layer);
  std::uint32_t add_look(Traits look);
  void add_object(Object object);

  /// Takes in all of another map, moved so far.
  void absorb(EditorMap other, Point by);

  [[nodiscard]] Box bounds() const;
  /// Whether the puzzle has several maps or levels, picked or not.
  [[nodiscard]] bool is_joined() const { return parts.size() > 1; }
  /// The part that was picked and holds the point, or null.
  [[nodiscard]] const Part* part_at(Point point) const;
  /// How far a part lies from where its editor shows it. LDtk counts places in the world.
  [[nodiscard]] Point offset_of(const Part& part) const {
    return format == Format::ldtk ? part.shift : part.origin;
  }
  /// "Group/Layer"
  [[nodiscard]] std::string path_of(std::size_t layer) const;
};

inline constexpr std::string_view no_stairs =
    "nothing leads from one floor to another; name the `stairs` in the legend";

/// How far to move each box so that none touches another: by whole steps, and the first not at all.
[[nodiscard]] std::vector<Point> spread_out(const std::vector<Box>& boxes, Point step);
/// Moves the floors of the parts that were picked apart, and sets their `shift` and `room`.
void spread_floors(std::vector<Part>& parts, Point step);

/// "9000 x 10 cells; the limit is 8192 x 8192", if a size in cells is past that.
[[nodiscard]] std::optional<std::string> excess_of(Point size);

}  // namespace wend::editors
