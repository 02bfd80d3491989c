#include "town/sweep/arena.hpp"

#include <bit>
#include <iterator>

#include "search/spin.hpp"

namespace wend::sweep {

RegionPool::~RegionPool() {
  for (const auto& [start, size] : all_) memory_->deallocate(start, size, alignment);
}

std::span<std::byte> RegionPool::take(std::size_t bytes) {
  // There are sixteen sizes to each doubling, so that a spare region often fits.
  const std::size_t step = std::max(std::bit_floor(bytes) / 16, alignment);
  bytes = (bytes + step - 1) / step * step;
  const auto lock = search::lock_soon(mutex_);
  const auto past = spare_.upper_bound(bytes);
  if (past != spare_.begin() && std::prev(past)->first == bytes) {
    return {spare_.extract(std::prev(past)).mapped(),
            bytes};  // the latest, which may be in a cache
  }
  for (std::size_t freed = 0; freed < bytes && !spare_.empty();) {
    const auto largest = spare_.extract(std::prev(spare_.end()));
    all_.erase(largest.mapped());
    memory_->deallocate(largest.mapped(), largest.key(), alignment);
    freed += largest.key();
  }
  auto* const start = static_cast<std::byte*>(memory_->allocate(bytes, alignment));
  all_.emplace(start, bytes);
  return {start, bytes};
}

void RegionPool::hand_back(std::span<std::byte> region) {
  const auto lock = search::lock_soon(mutex_);
  spare_.emplace(region.size(), region.data());
}

Arena::Region& Arena::open(std::size_t bytes) {
  const std::span<std::byte> region = pool_.take(bytes);
  const auto lock = search::lock_soon(mutex_);
  Region& opened = written_.emplace_back();
  opened.bytes = region;
  return opened;
}

void Arena::next_layer() {
  for (const auto& [owner, bytes] : read_) pool_.hand_back(bytes);
  read_.clear();
  for (const Region& region : written_) read_.emplace(region.last_owner, region.bytes);
  written_.clear();
}

void Arena::release_before(std::size_t owner) {
  for (; !read_.empty() && read_.begin()->first < owner; read_.erase(read_.begin())) {
    pool_.hand_back(read_.begin()->second);
  }
}

}  // namespace wend::sweep
