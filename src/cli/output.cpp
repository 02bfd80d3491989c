#include "cli/output.hpp"

#include <mutex>
#include <tuple>
#include <utility>

#include "core/text.hpp"
#include "platform/program/streams.hpp"

namespace wend::cli {
namespace {

/// There is nowhere to report a failure to write this.
void write_to_errors(std::string_view text) { std::ignore = write_to(Stream::errors, text); }

class Console {
 public:
  void print(std::string_view bytes) {
    constexpr std::size_t full = std::size_t{1} << 16U;
    const std::scoped_lock lock(mutex_);
    waiting_ += bytes;
    if (waiting_.size() >= full) write_waiting();
    throw_if_failed();
  }

  void flush() {
    const std::scoped_lock lock(mutex_);
    write_waiting();
    throw_if_failed();
  }

  void try_flush() {
    const std::scoped_lock lock(mutex_);
    write_waiting();
  }

  void remark(std::string_view text, bool is_status) {
    const std::scoped_lock lock(mutex_);
    write_waiting();
    if (!is_status) clear_status();
    write_to_errors(text);
    status_shown_ = is_status;
  }

 private:
  void clear_status() {
    if (std::exchange(status_shown_, false)) write_to_errors("\r\x1b[K");
  }

  void write_waiting() {
    if (!fault_ && !waiting_.empty()) {
      clear_status();
      std::string_view left = waiting_;
      fault_ = write_to(Stream::output, left);
      anything_written_ = anything_written_ || left.size() < waiting_.size();
    }
    waiting_.clear();
  }

  void throw_if_failed() const {
    if (!fault_) return;
    throw OutputError(concat("cannot write to standard output: ", fault_.message()),
                      fault_ == std::errc::broken_pipe && anything_written_);
  }

  std::mutex mutex_;
  std::string waiting_;
  std::error_code fault_;
  bool status_shown_ = false;
  bool anything_written_ = false;
};

Console& console() {
  static Console instance;
  return instance;
}

}  // namespace

void print(std::string_view bytes) { console().print(bytes); }

void flush() { console().flush(); }

void try_flush() { console().try_flush(); }

void note(std::string_view text) { console().remark(concat("wend: ", text, '\n'), false); }

void show_status(std::string_view line) { console().remark(concat('\r', line, "\x1b[K"), true); }

void hide_status() { console().remark("", false); }

}  // namespace wend::cli
