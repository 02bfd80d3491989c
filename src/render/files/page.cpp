// The page gets the same shapes as the pictures, with the steps during which each is seen, as JSON
// that is deflated and then written in base64. web/src/types.js describes the fields.
#include <zlib.h>

#include <boost/archive/iterators/base64_from_binary.hpp>
#include <boost/archive/iterators/transform_width.hpp>
#include <cmath>
#include <memory>

#define JSON_NO_IO
#include <nlohmann/json.hpp>

#include "core/text.hpp"
#include "render/characters.hpp"
#include "render/embedded.hpp"
#include "render/features.hpp"
#include "render/files/files.hpp"
#include "render/picture/board.hpp"
#include "render/picture/panels.hpp"

namespace wend::render {
namespace {

using Data = nlohmann::json;

constexpr int page_decimals = 3;

double rounded(double value) { return std::round(value * 1000) / 1000; }
Data data_of(Point point) { return {rounded(point.x), rounded(point.y)}; }

Data data_of(const Box& box) {
  return {{"form", "box"},
          {"at", data_of(box.centre)},
          {"size", data_of(box.size)},
          {"radius", rounded(box.radius)},
          {"width", rounded(box.outline)}};
}
Data data_of(const Area& area) {
  return {{"form", "path"}, {"data", path_data(area.paths, page_decimals)}, {"width", 0}};
}
Data data_of(const Line& line) {
  return {{"form", "path"},
          {"data", path_data(line.paths, page_decimals)},
          {"width", rounded(line.width)}};
}
Data data_of(const Text& text) {
  constexpr std::array aligns{"left", "center", "right"};
  return {{"form", "text"},
          {"at", data_of(text.anchor + Point{0, text.size * Text::drop})},
          {"words", text.words},
          {"size", rounded(text.size)},
          {"align", aligns[static_cast<std::size_t>(text.align)]},
          {"bold", text.bold}};
}

Data data_of(const Drawing& drawing, Checkpoint checkpoint = {}) {
  Data shapes = Data::array();
  for (const Shape& shape : drawing.shapes) {
    checkpoint();
    Data data = std::visit([](const auto& figure) { return data_of(figure); }, shape.figure);
    data["ink"] = shape.ink;
    if (shape.opacity < 1) data["opacity"] = shape.opacity;
    if (shape.from > 0) data["from"] = shape.from;
    if (shape.until != never) data["until"] = shape.until;
    shapes.push_back(std::move(data));
  }
  return shapes;
}

Data data_of(const Badge& badge) {
  return {{"label", printable(badge.label)},
          {"square", badge.form == Badge::Form::square},
          {"fill", badge.fill},
          {"letter", badge.letter}};
}

/// Each relative to the one before, so that most are alike and deflate to almost nothing.
Data data_of(const std::vector<Stride>& strides, Checkpoint checkpoint) {
  Data list = Data::array();
  Point last;
  std::size_t last_step = 0;
  for (const Stride& stride : strides) {
    checkpoint();
    Data line = Data::array();
    for (const Point point : stride.line) line.push_back(data_of(point - stride.entered));
    list.push_back({{"figure", stride.figure},
                    {"step", stride.when.step - std::exchange(last_step, stride.when.step)},
                    {"entered", data_of(stride.entered - std::exchange(last, stride.entered))},
                    {"landing", data_of(stride.landing - stride.entered)},
                    {"line", std::move(line)},
                    {"width", rounded(stride.width)},
                    {"ink", stride.ink}});
    if (stride.when.ticks > 1) list.back()["tick"] = {stride.when.tick, stride.when.ticks};
    if (stride.vanishes) list.back()["vanishes"] = true;
  }
  return list;
}

Data data_of(const RaceFrame& frame) {
  Data looks = Data::array();
  std::uint32_t last = 0;
  for (const auto& [cell, look] : frame.looks) {
    looks.push_back(cell - std::exchange(last, cell));
    looks.push_back(look);
  }
  return {{"states", frame.states},    {"bound", frame.bound},   {"counts", frame.counts},
          {"looks", std::move(looks)}, {"trails", frame.trails}, {"keys", frame.keys},
          {"words", frame.words},      {"cutOff", frame.cut_off}};
}

template <typename Item>
Data list_of(const std::vector<Item>& items) {
  Data list = Data::array();
  for (const Item& item : items) list.push_back(data_of(item));
  return list;
}

Data data_of(const Movers& movers, Checkpoint checkpoint) {
  return {{"figures", list_of(movers.figures)},
          {"starts", list_of(movers.starts)},
          {"strides", data_of(movers.strides, checkpoint)}};
}

Data walk_data(const Board& board, const History& history, Checkpoint checkpoint) {
  return {{"steps", history.steps()},
          {"walkers", data_of(board.walkers, checkpoint)},
          {"crates", data_of(board.crates, checkpoint)},
          {"props", data_of(board.props, checkpoint)},
          {"faults", data_of(board.faults)},
          {"seconds", ActLength{Act::walk, history.steps()}.seconds()},
          {"good", history.ending.good},
          {"ending", printable(history.ending.words)}};
}

Data board_data(const Board& board, const std::string& subtitle, Checkpoint checkpoint) {
  Data palettes;
  for (std::size_t ink = 0; ink < ink_count; ++ink) {
    palettes["light"].push_back(to_string(colour_of(static_cast<Ink>(ink), Theme::light)));
    palettes["dark"].push_back(to_string(colour_of(static_cast<Ink>(ink), Theme::dark)));
  }
  const Data inks{{"paper", Ink::paper}, {"floor", Ink::floor},  {"wall", Ink::wall},
                  {"rule", Ink::rule},   {"text", Ink::text},    {"faint", Ink::faint},
                  {"good", Ink::good},   {"bad", Ink::bad},      {"reached", Ink::reached},
                  {"key", Ink::key},     {"ramp", first_of_ramp}};
  return {{"subtitle", printable(subtitle)},
          {"palettes", std::move(palettes)},
          {"inks", inks},
          {"size", data_of(board.size)},
          {"floor", data_of(board.floor)},
          {"ground", data_of(board.ground, checkpoint)},
          {"terrain", data_of(board.terrain, checkpoint)},
          {"margin", rounded(board.margin)}};
}

Data search_data(const MazeScene& scene, const Badges& badges) {
  const Maze& maze = *scene.maze;
  const Search& search = *scene.search;
  Data data{{"steps", search.length},
            {"seconds", ActLength{Act::search, search.length}.seconds()},
            {"easing", ActLength{Act::search, search.length}.easing()},
            {"twoWay", search.two_way},
            {"ways", Data::array()}};
  for (std::size_t index = 0; index < search.floods.size(); ++index) {
    const Flood& flood = search.floods[index];
    std::string forks;
    for (const Bot bot : flood.bots) forks += "0123456789abcdef"[bot.forks];
    Data sources = Data::array();
    for (const Bot bot : flood.wave(0)) sources.push_back(bot.cell);
    data["landmarks"].push_back({{"badge", data_of(badges.landmark(search.landmarks[index]))},
                                 {"cell", maze.index(search.landmarks[index].place)},
                                 {"ink", badges.bots(search.landmarks[index], index)},
                                 {"sources", std::move(sources)},
                                 {"forks", std::move(forks)}});
  }
  for (const Distances::Way& way : search.ways) {
    data["ways"].push_back({way.from, way.to, way.route.size()});
  }
  data["landings"] = Data::array();
  for (const auto& [entered, landing] : search.landings)
    data["landings"].push_back({entered, landing});
  return data;
}

/// All that can be pointed at. Those of a group light up together.
Data spots_data(const MazeScene& scene, const Badges& badges) {
  using Type = Distances::Landmark::Type;
  const Maze& maze = *scene.maze;
  std::map<std::pair<Type, std::size_t>, std::size_t> landmarks;
  for (std::size_t i = 0; scene.search && i < scene.search->landmarks.size(); ++i) {
    landmarks[{scene.search->landmarks[i].type, scene.search->landmarks[i].index}] = i;
  }
  Data spots = Data::array();
  const auto add = [&](Place place, const std::string& name, std::size_t group,
                       std::pair<Type, std::size_t> thing) {
    scene.checkpoint();
    spots.push_back({{"cell", maze.index(place)},
                     {"words", printable(concat(name, " at ", place))},
                     {"group", group}});
    if (landmarks.contains(thing)) spots.back()["landmark"] = landmarks[thing];
  };
  for (std::size_t i = 0; i < maze.keys.size(); ++i) {
    add(maze.keys[i].place, "key " + maze.keys[i].name, maze.keys[i].kind, {Type::key, i});
  }
  for (std::size_t i = 0; i < maze.doors.size(); ++i) {
    const Door& door = maze.doors[i];
    for (const Place cell : door.cells) add(cell, "door " + door.name, door.kind, {Type::door, i});
  }
  std::size_t group = maze.kinds.size();
  for (const auto& [first, second] : maze.portals) {
    add(first, "portal", group, {{}, never});
    add(second, "portal", group++, {{}, never});
  }
  for (std::size_t i = 0; i < maze.starts.size(); ++i) {
    add(maze.starts[i], "start", group++, {Type::start, i});
  }
  for (std::size_t i = 0; i < maze.exits.size(); ++i)
    add(maze.exits[i], "exit", group, {Type::exit, i});
  for (const Feature& feature : features_of(scene, badges)) {
    if (!feature.group || feature.from > 0) continue;
    const bool is_gate = feature.badge.form == Badge::Form::shut_gate ||
                         feature.badge.form == Badge::Form::open_gate;
    const std::string name = is_gate ? "gate of " + maze.gates[*feature.group].name : feature.name;
    add(feature.place, name, group + 1 + *feature.group, {{}, never});
  }
  return spots;
}

Data kinds_data(const MazeScene& scene, const Badges& badges) {
  Data kinds = Data::array();
  for (std::size_t kind = 0; kind < scene.held.size(); ++kind) {
    Data changes = Data::array();
    for (const auto& [from, held] : scene.held[kind].changes()) {
      changes.push_back(
          {{"from", from}, {"held", held}, {"tally", tally(scene.maze->kinds[kind], held)}});
    }
    kinds.push_back({{"combined", is_combined(scene.maze->kinds[kind])},
                     {"badge", data_of(badges.kind(kind))},
                     {"notes", printable(badges.notes(kind))},
                     {"changes", std::move(changes)}});
  }
  return kinds;
}

Data race_data(const Race& race, int width, int height) {
  constexpr std::array statuses{"solved", "unsolvable", "stopped"};
  Data data{{"size", {width, height}}, {"unit", race.unit},     {"counts", race.counts},
            {"legend", race.legend},   {"keys", Data::array()}, {"comesFirst", race.comes_first}};
  if (race.answer) data["answer"] = *race.answer;
  for (std::size_t index = 0; index < race.racers.size(); ++index) {
    const Racer& racer = race.racers[index];
    data["racers"].push_back({{"name", racer.name},
                              {"idea", racer.idea},
                              {"ink", series_ink(index)},
                              {"status", statuses[static_cast<std::size_t>(racer.solution.status)]},
                              {"frames", list_of(racer.frames)}});
  }
  return data;
}

std::string packed(std::string_view text, Checkpoint checkpoint) {
  namespace iterators = boost::archive::iterators;
  using Base64 = iterators::base64_from_binary<iterators::transform_width<const Bytef*, 6, 8>>;
  constexpr std::size_t piece_size = 1U << 18U;
  std::vector<Bytef> deflated(compressBound(static_cast<uLong>(text.size())));
  z_stream stream{};
  int state = deflateInit(&stream, Z_DEFAULT_COMPRESSION);
  const std::unique_ptr<z_stream, decltype(&deflateEnd)> ending(&stream, deflateEnd);
  stream.next_out = deflated.data();
  stream.avail_out = static_cast<uInt>(deflated.size());
  while (state == Z_OK) {
    checkpoint();
    const std::string_view piece = text.substr(0, piece_size);
    text.remove_prefix(piece.size());
    stream.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(piece.data()));
    stream.avail_in = static_cast<uInt>(piece.size());
    state = deflate(&stream, text.empty() ? Z_FINISH : Z_NO_FLUSH);
  }
  if (state != Z_STREAM_END) throw Error("cannot compress the page");
  return {Base64(deflated.data()), Base64(deflated.data() + stream.total_out)};
}

/// Joins the modules into one, in which no import is needed.
std::string without_imports(std::string_view modules) {
  std::string script;
  for (std::size_t at = 0; (at = modules.find("\nimport ")) != std::string_view::npos;) {
    script += modules.substr(0, at);
    modules.remove_prefix(modules.find(';', at) + 1);
  }
  return concat(script, modules);
}

/// Fills in the "{{name}}" slots in one pass, so that what is put in is never read as a slot.
std::string page_of(const std::string& data, const std::string& title, const History& history,
                    std::optional<Theme> theme, Checkpoint checkpoint) {
  const std::map<std::string_view, std::string> slots{
      {"title", as_markup(title)},
      {"ending", as_markup(history.ending.words)},
      {"theme", !theme                 ? "system"
                : theme == Theme::dark ? "dark"
                                       : "light"},
      {"stage", std::string(embedded::page_stage())},
      {"panels", std::string(embedded::page_panels())},
      {"style", std::string(embedded::page_style())},
      {"script", without_imports(embedded::page_script())},
      {"data", packed(data, checkpoint)}};
  std::string page;
  std::string_view left = embedded::page_markup();
  for (std::size_t open = 0; (open = left.find("{{")) != std::string_view::npos;) {
    const std::size_t close = left.find("}}", open);
    page += concat(left.substr(0, open), slots.at(left.substr(open + 2, close - open - 2)));
    left.remove_prefix(close + 2);
  }
  return concat(page, left);
}

}  // namespace

std::string to_data(const Drawing& drawing) { return data_of(drawing).dump(); }

std::string to_data(const MazeScene& scene) {
  const Maze& maze = *scene.maze;
  require_drawable(maze, max_still_side);
  const Badges badges(maze, any_character);
  const double pixels = std::clamp(850.0 / std::max(maze.width, maze.height), 8.0, 48.0);
  const Board board = maze_board(scene, badges, {std::round(pixels)});
  Data data = board_data(board, summary(maze), scene.checkpoint);
  data["walks"] = Data::array();
  data["walks"].push_back(walk_data(board, scene.history, scene.checkpoint));
  data["maze"] = {{"showsWalk", scene.shows_walk},
                  {"spots", spots_data(scene, badges)},
                  {"kinds", kinds_data(scene, badges)},
                  {"order", Data::array()},
                  {"legend", Data::array()}};
  for (const auto& [badge, words] : legend_of(scene, badges)) {
    Drawing symbol;
    symbol.badge(badge, {0.5, 0.5}, 0.94);
    data["maze"]["legend"].push_back({{"symbol", data_of(symbol)}, {"words", printable(words)}});
  }
  for (const std::size_t key : scene.order) {
    data["maze"]["order"].push_back({{"badge", data_of(badges.key(key))},
                                     {"group", maze.keys[key].kind},
                                     {"cell", maze.index(maze.keys[key].place)},
                                     {"step", scene.taken_at[key]}});
  }
  if (scene.search) data["maze"]["search"] = search_data(scene, badges);
  if (scene.race) {
    Data& race = data["race"] = race_data(*scene.race, maze.width, maze.height);
    for (std::size_t key = 0; key < maze.keys.size(); ++key) {
      race["keys"].push_back(data_of(badges.key(key)));
    }
  }
  scene.checkpoint();
  return data.dump();
}

std::string to_data(const TownScene& scene) {
  const Town& town = *scene.town;
  const BoardStyle style{std::clamp(1000.0 / std::max(town.width, town.height), 16.0, 112.0)};
  Data data;
  for (const TownRoute& route : scene.routes) {
    const Board board = town_board(town, route, style);
    if (data.is_null()) data = board_data(board, summary(town), scene.checkpoint);
    data["walks"].push_back(walk_data(board, route.history, scene.checkpoint));
    Data costs = Data::array();
    for (const Number& cost : route.costs) costs.push_back(pretty(cost, 40));
    data["town"]["tours"].push_back(
        {{"costs", std::move(costs)}, {"plot", data_of(cost_plot(route, cost_plot_size))}});
  }
  data["town"]["plotSize"] = data_of(cost_plot_size);
  data["town"]["compass"] = data_of(toll_compass(town, toll_compass_size));
  data["town"]["compassSize"] = data_of(toll_compass_size);
  if (scene.solutions) data["town"]["solutions"] = to_string(*scene.solutions);
  if (scene.race) data["race"] = race_data(*scene.race, town.width, town.height);
  return data.dump();
}

std::string to_html(const MazeScene& scene, std::optional<Theme> theme) {
  return page_of(to_data(scene), scene.title, scene.history, theme, scene.checkpoint);
}

std::string to_html(const TownScene& scene, std::optional<Theme> theme) {
  return page_of(to_data(scene), scene.title, scene.routes.front().history, theme,
                 scene.checkpoint);
}

}  // namespace wend::render
