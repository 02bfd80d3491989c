#include "formats/legend/read.hpp"

#include "formats/legend/legend.hpp"
#include "formats/legend/text_map.hpp"

namespace wend {

std::optional<Maze> read_with_legend(Source source, const ReadOptions& options) {
  if (!options.legend) return std::nullopt;
  editors::Legend legend = editors::parse_legend(*options.legend);
  return editors::read_text_map(source, legend, options);
}

}  // namespace wend
