#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "core/text.hpp"
#include "wend/core.hpp"

namespace wend::analysis {

/// Why something cannot be done: a sentence, and the places it names.
struct Cause {
  /// What the sentence comes down to. Causes with equal roots are cured together.
  struct Root {
    enum class Type : std::uint8_t {
      walls,
      barrier,   ///< `index` is the cell of a one-way passage or portal
      lock,      ///< `index` is a kind of door that never opens
      conflict,  ///< what can be reached one thing at a time cannot be reached in one route
    };
    Type type = Type::conflict;
    std::size_t index = 0;

    friend auto operator<=>(const Root&, const Root&) = default;
  };

  std::string words;
  std::vector<Place> places{};
  Root root{};
};

/// Whether a maze is as its designer made it, or is what is left of one after some steps.
enum class Moment : std::uint8_t { start, later };

/// "there are only 2", "only 1 is left"
[[nodiscard]] inline std::string only(std::int64_t count, Moment moment) {
  const char* const verb = count == 1 ? " is" : " are";
  return moment == Moment::start ? concat("there", verb, " only ", count)
                                 : concat("only ", count, verb, " left");
}

}  // namespace wend::analysis
