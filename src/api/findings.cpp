#include "api/findings.hpp"

#include <algorithm>

#include "api/layout.hpp"
#include "core/printable.hpp"

namespace wend::api {
namespace {

std::vector<std::string> codes_from(const Arguments& arguments, std::string_view option) {
  std::vector<std::string> codes = arguments.list(option);
  for (const std::string& code : codes) {
    if (concat(' ', finding_codes, ' ').find(concat(' ', code, ' ')) == std::string::npos) {
      throw UsageError(
          concat(option, ": there is no finding '", code, "'; the codes are: ", finding_codes));
    }
  }
  return codes;
}

}  // namespace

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

Exit Policy::judge(const std::vector<Finding>& findings, const std::vector<std::string>& unproved,
                   bool cut_short) const {
  const auto denied = [&](const std::string& code) { return denies(code); };
  if (std::ranges::any_of(findings, denied, &Finding::code)) return Exit::no;
  const bool in_doubt = cut_short || std::ranges::any_of(unproved, denied);
  return in_doubt && !accepts_doubt_ ? Exit::stopped : Exit::ok;
}

Json Policy::json_of(const std::vector<Finding>& findings) const {
  Json list = Json::array();
  for (const Finding& finding : findings) {
    Json object = Json::object();
    object.add("code", finding.code).add("message", finding.message);
    object.add("places", finding.places).add("denied", denies(finding.code));
    if (!finding.follows_from.empty()) object.add("follows_from", finding.follows_from);
    list.push(object);
  }
  return list;
}

std::string Policy::text_of(const std::vector<Finding>& findings, const Display& display) const {
  std::string text;
  for (const bool flaw : {true, false}) {
    for (const Finding& finding : findings) {
      if (denies(finding.code) != flaw || (!flaw && !finding.follows_from.empty())) continue;
      const std::string_view lead = flaw ? "  flaw" : "  note";
      const std::string paragraph =
          wrapped(concat(lead, "  "), concat('[', finding.code, "] ", printable(finding.message)),
                  display.columns);
      text +=
          styled(display, flaw ? Style::bad : Style::warning, lead) + paragraph.substr(lead.size());
    }
  }
  return text;
}

std::string_view report_status(Exit exit) {
  if (exit == Exit::ok) return "ok";
  return exit == Exit::no ? "flawed" : "stopped";
}

std::string styled_status(const Display& display, Exit exit) {
  const Style bad_news = exit == Exit::no ? Style::bad : Style::warning;
  return styled(display, exit == Exit::ok ? Style::good : bad_news, report_status(exit));
}

}  // namespace wend::api
