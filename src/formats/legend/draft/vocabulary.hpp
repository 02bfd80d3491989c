// What designers usually call things.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "wend/core.hpp"

namespace wend::editors {

enum class Role : std::uint8_t {
  unknown,
  ignore,
  door,
  key,
  button,
  exit,
  portal,
  start,
  one_way,
  wall,
  floor,
};

[[nodiscard]] Role role_by_name(std::string_view name);

/// East for "conveyor-right".
[[nodiscard]] std::optional<Direction> direction_by_name(std::string_view name);

/// What tells a key or door from others: "red" for both "RedKey" and "door_red_left".
[[nodiscard]] std::string colour_by_name(std::string_view name);

/// Whether a name such as "DoorLocked" says that there is a lock.
[[nodiscard]] bool sounds_locked(std::string_view name);

/// Whether a property such as `collides = true` says that its owner blocks the way.
[[nodiscard]] bool sounds_solid(std::string_view field, std::string_view value);

}  // namespace wend::editors
