// What g++ and clang offer beyond the standard, each with a stand-in for other compilers.
// WEND_PORTABLE chooses the stand-ins everywhere, so that they can be tested.
#pragma once

#if defined(__GNUC__) && !defined(WEND_PORTABLE)
#define WEND_GNU_EXTENSIONS
#define WEND_ALWAYS_INLINE [[gnu::always_inline]] inline
#else
#define WEND_ALWAYS_INLINE inline
#endif

namespace wend {

/// A hint that the memory will soon be read.
WEND_ALWAYS_INLINE void prefetch([[maybe_unused]] const void* address) {
#ifdef WEND_GNU_EXTENSIONS
  __builtin_prefetch(address);
#endif
}

}  // namespace wend
