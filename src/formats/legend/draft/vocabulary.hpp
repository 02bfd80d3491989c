// What designers usually call things.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "wend/core.hpp"

namespace wend::editors {

enum class Role : std::uint8_t {
  unknown,
  ignore,
  door,
  key,
  button,  ///< opens for good
  toggle,  ///< a switch or a lever, which may work both ways
  plate,
  exit,
  portal,
  warp_end,
  stairs,
  start,
  one_way,
  belt,
  wall,
  floor,
  crate,
  target,
  pit,
  water,
  fragile,
  ice,
  reset,
  hazard,  ///< it does something, but no rule here is likely to say what
};

[[nodiscard]] Role role_by_name(std::string_view name);

/// East for "conveyor-right".
[[nodiscard]] std::optional<Direction> direction_by_name(std::string_view name);

/// What tells a key or door from others: "red" for both "RedKey" and "door_red_left".
[[nodiscard]] std::string colour_by_name(std::string_view name);

/// Whether any word of a name is in the list, which has a blank on each side of each word.
[[nodiscard]] bool has_word(std::string_view name, std::string_view list);
/// Those words, in lower case.
[[nodiscard]] std::vector<std::string> words_among(std::string_view name, std::string_view list);

inline constexpr std::string_view colour_words =
    " red green blue yellow purple orange gold silver bronze boss ";
/// Of doors that no common key opens, and of their keys.
inline constexpr std::string_view rank_words = " boss big master sealed ";
inline constexpr std::string_view price_words = " cost price toll coin gem star ";
inline constexpr std::string_view lock_words = " lock locked key ";
/// Of doors that may shut again.
inline constexpr std::string_view gate_words = " gate bars barrier portcullis shutter ";

/// "false", "0" and the like.
[[nodiscard]] bool is_denial(std::string_view value);

/// Whether a property such as `collides = true` says that its owner blocks the way.
[[nodiscard]] bool sounds_solid(std::string_view field, std::string_view value);
/// Whether one such as `collides = false` says that it does not.
[[nodiscard]] bool sounds_passable(std::string_view field, std::string_view value);
/// Whether one such as `active = false` or `coins = 3` says that its owner is no way through yet.
[[nodiscard]] bool sounds_shut(std::string_view field, std::string_view value);
/// Whether one such as `locked = true` or `requires = "crown"` says that its owner has a lock.
[[nodiscard]] bool sounds_locked(std::string_view field, std::string_view value);
/// "locked door" or "locked chest", but not "door mat".
[[nodiscard]] bool names_obstacle(std::string_view name);
/// "guard", "old statue" and others that may be in the way, though they need not be.
[[nodiscard]] bool hints_at_obstacle(std::string_view name);
/// A light, a sound or a coin, whatever else its name says.
[[nodiscard]] bool is_intangible(std::string_view name);
/// Whether each word is known to leave the way free: "StoneFloor", but not "CursedFloor" or "NPC".
[[nodiscard]] bool is_plainly_passable(std::string_view name);
/// Whether a key or door is likely to fit a plain one: an "IronDoor", but not a "RedDoor" or
/// "Door2".
[[nodiscard]] bool is_ordinary(std::string_view name);

}  // namespace wend::editors
