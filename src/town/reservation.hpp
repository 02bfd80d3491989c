#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory_resource>
#include <vector>

#include "core/budget.hpp"

namespace wend {

/// Holds memory in a budget, untouched, for what is allocated where the budget cannot see it, such
/// as the digits of big numbers.
class Reservation {
 public:
  explicit Reservation(Budget& budget, std::uint64_t bytes = 0) : bytes_(budget.memory()) {
    grow_to(bytes);
  }

  void grow_to(std::uint64_t bytes) {
    if (bytes <= bytes_.capacity()) return;
    bytes_.shrink_to_fit();
    bytes_.reserve(static_cast<std::size_t>(std::min<std::uint64_t>(bytes, bytes_.max_size())));
  }

 private:
  std::pmr::vector<std::byte> bytes_;
};

}  // namespace wend
