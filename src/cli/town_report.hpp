// `explain` for a town.
#pragma once

#include "cli/batch.hpp"
#include "cli/findings.hpp"

namespace wend::cli {

Exit explain_town(const Job& job, const Policy& policy);

}  // namespace wend::cli
