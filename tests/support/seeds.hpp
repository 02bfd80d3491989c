#pragma once

#include <cstdint>
#include <cstdlib>
#include <numeric>
#include <string>
#include <vector>

namespace wend::testing {

/// The first so many seeds, or a multiple of them if WEND_TEST_EFFORT says so.
inline std::vector<std::uint64_t> seeds(std::size_t count) {
  const char* const effort = std::getenv("WEND_TEST_EFFORT");
  std::vector<std::uint64_t> all(count * (effort != nullptr ? std::stoul(effort) : 1));
  std::iota(all.begin(), all.end(), 0);
  return all;
}

}  // namespace wend::testing
