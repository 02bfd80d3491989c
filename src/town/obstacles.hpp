// Reasons why no route can meet a target that take no search to see.
#pragma once

#include <optional>
#include <string>

#include "core/budget.hpp"
#include "town/additive.hpp"

namespace wend {

/// `rest` comes from `after_opening`; `additive` is its additive form, if it has one.
[[nodiscard]] std::optional<std::string> simple_obstacle(const Town& rest, const Additive* additive,
                                                         Budget& budget);

}  // namespace wend
