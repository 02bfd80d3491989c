#include "api/json.hpp"

#include <algorithm>

#include "core/float_text.hpp"
#include "core/printable.hpp"
#include "core/text.hpp"
#include "core/utf8.hpp"

namespace wend::api {
namespace {

bool needs_no_escape(char byte) {
  return byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\';
}

/// It has no early way out, so that the compiler takes many bytes at once.
bool needs_no_escapes(std::string_view text) {
  unsigned char special = 0;
  for (const char byte : text) special |= static_cast<unsigned char>(!needs_no_escape(byte));
  return special == 0;
}

std::string escaped(char32_t code) {
  if (code <= 0xffff) return "\\u" + hexadecimal(code, 4);
  code -= 0x10000;
  return concat("\\u", hexadecimal(0xd800 + (code >> 10U), 4), "\\u",
                hexadecimal(0xdc00 + (code & 0x3ffU), 4));
}

/// Writes the character at an offset, and returns its length there. JSON goes to terminals too, so
/// all that is hidden is escaped.
std::size_t append_escaped(std::string& json, std::string_view text, std::size_t offset) {
  const std::size_t length = character_length(text.substr(offset));
  std::string_view character = text.substr(offset, length);
  if (length == 0) {
    json += escaped(0xfffd);
  } else if (is_hidden_at(text, offset)) {
    json += escaped(take_character(character));
  } else {
    json += concat(length == 1 ? "\\" : "", character);
  }
  return std::max<std::size_t>(length, 1);
}

}  // namespace

Json::Json(std::string_view text) : text_("\"") {
  text_.reserve(text.size() + 2);
  const bool is_plain = needs_no_escapes(text);
  if (is_plain) text_ += text;
  for (std::size_t at = 0; !is_plain && at < text.size();) {
    const std::string_view left = text.substr(at);
    const auto plain = static_cast<std::size_t>(
        std::ranges::find_if_not(left, [](char byte) { return needs_no_escape(byte); }) -
        left.begin());
    text_ += left.substr(0, plain);
    at += plain;
    if (at < text.size()) at += append_escaped(text_, text, at);
  }
  text_ += '"';
}

Json::Json(double value) : text_(float_text(value, std::chars_format::fixed, 6)) {}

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
  constexpr std::size_t for_later_fields = 256;
  if (const std::size_t size = text_.size() + name.size() + value.text_.size() + 4;
      size > text_.capacity()) {
    text_.reserve(size + for_later_fields);
  }
  text_.append("\"").append(name).append("\":").append(value.text_).append("}");
  return *this;
}

Json& Json::push(const Json& value) {
  reopen();
  text_.append(value.text_).append("]");
  return *this;
}

}  // namespace wend::api
