#include "core/printable.hpp"
#include "core/text.hpp"
#include "formats/editors/readers.hpp"
#include "formats/legend/draft/drafts.hpp"
#include "formats/legend/level_file.hpp"
#include "formats/other_formats.hpp"
#include "formats/toml_writing.hpp"
#include "wend/legend.hpp"

namespace wend {
namespace {

std::string draft_for_levels(Source source, const std::optional<std::string>& level,
                             std::string_view why, const ReadOptions& options) {
  const std::string choice =
      level ? concat("level = ", toml_string(*level), "  # ", why, '\n') : "";
  return choice + editors::draft_for_editor(editors::read_editor_map(source, {level}, options));
}

std::string draft_body(Source source, const ReadOptions& options) {
  if (!editors::is_editor_file(source.bytes)) return editors::draft_for_text(source, options);
  try {
    return draft_for_levels(source, options.level, "--level picks another", options);
  } catch (const editors::LevelNeeded& needed) {
    if (options.level) throw;
    return draft_for_levels(source, needed.first_level(),
                            "the levels do not make one map; --level picks another", options);
  }
}

}  // namespace

std::string draft_legend(Source source, const ReadOptions& options) {
  refuse_other_formats(source);
  if (const auto level = editors::split_level_file(source)) {
    return draft_legend({level->map, source.name}, options);
  }
  std::string draft = concat("# A draft legend for ", printable(source.name),
                             ". Every line is a guess: check it.\n", draft_body(source, options));
  try {
    ReadOptions trial = options;
    trial.legend = Source{draft, "the draft"};
    trial.on_note = nullptr;
    (void)read_maze(source, trial);
  } catch (const Error& error) {
    const std::string fault = concat("the draft needs a change before it loads: ", error.what());
    if (options.on_note) options.on_note(fault);
    draft += concat("\n# ", printable(fault), '\n');
  }
  return draft;
}

}  // namespace wend
