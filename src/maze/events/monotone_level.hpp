// A relaxation of the abstraction that has only kept keys. Whatever it cannot express is left open.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "maze/events/abstraction.hpp"

namespace wend::events {

struct MonotoneLevel {
  /// What a key stands for.
  struct Source {
    enum class Type : std::uint8_t { key, group, site };
    Type type = Type::key;
    std::size_t index = 0;  ///< of the real key, the group of gates, or the site
  };

  /// `start` is the abstract position in which the map is drawn.
  MonotoneLevel(const Abstraction& abstraction, PositionView start);

  /// The real keys and kinds come first. Its goal has at most the exit.
  Maze maze;
  std::vector<Source> sources;
};

}  // namespace wend::events
