#include "api/json.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "core/utf8.hpp"

namespace wend::api {
namespace {

bool needs_no_escape(char byte) {
  return byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\';
}

/// Writes the character at the front of the text, and returns its length there.
std::size_t append_escaped(std::string& json, std::string_view text) {
  const std::size_t length = character_length(text);
  if (length == 0) {
    json += "\\ufffd";
    return 1;
  }
  const auto last = static_cast<unsigned char>(text[length - 1]);
  if (last == '"' || last == '\\') {
    json += concat('\\', text.front());
  } else if (length == 1 || (text.front() == '\xc2' && last < 0xa0)) {
    constexpr std::string_view digits = "0123456789abcdef";
    json += concat("\\u00", digits[last / 16], digits[last % 16]);
  } else {
    json += text.substr(0, length);
  }
  return length;
}

}  // namespace

Json::Json(std::string_view text) : text_("\"") {
  text_.reserve(text.size() + 2);
  while (!text.empty()) {
    const auto plain = static_cast<std::size_t>(
        std::ranges::find_if_not(text, [](char byte) { return needs_no_escape(byte); }) -
        text.begin());
    text_ += text.substr(0, plain);
    text.remove_prefix(plain);
    if (!text.empty()) text.remove_prefix(append_escaped(text_, text));
  }
  text_ += '"';
}

Json Json::of_text(const char* text) {
  Json json;
  json.text_ = text;
  return json;
}

void Json::reopen() {
  text_.pop_back();
  if (text_.size() > 1) text_ += ',';
}

Json& Json::add(std::string_view name, const Json& value) {
  reopen();
  text_.append("\"").append(name).append("\":").append(value.text_).append("}");
  return *this;
}

Json& Json::push(const Json& value) {
  reopen();
  text_.append(value.text_).append("]");
  return *this;
}

}  // namespace wend::api
