#pragma once

#include "api/call.hpp"

namespace wend::api {

/// Runs a command, and again whenever a file that it read, or failed to, has changed. Once it is
/// cancelled, it returns the code of the last run.
Exit watch(const Call& call, Exit (*run_once)(const Call&));

}  // namespace wend::api
