#include "cli/output.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <memory>
#include <mutex>

#include "core/printable.hpp"
#include "core/text.hpp"
#include "wend/core.hpp"

namespace wend::cli {
namespace {

/// Returns 0, or the error's number. What could not be written is left in `bytes`.
int write_all(int descriptor, std::string_view& bytes) {
  while (!bytes.empty()) {
    const ssize_t written = write(descriptor, bytes.data(), bytes.size());
    if (written >= 0) {
      bytes.remove_prefix(static_cast<std::size_t>(written));
    } else if (errno == EAGAIN) {
      pollfd wanted{descriptor, POLLOUT, 0};
      poll(&wanted, 1, -1);
    } else if (errno != EINTR) {
      return errno;
    }
  }
  return 0;
}

/// There is nowhere to report a failure to write this.
void write_to_errors(std::string_view text) { write_all(STDERR_FILENO, text); }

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
    if (fault_ == 0 && !waiting_.empty()) {
      clear_status();
      std::string_view left = waiting_;
      fault_ = write_all(STDOUT_FILENO, left);
      anything_written_ = anything_written_ || left.size() < waiting_.size();
    }
    waiting_.clear();
  }

  void throw_if_failed() const {
    if (fault_ == 0) return;
    throw OutputError(concat("cannot write to standard output: ", std::strerror(fault_)),
                      fault_ == EPIPE && anything_written_);
  }

  std::mutex mutex_;
  std::string waiting_;
  int fault_ = 0;
  bool status_shown_ = false;
  bool anything_written_ = false;
};

Console& console() {
  static Console instance;
  return instance;
}

int write_and_close(int descriptor, std::string_view bytes) {
  if (descriptor < 0) return errno;
  int fault = write_all(descriptor, bytes);
  if (fault == 0 && fsync(descriptor) != 0 && errno != EINVAL && errno != EROFS) fault = errno;
  if (close(descriptor) != 0 && fault == 0) fault = errno;
  return fault;
}

mode_t new_file_mode() {
  const mode_t mask = umask(0);
  umask(mask);
  return 0666 & ~mask;
}

int replace_file(const std::string& path, std::string_view bytes, mode_t mode) {
  // A link stays a link: the file that it names is the one to replace.
  const std::unique_ptr<char, void (*)(void*)> real(realpath(path.c_str(), nullptr), std::free);
  const std::string target = real ? real.get() : path;
  std::string beside = target.substr(0, target.rfind('/') + 1) + ".wend-XXXXXX";
  const int descriptor = mkstemp(beside.data());
  if (descriptor < 0) return errno;
  fchmod(descriptor, mode);
  int fault = write_and_close(descriptor, bytes);
  if (fault == 0 && std::rename(beside.c_str(), target.c_str()) != 0) fault = errno;
  if (fault != 0) unlink(beside.c_str());
  return fault;
}

}  // namespace

void print(std::string_view bytes) { console().print(bytes); }

void flush() { console().flush(); }

void try_flush() { console().try_flush(); }

void note(std::string_view text) {
  console().remark(concat("wend: ", printable(text), '\n'), false);
}

void show_status(std::string_view line) { console().remark(concat('\r', line, "\x1b[K"), true); }

void hide_status() { console().remark("", false); }

void write_file(const std::string& path, std::string_view bytes) {
  if (path == "-") {
    print(bytes);
    return;
  }
  struct stat old{};
  int fault = 0;
  if (stat(path.c_str(), &old) != 0) {
    fault = replace_file(path, bytes, new_file_mode());
  } else if (S_ISREG(old.st_mode)) {
    fault = access(path.c_str(), W_OK) != 0 ? errno : replace_file(path, bytes, old.st_mode & 0777);
  } else {  // a device or a pipe cannot be replaced
    fault = write_and_close(open(path.c_str(), O_WRONLY | O_CLOEXEC), bytes);
  }
  if (fault != 0) throw Error(concat("cannot write ", path, ": ", std::strerror(fault)));
}

}  // namespace wend::cli
