#include "core/text.hpp"
#include "wend/core.hpp"

namespace wend {

std::string to_string(Place place) { return concat(place.x, ',', place.y); }

std::string to_string(Direction direction) {
  constexpr std::array names{"north", "east", "south", "west"};
  return names[static_cast<std::size_t>(direction)];
}

std::string to_string(const Route& route, std::size_t walkers) {
  std::string text;
  text.reserve(route.size());
  for (std::size_t i = 0; i < route.size(); ++i) {
    if (walkers > 1 && (i == 0 || route[i].walker != route[i - 1].walker)) {
      text += concat(i == 0 ? "" : " ", route[i].walker + 1, ':');
    }
    text += "nesw"[static_cast<std::size_t>(route[i].direction)];
  }
  return text;
}

}  // namespace wend
