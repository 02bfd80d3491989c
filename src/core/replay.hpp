#pragma once

#include <string>
#include <utility>

#include "wend/core.hpp"

namespace wend {

/// Walks a route with either puzzle's referee, which is left where the route ends or breaks.
template <typename Walk>
Verdict replay(Walk& walk, const Route& route) {
  Verdict verdict;
  for (const Step step : route) {
    if (auto refusal = walk.take(step)) {
      verdict.broken_step = verdict.steps;
      verdict.reason = std::move(*refusal);
      return verdict;
    }
    ++verdict.steps;
  }
  verdict.valid = walk.goal_met();
  verdict.reason = walk.missing();
  return verdict;
}

[[noreturn]] inline void refuse_found_route(const std::string& reason) {
  throw InternalError("the referee refuses the route that was found: " + reason);
}

/// `replay`, for a route that an engine found. Throws `InternalError` unless it is valid.
template <typename Walk>
void confirm_with(Walk& walk, const Route& route) {
  const Verdict verdict = replay(walk, route);
  if (!verdict.valid) refuse_found_route(verdict.reason);
}

}  // namespace wend
