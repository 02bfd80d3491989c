#include "api/annotations.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <map>
#include <set>
#include <vector>

#include "api/json.hpp"
#include "core/printable.hpp"
#include "core/text.hpp"
#include "formats/dossier.hpp"
#include "formats/editors/pattern.hpp"
#include "formats/editors/tree.hpp"
#include "formats/words.hpp"

namespace wend::api {
namespace {

using editors::Element;

struct Annotation {
  enum class Weight : std::uint8_t { error, warning, note };
  Weight weight = Weight::error;
  std::string code;
  std::string message;
  std::vector<Spot> spots;  // at least one
  std::string accepted;
};

struct Annotations {
  std::vector<Annotation> all;
  std::map<std::string, std::size_t> statuses;  // how many levels have each
};

/// An error begins with "file:line:column: " if it has a place.
Annotation annotation_of_error(const std::string& file, std::string_view message) {
  const std::string_view head = message.substr(0, message.find(": "));
  const std::size_t second = head.rfind(':');
  const std::size_t first = head.substr(0, second).rfind(':');
  if (first != head.npos && head.size() < message.size()) {
    const auto line = number_in(head.substr(first + 1, second - first - 1));
    const auto column = number_in(head.substr(second + 1));
    if (line > 0 && column > 0) {
      return {.code = "unreadable",
              .message = std::string(message.substr(head.size() + 2)),
              .spots = {{std::string(head.substr(0, first)), static_cast<std::size_t>(*line),
                         static_cast<std::size_t>(*column)}}};
    }
  }
  return {.code = "unreadable", .message = std::string(message), .spots = {{file}}};
}

Annotation annotation_of_finding(Element result, Element finding) {
  using enum Annotation::Weight;
  const std::string code(finding["code"].text());
  const bool calls_for_work = code == "not-proved" || code == "stale-acceptance";
  const std::string level = result["level"] ? concat("level ", result["level"].text(), ": ") : "";
  Annotation annotation{finding["denied"].text() == "true" ? error
                        : calls_for_work                   ? warning
                                                           : note,
                        code,
                        concat(level, finding["message"].text()),
                        {},
                        std::string(finding["accepted"].text())};
  for (const Element source : finding["sources"].children()) {
    annotation.spots.push_back({.file = std::string(source["file"].text()),
                                .line = static_cast<std::size_t>(source.whole("line", 0)),
                                .column = static_cast<std::size_t>(source.whole("column", 0)),
                                .id = std::string(source["id"].text())});
  }
  if (annotation.spots.empty()) annotation.spots = {{std::string(result["file"].text())}};
  return annotation;
}

Annotations annotations_in(std::string_view json_lines) {
  Annotations found;
  std::set<std::string> errors;  // a fault in the legend is met by every level
  while (!json_lines.empty()) {
    const editors::Tree line("a result", std::string(take_line(json_lines)));
    const Element result = line.root();
    const std::string file(result["file"].text());
    ++found.statuses[std::string(result["status"].text())];
    if (const Element message = result["message"];
        message && errors.emplace(message.text()).second) {
      found.all.push_back(annotation_of_error(file, message.text()));
    }
    if (const Element reason = result["reason"]) {
      found.all.push_back(
          {Annotation::Weight::warning, "not-proved", std::string(reason.text()), {{file}}});
    }
    for (const Element finding : result["findings"].children()) {
      if (finding["follows_from"] && finding["denied"].text() != "true") continue;
      found.all.push_back(annotation_of_finding(result, finding));
    }
  }
  return found;
}

template <typename IsSpecial>
std::string percent_encoded(std::string_view text, IsSpecial is_special) {
  constexpr std::string_view digits = "0123456789ABCDEF";
  std::string encoded;
  for (const char letter : text) {
    const auto byte = static_cast<unsigned char>(letter);
    encoded += is_special(letter) ? concat('%', digits[byte / 16], digits[byte % 16])
                                  : std::string{letter};
  }
  return encoded;
}

std::string github_text(std::string_view text, std::string_view special) {
  return percent_encoded(printable(text), [&](char letter) { return is_one_of(letter, special); });
}

std::string uri_of(const std::string& file) {
  std::string path = editors::tidy_path(file);
  const bool has_drive = path.find(":/") == 1;
  const std::string scheme = has_drive               ? "file:///" + path.substr(0, 2)
                             : path.starts_with('/') ? "file://"
                                                     : "";
  if (has_drive) path.erase(0, 2);
  return scheme + percent_encoded(path, [](char letter) {
           return !is_letter(letter) && !is_digit(letter) && !is_one_of(letter, "-._~/");
         });
}

Json sarif_location(const Spot& spot) {
  Json location = Json::object().add(
      "physicalLocation",
      Json::object()
          .add("artifactLocation", Json::object().add("uri", uri_of(spot.file)))
          .add("region",
               Json::object().add("startLine", spot.line).add("startColumn", spot.column)));
  if (spot.id.empty()) return location;
  return location.add(
      "logicalLocations",
      Json::array().push(Json::object().add("name", spot.id).add("kind", "object")));
}

/// In SARIF's messages, brackets make links and braces stand for arguments.
Json sarif_message(std::string_view text) {
  std::string plain;
  for (const char letter : printable(text)) {
    if (is_one_of(letter, "[]")) plain += '\\';
    plain.append(is_one_of(letter, "{}") ? 2 : 1, letter);
  }
  return Json::object().add("text", plain);
}

Json sarif_result(const Annotation& annotation) {
  constexpr std::array levels{"error", "warning", "note"};
  Json result = Json::object();
  result.add("ruleId", annotation.code)
      .add("level", levels[static_cast<std::size_t>(annotation.weight)])
      .add("message", sarif_message(annotation.message))
      .add("locations", Json::array().push(sarif_location(annotation.spots.front())));
  if (annotation.spots.size() > 1) {
    Json related = Json::array();
    for (std::size_t index = 1; index < annotation.spots.size(); ++index) {
      related.push(sarif_location(annotation.spots[index]).add("id", index));
    }
    result.add("relatedLocations", related);
  }
  if (annotation.accepted.empty()) return result;
  return result.add(
      "suppressions",
      Json::array().push(
          Json::object().add("kind", "external").add("justification", annotation.accepted)));
}

}  // namespace

std::string as_github_commands(std::string_view json_lines) {
  constexpr std::array commands{"error", "warning", "notice"};
  const Annotations found = annotations_in(json_lines);
  std::string text;
  for (const auto& [weight, code, message, spots, accepted] : found.all) {
    if (!accepted.empty()) continue;
    const Spot& spot = spots.front();
    text +=
        concat("::", commands[static_cast<std::size_t>(weight)],
               " file=", github_text(editors::tidy_path(spot.file), "%:,"), ",line=", spot.line,
               ",col=", spot.column, ",title=wend ", code, "::", github_text(message, "%"), '\n');
  }
  std::vector<std::string> counts;
  counts.reserve(found.statuses.size());
  for (const auto& [status, count] : found.statuses) counts.push_back(concat(count, ' ', status));
  return concat(text, "levels: ", join(counts, ", "), '\n');
}

std::string as_sarif(std::string_view json_lines) {
  const Annotations found = annotations_in(json_lines);
  std::set<std::string> codes;
  Json rules = Json::array();
  Json results = Json::array();
  for (const Annotation& annotation : found.all) {
    if (codes.insert(annotation.code).second) rules.push(Json::object().add("id", annotation.code));
    results.push(sarif_result(annotation));
  }
  const Json driver =
      Json::object().add("name", "wend").add("version", version()).add("rules", rules);
  const Json invocation =
      Json::object().add("executionSuccessful", !found.statuses.contains("error"));
  const Json run = Json::object()
                       .add("tool", Json::object().add("driver", driver))
                       .add("invocations", Json::array().push(invocation))
                       .add("columnKind", "unicodeCodePoints")
                       .add("results", results);
  return Json::object()
             .add("$schema", "https://json.schemastore.org/sarif-2.1.0.json")
             .add("version", "2.1.0")
             .add("runs", Json::array().push(run))
             .text() +
         '\n';
}

}  // namespace wend::api
