#include "town/sweep/pairings.hpp"

#include <algorithm>
#include <numeric>

#include "search/spin.hpp"

namespace wend::sweep {
namespace {

using Splice = Mappings::Splice;

constexpr std::size_t arrows_between_checks = 65536;

// A splice works on the ends of strands. These are the points before the move; for each new point,
// a stub from the crossing to the cut; and the imaginary street if both its ends are at the
// crossing.
constexpr unsigned stub_at_crossing = most_points;
constexpr unsigned stub_at_cut = 2 * most_points;
constexpr unsigned imaginary = 3 * most_points;
using Mates = std::array<std::uint8_t, imaginary + 2>;

void pair_up(Mates& mates, unsigned a, unsigned b) {
  mates[a] = static_cast<std::uint8_t>(b);
  mates[b] = static_cast<std::uint8_t>(a);
}

/// Numbers the points that a move touches on one side, and returns how many pairs that side has.
/// `end_port` is the port of the imaginary street if it crosses the cut there; it comes first.
std::uint8_t number_side(const Move& move, std::array<unsigned, 2> streets, unsigned end_port,
                         Flow end_flow, Untouched untouched, unsigned base,
                         std::array<std::uint8_t, all_ports>& ends) {
  unsigned points = untouched.total + (end_port != port::none ? 1 : 0);
  for (const unsigned at : streets) points += move.flows[at] != unused ? 1 : 0;
  const unsigned pairs = points / 2;
  const auto point = [&](Flow flow, unsigned ordinal) {
    return static_cast<std::uint8_t>(base + (flow == backward ? pairs : 0) + ordinal);
  };
  if (end_port != port::none) {
    ends[end_port] = point(end_flow, 0);
    ++untouched.before[end_flow];
  }
  for (const unsigned at : streets) {
    ends[at] = point(move.flows[at], untouched.before[move.flows[at]]++);
  }
  return static_cast<std::uint8_t>(pairs);
}

Splice splice_of(Move move, const Shape& shape, Untouched untouched, bool directed) {
  if (!directed) std::ranges::replace(move.flows, backward, forward);
  std::array<std::uint8_t, all_ports> ends{0, 0, 0, 0, imaginary, imaginary + 1};
  const unsigned end_port = shape.is_start == shape.is_exit ? port::none
                            : shape.is_start                ? port::begin
                                                            : port::end;
  const bool second_end = shape.past_start || shape.past_exit;
  // The imaginary street runs towards the start, so backward if the sweep meets the start first.
  const Flow end_flow = directed && shape.is_start != second_end ? backward : forward;
  Splice splice;
  splice.source_pairs =
      number_side(move, {port::left, port::up}, second_end ? end_port : +port::none, end_flow,
                  untouched, 0, ends);
  splice.target_pairs =
      number_side(move, {port::down, port::right}, second_end ? +port::none : end_port, end_flow,
                  untouched, stub_at_crossing, ends);
  for (std::size_t at = 0; at < all_ports; ++at) {
    if (move.partner[at] != port::none && ends[at] < ends[move.partner[at]]) {
      splice.wires.push_back({ends[at], ends[move.partner[at]]});
    }
  }
  std::ranges::sort(splice.wires);
  return splice;
}

/// The arrows of a splice, by `from`.
template <typename Numbering>
void trace_arrows(const Splice& splice, Pairing kind, const Budget& budget,
                  std::pmr::vector<Mapping::Arrow>& arrows) {
  Mates touched{};
  for (const auto [a, b] : splice.wires) touched[a] = touched[b] = 1;
  Mates end_of_point{};  // for each point after the move
  Mates point_of_end{};
  Mates fixed{};
  pair_up(fixed, imaginary, imaginary + 1);
  for (unsigned point = 0, old_point = 0; point < 2U * splice.target_pairs; ++point) {
    while (touched[old_point] != 0) ++old_point;
    const unsigned end = touched[stub_at_crossing + point] != 0 ? stub_at_cut + point : old_point++;
    end_of_point[point] = static_cast<std::uint8_t>(end);
    point_of_end[end] = static_cast<std::uint8_t>(point);
    pair_up(fixed, stub_at_crossing + point, stub_at_cut + point);
  }

  const std::uint32_t pairings = count_pairings(splice.source_pairs, kind);
  const Numbering source(splice.source_pairs, kind);
  const Numbering target(splice.target_pairs, kind);
  const int loops_wanted = splice.target_pairs == 0 ? 1 : 0;
  arrows.reserve(pairings);
  for (std::uint32_t from = 0; from < pairings; ++from) {
    if (from % arrows_between_checks == 0) budget.check();
    Mates mates = fixed;
    source.decode(from, [&](unsigned a, unsigned b) { pair_up(mates, a, b); });
    int loops = 0;
    for (const auto [a, b] : splice.wires) {
      if (mates[a] == b) ++loops;
      pair_up(mates, mates[a], mates[b]);
    }
    if (loops != loops_wanted) continue;
    arrows.push_back({from, target.encode([&](unsigned point) {
                        return point_of_end[mates[end_of_point[point]]];
                      })});
  }
}

void build(const Splice& splice, Pairing kind, Budget& budget, Mapping& mapping) {
  std::pmr::vector<std::uint32_t> first(count_pairings(splice.target_pairs, kind), budget.memory());
  std::pmr::vector<Mapping::Arrow> arrows(budget.memory());
  const auto trace =
      kind == Pairing::non_crossing ? trace_arrows<BracketNumbering> : trace_arrows<DigitNumbering>;
  trace(splice, kind, budget, arrows);
  for (const Mapping::Arrow arrow : arrows) ++first[arrow.to];
  budget.check();
  mapping.fan_in = std::ranges::max(first);
  std::exclusive_scan(first.begin(), first.end(), first.begin(), 0U);
  mapping.arrows.resize(arrows.size());
  for (std::size_t index = 0; index < arrows.size(); ++index) {
    if (index % arrows_between_checks == 0) budget.check();
    mapping.arrows[first[arrows[index].to]++] = arrows[index];
  }
}

}  // namespace

const Mapping& Mappings::find(const Move& move, const Shape& shape, Untouched untouched) {
  const Splice splice = splice_of(move, shape, untouched, kind_ == Pairing::directed);
  auto lock = search::lock_soon(mutex_);
  Entry& entry = entries_.try_emplace(splice, budget_.memory()).first->second;
  lock.unlock();
  const auto building = search::lock_soon(entry.building);
  if (!entry.built) build(splice, kind_, budget_, entry.mapping);
  entry.built = true;
  return entry.mapping;
}

}  // namespace wend::sweep
