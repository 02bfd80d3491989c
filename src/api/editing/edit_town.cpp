#include <algorithm>

#include "api/editing/edit.hpp"
#include "core/text.hpp"

namespace wend::api {

Town resized(Town town, Size size) {
  const auto moved = [](int at, int old_side, int side) {
    return at > 0 && at == old_side - 1 ? side - 1 : std::min(at, side - 1);
  };
  for (Place* end : {&town.start, &town.exit}) {
    *end = {moved(end->x, town.width, size.width), moved(end->y, town.height, size.height)};
  }
  town.width = size.width;
  town.height = size.height;
  const auto is_outside = [&](Street street) {
    return !town.contains(street.from) || !town.contains(street.to());
  };
  std::erase_if(town.closed, is_outside);
  std::erase_if(town.street_tolls, [&](const auto& entry) { return is_outside(entry.first); });
  validate(town);
  return town;
}

Town with_street_toggled(Town town, Place from, Place to) {
  const auto way = std::ranges::find(
      directions, to, [&](Direction direction) { return neighbour(from, direction); });
  if (way == directions.end() || !town.contains(from) || !town.contains(to)) {
    throw Error(concat("there is no street from ", from, " to ", to));
  }
  const Street street{from, *way};
  const bool closes = town.is_open(street);
  for (const Street either : {street, street.reversed()}) {
    town.closed.erase(either);
    town.street_tolls.erase(either);
  }
  if (closes) town.closed.insert(street);
  validate(town);
  return town;
}

}  // namespace wend::api
