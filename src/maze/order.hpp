// An order of keys, as the engines that follow one need it.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "wend/maze.hpp"

namespace wend {

/// An entry of the order: it is met once `count` of the keys of that name are taken.
struct OrderEntry {
  std::string name;
  std::vector<std::size_t> keys;
  std::size_t count = 0;
};

/// How many entries are met, from the first on.
template <typename Taken>
std::size_t entries_met(const std::vector<OrderEntry>& entries, Taken taken) {
  const auto open = std::ranges::find_if(entries, [&](const OrderEntry& entry) {
    return std::cmp_less(std::ranges::count_if(entry.keys, taken), entry.count);
  });
  return open - entries.begin();
}

/// Whether a leg may pick up other keys than its own.
enum class Passing : std::uint8_t { refused, allowed };

}  // namespace wend
