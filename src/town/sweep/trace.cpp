#include "town/sweep/trace.hpp"

#include <algorithm>

#include "core/arithmetic.hpp"

namespace wend::sweep {
namespace {

/// A cell, and the move that leads on from it.
struct Origin {
  const Block* block = nullptr;
  std::uint32_t row = 0;
  std::uint32_t pairing = 0;
  const Move* move = nullptr;

  [[nodiscard]] std::size_t cell() const { return std::size_t{row} * block->pairings + pairing; }
};

/// The rows of a transfer, counted from its first, that land on `row`.
std::pair<std::uint32_t, std::uint32_t> rows_into(const Transfer& transfer, std::uint32_t row) {
  if (row < transfer.target_row) return {};
  const std::uint32_t offset = row - transfer.target_row;
  if (transfer.stride == 0) return {0, offset == 0 ? transfer.rows : 0};
  if (offset % transfer.stride != 0) return {};
  return {offset / transfer.stride, std::min(offset / transfer.stride + 1, transfer.rows)};
}

/// Sets `origins` to the cells that `target` was made from.
void find_origins(const Origin& target, std::vector<Origin>& origins) {
  origins.clear();
  for (const Transfer& transfer : target.block->transfers) {
    const auto [begin, end] = rows_into(transfer, target.row);
    for (std::uint32_t row = transfer.source_row + begin; row < transfer.source_row + end; ++row) {
      if (transfer.mapping == nullptr) {
        origins.push_back({transfer.source, row, target.pairing, transfer.move});
        continue;
      }
      const auto arrows = std::ranges::equal_range(transfer.mapping->arrows, target.pairing, {},
                                                   &Mapping::Arrow::to);
      for (const Mapping::Arrow arrow : arrows)
        origins.push_back({transfer.source, row, arrow.from, transfer.move});
    }
  }
}

/// Turns a move for each stage into the route that they make.
class RouteReader {
 public:
  explicit RouteReader(const Schedule& schedule) : schedule_(schedule) {
    for (std::size_t stage = 0; stage < schedule.stages.size(); ++stage) {
      stage_at_[slot(schedule.stages[stage].place)] = static_cast<std::uint16_t>(stage);
      if (schedule.stages[stage].shape.is_start) start_ = stage;
    }
  }

  [[nodiscard]] Route read(std::span<const Move* const> moves) const {
    Route route;
    std::size_t stage = start_;
    for (unsigned by = moves[stage]->partner[port::begin]; by != port::end;) {
      route.push_back({schedule_.ways[by]});
      stage = stage_at_[slot(neighbour(schedule_.stages[stage].place, schedule_.ways[by]))];
      by = moves[stage]->partner[port::right - by];  // the port that faces `by`
    }
    return route;
  }

 private:
  static std::size_t slot(Place place) { return place.y * Town::max_side + place.x; }

  const Schedule& schedule_;
  std::array<std::uint16_t, std::size_t{Town::max_side} * Town::max_side> stage_at_{};
  std::size_t start_ = 0;
};

Number random_below(const Number& bound, Random& random) {
  const std::size_t bits = bit_length(bound);
  std::vector<std::uint64_t> limbs((bits + 63) / 64);
  while (true) {
    for (std::uint64_t& limb : limbs) limb = random.next();
    limbs.back() >>= 64 * limbs.size() - bits;
    if (Number drawn = from_limbs(limbs); drawn < bound) return drawn;
  }
}

}  // namespace

void trace_all(const Table& table, const MinPlus& semiring,
               const std::function<bool(const Route&)>& take) {
  const std::size_t stages = table.schedule().stages.size();
  const RouteReader reader(table.schedule());
  std::vector<const Move*> moves(stages);
  std::vector<std::vector<Origin>> untried(stages);  // by stage; the cheapest is last
  const auto branch = [&](const Origin& target, std::size_t stage) {
    const auto price = [&](const Origin& origin) {
      return semiring.least(*origin.block, origin.cell());
    };
    find_origins(target, untried[stage]);
    std::erase_if(untried[stage], [&](const Origin& origin) { return !price(origin); });
    const auto cheapest = std::ranges::min_element(untried[stage], {}, [&](const Origin& origin) {
      return *price(origin) + semiring.price(stage, origin.move->in);
    });
    std::swap(*cheapest, untried[stage].back());
  };
  branch({&table.result()}, stages - 1);
  for (std::size_t stage = stages - 1; stage < stages;) {
    if (untried[stage].empty()) {
      ++stage;
      continue;
    }
    const Origin origin = untried[stage].back();
    untried[stage].pop_back();
    moves[stage] = origin.move;
    if (stage > 0) {
      branch(origin, --stage);
    } else if (!take(reader.read(moves))) {
      return;
    }
  }
}

Route trace_random(const Table& table, Random& random) {
  // The routes of a cell are numbered origin by origin, so one number picks the whole route.
  Number rank = random_below(read_cell(table.result(), 0), random);
  std::vector<const Move*> moves(table.schedule().stages.size());
  std::vector<Origin> origins;
  Origin at{&table.result()};
  for (std::size_t stage = moves.size(); stage-- > 0;) {
    find_origins(at, origins);
    for (const Origin& origin : origins) {
      at = origin;
      const Number routes = read_cell(*origin.block, origin.cell());
      if (rank < routes) break;
      rank = rank - routes;
    }
    moves[stage] = at.move;
  }
  return RouteReader(table.schedule()).read(moves);
}

}  // namespace wend::sweep
