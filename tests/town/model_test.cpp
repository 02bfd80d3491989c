#include <gtest/gtest.h>

#include "core/arithmetic.hpp"
#include "core/random.hpp"
#include "support/mazes.hpp"
#include "support/puzzles.hpp"
#include "support/towns.hpp"
#include "town/additive.hpp"
#include "town/solve.hpp"

namespace wend::testing {
namespace {

#define EXPECT_SAYS(text, part) EXPECT_NE(std::string(text).find(part), std::string::npos) << (text)

TEST(Number, ReadsWhatPeopleType) {
  for (const auto& [typed, value] : {std::pair{"12", "12"},
                                     {" −14 / 4 ", "-7/2"},
                                     {"0.25", "1/4"},
                                     {"+.5", "1/2"},
                                     {"007", "7"},
                                     {"3/-6", "-1/2"},
                                     {"-0", "0"}}) {
    EXPECT_EQ(to_string(Number::parse(typed)), value);
  }
  for (const char* bad : {"", "-", ".", "1 2", "1.2.3", "1e3", "0x10", "1/", "1/0", "1,5"}) {
    EXPECT_THROW((void)Number::parse(bad), Error) << bad;
  }
  EXPECT_EQ(to_string(Number::parse(std::string(100, '9'))), std::string(100, '9'));
  EXPECT_THROW((void)Number::parse("1234567/1." + std::string(99, '3')), Error);
  EXPECT_SAYS(error_of([] { (void)Number::parse(std::string(101, '9')); }), "100 digits");
}

TEST(Number, IsExactAcrossTheEdgeOfAWord) {
  const Number lowest = INT64_MIN;
  EXPECT_EQ(to_string(-lowest), "9223372036854775808");
  EXPECT_EQ(to_string(lowest / -1), "9223372036854775808");
  EXPECT_EQ(to_string(1 / lowest), "-1/9223372036854775808");
  EXPECT_EQ((-lowest - 1).to_int64(), INT64_MAX);
  EXPECT_EQ(-(-lowest), lowest);
  EXPECT_EQ(to_string(lowest * lowest), "85070591730234615865843651857942052864");
  EXPECT_EQ(to_int128(-lowest * lowest), -(Int128{1} << 126U));
  EXPECT_FALSE(to_int128(lowest * lowest * 2));
  EXPECT_DOUBLE_EQ((lowest * lowest / -3).to_double(), -0x1p126 / 3);
  EXPECT_EQ(gcd(Number(3) / 4, Number(-9) / 10), Number(3) / 20);
  EXPECT_EQ(residue(-lowest * lowest, 7), 6U);
}

TEST(Number, ObeysTheLawsOfArithmetic) {
  Random random(1);
  const auto draw = [&] {
    Number whole = 1;
    for (int left = random.between(1, 2); left > 0; --left) {
      whole = whole * (static_cast<std::int64_t>(random.next()) >> random.below(64) | 1);
    }
    return whole;
  };
  for (int round = 0; round < 500; ++round) {
    const Number a = draw() / draw();
    const Number b = draw() / draw();
    EXPECT_EQ((a + b) * (a - b), a * a - b * b);
    EXPECT_EQ(a / b * b, a);
    EXPECT_EQ(a < b, (b - a).sign() > 0);
    EXPECT_TRUE(floor(a) <= a && a < floor(a) + 1 && is_whole(floor(a)));
    EXPECT_EQ(gcd(a / gcd(a, b), b / gcd(a, b)), 1);
    EXPECT_EQ(from_limbs(to_limbs(a)), abs(a.numerator()));
    EXPECT_EQ(Number::parse(to_string(a)), a);
  }
}

TEST(Toll, ReadsChainsFromLeftToRight) {
  for (const auto& [typed, plain] : {std::pair{"+2", "+2"},
                                     {"2", "+2"},
                                     {"− 2", "-2"},
                                     {"×2", "*2"},
                                     {"X 2", "*2"},
                                     {"÷2", "/2"},
                                     {"*-0.5", "*-1/2"},
                                     {"+1*3", "*3+3"},
                                     {"+0.25", "+0.25"},
                                     {"--3", "+3"},
                                     {"*3+1/3", "*3+1/3"},
                                     {"*0", "*0"},
                                     {"*1", "+0"},
                                     {"-1/3", "/3*3-1/3"}}) {
    EXPECT_EQ(to_string(Toll::parse(typed)), plain);
    EXPECT_EQ(Toll::parse(plain), Toll::parse(typed));
  }
  for (const char* bad : {"", "*", "+2+", "double", "^2", "+1 2", "**2"}) {
    EXPECT_SAYS(error_of([&] { (void)Toll::parse(bad); }), "is not a toll");
  }
  EXPECT_SAYS(error_of([] { (void)Toll::parse("/0.0"); }), "division by zero");
  const std::string factor = "*" + std::string(60, '7');
  EXPECT_SAYS(error_of([&] { (void)Toll::parse(factor + factor); }), "100 digits");
}

TEST(Target, ReadsEveryKind) {
  for (const auto& [typed, plain] : {std::pair{"0", "0"},
                                     {"= 3.5", "7/2"},
                                     {"≤ −1", "<=-1"},
                                     {"≥10", ">=10"},
                                     {"<0", "<0"},
                                     {">10", ">10"},
                                     {"Any", "any"},
                                     {"MIN", "min"},
                                     {" MAX ", "max"}}) {
    EXPECT_EQ(to_string(Target::parse(typed)), plain);
  }
  for (const char* bad : {"", "<", "<>1", "most", "<min"}) {
    EXPECT_SAYS(error_of([&] { (void)Target::parse(bad); }), "is not a target");
  }
}

TEST(Town, ValidationNamesTheFault) {
  const auto fault = [](auto change) {
    Town town = classic_town(5, 5);
    change(town);
    return error_of([&] { validate(town); });
  };
  EXPECT_SAYS(fault([](Town& town) { town.width = 65; }), "limit of 64 x 64");
  EXPECT_SAYS(fault([](Town& town) { town.height = 0; }), "at least 1");
  EXPECT_SAYS(fault([](Town& town) { town.exit = {5, 4}; }), "the exit 5,4 is outside");
  EXPECT_SAYS(fault([](Town& town) { town.closed = {{{4, 0}}}; }), "\"4,0 east\" is outside");
  EXPECT_SAYS(fault([](Town& town) { town.closed = {{{1, 0}}}; }), "step 2, east from 1,0");
  EXPECT_SAYS(fault([](Town& town) { town.opening = route_of("ew"); }), "second time");
  EXPECT_SAYS(fault([](Town& town) { town.opening = route_of("n"); }), "leaves the town");
}

TEST(TownWalk, NamesTheBrokenRule) {
  Town town = classic_town(5, 5);
  town.closed = {{{3, 0}, Direction::west}};
  EXPECT_TRUE(check(town, route_of("eessseennnwswwwssseeee")).valid);
  EXPECT_EQ(cost_of(town, route_of("eessssee")), 68);
  EXPECT_EQ(check(town, route_of("eesn")).broken_step, 3U);
  for (const auto& [route, reason] : {std::pair{"eesn", "already walked, at step 3"},
                                      {"es", "opening ee"},
                                      {"e", "opening ee"},
                                      {"een", "town ends"},
                                      {"eee", "closed"},
                                      {"ees", "exit is at 4,4"},
                                      {"eessssee", "cost of 68"}}) {
    EXPECT_SAYS(check(town, route_of(route)).reason, reason);
  }
}

TEST(TownCheck, WantsTheBestCostUnderMinAndMax) {
  Town town = classic_town(5, 5);
  town.target = Target::parse("min");
  const Route best = solve(town).route.value();
  EXPECT_TRUE(check(town, best).valid);
  const Verdict beaten = check(town, route_of("eessssee"));
  EXPECT_FALSE(beaten.valid || beaten.stopped);
  EXPECT_SAYS(beaten.reason, "cost of 68, and the lowest is -4");
  const Verdict open = check(town, best, {.seconds = 0});
  EXPECT_TRUE(open.stopped && !open.valid);
  town.target = Target::parse("max");
  EXPECT_SAYS(check(town, best).reason, "the highest is");
}

TEST(Additive, WeightsGiveEveryRoutesCost) {
  int additive_towns = 0;
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    Town town = random_town(seed, seed % 2 == 0 ? Tolls::additive : Tolls::any, 3);
    town.target = {Target::Kind::any};
    const Town rest = after_opening(town);
    const auto routes = plain_routes(town);
    ASSERT_EQ(has_way_through(rest), !routes.empty()) << seed;
    ASSERT_EQ(plain_counts(rest), plain_counts(town)) << seed;
    const auto form = as_additive(rest);
    const auto* additive = std::get_if<Additive>(&form);
    ASSERT_TRUE(additive != nullptr || seed % 2 == 1) << seed;
    if (additive == nullptr) continue;
    ++additive_towns;
    for (const auto& [route, cost] : plain_routes(rest)) {
      Number sum;
      Place place = rest.start;
      for (const Step step : route) {
        sum = sum + additive->weights[street_index(rest, {place, step.direction})];
        place = neighbour(place, step.direction);
      }
      ASSERT_EQ(additive->cost(sum), cost) << seed;
    }
  }
  EXPECT_LT(additive_towns, 260);
}

TEST(Additive, NamesTheTollThatBreaksIt) {
  Town town = classic_town(5, 5);
  EXPECT_FALSE(why_not_additive(town));
  town.street_tolls[{{2, 2}, Direction::east}] = Toll::parse("*3");
  town.street_tolls[{{3, 2}, Direction::west}] = Toll::parse("/3");
  EXPECT_SAYS(why_not_additive(town).value(), "*3 of the street \"2,2 east\"");
  town.tolls[0] = Toll::parse("/3");
  EXPECT_SAYS(why_not_additive(town).value(), "/3 of north");
  town.tolls[0] = Toll::parse("*0");
  EXPECT_SAYS(why_not_additive(town).value(), "*0 of north");
}

}  // namespace
}  // namespace wend::testing
