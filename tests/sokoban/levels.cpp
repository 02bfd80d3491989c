#include "sokoban/levels.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "core/random.hpp"

namespace wend::testing {
namespace {

class LevelMaker {
 public:
  LevelMaker(std::uint64_t seed, const SokobanRecipe& recipe)
      : random_(seed),
        recipe_(recipe),
        width_(random_.between(recipe.width - 1, recipe.width)),
        height_(recipe.symmetric ? width_ : random_.between(recipe.height - 1, recipe.height)),
        symmetry_(recipe.symmetric ? random_.between(1, 31) : 0) {}

  Maze make() {
    maze_.width = width_ + recipe_.corridor;
    maze_.height = height_;
    maze_.origin = {};
    maze_.goal = {.keys = false, .targets = true};
    for (int y = 0; y < height_; ++y) {
      for (int x = 0; x < maze_.width; ++x) {
        maze_.tiles.push_back(x < width_ || y == 0 ? Tile::floor : Tile::wall);
      }
    }
    for (const Place wall : scatter(random_.between(0, width_ * height_ / 5))) {
      maze_.tiles[maze_.index(wall)] = Tile::wall;
    }
    const int count = random_.between(std::max(1, recipe_.crates - 2), recipe_.crates);
    const std::set<Place> targets = scatter(count);
    const bool pulled = !recipe_.symmetric && random_.chance(0.8);
    crates_ = pulled ? targets : scatter(count, 1);
    for (const Place spare : scatter(recipe_.spare_crates)) crates_.insert(spare);
    Place walker = any_place(0);
    for (int tries = 0; tries < 100 && !is_free(walker); ++tries) walker = any_place(0);
    crates_.erase(walker);
    maze_.tiles[maze_.index(walker)] = Tile::floor;
    maze_.starts = {pulled ? pull_about(walker) : walker};
    maze_.targets.assign(targets.begin(), targets.end());
    maze_.crates.assign(crates_.begin(), crates_.end());
    return maze_;
  }

 private:
  Place any_place(int margin) {
    const int x = random_.between(margin, width_ - 1 - margin);
    return {x, random_.between(margin, height_ - 1 - margin)};
  }

  [[nodiscard]] bool is_free(Place place) const {
    return maze_.tile(place) == Tile::floor && !crates_.contains(place);
  }

  /// Each bit of `symmetry_` asks for one turn or reflection.
  [[nodiscard]] std::set<Place> images_of(Place place) const {
    std::set<Place> images{place};
    const int last = width_ - 1;
    for (int round = 0; round < 3; ++round) {
      for (const auto [x, y] : std::set(images)) {
        int bit = 1;
        for (const Place image : {Place{last - x, y}, Place{x, last - y}, Place{y, x},
                                  Place{last - y, x}, Place{last - x, last - y}}) {
          if ((symmetry_ & std::exchange(bit, 2 * bit)) != 0) images.insert(image);
        }
      }
    }
    return images;
  }

  /// Up to this many cells of floor, with their images.
  std::set<Place> scatter(int count, int margin = 0) {
    std::set<Place> places;
    for (int tries = 0; tries < 4 * count; ++tries) {
      const Place place = any_place(margin);
      std::set<Place> more = images_of(place);
      more.insert(places.begin(), places.end());
      if (maze_.tile(place) == Tile::floor && std::cmp_less_equal(more.size(), count))
        places = more;
    }
    return places;
  }

  Place pull_about(Place walker) {
    for (int step = 0; step < 300; ++step) {
      const Direction direction = directions[random_.below(4)];
      const Place to = neighbour(walker, direction);
      if (!is_free(to) || to.x >= width_) continue;
      if (random_.chance(0.7) && crates_.erase(neighbour(walker, opposite(direction))) > 0) {
        crates_.insert(walker);
      }
      walker = to;
    }
    return walker;
  }

  Random random_;
  SokobanRecipe recipe_;
  int width_;
  int height_;
  int symmetry_;
  Maze maze_;
  std::set<Place> crates_;
};

}  // namespace

Maze sokoban_of(const std::vector<std::string>& rows) {
  Maze maze;
  maze.height = static_cast<int>(rows.size());
  maze.width = static_cast<int>(rows.front().size());
  maze.goal = {.keys = false, .targets = true};
  for (int y = 0; y < maze.height; ++y) {
    for (int x = 0; x < maze.width; ++x) {
      const char symbol = rows[y].at(x);
      maze.tiles.push_back(symbol == '#' ? Tile::wall : Tile::floor);
      if (symbol == '@' || symbol == '+') maze.starts.push_back({x, y});
      if (symbol == '$' || symbol == '*') maze.crates.push_back({x, y});
      if (symbol == '.' || symbol == '*' || symbol == '+') maze.targets.push_back({x, y});
    }
  }
  return maze;
}

std::string xsb_of(const Maze& maze) {
  std::string text;
  for (int y = 0; y < maze.height; ++y) {
    text += '\n';
    for (int x = 0; x < maze.width; ++x) {
      const auto in = [&](const auto& places) { return std::ranges::count(places, Place{x, y}); };
      const auto symbol = in(maze.targets) + 2 * in(maze.crates) + 4 * in(maze.starts);
      text += maze.tile({x, y}) == Tile::wall ? '#' : "-.$*@+"[symbol];
    }
  }
  return text;
}

Maze random_sokoban(std::uint64_t seed, const SokobanRecipe& recipe) {
  for (Random random(seed);;) {
    Maze maze = LevelMaker(random.next(), recipe).make();
    const bool enough = !recipe.symmetric || maze.crates.size() == maze.targets.size();
    if (!maze.targets.empty() && enough) return maze;
  }
}

}  // namespace wend::testing
