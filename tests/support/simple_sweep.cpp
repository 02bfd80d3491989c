#include "support/simple_sweep.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "core/random.hpp"
#include "town/additive.hpp"
#include "town/streets.hpp"

namespace wend::testing {
namespace {

// A cut has four bits for each street: 0 if it is unused, or else the label of its strand, plus
// `walked_back` if it is walked north or west. Labels are numbered in order of appearance.
constexpr unsigned label_bits = 7;
constexpr unsigned walked_back = 8;
constexpr unsigned from_start = 1;
constexpr unsigned fresh_label = 7;

struct CutEntry {
  std::uint64_t cut = 0;
  std::int64_t sum = 0;
  std::uint64_t routes = 0;
};

/// The entries in the order that they came, with an open-addressed index.
class CutTable {
 public:
  void add(const CutEntry& entry) {
    if (2 * entries_.size() >= index_.size()) grow();
    std::uint32_t& slot = find(entry);
    if (slot == 0) {
      entries_.push_back(entry);
      slot = static_cast<std::uint32_t>(entries_.size());
      return;
    }
    std::uint64_t& routes = entries_[slot - 1].routes;
    routes += entry.routes;
    if (routes >= simple_sweep_modulus) routes -= simple_sweep_modulus;
  }

  void clear() {
    entries_.clear();
    std::ranges::fill(index_, 0);
  }

  [[nodiscard]] const std::vector<CutEntry>& entries() const { return entries_; }

 private:
  std::uint32_t& find(const CutEntry& entry) {
    for (std::uint64_t at = scramble(entry.cut + 0x9e3779b97f4a7c15U * entry.sum);; ++at) {
      std::uint32_t& slot = index_[at & (index_.size() - 1)];
      if (slot == 0 || (entries_[slot - 1].cut == entry.cut && entries_[slot - 1].sum == entry.sum))
        return slot;
    }
  }

  void grow() {
    index_.assign(std::max<std::size_t>(1024, 2 * index_.size()), 0);
    std::uint32_t number = 0;
    for (const CutEntry& entry : entries_) find(entry) = ++number;
  }

  std::vector<CutEntry> entries_;
  std::vector<std::uint32_t> index_;
};

/// Renumbers the labels, with `merged` becoming one with `kept`.
std::uint64_t relabel(std::uint64_t cut, unsigned kept = 0, unsigned merged = 0) {
  std::array<unsigned, 8> renamed{0, from_start};
  unsigned next = from_start + 1;
  std::uint64_t result = 0;
  for (unsigned shift = 0; cut >> shift != 0; shift += 4) {
    unsigned label = cut >> shift & label_bits;
    if (label == merged) label = kept;
    if (label != 0 && renamed[label] == 0) renamed[label] = next++;
    result |= (renamed[label] | (cut >> shift & walked_back)) << shift;
  }
  return result;
}

struct SimpleStreet {
  bool open = false;
  std::array<std::int64_t, 2> weights{};  // walked on, and walked back

  [[nodiscard]] std::int64_t weight(unsigned strand) const {
    return strand == 0 ? 0 : weights[strand / walked_back];
  }
  [[nodiscard]] std::int64_t least() const {
    return std::min({std::int64_t{0}, weights[0], weights[1]});
  }
  [[nodiscard]] std::int64_t most() const {
    return std::max({std::int64_t{0}, weights[0], weights[1]});
  }
};

/// Takes entries past one crossing.
struct SimpleCrossing {
  unsigned
      shift;  // of the streets from the west and the north, and later to the south and the east
  bool directed;
  bool is_start;
  SimpleStreet south;
  SimpleStreet east;
  std::int64_t low = 0;  // the sums that the streets after these can still repair
  std::int64_t high = 0;

  void pass(CutEntry entry, CutTable& next) const {
    const unsigned west = entry.cut >> shift & 15U;
    const unsigned north = is_start ? from_start : entry.cut >> (shift + 4) & 15U;
    entry.cut &= ~(std::uint64_t{255} << shift);
    leave(entry, west, north, next);
    if (west != 0 || north != 0) leave(entry, north, west, next);
    if (west != 0 && north != 0) {
      const auto [kept, merged] = std::minmax({west & label_bits, north & label_bits});
      if (kept == merged || (directed && ((west ^ north) & walked_back) == 0)) return;
      entry.cut = relabel(entry.cut, kept, merged);
      next_if_hopeful(entry, next);
    } else if (west != 0 || north != 0) {
      return;
    }
    leave(entry, fresh_label, fresh_label | (directed ? walked_back : 0), next);
    if (directed) leave(entry, fresh_label | walked_back, fresh_label, next);
  }

  void leave(CutEntry entry, unsigned to_south, unsigned to_east, CutTable& next) const {
    if ((to_south != 0 && !south.open) || (to_east != 0 && !east.open)) return;
    entry.sum += south.weight(to_south) + east.weight(to_east);
    if (entry.sum < low || entry.sum > high) return;
    entry.cut |= std::uint64_t{to_south | to_east << 4U} << shift;
    if (to_south != 0 && to_east != 0) entry.cut = relabel(entry.cut);  // else the order stands
    next.add(entry);
  }

  void next_if_hopeful(const CutEntry& entry, CutTable& next) const {
    if (entry.sum >= low && entry.sum <= high) next.add(entry);
  }
};

/// Every crossing but the exit; none if no whole sum meets the target.
std::vector<SimpleCrossing> simple_crossings(const Town& rest) {
  const bool directed = rest.target.kind != Target::Kind::any;
  const Additive additive = directed ? std::get<Additive>(as_additive(rest)) : Additive();
  const SumRange goal = additive.sums(rest.target);
  if (goal.empty()) return {};
  const auto simple = [&](Street street) {
    if (!directed || !rest.is_open(street)) return SimpleStreet{rest.is_open(street)};
    const auto weight = [&](Street way) {
      return additive.weights[street_index(rest, way)].to_int64().value();
    };
    return SimpleStreet{true, {weight(street), weight(street.reversed())}};
  };
  std::vector<SimpleCrossing> crossings(crossing_count(rest) - 1);
  std::int64_t low = goal.low.value_or(0).to_int64().value();
  std::int64_t high = low;
  for (int index = static_cast<int>(crossings.size()); index-- > 0;) {
    const Place place{index % rest.width, index / rest.width};
    const SimpleStreet south = simple({place, Direction::south});
    const SimpleStreet east = simple({place, Direction::east});
    crossings[index] = {4U * place.x, directed, place == rest.start, south, east, low, high};
    low -= south.most() + east.most();
    high -= south.least() + east.least();
  }
  return crossings;
}

}  // namespace

std::uint64_t simple_sweep(const Town& town) {
  const Town rest = after_opening(town);
  CutTable now;
  CutTable next;
  now.add({0, 0, 1});
  for (const SimpleCrossing& crossing : simple_crossings(rest)) {
    next.clear();
    for (CutEntry entry : now.entries()) {
      if (crossing.shift == 0) entry.cut <<= 4U;  // a new row
      crossing.pass(entry, next);
    }
    std::swap(now, next);
  }
  const std::uint64_t from_west = std::uint64_t{from_start} << 4U * (rest.width - 1);
  std::uint64_t routes = 0;
  for (const CutEntry& entry : now.entries()) {
    if (entry.cut == from_west || entry.cut == from_west << 4U) routes += entry.routes;
  }
  return routes % simple_sweep_modulus;
}

}  // namespace wend::testing
