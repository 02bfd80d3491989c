#include <algorithm>
#include <deque>
#include <utility>

#include "core/printable.hpp"
#include "core/text.hpp"
#include "formats/dossier.hpp"
#include "formats/editors/readers.hpp"
#include "formats/legend/draft/drafts.hpp"
#include "formats/legend/level_file.hpp"
#include "formats/other_formats.hpp"
#include "formats/toml_writing.hpp"
#include "wend/legend.hpp"

namespace wend {
namespace editors {
namespace {

class GameDrafter {
 public:
  GameDrafter(const std::vector<Source>& maps, const ReadOptions& options)
      : sources_(maps), options_(options) {}

  std::string write() {
    std::deque<EditorMap> maps;
    for (const Source source : sources_) maps.push_back(read(source));
    const EditorMap all = maps.size() == 1 ? std::move(maps.front()) : side_by_side(maps);
    const std::string body = draft_for_editor(all);
    return choice_lines() + body;
  }

 private:
  /// Levels that do not make one map are floors if they have stairs, and else puzzles of their own.
  EditorMap read(Source source) {
    LevelChoice choice{.names = options_.level, .of_several = sources_.size() > 1};
    try {
      return read_editor_map(source, choice, options_);
    } catch (const LevelNeeded& needed) {
      if (options_.level) throw;
      choice.each_apart = true;
      EditorMap apart = read_editor_map(source, choice, options_);
      if (has_stairs(apart)) {
        choice.each_apart = false;
        choice.may_lie_apart = true;
        if (std::optional<EditorMap> floors = read_if_floors(source, choice))
          return std::move(*floors);
      }
      first_level_ = needed.first_level();
      for (std::size_t part = 0; part < apart.parts.size(); ++part) apart.parts[part].puzzle = part;
      return apart;
    }
  }

  std::optional<EditorMap> read_if_floors(Source source, const LevelChoice& choice) {
    try {
      return read_editor_map(source, choice, options_);
    } catch (const LevelNeeded&) {
      return std::nullopt;
    }
  }

  static EditorMap side_by_side(std::deque<EditorMap>& maps) {
    EditorMap all{
        .format = maps.front().format, .name = maps.front().name, .cell = maps.front().cell};
    std::vector<Box> boxes;
    for (const EditorMap& map : maps) {
      if (map.format != all.format) {
        throw Error(concat(map.name, ": it is from another editor than ", all.name));
      }
      boxes.push_back(map.bounds());
    }
    const std::vector<Point> shifts = spread_out(boxes, all.cell);
    for (std::size_t index = 0; index < maps.size(); ++index) {
      for (Part& part : maps[index].parts) {
        part.puzzle += all.parts.size();
        part.shift = part.shift + shifts[index];
      }
      all.absorb(std::move(maps[index]), shifts[index]);
    }
    return all;
  }

  [[nodiscard]] std::string choice_lines() const {
    const std::string separate =
        "separate = true  # the levels do not make one map, so `explain` checks each\n";
    if (sources_.size() > 1) return first_level_ ? separate : "";
    const std::optional<std::string>& level = first_level_ ? first_level_ : options_.level;
    if (!level) return "";
    return concat(first_level_ ? separate : "", "level = ", toml_string(*level),
                  "  # --level picks another\n");
  }

  const std::vector<Source>& sources_;
  const ReadOptions& options_;
  std::optional<std::string> first_level_;  // of a file whose levels are separate
};

/// Each map is tried as `explain` will read it.
void try_draft(Source map, ReadOptions options) {
  Dossier dossier;
  dossier.for_review = true;
  options.dossier = &dossier;
  options.on_note = nullptr;
  try {
    (void)read_maze(map, options);
  } catch (const SeparateLevels& levels) {
    for (const std::string& level : *levels.names) {
      options.level = level;
      try_draft(map, options);
    }
  }
}

std::string draft_body(const std::vector<Source>& maps, const ReadOptions& options) {
  const bool from_editor = is_editor_file(maps.front().bytes);
  for (const Source map : maps) {
    if (is_editor_file(map.bytes) == from_editor) continue;
    throw Error(concat(map.name, ": one legend cannot serve both it and ", maps.front().name,
                       ", since only one of them is a text map"));
  }
  return from_editor ? GameDrafter(maps, options).write() : draft_for_text(maps, options);
}

}  // namespace
}  // namespace editors

std::string draft_legend(Source source, const ReadOptions& options) {
  return draft_game_legend({source}, options);
}

std::string draft_game_legend(const std::vector<Source>& maps, const ReadOptions& options) {
  if (maps.empty()) throw Error("a draft needs a map");
  std::deque<std::string> without_legends;
  std::vector<Source> bare;
  std::vector<std::string> names;
  for (Source map : maps) {
    refuse_other_formats(map);
    if (auto level = editors::split_level_file(map)) {
      map.bytes = without_legends.emplace_back(std::move(level->map));
    }
    bare.push_back(map);
    names.push_back(printable(map.name));
  }
  std::string draft =
      concat("# A draft legend for ", listed(std::move(names), 3),
             ". Every line is a guess: check it.\n", editors::draft_body(bare, options));
  try {
    ReadOptions trial = options;
    trial.legend = Source{draft, "the draft"};
    for (const Source map : bare) editors::try_draft(map, trial);
  } catch (const Error& error) {
    const std::string fault = concat("the draft needs a change before it loads: ", error.what());
    if (options.on_note) options.on_note(fault);
    draft += concat("\n# ", printable(fault), '\n');
  }
  return draft;
}

}  // namespace wend
