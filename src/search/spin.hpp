// Most waits among the threads of a search are shorter than falling asleep and waking up would be.
#pragma once

#include <mutex>
#include <thread>

namespace wend::search {

/// Whether the condition comes true within a millisecond or so.
template <typename Condition>
bool spin_until(Condition met) {
  constexpr int rounds = 2000;
  constexpr int tries_in_a_round = 200;
  for (int round = 0; round < rounds; ++round) {
    for (int tries = 0; tries < tries_in_a_round; ++tries) {
      if (met()) return true;
    }
    std::this_thread::yield();  // the thread that is waited for may have no core of its own
  }
  return false;
}

[[nodiscard]] inline std::unique_lock<std::mutex> lock_soon(std::mutex& mutex) {
  std::unique_lock lock(mutex, std::defer_lock);
  if (!spin_until([&] { return lock.try_lock(); })) lock.lock();
  return lock;
}

}  // namespace wend::search
