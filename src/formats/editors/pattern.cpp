#include "formats/editors/pattern.hpp"

#include "core/utf8.hpp"

namespace wend::editors {
namespace {

/// The start of the first UTF-8 character at or after an index.
std::size_t character_from(std::string_view text, std::size_t index) {
  while (index < text.size() && is_continuation(text[index])) ++index;
  return index;
}

}  // namespace

bool fits_pattern(std::string_view pattern, std::string_view text) {
  std::size_t next = 0;
  std::size_t after_star = 0;
  std::size_t star_reach = 0;  // on a mismatch, the last star takes one more character
  for (std::size_t at = 0; at < text.size();) {
    const bool more = next < pattern.size();
    if (more && pattern[next] == '*') {
      after_star = ++next;
      star_reach = at;
    } else if (more && (pattern[next] == '?' || pattern[next] == text[at])) {
      at = pattern[next++] == '?' ? character_from(text, at + 1) : at + 1;
    } else if (after_star > 0) {
      next = after_star;
      at = star_reach = character_from(text, star_reach + 1);
    } else {
      return false;
    }
  }
  return pattern.find_first_not_of('*', next) == std::string_view::npos;
}

}  // namespace wend::editors
