// Sixteen bytes of text at a time.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>

#include "platform/vector16.hpp"

#if defined(__SSE2__) && defined(WEND_GNU_EXTENSIONS)
#include <emmintrin.h>
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#endif

namespace wend {

/// A comparison gives -1 in each byte where it holds, and 0 elsewhere.
using Bytes16 = Vector16<signed char>;

[[nodiscard]] inline Bytes16 load16(const char* bytes) {
  Bytes16 block;
  std::memcpy(&block, bytes, sizeof block);
  return block;
}

/// Bit i is set if byte i is negative.
[[nodiscard]] inline unsigned portable_sign_bits(Bytes16 block) {
  unsigned bits = 0;
  for (unsigned i = 0; i < sizeof block; ++i) bits |= static_cast<unsigned>(block[i] < 0) << i;
  return bits;
}

[[nodiscard]] inline unsigned sign_bits(Bytes16 block) {
#if defined(__SSE2__) && defined(WEND_GNU_EXTENSIONS)
  return static_cast<unsigned>(_mm_movemask_epi8(reinterpret_cast<__m128i>(block)));
#elif defined(__wasm_simd128__)
  return wasm_i8x16_bitmask(reinterpret_cast<v128_t>(block));
#else
  return portable_sign_bits(block);
#endif
}

}  // namespace wend
