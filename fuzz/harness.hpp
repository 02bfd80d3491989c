// What all fuzz targets ask of a reader: it returns something sound, or throws a located `Error`.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <optional>
#include <string_view>

#include "wend/read.hpp"

namespace wend::fuzz {

inline std::string_view as_text(const std::uint8_t* data, std::size_t size) {
  return {reinterpret_cast<const char*>(data), size};
}

inline void require(bool holds, std::string_view what) {
  if (holds) return;
  std::fprintf(stderr, "broken promise: %.*s\n", static_cast<int>(what.size()), what.data());
  std::abort();
}

/// What the reader returns, or nothing if it throws an `Error`, which must begin with `place`.
template <typename Reader>
auto attempt(std::string_view place, const Reader& read) -> std::optional<decltype(read())> {
  try {
    return read();
  } catch (const Error& error) {
    require(std::string_view(error.what()).starts_with(place), error.what());
    return std::nullopt;
  }
}

}  // namespace wend::fuzz
