// Puts the designer's report on a maze together, and finds the words for it.
#include <algorithm>
#include <map>
#include <optional>
#include <utility>

#include "core/budget.hpp"
#include "core/text.hpp"
#include "maze/analysis/board/questions.hpp"
#include "maze/analysis/dependencies.hpp"
#include "maze/analysis/detours.hpp"
#include "maze/analysis/entry.hpp"
#include "maze/analysis/further_softlock.hpp"
#include "maze/analysis/out_of_reach.hpp"
#include "maze/analysis/searches.hpp"
#include "maze/analysis/unsolvable.hpp"
#include "maze/empty_goal.hpp"
#include "maze/names.hpp"
#include "maze/step_limit.hpp"
#include "wend/explain.hpp"

namespace wend {
namespace analysis {
namespace {

Place place_of_thing(const Key& key) { return key.place; }
Place place_of_thing(const Door& door) { return door.cells.front(); }

/// The indices of the keys or doors of one kind that pass a test.
template <typename Thing, typename Test>
std::vector<std::size_t> of_kind(const std::vector<Thing>& things, std::size_t kind, Test test) {
  std::vector<std::size_t> found;
  for (std::size_t index = 0; index < things.size(); ++index) {
    if (things[index].kind == kind && test(index)) found.push_back(index);
  }
  return found;
}

constexpr auto any_thing = [](std::size_t) { return true; };

class Reporter {
 public:
  /// `maze` is `limited` without its `max_steps`.
  Reporter(const Maze& maze, const Maze& limited, const Limits& limits)
      : maze_(maze),
        limited_(limited),
        monotone_(supported_rules.contains(rules_used(maze))),
        limits_(limits),
        budget_(limits_),
        searches_(maze, limited.max_steps, budget_, report_) {}

  MazeReport write() && {
    searches_.begin();
    const std::optional<double> deadline = limits_.seconds;
    if (deadline && searches_.are_open()) limits_.seconds = (budget_.seconds() + *deadline) / 2;
    attempt({"unreachable"}, "what is out of reach", [&] {
      if (monotone_) access_ = find_access(maze_, budget_);
    });
    if (report_.solution.status == Status::unsolvable) report_unsolvable();
    for (std::size_t kind = 0; kind < maze_.kinds.size(); ++kind) report_unmatched(kind);
    // The quick questions come before those that may take all the time that is left.
    ask_about_doors_and_order();
    if (access_ || !monotone_) {
      attempt({"unreachable"}, "what is out of reach", [&] { report_out_of_reach(); });
      attempt({"unneeded-key"}, "which keys the goal needs", [&] { report_unneeded_keys(); });
    } else {
      report_.unproved.emplace_back("unneeded-key");
    }
    if (!maze_.crates.empty() || !maze_.gates.empty()) {
      attempt({"unneeded-crate", "unneeded-switch", "unneeded-plate"},
              "which crates, switches and plates the goal needs", [&] { report_spares(); });
    }
    if (!door_uses_.empty()) report_detours();
    limits_.seconds = deadline;
    searches_.finish();
    report_searches();
    for (const auto& [reason, questions] : open_questions_) {
      add("not-proved", concat("not proved ", join(questions, ", nor "), ": ", reason), {});
    }
    return std::move(report_);
  }

 private:
  const Graph& graph() {
    if (!graph_) graph_.emplace(maze_, budget_);
    return *graph_;
  }

  void add(std::string code, std::string message, std::vector<Place> places) {
    report_.findings.push_back({std::move(code), std::move(message), std::move(places)});
  }

  /// A finding on some keys or doors: their names, and then what is true of one or of several.
  template <typename Thing>
  void add(std::string code, const std::vector<Thing>& things,
           const std::vector<std::size_t>& chosen, std::string_view of_one,
           std::string_view of_several) {
    if (chosen.empty()) return;
    std::vector<std::string> names;
    std::vector<Place> places;
    for (const std::size_t index : chosen) {
      names.push_back(describe(things[index]));
      places.push_back(place_of_thing(things[index]));
    }
    add(std::move(code), concat(listed(names, 4), ' ', chosen.size() == 1 ? of_one : of_several),
        std::move(places));
  }

  /// For the last finding. Returns the earlier one that it follows from, if any.
  std::optional<std::size_t> note_root(Cause::Root root) {
    const auto [entry, is_new] = first_with_root_.try_emplace(root, report_.findings.size() - 1);
    if (is_new) return std::nullopt;
    report_.findings.back().follows_from = report_.findings[entry->second].code;
    return entry->second;
  }

  void leave_open(const std::vector<std::string>& codes, std::string_view question,
                  std::string_view reason) {
    std::vector<std::string>& questions = open_questions_[std::string(reason)];
    if (std::ranges::count(questions, question) == 0) questions.emplace_back(question);
    report_.unproved.insert(report_.unproved.end(), codes.begin(), codes.end());
  }

  template <typename Work>
  void attempt(const std::vector<std::string>& codes, std::string_view question, Work work) {
    try {
      work();
    } catch (const Stopped& stop) {
      leave_open(codes, question, stop.what());
    }
  }

  Cause cause_of_failure() {
    if (searches_.too_long()) return {report_.solution.reason, maze_.starts};
    if (!monotone_) return cause_of_no_route(maze_);
    return access_ ? why_unsolvable(maze_, *access_, budget_) : Cause{report_.solution.reason};
  }

  /// Whether some door asks for the kind, by itself or as a part.
  [[nodiscard]] bool opens_a_door(std::size_t kind) const {
    if (std::ranges::count(maze_.doors, kind, &Door::kind) > 0) return true;
    for (std::size_t whole = 0; whole < maze_.kinds.size(); ++whole) {
      const KeyKind& lock = maze_.kinds[whole];
      const auto uses =
          std::ranges::count(lock.any_of, kind) + std::ranges::count(lock.all_of, kind);
      if (uses > 0 && opens_a_door(whole)) return true;
    }
    return false;
  }

  void report_unsolvable() {
    report_.solvable = false;
    Cause cause = cause_of_failure();
    add("unsolvable", std::move(cause.words), std::move(cause.places));
    note_root(cause.root);
  }

  /// These end last but are told first.
  void report_searches() {
    const auto other_questions = std::exchange(open_questions_, {});
    const std::vector<std::string> other_codes = std::exchange(report_.unproved, {});
    if (!report_.solvable) {
      leave_open({"unsolvable"}, "whether the goal can be met", report_.solution.reason);
    } else if (report_.solution.status == Status::stopped) {
      leave_open({}, "how many steps the shortest route has", report_.solution.reason);
    }
    const SoftLock& softlock = report_.softlock;
    if (softlock.route && !softlock.route->empty()) {
      report_.findings.insert(report_.findings.begin() + (report_.solvable == false ? 1 : 0),
                              finding_of(maze_, softlock));
      if (softlock.outcome == SoftLock::Outcome::stopped) {
        leave_open({}, "that no shorter route leads into a soft-lock", "a limit was reached");
      }
    } else if (softlock.outcome == SoftLock::Outcome::stopped) {
      leave_open({"softlock"}, "whether a player can get stuck", softlock.reason);
    }
    for (const auto& [reason, questions] : other_questions) {
      for (const std::string& question : questions) leave_open({}, question, reason);
    }
    report_.unproved.insert(report_.unproved.end(), other_codes.begin(), other_codes.end());
  }

  void report_unmatched(std::size_t kind) {
    const KeyKind& rules = maze_.kinds[kind];
    const auto keys = of_kind(maze_.keys, kind, any_thing);
    const auto doors = of_kind(maze_.doors, kind, any_thing);
    const std::size_t supply = keys.size() + static_cast<std::size_t>(rules.in_hand);
    if (!rules.any_of.empty() || !rules.all_of.empty()) return;
    if (!opens_a_door(kind))
      add("key-without-door", maze_.keys, keys, "opens no door", "open no door");
    if (doors.empty() || std::cmp_greater_equal(supply, rules.needs)) return;
    const std::string lack = concat(keys_of(rules, rules.needs), ", and the map has only ", supply);
    add("door-without-key", maze_.doors, doors, supply == 0 ? "has no key" : "needs " + lack,
        supply == 0 ? "have no key" : "need " + lack);
    note_root({Cause::Root::Type::lock, kind});
  }

  /// One finding for all that share a cause. It follows from an earlier one with the same cause.
  void add_out_of_reach(const std::vector<OutOfReach>& groups) {
    for (const OutOfReach& group : groups) {
      add("unreachable", group.statement + group.reason, group.places);
      const std::optional<std::size_t> first = note_root(group.root);
      if (first && report_.findings[*first].code == "door-without-key") {
        report_.findings[*first].message += ", so " + group.statement;
      }
    }
  }

  void report_out_of_reach() {
    if (monotone_) {
      report_monotone_reach();
      return;
    }
    const bool thorough = report_.solvable != false;
    board::Reach reach = board::find_reach(maze_, report_.solution.route, thorough, budget_);
    add_out_of_reach(reach.groups);
    access_ = std::move(reach.access);
    if (!reach.exact && thorough) throw Stopped(board::too_many_positions);
    if (!reach.exact) report_.unproved.emplace_back("unreachable");
  }

  void report_monotone_reach() {
    add_out_of_reach(group_by_cause(maze_, *access_));
    if (is_two_way(maze_) && std::ranges::none_of(maze_.kinds, &KeyKind::spent)) return;
    // If keys are known to run out, what else they fail to reach is not worth a long search.
    const bool is_told = first_with_root_.contains({Cause::Root::Type::conflict});
    std::optional<Access> exact =
        exact_access(maze_, graph(), *access_, is_told ? 5'000 : most_choices, budget_);
    if (!exact && !is_told) throw Stopped(too_many_choices);
    if (!exact) {
      report_.unproved.emplace_back("unreachable");
      return;
    }
    add_out_of_reach(lost_to_choices(maze_, *access_, *exact));
    access_ = std::move(exact);
  }

  /// Keys with no door and keys out of reach have findings of their own.
  void report_unneeded_keys() {
    if (maze_.goal.keys || report_.solvable == false) return;
    if (!report_.solvable) throw Stopped(report_.solution.reason);
    std::vector<std::size_t> candidates;
    for (std::size_t key = 0; key < maze_.keys.size(); ++key) {
      const std::size_t kind = maze_.keys[key].kind;
      const bool goal_wants_it =
          maze_.goal.kinds && of_kind(maze_.keys, kind, any_thing).size() == 1;
      if ((!access_ || access_->keys[key].reached) && opens_a_door(kind) && !goal_wants_it)
        candidates.push_back(key);
    }
    const std::optional<Route>& route = report_.solution.route;
    auto unneeded =
        monotone_ ? unneeded_keys(maze_, graph(), candidates, route, budget_) : candidates;
    std::erase_if(unneeded, [&](std::size_t key) {
      if (monotone_ && !limited_.max_steps) return false;
      Maze without = limited_;
      without.keys.erase(without.keys.begin() + static_cast<std::ptrdiff_t>(key));
      const std::optional<bool> spare = board::still_solvable(without, route, budget_);
      if (!spare) throw Stopped(board::too_many_positions);
      return !*spare;
    });
    const auto is_unneeded = [&](std::size_t key) { return std::ranges::count(unneeded, key) > 0; };
    for (std::size_t kind = 0; kind < maze_.kinds.size(); ++kind) {
      add("unneeded-key", maze_.keys, of_kind(maze_.keys, kind, is_unneeded),
          "is not needed for the goal", "are not all needed: the goal can do without any one");
    }
  }

  void report_spares() {
    if (report_.solvable == false) return;
    if (!report_.solvable) throw Stopped(report_.solution.reason);
    board::report_spares(limited_, report_.solution.route, budget_, report_.findings);
  }

  void ask_about_doors_and_order() {
    attempt({"bypassed-door", "door-to-nowhere"}, "which doors can be walked round", [&] {
      door_uses_ = monotone_ ? uses_of_doors(maze_, budget_) : board::uses_of_doors(maze_, budget_);
    });
    attempt({}, "which keys come before which", [&] {
      report_.order = monotone_ ? key_precedence(maze_, graph(), budget_)
                                : board::key_precedence(maze_, budget_);
    });
  }

  void report_detours() {
    const auto is_bypassed = [&](std::size_t door) {
      return door_uses_[door] == DoorUse::bypassed;
    };
    const auto leads_nowhere = [&](std::size_t door) {
      const bool has_other_finding = access_ && !access_->doors[door].reached;
      return door_uses_[door] == DoorUse::leads_nowhere && !maze_.goal.doors && !has_other_finding;
    };
    for (std::size_t kind = 0; kind < maze_.kinds.size(); ++kind) {
      add("bypassed-door", maze_.doors, of_kind(maze_.doors, kind, is_bypassed),
          "can be walked round", "can be walked round");
      add("door-to-nowhere", maze_.doors, of_kind(maze_.doors, kind, leads_nowhere),
          "leads nowhere", "lead nowhere");
    }
  }

  const Maze& maze_;
  const Maze& limited_;
  bool monotone_;
  Limits limits_;  // cut short while a search waits for more time
  Budget budget_;
  MazeReport report_;
  Searches searches_;
  std::optional<Access> access_;
  std::optional<Graph> graph_;
  std::vector<DoorUse> door_uses_;
  std::map<Cause::Root, std::size_t> first_with_root_;              // an index into the findings
  std::map<std::string, std::vector<std::string>> open_questions_;  // by the limit that was reached
};

}  // namespace
}  // namespace analysis

MazeReport explain(const Maze& maze, const Limits& limits) {
  validate(maze);
  MazeReport report = maze.max_steps
                          ? analysis::Reporter(without_step_limit(maze), maze, limits).write()
                          : analysis::Reporter(maze, maze, limits).write();
  if (report.solution.route && report.solution.route->empty()) {
    report.findings.insert(report.findings.begin(), {"nothing-to-do", nothing_to_do(maze), {}});
  }
  return report;
}

}  // namespace wend
