#include "maze/tours/ng_walks.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "maze/tours/lanes.hpp"

namespace wend::tours {
namespace {

constexpr float no_walk = endless;

}  // namespace

NgWalks::NgWalks(const CoinMetric& metric, std::size_t neighbours, std::vector<float> penalties,
                 Budget& budget)
    : metric_(metric),
      budget_(budget),
      penalties_(std::move(penalties)),
      memories_(std::size_t{1} << neighbours),
      rows_(metric.coins() * memories_ + 1),
      blocks_((metric.turns() + lanes - 1) / lanes),
      table_(block_at(metric.quota(), 0), in_each_lane(no_walk), budget.memory()) {
  for (std::size_t coin = 0; coin < metric.coins(); ++coin) {
    std::vector<std::uint8_t>& nearest = neighbours_.emplace_back(metric.coins());
    std::iota(nearest.begin(), nearest.end(), 0);
    std::erase(nearest, coin);
    std::ranges::sort(nearest, {}, [&](auto to) { return std::pair(metric.steps(coin, to), to); });
    nearest.resize(neighbours);
    CoinSet& set = neighbourhoods_.emplace_back();
    for (const std::uint8_t other : nearest) set |= CoinSet{1} << other;
  }
  for (std::size_t coin = 0; coin < metric.coins(); ++coin) list_moves(coin);
}

void NgWalks::list_moves(std::size_t from) {
  budget_.check();
  std::vector<CoinSet> sets{CoinSet{1} << from};
  std::for_each(neighbours_[from].rbegin(), neighbours_[from].rend(), [&](std::uint8_t other) {
    for (std::size_t at = 0, size = sets.size(); at < size; ++at) {
      sets.push_back(sets[at] | CoinSet{1} << other);
    }
  });
  near_moves_.emplace_back();
  far_moves_.emplace_back();
  for (std::size_t to = 0; to < metric_.coins(); ++to) {
    if (to == from) continue;
    if ((neighbourhoods_[from] & (neighbourhoods_[to] | CoinSet{1} << to)) == 0) {
      far_moves_.back().push_back({to, row_of(to, sets.front())});
      continue;
    }
    NearMove& move = near_moves_.back().emplace_back(NearMove{to, {}});
    for (const CoinSet set : sets) {
      const bool forbidden = (set >> to & 1U) != 0;
      move.rows.push_back(forbidden ? static_cast<std::uint32_t>(rows_ - 1) : row_of(to, set));
    }
  }
}

void NgWalks::fill() {
  std::vector<float> from_start(metric_.turns());
  for (std::size_t wanted = 0; wanted < metric_.quota(); ++wanted) {
    budget_.check();
    for (Turn turn = 0; wanted > 0 && turn < metric_.turns(); ++turn) {
      from_start[turn] = best_from({metric_.start_of(turn), turn, 0}, wanted, 0).weight;
    }
    const auto ending_turn = [&](std::size_t coin, Turn turn) {
      if (wanted == 0) return static_cast<float>(metric_.to_end(coin, turn));
      float least = no_walk;
      for (const auto& next : metric_.departures(coin, turn).subspan(1)) {
        least = std::min(least, static_cast<float>(next.steps) + from_start[next.turn]);
      }
      return least;
    };
    for (std::size_t block = 0; block < blocks_; ++block) {
      for (std::size_t coin = 0; coin < metric_.coins(); ++coin) {
        Lanes least{};
        for (std::size_t lane = 0; lane < lanes && block * lanes + lane < metric_.turns(); ++lane) {
          least[lane] = ending_turn(coin, static_cast<Turn>(block * lanes + lane));
        }
        fill_rows(wanted, block, coin, least);
      }
    }
  }
}

void NgWalks::fill_rows(std::size_t wanted, std::size_t block, std::size_t from, Lanes least) {
  Lanes* const rows = &table_[block_at(wanted, block) + from * memories_];
  if (wanted == 0) {
    std::fill_n(rows, memories_, least);
    return;
  }
  const Lanes* const onward = &table_[block_at(wanted - 1, block)];
  for (const FarMove& move : far_moves_[from]) {
    lower_lanes(least, in_each_lane(weight(from, move.to)), onward[move.row]);
  }
  std::fill_n(rows, memories_, least);
  for (const NearMove& move : near_moves_[from]) {
    const Lanes first_leg = in_each_lane(weight(from, move.to));
    Lanes* row = rows;
    for (const std::uint32_t next : move.rows) lower_lanes(*row++, first_leg, onward[next]);
  }
}

NgWalks::Choice NgWalks::best_from(const CoinMetric::Departure& departure, std::size_t wanted,
                                   CoinSet remembered) const {
  Choice best{no_walk, {}};
  for (std::uint8_t coin = 0; coin < metric_.coins(); ++coin) {
    if ((remembered >> coin & 1U) != 0) continue;
    const Pickup pickup{coin, departure.turn};
    const float total = static_cast<float>(departure.steps) + weight(departure.place, coin) +
                        onward(wanted - 1, pickup, remembered);
    if (total < best.weight) best = {total, pickup};
  }
  return best;
}

/// Returns the bound, and counts how often the walk picks up each coin.
float NgWalks::follow_best_walk(std::vector<int>& pickups) const {
  pickups.assign(metric_.coins(), 0);
  float bound = -std::accumulate(penalties_.begin(), penalties_.end(), 0.0F);
  Turn turn = metric_.first_turn();
  std::size_t place = metric_.start_of(turn);
  CoinSet remembered = 0;
  for (std::size_t wanted = metric_.quota(); wanted > 0; --wanted) {
    Choice best{no_walk, {}};
    for (const auto& departure : metric_.departures(place, turn)) {
      const Choice choice = best_from(departure, wanted, departure.turn == turn ? remembered : 0);
      if (choice.weight < best.weight) best = choice;
    }
    if (wanted == metric_.quota()) bound += best.weight;
    if (best.pickup.turn != turn) remembered = 0;
    place = best.pickup.coin;
    turn = best.pickup.turn;
    remembered = (remembered & neighbourhoods_[place]) | CoinSet{1} << place;
    ++pickups[place];
  }
  return bound;
}

float NgWalks::tune(int rounds, float first_step, float enough) {
  constexpr float momentum = 0.7F;
  constexpr float last_step = 0.1F;
  constexpr float dearest = heaviest / 4 / CoinMetric::most_coins;
  const float shrink =
      std::pow(last_step / first_step, 1 / static_cast<float>(std::max(rounds, 1)));
  std::vector<float> direction(metric_.coins());
  std::vector<float> unrounded = penalties_;
  std::vector<float> best_penalties;
  std::vector<int> pickups;
  float best = -no_walk;
  for (float step = first_step;; step *= shrink) {
    fill();
    if (const float bound = follow_best_walk(pickups); bound > best) {
      best = bound;
      best_penalties = penalties_;
    }
    if (rounds-- == 0 || best > enough) break;
    float norm = 0;
    for (std::size_t coin = 0; coin < direction.size(); ++coin) {
      direction[coin] = momentum * direction[coin] + static_cast<float>(pickups[coin] - 1);
      if (unrounded[coin] == 0) direction[coin] = std::max(direction[coin], 0.0F);
      norm += direction[coin] * direction[coin];
    }
    const float length = step / std::sqrt(std::max(norm, 1.0F));
    for (std::size_t coin = 0; coin < direction.size(); ++coin) {
      unrounded[coin] = std::clamp(unrounded[coin] + length * direction[coin], 0.0F, dearest);
      penalties_[coin] = std::round(unrounded[coin] / least_penalty) * least_penalty;
    }
  }
  if (penalties_ != best_penalties) {
    penalties_ = std::move(best_penalties);
    fill();
  }
  return best;
}

}  // namespace wend::tours
