// While the town has too many loops to count its routes, streets are closed between its busiest
// crossings, which spreads the closures evenly. Then each closure is the street that most rival
// solutions use: most of a sample at first, and of them all once they are few.
#include "town/generate/carve.hpp"

#include <algorithm>
#include <bit>
#include <map>
#include <utility>

#include "town/additive.hpp"
#include "town/generate/common.hpp"
#include "town/generate/rating.hpp"
#include "town/grid.hpp"
#include "town/streets.hpp"

namespace wend {
namespace {

/// A quarter of the streets. Past 10 x 10 that would leave too many routes for one to stand alone.
int closures_allowed(const Town& town) {
  constexpr int loops_left_in_a_large_town = 28;
  if (can_carve_with_a_quarter(town)) return closures_left(town);
  return loops(town) - loops_left_in_a_large_town;
}

/// Those with equal scores keep their order.
std::vector<Street> highest_first(const std::vector<Street>& streets,
                                  const std::function<int(Street)>& score) {
  std::multimap<int, Street> ranking;
  for (const Street street : streets) ranking.emplace(-score(street), street);
  std::vector<Street> sorted;
  sorted.reserve(streets.size());
  for (const auto& [rank, street] : ranking) sorted.push_back(street);
  return sorted;
}

}  // namespace

bool can_carve_with_a_quarter(const Town& town) {
  constexpr int most_loops_left = 36;
  return loops(town) - closures_left(town) <= most_loops_left;
}

Carver::Carver(Town town, const Route& planted, Random& random, Budget& budget)
    : town_(std::move(town)),
      closures_left_(closures_allowed(town_)),
      random_(random),
      budget_(budget) {
  for (const Street street : streets_of(town_, planted)) kept_.insert(street);
}

Number Carver::count_solutions(const Town& town) {
  return *finished(count(town, budget_.remaining())).total;
}

/// In random order.
Carver::Streets Carver::spare_streets() {
  Streets streets = open_streets(after_opening(town_));
  std::erase_if(streets, [&](Street street) { return kept_.contains(street); });
  random_.shuffle(streets);
  return streets;
}

/// The first that takes no other street out of use with it.
bool Carver::close_the_first(const Streets& streets) {
  if (closures_left_ <= 0) return false;
  budget_.check();
  const std::size_t usable = open_streets(after_opening(town_)).size();
  for (const Street street : streets) {
    town_.closed.insert(street);
    if (open_streets(after_opening(town_)).size() + 1 == usable) {
      --closures_left_;
      return true;
    }
    town_.closed.erase(street);
  }
  return false;
}

std::vector<Carver::Streets> Carver::sample_of(const Town& town, std::size_t size) {
  std::vector<Streets> sample;
  const RouteSink collect = [&](const Route& route, const Number& /*cost*/) {
    sample.push_back(streets_of(town, route));
    return true;
  };
  finished(sample_routes(town, size, random_.next(), collect, budget_.remaining()));
  return sample;
}

bool Carver::make_easier(std::size_t steps) {
  constexpr std::size_t sample_size = 64;
  if (closures_left_ <= 0) return false;
  std::vector<Streets> decoys = sample_of(within_steps(town_, steps), sample_size);
  return close_the_busiest(decoys);
}

bool Carver::thin_out() {
  constexpr int closures_to_spare = 10;
  const int fewest_loops = loops(town_) - closures_left_;
  const int most_loops =
      why_not_additive(town_) ? 20 : std::max(36, fewest_loops + closures_to_spare);
  while (loops(town_) > most_loops) {
    const Grid grid(town_);
    const Streets streets = highest_first(spare_streets(), [&](Street street) {
      return std::popcount(grid.open[crossing_index(town_, street.from)]) +
             std::popcount(grid.open[crossing_index(town_, street.to())]);
    });
    if (!close_the_first(streets)) return false;
  }
  return true;
}

/// Leaves in `rivals` those that are still open.
bool Carver::close_the_busiest(std::vector<Streets>& rivals) {
  std::map<Street, int> users;
  for (const Streets& rival : rivals) {
    for (const Street street : rival) ++users[street];
  }
  Streets streets = spare_streets();
  std::erase_if(streets, [&](Street street) { return !users.contains(street); });
  streets = highest_first(streets, [&](Street street) { return users[street]; });
  if (!close_the_first(streets)) return false;
  std::erase_if(rivals, [&](const Streets& rival) {
    return std::ranges::any_of(rival, [&](Street street) { return town_.closed.contains(street); });
  });
  return true;
}

/// In an order that depends on no engine. A listing of a large town aims at a quick first route and
/// may take minutes to end, so there routes are drawn from one sweep until each has come up.
std::vector<Route> Carver::all_solutions() {
  constexpr int most_loops_to_list = 30;
  constexpr std::size_t draws_for_each = 32;
  const auto earlier = [](const Route& a, const Route& b) {
    return std::ranges::lexicographical_compare(a, b, {}, &Step::direction, &Step::direction);
  };
  std::set<Route, decltype(earlier)> routes;
  const auto total = static_cast<std::size_t>(*count_solutions(town_).to_int64());
  const RouteSink collect = [&](const Route& route, const Number& /*cost*/) {
    routes.insert(route);
    return routes.size() < total;
  };
  if (loops(town_) <= most_loops_to_list)
    finished(list_routes(town_, collect, budget_.remaining()));
  for (std::uint64_t seed = 0; routes.size() < total; ++seed) {
    finished(sample_routes(town_, draws_for_each * total, seed, collect, budget_.remaining()));
  }
  return {routes.begin(), routes.end()};
}

/// Keeps the fit routes that need the fewest more streets kept open. The others are the rivals.
bool Carver::keep_more(const std::vector<Route>& routes, std::size_t wanted, const Fit& fit,
                       std::vector<Streets>& rivals) {
  std::vector<Streets> fitting;
  for (const Route& route : routes)
    (fit(route) ? fitting : rivals).push_back(streets_of(town_, route));
  if (fitting.size() < wanted) return false;
  const auto unkept = [&](const Streets& streets) {
    return std::ranges::count_if(streets, [&](Street street) { return !kept_.contains(street); });
  };
  for (std::size_t chosen = 0; chosen < wanted; ++chosen) {
    budget_.check();
    const auto nearest = std::ranges::min_element(fitting, {}, unkept);
    kept_.insert(nearest->begin(), nearest->end());
    fitting.erase(nearest);
  }
  rivals.insert(rivals.end(), fitting.begin(), fitting.end());
  return std::ranges::all_of(rivals, [&](const Streets& rival) { return unkept(rival) > 0; });
}

bool Carver::leave(std::size_t solutions, const Fit& fit) {
  constexpr std::size_t sample_size = 256;
  const auto wanted = static_cast<std::int64_t>(solutions);
  Town bare = town_;
  for (const Street street : spare_streets()) bare.closed.insert(street);
  if (count_solutions(bare) > wanted) return false;

  std::vector<Streets> rivals;
  while (count_solutions(town_) > std::max<std::int64_t>(2048, 16 * wanted)) {
    rivals = sample_of(town_, sample_size);
    while (rivals.size() > sample_size / 8) {
      if (!close_the_busiest(rivals)) return false;
    }
    rivals.clear();
  }
  if (!keep_more(all_solutions(), solutions, fit, rivals)) return false;
  while (!rivals.empty()) {
    if (!close_the_busiest(rivals)) return false;
  }
  return count_solutions(town_) == wanted;
}

}  // namespace wend
