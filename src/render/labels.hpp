// The letters, colours and captions by which every output names the parts of a puzzle.
#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <vector>

#include "render/palette.hpp"
#include "render/scene.hpp"

namespace wend::render {

/// What stands for a thing on the map.
struct Badge {
  enum class Form : std::uint8_t {
    disc,
    square,
    button,
    crate,
    shut_gate,
    flip,  ///< a switch; `set` and `clear` are the switches that work one way
    set,
    clear,
    warp,
    warp_end,  ///< the first that lies flat on the ground
    open_gate,
    plate,
    target,
    reset,
    pit,
    filled_pit,
    water,
    fragile,
    ice,
    belt,
  };
  std::string label;
  Form form = Form::disc;
  Ink fill = Ink::key;
  Ink letter = Ink::on_bright;
  Direction direction = Direction::east;  ///< of a belt

  /// The trail runs over it.
  [[nodiscard]] bool is_ground() const { return form >= Form::warp_end; }
};

/// Whether an output can show a character within one cell.
using Repertoire = std::function<bool(char32_t)>;

/// The repertoire of a browser.
[[nodiscard]] inline bool any_character(char32_t /*character*/) { return true; }

/// A thing keeps its name if that is one character of the repertoire. Otherwise it gets a letter
/// that nothing else uses, small for a key and capital for its door, and `notes` explains it.
class Badges {
 public:
  Badges(const Maze& maze, const Repertoire& repertoire);

  [[nodiscard]] Badge kind(std::size_t index) const;
  [[nodiscard]] Badge key(std::size_t index) const;
  [[nodiscard]] Badge door(std::size_t index) const;
  [[nodiscard]] Badge walker(std::size_t index) const;
  [[nodiscard]] static Badge portal(std::size_t index);
  [[nodiscard]] static Badge exit();
  [[nodiscard]] static Badge crate();
  /// A part of a group of gates. The gates have a capital, and what works them its small letter.
  [[nodiscard]] Badge gates(std::size_t group, Badge::Form part) const;
  [[nodiscard]] Badge landmark(const Distances::Landmark& landmark) const;

  /// The landmark's own colour, unless many have the same.
  [[nodiscard]] Ink bots(const Distances::Landmark& source, std::size_t index) const;

  /// What there is to say of a kind of key beyond its letter: "small, one use". Often nothing.
  [[nodiscard]] std::string notes(std::size_t kind) const;

 private:
  [[nodiscard]] bool coloured_by_kind() const { return maze_->kinds.size() <= series_length; }

  const Maze* maze_;
  std::vector<std::string> kinds_;
  std::vector<std::string> keys_;
  std::vector<std::string> doors_;
  std::vector<std::string> gates_;
};

/// What follows a kind's badge among the keys held: "", "×2" or "3/11".
[[nodiscard]] std::string tally(const KeyKind& kind, int held);

/// Whether the kind has doors but no keys of its own.
[[nodiscard]] inline bool is_combined(const KeyKind& kind) {
  return !kind.any_of.empty() || !kind.all_of.empty();
}

/// Whether a key or door is of the kind, or the walkers begin with one. A legend may name others.
[[nodiscard]] bool is_in_play(const Maze& maze, std::size_t kind);

/// Axes number every so many cells, given how many characters fit across a cell: 1, 2, 5, 10, ...
[[nodiscard]] int label_interval(const Maze& maze, double characters);

/// "81 × 81 cells · 26 keys · 26 doors"
[[nodiscard]] std::string summary(const Maze& maze);
[[nodiscard]] std::string summary(const Town& town);

/// "×2", "−2", "÷2"
[[nodiscard]] std::string pretty(const Toll& toll);
/// "0", "≤ 10", "the least"
[[nodiscard]] std::string pretty(const Target& target);
/// Exact if that takes at most `room` characters, and otherwise rounded: "≈1.2e30".
[[nodiscard]] std::string pretty(const Number& cost, std::size_t room);

}  // namespace wend::render
