// Closing a street removes the solutions that use it and makes no new ones. So: set aside one
// short solution whose streets stay open; while there are too many others to list, close the street
// that most of a sample use; then list them, and search for closures that leave just enough.
#include "town/generate/narrow.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <memory_resource>
#include <set>
#include <vector>

#include "town/additive.hpp"
#include "town/generate/common.hpp"
#include "town/streets.hpp"

namespace wend {
namespace {

/// A set of listed routes, one bit each.
using RouteSet = std::pmr::vector<std::uint64_t>;

std::size_t common_routes(const RouteSet& a, const RouteSet& b) {
  std::size_t routes = 0;
  for (std::size_t word = 0; word < a.size(); ++word) routes += std::popcount(a[word] & b[word]);
  return routes;
}

/// The town with the streets closed that lead away from the blocks within `radius` of a route.
Town walled_in(Town town, const std::set<Street>& route, int radius) {
  const auto inside = [&](Place place) {
    return std::ranges::any_of(route, [&](Street street) {
      return std::max(std::abs(street.from.x - place.x), std::abs(street.from.y - place.y)) <=
             radius;
    });
  };
  for (const Street street : open_streets(after_opening(town))) {
    if (inside(street.from) != inside(street.to())) town.closed.insert(street);
  }
  return town;
}

int most_loops_to_narrow(const Town& town) {
  const bool sweepable = !why_not_additive(town) && std::min(town.width, town.height) <= 12;
  return sweepable ? 36 : 20;
}

bool has_too_many_loops(const Town& town, int most_loops) {
  constexpr int closures_to_spare = 8;
  return loops(town) - closures_left(town) > most_loops - closures_to_spare;
}

/// Which of some solutions use each street.
struct StreetUsage {
  StreetUsage(const Town& whole, std::size_t size, Budget& budget)
      : town(whole),
        most_direct_steps(direct_steps(whole)),
        all(size / 64 + 1, budget.memory()),
        direct(all, budget.memory()),
        users(4 * crossing_count(whole), budget.memory()) {
    for (const Street street : open_streets(town)) users[street_index(town, street)] = all;
  }

  [[nodiscard]] RouteSink sink() {
    return [this](const Route& route, const Number& /*cost*/) {
      const auto mark = [&](RouteSet& set) { set[routes / 64] |= std::uint64_t{1} << routes % 64; };
      mark(all);
      if (route.size() <= most_direct_steps) mark(direct);
      for (const Street street : streets_of(town, route)) mark(users[street_index(town, street)]);
      ++routes;
      return true;
    };
  }
  [[nodiscard]] const RouteSet& through(Street street) const {
    return users[street_index(town, street)];
  }

  const Town& town;
  std::size_t most_direct_steps;
  std::size_t routes = 0;
  RouteSet all;
  RouteSet direct;
  std::pmr::vector<RouteSet> users;
};

class Narrowing {
 public:
  Narrowing(Town town, std::size_t wanted, Random& random, Budget& budget)
      : town_(std::move(town)), wanted_(wanted), random_(random), budget_(budget) {}

  std::optional<Town> run() {
    if (!choose_kept_route() || !thin_out()) return std::nullopt;
    const auto most_to_list = static_cast<std::int64_t>(std::max<std::size_t>(2048, 8 * wanted_));
    Number solutions = count_solutions(town_);
    for (; solutions > most_to_list; solutions = count_solutions(town_)) {
      if (!close_the_busiest()) return std::nullopt;
    }
    const auto listed = static_cast<std::size_t>(*solutions.to_int64());
    if (listed < wanted_) return std::nullopt;
    StreetUsage usage(town_, listed, budget_);
    finished(list_routes(town_, usage.sink(), budget_.remaining()));
    constexpr int searches = 200;
    int proofs_left = 5;
    for (int search = 0; search < searches && proofs_left > 0; ++search) {
      std::optional<Town> riddle = search_closures(usage, wanted_ == 1 && search % 2 == 0);
      if (riddle && is_riddle(*riddle)) return riddle;
      if (riddle) --proofs_left;
    }
    return std::nullopt;
  }

 private:
  Number count_solutions(const Town& town) {
    return *finished(count(town, budget_.remaining())).total;
  }

  /// In random order.
  std::vector<Street> closable_streets(bool spare_kept_route) {
    std::vector<Street> streets = open_streets(after_opening(town_));
    if (spare_kept_route)
      std::erase_if(streets, [&](Street street) { return kept_route_.contains(street); });
    random_.shuffle(streets);
    return streets;
  }

  /// Blocks direct solutions until the shortest one is not direct.
  bool choose_kept_route() {
    while (true) {
      const Solution solution = finished(solve(town_, budget_.remaining()));
      if (!solution.route) return false;
      const std::vector<Street> streets = streets_of(town_, *solution.route);
      if (solution.route->size() > direct_steps(town_)) {
        kept_route_ = {streets.begin(), streets.end()};
        return true;
      }
      if (streets.empty() || closures_left(town_) <= 0) return false;
      town_.closed.insert(streets[random_.below(streets.size())]);
    }
  }

  /// Closes streets blindly for as long as counting would be slow. A closure removes one loop, so
  /// in a large town that is not enough, and all but a district round the kept route is walled off.
  bool thin_out() {
    const int most_loops = most_loops_to_narrow(town_);
    const Town unwalled = town_;
    for (int radius = 4; has_too_many_loops(town_, most_loops); --radius) {
      if (radius == 0) return false;
      town_ = walled_in(unwalled, kept_route_, radius);
    }
    std::vector<Street> streets = closable_streets(true);
    for (; !streets.empty() && loops(town_) > most_loops; streets.pop_back()) {
      town_.closed.insert(streets.back());
    }
    return closures_left(town_) >= 0;
  }

  bool close_the_busiest() {
    constexpr std::size_t sample_size = 128;
    if (closures_left(town_) <= 0) return false;
    StreetUsage usage(town_, sample_size, budget_);
    finished(sample_routes(town_, sample_size, random_.next(), usage.sink(), budget_.remaining()));
    const auto usefulness = [&](Street street) {
      const std::size_t removed = common_routes(usage.all, usage.through(street));
      // One solution is safe in the kept route; for more, enough others must be left as well.
      return wanted_ == 1 || removed <= sample_size * 7 / 8 ? removed : 0;
    };
    const std::vector<Street> streets = closable_streets(true);
    const auto busiest = std::ranges::max_element(streets, {}, usefulness);
    if (busiest == streets.end() || usefulness(*busiest) == 0) return false;
    town_.closed.insert(*busiest);
    return true;
  }

  /// Greedy, with chance: each closure is the best of a few, unless one hits the number exactly.
  std::optional<Town> search_closures(const StreetUsage& usage, bool spare_kept_route) {
    budget_.check();
    Town town = town_;
    RouteSet alive(usage.all, budget_.memory());
    std::vector<Street> streets = closable_streets(spare_kept_route);
    const std::size_t few = 2 + random_.below(streets.size() + 1);
    for (int left = closures_left(town);; --left) {
      const std::size_t excess = common_routes(alive, alive) - wanted_;
      if (excess == 0)
        return common_routes(alive, usage.direct) == 0 ? std::optional(town) : std::nullopt;
      random_.shuffle(streets);
      std::optional<Street> best;
      std::size_t most_removed = 0;
      std::size_t tried = 0;
      for (const Street street : streets) {
        const std::size_t removed = common_routes(alive, usage.through(street));
        if (removed == 0 || removed > excess) continue;
        if (removed <= most_removed || (++tried > few && removed != excess)) continue;
        best = street;
        most_removed = removed;
      }
      if (!best || left <= 0) return std::nullopt;
      town.closed.insert(*best);
      for (std::size_t word = 0; word < alive.size(); ++word) {
        alive[word] &= ~usage.through(*best)[word];
      }
    }
  }

  bool is_riddle(const Town& town) {
    constexpr std::int64_t fewest_other_routes = 1000;
    const Number wanted = static_cast<std::int64_t>(wanted_);
    if (count_solutions(town) != wanted) return false;
    if (finished(solve(town, budget_.remaining())).lower_bound <= direct_steps(town)) return false;
    if (town.width < 5 || town.height < 5) return true;
    Town any_cost = town;
    any_cost.target = {Target::Kind::any};
    return count_solutions(any_cost) - wanted >= fewest_other_routes;
  }

  Town town_;
  std::size_t wanted_;
  Random& random_;
  Budget& budget_;
  std::set<Street> kept_route_;
};

}  // namespace

bool needs_walling_in(const Town& town) {
  return has_too_many_loops(town, most_loops_to_narrow(town));
}

std::optional<Town> narrow_down(const Town& town, std::size_t solutions, Random& random,
                                Budget& budget) {
  return Narrowing(town, solutions, random, budget).run();
}

}  // namespace wend
