#include "wend/town.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "town/streets.hpp"

namespace wend {
namespace {

void require_inside(const Town& town, Place place, std::string_view what) {
  if (town.contains(place)) return;
  throw Error(concat(what, " is outside the town, whose crossings run from 0,0 to ",
                     Place{town.width - 1, town.height - 1}));
}

void require_street(const Town& town, Street street) {
  const std::string what = concat("the street \"", describe(street), '"');
  require_inside(town, street.from, what);
  require_inside(town, street.to(), what);
}

void require_walkable_opening(const Town& town) {
  std::set<Street> used;
  std::set<Place> entered{town.start};
  const auto fault_of = [&](Step step, Street street) -> const char* {
    if (step.walker != 0) return "is for a second walker";
    if (!town.contains(street.to())) return "leaves the town";
    if (!town.is_open(street)) return "takes a closed street";
    if (!used.insert(std::min(street, street.reversed())).second) {
      return "takes a street for the second time";
    }
    if (town.revisit) return nullptr;
    if (street.from == town.exit) return "goes on from the exit, and revisit is false";
    if (entered.insert(street.to()).second) return nullptr;
    return "enters a crossing for the second time, and revisit is false";
  };
  Place place = town.start;
  for (std::size_t i = 0; i < town.opening.size(); ++i) {
    const Street street{place, town.opening[i].direction};
    if (const char* fault = fault_of(town.opening[i], street)) {
      throw Error(concat("the opening cannot be walked: its step ", i + 1, ", ", street.direction,
                         " from ", place, ", ", fault));
    }
    place = street.to();
  }
}

}  // namespace

bool Town::contains(Place place) const {
  return place.x >= 0 && place.y >= 0 && place.x < width && place.y < height;
}

bool Town::is_open(Street street) const {
  return contains(street.from) && contains(street.to()) && !closed.contains(street) &&
         !closed.contains(street.reversed());
}

const Toll& Town::toll(Street street) const {
  const auto own = street_tolls.find(street);
  return own != street_tolls.end() ? own->second
                                   : tolls[static_cast<std::size_t>(street.direction)];
}

void validate(const Town& town) {
  const std::string size = concat("a town of ", town.width, " x ", town.height);
  if (town.width < 1 || town.height < 1) {
    throw Error(size + " has no crossings: width and height must be at least 1");
  }
  if (town.width > Town::max_side || town.height > Town::max_side) {
    throw Error(concat(size, " is past the limit of ", Town::max_side, " x ", Town::max_side));
  }
  require_inside(town, town.start, concat("the start ", town.start));
  require_inside(town, town.exit, concat("the exit ", town.exit));
  for (const Street street : town.closed) require_street(town, street);
  for (const auto& [street, toll] : town.street_tolls) require_street(town, street);
  require_walkable_opening(town);
}

}  // namespace wend
