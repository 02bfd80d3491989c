// A user's program, written against release 1.0. It names every type, field and function of every
// public header, and must build and pass unchanged with each later release.
#include <atomic>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <exception>
#include <iostream>
#include <optional>
#include <stdexcept>
#include <string>
#include <type_traits>
#include <variant>
#include <vector>
#include <wend/core.hpp>
#include <wend/explain.hpp>
#include <wend/generate.hpp>
#include <wend/legend.hpp>
#include <wend/maze.hpp>
#include <wend/number.hpp>
#include <wend/read.hpp>
#include <wend/town.hpp>

namespace w = wend;

// Positional initialisers are the point here, and so is a macro that names the line that failed.
// NOLINTBEGIN
#define EXPECT(...) expect(static_cast<bool>(__VA_ARGS__), __LINE__)
// Fills an aggregate by position and by name, and compares one field after another.
#define BOTH_WAYS(Type, ...)                           \
  {                                                    \
    const Type by_position{EACH(VALUE, __VA_ARGS__)};  \
    const Type by_name{EACH(DESIGNATED, __VA_ARGS__)}; \
    EACH(COMPARED, __VA_ARGS__)                        \
  }
#define VALUE(field, ...) __VA_ARGS__,
#define DESIGNATED(field, ...) .field = __VA_ARGS__,
#define COMPARED(field, ...) EXPECT(same(by_position.field, by_name.field));
#define EACH(F, ...) FOUR_TIMES(FOUR_TIMES(EACH_STEP(F, __VA_ARGS__)))
#define EACH_STEP(F, first, ...) F first __VA_OPT__(EACH_AGAIN PARENTHESES(F, __VA_ARGS__))
#define EACH_AGAIN() EACH_STEP
#define PARENTHESES ()
#define FOUR_TIMES(...) ONCE(ONCE(ONCE(ONCE(__VA_ARGS__))))
#define ONCE(...) __VA_ARGS__

namespace {

void expect(bool holds, int line) {
  if (!holds) throw std::logic_error("program.cpp:" + std::to_string(line) + " does not hold");
}

/// Where this cannot compare, no other field has the type, and the compiler has checked its place.
template <typename T>
bool same(const T& a, const T& b) {
  if constexpr (std::is_same_v<T, w::Solution>) {
    return a.lower_bound == b.lower_bound;
  } else if constexpr (requires { requires !std::equality_comparable<typename T::value_type>; }) {
    return true;
  } else if constexpr (std::equality_comparable<T>) {
    return a == b;
  } else {
    return true;
  }
}

template <typename Call>
bool refuses(const Call& call) {
  try {
    call();
  } catch (const w::Error& error) {
    return *error.what() != '\0';
  }
  return false;
}

using enum w::Direction;
using Places = std::vector<w::Place>;
using Indices = std::vector<std::size_t>;
using Words = std::vector<std::string>;

void aggregates() {
  const std::atomic<bool> flag = false;
  const w::Place p{1, 2}, q{3, 4};
  const w::Route route{{east, 0}};
  const w::Solution s1{.lower_bound = 1}, s2{.lower_bound = 2}, s3{.lower_bound = 3};
  const w::Status solved = w::Status::solved;
  const std::vector<w::Finding> findings(1);

  BOTH_WAYS(w::Place, (x, 1), (y, 2))
  BOTH_WAYS(w::Step, (direction, west), (walker, 1))
  BOTH_WAYS(w::Progress, (phase, "p"), (seconds, 1.5), (states, 2), (best, 3), (lower_bound, 4),
            (fraction_done, 0.5))
  BOTH_WAYS(w::Limits, (seconds, 1.5), (memory_bytes, 2), (threads, 3), (cancel, &flag),
            (on_progress, [](const w::Progress&) {}))
  BOTH_WAYS(w::Stats::Phase, (name, "n"), (seconds, 1.5), (states, 2))
  BOTH_WAYS(w::Stats, (engine, "e"), (phases, {w::Stats::Phase{}}))
  BOTH_WAYS(w::Solution, (status, solved), (route, route), (lower_bound, 1), (reason, "r"),
            (stats, w::Stats{}))
  BOTH_WAYS(w::Verdict, (valid, true), (steps, 2), (broken_step, 3), (reason, "r"))

  BOTH_WAYS(w::KeyKind, (name, "n"), (needs, 2), (spent, true), (nearby, false), (in_hand, 3))
  BOTH_WAYS(w::KeyKind, (name, "n"), (needs, 2), (spent, false), (nearby, true))
  BOTH_WAYS(w::Key, (place, p), (kind, 1), (name, "n"), (id, "i"))
  BOTH_WAYS(w::Door, (cells, Places{p}), (kind, 1), (name, "n"), (id, "i"))
  BOTH_WAYS(w::Portal, (first, p), (second, q))
  BOTH_WAYS(w::Goal, (keys, false), (doors, true), (exit, false))
  BOTH_WAYS(w::Goal, (keys, false), (doors, false), (exit, true))
  BOTH_WAYS(w::Maze, (width, 1), (height, 2), (origin, p), (tiles, {w::Tile::floor}),
            (starts, Places{p}), (exits, Places{q}), (kinds, {w::KeyKind{}}), (keys, {w::Key{}}),
            (doors, {w::Door{}}), (portals, {w::Portal{}}), (goal, w::Goal{false, true}))
  BOTH_WAYS(w::OrderVerdict::Leg, (to, "a"), (steps, 1))
  BOTH_WAYS(w::OrderVerdict, (status, solved), (route, route), (legs, {w::OrderVerdict::Leg{}}),
            (reason, "r"))
  BOTH_WAYS(w::Distances::Landmark, (type, w::Distances::Landmark::Type::key), (index, 1),
            (name, "n"), (place, p))
  BOTH_WAYS(w::Distances::Way, (from, 1), (to, 2), (start, p), (route, route), (doors, Indices{3}),
            (keys, Indices{4}))
  BOTH_WAYS(w::Distances, (status, solved), (reason, "r"), (landmarks, {w::Distances::Landmark{}}),
            (ways, {w::Distances::Way{}}))

  BOTH_WAYS(w::Toll, (times, 2), (plus, 3))
  BOTH_WAYS(w::Target, (kind, w::Target::Kind::below), (value, 3))
  BOTH_WAYS(w::Street, (from, p), (direction, south))
  BOTH_WAYS(w::Town, (width, 5), (height, 6), (start, p), (exit, q), (opening, route), (initial, 7),
            (target, w::Target{.value = 1}), (tolls, {w::Toll{2, 1}}),
            (street_tolls, {{w::Street{p}, w::Toll{}}}), (closed, {w::Street{q}}))
  BOTH_WAYS(w::Count::AtCost, (cost, 1), (count, 2))
  BOTH_WAYS(w::Count, (status, solved), (total, 1), (costs, {w::Count::AtCost{}}), (reason, "r"),
            (stats, w::Stats{}))
  BOTH_WAYS(w::Listing, (status, solved), (reason, "r"), (stats, w::Stats{}))

  BOTH_WAYS(w::Source, (bytes, "b"), (name, "n"))
  BOTH_WAYS(w::ReadOptions, (legend, w::Source{}), (level, "l"), (start, p), (exit, q),
            (goal, w::Goal{}), (width, 1), (height, 2), (opening, route),
            (on_note, [](const std::string&) {}))
  BOTH_WAYS(w::Example, (name, "n"), (summary, "s"), (text, "t"))
  BOTH_WAYS(w::TextLevel, (map, "m"), (legend, "l"))

  BOTH_WAYS(w::Finding, (code, "c"), (message, "m"), (places, Places{p}))
  BOTH_WAYS(w::SoftLock, (outcome, w::SoftLock::Outcome::none), (route, route), (reason, "r"))
  BOTH_WAYS(w::MazeReport::Precedence, (first, 1), (later, 2))
  BOTH_WAYS(w::MazeReport, (solvable, true), (solution, s1), (softlock, w::SoftLock{}),
            (findings, findings), (order, {w::MazeReport::Precedence{}}), (unproved, Words{"u"}))
  BOTH_WAYS(w::TownReport, (solvable, true), (solution, s1), (count, w::Count{}), (cheapest, s2),
            (dearest, s3), (unique_targets, std::vector<w::Number>{1}), (findings, findings),
            (unproved, Words{"u"}))

  BOTH_WAYS(w::MazeRecipe, (width, 1), (height, 2), (keys, 3), (doors, 4), (loops, 0.5),
            (walkers, 6), (min_steps, 7), (style, w::MazeRecipe::Style::vault), (seed, 8))
  BOTH_WAYS(w::TownRecipe, (width, 1), (height, 2), (solutions, 3), (from, w::Town{}), (seed, 4))
}

/// A user may have stored these as numbers.
template <typename... Values>
constexpr bool count_from_zero(Values... values) {
  int next = 0;
  return ((static_cast<int>(values) == next++) && ...);
}
using Kind = w::Target::Kind;
using Type = w::Distances::Landmark::Type;
using Outcome = w::SoftLock::Outcome;
static_assert(count_from_zero(north, east, south, west));
static_assert(count_from_zero(w::Status::solved, w::Status::unsolvable, w::Status::stopped));
static_assert(count_from_zero(w::Tile::wall, w::Tile::floor, w::Tile::only_north,
                              w::Tile::only_east, w::Tile::only_south, w::Tile::only_west));
static_assert(count_from_zero(Kind::equal, Kind::below, Kind::at_most, Kind::above, Kind::at_least,
                              Kind::any, Kind::min, Kind::max));
static_assert(count_from_zero(Type::start, Type::key, Type::door, Type::exit));
static_assert(count_from_zero(Outcome::found, Outcome::none, Outcome::stopped));
static_assert(count_from_zero(w::MazeRecipe::Style::plain, w::MazeRecipe::Style::vault));
static_assert(w::Maze::max_side >= 8192 && w::Maze::max_keys >= 128 && w::Maze::max_walkers >= 8 &&
              w::Maze::max_spending_doors >= 128 && w::Town::max_side >= 64);
static_assert(std::is_same_v<w::Puzzle, std::variant<w::Maze, w::Town>>);
static_assert(std::is_base_of_v<std::runtime_error, w::Error> &&
              std::is_base_of_v<w::Error, w::Unfinished>);
static_assert(w::opposite(w::directions[1]) == west && w::neighbour({1, 1}, north).y == 0 &&
              w::Place{5, 0} < w::Place{0, 1});

void numbers() {
  const w::Number half = w::Number::parse("0.5");
  EXPECT(to_string(-(half + 3) * 2 / 4 - 1) == "-11/4" && half < 1 && w::Number().sign() == 0);
  EXPECT(half.numerator() == 1 && half.denominator().to_int64() == 2 && half.to_double() == 0.5);
  EXPECT(refuses([&] { return half / 0; }));
}

void mazes() {
  const w::Maze maze = w::read_maze({"b.A.@.a"});
  w::validate(maze);
  EXPECT(maze.contains({6, 0}) && maze.index({6, 0}) == 6 && maze.tile({7, 0}) == w::Tile::wall);
  const w::Route route = w::solve(maze, {.seconds = 100, .threads = 1}).route.value();
  EXPECT(w::to_string(route) == "eewwwwww" && w::to_string(route, 2) == "1:eewwwwww");
  EXPECT(w::to_string(maze.starts[0]) == "4,0" && w::to_string(north) == "north");
  EXPECT(w::check(maze, route).valid && w::key_order(maze, route) == Indices{1, 0});
  EXPECT(w::check(maze, w::read_route({"ww"}, maze)).broken_step == 1U);
  EXPECT(w::check_order(maze, {"a", "b"}).legs.at(1).steps == 6);
  EXPECT(w::distances(maze).ways.size() == 6 && w::distances(maze, Words{}, {}).ways.size() == 4);

  w::MazeWalk walk(maze);
  EXPECT(walk.take({north}) && !walk.take({east}) && !walk.take({east, 0}));
  const w::MazeWalk kept = walk;
  EXPECT(!kept.goal_met() && !kept.missing().empty() && kept.steps() == 2 && kept.taken(1));
  EXPECT(kept.walkers() == Places{{6, 0}} && kept.order() == Indices{1});
  EXPECT(kept.held(maze.keys[1].kind) == 1 && kept.passable(0) && !kept.stepped_on(0));
  EXPECT(w::solve(kept.remainder()).lower_bound == 6);

  const w::MazeReport report = w::explain(maze);
  EXPECT(report.solvable == true && report.order.at(0) == w::MazeReport::Precedence{1, 0});
  EXPECT(w::find_softlock(maze, {}).outcome == Outcome::none);
  EXPECT(w::solve(w::read_maze({"@Aa"})).status == w::Status::unsolvable);

  // The defaults of fields that came later must leave a maze that is filled in by hand as it was.
  const w::Maze by_hand{3,        1,  {},      std::vector(3, w::Tile::floor),
                        {{0, 0}}, {}, {{"k"}}, {{{2, 0}, 0, "k"}}};
  EXPECT(w::solve(by_hand).lower_bound == 2 && refuses([] { w::validate(w::Maze{}); }));

  const w::Maze vault = w::generate(w::MazeRecipe{.style = w::MazeRecipe::Style::vault}, {});
  EXPECT(w::split(vault).starts.size() == 4 && w::generate(w::MazeRecipe{}).width == 41);
}

void towns() {
  const w::Town town = std::get<w::Town>(w::load_puzzle("example:pilgrim"));
  w::validate(town);
  const w::Street street{{0, 0}, east};
  EXPECT(town.contains(street.to()) && town.is_open(street.reversed()) &&
         street < street.reversed());
  EXPECT(town.toll(street) == w::Toll::parse("+2") && town.toll(street).apply(1) == 3);
  EXPECT(to_string(w::Toll{3, 1}) == "*3+1" && to_string(w::Target::parse("<=0")) == "<=0");
  EXPECT(town.target.accepts(0) && town.target == w::Target{});
  const w::Route route = w::solve(town).route.value();
  EXPECT(route.size() == 22 && w::check(town, route).valid && w::cost_of(town, route) == 0);
  EXPECT(w::count(town).total == 3 && w::count_by_cost(town, {}).costs.at(0).count == 3);

  int routes = 0;
  const w::RouteSink sink = [&](const w::Route&, const w::Number&) { return ++routes > 0; };
  w::list_routes(town, sink);
  EXPECT(routes == 3 && w::sample_routes(town, 5, 1, sink, {}).status == w::Status::solved);
  EXPECT(routes == 8);

  w::TownWalk walk(town);
  EXPECT(!walk.take({east}) && walk.take({west}) && !walk.goal_met() && !walk.missing().empty());
  EXPECT(walk.steps() == 1 && walk.place() == street.to() && walk.cost() == 2);
  EXPECT(walk.walked() == std::vector{street});

  EXPECT(w::explain(w::Town{.width = 3, .height = 3, .exit = {2, 2}}, {}).count.total == 16);
  EXPECT(w::count(w::generate(w::TownRecipe{.width = 4, .height = 4})).total == 1);
  const std::atomic<bool> cancelled = true;
  const w::Town large = w::read_town({w::to_text(town)}, {.width = 9, .height = 9});
  EXPECT(w::count(large, {.cancel = &cancelled}).status == w::Status::stopped);
}

void files() {
  EXPECT(w::version().starts_with("1.") && w::examples().at(0).name == "first");
  Words notes;
  const w::ReadOptions options{.on_note = [&](const std::string& note) { notes.push_back(note); }};
  const w::Puzzle puzzle =
      w::read_puzzle({"My first maze\n\n####\n#@a#\n####\n", "a.txt"}, options);
  EXPECT(w::to_text(std::get<w::Maze>(puzzle)) == "####\n#@a#\n####\n" && notes.size() == 1);
  const w::TextLevel level = w::to_text_level(std::get<w::Maze>(puzzle));
  EXPECT(w::read_maze({level.map}, {w::Source{level.legend}}).keys.size() == 1);
  const std::string draft = w::draft_legend({"#S.E#"}, {});
  EXPECT(w::solve(w::read_maze({"#S.E#"}, {.legend = w::Source{draft}})).lower_bound == 2);
  EXPECT(refuses([] { return w::read_town({"@.a"}); }));
}

}  // namespace
// NOLINTEND

int main() try {
  aggregates();
  numbers();
  mazes();
  towns();
  files();
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
