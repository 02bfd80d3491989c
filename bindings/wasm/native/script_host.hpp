// A JavaScript object as the library's host. `Host` in ../src/types.js describes the object.
#pragma once

#include <emscripten/val.h>

#include <string_view>

#include "wend/api.hpp"

namespace wend::wasm {

/// Sets only the callbacks that the object has. One host is in use at a time.
[[nodiscard]] api::Host host_of(const emscripten::val& object);

/// A copy, as a Uint8Array.
[[nodiscard]] emscripten::val bytes_of(std::string_view bytes);

}  // namespace wend::wasm
