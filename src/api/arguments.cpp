#include "api/arguments.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/float_text.hpp"
#include "core/from_chars.hpp"
#include "core/text.hpp"

namespace wend::api {
namespace {

/// Reads a number from the front of the text, and leaves what follows it.
template <typename Value>
std::optional<Value> take_number(std::string_view& text) {
  while (text.starts_with(' ') || text.starts_with('+')) text.remove_prefix(1);
  Value value{};
  const auto [end, fault] = from_chars(text, value);
  if (fault != std::errc()) return std::nullopt;
  text.remove_prefix(static_cast<std::size_t>(end - text.data()));
  while (text.starts_with(' ')) text.remove_prefix(1);
  return value;
}

bool take_prefix(std::string_view& text, std::string_view prefix) {
  if (!text.starts_with(prefix)) return false;
  text.remove_prefix(prefix.size());
  return true;
}

Error expected(std::string_view what, std::string_view value) {
  return Error{concat("expected ", what, ", not '", value, '\'')};
}

std::string short_text(double value) { return float_text(value, std::chars_format::general, 10); }

std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t i = 1; i < row.size(); ++i) {
      const std::size_t replaced = diagonal + (letter == b[i - 1] ? 0 : 1);
      diagonal = row[i];
      row[i] = std::min({replaced, row[i] + 1, row[i - 1] + 1});
    }
  }
  return row.back();
}

}  // namespace

std::optional<std::string> Arguments::text(std::string_view name) const {
  for (std::size_t i = options.size(); i-- > 0;) {
    if (options[i].name == name) return options[i].value.value_or("");
  }
  return std::nullopt;
}

std::vector<std::string> Arguments::list(std::string_view name) const {
  std::vector<std::string> items;
  for (const auto& [option, given] : options) {
    const std::string value = option == name ? given.value_or("") : "";
    for (std::size_t start = 0; start < value.size();) {
      const std::size_t end = std::min(value.find_first_of(", \t\r\n", start), value.size());
      if (end > start) items.push_back(value.substr(start, end - start));
      start = end + 1;
    }
  }
  return items;
}

std::optional<std::uint64_t> Arguments::whole(std::string_view name, std::uint64_t low,
                                              std::uint64_t high) const {
  return parsed(name, [&](const std::string& value) {
    std::string_view rest = value;
    const auto number = take_number<std::uint64_t>(rest);
    if (number && rest.empty() && *number >= low && *number <= high) return *number;
    const bool open = high == std::numeric_limits<std::uint64_t>::max();
    throw expected(concat("a whole number from ", low, open ? " up" : concat(" to ", high)), value);
  });
}

std::optional<std::size_t> Arguments::amount(std::string_view name, std::size_t low,
                                             std::size_t high) const {
  const std::optional<std::uint64_t> number = whole(name, low, high);
  if (!number) return std::nullopt;
  return static_cast<std::size_t>(*number);
}

std::optional<double> Arguments::real(std::string_view name, double low, double high) const {
  return parsed(name, [&](const std::string& value) {
    std::string_view rest = value;
    const auto number = take_number<double>(rest);
    if (number && rest.empty() && *number >= low && *number <= high) return *number;
    throw expected(concat("a number from ", short_text(low), " to ", short_text(high)), value);
  });
}

std::optional<Place> Arguments::place(std::string_view name) const {
  return parsed(name, [](const std::string& value) {
    std::string_view rest = value;
    const auto x = take_number<int>(rest);
    const auto y = take_prefix(rest, ",") ? take_number<int>(rest) : std::nullopt;
    if (!x || !y || !rest.empty()) throw expected("a place such as 3,4", value);
    return Place{*x, *y};
  });
}

std::vector<Place> Arguments::places(std::string_view name) const {
  const auto read = [](const std::string& value) {
    std::vector<Place> places;
    std::string_view rest = value;
    while (true) {
      const auto x = take_number<int>(rest);
      const auto y = take_prefix(rest, ",") ? take_number<int>(rest) : std::nullopt;
      if (!x || !y) throw expected("a place such as 3,4", value);
      places.push_back({*x, *y});
      if (rest.empty()) return places;
      if (!take_prefix(rest, ",")) take_prefix(rest, ";");
    }
  };
  return parsed(name, read).value_or(std::vector<Place>());
}

std::optional<Size> Arguments::size(std::string_view name) const {
  return parsed(name, [](const std::string& value) {
    std::string_view rest = value;
    const auto width = take_number<int>(rest);
    const bool two = take_prefix(rest, "x") || take_prefix(rest, "X") || take_prefix(rest, "×");
    const auto height = two ? take_number<int>(rest) : width;
    if (!width || !height || !rest.empty() || *width < 1 || *height < 1) {
      throw expected("a size such as 8x8", value);
    }
    return Size{*width, *height};
  });
}

std::optional<std::size_t> Arguments::bytes(std::string_view name) const {
  return parsed(name, [](const std::string& value) {
    const std::string lower = lower_case(value);
    std::string_view rest = lower;
    double amount = take_number<double>(rest).value_or(0);
    int shift = 0;
    for (const std::string_view unit : {"k", "m", "g", "t"}) {
      shift += 10;
      if (!take_prefix(rest, unit)) continue;
      amount = std::ldexp(amount, shift);
      take_prefix(rest, "i");
      break;
    }
    take_prefix(rest, "b");
    if (rest.empty() && amount >= 1 && amount < 0x1p62) {
      return static_cast<std::size_t>(std::min<std::uint64_t>(
          static_cast<std::uint64_t>(amount), std::numeric_limits<std::size_t>::max()));
    }
    throw expected("a size such as 512M or 2G", value);
  });
}

void Arguments::at_most_one_of(const std::vector<std::string_view>& names) const {
  std::vector<std::string> given;
  for (const std::string_view name : names) {
    if (has(name)) given.emplace_back(name);
  }
  if (given.size() > 1) throw UsageError(listed(given) + " cannot be used together");
}

std::string suggestion(std::string_view typed, const std::vector<std::string_view>& names) {
  std::string_view closest;
  std::size_t least = 3;
  for (const std::string_view name : names) {
    const bool begun = typed.size() > 3 && name.starts_with(typed);
    const std::size_t distance = begun ? 1 : edit_distance(typed, name);
    if (distance >= least) continue;
    least = distance;
    closest = name;
  }
  return closest.empty() ? "" : concat("; did you mean ", closest, '?');
}

}  // namespace wend::api
