// Dynamic programming over (coins taken, last pickup), a layer for each coin, which drops what the
// ng-walks show to be no better than the best tour. Each pass keeps only the most promising states
// of a layer; the next is wider and has a stronger bound, and one that keeps all is the proof.
#include "maze/tours/coin_search.hpp"

#include <algorithm>
#include <cmath>
#include <memory_resource>
#include <numeric>
#include <tuple>
#include <vector>

#include "core/random.hpp"
#include "maze/tours/coin_metric.hpp"
#include "maze/tours/ng_walks.hpp"
#include "search/state_store.hpp"

namespace wend::tours {
namespace {

struct Haul {
  CoinSet taken = 0;
  std::uint8_t place = 0;
  Turn turn = 0;

  [[nodiscard]] std::uint64_t hash() const {
    return scramble(taken * 0x9e3779b97f4a7c15U + place + turn * 0x100ULL);
  }
  friend bool operator==(const Haul&, const Haul&) = default;
};

class CoinPass {
 public:
  CoinPass(const CoinMetric& metric, const NgWalks& walks, Bounds& bounds, Budget& budget)
      : metric_(metric), walks_(walks), bounds_(bounds), budget_(budget) {}

  void run(std::size_t width) {
    const Turn turn = metric_.first_turn();
    const float refund =
        std::accumulate(walks_.penalties().begin(), walks_.penalties().end(), 0.0F);
    Layer layer(1, {{0, static_cast<std::uint8_t>(metric_.start_of(turn)), turn}, 0, refund},
                budget_.memory());
    auto least_dropped = static_cast<float>(endless);
    for (std::size_t wanted = metric_.quota(); wanted-- > 0;) {
      layer = next_layer(layer, wanted);
      if (layer.size() > width) {
        const auto cut = layer.begin() + static_cast<std::ptrdiff_t>(width);
        std::ranges::nth_element(layer, cut, {}, [](const Node& node) {
          return std::tuple(node.estimate, node.haul.taken, node.haul.place, node.haul.turn);
        });
        least_dropped = std::min(least_dropped, cut->estimate);
        layer.erase(cut, layer.end());
      }
      auto& links = links_.emplace_back(budget_.memory());
      links.reserve(layer.size());
      for (const Node& node : layer)
        links.push_back({node.parent, {node.haul.place, node.haul.turn}});
    }
    if (!layer.empty())
      take_tour(std::ranges::min_element(layer, {}, &Node::estimate) - layer.begin());
    const auto proved = static_cast<Steps>(std::ceil(least_dropped));
    bounds_.lower = std::max(bounds_.lower, std::min(proved, bounds_.upper));
    if (bounds_.lower > bounds_.upper - metric_.grain()) bounds_.lower = bounds_.upper;
  }

 private:
  struct Node {
    Haul haul;
    Steps steps = 0;
    float refund = 0;  // the penalties of the coins that are left
    float estimate = 0;
    std::uint32_t parent = 0;
  };
  struct Link {
    std::uint32_t parent;
    Pickup pickup;
  };
  using Layer = std::pmr::vector<Node>;

  // A walker need never pass a coin by: it may take that one, and leave out a later one.
  Layer next_layer(const Layer& layer, std::size_t wanted) {
    const auto most = static_cast<float>(bounds_.upper - metric_.grain());
    Layer next(budget_.memory());
    search::StateStore<Haul> known(budget_);
    const auto fetch = [&](std::uint32_t parent, const CoinMetric::Departure& from,
                           std::uint8_t coin) {
      const Node& node = layer[parent];
      const Steps steps = node.steps + from.steps + metric_.steps(from.place, coin);
      const Haul haul{node.haul.taken | CoinSet{1} << coin, coin, from.turn};
      const float refund = node.refund - walks_.penalties()[coin];
      const float left = walks_.onward(wanted, {coin, from.turn}, haul.taken);
      const float estimate = static_cast<float>(steps) + (wanted == 0 ? left : left - refund);
      if (estimate > most || estimate > NgWalks::heaviest) return;
      const auto [id, fresh] = known.insert(haul);
      if (fresh) next.push_back({.steps = endless});
      if (steps < next[id].steps) next[id] = {haul, steps, refund, estimate, parent};
    };
    for (std::uint32_t parent = 0; parent < layer.size(); ++parent) {
      if (parent % 1024 == 0) budget_.check();
      const Haul& haul = layer[parent].haul;
      for (const auto& from : metric_.departures(haul.place, haul.turn)) {
        for (std::uint8_t coin = 0; coin < metric_.coins(); ++coin) {
          const bool is_next = (metric_.on_the_way(from.place, coin) & ~haul.taken) == 0;
          if (is_next && (haul.taken >> coin & 1U) == 0) fetch(parent, from, coin);
        }
      }
    }
    return next;
  }

  void take_tour(std::size_t last) {
    std::vector<Pickup> pickups(links_.size());
    for (std::size_t layer = links_.size(); layer-- > 0; last = links_[layer][last].parent) {
      pickups[layer] = links_[layer][last].pickup;
    }
    bounds_.tour = metric_.tour_of(pickups);
    bounds_.upper = bounds_.tour->steps;
  }

  const CoinMetric& metric_;
  const NgWalks& walks_;
  Bounds& bounds_;
  Budget& budget_;
  std::vector<std::pmr::vector<Link>> links_;  // by layer
};

/// Whether the sums of `NgWalks` are exact for every tour.
bool is_short_enough(const CoinMetric& metric, const Network& network) {
  std::int64_t steps = 0;
  for (const Corridor& corridor : network.corridors) steps += corridor.steps();
  return metric.quota() > 0 && static_cast<float>(8 * steps) < NgWalks::heaviest;
}

}  // namespace

void search_coins(const Network& network, Bounds& bounds, Budget& budget) {
  const auto coins = static_cast<std::size_t>(std::ranges::count_if(network.stops, &Stop::coin));
  if (coins > CoinMetric::most_coins || std::ranges::any_of(network.stops, &Stop::required)) return;
  const CoinMetric metric(network, budget);
  if (!is_short_enough(metric, network)) return;
  struct Stage {
    std::size_t neighbours;
    int rounds;
    float first_step;
    std::size_t width;
  };
  constexpr std::array<Stage, 6> stages{{{3, 60, 4, 300},
                                         {5, 60, 1, 2000},
                                         {7, 30, 0.4F, 10000},
                                         {9, 10, 0.2F, 50000},
                                         {10, 30, 0.2F, 250000},
                                         {11, 30, 0.2F, 1000000}}};
  std::vector<float> penalties(coins);
  for (const Stage& stage : stages) {
    if (bounds.lower >= bounds.upper) return;
    NgWalks walks(metric, std::min(stage.neighbours, coins - 1), penalties, budget);
    const auto enough = static_cast<float>(bounds.upper - metric.grain());
    const float bound = walks.tune(stage.rounds, stage.first_step, enough);
    penalties = walks.penalties();
    bounds.lower = std::clamp(static_cast<Steps>(std::ceil(bound)), bounds.lower, bounds.upper);
    CoinPass(metric, walks, bounds, budget).run(stage.width);
  }
}

}  // namespace wend::tours
