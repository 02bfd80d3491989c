// Memory for one layer of the sweep: handed out in order, and taken back all at once.
#pragma once

#include <algorithm>
#include <cstddef>
#include <memory_resource>
#include <mutex>
#include <span>
#include <vector>

#include "search/spin.hpp"

namespace wend::sweep {

class Arena {
 public:
  static constexpr std::size_t alignment = 16;

  explicit Arena(std::pmr::memory_resource* memory) : memory_(memory) {}
  Arena(const Arena&) = delete;
  Arena& operator=(const Arena&) = delete;
  ~Arena() {
    for (const auto region : regions_) memory_->deallocate(region.data(), region.size(), alignment);
  }

  /// Any thread may call this. `bytes` is a multiple of the alignment.
  std::byte* take(std::size_t bytes) {
    const auto lock = search::lock_soon(mutex_);
    for (; current_ < regions_.size(); ++current_, used_ = 0) {
      if (used_ + bytes <= regions_[current_].size()) break;
    }
    if (current_ == regions_.size()) {
      const std::size_t size = std::max(bytes, next_size_);
      regions_.emplace_back(static_cast<std::byte*>(memory_->allocate(size, alignment)), size);
      next_size_ = std::min(largest_region, std::max(huge_page, 2 * next_size_));
    }
    used_ += bytes;
    return regions_[current_].data() + used_ - bytes;
  }

  /// Has the system supply the first pages ahead of need.
  void warm() {
    constexpr std::size_t page = 4096;
    std::byte* const first = take(huge_page);
    for (std::size_t at = 0; at < huge_page; at += page) first[at] = {};
    reuse();
  }

  /// Keeps the memory, since touching fresh pages costs more than filling them does.
  void reuse() { current_ = used_ = 0; }

 private:
  static constexpr std::size_t huge_page = std::size_t{2} << 20U;
  static constexpr std::size_t largest_region = std::size_t{32} << 20U;

  std::pmr::memory_resource* memory_;
  std::mutex mutex_;
  std::vector<std::span<std::byte>> regions_;
  std::size_t current_ = 0;
  std::size_t used_ = 0;
  std::size_t next_size_ = std::size_t{256} << 10U;
};

/// One thread's share of an arena, so that small requests take no lock.
class Slab {
 public:
  Slab() = default;
  explicit Slab(Arena& arena) : arena_(&arena) {}

  std::byte* take(std::size_t bytes) {
    bytes = (bytes + Arena::alignment - 1) & ~(Arena::alignment - 1);
    if (bytes > free_.size()) {
      if (bytes > size / 4) return arena_->take(bytes);
      free_ = {arena_->take(size), size};
    }
    std::byte* const taken = free_.data();
    free_ = free_.subspan(bytes);
    return taken;
  }

 private:
  static constexpr std::size_t size = std::size_t{64} << 10U;

  Arena* arena_ = nullptr;
  std::span<std::byte> free_;
};

}  // namespace wend::sweep
