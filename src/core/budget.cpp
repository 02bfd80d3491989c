#include "core/budget.hpp"

#include <algorithm>
#include <new>

#include "platform/interrupts.hpp"
#include "platform/machine.hpp"
#include "platform/pages.hpp"

namespace wend {
namespace {

constexpr double seconds_between_reports = 0.1;
// Asking the system for its limits costs more than a small search does.
constexpr std::size_t always_affordable = std::size_t{1} << 20U;
constexpr std::size_t large_block = std::size_t{2} << 20U;

}  // namespace

void Budget::check() const {
  poll_for_interrupt();
  if (limits_.cancel != nullptr && limits_.cancel->load(std::memory_order_relaxed)) {
    throw Stopped("interrupted");
  }
  if (limits_.seconds && seconds() >= *limits_.seconds) throw Stopped("the time limit was reached");
}

void Budget::check(Progress progress) {
  check();
  if (!limits_.on_progress) return;
  const std::unique_lock lock(reporting_, std::try_to_lock);
  progress.seconds = seconds();
  if (!lock || progress.seconds < last_report_ + seconds_between_reports) return;
  last_report_ = progress.seconds;
  limits_.on_progress(progress);
}

std::size_t Budget::memory_limit() {
  if (limits_.memory_bytes) return *limits_.memory_bytes;
  if (default_limit_ == 0) default_limit_ = default_memory_limit();
  return default_limit_;
}

std::size_t Budget::memory_left() {
  const std::size_t limit = memory_limit();
  return limit - std::min(limit, used_.load());
}

unsigned Budget::threads() const {
  return limits_.threads > 0 ? limits_.threads : available_cores();
}

double Budget::seconds() const {
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
}

Limits Budget::remaining() {
  Limits left = limits_;
  if (left.seconds) *left.seconds -= seconds();
  if (left.memory_bytes || used_ > always_affordable) left.memory_bytes = memory_left();
  return left;
}

void Budget::end_phase(Stats& stats, std::string_view name, std::uint64_t states) {
  const double now = seconds();
  stats.phases.push_back({std::string(name), now - phase_start_, states});
  phase_start_ = now;
}

void* Budget::do_allocate(std::size_t bytes, std::size_t alignment) {
  const std::size_t total = used_ += bytes;
  const bool limited = limits_.memory_bytes || total > always_affordable;
  void* block = nullptr;
  const bool wrapped = total < bytes;
  if (!wrapped && (!limited || total <= memory_limit())) {
    block = bytes >= large_block ? map_pages(bytes)
            : alignment <= __STDCPP_DEFAULT_NEW_ALIGNMENT__
                ? operator new(bytes, std::nothrow)
                : operator new(bytes, std::align_val_t{alignment}, std::nothrow);
  }
  if (block != nullptr) return block;
  used_ -= bytes;
  throw Stopped("the memory limit was reached");
}

void Budget::do_deallocate(void* block, std::size_t bytes, std::size_t alignment) {
  used_ -= bytes;
  if (bytes >= large_block) {
    unmap_pages(block, bytes);
  } else if (alignment <= __STDCPP_DEFAULT_NEW_ALIGNMENT__) {
    operator delete(block);
  } else {
    operator delete(block, std::align_val_t{alignment});
  }
}

}  // namespace wend
