// Memory straight from the system, so that freeing a large table really gives it back.
#pragma once

#include <cstddef>

namespace wend {

/// Null if there is no room.
[[nodiscard]] void* map_pages(std::size_t bytes);
void unmap_pages(void* block, std::size_t bytes);

}  // namespace wend
