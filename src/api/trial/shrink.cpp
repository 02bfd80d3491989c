#include "api/trial/shrink.hpp"

#include <algorithm>
#include <cstdlib>
#include <set>
#include <utility>
#include <vector>

namespace wend::api::trial {
namespace {

using Plans = std::vector<Plan>;

bool is_thing(char symbol) { return is_open(symbol) && symbol != '.'; }

std::size_t bulk(const Plan& plan) {
  return plan.text().size() + plan.places(is_open).size() + plan.places(is_thing).size();
}

Plan transposed(const Plan& plan) {
  Plan turned = plan;
  turned.rows.assign(plan.width(), std::string(plan.height(), '#'));
  for (const Place cell : plan.places(is_open)) turned[{cell.y, cell.x}] = plan[cell];
  return turned;
}

/// The ways to make a maze smaller. One that is to be split keeps its open centre in the middle.
class Cuts {
 public:
  Cuts(const Plan& plan, bool split)
      : plan_(plan), split_(split), start_(plan.places(is_start).front()) {}

  /// Without what cannot be reached and spare outer wall; nor, if asked, dead ends with no key.
  [[nodiscard]] Plan trimmed(bool dead_ends = true) const {
    Plan plan = plan_;
    const Plan reached = plan.part_round(start_);
    std::vector<Place> open = plan.places(is_open);
    while (!open.empty()) {
      const Place cell = open.back();
      open.pop_back();
      if (plan[cell] != '.' && !is_door(plan[cell])) continue;
      if (is_open(reached[cell]) && !(dead_ends && plan.is_dead_end(cell))) continue;
      plan[cell] = '#';
      for (const Direction way : directions) open.push_back(neighbour(cell, way));
    }
    return cropped(transposed(cropped(transposed(plan))));
  }

  [[nodiscard]] Plans fewer_letters() const {
    Plans plans;
    const std::vector<Place> keys = plan_.places(is_key);
    for (const Place key : keys) {
      if (keys.size() > 1) plans.push_back(plan_.without_key(key));
    }
    if (keys.size() > few_keys) return plans;  // the doors are what keeps its search short
    for (const Place door : plan_.places(is_door)) plans.push_back(plan_.with(door, '.'));
    return plans;
  }

  [[nodiscard]] Plans fewer_lines() const {
    Plans plans;
    for (const int count : {2, 1}) {
      for (const Plan& plan : fewer_rows(plan_, count)) plans.push_back(plan);
      for (const Plan& plan : fewer_rows(transposed(plan_), count)) {
        plans.push_back(transposed(plan));
      }
    }
    return plans;
  }

  [[nodiscard]] Plans fewer_passages() const {
    Plans plans;
    for (const Place cell : plan_.places(is_open)) {
      if (plan_[cell] == '.' && !is_fixed(cell)) plans.push_back(plan_.with(cell, '#'));
    }
    return plans;
  }

  /// A wall is opened, and the passage that it cuts short is closed beside it.
  [[nodiscard]] Plans shorter_passages() const {
    Plans plans;
    for (int y = 1; y + 1 < plan_.height(); ++y) {
      for (int x = 1; x + 1 < plan_.width(); ++x) {
        const bool parts_quadrants = split_ && (x == start_.x || y == start_.y);
        if (is_open(plan_[{x, y}]) || plan_.is_dead_end({x, y}) || parts_quadrants) continue;
        add_cuts_through({x, y}, plans);
      }
    }
    return plans;
  }

  /// A key, a door or the start goes to a cell nearby, the farthest first.
  [[nodiscard]] Plans things_moved() const {
    Plans plans;
    for (const std::size_t distance : {8U, 4U, 2U, 1U}) {
      for (const Place thing : plan_.places(is_thing)) {
        for (const auto& [cell, steps] : plan_.steps_from(thing)) {
          if (steps != distance || plan_[cell] != '.' || is_fixed(cell) || is_fixed(thing))
            continue;
          plans.push_back(plan_.with(thing, '.').with(cell, plan_[thing]));
        }
      }
    }
    return plans;
  }

 private:
  void add_cuts_through(Place wall, Plans& plans) const {
    for (const Direction first : directions) {
      const Place side = neighbour(wall, first);
      if (!is_open(plan_[side])) continue;
      for (const Direction second : directions) {
        const Place cell = neighbour(side, second);
        if (plan_[cell] == '.' && !is_fixed(cell))
          plans.push_back(plan_.with(wall, '.').with(cell, '#'));
      }
    }
  }

  [[nodiscard]] bool is_fixed(Place cell) const {
    return split_ && std::abs(cell.x - start_.x) <= 1 && std::abs(cell.y - start_.y) <= 1;
  }

  [[nodiscard]] Plan cropped(Plan plan) const {
    const std::vector<Place> open = plan.places(is_open);
    int above = open.front().y - 1;
    int below = plan.height() - 2 - open.back().y;
    if (split_) above = below = std::min(above, below);
    plan.rows = {plan.rows.begin() + above, plan.rows.end() - below};
    return plan;
  }

  /// Without `count` neighbouring rows that hold nothing; if split, on each side of the centre.
  [[nodiscard]] Plans fewer_rows(const Plan& plan, int count) const {
    const auto can_go = [&](int first) {
      return std::all_of(
          plan.rows.begin() + first, plan.rows.begin() + first + count,
          [](const std::string& row) { return std::ranges::none_of(row, is_thing); });
    };
    const auto without = [&](Plan rest, int first) {
      rest.rows.erase(rest.rows.begin() + first, rest.rows.begin() + first + count);
      return rest;
    };
    const int middle = plan.height() / 2;
    Plans plans;
    for (int lower = split_ ? middle + 2 : 1; lower + count < plan.height(); ++lower) {
      if (!can_go(lower)) continue;
      if (!split_) plans.push_back(without(plan, lower));
      for (int upper = 1; split_ && upper + count < middle; ++upper) {
        if (can_go(upper)) plans.push_back(without(without(plan, lower), upper));
      }
    }
    return plans;
  }

  const Plan& plan_;
  bool split_;
  Place start_;
};

class Shrinker {
 public:
  Shrinker(Question question, const std::function<bool(const Question&)>& fails,
           const std::function<bool()>& goes_on)
      : smallest_(std::move(question)), fails_(fails), goes_on_(goes_on) {}

  void run() {
    for (bool shrunk = true; shrunk;) {
      shrunk = accepts(trimmed(smallest_.plan));
      for (const auto cut : {&Cuts::fewer_letters, &Cuts::fewer_passages, &Cuts::shorter_passages,
                             &Cuts::things_moved, &Cuts::fewer_lines}) {
        while (accepts_one_of((Cuts(smallest_.plan, smallest_.split).*cut)())) shrunk = true;
      }
    }
  }

 private:
  [[nodiscard]] Plan trimmed(const Plan& plan, bool dead_ends = true) const {
    return Cuts(plan, smallest_.split).trimmed(dead_ends);
  }

  bool accepts_one_of(const Plans& plans) {
    // If the failure went with the dead ends, they have to stay.
    const bool trims = trimmed(smallest_.plan).rows == smallest_.plan.rows;
    return std::ranges::any_of(
        plans, [&](const Plan& plan) { return goes_on_() && accepts(trimmed(plan, trims)); });
  }

  bool accepts(const Plan& plan) {
    if (bulk(plan) >= bulk(smallest_.plan) || !tried_.insert(plan.text()).second) return false;
    if (plan.keys_round(plan.places(is_start).front()) < plan.places(is_key).size()) return false;
    Question question(plan, smallest_.split);
    if (!question.is_fair() || question.last_hurdle() > smallest_.last_hurdle()) return false;
    if (question.has(Hurdle::loops) && !smallest_.has(Hurdle::loops)) return false;
    if (!goes_on_() || !fails_(question)) return false;
    smallest_ = std::move(question);
    return true;
  }

  Question smallest_;
  const std::function<bool(const Question&)>& fails_;
  const std::function<bool()>& goes_on_;
  std::set<std::string> tried_;
};

}  // namespace

void shrink(Question question, const std::function<bool(const Question&)>& fails,
            const std::function<bool()>& goes_on) {
  Shrinker(std::move(question), fails, goes_on).run();
}

Plan off_centre(const Plan& plan) { return Cuts(plan, false).trimmed(false); }

}  // namespace wend::api::trial
