#include <algorithm>
#include <array>
#include <cmath>

#include "api/batch.hpp"
#include "api/commands/all.hpp"
#include "api/layout.hpp"
#include "api/towns.hpp"

namespace wend::api {
namespace {

/// "a cost of at most 0"
std::string in_words(const Target& target) {
  switch (target.kind) {
    case Target::Kind::equal:
      return concat("a cost of ", target.value);
    case Target::Kind::below:
      return concat("a cost below ", target.value);
    case Target::Kind::at_most:
      return concat("a cost of at most ", target.value);
    case Target::Kind::above:
      return concat("a cost above ", target.value);
    case Target::Kind::at_least:
      return concat("a cost of at least ", target.value);
    case Target::Kind::min:
      return "the lowest cost";
    case Target::Kind::max:
      return "the highest cost";
    case Target::Kind::any:
      break;
  }
  return "any cost";
}

/// At least a sliver, so that a rare cost does not look like none.
std::string bar(double length) {
  constexpr std::array parts{"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"};
  const auto eighths = static_cast<std::size_t>(std::max(1L, std::lround(length * 8)));
  std::string text;
  for (std::size_t i = 0; i < eighths / 8; ++i) text += "█";
  return text + parts[eighths % 8];
}

void print_costs(const std::vector<Count::AtCost>& costs, Report& report) {
  Number most = 0;
  std::size_t cost_width = 4;
  for (const auto& [cost, count] : costs) {
    most = std::max(most, count);
    cost_width = std::max(cost_width, to_string(cost).size());
  }
  const std::size_t count_width = std::max<std::size_t>(6, to_string(most).size()) + 2;
  const std::size_t columns = report.display().columns;
  const std::size_t room = columns - std::min(columns, cost_width + count_width + 2);
  report.print(
      concat('\n', right_aligned("cost", cost_width), right_aligned("routes", count_width), '\n'));
  for (const auto& [cost, count] : costs) {
    std::string line =
        right_aligned(to_string(cost), cost_width) + right_aligned(to_string(count), count_width);
    if (report.display().terminal && room > 0) {
      line += ' ' + styled(report.display(), Style::route,
                           bar((count / most).to_double() * static_cast<double>(room)));
    }
    report.print(line + '\n');
  }
}

Json json_of(const Count& result, bool by_cost, const Report& report) {
  Json object = report.object(result.total ? "ok" : "stopped");
  if (!result.total) {
    object.add("count", nullptr).add("reason", result.reason);
  } else {
    object.add("count", to_string(*result.total));
  }
  if (result.total && by_cost) {
    Json costs = Json::array();
    for (const auto& [cost, count] : result.costs) {
      costs.push(Json::object().add("cost", to_string(cost)).add("count", to_string(count)));
    }
    object.add("costs", costs);
  }
  report.add_stats(object, result.stats);
  return object;
}

Exit count_one(const Job& job) {
  const Town& town = job.town("count");
  const bool by_cost = job.call.arguments.has("--by-cost");
  Report& report = job.report;
  if (by_cost || town.target.kind != Target::Kind::any) note_slow_tolls(town, report);
  const Count result = by_cost ? count_by_cost(town, job.limits) : count(town, job.limits);
  if (report.wants_json()) {
    report.print_json(json_of(result, by_cost, report));
  } else if (result.total) {
    report.print_headline(concat(styled(report.display(), Style::bold, to_string(*result.total)),
                                 *result.total == 1 ? " route" : " routes", " with ",
                                 in_words(town.target)));
    if (!result.costs.empty()) print_costs(result.costs, report);
  } else {
    report.print_headline(concat(styled(report.display(), Style::warning, "stopped"), " (",
                                 result.reason, "): the count is not known"));
  }
  if (!report.wants_json()) report.note_stats(result.stats);
  return result.total ? Exit::ok : Exit::stopped;
}

}  // namespace

Command count_command() {
  return {
      .name = "count",
      .summary = "count a town's routes, exactly",
      .description =
          "Counts the routes through a town that meet its target. The count is exact at any "
          "size; one that a limit cuts short is not printed.",
      .operands = {file_operand(Operand::Count::any)},
      .groups = {{"Options",
                  {{"--by-cost", "", "count each final cost apart, with bars on a terminal"},
                   json_option(),
                   stats_option()}},
                 place_options(),
                 town_options(),
                 limit_options()},
      .examples = {{"wend count example:pilgrim --size 7x7", "the free routes of a larger town"},
                   {"wend count example:pilgrim --by-cost --target any",
                    "how the costs of all routes are spread"}},
      .run = [](const Call& call) { return for_each_puzzle(call, count_one); }};
}

}  // namespace wend::api
