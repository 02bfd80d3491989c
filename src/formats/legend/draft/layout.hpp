// How a draft is written down.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "wend/core.hpp"

namespace wend::editors {

/// A selector in a draft, and the comment beside it.
struct DraftEntry {
  std::string selector;
  std::string comment;
};

using DraftEntries = std::vector<DraftEntry>;

/// Nothing if there are no entries.
[[nodiscard]] std::string assignment(std::string_view key, const DraftEntries& entries);
/// "3, the first at 4,5"
[[nodiscard]] std::string census(std::size_t count, Place first);

/// Each of these keeps the draft from loading until the user has made up for what was not found.
inline constexpr std::string_view no_start_lines =
    "# FILL IN: no start was found. Name it, or give its place, as in `start = [3, 4]`.\n";
inline constexpr std::string_view no_exit_lines =
    "# FILL IN: no exit was found. Name it as `exit`, or make the goal \"keys\".\n"
    "goal = \"exit\"\n";
inline constexpr std::string_view spent_unknown = "spent = \"FILL IN\"";
[[nodiscard]] std::string undecided_lines(const DraftEntries& entries);

/// Without it, a level that has lost its exit would pass once its keys are picked up.
[[nodiscard]] std::string goal_line(const std::vector<std::string>& goals);

}  // namespace wend::editors
