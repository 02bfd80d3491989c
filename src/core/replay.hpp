#pragma once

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

}  // namespace wend
