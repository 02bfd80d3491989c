#ifdef _WIN32
#include <algorithm>
#include <bit>
#include <cstdint>
#include <thread>

#include "platform/machine.hpp"
#include "platform/windows.hpp"

namespace wend {

std::size_t default_memory_limit() {
  MEMORYSTATUSEX memory{.dwLength = sizeof(MEMORYSTATUSEX)};
  GlobalMemoryStatusEx(&memory);
  return static_cast<std::size_t>(std::min(memory.ullTotalPhys, memory.ullTotalVirtual) / 2);
}

std::optional<unsigned> cpu_quota(const std::string& /*root*/) { return std::nullopt; }

unsigned available_cores() {
  DWORD_PTR allowed = 0;
  DWORD_PTR installed = 0;
  if (GetProcessAffinityMask(GetCurrentProcess(), &allowed, &installed) != 0 && allowed != 0) {
    return static_cast<unsigned>(std::popcount(allowed));
  }
  return std::max(1U, std::thread::hardware_concurrency());
}

}  // namespace wend
#endif
