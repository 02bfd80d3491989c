#include "platform/program/streams.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <memory>

#include "wend/core.hpp"

namespace wend {
namespace {

std::string_view environment(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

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

bool is_terminal(Stream stream) { return isatty(static_cast<int>(stream)) != 0; }

bool can_move_cursor(Stream stream) { return is_terminal(stream) && environment("TERM") != "dumb"; }

bool can_use_colour() { return can_move_cursor(Stream::output) && environment("NO_COLOR").empty(); }

WindowSize window_size(Stream stream) {
  winsize size{};
  ioctl(static_cast<int>(stream), TIOCGWINSZ, &size);
  return {size.ws_col, size.ws_row};
}

std::error_code write_to(Stream stream, std::string_view& bytes) {
  return {write_all(static_cast<int>(stream), bytes), std::generic_category()};
}

void write_file(const std::string& path, std::string_view bytes) {
  struct stat old{};
  int fault = 0;
  if (stat(path.c_str(), &old) != 0) {
    fault = replace_file(path, bytes, new_file_mode());
  } else if (S_ISREG(old.st_mode)) {
    fault = access(path.c_str(), W_OK) != 0 ? errno : replace_file(path, bytes, old.st_mode & 0777);
  } else {  // a device or a pipe cannot be replaced
    fault = write_and_close(open(path.c_str(), O_WRONLY | O_CLOEXEC), bytes);
  }
  if (fault != 0)
    throw Error("cannot write " + path + ": " + std::generic_category().message(fault));
}

std::optional<std::string> file_identity(const std::string& path) {
  struct stat status{};
  if (stat(path.c_str(), &status) != 0) return std::nullopt;
  return std::to_string(status.st_dev) + ':' + std::to_string(status.st_ino);
}

}  // namespace wend
