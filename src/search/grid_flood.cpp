#include "search/grid_flood.hpp"

#include <algorithm>

#include "platform/compiler.hpp"

namespace wend::search {
namespace {

constexpr unsigned all_links = 15;
constexpr std::size_t lookahead = 16;  // also the room that the queue keeps free

}  // namespace

GridFlood::GridFlood(std::span<const std::uint8_t> cells, Cell stride, Budget& budget)
    : cells_(cells),
      offset_of_bit_{0, 0 - stride, 1, 0, stride, 0, 0, 0, ~Cell{0}},
      budget_(budget),
      reached_(cells.size(), budget.memory()),
      queue_(512) {}

// A new mark forgets everything at once, but every 63rd needs a pass over the whole grid.
void GridFlood::clear() {
  if (queue_is_whole_ && tail_ < reached_.size() / 1024) {
    for (std::size_t at = 0; at < tail_; ++at) reached_[static_cast<Cell>(queue_[at])] = 0;
  } else if (mark_ += 4; mark_ == 0) {
    std::ranges::fill(reached_, 0);
    mark_ = 4;
  }
  head_ = tail_ = 0;
  queue_is_whole_ = true;
}

void GridFlood::seed(Cell cell) {
  reached_[cell] = mark_;
  seed_unreached(cell);
}

void GridFlood::seed_unreached(Cell cell) {
  if (tail_ + lookahead > queue_.size()) make_room();
  queue_[tail_++] = cell;
}

/// Returns false if there is none; otherwise it is at the head of the queue.
bool GridFlood::spread_to_special_cell() {
  const std::uint8_t* const cells = cells_.data();
  const Cell* const offset_of_bit = offset_of_bit_.data();
  std::uint8_t* const marks = reached_.data();
  const auto last = static_cast<Cell>(cells_.size() - 1);
  const Cell stride = offset_of_bit[4];
  const unsigned mark = mark_;
  while (head_ < tail_) {
    if (tail_ + lookahead > queue_.size()) make_room();
    std::uint64_t* const queue = queue_.data();
    const std::uint64_t* const full = queue + queue_.size() - lookahead;
    const std::uint64_t* head = queue + head_;
    std::uint64_t* tail = queue + tail_;
    for (; head < tail && tail <= full; ++head) {
      // On a big map the front of the flood outgrows the cache. What lies past the tail is stale,
      // but still a cell.
      const auto soon = static_cast<Cell>(head[lookahead]);
      prefetch(cells + soon);
      prefetch(marks + soon);
      prefetch(marks + std::max(soon, stride) - stride);
      prefetch(marks + std::min(soon + stride, last));
      const auto cell = static_cast<Cell>(*head);
      const unsigned links = cells[cell];
      if (links > all_links) break;
      const std::uint64_t one_step_on = ((*head >> 32U) + 1) << 32U;
      // A missing link leads to the cell itself, which is reached already; so there is nothing to
      // branch on.
      for (unsigned way = 0; way < 4; ++way) {
        const Cell next = cell + offset_of_bit[links & 1U << way];
        const unsigned before = marks[next];
        const unsigned if_new = 0 - ((before - mark) >> 31U);
        marks[next] = static_cast<std::uint8_t>(before ^ ((before ^ (mark | way)) & if_new));
        *tail = one_step_on | next;
        tail += if_new & 1U;
      }
    }
    head_ = head - queue;
    tail_ = tail - queue;
    if (head < tail && tail <= full) return true;
  }
  return false;
}

void GridFlood::spread_from(Cell cell, std::uint32_t steps) {
  for (unsigned way = 0; way < 4; ++way) {
    const Cell next = cell + offset_of_bit_[1U << way];
    if ((cells_[cell] & 1U << way) == 0 || reached(next)) continue;
    reached_[next] = static_cast<std::uint8_t>(mark_ | way);
    queue_[tail_++] = std::uint64_t{steps + 1} << 32U | next;
  }
}

/// Moves what is waiting to the front of the queue, unless the queue is small or crowded.
void GridFlood::make_room() {
  if (queue_.size() < 4096 || 4 * (tail_ - head_) > queue_.size()) {
    queue_.resize(2 * queue_.size());
    return;
  }
  if (timed_) budget_.check({.phase = "survey"});
  std::copy(queue_.data() + head_, queue_.data() + tail_, queue_.data());
  tail_ -= head_;
  head_ = 0;
  queue_is_whole_ = false;
}

}  // namespace wend::search
