// What a maze can have that a known shortcut gets wrong.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "api/trial/plan.hpp"

namespace wend::api::trial {

/// In the order in which they are tried. The mazes for one have none of the later ones, so the last
/// hurdle in a maze that cannot be made smaller is the likely cause of a failure on it.
enum class Hurdle : std::uint8_t {
  basics,
  key_order,
  doors,
  key_on_the_way,
  waiting,
  loops,
  open_centre,
  way_round_door,
  many_keys,
};

/// More keys than this are many.
inline constexpr std::size_t few_keys = 8;

/// A maze with one start, and the part of the puzzle that is asked about it.
struct Question {
  Question(Plan given, bool is_split);

  [[nodiscard]] bool has(Hurdle hurdle) const;
  [[nodiscard]] Hurdle last_hurdle() const;
  /// Whether there is a route, and a key for each walker, as in all the puzzle's own mazes.
  [[nodiscard]] bool is_fair() const;

  Plan plan;
  bool split;
  Plan walked;  ///< the plan, after any split
  std::optional<Route> route;
};

struct Cause {
  std::string_view code;
  std::string_view message;
};

[[nodiscard]] Cause cause_of(Hurdle hurdle);

}  // namespace wend::api::trial
