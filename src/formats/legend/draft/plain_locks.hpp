// Whether keys and doors of no colour belong with those that have one.
#pragma once

#include <map>
#include <string>

#include "formats/legend/draft/lock_table.hpp"

namespace wend::editors {

/// By `colour_by_name`, which is empty for the plain ones.
using LocksByColour = std::map<std::string, DraftLock>;

/// Moves keys or doors with no partner to the plain ones, or leaves the doors to the user.
void pair_plain_locks(LocksByColour& colours);

}  // namespace wend::editors
