#include "api/town_report.hpp"

#include "api/towns.hpp"
#include "core/text.hpp"
#include "wend/explain.hpp"

namespace wend::api {
namespace {

std::string town_summary(const TownReport& found) {
  if (found.solvable == false) return "the target cannot be met";
  std::string text = found.solvable ? "solvable" : "not proved to be solvable";
  if (found.solution.status == Status::solved) {
    text += " in " + counted(found.solution.route->size(), "step");
  }
  const std::optional<Number>& total = found.count.total;
  if (!total) return text + "; the solutions were not counted";
  return text +
         (*total == 1 ? ", with a unique solution" : concat(", with ", *total, " solutions"));
}

std::string proved_route_line(std::string_view label, const Town& town, const Solution& solution) {
  if (solution.status != Status::solved) return "";
  const Route& route = *solution.route;
  return concat(label, ": cost ", cost_of(town, route), " in ", counted(route.size(), "step"),
                route.empty() ? "" : ", ", route, '\n');
}

Json proved_route_json(const Town& town, const Solution& solution) {
  if (solution.status != Status::solved) return {};
  return Json::object()
      .add("cost", to_string(cost_of(town, *solution.route)))
      .add("steps", solution.route->size())
      .add("route", to_string(*solution.route));
}

void add_town_fields(Json& object, const Town& town, const TownReport& found) {
  const Solution& solution = found.solution;
  const std::optional<Number>& total = found.count.total;
  object.add("solvable", found.solvable)
      .add("steps", solution.route ? Json(solution.route->size()) : Json())
      .add("optimal", solution.status == Status::solved);
  if (solution.status == Status::stopped) object.add("lower_bound", solution.lower_bound);
  Json unique_targets;
  if (found.unique_targets) {
    unique_targets = Json::array();
    for (const Number& cost : *found.unique_targets) unique_targets.push(Json(to_string(cost)));
  }
  object.add("count", total ? Json(to_string(*total)) : Json())
      .add("cheapest", proved_route_json(town, found.cheapest))
      .add("dearest", proved_route_json(town, found.dearest))
      .add("unique_targets", unique_targets);
}

}  // namespace

Exit explain_town(const Job& job, const Policy& policy) {
  if (job.call.arguments.has("--dot"))
    throw Error("--dot draws the order of keys, and a town has none");
  const Town& town = job.town("explain");
  Report& report = job.report;
  note_slow_tolls(town, report);
  const TownReport found = explain(town, job.limits);
  const bool cut_short = found.solution.status == Status::stopped || !found.count.total;
  const std::vector<Remark> remarks = remarks_on(found.findings, *job.dossier);
  const Exit exit = policy.judge(remarks, found.unproved, cut_short);
  if (report.wants_json()) {
    Json object = report.object(report_status(exit));
    add_town_fields(object, town, found);
    object.add("summary", town_summary(found));
    report.print_json(object.add("findings", policy.json_of(remarks)));
    return exit;
  }
  report.print_headline(headline(report.display(), exit, town_summary(found), found.solvable));
  report.print(policy.text_of(remarks, report.display()));
  if (!report.one_of_several()) {
    report.print(proved_route_line("shortest", town, found.solution) +
                 proved_route_line("cheapest", town, found.cheapest) +
                 proved_route_line("dearest", town, found.dearest));
  }
  return exit;
}

}  // namespace wend::api
