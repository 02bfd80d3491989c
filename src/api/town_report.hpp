// `explain` for a town.
#pragma once

#include "api/batch.hpp"
#include "api/findings.hpp"

namespace wend::api {

Exit explain_town(const Job& job, const Policy& policy);

}  // namespace wend::api
