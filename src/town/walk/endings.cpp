#include "town/walk/endings.hpp"

#include <algorithm>
#include <bit>
#include <memory>

#include "core/random.hpp"

namespace wend::walk {
namespace {

constexpr unsigned longest_link = 15;
constexpr std::size_t slots_per_entry = 2;
constexpr std::size_t break_evens_per_entry = 24;
constexpr std::size_t bytes_per_entry = sizeof(Ending) + slots_per_entry * sizeof(std::uint64_t) +
                                        break_evens_per_entry * sizeof(float);

/// Positions roughly double with each loop of streets.
std::size_t entries_wanted(const Course& course) {
  const int loops = static_cast<int>(course.loops());
  return std::size_t{1} << std::clamp(std::max(std::min(loops + 3, 19), loops - 2), 4, 23);
}

}  // namespace

Endings::~Endings() {
  if (slots_.empty()) return;
  budget_.memory()->deallocate(slots_.data(), entries_.size() * bytes_per_entry);
}

void Endings::allocate() {
  std::size_t capacity = entries_wanted(course_);
  capacity = std::min(capacity, std::bit_floor(budget_.memory_left() / 2 / bytes_per_entry));
  if (capacity == 0) return;
  auto* slots = static_cast<Slot*>(budget_.memory()->allocate(capacity * bytes_per_entry));
  slots_ = {slots, slots_per_entry * capacity};
  std::uninitialized_value_construct(slots_.begin(), slots_.end());
  entries_ = {reinterpret_cast<Ending*>(slots + slots_.size()), capacity};
  break_evens_ = {reinterpret_cast<float*>(entries_.data() + capacity),
                  break_evens_per_entry * capacity};
}

const Ending* Endings::find(const Position& position) {
  if (position.streets() > most_streets) return nullptr;
  std::call_once(allocated_, &Endings::allocate, this);
  const std::uint32_t index = slots_.empty() ? none : find_or_add(position);
  return index == none ? nullptr : &entries_[index];
}

std::uint32_t Endings::find_or_add(const Position& position) {
  const std::uint64_t hash = scramble(scramble(position.east + position.at) ^ position.south);
  const std::uint64_t tag = hash >> 32U << 32U;
  std::uint32_t added = none;
  for (std::size_t probe = hash;; ++probe) {
    Slot& slot = slots_[probe & (slots_.size() - 1)];
    std::uint64_t held = slot.load(std::memory_order_acquire);
    if (held == 0 && added == none) {
      Ending ending;
      if (used_.entries.load(std::memory_order_relaxed) >= entries_.size()) return none;
      if (!summarise(position, ending)) return none;
      added = used_.entries.fetch_add(1, std::memory_order_relaxed);
      if (added >= entries_.size()) return none;
      std::construct_at(&entries_[added], ending);
    }
    if (held == 0 && slot.compare_exchange_strong(held, tag | added)) return added;
    if ((held ^ tag) >> 32U != 0) continue;
    const auto index = static_cast<std::uint32_t>(held);
    const Ending& found = entries_[index];
    if (Position{found.east, found.south, found.at} == position) return index;
  }
}

bool Endings::summarise(const Position& position, Ending& ending) {
  ending = {.east = position.east,
            .south = position.south,
            .at = static_cast<std::uint8_t>(position.at),
            .fewest_steps = most_streets,
            .gain = static_cast<std::int8_t>(course_.at_exit.above - course_.at_exit.below)};
  BreakEvensDraft draft;
  if (position.at == course_.exit) {
    ending.outlook = course_.at_exit;
    ending.toll = {{1, 1}, {0, 0}};
    ending.fewest_steps = 0;
    if (!ending.outlook.undecided.empty()) draft.add_exit(ending.outlook.undecided);
  }
  for (Ways first_ways = position.ways(course_); first_ways != 0;) {
    Position next = position;
    unsigned way = take_first(first_ways);
    std::array<std::size_t, longest_link> streets;
    streets[0] = 4 * next.at + way;
    next.move(course_, way);
    if (!next.trim(course_)) continue;
    std::size_t length = 1;
    for (; length < longest_link && next.at != course_.exit; ++length) {
      Ways ways = next.ways(course_);
      way = take_first(ways);
      if (ways != 0) break;
      streets[length] = 4 * next.at + way;
      next.move(course_, way);  // the only way on cuts nothing off
    }
    const std::uint32_t index = find_or_add(next);
    if (index == none) return false;
    add_link({streets.data(), length}, index, ending, draft);
  }
  if (const std::optional<std::size_t> size = draft.size()) {
    const std::size_t first = used_.break_evens.fetch_add(*size, std::memory_order_relaxed);
    if (first + *size < break_evens_.size())
      ending.break_evens = draft.write_to(&break_evens_[first]);
  }
  return true;
}

void Endings::add_link(std::span<const std::size_t> streets, std::uint32_t index, Ending& ending,
                       BreakEvensDraft& draft) const {
  const Ending& later = entries_[index];
  std::uint32_t steps = 1;
  Outlook outlook = later.outlook;
  TollBounds toll = later.toll;
  TollBounds back{{1, 1}, {0, 0}};
  for (std::size_t i = streets.size(); i-- > 0;) {
    const std::size_t street = streets[i];
    steps = steps << 2U | static_cast<std::uint32_t>(street % 4);
    if (course_.wants_extreme) toll = toll.after(course_.bounds[street]);
    if (outlook.undecided.empty()) continue;
    outlook = course_.before(street, outlook);
    back = {back.times * course_.inverses[street], course_.before(street, back.plus)};
    if (course_.inverses[street].empty()) back.times = Interval::everything();
  }
  ending.links[ending.link_count++] = {steps, index};
  ending.fewest_steps =
      std::min(ending.fewest_steps, static_cast<std::uint8_t>(streets.size() + later.fewest_steps));
  ending.outlook.include(outlook);
  ending.toll.times.include(toll.times);
  ending.toll.plus.include(toll.plus);
  if (!outlook.undecided.empty()) draft.add(later.break_evens, later.outlook.undecided, back);
}

}  // namespace wend::walk
