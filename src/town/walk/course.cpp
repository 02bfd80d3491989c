#include "town/walk/course.hpp"

#include "town/streets.hpp"

namespace wend::walk {

Course::Course(const Town& rest)
    : Grid(rest), initial(rest.initial), tolls(4 * crossings()), bounds(4 * crossings()) {
  for (const Street street : open_streets(rest)) {
    for (const Street way : {street, street.reversed()}) {
      const Toll& toll = rest.toll(way);
      tolls[street_index(rest, way)] = &toll;
      bounds[street_index(rest, way)] = {Interval::around(toll.times), Interval::around(toll.plus)};
    }
  }
}

TargetBounds::TargetBounds(const Target& target) {
  const Interval value = Interval::around(target.value);
  switch (target.kind) {
    case Target::Kind::equal:
      possible = value;
      certain = {};
      break;
    case Target::Kind::below:
    case Target::Kind::at_most:
      possible.high = value.high;
      certain = std::isinf(value.low) ? Interval{} : Interval{-Interval::infinity, value.low};
      break;
    case Target::Kind::above:
    case Target::Kind::at_least:
      possible.low = value.low;
      certain = std::isinf(value.high) ? Interval{} : Interval{value.high, Interval::infinity};
      break;
    default:
      break;
  }
}

}  // namespace wend::walk
