// The numbers of a layer's cells, in each of the ways that they are saved.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "formats/editors/tree.hpp"

namespace wend::editors {

/// Numbers with commas between, as text or as a JSON list. There must be exactly `count`.
[[nodiscard]] std::vector<std::uint32_t> read_csv_cells(Element data, std::size_t count);

/// Four bytes a cell in base64. `compression` is "gzip", "zlib", "zstd" or empty.
[[nodiscard]] std::vector<std::uint32_t> read_base64_cells(Element data,
                                                           std::string_view compression,
                                                           std::size_t count);

/// Fails unless a layer has as many cells as its size calls for.
void require_cell_count(Element data, std::size_t found, std::size_t count);

}  // namespace wend::editors
