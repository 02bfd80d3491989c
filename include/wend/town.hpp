// Towns with a running toll and no street walked twice: the model, its referee and its questions.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "wend/core.hpp"
#include "wend/number.hpp"

namespace wend {

/// A step turns the running cost into `cost * times + plus`.
struct Toll {
  Number times = 1;
  Number plus = 0;

  /// Reads "+2", "/2", "*-0.5" or a chain such as "*3+1", from left to right. Throws `Error`.
  [[nodiscard]] static Toll parse(std::string_view text);
  [[nodiscard]] Number apply(const Number& cost) const { return cost * times + plus; }

  friend bool operator==(const Toll&, const Toll&) = default;
};

/// The cost on which a route must end.
struct Target {
  enum class Kind : std::uint8_t { equal, below, at_most, above, at_least, any, min, max };
  Kind kind = Kind::equal;
  Number value = 0;  ///< unused by `any`, `min` and `max`

  /// Reads "0", "7/2", "<=0", ">10", "any", "min" or "max". Throws `Error`.
  [[nodiscard]] static Target parse(std::string_view text);
  /// `min` and `max` accept every cost here, since it takes a search to know them.
  [[nodiscard]] bool accepts(const Number& cost) const;

  friend bool operator==(const Target&, const Target&) = default;
};

/// Both give text that `parse` reads back.
[[nodiscard]] std::string to_string(const Toll& toll);
[[nodiscard]] std::string to_string(const Target& target);

/// A street, as walked from a crossing in a direction.
struct Street {
  Place from;
  Direction direction = Direction::east;

  [[nodiscard]] Place to() const { return neighbour(from, direction); }
  [[nodiscard]] Street reversed() const { return {to(), opposite(direction)}; }

  friend auto operator<=>(const Street&, const Street&) = default;
};

/// A grid of crossings from 0,0, with a street between each two that are side by side.
struct Town {
  static constexpr int max_side = 64;

  int width = 1;  ///< in crossings
  int height = 1;
  Place start;
  Place exit;
  Route opening;   ///< every route begins with these steps
  Number initial;  ///< the cost before the first step
  Target target;
  std::array<Toll, 4> tolls;            ///< by `Direction`
  std::map<Street, Toll> street_tolls;  ///< one way only, in place of the direction's toll
  std::set<Street> closed;              ///< both ways, whichever is listed
  /// If false, a route enters no crossing twice, the start included, and so ends at the exit.
  bool revisit = true;

  [[nodiscard]] bool contains(Place place) const;
  /// Whether the street is in the town and not closed.
  [[nodiscard]] bool is_open(Street street) const;
  /// The street's own toll, or else that of its direction.
  [[nodiscard]] const Toll& toll(Street street) const;
};

/// Throws `Error` if the town is past a limit or contradicts itself. So do the functions below.
void validate(const Town& town);

/// The referee: the rules of a town, one step at a time, from before the opening.
/// Copy it to keep a position. The town must outlive it.
class TownWalk {
 public:
  explicit TownWalk(const Town& town);
  explicit TownWalk(Town&&) = delete;

  /// Takes the step, or changes nothing and says which rule it breaks.
  [[nodiscard]] std::optional<std::string> take(Step step);

  /// Past the opening and on the exit, with a cost that the target accepts.
  [[nodiscard]] bool goal_met() const;
  /// What the goal still lacks, in words; empty once it is met.
  [[nodiscard]] std::string missing() const;

  [[nodiscard]] std::size_t steps() const { return walked_.size(); }
  [[nodiscard]] Place place() const { return place_; }
  [[nodiscard]] const Number& cost() const { return cost_; }
  [[nodiscard]] const std::vector<Street>& walked() const { return walked_; }

 private:
  const Town* town_;
  Place place_;
  Number cost_;
  std::vector<Street> walked_;
};

/// The route with the fewest steps among those that meet the target.
[[nodiscard]] Solution solve(const Town& town, const Limits& limits = {});

/// Replays a route. For the targets `min` and `max` it is valid only if no route has a better
/// cost, which takes a search.
[[nodiscard]] Verdict check(const Town& town, const Route& route);
[[nodiscard]] Verdict check(const Town& town, const Route& route, const Limits& limits);

/// The running cost after a route, or after as much of it as the rules allow.
[[nodiscard]] Number cost_of(const Town& town, const Route& route);

/// The result of counting routes. A count of 0 is `solved` too.
struct Count {
  struct AtCost {
    Number cost;
    Number count;
    friend bool operator==(const AtCost&, const AtCost&) = default;
  };
  Status status = Status::stopped;
  std::optional<Number> total;  ///< absent when stopped
  std::vector<AtCost> costs;    ///< ascending; from `count_by_cost` only
  std::string reason;           ///< which limit was reached, or a simple cause of a count of 0
  Stats stats;
};

/// The number of routes that meet the target.
[[nodiscard]] Count count(const Town& town, const Limits& limits = {});
/// `count`, and how many of those routes end on each cost.
[[nodiscard]] Count count_by_cost(const Town& town, const Limits& limits = {});

/// Takes each route and its cost, on the calling thread. Returns false to end the listing.
using RouteSink = std::function<bool(const Route& route, const Number& cost)>;

/// How a listing of routes ended. One that the sink ended is `solved`.
struct Listing {
  Status status = Status::stopped;
  std::string reason;  ///< why there is no route, or which limit was reached
  Stats stats;
};

/// Every route that meets the target, in an order that does not depend on the threads.
Listing list_routes(const Town& town, const RouteSink& sink, const Limits& limits = {});

/// `how_many` independent draws, each exactly uniform over the routes that meet the target.
Listing sample_routes(const Town& town, std::size_t how_many, std::uint64_t seed,
                      const RouteSink& sink, const Limits& limits = {});

}  // namespace wend
