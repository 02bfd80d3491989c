// A priority queue for small whole numbers (Dial, 1969). Each priority has a stack, made of chunks
// that are used again once they are empty.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <memory_resource>
#include <vector>

#include "core/budget.hpp"
#include "platform/compiler.hpp"

namespace wend::sokoban {

template <typename Item>
class BucketQueue {
 public:
  explicit BucketQueue(Budget& budget) : memory_(budget.memory()), tops_(budget.memory()) {}

  [[nodiscard]] bool empty() const { return size_ == 0; }
  [[nodiscard]] std::size_t size() const { return size_; }
  /// The queue must not be empty.
  [[nodiscard]] std::uint32_t least_priority() const { return least_; }

  void push(std::uint32_t priority, const Item& item) {
    if (priority >= tops_.size()) tops_.resize(2 * std::size_t{priority} + 1);
    Chunk*& top = tops_[priority];
    if (top == nullptr || top->size == top->items.size()) top = new_chunk(top);
    top->items[top->size++] = item;
    least_ = size_++ == 0 ? priority : std::min(least_, priority);
  }

  /// The newest item of the least priority.
  Item pop() {
    Chunk* const top = tops_[least_];
    const Item item = top->items[--top->size];
    --size_;
    if (top->size == 0) {
      tops_[least_] = top->below;
      if (top->below != nullptr) prefetch_chunk(top->below->below);
      top->below = unused_;
      unused_ = top;
      while (size_ > 0 && tops_[least_] == nullptr) ++least_;
    }
    return item;
  }

 private:
  struct Chunk {
    Chunk* below;
    std::uint32_t size;
    std::array<Item, 15> items;
  };

  WEND_ALWAYS_INLINE static void prefetch_chunk(const Chunk* chunk) {
    if (chunk == nullptr) return;
    for (std::size_t i = 0; i < chunk->items.size(); i += 4) prefetch(&chunk->items[i]);
    prefetch(&chunk->items.back());
    prefetch(chunk);
  }

  Chunk* new_chunk(Chunk* below) {
    Chunk* chunk = unused_;
    if (chunk != nullptr) {
      unused_ = chunk->below;
    } else {
      chunk = new (memory_.allocate(sizeof(Chunk), alignof(Chunk))) Chunk;
    }
    chunk->below = below;
    chunk->size = 0;
    return chunk;
  }

  std::pmr::monotonic_buffer_resource memory_;
  std::pmr::vector<Chunk*> tops_;
  Chunk* unused_ = nullptr;
  std::size_t size_ = 0;
  std::uint32_t least_ = 0;
};

}  // namespace wend::sokoban
