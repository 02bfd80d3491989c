// A depth-first search of the trails with up to so many detours, with nogood recording as in
// constraint solvers. It takes only steps that the relaxation allows, so it fails only where a
// street that it needs is already used. Those streets are the failure's *conflict set*. A small set
// is kept as a *nogood*, which spares the search to the many other trails that come to the same
// crossing with the same sum and have used those streets too. Without revisits, what a step uses up
// is the crossing that it enters, in place of its street.
#pragma once

#include <array>
#include <functional>
#include <span>

#include "town/deepening/relaxation.hpp"

namespace wend::deepening {

template <typename Sum>
class Search {
 public:
  /// Takes the ways of a trail and the sum that it leaves missing. False ends the search.
  using Visitor = std::function<bool(std::span<const std::uint8_t>, const Sum&)>;

  Search(const Problem<Sum>& problem, Budget& budget, const std::function<void()>& tick)
      : problem_(problem),
        tick_(tick),
        relaxation_(problem, budget, tick),
        nogoods_(problem, budget),
        conflicts_(budget.memory()) {}

  /// False if the visitor ended it.
  bool run(int detours, const Visitor& visitor) {
    const Grid& grid = problem_.grid;
    relaxation_.extend(detours);
    if (!relaxation_.allows(grid.start, problem_.wanted, detours)) return true;
    const std::size_t longest = grid.distance[grid.start] + 2 * static_cast<std::size_t>(detours);
    words_ = longest / 64 + 1;
    conflicts_.resize((longest + 1) * words_);
    used_at_.assign(4 * grid.crossings(), unused);
    resources_.clear();
    ways_.clear();
    visitor_ = &visitor;
    return visit(grid.start, problem_.wanted, detours) != Outcome::ended;
  }

 private:
  enum class Outcome : std::uint8_t { failed, found, ended };
  static constexpr std::uint16_t unused = UINT16_MAX;

  struct Nogood {
    std::int16_t detours = -1;
    std::uint16_t size = 0;
    std::array<std::uint16_t, 13> used{};
  };

  /// The conflict set at this depth: one bit for each of the steps so far.
  std::span<std::uint64_t> conflicts_at(std::size_t depth) {
    return {&conflicts_[depth * words_], words_};
  }
  void add_conflict(std::size_t resource) {
    conflicts_at(ways_.size())[used_at_[resource] / 64] |= std::uint64_t{1}
                                                           << used_at_[resource] % 64;
  }

  // The recursion is no deeper than the longest route.
  Outcome visit(std::size_t at, const Sum& missing, int detours) {
    tick_();
    std::ranges::fill(conflicts_at(ways_.size()), 0);
    if (known_to_fail(at, missing, detours)) return Outcome::failed;
    Outcome outcome = Outcome::failed;
    if (at == problem_.grid.exit && problem_.met(missing)) {
      outcome = (*visitor_)(ways_, missing) ? Outcome::found : Outcome::ended;
    }
    for (const int spent : {0, 1}) {
      for (Ways ways = problem_.grid.open[at]; ways != 0 && outcome != Outcome::ended;) {
        const unsigned way = take_first(ways);
        if (problem_.detour(at, problem_.grid.next(at, way)) != spent) continue;
        outcome = std::max(outcome, try_step(at, way, missing, detours - spent));
      }
    }
    if (outcome == Outcome::failed) record_nogood(at, missing, detours);
    return outcome;
  }

  Outcome try_step(std::size_t at, unsigned way, const Sum& missing, int detours) {
    const std::size_t to = problem_.grid.next(at, way);
    const Sum then_missing = missing - problem_.weights[4 * at + way];
    if (!problem_.grid.revisit && to == problem_.grid.start) return Outcome::failed;
    if (!relaxation_.allows(to, then_missing, detours)) return Outcome::failed;
    const std::size_t resource =
        problem_.grid.revisit ? std::min(4 * at + way, 4 * to + (way ^ 2U)) : to;
    if (used_at_[resource] != unused) {
      add_conflict(resource);
      return Outcome::failed;
    }
    const std::size_t depth = ways_.size();
    used_at_[resource] = static_cast<std::uint16_t>(depth);
    resources_.push_back(static_cast<std::uint16_t>(resource));
    ways_.push_back(static_cast<std::uint8_t>(way));
    const Outcome outcome = visit(to, then_missing, detours);
    ways_.pop_back();
    resources_.pop_back();
    used_at_[resource] = unused;
    for (std::size_t word = 0; word < words_; ++word) {
      conflicts_at(depth)[word] |= conflicts_at(depth + 1)[word];
    }
    conflicts_at(depth)[depth / 64] &= ~(std::uint64_t{1} << depth % 64);
    return outcome;
  }

  bool known_to_fail(std::size_t at, const Sum& missing, int detours) {
    const Nogood* nogood = nogoods_.find(at, missing);
    if (nogood == nullptr || nogood->detours < detours) return false;
    const std::span used(nogood->used.data(), nogood->size);
    if (std::ranges::any_of(used, [&](auto resource) { return used_at_[resource] == unused; })) {
      return false;
    }
    for (const std::uint16_t resource : used) add_conflict(resource);
    return true;
  }

  void record_nogood(std::size_t at, const Sum& missing, int detours) {
    Nogood nogood{static_cast<std::int16_t>(detours)};
    for (std::size_t word = 0; word < words_; ++word) {
      for (std::uint64_t bits = conflicts_at(ways_.size())[word]; bits != 0; bits &= bits - 1) {
        if (nogood.size == nogood.used.size()) return;
        nogood.used[nogood.size++] = resources_[64 * word + std::countr_zero(bits)];
      }
    }
    nogoods_(at, missing) = nogood;
  }

  const Problem<Sum>& problem_;
  std::function<void()> tick_;
  Relaxation<Sum> relaxation_;
  Memo<Sum, Nogood> nogoods_;
  const Visitor* visitor_ = nullptr;
  std::vector<std::uint8_t> ways_;
  std::vector<std::uint16_t> resources_;  // by step: a street by its lower index, or a crossing
  std::vector<std::uint16_t> used_at_;    // by resource: the step that used it
  std::pmr::vector<std::uint64_t> conflicts_;
  std::size_t words_ = 0;
};

}  // namespace wend::deepening
