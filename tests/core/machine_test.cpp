#include "platform/machine.hpp"

#include <gtest/gtest.h>
#include <unistd.h>

#include <filesystem>
#include <fstream>
#include <map>

namespace wend {
namespace {

std::optional<unsigned> quota_with(const std::map<std::string, std::string>& files) {
  const std::filesystem::path root =
      ::testing::TempDir() + "wend-cgroup-" + std::to_string(getpid());
  for (const auto& [name, text] : files) {
    std::filesystem::create_directories((root / name).parent_path());
    std::ofstream(root / name) << text << '\n';
  }
  const auto quota = cpu_quota(root.string());
  std::filesystem::remove_all(root);
  return quota;
}

TEST(CpuQuota, IsTheLowestOfAGroupAndThoseAboveItRoundedUp) {
  EXPECT_EQ(quota_with({{"proc/self/cgroup", "0::/a/b"},
                        {"sys/fs/cgroup/a/b/cpu.max", "max 100000"},
                        {"sys/fs/cgroup/a/cpu.max", "250000 100000"},
                        {"sys/fs/cgroup/cpu.max", "800000 100000"}}),
            3);
  EXPECT_EQ(quota_with({{"proc/self/cgroup", "0::/"}, {"sys/fs/cgroup/cpu.max", "max 100000"}}),
            std::nullopt);
}

TEST(CpuQuota, IsReadFromTheFirstVersionOfControlGroupsToo) {
  std::map<std::string, std::string> files{{"proc/self/cgroup", "5:cpuset:/\n4:cpu,cpuacct:/a"},
                                           {"sys/fs/cgroup/cpu/a/cpu.cfs_quota_us", "10000"},
                                           {"sys/fs/cgroup/cpu/a/cpu.cfs_period_us", "50000"}};
  EXPECT_EQ(quota_with(files), 1);
  files["sys/fs/cgroup/cpu/a/cpu.cfs_quota_us"] = "-1";
  EXPECT_EQ(quota_with(files), std::nullopt);
}

}  // namespace
}  // namespace wend
