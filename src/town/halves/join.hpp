// Pairs up the two halves of the routes with one signature: the *outer* half, which has the last
// piece, and the *inner* one. Take a group of each. All their factors are then fixed, so the cost
// before the last piece is a plain sum: a share for the inner half plus a share for the outer one.
// The last piece is monotone, so the inner shares that meet the target with one outer half are a
// range. The least and greatest share mostly settle that; failing those, a hash table does for a
// single cost, and a binary search for a bound.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <memory_resource>
#include <optional>
#include <span>
#include <vector>

#include "town/halves/pieces.hpp"

namespace wend::halves {

/// What is asked, and what has been found. Costs are in units.
template <typename Word>
struct Tally {
  Word low = 0;  ///< the costs that are wanted, both included
  Word high = 0;
  bool greatest = false;     ///< only the greatest is, so `low` rises to it
  bool wants_route = false;  ///< and no count
  UInt128 count = 0;
  std::optional<Route> route;

  void raise(Word cost) {
    if (!greatest || cost <= low) return;
    low = cost;
    count = 0;
    route.reset();
  }

  void offer(const Route& other) {
    const auto earlier = [&] {
      return std::ranges::lexicographical_compare(other, *route, {}, &Step::direction,
                                                  &Step::direction);
    };
    if (other.size() < most_steps() || (other.size() == most_steps() && earlier())) route = other;
  }

  [[nodiscard]] std::size_t most_steps() const { return route ? route->size() : Grid::no_way; }
};

template <typename Word>
class Join {
 public:
  using Pieces = std::span<const Piece<Word>>;

  Join(const CutTown<Word>& town, Tally<Word>& tally, std::pmr::memory_resource* memory)
      : town_(town),
        tally_(tally),
        terms_(memory),
        shares_(memory),
        sorted_(memory),
        slots_(memory),
        break_evens_(memory) {}

  /// Calls `worked(amount)` now and then.
  void run(const Shelf<Word>& inner, const Shelf<Word>& outer, auto worked) {
    if (outer.pieces.empty()) return;
    break_evens_.clear();
    outer_ = outer.pieces;
    for (std::size_t i = 0; i < inner.group_ends.size(); ++i) {
      take_inner(inner.group(i));
      for (std::size_t j = 0; j < outer.group_ends.size(); ++j) {
        const Pieces lasts = outer.group(j);
        work_out_shares(*lasts.front().before);
        match(lasts, static_cast<std::size_t>(lasts.data() - outer.pieces.data()), worked);
        worked(inner_.size() + lasts.size());
      }
    }
  }

 private:
  static constexpr std::size_t most_pieces = most_gates / 2 + 2;  // in one half

  struct Slot {
    Word share = 0;
    std::size_t count = 0;
  };

  [[nodiscard]] bool wants_one_cost() const {
    return !tally_.greatest && tally_.low == tally_.high;
  }

  /// Lays out what the pieces add: a row for the latest of each, a row for those before, and so on.
  void take_inner(Pieces group) {
    inner_ = group;
    rows_ = 0;
    for (const Piece<Word>* piece = group.data(); piece->before != nullptr; piece = piece->before)
      ++rows_;
    terms_.resize(rows_ * group.size());
    fewest_steps_ = Grid::no_way;
    for (std::size_t i = 0; i < group.size(); ++i) {
      const Piece<Word>* piece = &group[i];
      fewest_steps_ = std::min<std::size_t>(fewest_steps_, piece->steps);
      for (std::size_t row = 0; row < rows_; ++row, piece = piece->before)
        terms_[row * group.size() + i] = piece->plus;
    }
  }

  /// What a piece adds is multiplied by all later ones, from both halves.
  void work_out_shares(const Piece<Word>& outer_sample) {
    shares_.assign(inner_.size(), 0);
    const Piece<Word>* inner = inner_.data();
    const Piece<Word>* outer = &outer_sample;
    Factor<Word> later;
    for (std::size_t row = 0; row < rows_; ++row, inner = inner->before) {
      const Word* terms = &terms_[row * shares_.size()];
      const Factor<Word> weight = later;
      for (Word& share : shares_) share = weight.apply(*terms++, share);
      outer_weights_[row] = later = later * inner->times;
      later = later * outer->times;
      if (outer->before != nullptr) outer = outer->before;
    }
    least_ = most_ = shares_.front();
    for (const Word share : shares_) {
      least_ = std::min(least_, share);
      most_ = std::max(most_, share);
    }
    sorted_.clear();
    slots_.clear();
  }

  [[nodiscard]] Word outer_share(const Piece<Word>* piece) const {
    Word share = 0;
    for (std::size_t row = 0; piece->before != nullptr; ++row, piece = piece->before)
      share = outer_weights_[row].apply(piece->plus, share);
    return share;
  }

  void match(Pieces lasts, std::size_t index, auto worked) {
    const Piece<Word>* before = nullptr;
    Word share = 0;
    for (const Piece<Word>& last : lasts) {
      if (last.before != before) share = outer_share(before = last.before);
      const std::size_t partners = count_partners(last, share, index++);
      tally_.count += partners;
      if (partners == 0 || !tally_.wants_route) continue;
      if (last.steps + fewest_steps_ > tally_.most_steps()) continue;
      offer_routes(last, share);
      worked(inner_.size());
    }
  }

  std::size_t count_partners(const Piece<Word>& last, Word share, std::size_t index) {
    const auto cost_with = [&](Word inner) { return last.times.apply(inner + share, last.plus); };
    const Word first = cost_with(least_);
    const Word second = cost_with(most_);
    const Word lowest = std::min(first, second);
    const Word highest = std::max(first, second);
    tally_.raise(highest);
    if (highest < tally_.low || lowest > tally_.high) return 0;
    if (lowest >= tally_.low && highest <= tally_.high) return shares_.size();
    if (wants_one_cost()) {
      const Slot& slot = look_up(static_cast<Word>(static_cast<Wrapping<Word>>(break_even(index)) -
                                                   static_cast<Wrapping<Word>>(share)));
      return slot.count != 0 && cost_with(slot.share) == tally_.low ? slot.count : 0;
    }
    // Only one end of the wanted costs can lie between the two.
    const bool wants_above = lowest < tally_.low;
    const Word edge = wants_above ? tally_.low : tally_.high + 1;
    const bool rises = first < second;
    const std::size_t leading =
        count_leading([&](Word inner) { return (cost_with(inner) < edge) == rises; });
    return rises == wants_above ? shares_.size() - leading : leading;
  }

  Word break_even(std::size_t index) {
    while (break_evens_.size() <= index) {
      const Piece<Word>& last = outer_[break_evens_.size()];
      break_evens_.push_back(last.times.undo(tally_.low - last.plus));
    }
    return break_evens_[index];
  }

  Slot& slot_for(Word share) {
    const auto bits = static_cast<Wrapping<Word>>(share);
    const auto folded =
        static_cast<std::uint64_t>(bits) + static_cast<std::uint64_t>(bits >> 32U >> 32U);
    auto probe = static_cast<std::size_t>((folded ^ folded >> 29U) * 0x9e3779b97f4a7c15U >> 32U);
    for (;; ++probe) {
      Slot& slot = slots_[probe & (slots_.size() - 1)];
      if (slot.count == 0 || slot.share == share) return slot;
    }
  }

  const Slot& look_up(Word wanted) {
    if (slots_.empty()) {
      slots_.resize(std::bit_ceil(3 * shares_.size()));
      for (const Word share : shares_) {
        Slot& slot = slot_for(share);
        slot = {share, slot.count + 1};
      }
    }
    return slot_for(wanted);
  }

  /// The shares that pass a test which only the lower ones pass.
  std::size_t count_leading(auto passes) {
    if (sorted_.empty()) {
      sorted_ = shares_;
      std::sort(sorted_.begin(), sorted_.end());
    }
    std::size_t first = 0;
    for (std::size_t size = sorted_.size(); size > 1; size -= size / 2) {
      first += passes(sorted_[first + size / 2]) ? size / 2 : 0;  // no branch to mispredict
    }
    return first + (passes(sorted_[first]) ? 1 : 0);
  }

  void offer_routes(const Piece<Word>& last, Word share) {
    for (std::size_t i = 0; i < inner_.size(); ++i) {
      const Word cost = last.times.apply(shares_[i] + share, last.plus);
      if (cost < tally_.low || cost > tally_.high) continue;
      if (std::size_t{last.steps} + inner_[i].steps > tally_.most_steps()) continue;
      Route route;
      std::array<const Piece<Word>*, 2> latest{&last, &inner_[i]};
      for (std::size_t turn = 0; latest[turn]->before != nullptr; turn = 1 - turn) {
        const Route piece = town_.trace(*latest[turn]);
        route.insert(route.begin(), piece.begin(), piece.end());
        latest[turn] = latest[turn]->before;
      }
      tally_.offer(route);
    }
  }

  const CutTown<Word>& town_;
  Tally<Word>& tally_;
  Pieces outer_;  // all groups
  Pieces inner_;
  std::size_t rows_ = 0;
  std::size_t fewest_steps_ = 0;
  std::pmr::vector<Word> terms_;
  std::array<Factor<Word>, most_pieces> outer_weights_;
  std::pmr::vector<Word> shares_;  // of the inner group
  Word least_ = 0;
  Word most_ = 0;
  std::pmr::vector<Word> sorted_;       // the same, once needed
  std::pmr::vector<Slot> slots_;        // likewise
  std::pmr::vector<Word> break_evens_;  // by last piece: the cost before it that meets the target
};

}  // namespace wend::halves
