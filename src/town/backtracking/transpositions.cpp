#include "town/backtracking/transpositions.hpp"

#include <algorithm>
#include <bit>
#include <memory>

#include "core/random.hpp"

namespace wend::backtracking {
namespace {

constexpr unsigned longest_link = 15;
constexpr std::size_t slots_per_entry = 2;
constexpr std::size_t break_evens_per_entry = 24;
constexpr std::size_t bytes_per_entry =
    sizeof(Node) + slots_per_entry * sizeof(std::uint64_t) + break_evens_per_entry * sizeof(float);

/// Positions roughly double with each loop of streets.
std::size_t entries_wanted(const TollGrid& grid) {
  const int loops = static_cast<int>(grid.loops());
  return std::size_t{1} << std::clamp(std::max(std::min(loops + 3, 19), loops - 2), 4, 23);
}

}  // namespace

TranspositionTable::~TranspositionTable() {
  if (slots_.empty()) return;
  budget_.memory()->deallocate(slots_.data(), entries_.size() * bytes_per_entry);
}

void TranspositionTable::allocate() {
  std::size_t capacity = entries_wanted(grid_);
  capacity = std::min(capacity, std::bit_floor(budget_.memory_left() / 2 / bytes_per_entry));
  if (most_entries_ < capacity) capacity = std::bit_floor(static_cast<std::size_t>(most_entries_));
  if (capacity == 0) return;
  auto* slots = static_cast<Slot*>(budget_.memory()->allocate(capacity * bytes_per_entry));
  slots_ = {slots, slots_per_entry * capacity};
  std::uninitialized_value_construct(slots_.begin(), slots_.end());
  entries_ = {reinterpret_cast<Node*>(slots + slots_.size()), capacity};
  break_evens_ = {reinterpret_cast<float*>(entries_.data() + capacity),
                  break_evens_per_entry * capacity};
}

const Node* TranspositionTable::find(const Position& position) {
  if (position.streets() > most_streets) return nullptr;
  std::call_once(allocated_, &TranspositionTable::allocate, this);
  const std::uint32_t index = slots_.empty() ? none : find_or_add(position);
  return index == none ? nullptr : &entries_[index];
}

std::uint32_t TranspositionTable::find_or_add(const Position& position) {
  const std::uint64_t hash = scramble(scramble(position.east + position.at) ^ position.south);
  const std::uint64_t tag = hash >> 32U << 32U;
  std::uint32_t added = none;
  for (auto probe = static_cast<std::size_t>(hash);; ++probe) {
    Slot& slot = slots_[probe & (slots_.size() - 1)];
    std::uint64_t held = slot.load(std::memory_order_acquire);
    if (held == 0 && added == none) {
      Node node;
      if (used_.entries.load(std::memory_order_relaxed) >= entries_.size()) return none;
      if (!summarise(position, node)) return none;
      added = used_.entries.fetch_add(1, std::memory_order_relaxed);
      if (added >= entries_.size()) return none;
      std::construct_at(&entries_[added], node);
    }
    if (held == 0 && slot.compare_exchange_strong(held, tag | added)) return added;
    if ((held ^ tag) >> 32U != 0) continue;
    const auto index = static_cast<std::uint32_t>(held);
    const Node& found = entries_[index];
    if (Position{found.east, found.south, found.at} == position) return index;
  }
}

bool TranspositionTable::summarise(const Position& position, Node& node) {
  node = {.east = position.east,
          .south = position.south,
          .at = static_cast<std::uint8_t>(position.at),
          .fewest_steps = most_streets,
          .gain = static_cast<std::int8_t>(grid_.at_exit.above - grid_.at_exit.below)};
  BreakEvensBuilder builder;
  if (position.at == grid_.exit) {
    node.completions = grid_.at_exit;
    node.toll = {{1, 1}, {0, 0}};
    node.fewest_steps = 0;
    if (!node.completions.undecided.empty()) builder.add_exit(node.completions.undecided);
  }
  for (Ways first_ways = position.ways(grid_); first_ways != 0;) {
    Position next = position;
    unsigned way = take_first(first_ways);
    std::array<std::size_t, longest_link> streets;
    streets[0] = 4 * next.at + way;
    next.move(grid_, way);
    if (!next.trim(grid_)) continue;
    std::size_t length = 1;
    for (; length < longest_link && next.at != grid_.exit; ++length) {
      Ways ways = next.ways(grid_);
      way = take_first(ways);
      if (ways != 0) break;
      streets[length] = 4 * next.at + way;
      next.move(grid_, way);  // the only way on cuts nothing off
    }
    const std::uint32_t index = find_or_add(next);
    if (index == none) return false;
    add_link({streets.data(), length}, index, node, builder);
  }
  if (const std::optional<std::size_t> size = builder.size()) {
    const std::size_t first = used_.break_evens.fetch_add(*size, std::memory_order_relaxed);
    if (first + *size < break_evens_.size())
      node.break_evens = builder.write_to(&break_evens_[first]);
  }
  return true;
}

void TranspositionTable::add_link(std::span<const std::size_t> streets, std::uint32_t index,
                                  Node& node, BreakEvensBuilder& builder) const {
  const Node& later = entries_[index];
  std::uint32_t steps = 1;
  Completions completions = later.completions;
  TollBounds toll = later.toll;
  TollBounds back{{1, 1}, {0, 0}};
  for (std::size_t i = streets.size(); i-- > 0;) {
    const std::size_t street = streets[i];
    steps = steps << 2U | static_cast<std::uint32_t>(street % 4);
    if (grid_.wants_extreme) toll = toll.after(grid_.bounds[street]);
    if (completions.undecided.empty()) continue;
    completions = grid_.before(street, completions);
    back = {back.times * grid_.inverses[street], grid_.before(street, back.plus)};
    if (grid_.inverses[street].empty()) back.times = Interval::everything();
  }
  node.links[node.link_count++] = {steps, index};
  node.fewest_steps =
      std::min(node.fewest_steps, static_cast<std::uint8_t>(streets.size() + later.fewest_steps));
  node.completions.include(completions);
  node.toll.times.include(toll.times);
  node.toll.plus.include(toll.plus);
  if (!completions.undecided.empty())
    builder.add(later.break_evens, later.completions.undecided, back);
}

}  // namespace wend::backtracking
