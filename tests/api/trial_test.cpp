#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <atomic>
#include <functional>

#include "api/faulty_solvers.hpp"
#include "api/trial/numbers.hpp"
#include "core/text.hpp"
#include "support/seeds.hpp"
#include "wend/api.hpp"

namespace wend::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using Program = std::function<Ending(const Launch&)>;

Program solver_with(Shortcut shortcut, bool split) {
  return [=](const Launch& launch) {
    const std::optional<int> steps = day18(launch.input, split, shortcut);
    return Ending{.output = steps ? concat("steps: ", *steps, '\n') : "stuck\n"};
  };
}

api::Result tried(const Program& program, bool split, std::uint64_t seed = 1,
                  const std::atomic<bool>* cancel = nullptr) {
  api::Request request{"test", {"solver"}, {{"--seed", concat(seed)}, {"--json"}}};
  if (split) request.options.push_back({"--split"});
  return api::run(request, {.cancel = cancel, .launch = program});
}

std::string field(const api::Result& result, std::string_view name) {
  const std::string lead = concat('"', name, "\":\"");
  const std::size_t at = result.output.find(lead);
  if (at == std::string::npos) return "(missing)";
  const std::string rest = result.output.substr(at + lead.size());
  return rest.substr(0, rest.find('"'));
}

std::string maze_in(const api::Result& result) {
  std::string text = field(result, "text");
  for (std::size_t at = 0; (at = text.find("\\u000a")) != std::string::npos;)
    text.replace(at, 6, "\n");
  return text;
}

struct KnownFault {
  Shortcut shortcut;
  bool split;
  std::string cause;
};

std::vector<KnownFault> known_faults() {
  std::vector<KnownFault> faults{{Shortcut::quadrants_apart, true, "waiting"},
                                 {Shortcut::always_through_the_start, false, "open-centre"}};
  const bool thorough = seeds(1).size() > 1;
  for (const bool split : {false, true}) {
    if (split && !thorough) break;
    faults.insert(faults.end(), {{Shortcut::counts_the_start, split, "basics"},
                                 {Shortcut::nearest_key_first, split, "key-order"},
                                 {Shortcut::forgets_where_it_stands, split, "key-order"},
                                 {Shortcut::ignores_doors, split, "doors"},
                                 {Shortcut::keys_block_the_way, split, "key-on-the-way"},
                                 {Shortcut::only_dead_end_keys, split, "key-on-the-way"},
                                 {Shortcut::depth_first_ways, split, "loops"},
                                 {Shortcut::ways_in_one_tree, split, "loops"},
                                 {Shortcut::one_way_for_each_pair, split, "way-round-door"},
                                 {Shortcut::way_with_fewest_doors, split, "way-round-door"}});
    if (thorough) faults.push_back({Shortcut::sixteen_keys_at_most, split, "many-keys"});
  }
  return faults;
}

TEST(Trial, FindsEachShortcutAndNamesIt) {
  for (const std::uint64_t seed : seeds(1)) {
    for (const auto& [shortcut, split, cause] : known_faults()) {
      SCOPED_TRACE(
          concat("shortcut ", static_cast<int>(shortcut), split ? " split" : "", " seed ", seed));
      const api::Result result = tried(solver_with(shortcut, split), split, seed);
      EXPECT_EQ(field(result, "cause"), cause) << result.output;
      if (result.exit != api::Exit::no) continue;
      const std::string maze = maze_in(result);
      const std::optional<int> right = day18(maze, split, Shortcut::none);
      EXPECT_THAT(result.output, HasSubstr(concat("\"steps\":", right.value(), ',')));
      EXPECT_NE(day18(maze, split, shortcut), right);
      const bool needs_room = shortcut == Shortcut::sixteen_keys_at_most ||
                              (split && shortcut == Shortcut::only_dead_end_keys);
      if (!needs_room) {
        EXPECT_LE(maze.size(), split ? 400U : 200U) << maze;
      }
    }
  }
}

TEST(Trial, PassesARightSolver) {
  for (const std::uint64_t seed : seeds(1)) {
    for (const bool split : {false, true}) {
      const api::Result result = tried(solver_with(Shortcut::none, split), split, seed);
      EXPECT_EQ(result.exit, api::Exit::ok) << result.output;
    }
  }
}

TEST(Trial, SplitsTheMazeForASolverThatDoesNot) {
  const api::Result result = tried(
      [](const Launch& launch) {
        const bool first = launch.input.size() == std::size_t{9} * 10;
        return first ? solver_with(Shortcut::none, false)(launch) : Ending{};
      },
      true);
  EXPECT_EQ(result.exit, api::Exit::no);
  EXPECT_EQ(std::ranges::count(maze_in(result), '@'), 4);
  EXPECT_THAT(result.notes, ElementsAre(HasSubstr("four walkers")));
}

TEST(Trial, TellsHowARightSolverWasMisread) {
  const auto printing = [](const std::string& after, bool split) -> Program {
    return [=](const Launch& launch) {
      if (split && launch.input.find(".@.") == std::string::npos) return Ending{};
      Ending ending = solver_with(Shortcut::none, split)(launch);
      ending.output += after;
      return ending;
    };
  };
  EXPECT_EQ(field(tried(printing("took 0.25 s", false), false), "cause"), "not-last");
  EXPECT_EQ(field(tried(printing("", true), false), "cause"), "part-two");
  const Program square_only = [](const Launch& launch) {
    const bool fits = launch.input.find('@') == launch.input.size() / 2 - 1;
    return fits ? solver_with(Shortcut::none, false)(launch) : Ending{};
  };
  EXPECT_EQ(field(tried(square_only, false), "cause"), "shape");
  EXPECT_EQ(field(tried(square_only, true), "cause"), "part-one");
}

TEST(Trial, ShrinksACrashOrAHang) {
  for (const auto& [cause, fault] :
       {std::pair{Ending::Cause::crashed, "crash"}, {Ending::Cause::out_of_time, "hang"}}) {
    const api::Result result = tried(
        [how = cause](const Launch& launch) {
          const bool stuck = !day18(launch.input, false, Shortcut::keys_block_the_way);
          return stuck ? Ending{.cause = how} : solver_with(Shortcut::none, false)(launch);
        },
        false);
    EXPECT_EQ(field(result, "fault"), fault);
    EXPECT_EQ(field(result, "cause"), "key-on-the-way");
    EXPECT_LE(maze_in(result).size(), 25U) << maze_in(result);
  }
}

TEST(Trial, StopsWhenCancelledAndNeedsAHostThatLaunches) {
  std::atomic<bool> cancel = false;
  const Program interrupted = [&](const Launch&) {
    cancel = true;
    return Ending{.cause = Ending::Cause::cancelled};
  };
  EXPECT_EQ(tried(interrupted, false, 1, &cancel).exit, api::Exit::stopped);
  EXPECT_EQ(tried(nullptr, false).exit, api::Exit::error);
}

TEST(Trial, ReadsNumbersAsPeoplePrintThem) {
  EXPECT_THAT(api::trial::numbers_in("day-18: \x1b[1;32m0132.0\x1b[0m. (-1,7) 0.50s"),
              ElementsAre("18", "132", "-1", "7", "0.50"));
}

}  // namespace
}  // namespace wend::testing
