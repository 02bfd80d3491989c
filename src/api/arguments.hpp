// A request's operands and options. Each reader throws a `UsageError` that names the option.
#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "api/exit.hpp"
#include "core/text.hpp"
#include "wend/core.hpp"

namespace wend::api {

struct Size {
  int width = 0;
  int height = 0;
};

struct Arguments {
  std::vector<std::string> operands;
  /// Long names, such as "--seed", with their values. Of a repeated option the last one counts.
  std::vector<Setting> options;

  [[nodiscard]] bool has(std::string_view name) const { return text(name).has_value(); }
  [[nodiscard]] std::optional<std::string> text(std::string_view name) const;
  /// The items of "a,b" or "a b", from every use of the option.
  [[nodiscard]] std::vector<std::string> list(std::string_view name) const;
  [[nodiscard]] std::optional<std::uint64_t> whole(
      std::string_view name, std::uint64_t low = 0,
      std::uint64_t high = std::numeric_limits<std::uint64_t>::max()) const;
  /// A whole number that counts or indexes things in memory.
  [[nodiscard]] std::optional<std::size_t> amount(
      std::string_view name, std::size_t low = 0,
      std::size_t high = std::numeric_limits<std::size_t>::max()) const;
  [[nodiscard]] std::optional<double> real(std::string_view name, double low, double high) const;
  /// "3,4"
  [[nodiscard]] std::optional<Place> place(std::string_view name) const;
  /// "3,4 5,6", with a space, a semicolon or a comma between; none without the option.
  [[nodiscard]] std::vector<Place> places(std::string_view name) const;
  /// "8x6", or "8" for a square. The caller checks the upper limit.
  [[nodiscard]] std::optional<Size> size(std::string_view name) const;
  /// "512M", "2GiB", "1.5g" or plain bytes; the units are powers of 1024.
  [[nodiscard]] std::optional<std::size_t> bytes(std::string_view name) const;

  /// The value as `parse` reads it; its `Error` gets the option's name in front.
  template <typename Parse>
  [[nodiscard]] auto parsed(std::string_view name, Parse parse) const
      -> std::optional<decltype(parse(std::string()))> {
    const auto value = text(name);
    if (!value) return std::nullopt;
    try {
      return parse(*value);
    } catch (const Error& error) {
      throw UsageError(concat(name, ": ", error.what()));
    }
  }

  /// Refuses a request that has more than one of these options.
  void at_most_one_of(const std::vector<std::string_view>& names) const;
};

/// "; did you mean solve?", or nothing if no name is close to what was typed.
[[nodiscard]] std::string suggestion(std::string_view typed,
                                     const std::vector<std::string_view>& names);

}  // namespace wend::api
