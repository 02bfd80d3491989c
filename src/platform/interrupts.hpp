#pragma once

namespace wend {

/// WebAssembly has no signal or other thread that could set `Limits::cancel` during a search, so
/// its host is asked from within. bindings/wasm defines how.
#ifdef __EMSCRIPTEN__
void poll_for_interrupt();
#else
inline void poll_for_interrupt() {}
#endif

}  // namespace wend
