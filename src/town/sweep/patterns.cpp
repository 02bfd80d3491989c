#include "town/sweep/patterns.hpp"

#include <memory>
#include <tuple>

namespace wend::sweep {
namespace {

/// Patterns that differ only in the streets of the crossing.
struct Group {
  std::uint64_t bystanders;
  std::uint32_t first;
  std::uint16_t ins;
  std::uint16_t outs;
};

/// Returns how many patterns the groups lead to.
std::size_t find_groups(std::span<const Pattern> patterns, const Stop& stop,
                        const std::array<Junction, 2>& junctions, std::pmr::vector<Group>& groups) {
  const unsigned local_bits = stop.shape.open[port::up] ? 4 : 2;
  groups.resize(patterns.size());
  std::size_t size = 0;
  std::size_t targets = 0;
  for (std::uint32_t index = 0; index < patterns.size();) {
    Group group{patterns[index].flows >> local_bits, index, 0, 0};
    const Junction& junction = junctions[group.bystanders == 0 ? 1 : 0];
    for (; index < patterns.size() && patterns[index].flows >> local_bits == group.bystanders;
         ++index) {
      const unsigned in = static_cast<unsigned>(patterns[index].flows) & ((1U << local_bits) - 1);
      group.ins |= static_cast<std::uint16_t>(1U << in);
      group.outs |= static_cast<std::uint16_t>(junction.outs(in));
    }
    for (const unsigned down : {unused, forward, backward})
      targets += (group.outs >> 4 * down & 15U) != 0 ? 1 : 0;
    groups[size++] = group;
  }
  groups.resize(size);
  return targets;
}

/// What flows in must flow out, so within a group `down` decides `right`. To spare a branch that
/// cannot be predicted, this may write one pattern past the last.
void write_targets(std::span<const Group> groups, const Stop& stop, Pattern* next) {
  for (const unsigned down : {unused, forward, backward}) {
    const std::uint64_t top = std::uint64_t{down} << (2 + 2 * stop.bystanders);
    for (const Group& group : groups) {
      const unsigned rights = group.outs >> 4 * down & 15U;
      const unsigned right = rights >> 1U;
      std::construct_at(next,
                        Pattern{top | group.bystanders << 2U | right, group.first, group.ins,
                                static_cast<FlowPair>(down << 2U | right), group.bystanders == 0});
      next += rights != 0 ? 1 : 0;
    }
  }
}

std::span<const Pattern> first_alike(std::span<const Pattern> patterns,
                                     std::span<const Layer> layers) {
  for (const Layer& layer : layers) {
    if (std::ranges::equal(layer.patterns, patterns)) return layer.patterns;
  }
  return patterns;
}

}  // namespace

Patterns::Patterns(const Course& course, Budget& budget) : arena_(budget.memory()) {
  static_assert(sizeof(Pattern) % Arena::alignment == 0);
  const Pattern empty;
  std::span<const Pattern> patterns(&empty, 1);
  std::pmr::vector<Group> groups(budget.memory());
  std::map<std::tuple<const void*, const void*, unsigned>, std::span<const Pattern>> made;
  for (const Stop& stop : course.stops) {
    budget.check({.phase = "planning the sweep", .states = count_});
    auto found = junctions_.find(stop.shape);
    if (found == junctions_.end()) {
      const auto junction = [&](bool alone) {
        return Junction(stop.shape, course.directed, alone);
      };
      found = junctions_.emplace(stop.shape, std::array{junction(false), junction(true)}).first;
    }
    // Away from the ends, each row of a regular town repeats the layers of the row before.
    const auto [known, is_new] =
        made.try_emplace({patterns.data(), &found->second, stop.bystanders});
    if (is_new) {
      const std::size_t size = find_groups(patterns, stop, found->second, groups);
      auto* const next = reinterpret_cast<Pattern*>(arena_.take((size + 1) * sizeof(Pattern)));
      write_targets(groups, stop, next);
      known->second = first_alike({next, size}, layers_);
    }
    patterns = known->second;
    layers_.push_back({patterns, &found->second});
    count_ += patterns.size();
  }
}

}  // namespace wend::sweep
