// A set of up to 128 targets, one bit each.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>

#include "core/random.hpp"
#include "platform/int128.hpp"

namespace wend::contraction {

using TargetSet = UInt128;

inline constexpr int max_targets = 128;

[[nodiscard]] constexpr TargetSet only(int target) { return TargetSet{1} << target; }

[[nodiscard]] constexpr TargetSet first_targets(int count) {
  return count == max_targets ? ~TargetSet{0} : only(count) - 1;
}

[[nodiscard]] constexpr bool has(TargetSet set, int target) { return (set & only(target)) != 0; }

[[nodiscard]] constexpr bool is_subset(TargetSet part, TargetSet whole) {
  return (part & ~whole) == 0;
}

[[nodiscard]] constexpr int lowest(TargetSet set) {
  const auto low = static_cast<std::uint64_t>(set);
  return low != 0 ? std::countr_zero(low)
                  : 64 + std::countr_zero(static_cast<std::uint64_t>(set >> 64U));
}

[[nodiscard]] constexpr std::uint64_t hash_of(TargetSet set, std::uint64_t more) {
  return scramble(static_cast<std::uint64_t>(set) ^
                  scramble(more + 0x9e3779b97f4a7c15U * static_cast<std::uint64_t>(set >> 64U)));
}

/// For `for (const int target : Members(set))`.
class Members {
 public:
  explicit constexpr Members(TargetSet set) : left_(set) {}

  [[nodiscard]] constexpr Members begin() const { return *this; }
  [[nodiscard]] static constexpr Members end() { return Members(0); }
  constexpr int operator*() const { return lowest(left_); }
  constexpr void operator++() { left_ &= left_ - 1; }
  constexpr bool operator==(const Members&) const = default;

 private:
  TargetSet left_;
};

}  // namespace wend::contraction
