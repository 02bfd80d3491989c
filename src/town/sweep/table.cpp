#include "town/sweep/table.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <mutex>
#include <unordered_map>
#include <utility>

#include "search/spin.hpp"
#include "search/thread_team.hpp"

namespace wend::sweep {
namespace {

// Below this effort, starting threads takes longer than the sweep does.
constexpr double effort_worth_sharing = 1e6;
constexpr std::uint64_t cells_for_each_task = 1U << 14U;
constexpr std::uint64_t fewest_tasks = 24;  // for each thread
constexpr std::uint64_t most_tasks = 256;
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

/// A small part of what the sweep will need and of what it may have; a huge page if that allows.
std::size_t region_bytes_for(const Schedule& schedule, Keep keep, Budget& budget) {
  constexpr double least = 4 << 10;
  constexpr double most = 2 << 20;
  double bytes = (keep == Keep::history ? schedule.effort() : schedule.largest_layer()) / 2;
  if (bytes > least) {
    bytes = std::min(bytes, static_cast<double>(budget.memory_left()) / 128 / budget.threads());
  }
  return std::bit_floor(static_cast<std::size_t>(std::clamp(bytes, least, most)));
}

/// Room for them, which lasts as long as any of their cells.
std::span<Block> make_blocks(Arena& arena, std::size_t size) {
  Arena::Region& region = arena.open(std::max<std::size_t>(size, 1) * sizeof(Block));
  region.last_owner = Arena::whole_layer;
  return {reinterpret_cast<Block*>(region.bytes.data()), size};
}

/// The first source of each task, and then their end. A few patterns hold most of the cells, and
/// lie side by side, so tasks get equal shares of the cells and not of the sources.
std::vector<std::size_t> share_out(std::span<const Block> sources, std::size_t tasks) {
  constexpr std::uint64_t cells_like_a_block = 256;  // in the time that they take
  const auto work_of = [](const Block& block) { return cells_like_a_block + block.size(); };
  std::uint64_t total = 0;
  for (const Block& block : sources) total += work_of(block);
  std::vector<std::size_t> firsts;
  std::uint64_t before = 0;
  for (std::size_t source = 0; source < sources.size(); before += work_of(sources[source++])) {
    if (before * tasks >= total * firsts.size()) firsts.push_back(source);
  }
  firsts.push_back(sources.size());
  return firsts;
}

}  // namespace

struct alignas(128) Table::Worker {
  std::size_t index;
  std::pmr::vector<Transfer> transfers;
  std::vector<Link> links;
  /// By the flow of `down`, so that each region holds blocks that will be read together.
  using Slabs = std::array<Slab, all_flows.size()>;
  Slabs whole_slabs;
  Slabs part_slabs;
  /// Those that this worker has met, so that it need not take a lock to find them again.
  std::unordered_map<MappingKey, const Mapping*, MappingKeyHash> mappings;
  std::uint64_t unreported_cells = 0;
  LayerSize filled;
};

struct Table::Crew {
  const Semiring& semiring;
  std::string_view phase;
  search::ThreadTeam team;
  std::vector<Worker> workers;
  std::atomic<std::uint64_t> cells = 0;
};

struct Table::Fill {
  Turn turn;
  std::span<const Block> sources;
  std::span<Block> blocks;
  bool is_whole = false;         // or a part of one
  std::optional<unsigned> down;  // patterns with any other flow there stay empty
  Arena* spent = nullptr;        // where the sources lie, if nothing will read them again
};

Table::Table(const Schedule& schedule, const std::optional<Goal>& goal, const Semiring& semiring,
             Keep keep, std::string_view phase, Budget& budget, Stats& stats,
             std::span<const Lap> laps)
    : schedule_(schedule),
      keep_(keep),
      budget_(budget),
      patterns_(schedule, budget),
      sum_index_(make_sum_index(schedule, patterns_, goal, budget)),
      mappings_(schedule.pairing, budget),
      pool_(budget.memory(), region_bytes_for(schedule, keep, budget)),
      sizes_(schedule.stages.size()) {
  budget.end_phase(stats, "patterns", patterns_.count());
  const std::size_t threads = schedule.effort() < effort_worth_sharing ? 1 : budget.threads();
  Crew crew{semiring, phase, search::ThreadTeam(threads)};
  crew.workers.reserve(threads);
  for (std::size_t index = 0; index < threads; ++index) {
    crew.workers.push_back({index, std::pmr::vector<Transfer>(budget.memory())});
    crew.workers.back().whole_slabs.fill(Slab(whole_layers_));
  }
  Slab first(whole_layers_);
  whole_ = make_blocks(whole_layers_, 1);
  semiring.seed(*std::construct_at(whole_.data(), Block{.rows = 1, .pairings = 1}), first);

  const std::vector<Lap> singles = single_laps(schedule);
  for (const Lap& lap : laps.empty() ? singles : laps) run_lap(lap, crew);
  for (const Worker& worker : crew.workers) crew.cells += worker.unreported_cells;
  budget.end_phase(stats, phase, crew.cells);
}

void Table::run_lap(const Lap& lap, Crew& crew) {
  const auto new_layer = [&](Arena& arena, Worker::Slabs Worker::* slabs, std::size_t stage) {
    if (keep_ == Keep::last_layer) {
      arena.next_layer();
      for (Worker& worker : crew.workers) (worker.*slabs).fill(Slab(arena));
    }
    return make_blocks(arena, patterns_.layers()[stage].patterns.size());
  };
  const std::span<const Block> before = whole_;
  whole_ = new_layer(whole_layers_, &Worker::whole_slabs, lap.last);
  const unsigned shelf_before = std::exchange(whole_shelf_, whole_shelf_ ^ 1U);

  const unsigned flows = schedule_.directed ? 3 : 2;
  unsigned parts = 1;
  for (unsigned left = lap.fixed; left > 0; --left) parts *= flows;
  for (unsigned part = 0; part < parts; ++part) {
    Fill fill{.turn = {.lap_start = lap.first, .from_shelf = shelf_before},
              .sources = before,
              .spent = part + 1 == parts ? &whole_layers_ : nullptr};
    unsigned digits = part;
    for (std::size_t stage = lap.first; stage <= lap.last; ++stage, digits /= flows) {
      fill.is_whole = stage == lap.last;
      fill.down = stage < lap.first + lap.fixed ? std::optional(digits % flows) : std::nullopt;
      fill.turn.stage = stage;
      fill.turn.to_shelf = fill.is_whole ? whole_shelf_ : 2 + static_cast<unsigned>(stage % 2);
      fill.turn.adds = fill.is_whole && part > 0;
      if (fill.is_whole) parts_.next_layer();
      fill.blocks = fill.is_whole ? whole_ : new_layer(parts_, &Worker::part_slabs, stage);
      fill_layer(fill, crew);
      fill.turn.from_shelf = fill.turn.to_shelf;
      fill.sources = fill.blocks;
      fill.spent = &parts_;
    }
  }
}

// A task makes all that comes of some sources, so that only one core has to fetch them, and so that
// they are done with when it and the tasks before it are.
void Table::fill_layer(const Fill& fill, Crew& crew) {
  const std::size_t stage = fill.turn.stage;
  const Layer& layer = patterns_.layers()[stage];
  sum_index_->begin(fill.turn);
  const double done =
      stage == 0 ? 0 : schedule_.stages[stage - 1].effort_so_far / schedule_.effort();
  const std::uint64_t cells = stage == 0 ? 0 : sizes_[stage - 1].cells;
  const auto wanted =
      static_cast<std::size_t>(std::clamp(cells / cells_for_each_task, fewest_tasks, most_tasks));
  const std::vector<std::size_t> first_source = share_out(fill.sources, crew.team.size() * wanted);
  const std::size_t tasks = first_source.size() - 1;
  std::atomic<std::size_t> next_task = 0;
  std::mutex finishing;
  std::vector<bool> finished(tasks + 1);
  std::size_t first_unfinished = 0;
  crew.team.run(tasks, [&](std::size_t /*in_any_order*/, std::size_t who) {
    const std::size_t task = next_task++;
    Worker& worker = crew.workers[who];
    for (const unsigned down : all_flows) {
      for (const std::size_t index :
           layer.fed_by(down, first_source[task], first_source[task + 1])) {
        if (!fill.turn.adds) std::construct_at(&fill.blocks[index]);
        if (fill.down.value_or(down) != down) continue;
        fill_block(fill, index, crew.semiring, worker);
        if (worker.unreported_cells < cells_between_checks) continue;
        budget_.check({.phase = crew.phase,
                       .states = crew.cells += std::exchange(worker.unreported_cells, 0),
                       .fraction_done = done});
      }
    }
    if (fill.spent == nullptr) return;
    const auto lock = search::lock_soon(finishing);
    finished[task] = true;
    while (finished[first_unfinished]) ++first_unfinished;
    fill.spent->release_before(first_source[first_unfinished]);
  });
  for (Worker& worker : crew.workers) {
    sizes_[stage].cells += std::exchange(worker.filled.cells, 0);
    sizes_[stage].bytes += std::exchange(worker.filled.bytes, 0);
  }
  budget_.check();
}

void Table::fill_block(const Fill& fill, std::size_t index, const Semiring& semiring,
                       Worker& worker) {
  if (!sum_index_->leads_on(index)) return;
  const std::size_t stage = fill.turn.stage;
  const Layer& layer = patterns_.layers()[stage];
  const Pattern& pattern = layer.patterns[index];
  const Stage& here = schedule_.stages[stage];
  const Untouched untouched = untouched_of(pattern, here, schedule_.pairing == Pairing::directed);
  worker.links.clear();
  layer.for_each_source(pattern, [&](std::uint32_t source, unsigned in) {
    const Block& from = fill.sources[source];
    if (from.rows == 0) return;
    for (const Move& move : layer.table_of(pattern).moves(in, pattern.out)) {
      const Mapping* mapping =
          move.carries ? nullptr : find_mapping(move, here.shape, untouched, worker);
      if (mapping == nullptr || mapping->fan_in > 0)
        worker.links.push_back({source, &from, &move, mapping});
    }
  });
  if (worker.links.empty()) return;
  Block& block = fill.blocks[index];
  block.rows = sum_index_->enter(worker.index, index, worker.links, worker.transfers);
  if (block.rows == 0) return;
  // An odd number of points is made even by the imaginary street.
  block.pairings = count_pairings((std::popcount(pattern.flows) + 1) / 2, schedule_.pairing);
  Slab& slab = (fill.is_whole ? worker.whole_slabs : worker.part_slabs)[pattern.out >> 2U];
  slab.set_owner(index);
  semiring.fill(block, worker.transfers, stage, slab);
  worker.filled.cells += block.size();
  worker.filled.bytes += std::uint64_t{block.size()} * block.cell_bytes;
  worker.unreported_cells += block.size();
  if (keep_ == Keep::history) {
    const std::span kept(
        reinterpret_cast<Transfer*>(slab.take(worker.transfers.size() * sizeof(Transfer))),
        worker.transfers.size());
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
