#include "api/report.hpp"

#include <algorithm>
#include <utility>

#include "api/figures.hpp"
#include "api/layout.hpp"
#include "core/printable.hpp"

namespace wend::api {

Option json_option() { return {"--json", "", "print one JSON object a line"}; }

Option stats_option() {
  return {"--stats", "", "name the engine, and each phase's time and states"};
}

std::string bug_message(const std::exception& error) {
  return concat("internal error: ", error.what(), "; this is a bug in wend, not in the input");
}

Report::Report(const Call& call, std::string file, bool one_of_several)
    : call_(&call),
      file_(std::move(file)),
      json_(call.arguments.has("--json")),
      stats_(call.arguments.has("--stats")),
      one_of_several_(one_of_several) {}

Json Report::object(std::string_view status) const {
  Json object = Json::object();
  object.add("file", file_.empty() ? Json() : Json(file_))
      .add("kind", kind_.empty() ? Json() : Json(kind_))
      .add("status", status);
  if (level_) object.add("level", *level_);
  return object;
}

void Report::print_json(const Json& object) { print(object.text() + '\n'); }

void Report::print(std::string_view text) {
  if (one_of_several_) {
    waiting_.push_back({false, std::string(text)});
  } else {
    call_->host.print(text);
  }
}

void Report::print_headline(std::string_view text) {
  const std::string level = level_ ? ", level " + *level_ : "";
  print(concat(one_of_several_ ? printable(file_ + level) + ": " : "", text, '\n'));
}

void Report::note(std::string_view text) {
  if (one_of_several_) {
    waiting_.push_back({true, std::string(text)});
  } else {
    call_->note(text);
  }
}

Exit Report::fail(Failure::Cause cause, std::string_view message) {
  failure_ = {cause, std::string(message)};
  note(message);
  if (json_) {
    Json line = object("error").add("message", message);
    print_json(part_ ? line.add("part", *part_) : line);
  }
  if (!one_of_several_) deliver();
  return Exit::error;
}

void Report::add_stats(Json& object, const Stats& stats) const {
  if (!stats_) return;
  Json phases = Json::array();
  for (const auto& [name, seconds, states] : stats.phases) {
    phases.push(Json::object().add("name", name).add("seconds", seconds).add("states", states));
  }
  object.add("stats", Json::object().add("engine", stats.engine).add("phases", phases));
}

void Report::note_stats(const Stats& stats) {
  if (!stats_) return;
  note("engine: " + stats.engine);
  std::size_t widest = 0;
  for (const Stats::Phase& phase : stats.phases) widest = std::max(widest, phase.name.size());
  for (const auto& [name, seconds, states] : stats.phases) {
    note(concat("  ", padded(name, widest), right_aligned(duration(seconds), 11),
                right_aligned(grouped(concat(states)), 16), states == 1 ? " state" : " states"));
  }
}

void Report::deliver() {
  // A legend that does not load fails each of its maps in the same words.
  if (const std::optional<Failure>& first = call_->result.failure) {
    std::erase_if(waiting_, [&](const Piece& piece) {
      return piece.is_note && piece.text == first->message;
    });
  } else {
    call_->result.failure = failure_;
  }
  for (const auto& [is_note, text] : std::exchange(waiting_, {})) {
    is_note ? call_->note(text) : call_->host.print(text);
  }
}

void note_assumptions(const Distances& table, Report& report) {
  if (!table.assumed.empty()) report.note("the distances assume that " + table.assumed);
}

}  // namespace wend::api
