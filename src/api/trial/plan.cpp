#include "api/trial/plan.hpp"

#include <algorithm>
#include <utility>

#include "core/text.hpp"
#include "wend/read.hpp"

namespace wend::api::trial {

Plan::Plan(const Maze& maze) {
  const std::string text = to_text(maze);
  const auto width = static_cast<std::size_t>(maze.width);
  for (std::size_t at = 0; at < text.size(); at += width + 1) {
    rows.push_back(text.substr(at, width));
  }
}

std::string Plan::text() const { return join(rows, "\n") + '\n'; }

Maze Plan::maze() const { return read_maze({text()}, {.separator = Separator::none}); }

std::optional<Route> Plan::best_route() const {
  Solution solution = solve(maze(), {.threads = 1});
  if (solution.status == Status::stopped) throw Error(solution.reason);
  return std::move(solution.route);
}

std::vector<Place> Plan::places(bool (*test)(char)) const {
  std::vector<Place> found;
  for (int y = 0; y < height(); ++y) {
    for (int x = 0; x < width(); ++x) {
      if (test(rows[y][x])) found.push_back({x, y});
    }
  }
  return found;
}

std::vector<Reached> Plan::steps_from(Place place) const {
  Plan unseen = with(place, '#');
  std::vector<Reached> queue{{place, 0}};
  for (std::size_t head = 0; head < queue.size(); ++head) {
    const Reached from = queue[head];
    for (const Direction direction : directions) {
      const Place next = neighbour(from.cell, direction);
      if (is_open(std::exchange(unseen[next], '#'))) queue.push_back({next, from.steps + 1});
    }
  }
  return queue;
}

Plan Plan::part_round(Place place) const {
  Plan part = *this;
  part.rows.assign(rows.size(), std::string(rows.front().size(), '#'));
  for (const auto& [cell, steps] : steps_from(place)) part[cell] = (*this)[cell];
  return part;
}

std::size_t Plan::keys_round(Place place) const {
  return static_cast<std::size_t>(std::ranges::count_if(
      steps_from(place), [&](const Reached& one) { return is_key((*this)[one.cell]); }));
}

std::optional<Place> Plan::key_in_the_way() const {
  for (const Place key : places(is_key)) {
    if (!is_dead_end(key)) return key;
  }
  return std::nullopt;
}

bool Plan::is_dead_end(Place place) const {
  const auto leads_on = [&](Direction way) { return is_open((*this)[neighbour(place, way)]); };
  return std::ranges::count_if(directions, leads_on) <= 1;
}

Plan Plan::split() const { return Plan(wend::split(maze())); }

Plan Plan::with(Place place, char symbol) const {
  Plan plan = *this;
  plan[place] = symbol;
  return plan;
}

Plan Plan::without_key(Place key) const {
  const char gone = (*this)[key];
  Plan plan = *this;
  for (std::string& row : plan.rows) {
    for (char& symbol : row) {
      const char letter = is_door(symbol) ? key_for(symbol) : symbol;
      if (letter == gone) symbol = '.';
      if (letter > gone) --symbol;
    }
  }
  return plan;
}

Plan Plan::without_doors() const {
  Plan plan = *this;
  for (const Place door : places(is_door)) plan[door] = '.';
  return plan;
}

Plan Plan::without_foreign_doors() const {
  Plan plan = *this;
  for (const Place door : places(is_door)) {
    if (part_round(door).text().find(key_for(plan[door])) == std::string::npos) plan[door] = '.';
  }
  return plan;
}

}  // namespace wend::api::trial
