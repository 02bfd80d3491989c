#ifndef _WIN32
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>

#include "platform/file_system.hpp"
#include "platform/program/streams.hpp"

namespace wend {

std::vector<std::string> program_arguments(int count, char** words) {
  return {words + std::min(count, 1), words + count};
}

std::FILE* standard_input() { return stdin; }

bool is_terminal(Stream stream) { return isatty(static_cast<int>(stream)) != 0; }

bool obeys_escapes(Stream stream) { return is_terminal(stream); }

WindowSize window_size(Stream stream) {
  winsize size{};
  ioctl(static_cast<int>(stream), TIOCGWINSZ, &size);
  return {size.ws_col, size.ws_row};
}

std::error_code write_to(Stream stream, std::string_view& bytes) {
  return write_all(static_cast<int>(stream), bytes);
}

}  // namespace wend
#endif
