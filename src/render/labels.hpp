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
  enum class Form : std::uint8_t { disc, square, button };
  std::string label;
  Form form = Form::disc;
  Ink fill = Ink::key;
  Ink letter = Ink::on_bright;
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
  [[nodiscard]] Badge landmark(const Distances::Landmark& landmark) const;

  /// The landmark's own colour, unless many have the same.
  [[nodiscard]] Ink bots(const Distances::Landmark& source, std::size_t index) const;

  /// What there is to say of a kind of key beyond its letter: "small, spent". Often nothing.
  [[nodiscard]] std::string notes(std::size_t kind) const;

 private:
  [[nodiscard]] bool coloured_by_kind() const { return maze_->kinds.size() <= series_length; }

  const Maze* maze_;
  std::vector<std::string> kinds_;
  std::vector<std::string> keys_;
  std::vector<std::string> doors_;
};

/// What follows a kind's badge among the keys held: "", "×2" or "3/11".
[[nodiscard]] std::string tally(const KeyKind& kind, int held);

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
