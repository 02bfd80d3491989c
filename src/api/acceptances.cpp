#include "api/acceptances.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "core/budget.hpp"
#include "formats/editors/pattern.hpp"
#include "formats/words.hpp"
#include "maze/analysis/further_softlock.hpp"

namespace wend::api {
namespace {

void check_acceptance(const Acceptance& acceptance, bool serves_several) {
  const Spot& spot = acceptance.written;
  const Location location{spot.file, spot.line, spot.column};
  const std::string& code = acceptance.code;
  if (!is_finding_code(code) || code == "not-proved" || code == "stale-acceptance") {
    location.fail(concat(in_quotes(code), " is no finding that can be accepted"));
  }
  if (acceptance.at.empty() && acceptance.ids.empty() && code != "unsolvable" &&
      code != "nothing-to-do") {
    location.fail("`accept` must say which finding, with `at` or `id`; --allow takes a whole code");
  }
  if (serves_several && !acceptance.level) {
    location.fail("the legend serves several levels, so `accept` must name the `level`");
  }
}

bool covers_place(const Acceptance& acceptance, Place place, const Spot& spot) {
  const bool alone = spot.level.empty();
  if (acceptance.in_part && !alone && !editors::is_called(spot.level, *acceptance.level) &&
      !editors::is_called(spot.file, *acceptance.level)) {
    return false;
  }
  // Each Tiled map counts its own ids. Of LDtk's, messages give the first group.
  const bool id_tells = alone || acceptance.in_part || spot.id.find('-') != std::string::npos;
  const auto is_id = [&](const std::string& id) {
    return !spot.id.empty() && (spot.id == id || spot.id.starts_with(id + '-'));
  };
  return acceptance.at.contains(acceptance.in_part ? *spot.place : place) ||
         (id_tells && std::ranges::any_of(acceptance.ids, is_id));
}

class Reviewer {
 public:
  Reviewer(const Job& job, MazeReport& found)
      : maze_(job.maze("explain")),
        dossier_(*job.dossier),
        found_(found),
        remarks_(remarks_on(found.findings, *job.dossier)) {
    for (Remark& remark : remarks_) accept_if_covered(remark);
  }

  /// Returns whether every place at which a player can get stuck is now known.
  bool find_further_softlocks(const Limits& limits) {
    const auto first = std::ranges::find(remarks_, std::string("softlock"),
                                         [](const Remark& remark) { return remark.finding.code; });
    if (first == remarks_.end()) return true;
    Budget clock(limits);
    std::set<Place> excused;
    for (const Remark* last = &*first; last->accepted; last = &remarks_.back()) {
      excused.insert(last->finding.places.front());
      SoftLock next = analysis::further_softlock(maze_, excused, clock.remaining());
      if (next.outcome == SoftLock::Outcome::none) return true;
      if (!next.route) {
        found_.unproved.emplace_back("softlock");
        remarks_.push_back(
            {{"not-proved", "not proved that no other soft-lock exists: " + next.reason}});
        return false;
      }
      remarks_.push_back(remarks_on({analysis::finding_of(maze_, next)}, dossier_).front());
      accept_if_covered(remarks_.back());
      if (!remarks_.back().accepted) found_.softlock = std::move(next);
    }
    return false;
  }

  std::vector<Remark> with_stale_notes(bool softlocks_known) && {
    for (const Acceptance& acceptance : dossier_.acceptances) {
      const std::string& code = acceptance.code;
      const bool may_be_hidden = found_.solvable != true ||
                                 std::ranges::count(found_.unproved, code) > 0 ||
                                 (code == "softlock" && !softlocks_known);
      if (used_.contains(&acceptance) || may_be_hidden) continue;
      remarks_.push_back(
          {{"stale-acceptance", concat("the legend accepts a finding of the code ", code,
                                       " that is no longer there: ", in_quotes(acceptance.reason))},
           {acceptance.written}});
    }
    return std::move(remarks_);
  }

 private:
  /// A finding may name several doors, and one that is new must not ride along with the rest.
  void accept_if_covered(Remark& remark) {
    std::vector<bool> covered(remark.sources.size());
    std::vector<std::string> reasons;
    for (const Acceptance& acceptance : dossier_.acceptances) {
      if (acceptance.code != remark.finding.code) continue;
      const bool takes_all = acceptance.at.empty() && acceptance.ids.empty();
      bool used = takes_all;
      for (std::size_t index = 0; index < covered.size(); ++index) {
        if (takes_all ||
            covers_place(acceptance, remark.finding.places[index], remark.sources[index])) {
          covered[index] = used = true;
        }
      }
      if (!used) continue;
      used_.insert(&acceptance);
      reasons.push_back(acceptance.reason);
    }
    if (!reasons.empty() && std::ranges::count(covered, false) == 0) {
      remark.accepted = join(reasons, "; ");
    }
  }

  const Maze& maze_;
  const Dossier& dossier_;
  MazeReport& found_;
  std::vector<Remark> remarks_;
  std::set<const Acceptance*> used_;
};

}  // namespace

std::vector<Remark> review(const Job& job, const Policy& policy, MazeReport& found,
                           const Limits& limits) {
  const bool serves_several = job.report.one_of_several() && job.call.arguments.has("--legend");
  for (const Acceptance& acceptance : job.dossier->acceptances) {
    check_acceptance(acceptance, serves_several);
  }
  Reviewer reviewer(job, found);
  const bool softlocks_known = policy.denies("softlock") && reviewer.find_further_softlocks(limits);
  return std::move(reviewer).with_stale_notes(softlocks_known);
}

}  // namespace wend::api
