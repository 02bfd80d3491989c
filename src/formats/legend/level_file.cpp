#include "formats/legend/level_file.hpp"

#include "formats/decode.hpp"
#include "formats/legend/convert.hpp"
#include "formats/png_map.hpp"
#include "formats/words.hpp"

namespace wend::editors {

std::optional<LevelFile> split_level_file(Source source) {
  const bool is_wide = source.bytes.starts_with("\xFF\xFE") || source.bytes.starts_with("\xFE\xFF");
  const auto holds = [&](std::string_view part) {
    return source.bytes.find(part) != std::string::npos;
  };
  // Every legend has a "=", and it is quick to see that a plain maze has none.
  if (!holds("=") || is_png(source.bytes) ||
      !(is_wide || holds(legend_divider) || holds(converted_legend_mark)))
    return std::nullopt;
  const Text text(source);
  std::size_t lines = 1;
  for (std::string_view rest = text.view(); !rest.empty(); ++lines) {
    const std::string_view map = text.view().substr(0, text.view().size() - rest.size());
    const std::string_view line = trim(take_line(rest));
    if (line != legend_divider && line != converted_legend_mark) continue;
    return LevelFile{std::string(map), std::string(lines, '\n').append(rest)};
  }
  return std::nullopt;
}

}  // namespace wend::editors
