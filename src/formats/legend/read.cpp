#include "formats/legend/read.hpp"

#include <utility>

#include "core/text.hpp"
#include "formats/editors/readers.hpp"
#include "formats/legend/apply.hpp"
#include "formats/legend/game.hpp"
#include "formats/legend/level_file.hpp"
#include "formats/legend/select.hpp"
#include "formats/legend/text_map.hpp"
#include "formats/words.hpp"

namespace wend {
namespace {

/// A fault in the file itself comes first, since drafting a legend would meet it too.
[[noreturn]] void refuse_without_legend(Source source, const ReadOptions& options) {
  const std::string advice =
      concat("draft one with `wend legend ", source.name == "stdin" ? "-" : source.name,
             " > legend.toml`, and give it with --legend");
  try {
    (void)editors::read_editor_map(source, {options.level}, options);
  } catch (const Error& error) {
    throw Error(concat(error.what(), ". An editor's map also needs a legend: ", advice));
  }
  throw Error(concat(source.name, ": an editor's map needs a legend that says what its layers ",
                     "and objects mean: ", advice));
}

Maze read_text_floors(Source source, const editors::Dungeon& dungeon, editors::Legend& legend,
                      const ReadOptions& options) {
  if (legend.level || legend.cell || legend.project) {
    throw Error(concat(legend.name, ": `level`, `project` and `cell` do not apply to a text map"));
  }
  Dossier& dossier = *options.dossier;
  std::vector<Source> floors;
  floors.reserve(dungeon.floors.size());
  for (const std::string& path : dungeon.floors) {
    floors.push_back(dossier.hold_copy({editors::bytes_named_by(legend, path, options), path}));
  }
  if (floors.empty()) floors = {dossier.for_review ? dossier.hold_copy(source) : source};
  for (const Source floor : floors) {
    if (trim(floor.bytes).empty()) throw Error(concat(floor.name, ": the file is empty"));
  }
  editors::fit_to_level(legend, dungeon.name, dungeon.floors, options);
  return editors::read_text_map(floors, legend, options);
}

std::vector<std::string> picked_parts(const editors::EditorMap& map) {
  std::vector<std::string> names;
  for (const editors::Part& part : map.parts) {
    if (part.picked) names.push_back(part.name);
  }
  return names;
}

Maze read_editor_floors(Source source, const editors::Dungeon& dungeon, editors::Legend& legend,
                        const ReadOptions& options) {
  if (legend.origin) {
    throw Error(concat(legend.name, ": `origin` is for text maps; an editor's has its own places"));
  }
  if (legend.extends_plain) {
    throw Error(concat(legend.name, ": `extends` gives symbols, and only a text map has those"));
  }
  const std::string world =
      dungeon.is_world ? editors::bytes_named_by(legend, dungeon.name, options) : "";
  if (dungeon.is_world) source = {world, dungeon.name};
  const bool each_apart = legend.separate && options.dossier->for_review && dungeon.floors.empty();
  editors::EditorMap map =
      editors::read_editor_map(source,
                               {.names = options.level || each_apart ? options.level : legend.level,
                                .may_lie_apart = !legend.portals.empty() || !legend.warps.empty(),
                                .tiled_project = legend.project,
                                .floors = dungeon.floors,
                                .each_apart = each_apart && !options.level,
                                .least_step = legend.cell.value_or(editors::Point{1, 1})},
                               options);
  std::vector<std::string> parts = picked_parts(map);
  if (each_apart && !options.level && map.is_joined()) throw SeparateLevels(std::move(parts));
  // A floor that is picked alone does not stand for its dungeon.
  const bool is_picked = !dungeon.floors.empty() && parts.size() == 1;
  editors::fit_to_level(legend, is_picked ? parts.front() : dungeon.name, parts, options);
  editors::bind_words(legend, map);
  return editors::apply_legend(legend, options.dossier->hold(std::move(map)), options);
}

}  // namespace

std::optional<Maze> read_with_legend(Source source, const ReadOptions& options) {
  const bool from_editor = editors::is_editor_file(source.bytes);
  if (!from_editor && options.level) {
    throw Error(concat(source.name, ": only an LDtk project, a Tiled world or a Sokoban file has ",
                       "levels to pick from"));
  }
  if (const auto level = from_editor ? std::nullopt : editors::split_level_file(source)) {
    ReadOptions own = options;
    if (!own.legend) own.legend = Source{level->legend, source.name};
    return read_with_legend({level->map, source.name}, own);
  }
  if (!options.legend) {
    if (from_editor) refuse_without_legend(source, options);
    return std::nullopt;
  }
  Dossier unasked;
  ReadOptions own = options;
  if (own.dossier == nullptr) own.dossier = &unasked;
  editors::Legend legend = editors::parse_legend(*options.legend, options.on_note);
  const editors::Dungeon dungeon = editors::dungeon_of(source, legend, own);
  return (from_editor ? read_editor_floors : read_text_floors)(source, dungeon, legend, own);
}

}  // namespace wend
