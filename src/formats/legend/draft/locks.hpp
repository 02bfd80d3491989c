// Guesses which keys open which doors, and which portals lead where.
#pragma once

#include <string>
#include <vector>

#include "formats/legend/draft/sorts.hpp"

namespace wend::editors {

/// A selector in a draft, and the comment beside it.
struct DraftEntry {
  std::string selector;
  std::string comment;
};

struct LockGuess {
  std::string tables;  ///< each `[keys.NAME]`
  std::vector<DraftEntry> portals;
  std::vector<DraftEntry> floor;  ///< doors that may have no lock
  std::vector<DraftEntry> open;   ///< doors and portals that are drawn on walls
};

/// It changes the role of the sorts that it takes for doors, or can make nothing of.
[[nodiscard]] LockGuess guess_locks(std::vector<Sort>& sorts);

}  // namespace wend::editors
