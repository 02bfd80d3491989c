#include "formats/decode.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "core/text.hpp"
#include "core/utf8.hpp"
#include "formats/bytes16.hpp"

namespace wend {
namespace {

bool is_scalar(char32_t code) { return code < 0xD800 || (code > 0xDFFF && code <= 0x10FFFF); }

/// Whether every byte is from 1 to 127.
bool is_ascii_text(std::string_view text) {
  Bytes16 good = ~Bytes16{};
  for (; text.size() >= 64; text.remove_prefix(64)) {
    const char* at = text.data();
    good &= ((load16(at) > 0) & (load16(at + 16) > 0)) &
            ((load16(at + 32) > 0) & (load16(at + 48) > 0));
  }
  return sign_bits(~good) == 0 &&
         std::ranges::all_of(text, [](char byte) { return static_cast<signed char>(byte) > 0; });
}

char32_t from_windows_1252(char byte) {
  constexpr std::u32string_view from_128 = U"€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8DŽ\x8F\x90‘’“”•–—˜™š›œ\x9DžŸ";
  const char32_t code = static_cast<unsigned char>(byte);
  return code >= 0x80 && code < 0xA0 ? from_128[code - 0x80] : code;
}

struct Encoding {
  std::size_t unit_size = 1;
  bool big_endian = false;
};

Encoding guess_encoding(std::string_view bytes) {
  using namespace std::string_view_literals;
  if (bytes.starts_with("\xFF\xFE\0\0"sv)) return {4, false};
  if (bytes.starts_with("\0\0\xFE\xFF"sv)) return {4, true};
  if (bytes.starts_with("\xFF\xFE")) return {2, false};
  if (bytes.starts_with("\xFE\xFF")) return {2, true};
  // Without a mark, the zero bytes of ASCII characters give a wide encoding away.
  const std::string_view head = bytes.substr(0, 512);
  if (bytes.size() % 2 != 0 || head.find('\0') == std::string_view::npos) return {};
  std::array<std::size_t, 4> zeros{};
  for (std::size_t i = 0; i < head.size(); ++i) zeros[i % 4] += head[i] == '\0' ? 1 : 0;
  const std::size_t even = zeros[0] + zeros[2];
  const std::size_t odd = zeros[1] + zeros[3];
  if (even > 4 * odd || odd > 4 * even) return {2, even > odd};
  if (bytes.size() % 4 == 0 && zeros[0] != zeros[3]) return {4, zeros[0] > zeros[3]};
  return {};
}

/// What stands for a character that looks like nothing, a space or a line end; else the character.
std::string_view visible_form(std::string_view character) {
  switch (std::string_view rest = character; take_character(rest)) {
    case 0x200B:  // zero-width space
    case 0xFE0F:  // asks for the emoji form of the character before it
    case 0xFEFF:  // byte-order mark
      return "";
    case 0xA0:
    case 0x202F:
      return " ";
    case 0x85:
    case 0x2028:
    case 0x2029:
      return "\n";
    default:
      return character;
  }
}

/// Follows a text to tell where its strings are. None goes past the end of a line.
class QuoteTracker {
 public:
  [[nodiscard]] bool in_string() const { return opened_by_ != '\0' && opened_by_ != '#'; }

  void pass(char byte) {
    const bool escaped = std::exchange(escapes_, false);
    if (byte == '\n' || byte == '\r') {
      opened_by_ = '\0';
    } else if (opened_by_ == '\0') {
      if (byte == '"' || byte == '\'' || byte == '#') opened_by_ = byte;
    } else if (in_string() && !escaped) {
      escapes_ = byte == '\\' && opened_by_ == '"';
      if (byte == opened_by_) opened_by_ = '\0';
    }
  }

 private:
  char opened_by_ = '\0';  // a quotation mark, or the # of a comment
  bool escapes_ = false;
};

std::size_t find_line_end(std::string_view text) {
  std::size_t at = 0;
  for (; at + 16 <= text.size(); at += 16) {
    const Bytes16 block = load16(text.data() + at);
    if (const unsigned ends = sign_bits((block == '\n') | (block == '\r')); ends != 0) {
      return at + std::countr_zero(ends);
    }
  }
  while (at < text.size() && text[at] != '\n' && text[at] != '\r') ++at;
  return at;
}

}  // namespace

void Location::fail(std::string_view cause) const { throw Error(concat(*this, ": ", cause)); }

std::string to_string(const Location& location) {
  return concat(location.file, ':', location.line, ':', location.column);
}

Text::Text(Source source, Quoted quoted) : name_(source.name), view_(source.bytes) {
  require_within_file_limit(view_.size(), name_);
  const Encoding encoding = guess_encoding(view_);
  if (encoding.unit_size > 1) decode_wide(view_, encoding.unit_size, encoding.big_endian);
  const bool marked = view_.starts_with("\xEF\xBB\xBF");
  if (marked) view_.remove_prefix(3);

  ascii_ = is_ascii_text(view_);
  if (!ascii_) {
    if (const std::size_t zero = view_.find('\0'); zero != std::string_view::npos) {
      locate(zero).fail("this is not a text file: it holds a zero byte");
    }
    repair_utf8(marked);
    keep(without_invisibles(view_, quoted));
    ascii_ = is_ascii_text(view_);
  }
  const std::size_t last = view_.find_last_not_of("\r\n");
  if (last != std::string_view::npos && view_[last] == '\x1A') {
    view_ = view_.substr(0, view_.find_last_not_of('\x1A', last) + 1);
  }
}

void Text::keep(std::string text) {
  storage_ = std::move(text);
  view_ = storage_;
}

void Text::decode_wide(std::string_view bytes, std::size_t unit_size, bool big_endian) {
  const auto take_unit = [&] {
    char32_t unit = 0;
    for (std::size_t i = 0; i < unit_size; ++i) {
      unit = unit << 8U | static_cast<unsigned char>(bytes[big_endian ? i : unit_size - 1 - i]);
    }
    bytes.remove_prefix(unit_size);
    return unit;
  };
  std::string text;
  text.reserve(bytes.size() / unit_size + 2);
  bool sound = true;
  while (sound && bytes.size() >= unit_size) {
    char32_t code = take_unit();
    if (unit_size == 2 && code >> 10U == 0x36 && bytes.size() >= 2) {
      const char32_t low = take_unit();
      if (low >> 10U == 0x37) code = 0x10000 + ((code & 0x3FFU) << 10U) + (low & 0x3FFU);
    }
    sound = is_scalar(code);
    if (code < 0x80) {
      text += static_cast<char>(code);
    } else if (sound && code != 0xFEFF) {
      text += to_utf8(code);
    }
  }
  keep(std::move(text));
  if (!sound || (!bytes.empty() && bytes != "\x1A")) {
    locate(view_.size()).fail(concat("the UTF-", unit_size * 8, " text is damaged or cut short"));
  }
}

void Text::repair_utf8(bool marked) {
  std::size_t first_fault = view_.size();
  bool meant_as_utf8 = marked;
  for (std::size_t at = 0; at < view_.size();) {
    const std::size_t length = character_length(view_.substr(at));
    if (length == 0) first_fault = std::min(first_fault, at);
    meant_as_utf8 |= length > 1;
    at += std::max<std::size_t>(length, 1);
  }
  if (first_fault == view_.size()) return;
  if (meant_as_utf8) locate(first_fault).fail("this is not valid UTF-8; save the file as UTF-8");
  std::string text;
  for (const char byte : view_) text += to_utf8(from_windows_1252(byte));
  keep(std::move(text));
}

std::string without_invisibles(std::string_view text, Text::Quoted quoted) {
  std::string visible;
  std::size_t copied = 0;
  QuoteTracker quotes;
  for (std::size_t at = 0; at < text.size();) {
    const std::string_view character =
        text.substr(at, std::max<std::size_t>(character_length(text.substr(at)), 1));
    const bool stays =
        character.size() == 1 || (quoted == Text::Quoted::data && quotes.in_string());
    const std::string_view form = stays ? character : visible_form(character);
    if (!form.empty()) quotes.pass(form.front());
    if (form.size() != character.size()) {
      visible.append(text.substr(copied, at - copied)).append(form);
      copied = at + character.size();
    }
    at += character.size();
  }
  return std::move(visible.append(text.substr(copied)));
}

Location Text::locate(std::size_t offset) const {
  Location location{name_};
  std::string_view before = view_.substr(0, offset);
  while (!before.empty()) {
    const std::size_t size = before.size();
    const std::string_view line = take_line(before);
    if (line.size() == size) {
      location.column += count_characters(line);
    } else {
      ++location.line;
    }
  }
  return location;
}

Location Text::locate(std::string_view piece) const {
  return locate(static_cast<std::size_t>(piece.data() - view_.data()));
}

std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, find_line_end(text));
  text.remove_prefix(line.size());
  if (text.starts_with("\r\n")) {
    text.remove_prefix(2);
  } else if (!text.empty()) {
    text.remove_prefix(text.starts_with("\r\r\n") ? 3 : 1);
  }
  return line;
}

}  // namespace wend
