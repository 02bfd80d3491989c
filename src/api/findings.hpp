// Which findings fail a puzzle, and how findings are printed.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "api/arguments.hpp"
#include "api/json.hpp"
#include "formats/dossier.hpp"
#include "wend/explain.hpp"

namespace wend::api {

/// Every code, with spaces between.
inline constexpr std::string_view finding_codes =
    "unsolvable softlock door-without-key key-without-door unreachable unneeded-key bypassed-door "
    "door-to-nowhere unneeded-crate unneeded-switch unneeded-plate nothing-to-do ambiguous "
    "unique-targets not-proved stale-acceptance";

[[nodiscard]] bool is_finding_code(std::string_view code);

/// A finding, with what the files say of it.
struct Remark {
  Finding finding;
  std::vector<Spot> sources;            ///< one for each place, if the format tells
  std::optional<std::string> accepted;  ///< the legend's reason
};

[[nodiscard]] std::vector<Remark> remarks_on(const std::vector<Finding>& findings,
                                             const Dossier& dossier);

class Policy {
 public:
  /// Reads --allow and --deny. Throws `UsageError` for an unknown code. A stuck crate is the point
  /// of Sokoban, so there `softlock` is allowed by default.
  explicit Policy(const Arguments& arguments, bool sokoban = false);

  [[nodiscard]] bool denies(const std::string& code) const { return denied_.contains(code); }
  [[nodiscard]] bool is_flaw(const Remark& remark) const {
    return denies(remark.finding.code) && !remark.accepted;
  }
  /// `unproved` holds the codes of findings that a limit may have hidden, and `cut_short` says
  /// that a limit left one of the main answers open.
  [[nodiscard]] Exit judge(const std::vector<Remark>& remarks,
                           const std::vector<std::string>& unproved, bool cut_short) const;

  [[nodiscard]] Json json_of(const std::vector<Remark>& remarks) const;
  /// A paragraph for each, flaws first, but none for a note that follows from another finding.
  [[nodiscard]] std::string text_of(const std::vector<Remark>& remarks,
                                    const Display& display) const;

 private:
  std::set<std::string> denied_{"unsolvable", "softlock", "nothing-to-do"};
  bool accepts_doubt_ = false;
};

/// "ok", "flawed" or "stopped"
[[nodiscard]] std::string_view report_status(Exit exit);
/// "flawed: the goal cannot be met", or "ok: it is accepted that the goal cannot be met"
[[nodiscard]] std::string headline(const Display& display, Exit exit, std::string_view summary,
                                   std::optional<bool> solvable);

}  // namespace wend::api
