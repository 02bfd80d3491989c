// The positions that a search has met, each with the fewest steps known.
//
// A *layout* is where the crates are. Its slot of the hash table also holds the walker's cells, for
// both ways, so one read from memory finds a duplicate, a rival and a meeting; a layout that fills
// its slot takes another. The search can ask for that read early. With `search::StateStore` it
// takes four reads, each waiting for the last, and they were over half of the time.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <memory_resource>
#include <span>
#include <utility>
#include <vector>

#include "core/budget.hpp"
#include "maze/sokoban/board.hpp"
#include "platform/compiler.hpp"
#include "platform/vector16.hpp"

namespace wend::sokoban {

/// A bit for each cell that holds a crate.
template <std::size_t Words>
class Layout {
 public:
  static constexpr std::size_t word_bits = 64;
  static constexpr std::size_t most_cells = Words * word_bits;

  Layout() = default;
  explicit Layout(std::span<const Cell> crates) {
    for (const Cell crate : crates) flip(crate);
  }
  Layout(std::span<const Cell> crates, std::span<const Cell> image) {
    for (const Cell crate : crates) flip(image[crate]);
  }

  [[nodiscard]] Layout moved(Cell from, Cell to) const {
    Layout layout = *this;
    layout.flip(from);
    layout.flip(to);
    return layout;
  }
  [[nodiscard]] bool contains(const Layout& other) const {
    std::uint64_t missing = 0;
    for (std::size_t i = 0; i < Words; ++i) missing |= other.words_[i] & ~words_[i];
    return missing == 0;
  }
  [[nodiscard]] unsigned count_missing_from(const Layout& other) const {
    unsigned count = 0;
    for (std::size_t i = 0; i < Words; ++i) count += std::popcount(words_[i] & ~other.words_[i]);
    return count;
  }
  /// Lists the crates in order.
  void unpack(std::span<Cell> crates) const {
    auto crate = crates.begin();
    for (std::size_t i = 0; i < Words; ++i) {
      for (std::uint64_t bits = words_[i]; bits != 0; bits &= bits - 1) {
        *crate++ = static_cast<Cell>(i * word_bits + std::countr_zero(bits));
      }
    }
  }
  [[nodiscard]] std::uint32_t hash() const {
    std::uint64_t mixed = 0;
    for (const std::uint64_t word : words_) {
      mixed = (mixed ^ word) * 0x9e3779b97f4a7c15U;
      mixed ^= mixed >> 32U;
    }
    return static_cast<std::uint32_t>(mixed * 0xbf58476d1ce4e5b9U >> 32U);
  }

  friend bool operator==(const Layout& a, const Layout& b) {
    std::uint64_t different = 0;  // the array's own `==` calls `memcmp`
    for (std::size_t i = 0; i < Words; ++i) different |= a.words_[i] ^ b.words_[i];
    return different == 0;
  }
  friend auto operator<=>(const Layout&, const Layout&) = default;

 private:
  void flip(Cell cell) {
    // Indexing by a variable would take the words out of the registers.
    for (std::size_t i = 0; i < Words; ++i) {
      words_[i] ^= std::uint64_t{Words == 1 || cell / word_bits == i} << (cell % word_bits);
    }
  }

  std::array<std::uint64_t, Words> words_{};
};

/// One way has brought the walker to a cell of some layout in so many steps.
class Visit {
 public:
  static constexpr std::uint32_t most_steps = (1U << 17U) - 1;

  Visit() = default;
  Visit(Way way, Cell walker, std::uint32_t steps)
      : bits_(steps << steps_shift | unsigned{way} << cell_bits | (walker + 1U)) {}

  [[nodiscard]] bool empty() const { return bits_ == 0; }
  [[nodiscard]] Way way() const { return static_cast<Way>(bits_ >> cell_bits & 1U); }
  [[nodiscard]] Cell walker() const { return static_cast<Cell>(bits_ % (1U << cell_bits) - 1); }
  [[nodiscard]] std::uint32_t steps() const { return bits_ >> steps_shift; }
  /// Whether they have one way and one cell.
  [[nodiscard]] bool repeats(Visit other) const {
    return (bits_ ^ other.bits_) % needless_bit == 0;
  }

  /// A needless visit is not expanded: the walker gets there as soon from another.
  [[nodiscard]] Visit needless() const {
    Visit visit = *this;
    visit.bits_ |= needless_bit;
    return visit;
  }

  /// Bit i is set if the i-th visit is empty or repeats this one, and bit 4 + i if it is of the
  /// other way.
  [[nodiscard]] unsigned compare(const std::array<Visit, 4>& visits) const {
    using Four = Vector16<std::int32_t>;
    const auto all = std::bit_cast<Four>(visits);
    const Four changed = all ^ (Four{} + static_cast<std::int32_t>(bits_));
    const Four unused = all == 0;
    const Four fits = unused | ((changed & int{needless_bit - 1}) == 0);
    const Four opposes = ~(unused | ((changed & int{way_bit}) == 0));
    const Four flags = (fits & Four{1, 2, 4, 8}) | (opposes & Four{16, 32, 64, 128});
    const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(flags);
    const std::uint64_t both = halves[0] | halves[1];
    return static_cast<unsigned>(both | both >> 32U);
  }

  friend bool operator==(Visit, Visit) = default;

 private:
  static constexpr unsigned cell_bits = 13;
  static constexpr unsigned way_bit = 1U << cell_bits;
  static constexpr unsigned needless_bit = 1U << (cell_bits + 1);
  static constexpr unsigned steps_shift = cell_bits + 2;
  static_assert(Board::anywhere + 1U < 1U << cell_bits);

  std::uint32_t bits_ = 0;
};

template <std::size_t Words>
class PositionTable {
 public:
  explicit PositionTable(Budget& budget) : budget_(budget), slots_(128, budget.memory()) {}

  /// Inlined by force: g++ takes it for a function with no effect, and drops the call.
  WEND_ALWAYS_INLINE void prefetch(const Layout<Words>& layout) {
    const std::size_t home = home_in(slots_, layout);
    for (const std::size_t ahead : {0, 2, 4}) {
      wend::prefetch(&slots_[std::min(home + ahead, slots_.size() - 1)]);
    }
  }

  /// Calls `stop(Visit&)` for the layout's visits, until it returns true.
  template <typename Stop>
  bool any_of(const Layout<Words>& layout, const Stop& stop) {
    for (Slot* slot = find(layout, home_of(layout));; slot = find(layout, after(slot))) {
      for (Visit& visit : slot->visits) {
        if (visit.empty()) return false;
        if (stop(visit)) return true;
      }
    }
  }

  struct Outcome {
    bool kept;  ///< no visit as short to the same cell was known
    bool met;   ///< the other way has been to the layout
  };

  /// There must be room. Which outcome it has is hard to predict, so it branches on none.
  Outcome improve(const Layout<Words>& layout, Visit visit) {
    unsigned met = 0;
    Visit* known = nullptr;
    Slot* slot = find(layout, home_of(layout));
    for (;; slot = find(layout, after(slot))) {
      const unsigned flags = visit.compare(slot->visits);
      const unsigned fits = flags % 16;
      met |= flags / 16;
      if (known == nullptr && fits != 0) known = &slot->visits[std::countr_zero(fits)];
      if (slot->visits.back().empty()) break;
    }
    const bool kept = (unsigned{known->empty()} | unsigned{visit.steps() < known->steps()}) != 0;
    taken_ += unsigned{known == slot->visits.data()} & unsigned{known->empty()};
    slot->layout = layout;
    *known = kept ? visit : *known;
    return {kept, met != 0};
  }

  /// For so many calls of `improve`.
  void make_room(std::size_t visits) {
    while (taken_ + visits >= slots_.size() / 8 * 5) grow();
  }

 private:
  static constexpr std::size_t small_table = std::size_t{1} << 14U;
  static constexpr std::size_t large_table = std::size_t{1} << 20U;

  struct Slot {
    std::array<Visit, 4> visits;  // filled from the front
    Layout<Words> layout;

    [[nodiscard]] bool empty() const { return visits.front().empty(); }
  };

  static std::size_t home_in(const std::pmr::vector<Slot>& slots, const Layout<Words>& layout) {
    return static_cast<std::size_t>(std::uint64_t{layout.hash()} * slots.size() >> 32U);
  }
  Slot* home_of(const Layout<Words>& layout) { return &slots_[home_in(slots_, layout)]; }
  Slot* after(Slot* slot) { return slot == &slots_.back() ? slots_.data() : slot + 1; }

  /// The next slot that is the layout's or is empty.
  Slot* find(const Layout<Words>& layout, Slot* slot) {
    while ((unsigned{slot->layout == layout} | unsigned{slot->empty()}) == 0) {
      slot = after(slot);
    }
    return slot;
  }

  void grow() {
    std::size_t count = (slots_.size() < small_table ? 4 : 2) * slots_.size();
    if (count > large_table) {
      // Rather than stop, grow by less.
      count = std::clamp(budget_.memory_left() / sizeof(Slot), count / 8 * 5, count);
    }
    std::pmr::vector<Slot> larger(count, budget_.memory());
    // From a gap on, so that the slots of one layout keep their order.
    Slot* from = &*std::ranges::find_if(slots_, &Slot::empty);
    for (std::size_t done = 1; done < slots_.size(); ++done) {
      if (done % large_table == 0) budget_.check();
      from = after(from);
      if (from->empty()) continue;
      std::size_t to = home_in(larger, from->layout);
      while (!larger[to].empty()) to = to + 1 == count ? 0 : to + 1;
      larger[to] = *from;
    }
    slots_ = std::move(larger);
  }

  Budget& budget_;
  std::pmr::vector<Slot> slots_;
  std::size_t taken_ = 0;
};

}  // namespace wend::sokoban
