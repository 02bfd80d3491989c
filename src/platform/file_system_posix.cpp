#ifndef _WIN32
#include <dirent.h>
#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <memory>

#include "platform/file_system.hpp"
#include "platform/paths.hpp"

namespace wend {
namespace {

struct CloseFolder {
  void operator()(DIR* folder) const { closedir(folder); }
};

std::error_code last_error() { return {errno, std::generic_category()}; }

FileStatus described(const struct stat& status) {
  return {S_ISREG(status.st_mode)   ? FileStatus::Type::regular
          : S_ISDIR(status.st_mode) ? FileStatus::Type::folder
                                    : FileStatus::Type::other,
          static_cast<std::uint64_t>(status.st_size),
          std::to_string(status.st_dev) + ':' + std::to_string(status.st_ino)};
}

std::error_code write_and_close(int descriptor, std::string_view bytes) {
  if (descriptor < 0) return last_error();
  std::error_code fault = write_all(descriptor, bytes);
  if (!fault && fsync(descriptor) != 0 && errno != EINVAL && errno != EROFS) fault = last_error();
  if (close(descriptor) != 0 && !fault) fault = last_error();
  return fault;
}

/// A new file gets its mode from the umask.
std::error_code write_and_rename(const std::string& path, std::string_view bytes,
                                 std::optional<mode_t> mode) {
  const std::unique_ptr<char, void (*)(void*)> real(realpath(path.c_str(), nullptr), std::free);
  const std::string target = real ? real.get() : path;
  std::string beside;
  int descriptor = -1;
  for (auto number = static_cast<unsigned>(getpid()); descriptor < 0; ++number) {
    beside = std::string(folder_of(target)) + ".wend-" + std::to_string(number);
    descriptor = open(beside.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode.value_or(0666));
    if (descriptor < 0 && errno != EEXIST) return last_error();
  }
  if (mode) fchmod(descriptor, *mode);
  std::error_code fault = write_and_close(descriptor, bytes);
  if (!fault && std::rename(beside.c_str(), target.c_str()) != 0) fault = last_error();
  if (fault) unlink(beside.c_str());
  return fault;
}

}  // namespace

std::optional<FileStatus> status_of(const std::string& path) {
  struct stat status{};
  return stat(path.c_str(), &status) == 0 ? std::optional(described(status)) : std::nullopt;
}

std::optional<FileStatus> status_of(std::FILE* stream) {
  struct stat status{};
  return fstat(fileno(stream), &status) == 0 ? std::optional(described(status)) : std::nullopt;
}

std::FILE* open_for_reading(const std::string& path) { return std::fopen(path.c_str(), "rb"); }

std::vector<std::string> names_in(const std::string& folder) {
  std::vector<std::string> names;
  const std::unique_ptr<DIR, CloseFolder> listing(opendir(folder.c_str()));
  // NOLINTNEXTLINE(concurrency-mt-unsafe): no other thread has this listing
  while (const dirent* entry = listing ? readdir(listing.get()) : nullptr) {
    names.emplace_back(entry->d_name);
  }
  return names;
}

std::error_code replace_file(const std::string& path, std::string_view bytes) {
  struct stat old{};
  if (stat(path.c_str(), &old) != 0) return write_and_rename(path, bytes, std::nullopt);
  if (!S_ISREG(old.st_mode))
    return write_and_close(open(path.c_str(), O_WRONLY | O_CLOEXEC), bytes);
  if (access(path.c_str(), W_OK) != 0) return last_error();
  return write_and_rename(path, bytes, static_cast<mode_t>(old.st_mode & 0777));
}

std::error_code write_all(int descriptor, std::string_view& bytes) {
  while (!bytes.empty()) {
    const ssize_t written = write(descriptor, bytes.data(), bytes.size());
    if (written >= 0) {
      bytes.remove_prefix(static_cast<std::size_t>(written));
    } else if (errno == EAGAIN) {
      pollfd wanted{descriptor, POLLOUT, 0};
      poll(&wanted, 1, -1);
    } else if (errno != EINTR) {
      return last_error();
    }
  }
  return {};
}

}  // namespace wend
#endif
