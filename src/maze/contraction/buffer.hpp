#pragma once

#include <cstddef>
#include <memory_resource>
#include <type_traits>

namespace wend::contraction {

/// An array that is not cleared first, so that the pages which are never used cost nothing.
template <typename Item>
class Buffer {
  static_assert(std::is_trivially_copyable_v<Item>);

 public:
  Buffer(std::size_t size, std::pmr::memory_resource* memory)
      : allocator_(memory), size_(size), items_(allocator_.allocate(size)) {}
  ~Buffer() { allocator_.deallocate(items_, size_); }
  Buffer(const Buffer&) = delete;
  Buffer& operator=(const Buffer&) = delete;

  [[nodiscard]] Item* data() const { return items_; }
  [[nodiscard]] std::size_t size() const { return size_; }
  Item& operator[](std::size_t index) const { return items_[index]; }

 private:
  std::pmr::polymorphic_allocator<Item> allocator_;
  std::size_t size_;
  Item* items_;
};

}  // namespace wend::contraction
