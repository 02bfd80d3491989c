#ifndef _WIN32
#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <cstdint>
#include <fstream>
#include <limits>
#include <string>
#include <thread>
#include <vector>

#include "platform/machine.hpp"

namespace wend {
namespace {

/// The folders of the process's control groups for a controller, and of the groups above them.
std::vector<std::string> control_groups(const std::string& root, const std::string& controller) {
  std::vector<std::string> folders;
  std::ifstream groups(root + "/proc/self/cgroup");
  for (std::string line; std::getline(groups, line);) {  // "4:cpu,cpuacct:/a/b", or "0::/a/b"
    const std::size_t first = line.find(':') + 1;
    const std::size_t last = line.find(':', first);
    const std::string controllers = ',' + line.substr(first, last - first) + ',';
    if (last != first && controllers.find(',' + controller + ',') == std::string::npos) continue;
    const std::string top = root + "/sys/fs/cgroup" + (last == first ? "" : '/' + controller);
    for (std::string group = line.substr(last + 1);; group.erase(group.rfind('/'))) {
      folders.push_back(top + group);
      if (group.find('/') == std::string::npos) break;
    }
  }
  return folders;
}

[[maybe_unused]] std::uint64_t control_group_memory() {
  std::uint64_t lowest = std::numeric_limits<std::uint64_t>::max();
  for (const std::string& group : control_groups("", "memory")) {
    std::uint64_t limit = 0;
    if (std::ifstream(group + "/memory.max") >> limit ||
        std::ifstream(group + "/memory.limit_in_bytes") >> limit) {
      lowest = std::min(lowest, limit);
    }
  }
  return lowest;
}

[[maybe_unused]] unsigned allowed_cores() {
#ifdef __linux__
  cpu_set_t cores;
  if (sched_getaffinity(0, sizeof cores, &cores) == 0) {
    return static_cast<unsigned>(CPU_COUNT(&cores));
  }
#endif
  return std::max(1U, std::thread::hardware_concurrency());
}

}  // namespace

std::size_t default_memory_limit() {
  // In WebAssembly, "installed" is what the heap may grow to.
  std::uint64_t allowed = static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES)) *
                          static_cast<std::uint64_t>(sysconf(_SC_PAGESIZE));
#ifndef __EMSCRIPTEN__
  allowed = std::min(allowed, control_group_memory());
  for (const auto resource : {RLIMIT_AS, RLIMIT_DATA}) {
    rlimit limit{};
    if (getrlimit(resource, &limit) == 0)
      allowed = std::min<std::uint64_t>(allowed, limit.rlim_cur);
  }
#endif
  return static_cast<std::size_t>(std::min<std::uint64_t>(allowed, SIZE_MAX) / 2);
}

std::optional<unsigned> cpu_quota(const std::string& root) {
  std::optional<unsigned> lowest;
  for (const std::string& group : control_groups(root, "cpu")) {
    std::int64_t quota = 0;  // "max" or -1 if there is none
    std::int64_t period = 0;
    if (!(std::ifstream(group + "/cpu.max") >> quota >> period)) {
      std::ifstream(group + "/cpu.cfs_quota_us") >> quota;
      std::ifstream(group + "/cpu.cfs_period_us") >> period;
    }
    if (quota <= 0 || period <= 0) continue;
    const auto cores =
        static_cast<unsigned>(std::min<std::int64_t>((quota - 1) / period + 1, 1 << 20));
    lowest = std::min(cores, lowest.value_or(cores));
  }
  return lowest;
}

unsigned available_cores() {
#if defined(__EMSCRIPTEN__) && !defined(__EMSCRIPTEN_PTHREADS__)
  return 1;
#else
  static const std::optional<unsigned> quota = cpu_quota();  // it takes several files to read
  const unsigned cores = allowed_cores();
  return std::min(cores, quota.value_or(cores));
#endif
}

}  // namespace wend
#endif
