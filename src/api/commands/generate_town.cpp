#include <algorithm>
#include <charconv>
#include <set>
#include <tuple>

#include "api/commands/generate.hpp"
#include "api/input.hpp"
#include "town/generate/riddle.hpp"
#include "town/streets.hpp"
#include "wend/generate.hpp"
#include "wend/read.hpp"

namespace wend::api {
namespace {

Difficulty difficulty_named(const std::string& name) {
  for (const Difficulty level : {Difficulty::easy, Difficulty::medium, Difficulty::hard}) {
    if (name == to_string(level)) return level;
  }
  throw Error(concat('\'', name, "' is not easy, medium or hard"));
}

Number target_number(const std::string& text) {
  const Target target = Target::parse(text);
  if (target.kind != Target::Kind::equal) throw Error(concat('\'', text, "' is not a number"));
  return target.value;
}

using StepRange = std::pair<std::optional<std::size_t>, std::optional<std::size_t>>;

/// "16", "12-20", "12-" or "-20". Two dots or a comma do for the dash.
StepRange step_range(const std::string& text) {
  const auto bad = [&] {
    return Error(concat('\'', text, "' is not a number of steps, or a range such as 12-20"));
  };
  const auto bound = [&](const std::string& digits) -> std::optional<std::size_t> {
    if (digits.empty()) return std::nullopt;
    std::size_t steps = 0;
    const char* const end = digits.data() + digits.size();
    const auto [stop, error] = std::from_chars(digits.data(), end, steps);
    if (stop != end || error != std::errc()) throw bad();
    return steps;
  };
  const std::size_t dots = text.find("..");
  const std::size_t cut = std::min(dots, text.find_first_of("-,"));
  const auto least = bound(text.substr(0, cut));
  const auto most =
      cut == std::string::npos ? least : bound(text.substr(cut + (cut == dots ? 2 : 1)));
  if (!least && !most) throw bad();
  return {least, most};
}

NewPuzzle with_rating(const Town& town, const Limits& limits) {
  const auto [steps, effort, difficulty] = rate(town, limits);
  return {
      .text = concat("# Difficulty: ", difficulty, ", with an effort of ", effort,
                     ". The shortest solution has ", steps, " steps.\n", to_text(town)),
      .fields = {
          {"steps", steps}, {"effort", to_string(effort)}, {"difficulty", to_string(difficulty)}}};
}

void note_district(const Town& town, const Call& call) {
  std::set<Place> used;
  for (const Street street : open_streets(after_opening(town)))
    used.insert({street.from, street.to()});
  const int crossings = town.width * town.height;
  if (crossings > most_riddle_crossings || 4 * std::ssize(used) >= 3 * crossings) return;
  call.note(concat("routes can use only ", used.size(), " of the ", crossings,
                   " crossings; --whole cuts none off, but is slow for more than a few solutions"));
}

}  // namespace

OptionGroup town_recipe_options() {
  return {"Towns",
          {{"--solutions", "N", "exactly this many routes meet the target (default: 1)"},
           {"--from", "FILE", "keep this town's tolls and target, and only close streets"},
           {"--whole", "", "small whole numbers all the way; the next three imply it"},
           {"--target", "N", "the cost on which to end"},
           {"--steps", "MIN-MAX", "the length of each solution, such as 12-20, 16 or 20-"},
           {"--difficulty", "LEVEL",
            "easy, medium or hard, by how many routes are no longer than the solution",
            "easy medium hard"}}};
}

NewPuzzle new_town(const Call& call, std::uint64_t seed, const Limits& limits) {
  const Arguments& arguments = call.arguments;
  TownRecipe recipe{.solutions = arguments.amount("--solutions").value_or(1),
                    .seed = seed,
                    .whole = arguments.has("--whole"),
                    .target = arguments.parsed("--target", target_number),
                    .difficulty = arguments.parsed("--difficulty", difficulty_named)};
  std::tie(recipe.fewest_steps, recipe.most_steps) =
      arguments.parsed("--steps", step_range).value_or(StepRange());
  ReadOptions options{.on_note = [&](const std::string& text) { call.note(text); },
                      .read_linked = call.host.read_linked};
  if (const std::optional<Size> size = arguments.size("--size")) {
    options.width = recipe.width = size->width;
    options.height = recipe.height = size->height;
  }
  if (const std::optional<std::string> file = arguments.text("--from")) {
    const Puzzle puzzle = read_puzzle({call.read(*file), source_name(*file)}, options);
    const Town* town = std::get_if<Town>(&puzzle);
    if (town == nullptr)
      throw Error(concat(source_name(*file), ": --from is for towns, and this is a maze"));
    recipe.from = *town;
  }
  Budget budget(limits);
  const Town town = generate(recipe, limits);
  if (wants_riddle(recipe)) return with_rating(town, budget.remaining());
  if (!recipe.from) note_district(town, call);
  return {to_text(town)};
}

}  // namespace wend::api
