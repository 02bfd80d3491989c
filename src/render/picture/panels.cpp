#include "render/picture/panels.hpp"

#include <algorithm>
#include <cmath>

#include "core/text.hpp"
#include "render/characters.hpp"
#include "render/features.hpp"
#include "render/picture/font.hpp"

namespace wend::render {
namespace {

constexpr std::size_t most_kinds_listed = 128;

constexpr double legible_entry = 20;  // pixels for a number in the table

void step_counter(Column& column, std::size_t steps, std::size_t all) {
  column.figure(concat(steps),
                steps == all ? (all == 1 ? "step" : "steps") : concat("of ", counted(all, "step")));
  const Point corner = column.take(6);
  column.drawing().rectangle(corner, {column.width(), 6}, Ink::rule);
  for (std::size_t shade = 0; all > 0 && shade * all < steps * ramp_length; ++shade) {
    const auto edge = [&](double share) { return std::round(column.width() * share); };
    const double left = edge(static_cast<double>(shade) / ramp_length);
    const double right = edge(std::min(static_cast<double>(shade + 1) / ramp_length,
                                       static_cast<double>(steps) / static_cast<double>(all)));
    column.drawing().rectangle(corner + Point{left, 0}, {right - left, 6},
                               ramp_ink(shade, ramp_length));
  }
}

void closing_words(Column& column, const History& history, std::size_t steps) {
  if (steps < history.steps()) return;
  column.take(12);
  column.paragraph(history.ending.words, history.ending.good ? Ink::good : Ink::bad, true);
}

void table_entry(Drawing& drawing, Point centre, double side, std::optional<std::size_t> distance,
                 std::size_t longest) {
  const bool legible = side >= legible_entry;
  if (!distance) {
    if (legible) drawing.disc(centre, 3, Ink::rule);
    return;
  }
  const double inner = side > 8 ? side - 1 : side;
  const Point shift = Point{inner - side, inner - side} * 0.5;
  drawing.add(
      {Box{centre + shift, {inner, inner}}, ramp_ink(*distance, longest), legible ? 0.25 : 1});
  if (!legible) return;
  const std::string number = concat(*distance);
  const double size = std::min({13.0, side * 0.5, (side - 3) / text_width(number, 1)});
  drawing.text({centre + shift, number, size, Text::Align::centre}, Ink::text);
}

/// Returns whether there was room for the numbers. If not, the shades alone show them.
bool distance_table(Column& column, const Search& search, const Badges& badges, std::size_t steps) {
  const std::size_t count = search.landmarks.size();
  const auto rows = static_cast<double>(count);
  const double side = std::clamp(std::floor(column.width() / (rows + 1)), 1.0, 32.0);
  const Point corner = column.take(side * (rows + 1));
  const auto centre = [&](std::size_t across, std::size_t down) {
    return corner +
           Point{static_cast<double>(across) + 0.5, static_cast<double>(down) + 0.5} * side;
  };
  Drawing& drawing = column.drawing();
  drawing.rectangle(corner + Point{side, side}, Point{side, side} * rows, Ink::floor);
  const std::size_t longest = search.ways.empty() ? 0 : search.ways.back().route.size();
  for (std::size_t from = 0; from < count; ++from) {
    Badge badge = badges.landmark(search.landmarks[from]);
    if (side < 10) badge.label.clear();
    drawing.badge(badge, centre(0, from + 1), std::min(side * 0.88, 22.0));
    drawing.badge(badge, centre(from + 1, 0), std::min(side * 0.88, 22.0));
    for (std::size_t to = 0; to < count; ++to) {
      table_entry(drawing, centre(to + 1, from + 1), side, search.distance(from, to, steps),
                  longest);
    }
  }
  return side >= legible_entry;
}

void latest_ways(Column& column, const Search& search, const Badges& badges, std::size_t steps) {
  column.heading("JUST FOUND");
  const auto found = search.found(steps);
  for (std::size_t back = 1; back <= std::min<std::size_t>(found.size(), 5); ++back) {
    const Distances::Way& way = found[found.size() - back];
    column.chips(
        {{.badge = badges.landmark(search.landmarks[way.from]), .words = "→", .leads_on = true},
         {badges.landmark(search.landmarks[way.to]), counted(way.route.size(), "step")}});
  }
}

void map_notes(Column& column, const MazeScene& scene, const Badges& badges, bool still) {
  const Maze& maze = *scene.maze;
  std::vector<Chip> chips;
  for (std::size_t kind = 0; kind < maze.kinds.size() && chips.size() < most_kinds_listed; ++kind) {
    if (!badges.notes(kind).empty()) chips.push_back({badges.kind(kind), badges.notes(kind)});
  }
  if (!maze.portals.empty()) chips.push_back({Badges::portal(0), "portal"});
  if (!maze.exits.empty()) chips.push_back({Badges::exit(), "exit"});
  for (const auto& [badge, words] : legend_of(scene, badges, still))
    chips.push_back({badge, words});
  if (chips.empty()) return;
  column.heading("ON THE MAP");
  column.chips(chips);
}

}  // namespace

void search_panel(Column& column, const Search& search, const Badges& badges, std::size_t steps) {
  column.line("ACT 1 · BOTS MEASURE EVERY WAY", 12, Ink::faint, true);
  column.figure(concat(search.found(steps).size()),
                concat("of ", counted(search.ways.size(), "distance")));
  column.line(steps < search.length
                  ? concat(counted(search.bots_at(steps), "bot"), " after ", counted(steps, "step"))
                  : "from row to column, with all doors open",
              14, Ink::faint);
  column.take(12);
  if (!distance_table(column, search, badges, steps)) latest_ways(column, search, badges, steps);
}

void walk_panel(Column& column, const MazeScene& scene, const Badges& badges, std::size_t steps) {
  column.line(scene.search ? "ACT 2 · THE ROUTE" : "THE ROUTE", 12, Ink::faint, true);
  step_counter(column, steps, scene.history.steps());
  std::vector<Chip> chips;
  for (std::size_t kind = 0; kind < scene.held.size() && kind < most_kinds_listed; ++kind) {
    if (is_combined(scene.maze->kinds[kind]) || !is_in_play(*scene.maze, kind)) continue;
    const int held = scene.held[kind].at(steps);
    chips.push_back({badges.kind(kind), tally(scene.maze->kinds[kind], held), held == 0});
  }
  if (!chips.empty()) column.heading("KEYS HELD");
  column.chips(chips);
  std::vector<std::string> order;
  for (const std::size_t key : scene.order) {
    if (scene.taken_at[key] <= steps) order.push_back(badges.key(key).label);
  }
  map_notes(column, scene, badges, false);
  if (!order.empty()) column.heading("IN ORDER");
  column.paragraph(join(order, " "), Ink::text);
  closing_words(column, scene.history, steps);
}

void route_legend(Column& column, const MazeScene& scene, const Badges& badges) {
  const History& history = scene.history;
  if (history.steps() > 0) {
    step_counter(column, history.steps(), history.steps());
    const Point corner = column.take(24) + Point{0, 14};
    column.drawing().text({corner, "first step", 12}, Ink::faint);
    column.drawing().text({corner + Point{column.width(), 0}, "last step", 12, Text::Align::right},
                          Ink::faint);
  }
  std::vector<Chip> chips;
  chips.reserve(scene.order.size());
  for (const std::size_t key : scene.order) {
    chips.push_back({badges.key(key), concat(scene.taken_at[key])});
  }
  if (!chips.empty()) column.heading("KEYS IN ORDER, EACH WITH ITS STEP");
  column.chips(chips);
  map_notes(column, scene, badges, true);
  closing_words(column, history, history.steps());
}

Drawing cost_plot(const TownRoute& route, Point size) {
  constexpr double huge = 1e300;  // the gap between two costs must still be a double
  const auto value = [&](const Number& cost) { return std::clamp(cost.to_double(), -huge, huge); };
  const auto [low, high] = std::ranges::minmax(route.costs);
  const double bottom = std::min(value(low), 0.0);
  const double span = std::max(value(high), 0.0) - bottom;
  const auto height = [&](double cost) {
    return size.y - 20 - (span > 0 ? (cost - bottom) / span : 0.5) * (size.y - 40);
  };
  const std::size_t steps = route.history.steps();
  const auto point = [&](std::size_t step) {
    const double share = static_cast<double>(step) / std::max(1.0, static_cast<double>(steps));
    return Point{10 + share * (size.x - 20), height(value(route.costs[step]))};
  };
  Drawing plot;
  plot.rectangle({}, size, Ink::floor, 8);
  plot.add({Line{{{{10, height(0)}, {size.x - 10, height(0)}}}, 1}, Ink::wall});
  plot.text({{10, 11}, concat("highest ", pretty(high, 20)), 10}, Ink::faint);
  plot.text({{10, size.y - 10}, concat("lowest ", pretty(low, 20)), 10}, Ink::faint);
  for (std::size_t step = 0; step < steps; ++step) {
    plot.add({Line{{{point(step), point(step + 1)}}, steps < 100 ? 2.5 : 1.5},
              ramp_ink(step, steps), 1, step + 1});
  }
  for (std::size_t step = 0; step <= steps; ++step) {
    plot.add({Box{point(step), {8, 8}, 4}, Ink::text, 1, step, step + 1});
  }
  return plot;
}

Drawing toll_compass(const Town& town, Point size) {
  Drawing compass;
  compass.rectangle({}, size, Ink::floor, 8);
  const Point centre = size * 0.5;
  for (const Direction direction : directions) {
    const Point forward = heading(direction);
    compass.add({Line{{{centre, centre + forward * 22}}, 2.5}, Ink::wall});
    compass.arrowhead(centre + forward * 25, forward, 11, Ink::wall);
    const std::string name = to_string(direction) + ' ';
    const std::string toll = shortened(pretty(town.tolls[static_cast<std::size_t>(direction)]),
                                       forward.x == 0 ? 20 : 10);
    const double name_width = text_width(name, 12);
    const double toll_size =
        std::min(17.0, (forward.x == 0 ? 200 : 62) / text_width(toll, 1, true));
    const double width = name_width + text_width(toll, toll_size, true);
    const Point start = centre + Point{forward.x * (38 + width / 2) - width / 2, forward.y * 46};
    compass.text({start + Point{0, (toll_size - 12) * Text::drop}, to_string(direction), 12},
                 Ink::faint);
    compass.text({start + Point{name_width, 0}, toll, toll_size, Text::Align::left, true},
                 Ink::text);
  }
  return compass;
}

void town_panel(Column& column, const Town& town, const TownRoute& route, std::size_t steps) {
  step_counter(column, steps, route.history.steps());
  column.heading("RUNNING COST");
  const Toll* toll = nullptr;
  if (steps > 0) {
    const Move& move = route.history.moves[steps - 1];
    toll = &town.toll({move.from, move.step.direction});
  }
  const std::string cost = pretty(route.costs[steps], 9);
  const bool says_toll = toll != nullptr && steps < route.history.steps() && cost.size() < 8;
  column.figure(cost, says_toll ? concat("after ", shortened(pretty(*toll), 6)) : "");
  column.drawing().place(cost_plot(route, cost_plot_size).at(steps), column.take(cost_plot_size.y));
  column.heading("TOLLS");
  column.drawing().place(toll_compass(town, toll_compass_size), column.take(toll_compass_size.y));
  closing_words(column, route.history, steps);
}

}  // namespace wend::render
