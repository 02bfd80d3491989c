#include "platform/program/streams.hpp"

#include <cstdlib>

namespace wend {
namespace {

std::string_view environment(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

}  // namespace

bool can_move_cursor(Stream stream) {
  return obeys_escapes(stream) && environment("TERM") != "dumb";
}

bool can_use_colour() { return can_move_cursor(Stream::output) && environment("NO_COLOR").empty(); }

}  // namespace wend
