#include "platform/files.hpp"

#include <dirent.h>
#include <sys/stat.h>

#include <algorithm>
#include <cerrno>
#include <memory>
#include <system_error>
#include <vector>

#include "wend/core.hpp"

namespace wend {
namespace {

[[noreturn]] void refuse_file(std::string_view name, const std::string& cause) {
  throw Error(std::string(name) + ": " + cause);
}

[[noreturn]] void refuse_unreadable(std::string_view name) {
  refuse_file(name, "cannot be read: " + std::generic_category().message(errno));
}

struct CloseFolder {
  void operator()(DIR* folder) const { closedir(folder); }
};

struct CloseFile {
  void operator()(std::FILE* file) const { std::fclose(file); }
};

}  // namespace

void require_within_file_limit(std::size_t size, std::string_view name) {
  if (size > max_file_bytes) refuse_file(name, "too large; the limit is 256 MiB");
}

std::string read_stream(std::FILE* stream, std::string_view name) {
  struct stat status{};
  if (fstat(fileno(stream), &status) != 0) refuse_unreadable(name);
  if (S_ISDIR(status.st_mode)) refuse_file(name, "this is a folder, not a file");
  const std::size_t known = S_ISREG(status.st_mode) ? static_cast<std::size_t>(status.st_size) : 0;
  require_within_file_limit(known, name);

  // Pieces, not one growing string, so that endless input is refused holding only the limit.
  std::vector<std::string> pieces;
  std::size_t total = 0;
  while (std::feof(stream) == 0) {
    constexpr std::size_t smallest = 16 << 10;
    constexpr std::size_t largest = 4 << 20;
    const std::size_t size = total < known ? known + 1 : std::clamp(total, smallest, largest);
    std::string& piece = pieces.emplace_back(size, '\0');
    piece.resize(std::fread(piece.data(), 1, size, stream));
    if (std::ferror(stream) != 0) refuse_unreadable(name);
    total += piece.size();
    require_within_file_limit(total, name);
  }
  if (pieces.size() == 1) return std::move(pieces.front());
  std::string bytes;
  bytes.reserve(total);
  for (std::string& piece : pieces) {
    bytes += piece;
    std::string().swap(piece);
  }
  return bytes;
}

std::string read_file(const std::string& path) {
  const std::unique_ptr<std::FILE, CloseFile> file(std::fopen(path.c_str(), "rb"));
  if (!file) refuse_unreadable(path);
  std::setvbuf(file.get(), nullptr, _IONBF, 0);
  return read_stream(file.get(), path);
}

std::string read_regular_file(const std::string& path) {
  struct stat status{};
  if (stat(path.c_str(), &status) == 0 && !S_ISREG(status.st_mode) && !S_ISDIR(status.st_mode)) {
    refuse_file(path, "this is a pipe or a device, not a file");
  }
  return read_file(path);
}

std::vector<std::string> tiled_projects_round(const std::string& file) {
  struct stat status{};
  if (stat(file.c_str(), &status) != 0 || !S_ISREG(status.st_mode)) return {};
  std::vector<std::string> found;
  for (std::string folder = file.substr(0, file.rfind('/') + 1); found.empty(); folder += "../") {
    const struct stat below = status;
    const std::string path = folder + '.';
    const bool past_root = stat(path.c_str(), &status) != 0 ||
                           (status.st_dev == below.st_dev && status.st_ino == below.st_ino);
    if (past_root) break;
    const std::unique_ptr<DIR, CloseFolder> listing(opendir(path.c_str()));
    // NOLINTNEXTLINE(concurrency-mt-unsafe): no other thread has this listing
    while (const dirent* entry = listing ? readdir(listing.get()) : nullptr) {
      const std::string_view name = entry->d_name;
      if (name.ends_with(".tiled-project") && !name.starts_with("._"))
        found.push_back(folder + entry->d_name);
    }
  }
  std::ranges::sort(found);
  return found;
}

}  // namespace wend
