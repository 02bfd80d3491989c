// Compares puzzles, and catches what a reader says of bad input.
#pragma once

#include <string>

#include "wend/read.hpp"

namespace wend::testing {

/// The message of the `Error` that the action throws, or "no error".
template <typename Action>
std::string error_of(const Action& action) {
  try {
    static_cast<void>(action());
  } catch (const Error& error) {
    return error.what();
  }
  return "no error";
}

inline bool same_town(const Town& a, const Town& b) {
  const auto open_tolls = [](const Town& town) {
    auto tolls = town.street_tolls;
    std::erase_if(tolls, [&](const auto& entry) { return !town.is_open(entry.first); });
    return tolls;
  };
  return a.width == b.width && a.height == b.height && a.start == b.start && a.exit == b.exit &&
         a.opening == b.opening && a.initial == b.initial && a.target == b.target &&
         a.tolls == b.tolls && a.closed == b.closed && open_tolls(a) == open_tolls(b) &&
         a.revisit == b.revisit;
}

}  // namespace wend::testing
