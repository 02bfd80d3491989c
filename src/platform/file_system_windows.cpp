#ifdef _WIN32
#include <io.h>

#include <cerrno>

#include "platform/file_system.hpp"
#include "platform/paths.hpp"
#include "platform/windows.hpp"

namespace wend {
namespace {

constexpr DWORD share_all = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

/// A folder too.
HANDLE open_existing(const std::string& path, DWORD access) {
  return CreateFileW(to_utf16(path).c_str(), access, share_all, nullptr, OPEN_EXISTING,
                     FILE_FLAG_BACKUP_SEMANTICS, nullptr);
}

FileStatus described(HANDLE file) {
  BY_HANDLE_FILE_INFORMATION about{};
  if (GetFileType(file) != FILE_TYPE_DISK || GetFileInformationByHandle(file, &about) == 0) {
    return {};
  }
  const auto joined = [](DWORD high, DWORD low) { return std::uint64_t{high} << 32U | low; };
  const bool folder = (about.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0;
  return {folder ? FileStatus::Type::folder : FileStatus::Type::regular,
          joined(about.nFileSizeHigh, about.nFileSizeLow),
          std::to_string(about.dwVolumeSerialNumber) + ':' +
              std::to_string(joined(about.nFileIndexHigh, about.nFileIndexLow))};
}

/// Where links lead; empty if that is not known.
std::string final_path_of(HANDLE file) {
  std::wstring path(GetFinalPathNameByHandleW(file, nullptr, 0, 0) + 1, L'\0');
  path.resize(GetFinalPathNameByHandleW(file, path.data(), static_cast<DWORD>(path.size()), 0));
  return to_utf8(path);
}

std::error_code write_and_rename(const std::string& target, std::string_view bytes) {
  std::wstring beside;
  std::error_code fault;
  for (DWORD number = GetCurrentProcessId();; ++number) {
    beside = to_utf16(std::string(folder_of(target)) + ".wend-" + std::to_string(number));
    const OwnedHandle file(CreateFileW(beside.c_str(), GENERIC_WRITE, 0, nullptr, CREATE_NEW,
                                       FILE_ATTRIBUTE_NORMAL, nullptr));
    if (!file.is_open() && GetLastError() == ERROR_FILE_EXISTS) continue;
    if (!file.is_open()) return last_error();
    fault = write_all(file.get(), bytes);
    if (!fault && FlushFileBuffers(file.get()) == 0) fault = last_error();
    break;
  }
  const std::wstring wide_target = to_utf16(target);
  if (!fault && MoveFileExW(beside.c_str(), wide_target.c_str(), MOVEFILE_REPLACE_EXISTING) == 0) {
    fault = last_error();
  }
  if (fault) DeleteFileW(beside.c_str());
  return fault;
}

}  // namespace

std::optional<FileStatus> status_of(const std::string& path) {
  const OwnedHandle file(open_existing(path, FILE_READ_ATTRIBUTES));
  return file.is_open() ? std::optional(described(file.get())) : std::nullopt;
}

std::optional<FileStatus> status_of(std::FILE* stream) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr)
  return described(reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream))));
}

std::FILE* open_for_reading(const std::string& path) {
  std::FILE* file = _wfopen(to_utf16(path).c_str(), L"rb");
  if (file != nullptr) return file;
  const int cause = errno;
  const auto status = status_of(path);
  errno = status && status->type == FileStatus::Type::folder ? EISDIR : cause;
  return nullptr;
}

std::vector<std::string> names_in(const std::string& folder) {
  std::vector<std::string> names;
  WIN32_FIND_DATAW entry{};
  HANDLE listing = FindFirstFileW(to_utf16(folder + "/*").c_str(), &entry);
  if (listing == INVALID_HANDLE_VALUE) return names;
  do {
    names.push_back(to_utf8(entry.cFileName));
  } while (FindNextFileW(listing, &entry) != 0);
  FindClose(listing);
  return names;
}

std::error_code replace_file(const std::string& path, std::string_view bytes) {
  std::string target;
  {
    const OwnedHandle old(open_existing(path, GENERIC_WRITE));
    if (!old.is_open() && GetLastError() != ERROR_FILE_NOT_FOUND) return last_error();
    if (old.is_open()) {
      const FileStatus::Type type = described(old.get()).type;
      if (type == FileStatus::Type::folder) return std::make_error_code(std::errc::is_a_directory);
      if (type == FileStatus::Type::other) return write_all(old.get(), bytes);
      target = final_path_of(old.get());
    }
  }
  return write_and_rename(target.empty() ? path : target, bytes);
}

}  // namespace wend
#endif
