// Greedy: always join the two parts whose table grows least by it. Once dead ends and chains are
// gone the choice matters, so the rest is done several times with noise, and the cheapest is kept.
#include "maze/tours/decomposition.hpp"

#include <algorithm>
#include <functional>
#include <queue>
#include <span>
#include <tuple>
#include <utility>

#include "core/random.hpp"

namespace wend::tours {
namespace {

/// About how many patterns a border of each size has.
constexpr std::array<std::int64_t, most_slots + 1> table_size{1,   4,    16,    70,
                                                              350, 1900, 11000, 66000};

class Joiner {
 public:
  explicit Joiner(const Network& network) : parts_at_(network.stops.size()) {
    for (Vertex vertex = 0; vertex < network.landmarks.size(); ++vertex) {
      add({.slots = {vertex}, .border = 1});
    }
    for (const Corridor& corridor : network.corridors) {
      add({.slots = {corridor.ends[0], corridor.ends[1]}, .border = 2});
    }
  }

  /// Makes all joins that leave a border of at most `widest`.
  void join_up_to(std::size_t widest, Random& random) {
    using Offer = std::tuple<std::int64_t, PartId, PartId>;
    std::priority_queue<Offer, std::vector<Offer>, std::greater<>> offers;
    const auto offer_joins = [&](PartId id) {
      for (const Vertex vertex : border(id)) {
        for (const PartId other : parts_at_[vertex]) {
          if (other >= id) continue;
          const Part part = joined(other, id);
          if (part.border > widest || part.slots.size() > most_slots) continue;
          const std::int64_t growth =
              table_size[part.border] * random.between(8, 24) - 16 * (size(id) + size(other));
          offers.emplace(widest <= 2 ? size(id) + size(other) + table_size[part.border] : growth,
                         other, id);
        }
      }
    };
    for (PartId id = 0; id < parts_.size(); ++id) {
      if (is_loose(id)) offer_joins(id);
    }
    while (!offers.empty()) {
      const auto [growth, first, second] = offers.top();
      offers.pop();
      if (is_loose(first) && is_loose(second)) offer_joins(join(first, second));
    }
  }

  /// Joins the pieces of a network that falls apart. False if some join was too wide to make.
  bool finish() {
    PartId all = no_part;
    const auto count = static_cast<PartId>(parts_.size());
    for (PartId id = 0; id < count; ++id) {
      if (!is_loose(id)) continue;
      if (!parts_[id].is_leaf() && parts_[id].border > 0) return false;
      all = all == no_part ? id : join(all, id);
    }
    return parts_.back().border == 0;
  }

  [[nodiscard]] Decomposition& parts() { return parts_; }

 private:
  [[nodiscard]] bool is_loose(PartId id) const { return parts_[id].whole == no_part; }
  [[nodiscard]] std::int64_t size(PartId id) const { return table_size[parts_[id].border]; }
  [[nodiscard]] std::span<const Vertex> border(PartId id) const {
    return {parts_[id].slots.data(), parts_[id].border};
  }

  PartId add(Part part) {
    const auto id = static_cast<PartId>(parts_.size());
    parts_.push_back(std::move(part));
    for (const Vertex vertex : border(id)) parts_at_[vertex].push_back(id);
    return id;
  }

  [[nodiscard]] Part joined(PartId first, PartId second) const {
    Part part{.halves = {first, second}};
    part.slots.reserve(2 * most_slots);
    const auto is_outside = [&](PartId id) { return id != first && id != second; };
    for (const PartId half : part.halves) {
      for (const Vertex vertex : border(half)) {
        if (std::ranges::count(part.slots, vertex) > 0) continue;
        part.slots.push_back(vertex);
        if (std::ranges::any_of(parts_at_[vertex], is_outside)) {
          std::swap(part.slots[part.border++], part.slots.back());
        }
      }
    }
    return part;
  }

  PartId join(PartId first, PartId second) {
    Part part = joined(first, second);
    for (const PartId half : part.halves) {
      parts_[half].whole = static_cast<PartId>(parts_.size());
      for (const Vertex vertex : border(half)) std::erase(parts_at_[vertex], half);
    }
    return add(std::move(part));
  }

  Decomposition parts_;
  std::vector<std::vector<PartId>> parts_at_;  // by vertex: the loose parts that border on it
};

}  // namespace

std::int64_t work_of(const Decomposition& parts, int walkers) {
  std::int64_t work = 0;
  for (const Part& part : parts) {
    if (part.is_leaf()) continue;
    const auto [first, second] = part.halves;
    const std::int64_t pairs = table_size[parts[first].border] * table_size[parts[second].border];
    work += pairs >> (part.slots.size() - part.border);
  }
  return work * (walkers + 1) * (walkers + 2) / 6;  // for the ways to share out their ends
}

std::optional<Decomposition> decompose(const Network& network, Budget& budget, int effort) {
  constexpr std::size_t most_loops = 200;
  constexpr int first_trials = 20;
  constexpr int most_trials = 300;
  constexpr std::int64_t work_for_a_trial = 8000;  // what takes as long
  constexpr std::int64_t most_work = 100'000'000;
  if (network.corridors.size() > network.stops.size() + most_loops) return std::nullopt;
  Random random(1);
  Joiner chains(network);
  chains.join_up_to(2, random);
  std::optional<Decomposition> best;
  std::int64_t least = most_work;
  const std::int64_t settled = work_of(chains.parts(), network.walkers());
  for (int trial = 0; trial < (best ? most_trials : first_trials); ++trial) {
    if (best && trial * work_for_a_trial > effort * (least - settled)) break;
    budget.check();
    Joiner joiner = chains;
    joiner.join_up_to(most_slots - 1, random);
    if (!joiner.finish()) continue;
    const std::int64_t work = work_of(joiner.parts(), network.walkers());
    if (work >= least) continue;
    least = work;
    best = std::move(joiner.parts());
  }
  return best;
}

}  // namespace wend::tours
