// Runs a day-18 solver over the course, and narrows its first failure down.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

#include "api/call.hpp"
#include "api/trial/hurdles.hpp"
#include "wend/launch.hpp"

namespace wend::api::trial {

struct Terms {
  Launch launch;  ///< with no input yet
  std::uint64_t seed = 0;
  bool split = false;
  std::size_t random_mazes = 0;
};

enum class Fault : std::uint8_t { none, too_high, too_low, no_number, crash, hang, flood };

/// One run of the program.
struct Attempt {
  Question question;
  std::string input;
  Ending ending;
  std::optional<std::string> answer;
  Fault fault = Fault::none;
};

struct Outcome {
  std::size_t agreed = 0;  ///< mazes, before any failure
  bool stopped = false;    ///< before a failure or the end
  std::optional<Attempt> failure;
  Cause cause;
};

[[nodiscard]] Outcome try_solver(const Terms& terms, const Call& call);

}  // namespace wend::api::trial
