#include "formats/editors/pattern.hpp"

#include <algorithm>
#include <vector>

#include "core/text.hpp"
#include "core/utf8.hpp"
#include "platform/paths.hpp"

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

bool is_called(std::string_view level, std::string_view pattern) {
  const std::string path = tidy_path(level);
  const std::string wanted = tidy_path(pattern);
  for (std::string_view end = path; !end.empty();) {
    if (fits_pattern(wanted, end) || fits_pattern(wanted, end.substr(0, end.rfind('.'))))
      return true;
    end.remove_prefix(std::min(end.find('/'), end.size() - 1) + 1);
  }
  return false;
}

std::string tidy_path(std::string_view path) {
  const std::size_t root = std::min(path.find_first_not_of(folder_marks), path.size());
  std::vector<std::string> steps;
  for (path.remove_prefix(root); !path.empty();) {
    const std::string_view step = path.substr(0, path.find_first_of(folder_marks));
    path.remove_prefix(std::min(step.size() + 1, path.size()));
    if (step == ".." && !steps.empty() && steps.back() != "..") {
      steps.pop_back();
    } else if (!step.empty() && step != ".") {
      steps.emplace_back(step);
    }
  }
  return std::string(root, '/') + join(steps, "/");
}

}  // namespace wend::editors
