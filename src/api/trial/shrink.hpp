// Makes a maze smaller for as long as a program still fails on it.
//
// It takes away keys and doors, rows and columns, and passages; it cuts corners and moves things.
// No step may bring in a new hurdle, or the failure could slip to another fault on the way.
#pragma once

#include <functional>

#include "api/trial/hurdles.hpp"

namespace wend::api::trial {

/// `fails` is asked once at most about each maze. The last of which it says so is the smallest.
/// `goes_on` is asked before that.
void shrink(Question question, const std::function<bool(const Question&)>& fails,
            const std::function<bool()>& goes_on);

/// Without the spare walls that keep the centre of a split maze in the middle.
[[nodiscard]] Plan off_centre(const Plan& plan);

}  // namespace wend::api::trial
