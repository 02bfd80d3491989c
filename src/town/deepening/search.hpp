// A depth-first search of the trails with up to so many detours. It takes only steps that the
// relaxation allows, so it fails only where a street that it needs is already used. Each failure
// is blamed on those streets. If they are few it is remembered, and the many other trails that
// come to the same crossing with the same sum and have used them too are spared the search.
#pragma once

#include <array>
#include <functional>
#include <span>

#include "town/deepening/relaxation.hpp"

namespace wend::shortest {

template <typename Sum>
class Search {
 public:
  /// Takes the ways of a trail and the sum that it leaves missing. False ends the search.
  using Visitor = std::function<bool(std::span<const std::uint8_t>, const Sum&)>;

  Search(const Problem<Sum>& problem, Budget& budget, const std::function<void()>& tick)
      : problem_(problem),
        tick_(tick),
        relaxation_(problem, budget, tick),
        failures_(problem, budget),
        blame_(budget.memory()) {}

  /// False if the visitor ended it.
  bool run(int detours, const Visitor& visitor) {
    const Grid& grid = problem_.grid;
    relaxation_.extend(detours);
    if (!relaxation_.allows(grid.start, problem_.wanted, detours)) return true;
    const std::size_t longest = grid.distance[grid.start] + 2 * static_cast<std::size_t>(detours);
    words_ = longest / 64 + 1;
    blame_.resize((longest + 1) * words_);
    used_at_.assign(4 * grid.crossings(), unused);
    streets_.clear();
    ways_.clear();
    visitor_ = &visitor;
    return visit(grid.start, problem_.wanted, detours) != Outcome::ended;
  }

 private:
  enum class Outcome : std::uint8_t { failed, found, ended };
  static constexpr std::uint16_t unused = UINT16_MAX;

  struct Failure {
    std::int16_t detours = -1;
    std::uint16_t culprit_count = 0;
    std::array<std::uint16_t, 13> culprits{};
  };

  /// The steps so far, one bit each, that the failure at this depth is blamed on.
  std::span<std::uint64_t> blame_at(std::size_t depth) { return {&blame_[depth * words_], words_}; }
  void blame(std::size_t street) {
    blame_at(ways_.size())[used_at_[street] / 64] |= std::uint64_t{1} << used_at_[street] % 64;
  }

  // The recursion is no deeper than the longest route.
  Outcome visit(std::size_t at, const Sum& missing, int detours) {
    tick_();
    std::ranges::fill(blame_at(ways_.size()), 0);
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
    if (outcome == Outcome::failed) remember_failure(at, missing, detours);
    return outcome;
  }

  Outcome try_step(std::size_t at, unsigned way, const Sum& missing, int detours) {
    const std::size_t to = problem_.grid.next(at, way);
    const Sum then_missing = missing - problem_.weights[4 * at + way];
    if (!relaxation_.allows(to, then_missing, detours)) return Outcome::failed;
    const std::size_t street = std::min(4 * at + way, 4 * to + (way ^ 2U));
    if (used_at_[street] != unused) {
      blame(street);
      return Outcome::failed;
    }
    const std::size_t depth = ways_.size();
    used_at_[street] = static_cast<std::uint16_t>(depth);
    streets_.push_back(static_cast<std::uint16_t>(street));
    ways_.push_back(static_cast<std::uint8_t>(way));
    const Outcome outcome = visit(to, then_missing, detours);
    ways_.pop_back();
    streets_.pop_back();
    used_at_[street] = unused;
    for (std::size_t word = 0; word < words_; ++word) {
      blame_at(depth)[word] |= blame_at(depth + 1)[word];
    }
    blame_at(depth)[depth / 64] &= ~(std::uint64_t{1} << depth % 64);
    return outcome;
  }

  bool known_to_fail(std::size_t at, const Sum& missing, int detours) {
    const Failure* failure = failures_.find(at, missing);
    if (failure == nullptr || failure->detours < detours) return false;
    const std::span culprits(failure->culprits.data(), failure->culprit_count);
    if (std::ranges::any_of(culprits, [&](auto street) { return used_at_[street] == unused; })) {
      return false;
    }
    for (const std::uint16_t street : culprits) blame(street);
    return true;
  }

  void remember_failure(std::size_t at, const Sum& missing, int detours) {
    Failure failure{static_cast<std::int16_t>(detours)};
    for (std::size_t word = 0; word < words_; ++word) {
      for (std::uint64_t bits = blame_at(ways_.size())[word]; bits != 0; bits &= bits - 1) {
        if (failure.culprit_count == failure.culprits.size()) return;
        failure.culprits[failure.culprit_count++] = streets_[64 * word + std::countr_zero(bits)];
      }
    }
    failures_(at, missing) = failure;
  }

  const Problem<Sum>& problem_;
  std::function<void()> tick_;
  Relaxation<Sum> relaxation_;
  Memo<Sum, Failure> failures_;
  const Visitor* visitor_ = nullptr;
  std::vector<std::uint8_t> ways_;
  std::vector<std::uint16_t> streets_;  // of those steps, each by the lower of its two indices
  std::vector<std::uint16_t> used_at_;  // by street: the step that used it
  std::pmr::vector<std::uint64_t> blame_;
  std::size_t words_ = 0;
};

}  // namespace wend::shortest
