#include "town/sweep/table.hpp"

#include <algorithm>
#include <atomic>
#include <bit>
#include <unordered_map>
#include <utility>

namespace wend::sweep {
namespace {

// Below this effort, starting threads takes longer than the sweep does.
constexpr double effort_worth_sharing = 1e6;
constexpr std::size_t memory_to_spare = std::size_t{256} << 20U;
constexpr std::size_t tasks_for_each_thread = 24;
constexpr std::uint64_t cells_between_checks = 1U << 17U;

std::uint8_t count_flows(std::uint64_t flows, Flow flow) {
  return static_cast<std::uint8_t>(std::popcount(flows & 0x5555555555555555U * flow));
}

Untouched untouched_of(const Pattern& pattern, const Stage& stage, bool directed) {
  const std::uint64_t flows = pattern.flows >> 2U & ((std::uint64_t{1} << 2 * stage.untouched) - 1);
  const std::uint64_t before = flows >> 2 * stage.ups_ahead;
  Untouched untouched{{0, count_flows(before, forward), count_flows(before, backward)},
                      static_cast<std::uint8_t>(std::popcount(flows))};
  if (!directed) untouched.before[forward] += std::exchange(untouched.before[backward], 0);
  const Shape& shape = stage.shape;
  if (shape.past_start != shape.past_exit && !shape.is_start && !shape.is_exit) {
    ++untouched.before[directed && shape.past_start ? backward : forward];  // the imaginary street
    ++untouched.total;
  }
  return untouched;
}

using MappingKey = std::pair<const Move*, unsigned>;

struct MappingKeyHash {
  std::size_t operator()(const MappingKey& key) const noexcept {
    return std::hash<const Move*>()(key.first) * 31 + key.second;
  }
};

template <typename Item>
std::span<Item> make_items(Slab& slab, std::size_t size) {
  return {reinterpret_cast<Item*>(slab.take(size * sizeof(Item))), size};
}

}  // namespace

struct alignas(128) Table::Worker {
  std::size_t index;
  std::pmr::vector<Transfer> transfers;
  std::vector<Link> links;
  Slab slab;
  /// Those that this worker has met, so that it need not take a lock to find them again.
  std::unordered_map<MappingKey, const Mapping*, MappingKeyHash> mappings;
  std::uint64_t unreported_cells = 0;
};

Table::Table(const Schedule& schedule, const std::optional<Goal>& goal, const Semiring& semiring,
             Keep keep, std::string_view phase, Budget& budget, Stats& stats)
    : schedule_(schedule),
      keep_(keep),
      mappings_(schedule.pairing, budget),
      arenas_{Arena(budget.memory()), Arena(budget.memory())} {
  const std::size_t threads = schedule.effort() < effort_worth_sharing ? 1 : budget.threads();
  search::ThreadTeam team(threads);
  plan(goal, team, budget);
  budget.end_phase(stats, "patterns", patterns_->count());
  std::vector<Worker> workers;
  workers.reserve(threads);
  for (std::size_t index = 0; index < threads; ++index) {
    workers.push_back({index, std::pmr::vector<Transfer>(budget.memory())});
  }
  Slab first(arenas_[0]);
  layers_.push_back(make_items<Block>(first, 1));
  semiring.seed(*std::construct_at(layers_[0].data(), Block{.rows = 1, .pairings = 1}), first);

  std::atomic<std::uint64_t> cells = 0;
  for (std::size_t stage = 0; stage < schedule.stages.size(); ++stage) {
    Arena& arena = arenas_[keep == Keep::history ? 0 : (stage + 1) % 2];
    if (keep == Keep::last_layer) arena.reuse();
    if (keep == Keep::last_layer || stage == 0) {
      for (Worker& worker : workers) worker.slab = Slab(arena);
    }
    const Layer& layer = patterns_->layers()[stage];
    layers_.push_back(make_items<Block>(workers[0].slab, layer.patterns.size()));
    sum_index_->begin(stage);
    const double done =
        stage == 0 ? 0 : schedule.stages[stage - 1].effort_so_far / schedule.effort();
    // A task makes all that comes of some sources, so that only one core has to fetch them.
    const std::size_t sources = layers_[stage].size();
    const std::size_t tasks = std::min(sources, threads * tasks_for_each_thread);
    team.run(tasks, [&](std::size_t task, std::size_t who) {
      Worker& worker = workers[who];
      for (const unsigned down : all_flows) {
        for (const std::size_t index :
             layer.fed_by(down, sources * task / tasks, sources * (task + 1) / tasks)) {
          fill_block(stage, index, semiring, worker);
          if (worker.unreported_cells < cells_between_checks) continue;
          budget.check({.phase = phase,
                        .states = cells += std::exchange(worker.unreported_cells, 0),
                        .fraction_done = done});
        }
      }
    });
    budget.check();
  }
  for (const Worker& worker : workers) cells += worker.unreported_cells;
  budget.end_phase(stats, phase, cells);
}

// Planning is work for one thread. Meanwhile another can fetch the memory that all would wait for.
void Table::plan(const std::optional<Goal>& goal, search::ThreadTeam& team, Budget& budget) {
  const bool warm = team.size() > 1 && budget.memory_left() > memory_to_spare;
  team.run(warm ? 2 : 1, [&](std::size_t task, std::size_t /*who*/) {
    if (warm && task == 0) {
      for (Arena& arena : arenas_) arena.warm();
    } else {
      sum_index_ = make_sum_index(schedule_, patterns_.emplace(schedule_, budget), goal, budget);
    }
  });
}

void Table::fill_block(std::size_t stage, std::size_t index, const Semiring& semiring,
                       Worker& worker) {
  Block& block = *std::construct_at(&layers_[stage + 1][index]);
  if (!sum_index_->leads_on(index)) return;
  const Layer& layer = patterns_->layers()[stage];
  const Pattern& pattern = layer.patterns[index];
  const Stage& here = schedule_.stages[stage];
  const Untouched untouched = untouched_of(pattern, here, schedule_.pairing == Pairing::directed);
  worker.links.clear();
  layer.for_each_source(pattern, [&](std::uint32_t source, unsigned in) {
    const Block& from = layers_[stage][source];
    if (from.rows == 0) return;
    for (const Move& move : layer.table_of(pattern).moves(in, pattern.out)) {
      const Mapping* mapping =
          move.carries ? nullptr : find_mapping(move, here.shape, untouched, worker);
      if (mapping == nullptr || mapping->fan_in > 0)
        worker.links.push_back({source, &from, &move, mapping});
    }
  });
  block.rows = sum_index_->enter(worker.index, index, worker.links, worker.transfers);
  if (block.rows == 0) return;
  // An odd number of points is made even by the imaginary street.
  block.pairings = count_pairings((std::popcount(pattern.flows) + 1) / 2, schedule_.pairing);
  semiring.fill(block, worker.transfers, stage, worker.slab);
  worker.unreported_cells += block.size();
  if (keep_ == Keep::history) {
    const std::span kept = make_items<Transfer>(worker.slab, worker.transfers.size());
    std::ranges::uninitialized_copy(worker.transfers, kept);
    block.transfers = kept;
  }
}

const Mapping* Table::find_mapping(const Move& move, const Shape& shape, Untouched untouched,
                                   Worker& worker) {
  const unsigned counts =
      untouched.total << 16U | untouched.before[forward] << 8U | untouched.before[backward];
  const Mapping*& known = worker.mappings[{&move, counts}];  // a move belongs to one shape
  if (known == nullptr) known = &mappings_.find(move, shape, untouched);
  return known;
}

}  // namespace wend::sweep
