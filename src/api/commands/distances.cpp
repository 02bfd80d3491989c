#include <algorithm>
#include <map>

#include "api/batch.hpp"
#include "api/commands/all.hpp"
#include "api/dot.hpp"
#include "api/key_names.hpp"
#include "api/layout.hpp"
#include "core/printable.hpp"
#include "core/utf8.hpp"
#include "maze/tiles.hpp"

namespace wend::api {
namespace {

using Landmark = Distances::Landmark;
using Way = Distances::Way;

template <typename Thing>
std::vector<std::string> names_of(const std::vector<std::size_t>& indices,
                                  const std::vector<Thing>& things) {
  std::vector<std::string> names;
  names.reserve(indices.size());
  for (const std::size_t index : indices) names.push_back(things[index].name);
  return names;
}

std::string_view type_of(const Landmark& landmark) {
  constexpr std::array names{"start", "key", "door", "exit"};
  return names[static_cast<std::size_t>(landmark.type)];
}

/// The names, with the place added to those that several landmarks share.
std::vector<std::string> labels_of(const std::vector<Landmark>& landmarks) {
  std::map<std::string_view, int> uses;
  for (const Landmark& landmark : landmarks) ++uses[landmark.name];
  std::vector<std::string> labels;
  labels.reserve(landmarks.size());
  for (const Landmark& landmark : landmarks) {
    labels.push_back(printable(landmark.name) +
                     (uses[landmark.name] > 1 ? concat('(', landmark.place, ')') : ""));
  }
  return labels;
}

Json json_of(const Maze& maze, const Distances& table, const Report& report) {
  Json landmarks = Json::array();
  for (const Landmark& landmark : table.landmarks) {
    landmarks.push(Json::object()
                       .add("name", landmark.name)
                       .add("x", landmark.place.x)
                       .add("y", landmark.place.y)
                       .add("type", type_of(landmark)));
  }
  Json routes = Json::array();
  for (const Way& way : table.ways) {
    routes.push(Json::object()
                    .add("from", way.from)
                    .add("to", way.to)
                    .add("steps", way.route.size())
                    .add("route", to_string(way.route))
                    .add("doors", names_of(way.doors, maze.doors))
                    .add("keys", names_of(way.keys, maze.keys)));
  }
  Json object = report.object("ok").add("landmarks", landmarks).add("routes", routes);
  return table.assumed.empty() ? object : object.add("assumed", table.assumed);
}

/// Whether a spreadsheet may run printable text, which holds no tab or line break, as a formula.
bool looks_like_formula(std::string_view text) {
  constexpr std::u32string_view blanks = U" \u00a0\u1680\u202f\u205f\u3000";
  constexpr std::u32string_view openers = U"=+-@＝＋－＠";
  while (!text.empty()) {
    const char32_t first = take_character(text);
    if ((first >= 0x2000 && first <= 0x200a) || blanks.find(first) != std::u32string_view::npos)
      continue;
    return openers.find(first) != std::u32string_view::npos &&
           text.find_first_not_of("0123456789") != std::string_view::npos;
  }
  return false;
}

/// Quoted where CSV needs it, and marked as text where a spreadsheet would see a formula.
std::string csv_field(std::string_view raw) {
  std::string text = printable(raw);
  if (looks_like_formula(text)) text = concat('\'', text);
  if (text.find_first_of(",;\"") == std::string::npos) return text;
  std::string quoted = "\"";
  for (const char letter : text) quoted.append(letter == '"' ? 2 : 1, letter);
  return quoted + '"';
}

void print_csv(const Maze& maze, const Distances& table, Report& report) {
  report.print("from,from_x,from_y,to,to_x,to_y,steps,doors,keys,route\n");
  for (const Way& way : table.ways) {
    const Landmark& from = table.landmarks[way.from];
    const Landmark& to = table.landmarks[way.to];
    report.print(concat(csv_field(from.name), ',', from.place, ',', csv_field(to.name), ',',
                        to.place, ',', way.route.size(), ',',
                        csv_field(join(names_of(way.doors, maze.doors), " ")), ',',
                        csv_field(join(names_of(way.keys, maze.keys), " ")), ',', way.route, '\n'));
  }
}

/// Only the ways that pass no key or door are edges: the others are made of these.
void print_dot(const Distances& table, bool two_way, Report& report) {
  constexpr std::array shapes{"house", "circle", "box", "doublecircle"};
  const std::vector<std::string> labels = labels_of(table.landmarks);
  report.print(two_way ? "graph distances {\n" : "digraph distances {\n");
  for (std::size_t i = 0; i < labels.size(); ++i) {
    report.print(concat("  ", i, " [label=", dot_string(labels[i]), ", shape=",
                        shapes[static_cast<std::size_t>(table.landmarks[i].type)], "];\n"));
  }
  for (const Way& way : table.ways) {
    if (!way.doors.empty() || !way.keys.empty()) continue;
    report.print(concat("  ", way.from, two_way ? " -- " : " -> ", way.to,
                        " [label=", way.route.size(), "];\n"));
  }
  report.print("}\n");
}

/// Rows are where a way begins. Empty if the table is wider than the window.
std::string matrix_of(const Distances& table, bool two_way, const std::vector<std::string>& labels,
                      const Display& display) {
  std::size_t width = 0;
  for (const std::string& label : labels) width = std::max(width, label.size());
  for (const Way& way : table.ways) width = std::max(width, concat(way.route.size()).size());
  if (width + (width + 2) * labels.size() > display.columns) return "";
  std::map<std::pair<std::size_t, std::size_t>, std::size_t> steps;
  for (const Way& way : table.ways) {
    steps[{way.from, way.to}] = way.route.size();
    if (two_way) steps[{way.to, way.from}] = way.route.size();
  }
  std::string text = '\n' + std::string(width, ' ');
  for (const std::string& label : labels)
    text += styled(display, Style::bold, right_aligned(label, width + 2));
  for (std::size_t from = 0; from < labels.size(); ++from) {
    text += '\n' + styled(display, Style::bold, padded(labels[from], width));
    for (std::size_t to = 0; to < labels.size(); ++to) {
      const auto way = steps.find({from, to});
      const std::string none = from == to ? "0" : "-";
      text += right_aligned(way == steps.end() ? none : concat(way->second), width + 2);
    }
  }
  return text + '\n';
}

void print_plain(const Maze& maze, const Distances& table, Report& report) {
  const std::vector<std::string> labels = labels_of(table.landmarks);
  report.print_headline(concat(counted(labels.size(), "landmark"), ", with ",
                               counted(table.ways.size(), "way"), " between them"));
  report.print(matrix_of(table, is_two_way(maze), labels, report.display()));
  std::size_t width = 4;
  for (const std::string& label : labels) width = std::max(width, label.size());
  report.print(
      concat('\n', padded("from", width + 2), padded("to", width), "  steps  on the way\n"));
  for (const Way& way : table.ways) {
    std::vector<std::string> passed;
    if (!way.doors.empty()) passed.push_back("doors " + join(names_of(way.doors, maze.doors), ","));
    if (!way.keys.empty()) passed.push_back("keys " + join(names_of(way.keys, maze.keys), ","));
    report.print(concat(padded(labels[way.from], width + 2), padded(labels[way.to], width),
                        right_aligned(concat(way.route.size()), 7), passed.empty() ? "" : "  ",
                        printable(join(passed, "; ")), '\n'));
  }
}

Exit print_distances(const Job& job, const std::optional<std::string>& keys) {
  const Maze& maze = job.maze("distances");
  Report& report = job.report;
  std::optional<std::vector<std::string>> holding;
  if (keys) holding = key_names(maze, *keys == "none" ? "" : *keys);
  const Distances table = distances(maze, holding, job.limits);
  if (table.status == Status::stopped) {
    report.note("stopped: " + table.reason);
    if (report.wants_json())
      report.print_json(report.object("stopped").add("reason", table.reason));
    return Exit::stopped;
  }
  note_assumptions(table, report);
  if (report.wants_json()) {
    report.print_json(json_of(maze, table, report));
  } else if (job.call.arguments.has("--csv")) {
    print_csv(maze, table, report);
  } else if (job.call.arguments.has("--dot")) {
    print_dot(table, is_two_way(maze), report);
  } else {
    print_plain(maze, table, report);
  }
  return Exit::ok;
}

Exit run_distances(const Call& call) {
  call.arguments.at_most_one_of({"--json", "--csv", "--dot"});
  // The keys that are held stay in the table, so they are not for the loader to take away.
  Call loading = call;
  std::erase_if(loading.arguments.options,
                [](const Setting& option) { return option.name == "--holding"; });
  return for_each_puzzle(loading, [&](const Job& job) {
    return print_distances(job, call.arguments.text("--holding"));
  });
}

}  // namespace

Command distances_command() {
  return {
      .name = "distances",
      .summary = "give the shortest ways between a maze's landmarks",
      .description =
          "Gives the shortest way between every two landmarks of a maze (starts, keys, doors and "
          "exits), with the doors and keys that it passes. All doors are open, unless --holding "
          "says which keys are held.",
      .operands = {file_operand()},
      .groups = {{"Options",
                  {{"--holding", "KEYS", "open only the doors of these keys, such as a,c or none"},
                   {"--csv", "", "print a row for each way, with its route"},
                   {"--dot", "", "print a Graphviz graph of the ways that pass no key or door"},
                   json_option()}},
                 place_options(),
                 maze_options(),
                 limit_options()},
      .examples = {{"wend distances example:vault --holding a,b", "the ways open with two keys"},
                   {"wend distances example:vault --dot | dot -Tsvg > graph.svg",
                    "draw the graph of landmarks"}},
      .run = run_distances};
}

}  // namespace wend::api
