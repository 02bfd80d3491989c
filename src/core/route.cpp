#include <algorithm>

#include "core/text.hpp"
#include "wend/core.hpp"

namespace wend {

std::string to_string(Place place) { return concat(place.x, ',', place.y); }

std::string to_string(Direction direction) {
  constexpr std::array names{"north", "east", "south", "west"};
  return names[static_cast<std::size_t>(direction)];
}

std::string to_string(const Route& route, std::size_t walkers) {
  // Without a table or a branch for each step, so that the compiler takes many at once.
  std::string letters(route.size(), 'n');
  std::ranges::transform(route, letters.begin(), [](Step step) {
    const Direction way = step.direction;
    return static_cast<char>('n' + (way == Direction::east ? 'e' - 'n' : 0) +
                             (way == Direction::south ? 's' - 'n' : 0) +
                             (way == Direction::west ? 'w' - 'n' : 0));
  });
  if (walkers <= 1) return letters;

  std::string text;
  text.reserve(route.size() + route.size() / 8);
  for (auto turn = route.begin(); turn != route.end();) {
    const std::uint8_t walker = turn->walker;
    const auto next =
        std::find_if(turn, route.end(), [&](const Step& step) { return step.walker != walker; });
    text.append(text.empty() ? "" : " ").append(std::to_string(walker + 1)).append(":");
    text.append(letters, static_cast<std::size_t>(turn - route.begin()),
                static_cast<std::size_t>(next - turn));
    turn = next;
  }
  return text;
}

}  // namespace wend
