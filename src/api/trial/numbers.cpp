#include "api/trial/numbers.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace wend::api::trial {
namespace {

constexpr std::string_view digits = "0123456789";

bool has_at(std::string_view text, std::size_t at, std::string_view any) {
  return at < text.size() && any.find(text[at]) != std::string_view::npos;
}

std::string_view take_any(std::string_view& text, std::string_view any) {
  const std::string_view taken = text.substr(0, text.find_first_not_of(any));
  text.remove_prefix(taken.size());
  return taken;
}

std::string take_printed_number(std::string_view& text) {
  std::string number(take_any(text, digits));
  number.erase(0, std::min(number.find_first_not_of('0'), number.size() - 1));
  if (!text.starts_with('.') || !has_at(text, 1, digits)) return number;
  text.remove_prefix(1);
  const std::string_view fraction = take_any(text, digits);
  if (fraction.find_first_not_of('0') != std::string_view::npos) (number += '.') += fraction;
  return number;
}

}  // namespace

std::vector<std::string> numbers_in(std::string_view output) {
  std::vector<std::string> numbers;
  bool sign_may_follow = true;  // not in "day-18"
  while (!output.empty()) {
    const bool negative = sign_may_follow && output.starts_with('-') && has_at(output, 1, digits);
    if (negative) output.remove_prefix(1);
    if (has_at(output, 0, digits)) {
      numbers.push_back(concat(negative ? "-" : "", take_printed_number(output)));
      sign_may_follow = false;
    } else if (output.starts_with("\x1b[")) {
      output.remove_prefix(2);
      take_any(output, "0123456789;:?");
      output.remove_prefix(std::min<std::size_t>(1, output.size()));
    } else {
      sign_may_follow = has_at(output, 0, " \t\r\n:=([,");
      output.remove_prefix(1);
    }
  }
  return numbers;
}

}  // namespace wend::api::trial
