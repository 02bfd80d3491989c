// Small helpers for building messages.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace wend {

/// Joins strings, characters, whole numbers and anything that has a `to_string`.
template <typename... Parts>
[[nodiscard]] std::string concat(const Parts&... parts) {
  std::string text;
  const auto append = [&text]<typename Part>(const Part& part) {
    if constexpr (std::is_convertible_v<const Part&, std::string_view> ||
                  std::same_as<Part, char>) {
      text += part;
    } else if constexpr (std::integral<Part>) {
      text += std::to_string(part);
    } else {
      text += to_string(part);
    }
  };
  (append(parts), ...);
  return text;
}

/// "1 step", "2 steps"
[[nodiscard]] std::string counted(std::uint64_t count, std::string_view noun);

[[nodiscard]] std::string join(const std::vector<std::string>& items, std::string_view separator);

/// "a", "a and b", "a, b and c"; past `most` items, "a, b and 7 more".
[[nodiscard]] std::string listed(std::vector<std::string> items, std::size_t most = 8);

/// Changes ASCII letters only.
[[nodiscard]] std::string lower_case(std::string_view text);

}  // namespace wend
