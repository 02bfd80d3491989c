// Once a few pieces are laid, the next can reach only a small pocket of its half, and a great many
// ways to lay them leave the same pocket. So the pieces in each are walked once and remembered.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <memory_resource>
#include <span>
#include <vector>

#include "core/budget.hpp"
#include "core/random.hpp"
#include "town/halves/pieces.hpp"

namespace wend::halves {

template <typename Word>
class PieceCache {
 public:
  using Entry = typename CutTown<Word>::Entry;

  /// `effort` is the cut's.
  PieceCache(const CutTown<Word>& town, double effort, Budget& budget)
      : town_(town), slots_(budget.memory()), pieces_(budget.memory()) {
    constexpr double pieces_per_slot = 16;
    constexpr double most_slots = 1U << 20U;
    constexpr std::size_t bytes_per_slot = 2048;  // leaves most of the memory to the shelves
    const auto wanted = static_cast<std::size_t>(std::min(effort / pieces_per_slot, most_slots));
    slots_.resize(
        std::bit_ceil(std::min(wanted, budget.memory_left() / budget.threads() / bytes_per_slot)));
  }

  /// Calls `found(piece)` for each piece that can follow `before`.
  void for_each_after(const Piece<Word>& before, const Entry& entry, auto found) {
    // The walk goes on by itself only until its pocket is small enough to come again.
    constexpr int largest_pocket = 20;
    const auto finish = [&](std::size_t at, const Piece<Word>& so_far) {
      const std::uint64_t pocket = town_.pocket(at, ~so_far.used & entry.allowed);
      if (!town_.has_an_end(at, pocket)) return true;
      if (std::popcount(pocket) > largest_pocket) return false;
      for (const Alone& rest : pieces_in(at, pocket)) {
        const auto steps = static_cast<std::uint16_t>(so_far.steps + rest.steps);
        if (steps > entry.most_steps) continue;
        const Factor<Word> times{rest.multiplier, rest.shift};
        found(Piece<Word>{&before, so_far.used | rest.used,
                          entry.from_start ? Factor<Word>{} : so_far.times * times,
                          times.apply(so_far.plus, rest.plus), steps, so_far.from, rest.end,
                          entry.from_start});
      }
      return true;
    };
    town_.for_each_after(before, entry, ways_.data(), found, finish);
  }

 private:
  /// A piece without those before it.
  struct Alone {
    Wrapping<Word> multiplier;
    Word plus;
    std::uint64_t used;
    unsigned shift;
    std::uint8_t steps;
    std::uint8_t end;
  };
  struct Slot {
    std::uint64_t pocket = 0;
    std::uint32_t first = 0;
    std::uint32_t size = 0;
    std::uint16_t from = UINT16_MAX;
  };

  std::span<const Alone> pieces_in(std::size_t from, std::uint64_t pocket) {
    Slot& slot =
        slots_[static_cast<std::size_t>(scramble(pocket * 64 + from)) & (slots_.size() - 1)];
    if (slot.pocket != pocket || slot.from != from) {
      constexpr std::size_t most_pieces_per_slot = 8;
      if (pieces_.size() > most_pieces_per_slot * slots_.size()) {
        pieces_.clear();
        std::ranges::fill(slots_, Slot{});
      }
      const std::size_t first = pieces_.size();
      const Piece<Word> outside{.used = ~pocket & ~town_.used_by_entering(from)};
      town_.for_each_after(outside, {from, false, 0}, ways_.data(), [&](const Piece<Word>& piece) {
        pieces_.push_back({piece.times.multiplier, piece.plus, piece.used & pocket,
                           piece.times.shift, static_cast<std::uint8_t>(piece.steps), piece.end});
      });
      slot = {pocket, static_cast<std::uint32_t>(first),
              static_cast<std::uint32_t>(pieces_.size() - first), static_cast<std::uint16_t>(from)};
    }
    return {pieces_.data() + slot.first, slot.size};
  }

  const CutTown<Word>& town_;
  std::pmr::vector<Slot> slots_;
  std::pmr::vector<Alone> pieces_;
  std::array<Direction, most_resources + 1> ways_{};
};

}  // namespace wend::halves
