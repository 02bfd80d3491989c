// Memory for the layers of a sweep. A layer is read in order while the next is written, so each
// region of it is written over as soon as its last block has been read, and the two together take
// little more room than one.
#pragma once

#include <algorithm>
#include <cstddef>
#include <deque>
#include <limits>
#include <map>
#include <memory_resource>
#include <mutex>
#include <span>
#include <unordered_map>

namespace wend::sweep {

/// Keeps the regions that are handed back, since touching fresh pages costs more than filling them.
/// Any thread may use it.
class RegionPool {
 public:
  static constexpr std::size_t alignment = 16;

  /// `usual_bytes` is a power of two.
  RegionPool(std::pmr::memory_resource* memory, std::size_t usual_bytes)
      : memory_(memory), usual_bytes_(usual_bytes) {}
  RegionPool(const RegionPool&) = delete;
  RegionPool& operator=(const RegionPool&) = delete;
  ~RegionPool();

  [[nodiscard]] std::size_t usual_bytes() const { return usual_bytes_; }
  /// At least so many bytes.
  std::span<std::byte> take(std::size_t bytes);
  void hand_back(std::span<std::byte> region);

 private:
  std::pmr::memory_resource* memory_;
  std::size_t usual_bytes_;
  std::mutex mutex_;
  std::multimap<std::size_t, std::byte*> spare_;  // by size
  std::unordered_map<std::byte*, std::size_t> all_;
};

class Arena {
 public:
  /// The owner of what must last as long as any of its layer.
  static constexpr std::size_t whole_layer = std::numeric_limits<std::size_t>::max();

  struct alignas(64) Region {  // each is written by one thread, and often
    std::span<std::byte> bytes;
    std::size_t last_owner = 0;  ///< the highest index of a block that lies in it
  };

  explicit Arena(RegionPool& pool) : pool_(pool) {}

  [[nodiscard]] std::size_t region_bytes() const { return pool_.usual_bytes(); }

  /// At least so many bytes of the layer that is being written. Any thread may call this.
  Region& open(std::size_t bytes);
  /// The layer that was written is now the one that is read, and the one before it is gone.
  /// Every `Slab` must be made anew.
  void next_layer();
  /// The blocks before this one have been read for the last time. One thread at a time may call
  /// this, beside those that write.
  void release_before(std::size_t owner);

 private:
  RegionPool& pool_;
  std::mutex mutex_;
  std::deque<Region> written_;
  std::multimap<std::size_t, std::span<std::byte>> read_;  // by the last owner
};

/// One thread's share of an arena, so that small requests take no lock.
class Slab {
 public:
  Slab() = default;
  explicit Slab(Arena& arena) : arena_(&arena) {}

  /// The block that the next requests are for.
  void set_owner(std::size_t owner) { owner_ = owner; }

  std::byte* take(std::size_t bytes) {
    bytes = (bytes + RegionPool::alignment - 1) & ~(RegionPool::alignment - 1);
    if (bytes > free_.size() || region_ == nullptr) {
      if (bytes > arena_->region_bytes() / 8) return claim(arena_->open(bytes)).bytes.data();
      region_ = &arena_->open(arena_->region_bytes());
      free_ = region_->bytes;
    }
    claim(*region_);
    std::byte* const taken = free_.data();
    free_ = free_.subspan(bytes);
    return taken;
  }

 private:
  Arena::Region& claim(Arena::Region& region) const {
    region.last_owner = std::max(region.last_owner, owner_);
    return region;
  }

  Arena* arena_ = nullptr;
  Arena::Region* region_ = nullptr;
  std::span<std::byte> free_;
  std::size_t owner_ = Arena::whole_layer;
};

}  // namespace wend::sweep
