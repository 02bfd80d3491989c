#include "render/labels.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <set>

#include "core/arithmetic.hpp"
#include "core/float_text.hpp"
#include "core/text.hpp"
#include "render/characters.hpp"

namespace wend::render {
namespace {

bool is_capital(char character) { return character >= 'A' && character <= 'Z'; }

/// Hands out the letters that the maze does not use itself, and then numbers.
class SpareLetters {
 public:
  explicit SpareLetters(const Maze& maze) {
    for (const Key& key : maze.keys) used_.insert(key.name);
    for (const Door& door : maze.doors) used_.insert(door.name);
  }

  /// A letter of the name, if one is free: the last of "KeyB", or else the first.
  std::string take(std::string_view name) {
    const bool lettered =
        name.size() > 2 && is_capital(name.back()) && !is_capital(name[name.size() - 2]);
    for (const char wish :
         concat(lettered ? name.substr(name.size() - 1) : "", name, "abcdefghijklmnopqrstuvwxyz")) {
      if (!is_capital(static_cast<char>(wish & ~' '))) continue;
      const std::string letter(1, static_cast<char>(wish | ' '));
      if (!used_.contains(capital(letter)) && used_.insert(letter).second) return letter;
    }
    return concat(++numbers_);
  }

  static std::string capital(std::string label) {
    if (label.size() == 1 && label[0] >= 'a' && label[0] <= 'z') label[0] &= ~' ';
    return label;
  }

 private:
  std::set<std::string> used_;
  int numbers_ = 9;  // walkers have the small numbers
};

std::string with_signs(std::string_view text) {
  std::string signs;
  for (const char character : text) {
    signs += character == '-' ? "−" : std::string(1, character);
  }
  return signs;
}

}  // namespace

Badges::Badges(const Maze& maze, const Repertoire& repertoire)
    : maze_(&maze), kinds_(maze.kinds.size()) {
  const auto fits = [&](const std::string& name) {
    const std::u32string characters = characters_of(name);
    return characters.size() == 1 && characters[0] != U' ' && repertoire(characters[0]);
  };
  for (const Key& key : maze.keys) {
    if (kinds_[key.kind].empty() && fits(key.name)) kinds_[key.kind] = key.name;
  }
  for (const Door& door : maze.doors) {
    if (is_combined(maze.kinds[door.kind]) && fits(door.name)) kinds_[door.kind] = door.name;
  }
  SpareLetters spare(maze);
  for (std::size_t kind = 0; kind < kinds_.size(); ++kind) {
    const std::string& name = maze.kinds[kind].name;
    if (kinds_[kind].empty()) kinds_[kind] = fits(name) ? name : spare.take(name);
  }
  for (const Key& key : maze.keys) keys_.push_back(fits(key.name) ? key.name : kinds_[key.kind]);
  for (const Door& door : maze.doors) {
    doors_.push_back(fits(door.name) ? door.name : SpareLetters::capital(kinds_[door.kind]));
  }
  for (const GateGroup& group : maze.gates) gates_.push_back(spare.take(group.name));
}

Badge Badges::kind(std::size_t index) const {
  const KeyKind& rules = maze_->kinds[index];
  return {kinds_[index],
          is_combined(rules) ? Badge::Form::square
          : rules.nearby     ? Badge::Form::button
                             : Badge::Form::disc,
          coloured_by_kind() ? series_ink(index) : Ink::key};
}

Badge Badges::key(std::size_t index) const {
  Badge badge = kind(maze_->keys[index].kind);
  badge.label = keys_[index];
  return badge;
}

Badge Badges::door(std::size_t index) const {
  if (!coloured_by_kind()) return {doors_[index], Badge::Form::square, Ink::door, Ink::on_door};
  return {doors_[index], Badge::Form::square, series_ink(maze_->doors[index].kind)};
}

Badge Badges::walker(std::size_t index) const {
  return {maze_->starts.size() == 1 ? "@" : concat(index + 1), Badge::Form::disc, Ink::walker,
          Ink::paper};
}

Badge Badges::portal(std::size_t index) {
  constexpr std::u32string_view greek = U"αβγδεζηθλμξπστφψω";  // numbers are for walkers
  const std::string label =
      index < greek.size() ? encoded(greek.substr(index, 1)) : concat(index + 1);
  return {label, Badge::Form::button, Ink::faint, Ink::paper};
}

Badge Badges::exit() { return {"⚑", Badge::Form::square, Ink::good, Ink::paper}; }

Badge Badges::crate() { return {"", Badge::Form::crate, Ink::crate}; }

Badge Badges::gates(std::size_t group, Badge::Form part) const {
  const bool is_gate = part == Badge::Form::shut_gate || part == Badge::Form::open_gate;
  // The keys take the colours from the front of the series.
  return {is_gate ? SpareLetters::capital(gates_[group]) : gates_[group], part,
          series_ink(series_length - 2 + (series_length - 1) * group)};
}

Badge Badges::landmark(const Distances::Landmark& landmark) const {
  using Type = Distances::Landmark::Type;
  if (landmark.type == Type::start) return walker(landmark.index);
  if (landmark.type == Type::key) return key(landmark.index);
  return landmark.type == Type::door ? door(landmark.index) : exit();
}

Ink Badges::bots(const Distances::Landmark& source, std::size_t index) const {
  return coloured_by_kind() ? landmark(source).fill : series_ink(index);
}

bool is_in_play(const Maze& maze, std::size_t kind) {
  const auto is_of_kind = [&](const auto& thing) { return thing.kind == kind; };
  return maze.kinds[kind].in_hand > 0 || std::ranges::any_of(maze.keys, is_of_kind) ||
         std::ranges::any_of(maze.doors, is_of_kind);
}

std::string Badges::notes(std::size_t kind) const {
  if (!is_in_play(*maze_, kind)) return "";
  const KeyKind& rules = maze_->kinds[kind];
  std::vector<std::string> notes;
  if (rules.name != kinds_[kind]) notes.push_back(rules.name);
  if (rules.nearby && !rules.name.starts_with("button")) notes.emplace_back("button");
  if (rules.spent) notes.emplace_back("one use");
  if (rules.needs > 1) notes.push_back(concat(rules.needs, " needed"));
  if (!rules.slot.empty()) notes.push_back("slot " + rules.slot);
  for (const auto& [parts, joint] : {std::pair(&rules.any_of, " or "), {&rules.all_of, " and "}}) {
    std::vector<std::string> letters;
    for (const std::size_t part : *parts) letters.push_back(kinds_[part]);
    if (!letters.empty()) notes.push_back("needs " + join(letters, joint));
  }
  // Where the letters do not pair a key with its doors, colour must not be all that does.
  std::set<std::string> doors;
  for (std::size_t door = 0; door < doors_.size(); ++door) {
    if (maze_->doors[door].kind == kind) doors.insert(doors_[door]);
  }
  if (!doors.empty() && doors != std::set{SpareLetters::capital(kinds_[kind])}) {
    notes.push_back("opens " + listed({doors.begin(), doors.end()}));
  }
  return join(notes, ", ");
}

std::string tally(const KeyKind& kind, int held) {
  if (kind.needs > 1) return concat(held, '/', kind.needs);
  return held > 1 ? concat("×", held) : "";
}

int label_interval(const Maze& maze, double characters) {
  std::size_t digits = 0;
  for (const int end : {maze.origin.x, maze.origin.x + maze.width - 1}) {
    digits = std::max(digits, concat(end).size());
  }
  for (int ten = 1;; ten *= 10) {
    for (const int interval : {ten, 2 * ten, 5 * ten}) {
      if (interval * characters >= static_cast<double>(digits + 1)) return interval;
    }
  }
}

std::string summary(const Maze& maze) {
  std::vector<std::string> parts{concat(maze.width, " × ", maze.height, " cells")};
  if (!maze.keys.empty()) parts.push_back(counted(maze.keys.size(), "key"));
  if (!maze.doors.empty()) parts.push_back(counted(maze.doors.size(), "door"));
  if (!maze.crates.empty()) parts.push_back(counted(maze.crates.size(), "crate"));
  if (maze.starts.size() > 1) parts.push_back(counted(maze.starts.size(), "walker"));
  return join(parts, " · ");
}

std::string summary(const Town& town) {
  return concat(
      town.width, " × ", town.height, " crossings · no ", town.revisit ? "street" : "crossing",
      " twice · ",
      town.opening.empty() ? "" : concat("opening ", shortened(to_string(town.opening), 12), " · "),
      "initial cost ", pretty(town.initial, 12), " · target ", pretty(town.target));
}

std::string pretty(const Toll& toll) {
  std::string text;
  for (const char character : with_signs(to_string(toll))) {
    text += character == '*' ? "×" : character == '/' ? "÷" : std::string(1, character);
  }
  return text;
}

std::string pretty(const Target& target) {
  constexpr std::array<std::string_view, 8> words{"",   "< ",  "≤ ",        "> ",
                                                  "≥ ", "any", "the least", "the most"};
  return concat(words[static_cast<std::size_t>(target.kind)],
                target.kind < Target::Kind::any ? pretty(target.value, 24) : "");
}

std::string pretty(const Number& cost, std::size_t room) {
  // Digits are slow to find, and there is at least one for every four bits.
  if ((bit_length(cost) + bit_length(cost.denominator())) / 4 <= room) {
    const std::string exact = to_string(cost);
    if (exact.size() <= room) return with_signs(exact);
  }
  const double value = cost.to_double();
  if (!std::isfinite(value)) return value < 0 ? "< −1e308" : "> 1e308";
  const int precision = room < 12 ? 2 : 6;
  std::string rounded = float_text(value, std::chars_format::general, precision);
  std::erase(rounded, '+');
  return "≈" + with_signs(rounded);
}

}  // namespace wend::render
