// Where a space is floor, `# @ . a #` may have five cells or nine. Spaces part the cells only if
// they stand between all of them, and the map makes sense that way alone: it is then walled, or
// has other floor, or would have nothing in every second column.
#pragma once

#include <cstdint>
#include <string_view>

#include "formats/paste/rows.hpp"

namespace wend {

enum class Parted : std::uint8_t { no, hardly, unclear, yes };

/// Sets the stride, if cells that are spaces call for one.
[[nodiscard]] Parted judge_spaces(const Paste& paste, LineSpan rows, Parting& parting);

/// Whether what stands between two spaces is one known cell.
[[nodiscard]] bool is_spaced_cell(const Paste& paste, std::string_view cell);

}  // namespace wend
