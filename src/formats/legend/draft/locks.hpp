// Guesses which keys open which doors, and which switches and plates work which gates.
#pragma once

#include <string>
#include <vector>

#include "formats/legend/draft/sorts.hpp"

namespace wend::editors {

struct LockGuess {
  std::string tables;  ///< each `[keys.NAME]` and `[gates.NAME]`
  DraftEntries floor;  ///< doors that say they have no lock
};

/// It changes the role of the sorts that it takes for doors, or can make nothing of.
[[nodiscard]] LockGuess guess_locks(std::vector<Sort>& sorts);

}  // namespace wend::editors
