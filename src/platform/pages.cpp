#include "platform/pages.hpp"

#include <sys/mman.h>

namespace wend {

void* map_pages(std::size_t bytes) {
  void* block = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (block == MAP_FAILED) return nullptr;
#ifdef MADV_HUGEPAGE
  madvise(block, bytes, MADV_HUGEPAGE);  // large tables are read at random
#endif
  return block;
}

void unmap_pages(void* block, std::size_t bytes) { munmap(block, bytes); }

}  // namespace wend
