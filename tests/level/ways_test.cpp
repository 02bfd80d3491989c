// distances and check_order
#include <gtest/gtest.h>

#include <algorithm>
#include <deque>
#include <map>
#include <set>

#include "core/random.hpp"
#include "level/positions.hpp"
#include "level/random_levels.hpp"
#include "maze/landmarks/board.hpp"
#include "maze/tiles.hpp"
#include "support/mazes.hpp"

namespace wend::testing {
namespace {

std::vector<Place> places_at(const Maze& maze, const Distances::Landmark& landmark) {
  using Type = Distances::Landmark::Type;
  if (landmark.type == Type::door) return maze.doors[landmark.index].cells;
  if (landmark.type != Type::key) return {landmark.place};
  std::vector<Place> places;
  for (const landmarks::Cell cell : landmarks::cells_of(maze, maze.keys[landmark.index])) {
    places.push_back(place_of(maze, cell));
  }
  return places;
}

/// The ground alone, with one walker who is to get to one of some places.
Maze errand(Maze maze, Place from, std::vector<Place> to) {
  maze.keys.clear();
  maze.doors.clear();
  maze.starts = {from};
  maze.exits = std::move(to);
  maze.goal = {.keys = false, .exit = true};
  return maze;
}

TEST(Distances, AgreeWithThePlainSearch) {
  for (const std::uint64_t seed : seeds(60)) {
    SCOPED_TRACE(seed);
    const Maze maze = random_level(seed);
    const Distances table = distances(maze);
    std::map<std::pair<std::size_t, std::size_t>, std::size_t> found;
    for (const Distances::Way& way : table.ways) {
      found[{way.from, way.to}] = way.route.size();
      ASSERT_EQ(std::ranges::count(places_at(maze, table.landmarks[way.from]), way.start), 1);
      const Maze task = errand(maze, way.start, places_at(maze, table.landmarks[way.to]));
      ASSERT_TRUE(check(task, way.route).valid);
    }
    decltype(found) expected;
    for (std::size_t from = 0; from < table.landmarks.size(); ++from) {
      for (std::size_t to = is_two_way(maze) ? from : 0; to < table.landmarks.size(); ++to) {
        for (const Place start : places_at(maze, table.landmarks[from])) {
          const auto steps =
              plain_fewest_steps(errand(maze, start, places_at(maze, table.landmarks[to])));
          if (!steps || from == to) continue;
          std::size_t& least = expected.try_emplace({from, to}, *steps).first->second;
          least = std::min(least, *steps);
        }
      }
    }
    ASSERT_EQ(found, expected);
  }
}

TEST(Distances, GoRoundTheDoorsOfKeysNotHeld) {
  const Maze maze = level_of({"@aAe", ".##.", "...."});
  const auto to_e = [&](const std::optional<std::vector<std::string>>& holding) {
    return distances(maze, holding).ways.at(1);
  };
  EXPECT_EQ(to_string(to_e(std::nullopt).route), "eee");
  EXPECT_EQ(to_e(std::nullopt).doors, std::vector<std::size_t>{0});
  EXPECT_EQ(to_e(std::nullopt).keys, std::vector<std::size_t>{0});
  EXPECT_EQ(to_string(to_e(std::vector<std::string>{"a"}).route), "eee");
  EXPECT_EQ(to_string(to_e(std::vector<std::string>{"e"}).route), "sseeenn");
  EXPECT_THROW((void)to_e(std::vector<std::string>{"?"}), Error);
}

std::string legs_for(const std::vector<std::string>& rows, const std::string& letters) {
  std::vector<std::string> order;
  for (const char letter : letters) order.push_back({letter});
  const OrderVerdict verdict = check_order(level_of(rows), order);
  std::string text;
  for (const auto& leg : verdict.legs) text += leg.to + std::to_string(leg.steps) + ' ';
  return text + verdict.reason;
}

TEST(CheckOrder, GivesEachLeg) {
  EXPECT_EQ(legs_for({"e.A.@.a"}, "ae"), "a2 e6 ");
  EXPECT_EQ(legs_for({"$.A.@.a"}, "a"), "a2 exit6 ");
  EXPECT_EQ(legs_for({"a....@.a.e"}, "aea"), "a2 e2 a9 ");
  EXPECT_EQ(legs_for({"@.a#@Ae"}, "ae"), "a2 e2 ");
}

TEST(CheckOrder, GoesRoundAKeyThatComesLaterIfItCan) {
  EXPECT_EQ(legs_for({"@.e.a", "....."}, "ae"), "a6 e2 ");
}

TEST(CheckOrder, AKeyThatCannotBeAvoidedMayBeListedLater) {
  EXPECT_EQ(legs_for({"@.a.e"}, "ea"), "e4 a0 ");
  EXPECT_EQ(legs_for({"@aAfFe"}, "eaf"), "e5 a0 f0 ");
  EXPECT_EQ(legs_for({"@.a.$"}, ""), "exit4 ");
}

TEST(CheckOrder, SaysWhatIsInTheWay) {
  EXPECT_EQ(legs_for({"e.A.@.a"}, "ea"), "leg 1, to key e at 0,0, is blocked by door A at 2,0");
  EXPECT_EQ(legs_for({"@.a#@Ae"}, "ea"), "leg 1, to key e at 6,0, is blocked by door A at 5,0");
  EXPECT_EQ(legs_for({"@kDD$"}, "k"), "k1 leg 2, to the exit, is blocked by door D at 3,0");
  EXPECT_EQ(legs_for({"a@#e"}, "ae"), "a1 leg 2, to key e at 3,0, is blocked: no way leads there");
  EXPECT_EQ(legs_for({"@$a"}, "a"), "leg 1, to key a at 2,0, is cut short: the goal is met at 1,0");
  EXPECT_EQ(legs_for({"a@e"}, "a"),
            "a1 the order ends too soon; still to be picked up: key e at 2,0");
  EXPECT_THROW(legs_for({"a@"}, "z"), Error);
  EXPECT_THROW(legs_for({"a@"}, "aa"), Error);
}

std::vector<std::string> names_in(const Maze& maze, const MazeWalk& walk) {
  std::vector<std::string> names;
  for (const std::size_t key : walk.order()) names.push_back(maze.keys[key].name);
  return names;
}

/// The fewest steps of a winning route that picks up just these keys, in just this order.
std::optional<std::size_t> plain_steps_in_order(const Maze& maze,
                                                const std::vector<std::string>& order) {
  std::set<std::string> seen;
  for (std::deque queue{MazeWalk(maze)}; !queue.empty(); queue.pop_front()) {
    const auto names = names_in(maze, queue.front());
    if (std::ranges::mismatch(names, order).in1 != names.end()) continue;
    if (!seen.insert(position_of(maze, queue.front())).second) continue;
    if (queue.front().goal_met() && names == order) return queue.front().steps();
    for (std::size_t move = 0; move < 4 * maze.starts.size(); ++move) {
      MazeWalk next = queue.front();
      if (!next.take({directions[move % 4], static_cast<std::uint8_t>(move / 4)})) {
        queue.push_back(next);
      }
    }
  }
  return std::nullopt;
}

TEST(CheckOrder, AgreesWithThePlainSearchInThatOrder) {
  int followed = 0;
  for (const std::uint64_t seed : seeds(500)) {
    SCOPED_TRACE(seed);
    const Maze maze = random_level(seed);
    const Solution best = solve(maze);
    if (!best.route) continue;
    std::vector<std::string> order = names_in(maze, walked(maze, *best.route));
    ASSERT_EQ(check_order(maze, order).status, Status::solved);
    ASSERT_EQ(check_order(maze, order).route.size(), best.route->size());

    Random(seed).shuffle(order);
    const OrderVerdict verdict = check_order(maze, order);
    const auto strict = plain_steps_in_order(maze, order);
    if (verdict.status != Status::solved) {
      ASSERT_FALSE(strict);
      ASSERT_FALSE(verdict.reason.empty());
      continue;
    }
    ASSERT_TRUE(check(maze, verdict.route).valid);
    ASSERT_LE(verdict.route.size(), strict.value_or(verdict.route.size()));
    // One step can press two buttons, and then neither order of the two is the wrong one.
    const auto is_button = [&](const Key& key) { return maze.kinds[key.kind].nearby; };
    if (strict && std::ranges::none_of(maze.keys, is_button))
      ASSERT_EQ(strict, verdict.route.size());
    std::size_t total = 0;
    for (const auto& leg : verdict.legs) total += leg.steps;
    ASSERT_EQ(total, verdict.route.size());
    if (names_in(maze, walked(maze, verdict.route)) != order) continue;
    ASSERT_EQ(strict, verdict.route.size());
    ++followed;
  }
  EXPECT_GT(followed, 100);
}

}  // namespace
}  // namespace wend::testing
