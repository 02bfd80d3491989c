// A small maze as the text that a day-18 solver reads, which is also the easiest form to change.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "wend/maze.hpp"

namespace wend::api::trial {

[[nodiscard]] constexpr bool is_key(char symbol) { return symbol >= 'a' && symbol <= 'z'; }
[[nodiscard]] constexpr bool is_door(char symbol) { return symbol >= 'A' && symbol <= 'Z'; }
[[nodiscard]] constexpr bool is_start(char symbol) { return symbol == '@'; }
[[nodiscard]] constexpr bool is_open(char symbol) { return symbol != '#'; }
[[nodiscard]] constexpr char key_for(char door) { return static_cast<char>(door - 'A' + 'a'); }

struct Reached {
  Place cell;
  std::size_t steps = 0;
};

/// It has a wall all round.
struct Plan {
  explicit Plan(const Maze& maze);

  [[nodiscard]] std::string text() const;
  [[nodiscard]] Maze maze() const;
  /// Absent if the keys cannot all be taken.
  [[nodiscard]] std::optional<Route> best_route() const;

  [[nodiscard]] int width() const { return static_cast<int>(rows.front().size()); }
  [[nodiscard]] int height() const { return static_cast<int>(rows.size()); }
  char& operator[](Place place) { return rows[place.y][place.x]; }
  char operator[](Place place) const { return rows[place.y][place.x]; }
  /// In reading order.
  [[nodiscard]] std::vector<Place> places(bool (*test)(char)) const;
  [[nodiscard]] bool is_dead_end(Place place) const;
  /// The cells that can be reached if all doors are open, nearest first.
  [[nodiscard]] std::vector<Reached> steps_from(Place place) const;
  /// With all other cells walled up.
  [[nodiscard]] Plan part_round(Place place) const;
  /// How many keys are in that part.
  [[nodiscard]] std::size_t keys_round(Place place) const;
  /// A key that is in no dead end.
  [[nodiscard]] std::optional<Place> key_in_the_way() const;

  [[nodiscard]] Plan split() const;
  [[nodiscard]] Plan with(Place place, char symbol) const;
  /// Its doors go too, and the later letters move up: solvers count on keys from `a` with no gap.
  [[nodiscard]] Plan without_key(Place key) const;
  [[nodiscard]] Plan without_doors() const;
  /// Without the doors whose keys only another walker can get.
  [[nodiscard]] Plan without_foreign_doors() const;

  std::vector<std::string> rows;
};

}  // namespace wend::api::trial
