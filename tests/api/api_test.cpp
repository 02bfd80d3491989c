// This program links wend::wend alone, so it also shows that the commands need no painter.
#include "wend/api.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "api/batch.hpp"
#include "api/replayed.hpp"
#include "maze/solve.hpp"
#include "support/mazes.hpp"
#include "town/solve.hpp"

namespace wend::api {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::StartsWith;
using Cause = Failure::Cause;

const std::string corridor = "b.A.@.a\n";

TEST(Run, TakesBytesAndGivesJson) {
  const Result result = run({"solve", {}, {{"--json"}}, {{"-", corridor}}});
  EXPECT_EQ(result.exit, Exit::ok);
  EXPECT_FALSE(result.failure);
  EXPECT_EQ(result.output, R"({"file":"-","kind":"maze","status":"solved","steps":8,)"
                           R"("route":"eewwwwww","order":["a","b"],"optimal":true})"
                           "\n");
}

TEST(Run, TouchesNoFileUnlessTheHostDoes) {
  const Result result = run({"solve", {__FILE__, "a.txt"}, {}, {{"a.txt", corridor}}});
  EXPECT_EQ(result.exit, Exit::error);
  EXPECT_EQ(result.failure.value().cause, Cause::input);
  EXPECT_THAT(result.notes, ElementsAre(HasSubstr("no such file was given")));
  EXPECT_EQ(result.output, "a.txt: 8 steps, proved shortest\n");
}

TEST(Run, AsksTheHostForLinkedFiles) {
  const std::string map = R"(<map orientation="orthogonal" width="1" height="1" tilewidth="8"
      tileheight="8"><tileset firstgid="1" source="walls.tsx"/></map>)";
  const Host host{.read = [](const std::string& path) -> std::string { throw Error("<" + path); }};
  const Result result = run({"legend", {"maps/a.tmx"}, {}, {{"maps/a.tmx", map}}}, host);
  EXPECT_THAT(result.failure.value().message, HasSubstr("<maps/walls.tsx"));
}

TEST(Run, ReturnsTheFilesThatItWrites) {
  const Result written = run({"convert", {"example:first"}, {{"-o", "plan.txt"}}});
  ASSERT_EQ(written.files.size(), 2);
  EXPECT_THAT(run({"solve", {"plan.txt"}, {{"--legend", "plan.toml"}}, written.files}).output,
              StartsWith("20 steps"));
}

TEST(Run, ChecksTheRequestAgainstTheTable) {
  for (const auto& [request, words] : std::vector<std::pair<Request, std::string>>{
           {{"show"}, "there is no command 'show'"},
           {{"solve", {}, {{"--bth"}}}, "did you mean --both?"},
           {{"solve", {}, {{"--threads"}}}, "--threads needs a value"},
           {{"solve", {}, {{"--both", "no"}}}, "--both takes no value"},
           {{"solve", {}, {{"--threads", "0"}}}, "expected a whole number"},
           {{"generate"}, "KIND is missing"}}) {
    const Result result = run(request);
    EXPECT_EQ(result.exit, Exit::error);
    EXPECT_EQ(result.failure.value().cause, Cause::usage);
    EXPECT_THAT(result.failure.value().message, HasSubstr(words));
  }
}

TEST(Run, StreamsAListingUntilTheHostEndsIt) {
  int lines = 0;
  const Host host{.print = [&](std::string_view) {
    if (++lines == 3) throw Aborted();
  }};
  EXPECT_THROW(run({"solve", {"example:pilgrim"}, {{"--all"}, {"--size", "7"}}}, host), Aborted);
  EXPECT_EQ(lines, 3);
}

TEST(Run, HeedsCancel) {
  const std::atomic<bool> cancel = true;
  EXPECT_EQ(run({"count", {"example:pilgrim"}, {{"--size", "9"}}}, {.cancel = &cancel}).exit,
            Exit::stopped);
}

TEST(Load, AppliesTheOptions) {
  EXPECT_EQ(std::get<Maze>(load({"", {"example:vault"}, {{"--split"}}})).starts.size(), 4);
  EXPECT_THROW(std::ignore = load({"", {"example:vault"}, {{"--splat"}}}), Error);
}

TEST(EngineFault, IsNoError) {
  const Maze maze = read_maze({corridor});
  EXPECT_THROW(confirm(maze, testing::route_of("ww")), InternalError);
  EXPECT_THROW(confirm(maze, testing::route_of("ee")), InternalError);
  const Town town = std::get<Town>(load_puzzle("example:pilgrim"));
  EXPECT_THROW(confirm(town, testing::route_of("eessssee")), InternalError);
  EXPECT_THROW(StreamReferee(town).confirm(solve(town).route.value(), 1), InternalError);
  static_assert(!std::is_base_of_v<Error, InternalError>);
}

TEST(EngineFault, IsReportedAsABug) {
  std::vector<Command> known = commands();
  known.front().run = [](const Call& call) {
    return for_each_puzzle(call, [](const Job& job) {
      std::ignore = confirmed(job.maze("solve"), testing::route_of("ww"));
      return Exit::ok;
    });
  };
  for (const std::vector<std::string>& files : {std::vector<std::string>{"a"}, {"a", "b"}}) {
    const Result result =
        run({"solve", files, {{"--json"}}, {{"a", corridor}, {"b", corridor}}}, {}, known);
    EXPECT_EQ(result.exit, Exit::error);
    EXPECT_EQ(result.failure.value().cause, Cause::bug);
    EXPECT_EQ(result.notes.size(), files.size());
    EXPECT_THAT(result.output, HasSubstr("a: internal error: the referee refuses the route"));
    EXPECT_THAT(result.output, HasSubstr("a bug in wend, not in the input"));
  }
}

}  // namespace
}  // namespace wend::api
