#pragma once

#include <string_view>

#include "wend/api.hpp"

namespace wend::api {

/// The code for several results: an error outranks a no, which outranks a stop.
[[nodiscard]] constexpr Exit worst(Exit a, Exit b) {
  for (const Exit exit : {Exit::error, Exit::no, Exit::stopped}) {
    if (a == exit || b == exit) return exit;
  }
  return Exit::ok;
}

[[nodiscard]] constexpr Exit exit_of(Status status) {
  if (status == Status::solved) return Exit::ok;
  return status == Status::unsolvable ? Exit::no : Exit::stopped;
}

[[nodiscard]] constexpr std::string_view name_of(Status status) {
  if (status == Status::solved) return "solved";
  return status == Status::unsolvable ? "unsolvable" : "stopped";
}

/// The request is wrong, whatever its files hold.
class UsageError : public Error {
 public:
  using Error::Error;
};

}  // namespace wend::api
