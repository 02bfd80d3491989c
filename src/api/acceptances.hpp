// The findings that a legend accepts.
#pragma once

#include <vector>

#include "api/batch.hpp"
#include "api/findings.hpp"

namespace wend::api {

/// The report's findings, with those that are accepted marked, and a note on each acceptance that
/// is proved to match none. A soft-lock that is accepted must not hide another, so the search goes
/// on within `limits`, and `found` gets what comes of it.
[[nodiscard]] std::vector<Remark> review(const Job& job, const Policy& policy, MazeReport& found,
                                         const Limits& limits);

}  // namespace wend::api
