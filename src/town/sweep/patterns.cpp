// A layer is made from the one before in two passes. The first finds the *groups* of patterns that
// differ only in the two streets that enter the crossing; being sorted, they stand side by side.
// The second writes what each group leads to, first with `down` unused, then forward, then
// backward. As `down` is the top of the word, that is sorted too.
#include "town/sweep/patterns.hpp"

#include <tuple>
#include <utility>

namespace wend::sweep {
namespace {

struct Group {
  std::uint64_t untouched;  // the flows that its patterns share
  std::uint32_t first;      // its first pattern
  std::uint16_t ins = 0;    // the `FlowPair` with which each enters the crossing, as a set of bits
  std::uint16_t outs = 0;   // likewise those with which some can leave it

  /// The flows of `right` that can go with this flow of `down`, as a set of bits. There is at most
  /// one, as what flows in must flow out.
  [[nodiscard]] unsigned rights(unsigned down) const { return outs >> 4 * down & 15U; }
};

void find_groups(std::span<const Pattern> patterns, const Stage& stage, const MoveTables& tables,
                 std::pmr::vector<Group>& groups) {
  const unsigned in_bits = stage.shape.open[port::up] ? 4 : 2;
  groups.clear();
  groups.reserve(patterns.size());
  for (std::uint32_t index = 0; index < patterns.size();) {
    Group group{patterns[index].flows >> in_bits, index};
    const MoveTable& table = tables[group.untouched == 0 ? 1 : 0];
    for (; index < patterns.size() && patterns[index].flows >> in_bits == group.untouched;
         ++index) {
      const unsigned in = static_cast<unsigned>(patterns[index].flows) & ((1U << in_bits) - 1);
      group.ins |= static_cast<std::uint16_t>(1U << in);
      group.outs |= static_cast<std::uint16_t>(table.outs(in));
    }
    groups.push_back(group);
  }
}

/// Whether the streets in use, in their order along the cut, go forward and backward in turn.
bool alternates(std::uint64_t flows, const Stage& stage) {
  const unsigned later_bits = 2 + 2 * stage.ups_ahead;  // the queue begins in the middle of the cut
  std::uint64_t last = unused;
  for (std::uint64_t part : {flows >> later_bits, flows & ((std::uint64_t{1} << later_bits) - 1)}) {
    for (; part != 0; part >>= 2U) {
      if ((part & 3U) != unused && std::exchange(last, part & 3U) == (part & 3U)) return false;
    }
  }
  return true;
}

void write_layer(std::span<const Group> groups, const Stage& stage, bool alternating,
                 std::pmr::vector<Pattern>& layer) {
  std::size_t room = 1;  // each candidate is written and then kept or not, which spares a branch
  for (const Group& group : groups) {
    for (const unsigned down : all_flows) room += group.rights(down) != 0 ? 1 : 0;
  }
  layer.resize(room);
  std::size_t size = 0;
  for (const unsigned down : all_flows) {
    const std::uint64_t top = std::uint64_t{down} << (2 + 2 * stage.untouched);
    for (const Group& group : groups) {
      const unsigned right = group.rights(down) >> 1U;  // from the set 1, 2 or 4 to its member
      layer[size] = {.flows = top | group.untouched << 2U | right,
                     .first_source = group.first,
                     .ins = group.ins,
                     .out = static_cast<FlowPair>(down << 2U | right),
                     .alone = group.untouched == 0};
      if (alternating && !alternates(layer[size].flows, stage)) continue;
      size += group.rights(down) != 0 ? 1 : 0;
    }
  }
  layer.resize(size);
}

}  // namespace

// Away from the ends, each row of a regular town repeats the layers of the row before. So equal
// layers share one address, and a step from one address is taken only once.
Patterns::Patterns(const Schedule& schedule, Budget& budget) {
  // A simple closed curve crosses any line in alternate directions.
  const bool alternating = schedule.directed && schedule.pairing == Pairing::non_crossing;
  using LayerStep = std::tuple<const Pattern*, const MoveTables*, unsigned, unsigned>;
  std::map<LayerStep, std::span<const Pattern>> results;
  std::pmr::vector<Group> groups(budget.memory());
  std::pmr::vector<Pattern> written(budget.memory());
  const Pattern empty;
  std::span<const Pattern> patterns(&empty, 1);
  for (const Stage& stage : schedule.stages) {
    budget.check({.phase = "planning the sweep", .states = count_});
    const MoveTables& tables = move_tables_for(stage.shape, schedule);
    const auto [result, is_new] = results.try_emplace(
        {patterns.data(), &tables, stage.untouched, alternating ? stage.ups_ahead : 0});
    if (is_new) {
      find_groups(patterns, stage, tables, groups);
      write_layer(groups, stage, alternating, written);
      result->second = keep_once(written);
    }
    patterns = result->second;
    layers_.push_back({patterns, &tables});
    count_ += patterns.size();
  }
}

const MoveTables& Patterns::move_tables_for(const Shape& shape, const Schedule& schedule) {
  if (const auto known = move_tables_.find(shape); known != move_tables_.end())
    return known->second;
  const auto table = [&](bool alone) { return MoveTable(shape, schedule.directed, alone); };
  return move_tables_.emplace(shape, MoveTables{table(false), table(true)}).first->second;
}

std::span<const Pattern> Patterns::keep_once(const std::pmr::vector<Pattern>& patterns) {
  const auto known = std::ranges::find(kept_, patterns);
  return known != kept_.end() ? *known : kept_.emplace_back(patterns, patterns.get_allocator());
}

}  // namespace wend::sweep
