// Where a command puts its results for one file, or for one level of a Sokoban file.
#pragma once

#include <exception>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "api/call.hpp"
#include "api/json.hpp"
#include "wend/core.hpp"
#include "wend/maze.hpp"

namespace wend::api {

[[nodiscard]] Option json_option();
[[nodiscard]] Option stats_option();

/// For anything thrown that is no `Error`.
[[nodiscard]] std::string bug_message(const std::exception& error);

/// A lone file's results go straight out. Those of one among several wait for `deliver()`.
class Report {
 public:
  Report(const Call& call, std::string file, bool one_of_several = false);

  [[nodiscard]] const std::string& file() const { return file_; }
  [[nodiscard]] const Display& display() const { return call_->host.display; }
  [[nodiscard]] bool wants_json() const { return json_; }
  [[nodiscard]] bool one_of_several() const { return one_of_several_; }
  /// "maze" or "town"
  void set_kind(std::string_view kind) { kind_ = kind; }
  /// Set for a level of a Sokoban file, or one that a legend calls `separate`.
  [[nodiscard]] const std::optional<std::string>& level() const { return level_; }
  void set_level(std::string level) { level_ = std::move(level); }
  /// The part of --both that an error from now on is about.
  void set_part(int part) { part_ = part; }

  /// An object with `file`, `kind`, `status` and any `level`, to add to.
  [[nodiscard]] Json object(std::string_view status) const;

  /// Prints the object as a line.
  void print_json(const Json& object);
  /// Prints text as it is: pass users' text through `printable` first.
  void print(std::string_view text);
  /// Prints a result's first line, which among several files begins with the file's name and level.
  void print_headline(std::string_view text);
  void note(std::string_view text);
  /// A note, and with --json a line of output too. Returns `Exit::error`.
  Exit fail(Failure::Cause cause, std::string_view message);

  /// With --stats, these add the field `stats`, or print a table as notes.
  void add_stats(Json& object, const Stats& stats) const;
  void note_stats(const Stats& stats);

  void deliver();

 private:
  struct Piece {
    bool is_note = false;
    std::string text;
  };

  const Call* call_;
  std::string file_;
  std::string_view kind_;
  std::optional<std::string> level_;
  std::optional<int> part_;
  bool json_;
  bool stats_;
  bool one_of_several_;
  std::vector<Piece> waiting_;
  std::optional<Failure> failure_;
};

/// Says what a table of distances takes for granted, if anything.
void note_assumptions(const Distances& table, Report& report);

}  // namespace wend::api
