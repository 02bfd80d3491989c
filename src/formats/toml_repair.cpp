#include "formats/toml_repair.hpp"

#include <algorithm>
#include <vector>

#include "core/text.hpp"
#include "core/utf8.hpp"
#include "formats/words.hpp"

namespace wend {
namespace {

/// Whether a line may be TOML: a comment, a table's heading, or a key and its value.
bool may_be_toml(std::string_view line) {
  line = trim(line);
  if (line.empty() || line.starts_with('#')) return true;
  if (line.starts_with('[')) return trim(line.substr(0, line.find('#'))).ends_with(']');
  const std::size_t sign = line.find('=');
  if (sign == std::string_view::npos) return false;
  return quote_at(line) != 0 || trim(line.substr(0, sign)).find(' ') == std::string_view::npos ||
         line.substr(0, sign).find('.') != std::string_view::npos;
}

bool has_fence(std::string_view text) {
  while (!text.empty()) {
    const std::string_view line = trim_front(take_line(text));
    if (is_fence(line) || line.starts_with("```")) return true;
  }
  return false;
}

/// Whether the text sets nothing before its next fence, as a command or its output does not.
bool sets_nothing(std::string_view text) {
  while (!text.empty()) {
    const std::string_view line = trim(take_line(text));
    if (is_fence(line)) break;
    if (!line.empty() && !line.starts_with('#') && may_be_toml(line)) return false;
  }
  return true;
}

/// From the first line that sets something to the last.
std::string_view settings_in(std::string_view text) {
  std::string_view settings;
  while (!text.empty()) {
    const std::string_view line = take_line(text);
    if (!sets_nothing(line))
      settings = {piece_start(settings.empty() ? line : settings), piece_end(line)};
  }
  return settings;
}

/// As "Try this town:" and "thanks" are, and "Target: 4", "traget min" and "[toll" are not.
bool is_prose(std::string_view line, const std::vector<std::string_view>& keys) {
  const auto in_word = [](char byte) { return is_letter(byte) || (byte & 0x80) != 0; };
  const std::string first = lower_case({line.begin(), std::ranges::find_if_not(line, in_word)});
  if (first.empty() || quote_at(line) != 0 || line.find('=') != line.npos) return false;
  if (is_one_of(line.back(), ":.?!")) return std::ranges::find(keys, first) == keys.end();
  return did_you_mean(first, keys).empty() && std::ranges::all_of(line, [&](char byte) {
           return in_word(byte) || is_one_of(byte, " ,'");
         });
}

class TomlRepair {
 public:
  TomlRepair(const Text& text, const std::vector<std::string_view>& keys)
      : location_{text.name()}, outside_(has_fence(text.view())) {
    const std::string_view settings = outside_ || keys.empty() ? "" : settings_in(text.view());
    for (std::string_view rest = text.view(); !rest.empty(); ++location_.line) {
      line_ = take_line(rest);
      location_.column = 1;
      if (long_quote_.empty()) skip_fence(rest);
      if (!settings.empty() && open_.empty() && long_quote_.empty() && !line_.empty() &&
          (piece_start(line_) < piece_start(settings) ||
           piece_start(line_) > piece_end(settings)) &&
          is_prose(trim(line_), keys)) {
        skip_line("the words");
      }
      while (!line_.empty()) repair_token();
      result.text += '\n';
      if (open_.empty()) expect_key();
    }
  }

  RepairedToml result;

 private:
  void skip_line(std::string_view what) {
    if (result.skipped.empty())
      result.skipped = concat(location_, ": skipped ", what, ' ', in_quotes(trim(line_)));
    line_ = {};
  }

  /// Takes away the marks of a fence, and a line outside it that is not TOML.
  void skip_fence(std::string_view rest) {
    constexpr std::string_view mark = "```";
    if (is_fence(line_)) {
      const bool was_in_other_block = in_other_block_;
      in_other_block_ = outside_ && !in_other_block_ && sets_nothing(rest);
      outside_ = !outside_ || in_other_block_ || was_in_other_block;
      line_ = {};
      return;
    }
    const std::size_t at = line_.find(mark);
    const std::string_view before = trim(line_.substr(0, at));
    if (outside_ && at != line_.npos &&
        (before.empty() || (at == line_.rfind(mark) && !may_be_toml(before)))) {
      if (is_fence(line_.substr(at))) line_ = line_.substr(0, at + mark.size());
      replace(at + mark.size(),
              std::string(count_characters(line_.substr(0, at)) + mark.size(), ' '));
      outside_ = false;
    }
    if (outside_ && open_.empty() && !may_be_toml(line_)) {
      skip_line("the text outside the fence,");
    } else if (!outside_ && trim_back(line_).ends_with(mark)) {
      line_ = line_.substr(0, line_.rfind(mark));
      outside_ = true;
    }
  }

  void repair_token() {
    std::string_view after = line_;
    const char32_t first = take_character(after);
    if (!long_quote_.empty()) {
      continue_long_string();
    } else if (first == '#') {
      copy(line_.size());
    } else if (line_.starts_with("\"\"\"") || line_.starts_with("'''")) {
      long_quote_ = line_.substr(0, 3);
      copy(3);
    } else if (straight_quote(first) != 0) {
      repair_string(first);
    } else if (wants_value_ && std::u32string_view(U" \t[]{},").find(first) == std::string::npos) {
      lift_value();
    } else {
      follow_structure(first);
      copy(line_.size() - after.size());
    }
  }

  void follow_structure(char32_t mark) {
    if (mark == '=') {
      wants_value_ = true;
    } else if (mark == '.') {
      require_within_nesting_limit(++dots_, location_);
    } else if (wants_value_ && (mark == '[' || mark == '{')) {
      open_.push_back(mark);
      require_within_nesting_limit(open_.size(), location_);
      if (mark == '{') expect_key();
    } else if (!open_.empty() && (mark == ']' || mark == '}')) {
      open_.pop_back();
      wants_value_ = false;
    } else if (!open_.empty() && mark == ',') {
      expect_key();
      wants_value_ = open_.back() == '[';
    }
  }

  void expect_key() {
    wants_value_ = false;
    dots_ = 0;
  }

  void lift_value() {
    const std::size_t end = line_.find_first_of(open_.empty() ? "#" : "#,]}");
    const std::string_view value = trim_back(line_.substr(0, end));
    if (end == value.size() && line_[end] == '#' && !is_digit(value.back()) &&
        lower_case(value) != "true" && lower_case(value) != "false") {
      location_.fail("put this value in quotes: without them, # begins a comment");
    }
    result.bare_values[{location_.line, location_.column}] = value;
    replace(value.size(), "0" + std::string(count_characters(value) - 1, ' '));
    wants_value_ = false;
  }

  /// The offset of the mark that closes the string, which `line_` is inside; npos if it has none.
  [[nodiscard]] std::size_t find_closing(char quote, bool curly_too) const {
    for (std::string_view rest = line_; !rest.empty();) {
      const std::size_t offset = line_.size() - rest.size();
      const char32_t character = take_character(rest);
      if (straight_quote(character) == quote && (curly_too || character < 0x80)) return offset;
      if (character == '\\' && quote == '"' && !rest.empty()) take_character(rest);
    }
    return std::string_view::npos;
  }

  void repair_string(char32_t opening) {
    const char quote = straight_quote(opening);
    const Location start = location_;
    put_quote(quote);
    std::size_t end = find_closing(quote, opening >= 0x80);
    if (end == std::string_view::npos) end = find_closing(quote, true);
    if (end == std::string_view::npos) start.fail("this string lacks its closing quote");
    copy(end);
    put_quote(quote);
    wants_value_ = false;
  }

  void continue_long_string() {
    std::size_t end = 0;
    while (end < line_.size() && !line_.substr(end).starts_with(long_quote_)) {
      end += line_[end] == '\\' && long_quote_[0] == '"' ? 2 : 1;
    }
    if (end < line_.size()) {
      end = line_.find_first_not_of(long_quote_[0], end);
      long_quote_ = {};
      wants_value_ = false;
    }
    copy(std::min(end, line_.size()));
  }

  void put_quote(char quote) {
    std::string_view after = line_;
    take_character(after);
    replace(line_.size() - after.size(), {&quote, 1});
  }

  void copy(std::size_t size) { replace(size, line_.substr(0, size)); }

  void replace(std::size_t size, std::string_view with) {
    result.text += with;
    location_.column += count_characters(with);
    line_.remove_prefix(size);
  }

  Location location_;
  bool outside_;                 // of a fence, in a text that has one
  std::string_view line_;        // what is left of the present line
  std::string_view long_quote_;  // the three marks that will close a multi-line string
  std::vector<char32_t> open_;   // the brackets and braces of the values being read
  std::size_t dots_ = 0;
  bool wants_value_ = false;
  bool in_other_block_ = false;  // a fenced one that is no TOML, and so counts as outside
};

}  // namespace

RepairedToml repair_toml(const Text& text, const std::vector<std::string_view>& keys) {
  return std::move(TomlRepair(text, keys).result);
}

void require_within_nesting_limit(std::size_t depth, const Location& location) {
  if (depth > max_nesting) {
    location.fail(concat("the nesting is too deep; the limit is ", max_nesting));
  }
}

}  // namespace wend
