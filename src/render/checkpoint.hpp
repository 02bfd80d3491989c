// How a limit reaches the long loops of a drawing.
#pragma once

#include "core/budget.hpp"

namespace wend::render {

/// Call it now and then: it throws `Stopped` once its budget, if it has one, is used up.
struct Checkpoint {
  const Budget* budget = nullptr;

  void operator()() const {
    if (budget != nullptr) budget->check();
  }
};

}  // namespace wend::render
