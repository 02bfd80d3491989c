// A growing table of rows of equal length, counted by a `Budget`. It grows by blocks, so that a row
// never moves and the table is never held twice.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <memory>
#include <memory_resource>
#include <span>
#include <type_traits>
#include <vector>

#include "core/budget.hpp"

namespace wend::search {

/// A `Length` that is known when compiling saves a multiplication.
template <typename Item, std::size_t Length = std::dynamic_extent>
class Rows {
  static_assert(std::is_trivially_destructible_v<Item>);

 public:
  explicit Rows(Budget& budget, std::size_t length = Length)
      : length_(length), blocks_(budget.memory()) {}
  Rows(const Rows&) = delete;
  Rows& operator=(const Rows&) = delete;
  ~Rows() {
    for (Item* block : blocks_) {
      if (block != nullptr) allocator().deallocate(block, block_rows * length());
    }
  }

  [[nodiscard]] std::uint32_t size() const { return size_; }
  [[nodiscard]] std::span<Item> operator[](std::uint32_t row) { return {at(row), length()}; }
  [[nodiscard]] std::span<const Item> operator[](std::uint32_t row) const {
    return {at(row), length()};
  }

  /// Returns the number of the new row.
  std::uint32_t add(std::span<const Item> row) {
    if (size_ % block_rows == 0) add_block();
    std::uninitialized_copy_n(row.data(), length(), at(size_));
    return size_++;
  }

 private:
  static constexpr std::uint32_t block_rows = 256;
  static constexpr std::uint32_t most_rows = std::numeric_limits<std::int32_t>::max() - block_rows;

  [[nodiscard]] std::size_t length() const {
    return Length == std::dynamic_extent ? length_ : Length;
  }
  [[nodiscard]] Item* at(std::uint32_t row) const {
    return blocks_[row / block_rows] + row % block_rows * length();
  }
  [[nodiscard]] std::pmr::polymorphic_allocator<Item> allocator() const {
    return blocks_.get_allocator();
  }
  void add_block() {
    if (size_ > most_rows) throw Stopped("the search has more states than it can number");
    blocks_.resize(size_ / block_rows + 1);
    blocks_.back() = allocator().allocate(block_rows * length());
  }

  std::size_t length_;
  std::pmr::vector<Item*> blocks_;
  std::uint32_t size_ = 0;
};

}  // namespace wend::search
