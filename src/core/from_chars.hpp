// `std::from_chars`, and the same for a double where the standard library lacks it, as libc++ does
// before version 20.
#pragma once

#include <charconv>
#include <string_view>

#ifndef __cpp_lib_to_chars
#include <locale>
#include <sstream>
#include <string>
#endif

namespace wend {

template <typename Value>
std::from_chars_result from_chars(std::string_view text, Value& value) {
  return std::from_chars(text.data(), text.data() + text.size(), value);
}

#ifndef __cpp_lib_to_chars
inline std::from_chars_result from_chars(std::string_view text, double& value) {
  const std::string_view number = text.substr(0, text.find_first_not_of("0123456789.eE+-"));
  std::istringstream stream{std::string(number)};
  stream.imbue(std::locale::classic());
  if (number.starts_with('+') || !(stream >> value)) {
    return {text.data(), std::errc::invalid_argument};
  }
  const auto used = stream.eof() ? std::ssize(number) : std::streamoff(stream.tellg());
  return {text.data() + used, std::errc()};
}
#endif

}  // namespace wend
