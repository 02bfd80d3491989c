// Holds one search to its `Limits`. An engine keeps its large tables in `memory()` and calls
// `check()` now and then; either throws `Stopped`, which the engine's entry point catches to
// return the best that it knows. All but the phases may be used from several threads.
#pragma once

#include <atomic>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <memory_resource>
#include <mutex>
#include <stdexcept>
#include <string_view>

#include "wend/core.hpp"

namespace wend {

/// A limit was reached; the message says which.
class Stopped : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

class Budget final : private std::pmr::memory_resource {
 public:
  /// `limits` must outlive the budget.
  explicit Budget(const Limits& limits) : limits_(limits) {}
  explicit Budget(Limits&&) = delete;

  /// Throws `Stopped` if time is up or the search is cancelled. It reads the clock, so call it
  /// every few thousand states.
  void check() const;
  /// `check()`, and passes the progress on if a report is due.
  void check(Progress progress);

  /// Counts what is allocated, and throws `Stopped` rather than pass the limit.
  [[nodiscard]] std::pmr::memory_resource* memory() { return this; }
  [[nodiscard]] std::size_t memory_left();

  [[nodiscard]] unsigned threads() const;
  [[nodiscard]] double seconds() const;
  /// The limits for a search that is part of this one: the time and memory that are left.
  [[nodiscard]] Limits remaining();

  /// Adds the time since the last phase ended to `stats`.
  void end_phase(Stats& stats, std::string_view name, std::uint64_t states);

 private:
  void* do_allocate(std::size_t bytes, std::size_t alignment) override;
  void do_deallocate(void* block, std::size_t bytes, std::size_t alignment) override;
  [[nodiscard]] bool do_is_equal(const memory_resource& other) const noexcept override {
    return this == &other;
  }
  std::size_t memory_limit();

  const Limits& limits_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  double phase_start_ = 0;
  std::atomic<std::size_t> used_ = 0;
  std::atomic<std::size_t> default_limit_ = 0;
  std::mutex reporting_;
  double last_report_ = 0;
};

}  // namespace wend
