#include "town/sweep/moves.hpp"

#include <algorithm>
#include <bit>

namespace wend::sweep {
namespace {

bool arrives(const Move& move, std::size_t at) {
  if (at >= street_ports) return at == port::begin;
  return (move.flows[at] == forward) == (at <= port::up);
}

bool only_carries(const Move& move) {
  const auto& partner = move.partner;
  const auto leads_on = [&](std::size_t at) {
    return partner[at] == port::none || partner[at] == port::down || partner[at] == port::right;
  };
  const auto led_to = [&](std::size_t at) {
    return partner[at] == port::none || partner[at] <= port::up;
  };
  const bool swaps = partner[port::left] == port::right && partner[port::up] == port::down &&
                     move.flows[port::left] == move.flows[port::up];
  return leads_on(port::left) && leads_on(port::up) && led_to(port::down) && led_to(port::right) &&
         partner[port::begin] == port::none && partner[port::end] == port::none && !swaps;
}

/// Adds each way to pair up the ports in `loose`, a set of bits.
void add_wirings(Move move, unsigned loose, bool directed, std::vector<Move>& moves) {
  if (loose == 0) {
    move.carries = only_carries(move);
    moves.push_back(move);
    return;
  }
  std::uint8_t first = 0;
  while ((loose >> first & 1U) == 0) ++first;
  for (auto second = static_cast<std::uint8_t>(first + 1); second < all_ports; ++second) {
    if ((loose >> second & 1U) == 0) continue;
    if (directed && arrives(move, first) == arrives(move, second)) continue;
    move.partner[first] = second;
    move.partner[second] = first;
    add_wirings(move, loose & ~(1U << first | 1U << second), directed, moves);
  }
}

/// The loop may not close before it holds the imaginary street, and nothing may follow it.
bool keeps_to_one_loop(const Shape& shape, unsigned in, unsigned out) {
  const bool an_end_met = shape.past_start || shape.past_exit || shape.is_start || shape.is_exit;
  const bool closes = in != 0 && out == 0;
  const bool opens = in == 0 && out != 0;
  if (shape.past_start && shape.past_exit) return !opens;
  return an_end_met || !closes;
}

void add_moves(const Shape& shape, bool directed, unsigned in, unsigned out,
               std::vector<Move>& moves) {
  Move move{.in = static_cast<FlowPair>(in)};
  move.partner.fill(port::none);
  unsigned loose = (shape.is_start ? 1U << port::begin : 0) | (shape.is_exit ? 1U << port::end : 0);
  const std::array<unsigned, street_ports> flows{in & 3U, in >> 2U, out >> 2U, out & 3U};
  for (std::size_t at = 0; at < street_ports; ++at) {
    if (flows[at] == unused) continue;
    if (!shape.open[at] || flows[at] > (directed ? backward : forward)) return;
    move.flows[at] = static_cast<Flow>(flows[at]);
    loose |= 1U << at;
  }
  if (shape.revisit || std::popcount(loose) <= 2) add_wirings(move, loose, directed, moves);
}

}  // namespace

MoveTable::MoveTable(const Shape& shape, bool directed, bool alone) {
  for (unsigned in = 0; in < flow_pairs; ++in) {
    for (unsigned out = 0; out < flow_pairs; ++out) {
      if (!alone || keeps_to_one_loop(shape, in, out)) add_moves(shape, directed, in, out, moves_);
      first_[in * flow_pairs + out + 1] = static_cast<std::uint8_t>(moves_.size());
      if (!moves(in, out).empty()) outs_[in] |= static_cast<std::uint16_t>(1U << out);
    }
  }
}

}  // namespace wend::sweep
