#include "town/additive.hpp"

#include "core/arithmetic.hpp"
#include "core/text.hpp"

namespace wend {
namespace {

std::string name_toll(const Town& town, Street street) {
  const std::string whose = town.street_tolls.contains(street)
                                ? concat("the street \"", describe(street), '"')
                                : to_string(street.direction);
  return concat("the toll ", town.toll(street), " of ", whose);
}

/// Each street must multiply by the inverse of what it does when walked the other way.
std::optional<NotAdditive> find_lopsided(const Town& town, const std::vector<Street>& streets) {
  for (const Street street : streets) {
    for (const Street way : {street, street.reversed()}) {
      if (town.toll(way).times.sign() != 0) continue;
      return NotAdditive{way, name_toll(town, way) + " wipes out the cost so far"};
    }
    if (town.toll(street).times * town.toll(street.reversed()).times == 1) continue;
    return NotAdditive{street, concat(name_toll(town, street.reversed()),
                                      " does not undo the factor in ", name_toll(town, street))};
  }
  return std::nullopt;
}

/// Blames a street's own toll on a block beside `street`, if there is one, before a direction's.
NotAdditive blame_loop(const Town& town, Street street) {
  for (const auto& [own, toll] : town.street_tolls) {
    const bool usual = toll.times == town.tolls[static_cast<std::size_t>(own.direction)].times;
    const int apart = std::abs(own.from.x - street.from.x) + std::abs(own.from.y - street.from.y);
    if (usual || apart > 2 || !town.is_open(own)) continue;
    street = own;
    break;
  }
  return {street, concat("with ", name_toll(town, street), ", a loop of streets near ", street.from,
                         " multiplies the cost")};
}

}  // namespace

SumRange Additive::sums(const Target& target) const {
  const Number sum = (target.value - fixed) / unit;
  switch (target.kind) {
    case Target::Kind::equal:
      return {ceil(sum), floor(sum)};
    case Target::Kind::below:
      return {std::nullopt, ceil(sum) - 1};
    case Target::Kind::at_most:
      return {std::nullopt, floor(sum)};
    case Target::Kind::above:
      return {floor(sum) + 1, std::nullopt};
    case Target::Kind::at_least:
      return {ceil(sum), std::nullopt};
    default:
      return {};
  }
}

std::variant<Additive, NotAdditive> as_additive(const Town& rest) {
  if (auto lopsided = find_lopsided(rest, open_streets(rest))) return *std::move(lopsided);

  // 1 / scale: what a unit of cost at a crossing comes to at the exit. Zero until it is reached.
  std::vector<Number> worth(crossing_count(rest));
  worth[crossing_index(rest, rest.exit)] = 1;
  Additive additive{.unit = 0, .weights = std::vector<Number>(4 * crossing_count(rest))};
  std::vector<Place> queue{rest.exit};
  for (std::size_t next = 0; next < queue.size(); ++next) {
    const Place to = queue[next];
    const Number worth_there = worth[crossing_index(rest, to)];
    for (const Direction direction : directions) {
      const Street street = Street{to, direction}.reversed();
      if (!rest.is_open(street)) continue;
      const Toll& toll = rest.toll(street);
      Number& known = worth[crossing_index(rest, street.from)];
      const Number implied = worth_there * toll.times;
      if (known.sign() == 0) {
        known = implied;
        queue.push_back(street.from);
      } else if (known != implied) {
        return blame_loop(rest, street);
      }
      if (toll.plus.sign() == 0) continue;
      const Number weight = toll.plus * worth_there;
      additive.weights[street_index(rest, street)] = weight;
      additive.unit = gcd(additive.unit, weight);
    }
  }
  if (additive.unit.sign() == 0) additive.unit = 1;
  for (Number& weight : additive.weights) weight = weight / additive.unit;
  additive.fixed = rest.initial * worth[crossing_index(rest, rest.start)];
  return additive;
}

std::optional<std::string> why_not_additive(const Town& town) {
  auto form = as_additive(after_opening(town));
  auto* broken = std::get_if<NotAdditive>(&form);
  return broken != nullptr ? std::optional(std::move(broken->reason)) : std::nullopt;
}

}  // namespace wend
