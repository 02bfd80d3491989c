#include <array>

#include "core/compass.hpp"
#include "core/text.hpp"
#include "render/rules.hpp"

namespace wend::render {
namespace {

std::string exactly(const Number& number) { return pretty(number, never); }

/// "multiply by 3, then add 1"
std::string toll_in_words(const Toll& toll) {
  std::vector<std::string> parts;
  if (toll.times != 1) {
    const bool divides =
        toll.times != 0 && toll.times.denominator() != 1 && (1 / toll.times).denominator() == 1;
    parts.push_back(divides ? "divide by " + exactly(1 / toll.times)
                            : "multiply by " + exactly(toll.times));
  }
  if (toll.plus != 0) {
    parts.push_back(toll.plus > 0 ? "add " + exactly(toll.plus)
                                  : "subtract " + exactly(-toll.plus));
  }
  return parts.empty() ? "no change" : join(parts, ", then ");
}

std::string target_in_words(const Target& target) {
  constexpr std::array<std::string_view, 8> words{
      "a cost of exactly ",      "a cost below ",
      "a cost of at most ",      "a cost above ",
      "a cost of at least ",     "any cost",
      "the least possible cost", "the greatest possible cost"};
  return concat(words[static_cast<std::size_t>(target.kind)],
                target.kind < Target::Kind::any ? exactly(target.value) : "");
}

/// "2 blocks east", "1 block south"
std::vector<std::string> legs_of(const Route& route) {
  std::vector<std::string> legs;
  for (std::size_t first = 0, next = 0; first < route.size(); first = next) {
    while (next < route.size() && route[next] == route[first]) ++next;
    legs.push_back(concat(counted(next - first, "block"), ' ', route[first].direction));
  }
  return legs;
}

}  // namespace

std::vector<Rule> rules_of(const Town& town) {
  std::vector<Rule> rules{{concat("Walk from the gate at ", town.start, " to the temple at ",
                                  town.exit, ", and end with ", target_in_words(town.target), '.')},
                          {concat("Your initial cost is ", exactly(town.initial),
                                  ". Each block that you walk changes it, by its direction:")}};
  for (const Direction way :
       {Direction::east, Direction::west, Direction::north, Direction::south}) {
    rules.push_back({concat(way, ": ", toll_in_words(town.tolls[static_cast<std::size_t>(way)])),
                     Badge{std::string(arrow(way)), Badge::Form::square}});
  }
  if (!town.opening.empty()) {
    rules.push_back(
        {concat("The opening is given, and drawn: ", join(legs_of(town.opening), ", then "),
                ". After it the cost is ", exactly(cost_of(town, town.opening)), '.')});
  }
  rules.push_back({town.revisit
                       ? "Use no street twice, in either direction. You may pass a crossing "
                         "again, and the temple too."
                       : "Enter no crossing twice, and do not come back to the gate."});
  if (!town.closed.empty())
    rules.push_back({"Where a street is missing or crossed out, it is closed."});
  std::vector<std::string> own;
  for (const auto& [street, toll] : town.street_tolls) {
    if (!town.is_open(street)) continue;
    own.push_back(concat(street.direction, " from ", street.from, ", ", toll_in_words(toll)));
  }
  if (!own.empty()) {
    rules.push_back(
        {concat("A marked street has its own toll in place of the usual one, in that "
                "direction only: ",
                join(own, "; "), '.')});
  }
  rules.push_back(
      {"A crossing is named by its column and then its row, from 0. A cost may be "
       "negative, and is never rounded."});
  return rules;
}

std::vector<std::string> answer_of(const TownScene& scene) {
  const auto& [history, costs] = scene.routes.front();
  std::vector<std::string> lines{history.ending.words + '.'};
  if (history.ending.good) lines.emplace_back("Other routes may solve the puzzle too.");
  if (history.moves.empty()) return lines;
  std::string sums = "from " + exactly(costs.front());
  for (const Move& move : history.moves) {
    sums += concat(", ", move.step.direction, " to ", pretty(costs[move.when.step + 1], 24));
  }
  lines.push_back(concat("The cost, block by block: ", sums, '.'));
  return lines;
}

}  // namespace wend::render
