// Another solver of vaults, in a shared library that exports
// `void solve_both(const char* text, size_t size, long steps[2])`.
#pragma once

#include <dlfcn.h>

#include <cstddef>
#include <stdexcept>
#include <string>

namespace wend::bench {

/// Writes the steps of both parts.
using Peer = void (*)(const char* text, std::size_t size, long* steps);

inline Peer load_peer(const std::string& path) {
  void* library = dlopen(path.c_str(), RTLD_NOW);
  void* function = library == nullptr ? nullptr : dlsym(library, "solve_both");
  if (function == nullptr) throw std::runtime_error(dlerror());
  return reinterpret_cast<Peer>(function);
}

}  // namespace wend::bench
