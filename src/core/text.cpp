#include "core/text.hpp"

namespace wend {

std::string counted(std::uint64_t count, std::string_view noun) {
  return concat(count, ' ', noun, count == 1 ? "" : "s");
}

std::string join(const std::vector<std::string>& items, std::string_view separator) {
  std::string text;
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (i > 0) text += separator;
    text += items[i];
  }
  return text;
}

std::string listed(std::vector<std::string> items, std::size_t most) {
  if (items.size() < 2) return join(items, "");
  const bool cut = items.size() > most;
  const std::string last = cut ? concat(items.size() - most, " more") : items.back();
  items.resize(cut ? most : items.size() - 1);
  return concat(join(items, ", "), " and ", last);
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& byte : lower) {
    if (byte >= 'A' && byte <= 'Z') byte |= 0x20;
  }
  return lower;
}

}  // namespace wend
