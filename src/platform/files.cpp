#include "platform/files.hpp"

#include <algorithm>
#include <cerrno>
#include <memory>
#include <system_error>
#include <vector>

#include "platform/file_system.hpp"
#include "platform/paths.hpp"
#include "wend/core.hpp"

namespace wend {
namespace {

[[noreturn]] void refuse_file(std::string_view name, const std::string& cause) {
  throw Error(std::string(name) + ": " + cause);
}

[[noreturn]] void refuse_folder(std::string_view name) {
  refuse_file(name, "this is a folder, not a file");
}

[[noreturn]] void refuse_unreadable(std::string_view name) {
  if (errno == EISDIR) refuse_folder(name);
  refuse_file(name, "cannot be read: " + std::generic_category().message(errno));
}

struct CloseFile {
  void operator()(std::FILE* file) const { std::fclose(file); }
};

}  // namespace

void require_within_file_limit(std::uint64_t size, std::string_view name) {
  if (size > max_file_bytes) refuse_file(name, "too large; the limit is 256 MiB");
}

std::string read_stream(std::FILE* stream, std::string_view name) {
  const std::optional<FileStatus> status = status_of(stream);
  if (!status) refuse_unreadable(name);
  if (status->type == FileStatus::Type::folder) refuse_folder(name);
  const bool regular = status->type == FileStatus::Type::regular;
  if (regular) require_within_file_limit(status->size, name);
  const std::size_t known = regular ? static_cast<std::size_t>(status->size) : 0;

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
  const std::unique_ptr<std::FILE, CloseFile> file(open_for_reading(path));
  if (!file) refuse_unreadable(path);
  std::setvbuf(file.get(), nullptr, _IONBF, 0);
  return read_stream(file.get(), path);
}

std::string read_regular_file(const std::string& path) {
  if (const auto status = status_of(path); status && status->type == FileStatus::Type::other) {
    refuse_file(path, "this is a pipe or a device, not a file");
  }
  return read_file(path);
}

std::vector<std::string> tiled_projects_round(const std::string& file) {
  std::optional<FileStatus> status = status_of(file);
  if (!status || status->type != FileStatus::Type::regular) return {};
  std::vector<std::string> found;
  for (std::string folder(folder_of(file)); found.empty(); folder += "../") {
    const std::string below = status->identity;
    status = status_of(folder + '.');
    const bool past_root = !status || status->identity == below;
    if (past_root) break;
    for (const std::string& name : names_in(folder + '.')) {
      if (name.ends_with(".tiled-project") && !name.starts_with("._"))
        found.push_back(folder + name);
    }
  }
  std::ranges::sort(found);
  return found;
}

std::vector<std::string> list_folder(const std::string& folder) { return names_in(folder + '.'); }

void write_file(const std::string& path, std::string_view bytes) {
  if (const std::error_code fault = replace_file(path, bytes)) {
    throw Error("cannot write " + path + ": " + fault.message());
  }
}

std::optional<std::string> file_identity(const std::string& path) {
  const std::optional<FileStatus> status = status_of(path);
  return status ? std::optional(status->identity) : std::nullopt;
}

}  // namespace wend
