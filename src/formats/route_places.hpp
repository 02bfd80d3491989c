// Routes as lists of places: the walkers are followed, to turn each place into a step.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string_view>
#include <vector>

#include "formats/decode.hpp"
#include "wend/read.hpp"

namespace wend {

class PlaceRoute {
 public:
  /// Both must outlive it.
  PlaceRoute(const Text& text, const Puzzle& puzzle);

  /// The route begins with these steps of the one walker.
  void begin_after(const Route& opening);
  void begin_leg(std::uint8_t walker);
  /// `where` is a piece of the text.
  void go_to(Place place, std::string_view where);

  [[nodiscard]] const Route& route() const { return route_; }
  [[nodiscard]] std::uint8_t walker() const { return walker_; }
  /// There are several, and no leg has named one.
  [[nodiscard]] bool lacks_walker() const { return walkers_.size() > 1 && !numbered_; }

 private:
  [[nodiscard]] Place landing(Place place) const;
  [[nodiscard]] std::optional<Direction> way_to(std::size_t walker, Place place) const;
  void change_walker(Place place, std::string_view where);

  const Text& text_;
  std::vector<Place> walkers_;
  std::map<Place, Place> lands_on_;
  std::optional<MazeWalk> walk_;  // only where a step can end further on
  std::vector<Place> passed_;     // by the last step, if it slid
  Route route_;
  std::uint8_t walker_ = 0;
  bool numbered_ = false;
  bool may_stand_ = true;  // a leg may name where it begins, and a portal where it ends
};

}  // namespace wend
