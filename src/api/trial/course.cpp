#include "api/trial/course.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <utility>
#include <vector>

#include "wend/generate.hpp"

namespace wend::api::trial {
namespace {

bool defeats_anything(const Question& /*question*/) { return true; }

bool defeats_nearest_first(const Question& question) {
  Plan left = question.walked;
  std::size_t total = 0;
  for (Place walker : left.places(is_start)) {
    for (;;) {
      const std::vector<Reached> cells = left.steps_from(walker);
      const auto nearest =
          std::ranges::find_if(cells, [&](const Reached& one) { return is_key(left[one.cell]); });
      if (nearest == cells.end()) break;
      total += nearest->steps;
      walker = nearest->cell;
      left[walker] = '.';
    }
  }
  return total > question.route->size();
}

bool defeats_ignoring_doors(const Question& question) {
  return question.walked.without_doors().best_route()->size() < question.route->size();
}

bool defeats_lone_walkers(const Question& question) {
  return question.walked.without_foreign_doors().best_route()->size() < question.route->size();
}

/// The best route goes round a door: its order of keys would take fewer steps with no doors.
bool defeats_shortest_ways(const Question& question) {
  const Maze maze = question.walked.maze();
  std::vector<std::string> order;
  for (const std::size_t key : key_order(maze, *question.route)) {
    order.push_back(maze.keys[key].name);
  }
  const OrderVerdict open = check_order(question.walked.without_doors().maze(), order);
  return open.route.size() < question.route->size();
}

struct Stage {
  Hurdle hurdle;
  std::size_t mazes;
  bool (*defeats)(const Question&) = defeats_anything;
};

constexpr std::array<Stage, 12> stages{{{Hurdle::basics, 4},
                                        {Hurdle::key_order, 3},
                                        {Hurdle::key_order, 10, defeats_nearest_first},
                                        {Hurdle::doors, 6, defeats_ignoring_doors},
                                        {Hurdle::key_on_the_way, 4},
                                        {Hurdle::key_on_the_way, 6, defeats_ignoring_doors},
                                        {Hurdle::waiting, 6, defeats_lone_walkers},
                                        {Hurdle::loops, 14},
                                        {Hurdle::open_centre, 6},
                                        {Hurdle::way_round_door, 8, defeats_shortest_ways},
                                        {Hurdle::way_round_door, 8},
                                        {Hurdle::many_keys, 2}}};

/// `mixed` lets a maze have any of the hurdles up to the given one.
MazeRecipe recipe_for(Hurdle hurdle, bool split, bool mixed, Random& random) {
  MazeRecipe recipe;
  recipe.seed = random.next();
  recipe.width = 2 * random.between(5, 9) + 1;
  recipe.height = 2 * random.between(4, 6) + 1;
  std::size_t keys = random.between(4, 7);
  if (split || hurdle == Hurdle::open_centre || (mixed && random.chance(0.4))) {
    recipe.style = MazeRecipe::Style::vault;
    recipe.width = recipe.height = 4 * (split ? random.between(4, 5) : random.between(3, 4)) + 1;
  }
  if (split) keys = 12;  // most are taken away again, which leaves the quadrants unequal
  if (hurdle == Hurdle::basics) keys = split ? 4 : 1;
  std::size_t doors = hurdle < Hurdle::doors ? 0 : keys / 2 + random.below(keys / 2);
  if (hurdle == Hurdle::loops) doors /= 3;
  if (hurdle == Hurdle::many_keys) {  // a door before all but one leaves few orders to search
    recipe.width = recipe.height = 29;
    keys = 26;
    doors = keys - 1;
  }
  if (hurdle == Hurdle::loops || (mixed && random.chance(0.5))) {
    recipe.loops = random.between(1, 4) / 10.0;
  }
  if (hurdle == Hurdle::way_round_door) recipe.bypasses = random.between(mixed ? 0 : 1, 2);
  recipe.keys = keys;
  recipe.doors = doors;
  return recipe;
}

template <typename Item>
Item one_of(const std::vector<Item>& items, Random& random) {
  return items[random.below(items.size())];
}

/// Generated keys lie in dead ends. This puts one anywhere outside the centre.
void move_a_key(Plan& plan, Random& random) {
  const Place start = plan.places(is_start).front();
  const Place key = one_of(plan.places(is_key), random);
  const Place to = one_of(plan.places(is_open), random);
  if (plan[to] == '.' && std::max(std::abs(to.x - start.x), std::abs(to.y - start.y)) > 1) {
    std::swap(plan[key], plan[to]);
  }
}

/// It may be unfair, or lack the hurdle.
Question draft(Hurdle hurdle, bool split, bool mixed, Random& random) {
  Plan plan(generate(recipe_for(hurdle, split, mixed, random)));
  while (hurdle < Hurdle::many_keys && plan.places(is_key).size() > few_keys) {
    plan = plan.without_key(one_of(plan.places(is_key), random));
  }
  if (hurdle == Hurdle::key_on_the_way || mixed) {
    for (std::size_t moves = 1 + random.below(3); moves > 0; --moves) move_a_key(plan, random);
  }
  if (split && hurdle < Hurdle::waiting) {
    const Plan own = plan.split().without_foreign_doors();
    for (const Place door : plan.places(is_door)) plan[door] = own[door];
  }
  while (hurdle < Hurdle::key_on_the_way) {
    const std::optional<Place> key = plan.key_in_the_way();
    if (!key) break;
    plan = plan.without_key(*key);
  }
  return {std::move(plan), split};
}

Question draw(const Stage& stage, bool split, bool mixed, Random& random) {
  for (;;) {
    Question question = draft(stage.hurdle, split, mixed, random);
    if (question.is_fair() && stage.defeats(question) &&
        (mixed || question.last_hurdle() == stage.hurdle)) {
      return question;
    }
  }
}

}  // namespace

std::optional<Question> Course::next() {
  const Hurdle other_part = split_ ? Hurdle::open_centre : Hurdle::waiting;
  for (; stage_ < stages.size(); ++stage_, drawn_ = 0) {
    const Stage& stage = stages[stage_];
    if (stage.hurdle != other_part && drawn_++ < stage.mazes) {
      return draw(stage, split_, false, random_);
    }
  }
  if (random_mazes_ == 0) return std::nullopt;
  --random_mazes_;
  return draw({Hurdle::way_round_door, 1}, split_, true, random_);
}

Plan simplest_vault() {
  return Plan(generate(
      {.width = 9, .height = 9, .keys = 4, .doors = 0, .style = MazeRecipe::Style::vault}));
}

}  // namespace wend::api::trial
