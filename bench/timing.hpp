#pragma once

#include <algorithm>
#include <cmath>
#include <ctime>
#include <vector>

namespace wend::bench {

/// The processor time that this thread spends on some work, in seconds.
template <typename Work>
double time_of(const Work& work) {
  const auto now = [] {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) * 1e-9;
  };
  const double start = now();
  work();
  return now() - start;
}

inline double median(std::vector<double> values) {
  std::ranges::sort(values);
  return values[values.size() / 2];
}

/// The median of as many runs as fit in `seconds`, and of at least `fewest`.
template <typename Work>
double median_time_of(const Work& work, double seconds = 0.2, std::size_t fewest = 1) {
  std::vector<double> times;
  double total = 0;
  while (total < seconds || times.size() < fewest) total += times.emplace_back(time_of(work));
  return median(times);
}

inline double geometric_mean(const std::vector<double>& values) {
  double sum = 0;
  for (const double value : values) sum += std::log(value);
  return std::exp(sum / static_cast<double>(values.size()));
}

}  // namespace wend::bench
