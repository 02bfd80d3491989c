// Routes with counts: "2E 3S", "E2 S3", "east 2, south 3", and Sokoban's "3r2(uL)".
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "formats/decode.hpp"
#include "wend/core.hpp"

namespace wend {

/// Takes the steps, numbers and separators of a route in order, and then repeats the steps.
class CountedRoute {
 public:
  /// What stands between two things. A number goes with the nearer of its neighbours.
  enum class Gap : std::uint8_t { none, blank, comma, stop, end };

  explicit CountedRoute(const Text& text) : text_(text) {}

  void add_step(Step step);
  /// `where` is a piece of the text.
  void add_count(int count, std::string_view where);
  void add_gap(Gap gap);
  void open_group();
  void close_group();

  /// Where a count could go with either neighbour, it goes as the others do. If none of them
  /// tells, it stands first if `lurd`, and is refused otherwise.
  [[nodiscard]] Route expand(bool lurd) &&;

 private:
  /// Between two indices into `steps_`.
  struct Span {
    std::size_t begin = 0;
    std::size_t end = 0;
  };
  struct Count {
    std::size_t times = 0;
    std::string_view where;
    Span before;
    Span after;
    Gap gap_before = Gap::end;
    Gap gap_after = Gap::end;
  };
  struct Group {
    std::size_t begin = 0;
    std::optional<std::size_t> count;  ///< the one that stands right before it
  };

  [[nodiscard]] bool stands_first(const Count& count, bool lurd) const;

  const Text& text_;
  Route steps_;
  std::vector<Count> counts_;
  std::vector<Group> groups_;
  Span last_;             // the last step or group
  Gap gap_ = Gap::end;    // since the last step, group or count
  bool waiting_ = false;  // the last count has nothing after it yet
  bool some_first_ = false;
  bool some_last_ = false;
};

}  // namespace wend
