#include "town/additive.hpp"

#include "core/arithmetic.hpp"
#include "core/text.hpp"

namespace wend {
namespace {

void check_if_slow(const Budget* budget, const Number& number) {
  if (budget != nullptr && !number.to_int64()) budget->check();
}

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

/// By crossing, 1 / scale: what a unit of cost there comes to at the exit.
std::variant<std::vector<Number>, NotAdditive> find_worth(const Town& rest, const Budget* budget) {
  if (auto lopsided = find_lopsided(rest, open_streets(rest))) return *std::move(lopsided);
  std::vector<Number> worth(crossing_count(rest));  // zero until it is reached
  worth[crossing_index(rest, rest.exit)] = 1;
  std::vector<Place> queue{rest.exit};
  for (std::size_t next = 0; next < queue.size(); ++next) {
    for (const Direction direction : directions) {
      const Street street = Street{queue[next], direction}.reversed();
      if (!rest.is_open(street)) continue;
      const Number implied = worth[crossing_index(rest, street.to())] * rest.toll(street).times;
      check_if_slow(budget, implied);
      Number& known = worth[crossing_index(rest, street.from)];
      if (known.sign() == 0) {
        known = implied;
        queue.push_back(street.from);
      } else if (known != implied) {
        return blame_loop(rest, street);
      }
    }
  }
  return worth;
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

std::variant<Additive, NotAdditive> as_additive(const Town& rest, const Budget* budget) {
  auto found = find_worth(rest, budget);
  if (auto* broken = std::get_if<NotAdditive>(&found)) return std::move(*broken);
  const auto& worth = std::get<std::vector<Number>>(found);
  Additive additive{.fixed = rest.initial * worth[crossing_index(rest, rest.start)],
                    .unit = 0,
                    .weights = std::vector<Number>(4 * crossing_count(rest))};
  for (const Street street : open_streets(rest)) {
    for (const Street way : {street, street.reversed()}) {
      if (rest.toll(way).plus.sign() == 0) continue;
      const Number weight = rest.toll(way).plus * worth[crossing_index(rest, way.to())];
      additive.weights[street_index(rest, way)] = weight;
      additive.unit = gcd(additive.unit, weight);
      check_if_slow(budget, weight);
    }
  }
  if (additive.unit.sign() == 0) additive.unit = 1;
  for (Number& weight : additive.weights) {
    weight = weight / additive.unit;
    check_if_slow(budget, weight);
  }
  return additive;
}

std::optional<std::string> why_not_additive(const Town& town, const Budget* budget) {
  auto found = find_worth(after_opening(town), budget);
  auto* broken = std::get_if<NotAdditive>(&found);
  return broken != nullptr ? std::optional(std::move(broken->reason)) : std::nullopt;
}

}  // namespace wend
