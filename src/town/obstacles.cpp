#include "town/obstacles.hpp"

#include "core/arithmetic.hpp"
#include "core/text.hpp"
#include "town/backtracking/backtracking.hpp"
#include "town/flow_bound.hpp"
#include "town/winding_bound.hpp"

namespace wend {
namespace {

/// The sum along some shortest way from each crossing to the exit.
std::vector<Number> direct_sums(const Town& rest, const Additive& additive, const Budget& budget) {
  std::vector<Number> sums(crossing_count(rest));
  std::vector<bool> reached(crossing_count(rest));
  reached[crossing_index(rest, rest.exit)] = true;
  std::vector<Place> queue{rest.exit};
  for (std::size_t next = 0; next < queue.size(); ++next) {
    budget.check();
    for (const Direction direction : directions) {
      const Street street = Street{queue[next], direction}.reversed();
      if (!rest.is_open(street) || reached[crossing_index(rest, street.from)]) continue;
      reached[crossing_index(rest, street.from)] = true;
      sums[crossing_index(rest, street.from)] =
          additive.weights[street_index(rest, street)] + sums[crossing_index(rest, street.to())];
      queue.push_back(street.from);
    }
  }
  return sums;
}

/// `some_sum` is that of a route which misses the target, and tells on which side the target lies.
std::optional<std::string> range_obstacle(const Town& rest, const Additive& additive,
                                          const Number& some_sum, Budget& budget) {
  const SumRange sums = additive.sums(rest.target);
  const bool above = sums.low && *sums.low > some_sum;
  const Number sign = above ? 1 : -1;
  const Number wanted = sign * (above ? *sums.low : *sums.high);
  std::vector<Number> weights = additive.weights;
  Number all_gains;
  for (Number& weight : weights) {
    if (!weight.to_int64()) budget.check();
    weight = sign * weight;
    if (weight.sign() > 0) all_gains = all_gains + weight;
  }
  const auto beyond = [&](const Number& bound) -> std::optional<std::string> {
    if (wanted <= bound) return std::nullopt;
    return concat("the target ", rest.target, " is out of range: no route can cost ",
                  above ? "more" : "less", " than ", additive.cost(sign * bound));
  };
  if (has_winding_bound(rest)) {
    if (auto reason = beyond(winding_bound(rest, weights))) return reason;
  }
  // A close bound takes a moment in a large town, and is not worth it for a modest target.
  constexpr std::size_t many_crossings = 1024;
  if (crossing_count(rest) > many_crossings && abs(wanted) * 8 < all_gains) return std::nullopt;
  return beyond(flow_bound(Grid(rest), weights, budget));
}

// A route's sum is that of a direct way plus what each of its steps adds as a detour. So it moves
// in multiples of the detours' common divisor.
std::optional<std::string> additive_obstacle(const Town& rest, const Additive& additive,
                                             Budget& budget) {
  const std::vector<Number> direct = direct_sums(rest, additive, budget);
  Number stride;
  for (const Street street : open_streets(rest)) {
    const Number& forth = additive.weights[street_index(rest, street)];
    const Number& back = additive.weights[street_index(rest, street.reversed())];
    const Number gain =
        direct[crossing_index(rest, street.to())] - direct[crossing_index(rest, street.from)];
    stride = gcd(gcd(stride, forth + gain), back - gain);
    if (stride == 1) break;
    if (!gain.to_int64() || !stride.to_int64()) budget.check();
  }
  const Number& some_sum = direct[crossing_index(rest, rest.start)];
  const Number some_cost = additive.cost(some_sum);
  const Target& target = rest.target;
  if (target.accepts(some_cost)) return std::nullopt;
  if (stride == 0) return concat("every route costs ", some_cost, ", and the target is ", target);

  stride = stride * additive.unit;
  if (target.kind != Target::Kind::equal || is_whole((target.value - some_cost) / stride)) {
    return range_obstacle(rest, additive, some_sum, budget);
  }
  const Number offset = some_cost - floor(some_cost / stride) * stride;
  return concat("every route costs ", offset == 0 ? "" : concat(offset, " more than "),
                "a multiple of ", stride, ", and ", target, " is not one");
}

// Every cost is a whole multiple of what the terms have in common, divided only by what the tolls
// divide by.
std::optional<std::string> divisibility_obstacle(const Town& rest) {
  Number common = abs(rest.initial);
  std::set<Number> divisors;
  for (const Street street : open_streets(rest)) {
    for (const Street way : {street, street.reversed()}) {
      common = gcd(common, rest.toll(way).plus);
      divisors.insert(rest.toll(way).times.denominator());
    }
  }
  if (common == 0) {
    if (rest.target.accepts(0)) return std::nullopt;
    return concat("every route costs 0, and the target is ", rest.target);
  }
  if (rest.target.kind != Target::Kind::equal) return std::nullopt;
  Number foreign = (rest.target.value / common).denominator();
  for (const Number& divisor : divisors) {
    while (gcd(foreign, divisor) != 1) foreign = foreign / gcd(foreign, divisor);
  }
  if (foreign == 1) return std::nullopt;
  if (*divisors.rbegin() == 1) {
    return concat("every route costs a multiple of ", common, ", and ", rest.target, " is not one");
  }
  return concat("a cost of ", rest.target, " would take a division by ", foreign,
                ", which no toll makes");
}

}  // namespace

std::optional<std::string> simple_obstacle(const Town& rest, const Additive* additive,
                                           Budget& budget) {
  if (!has_way_through(rest)) {
    return concat("there is no way through: no open streets lead from ", rest.start,
                  " to the exit at ", rest.exit,
                  rest.revisit ? "" : " without entering a crossing twice");
  }
  if (rest.target.kind >= Target::Kind::any) return std::nullopt;
  if (additive != nullptr) return additive_obstacle(rest, *additive, budget);
  if (auto reason = divisibility_obstacle(rest)) return reason;
  if (backtracking::within_reach(rest, budget)) return std::nullopt;
  return concat("the target ", rest.target, " is out of range of these tolls");
}

}  // namespace wend
