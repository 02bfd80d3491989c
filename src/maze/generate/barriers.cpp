#include "maze/generate/barriers.hpp"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace wend::generation {
namespace {

enum class Barrier : std::uint8_t { door, gate, pit };

class LevelBuilder {
 public:
  LevelBuilder(Maze& maze, Chambers& chambers, const LevelRecipe& recipe, Random& random)
      : maze_(maze), chambers_(chambers), recipe_(recipe), random_(random), zone_(chambers.size()) {
    barriers_.insert(barriers_.end(), recipe.spent_keys, Barrier::door);
    barriers_.insert(barriers_.end(), recipe.gates, Barrier::gate);
    barriers_.insert(barriers_.end(), recipe.crates, Barrier::pit);
    random.shuffle(barriers_);
  }

  bool build() {
    if (!grow_zones()) return false;
    if (recipe_.spent_keys > 0 && !recipe_.no_softlock) add_decoy();
    while (const std::optional<Link> link = way_out_of(0, barriers_.size())) {
      annex(*link, *zone_[link->from]);
    }
    add_loops();
    return furnish();
  }

 private:
  struct Link {
    std::size_t from = 0;
    std::size_t to = 0;
  };
  struct Stage {
    Place barrier;
    std::size_t opener = 0;  ///< the chamber with the key, switch or crate
  };

  /// From a chamber in one of these zones to a chamber in none.
  std::optional<Link> way_out_of(std::size_t first_zone, std::size_t last_zone) {
    std::vector<Link> links;
    for (std::size_t from = 0; from < zone_.size(); ++from) {
      if (!zone_[from] || *zone_[from] < first_zone || *zone_[from] > last_zone) continue;
      for (const std::size_t to : chambers_.beside(from)) {
        if (!zone_[to]) links.push_back({from, to});
      }
    }
    return links.empty() ? std::nullopt : std::optional(links[random_.below(links.size())]);
  }

  Place annex(Link link, std::size_t zone) {
    zone_[link.to] = zone;
    newest_ = link.to;
    return *chambers_.join(link.from, link.to, random_);
  }

  void widen(std::size_t zone) {
    const std::size_t share = zone_.size() / (barriers_.size() + 1);
    for (std::size_t more = random_.below(share); more > 0; --more) {
      if (const std::optional<Link> link = way_out_of(zone, zone)) annex(*link, zone);
    }
  }

  bool grow_zones() {
    newest_ = first_ = random_.below(zone_.size());
    zone_[first_] = 0;
    std::size_t earliest = 0;  // the zone behind the latest door or pit
    for (std::size_t zone = 0; zone < barriers_.size(); ++zone) {
      widen(zone);
      const bool is_pit = barriers_[zone] == Barrier::pit;
      const std::optional<Link> link = way_out_of(is_pit ? zone : earliest, zone);
      if (!link) return false;
      const std::size_t opener = is_pit ? link->from : newest_;
      stages_.push_back({annex(*link, zone + 1), opener});
      if (barriers_[zone] != Barrier::gate) earliest = zone + 1;
    }
    widen(barriers_.size());
    last_ = newest_;
    return true;
  }

  /// One more door than there are keys, with nothing behind it.
  void add_decoy() {
    if (const std::optional<Link> link = way_out_of(0, barriers_.size() - 1)) {
      add_door(annex(*link, barriers_.size() + 1));
    }
  }

  void add_loops() {
    for (std::size_t chamber = 0; chamber < zone_.size(); ++chamber) {
      for (const std::size_t other : chambers_.beside(chamber)) {
        if (zone_[chamber] && zone_[other] == zone_[chamber] && random_.chance(0.15)) {
          chambers_.join(chamber, other, random_);
        }
      }
    }
  }

  void add_door(Place place) { maze_.doors.push_back({{place}, 0, "K", ""}); }

  bool add_stage(Barrier barrier, const Stage& stage) {
    const std::optional<Place> opener = barrier == Barrier::pit
                                            ? chambers_.take_inner_cell(stage.opener, random_)
                                            : chambers_.take_cell(stage.opener, random_);
    if (!opener) return false;
    if (barrier == Barrier::door) {
      maze_.keys.push_back({*opener, 0, "k", ""});
      add_door(stage.barrier);
    } else if (barrier == Barrier::gate) {
      maze_.gates.push_back({.shut = {stage.barrier}, .switches = {*opener}});
    } else {
      maze_.crates.push_back(*opener);
      maze_.pits.push_back(stage.barrier);
    }
    return true;
  }

  bool furnish() {
    for (std::size_t stage = 0; stage < stages_.size(); ++stage) {
      if (!add_stage(barriers_[stage], stages_[stage])) return false;
    }
    random_.shuffle(maze_.gates);  // or the alphabet would give the order away
    char name = 'a';
    for (GateGroup& group : maze_.gates) group.name = std::string(1, name++);
    if (recipe_.spent_keys > 0) maze_.kinds.push_back({.name = "small", .spent = true});
    const auto put = [&](std::vector<Place>& things, std::size_t chamber) {
      const std::optional<Place> cell = chambers_.take_cell(chamber, random_);
      if (cell) things.push_back(*cell);
      return cell.has_value();
    };
    // A crate that can be turned can also be pushed into a corner, and only a reset undoes that.
    if (recipe_.crates > 0 && recipe_.no_softlock && !put(maze_.resets, first_)) return false;
    if (!put(maze_.starts, first_) || !put(maze_.exits, last_)) return false;
    for (std::size_t chamber = 0; chamber < zone_.size(); ++chamber) add_pillar(chamber);
    return true;
  }

  /// A chamber that no zone took is filled in.
  void add_pillar(std::size_t chamber) {
    const auto wall_up = [&](std::optional<Place> cell) {
      if (cell) maze_.tiles[maze_.index(*cell)] = Tile::wall;
      return cell.has_value();
    };
    if (random_.chance(0.5)) wall_up(chambers_.take_inner_cell(chamber, random_));
    for (bool more = !zone_[chamber]; more;) more = wall_up(chambers_.take_cell(chamber, random_));
  }

  Maze& maze_;
  Chambers& chambers_;
  const LevelRecipe& recipe_;
  Random& random_;
  std::vector<Barrier> barriers_;
  std::vector<Stage> stages_;
  std::vector<std::optional<std::size_t>> zone_;  // of each chamber
  std::size_t first_ = 0;
  std::size_t last_ = 0;
  std::size_t newest_ = 0;
};

}  // namespace

bool place_barriers(Maze& maze, Chambers& chambers, const LevelRecipe& recipe, Random& random) {
  return LevelBuilder(maze, chambers, recipe, random).build();
}

}  // namespace wend::generation
