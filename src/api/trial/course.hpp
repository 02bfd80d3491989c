// The mazes on which a solver is tried: some for each hurdle in turn, then random ones.
//
// A maze for a hurdle is drawn again until it has no later hurdle and, where that can be told
// cheaply, until the shortcut that it is meant for gives a wrong answer on it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "api/trial/hurdles.hpp"
#include "core/random.hpp"

namespace wend::api::trial {

class Course {
 public:
  Course(std::uint64_t seed, bool split, std::size_t random_mazes)
      : random_(seed), split_(split), random_mazes_(random_mazes) {}

  /// Absent after the last.
  [[nodiscard]] std::optional<Question> next();

 private:
  Random random_;
  bool split_;
  std::size_t random_mazes_;  // still to come
  std::size_t stage_ = 0;
  std::size_t drawn_ = 0;  // in this stage
};

/// Shaped like a real input, with one key in each quadrant; the two parts have different answers.
[[nodiscard]] Plan simplest_vault();

}  // namespace wend::api::trial
