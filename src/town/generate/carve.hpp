// Closes streets round a planted solution until its rivals are gone, and cuts off no crossing.
#pragma once

#include <cstddef>
#include <functional>
#include <set>
#include <vector>

#include "core/budget.hpp"
#include "core/random.hpp"
#include "wend/town.hpp"

namespace wend {

/// Whether closing a quarter of the streets is enough. If not, a `Carver` closes more.
[[nodiscard]] bool can_carve_with_a_quarter(const Town& town);

/// A limit throws `Stopped`.
class Carver {
 public:
  using Fit = std::function<bool(const Route&)>;

  Carver(Town town, const Route& planted, Random& random, Budget& budget);

  [[nodiscard]] const Town& town() const { return town_; }
  [[nodiscard]] int closures_to_come() const { return closures_left_; }

  /// The first stage: closes streets until the solutions are quick to count.
  bool thin_out();
  /// Leaves just so many solutions, all of which `fit` accepts. The counter has proved it if this
  /// returns true.
  bool leave(std::size_t solutions, const Fit& fit);
  /// Closes a street that no remaining solution uses, and that many routes of up to so many steps
  /// do, if one may still be closed.
  bool make_easier(std::size_t steps);

 private:
  using Streets = std::vector<Street>;

  [[nodiscard]] Number count_solutions(const Town& town);
  [[nodiscard]] Streets spare_streets();
  [[nodiscard]] std::vector<Streets> sample_of(const Town& town, std::size_t size);
  [[nodiscard]] std::vector<Route> all_solutions();
  bool close_the_first(const Streets& streets);
  bool close_the_busiest(std::vector<Streets>& rivals);
  bool keep_more(const std::vector<Route>& routes, std::size_t wanted, const Fit& fit,
                 std::vector<Streets>& rivals);

  Town town_;
  std::set<Street> kept_;
  int closures_left_;
  Random& random_;
  Budget& budget_;
};

}  // namespace wend
