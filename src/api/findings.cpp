#include "api/findings.hpp"

#include <algorithm>

#include "api/layout.hpp"
#include "core/printable.hpp"
#include "maze/names.hpp"

namespace wend::api {
namespace {

std::vector<std::string> codes_from(const Arguments& arguments, std::string_view option) {
  std::vector<std::string> codes = arguments.list(option);
  for (const std::string& code : codes) {
    if (!is_finding_code(code)) {
      throw UsageError(
          concat(option, ": there is no finding '", code, "'; the codes are: ", finding_codes));
    }
  }
  return codes;
}

Json json_of_spot(const Spot& spot) {
  Json object = Json::object();
  object.add("file", spot.file).add("line", spot.line).add("column", spot.column);
  if (spot.place) object.add("x", spot.place->x).add("y", spot.place->y);
  if (!spot.id.empty()) object.add("id", spot.id);
  if (!spot.level.empty()) object.add("level", spot.level);
  return object;
}

/// On a lone text map the place says it all.
std::string footnotes_of(const Remark& remark, const Display& display) {
  constexpr std::size_t most = 4;
  constexpr std::string_view indent = "        ";
  std::string text;
  for (std::size_t index = 0; index < std::min(remark.sources.size(), most); ++index) {
    const Spot& spot = remark.sources[index];
    if (spot.place && spot.id.empty() && spot.level.empty()) continue;
    const bool has_moved = spot.place && spot.place != remark.finding.places[index];
    const std::string line = concat(spot.file, ':', spot.line, ':', spot.column, id_suffix(spot.id),
                                    has_moved ? concat(", there at ", *spot.place) : "");
    text += concat(indent, styled(display, Style::dim, printable(line)), '\n');
  }
  if (!remark.accepted) return text;
  return text + wrapped(concat(indent, "accepted: "), printable(*remark.accepted), display.columns);
}

}  // namespace

bool is_finding_code(std::string_view code) {
  return code.find(' ') == code.npos &&
         concat(' ', finding_codes, ' ').find(concat(' ', code, ' ')) != std::string::npos;
}

std::vector<Remark> remarks_on(const std::vector<Finding>& findings, const Dossier& dossier) {
  std::vector<Remark> remarks;
  for (const Finding& finding : findings) {
    Remark& remark = remarks.emplace_back(Remark{finding});
    if (!dossier.locate) continue;
    for (const Place place : finding.places) remark.sources.push_back(dossier.locate(place));
  }
  return remarks;
}

Policy::Policy(const Arguments& arguments, bool sokoban) {
  if (sokoban) denied_.erase("softlock");
  const std::vector<std::string> allowed = codes_from(arguments, "--allow");
  for (const std::string& code : allowed) denied_.erase(code);
  for (const std::string& code : codes_from(arguments, "--deny")) {
    if (std::ranges::count(allowed, code) > 0) {
      throw UsageError(concat(code, " is named by both --allow and --deny"));
    }
    denied_.insert(code);
  }
  accepts_doubt_ = std::ranges::count(allowed, "not-proved") > 0;
}

Exit Policy::judge(const std::vector<Remark>& remarks, const std::vector<std::string>& unproved,
                   bool cut_short) const {
  const auto denied = [&](const std::string& code) { return denies(code); };
  if (std::ranges::any_of(remarks, [&](const Remark& remark) { return is_flaw(remark); }))
    return Exit::no;
  const bool in_doubt = cut_short || std::ranges::any_of(unproved, denied);
  return in_doubt && !accepts_doubt_ ? Exit::stopped : Exit::ok;
}

Json Policy::json_of(const std::vector<Remark>& remarks) const {
  Json list = Json::array();
  for (const Remark& remark : remarks) {
    const Finding& finding = remark.finding;
    Json sources = Json::array();
    for (const Spot& spot : remark.sources) sources.push(json_of_spot(spot));
    Json object = Json::object();
    object.add("code", finding.code).add("message", finding.message);
    object.add("places", finding.places).add("denied", is_flaw(remark)).add("sources", sources);
    if (remark.accepted) object.add("accepted", *remark.accepted);
    if (!finding.follows_from.empty()) object.add("follows_from", finding.follows_from);
    list.push(object);
  }
  return list;
}

std::string Policy::text_of(const std::vector<Remark>& remarks, const Display& display) const {
  std::string text;
  for (const bool flaw : {true, false}) {
    for (const Remark& remark : remarks) {
      const Finding& finding = remark.finding;
      if (is_flaw(remark) != flaw || (!flaw && !finding.follows_from.empty())) continue;
      const std::string_view lead = flaw ? "  flaw" : "  note";
      const std::string paragraph =
          wrapped(concat(lead, "  "), concat('[', finding.code, "] ", printable(finding.message)),
                  display.columns);
      text +=
          styled(display, flaw ? Style::bad : Style::warning, lead) + paragraph.substr(lead.size());
      text += footnotes_of(remark, display);
    }
  }
  return text;
}

std::string_view report_status(Exit exit) {
  if (exit == Exit::ok) return "ok";
  return exit == Exit::no ? "flawed" : "stopped";
}

std::string headline(const Display& display, Exit exit, std::string_view summary,
                     std::optional<bool> solvable) {
  const Style bad_news = exit == Exit::no ? Style::bad : Style::warning;
  return concat(styled(display, exit == Exit::ok ? Style::good : bad_news, report_status(exit)),
                ": ", exit == Exit::ok && solvable == false ? "it is accepted that " : "", summary);
}

}  // namespace wend::api
