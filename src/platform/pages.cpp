#include "platform/pages.hpp"

#ifdef _WIN32
#include "platform/windows.hpp"
#elif defined(__EMSCRIPTEN__)
#include <new>
#else
#include <sys/mman.h>
#endif

namespace wend {

#ifdef _WIN32

void* map_pages(std::size_t bytes) {
  return VirtualAlloc(nullptr, bytes, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE);
}

void unmap_pages(void* block, std::size_t /*bytes*/) { VirtualFree(block, 0, MEM_RELEASE); }

#elif defined(__EMSCRIPTEN__)

// Its mmap is the heap too, but clears every byte.
constexpr std::align_val_t page_alignment{4096};

void* map_pages(std::size_t bytes) { return operator new(bytes, page_alignment, std::nothrow); }

void unmap_pages(void* block, std::size_t /*bytes*/) { operator delete(block, page_alignment); }

#else

void* map_pages(std::size_t bytes) {
  void* block = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (block == MAP_FAILED) return nullptr;
#ifdef MADV_HUGEPAGE
  madvise(block, bytes, MADV_HUGEPAGE);  // large tables are read at random
#endif
  return block;
}

void unmap_pages(void* block, std::size_t bytes) { munmap(block, bytes); }

#endif

}  // namespace wend
