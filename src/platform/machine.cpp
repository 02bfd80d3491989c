#include "platform/machine.hpp"

#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>
#include <limits>
#include <string>
#include <thread>

namespace wend {
namespace {

constexpr std::size_t unlimited = std::numeric_limits<std::size_t>::max();

/// The lowest limit of a control group and the groups above it.
std::size_t lowest_limit(const std::string& root, std::string group, const char* file) {
  std::size_t lowest = unlimited;
  while (true) {
    std::size_t limit = 0;
    if (std::ifstream(root + group + file) >> limit) lowest = std::min(lowest, limit);
    const std::size_t slash = group.rfind('/');
    if (slash == std::string::npos) return lowest;
    group.erase(slash);
  }
}

std::size_t control_group_limit() {
  std::size_t lowest = unlimited;
  std::ifstream groups("/proc/self/cgroup");
  for (std::string line; std::getline(groups, line);) {
    const std::string group = line.substr(line.find(':', line.find(':') + 1) + 1);
    if (line.starts_with("0::")) {
      lowest = std::min(lowest, lowest_limit("/sys/fs/cgroup", group, "/memory.max"));
    } else if (line.find(":memory:") != std::string::npos) {
      lowest =
          std::min(lowest, lowest_limit("/sys/fs/cgroup/memory", group, "/memory.limit_in_bytes"));
    }
  }
  return lowest;
}

}  // namespace

std::size_t default_memory_limit() {
  const auto installed = static_cast<std::size_t>(sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE));
  std::size_t allowed = std::min(installed, control_group_limit());
  for (const auto resource : {RLIMIT_AS, RLIMIT_DATA}) {
    rlimit limit{};
    if (getrlimit(resource, &limit) == 0) allowed = std::min<std::size_t>(allowed, limit.rlim_cur);
  }
  return allowed / 2;
}

unsigned available_cores() {
#ifdef __linux__
  cpu_set_t cores;
  if (sched_getaffinity(0, sizeof cores, &cores) == 0) {
    return static_cast<unsigned>(CPU_COUNT(&cores));
  }
#endif
  return std::max(1U, std::thread::hardware_concurrency());
}

}  // namespace wend
