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

/// Turns a move for each stop into the route that they make.
class RouteReader {
 public:
  explicit RouteReader(const Course& course) : course_(course) {
    for (std::size_t stop = 0; stop < course.stops.size(); ++stop) {
      stop_at_[slot(course.stops[stop].place)] = static_cast<std::uint16_t>(stop);
      if (course.stops[stop].shape.is_start) start_ = stop;
    }
  }

  [[nodiscard]] Route read(std::span<const Move* const> moves) const {
    Route route;
    std::size_t stop = start_;
    for (unsigned by = moves[stop]->partner[port::begin]; by != port::end;) {
      route.push_back({course_.ways[by]});
      stop = stop_at_[slot(neighbour(course_.stops[stop].place, course_.ways[by]))];
      by = moves[stop]->partner[port::right - by];  // the port that faces `by`
    }
    return route;
  }

 private:
  static std::size_t slot(Place place) { return place.y * Town::max_side + place.x; }

  const Course& course_;
  std::array<std::uint16_t, std::size_t{Town::max_side} * Town::max_side> stop_at_{};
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

void trace_all(const Table& table, const Cheapest& tally,
               const std::function<bool(const Route&)>& take) {
  const std::size_t stops = table.course().stops.size();
  const RouteReader reader(table.course());
  std::vector<const Move*> moves(stops);
  std::vector<std::vector<Origin>> untried(stops);  // by stop; the cheapest is last
  const auto branch = [&](const Origin& target, std::size_t stop) {
    const auto price = [&](const Origin& origin) {
      return tally.least(*origin.block, origin.cell());
    };
    find_origins(target, untried[stop]);
    std::erase_if(untried[stop], [&](const Origin& origin) { return !price(origin); });
    const auto cheapest = std::ranges::min_element(untried[stop], {}, [&](const Origin& origin) {
      return *price(origin) + tally.price(stop, origin.move->in);
    });
    std::swap(*cheapest, untried[stop].back());
  };
  branch({&table.result()}, stops - 1);
  for (std::size_t stop = stops - 1; stop < stops;) {
    if (untried[stop].empty()) {
      ++stop;
      continue;
    }
    const Origin origin = untried[stop].back();
    untried[stop].pop_back();
    moves[stop] = origin.move;
    if (stop > 0) {
      branch(origin, --stop);
    } else if (!take(reader.read(moves))) {
      return;
    }
  }
}

Route trace_random(const Table& table, Random& random) {
  // The routes of a cell are numbered origin by origin, so one number picks the whole route.
  Number rank = random_below(read_cell(table.result(), 0), random);
  std::vector<const Move*> moves(table.course().stops.size());
  std::vector<Origin> origins;
  Origin at{&table.result()};
  for (std::size_t stop = moves.size(); stop-- > 0;) {
    find_origins(at, origins);
    for (const Origin& origin : origins) {
      at = origin;
      const Number routes = read_cell(*origin.block, origin.cell());
      if (rank < routes) break;
      rank = rank - routes;
    }
    moves[stop] = at.move;
  }
  return RouteReader(table.course()).read(moves);
}

}  // namespace wend::sweep
