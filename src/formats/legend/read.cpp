#include "formats/legend/read.hpp"

#include "core/text.hpp"
#include "formats/editors/readers.hpp"
#include "formats/legend/apply.hpp"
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

}  // namespace

std::optional<Maze> read_with_legend(Source source, const ReadOptions& options) {
  const bool from_editor = editors::is_editor_file(source.bytes);
  if (!from_editor && options.level) {
    throw Error(
        concat(source.name, ": only an LDtk project or a Sokoban file has levels to pick from"));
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
  editors::Legend legend = editors::parse_legend(*options.legend, options.on_note);
  if (!from_editor) {
    if (trim(source.bytes).empty()) throw Error(concat(source.name, ": the file is empty"));
    if (legend.level || legend.cell || legend.project) {
      throw Error(
          concat(legend.name, ": `level`, `project` and `cell` do not apply to a text map"));
    }
    return editors::read_text_map(source, legend, options);
  }
  if (legend.origin) {
    throw Error(concat(legend.name, ": `origin` is for text maps; an editor's has its own places"));
  }
  if (legend.extends_plain) {
    throw Error(concat(legend.name, ": `extends` gives symbols, and only a text map has those"));
  }
  const bool may_lie_apart = !legend.portals.empty() || !legend.warps.empty();
  const editors::EditorMap map = editors::read_editor_map(
      source, {options.level ? options.level : legend.level, may_lie_apart, legend.project},
      options);
  editors::bind_words(legend, map);
  return editors::apply_legend(legend, map, options);
}

}  // namespace wend
