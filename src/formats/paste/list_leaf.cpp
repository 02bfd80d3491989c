#include "formats/paste/list_leaf.hpp"

#include <algorithm>
#include <utility>

#include "core/text.hpp"
#include "core/utf8.hpp"
#include "formats/words.hpp"

namespace wend {
namespace {

constexpr std::size_t max_list_items = std::size_t{1} << 24U;

class LeafReader {
 public:
  LeafReader(const Paste& paste, std::string_view& rest) : paste_(paste), rest_(rest) {}

  std::optional<Leaf> read() && {
    const std::string_view start = rest_;
    const bool bracketed = quote_at(rest_) == 0;
    if (bracketed) rest_.remove_prefix(1);
    for (bool parted = true; leaf_.fault.empty();) {
      rest_ = skip_comments(rest_, leaf_.quoted || is_comment(trim_front(rest_)));
      if (!bracketed && quote_at(rest_) == 0) break;
      if (rest_.empty()) {
        fault("this list lacks its closing bracket; was the paste cut?", start);
      } else if (begins_with_one_of(rest_, list_closers)) {
        rest_.remove_prefix(1);
        break;
      } else if (rest_.starts_with(',')) {
        rest_.remove_prefix(1);
        parted = leaf_.commas = true;
      } else if (!read_item(bracketed, parted)) {
        return std::nullopt;
      }
    }
    if (leaf_.items.empty()) return std::nullopt;
    if (leaf_.commas && !unparted_.empty()) fault("expected a comma before this", unparted_);
    leaf_.whole = {piece_start(start), piece_start(rest_)};
    return std::move(leaf_);
  }

 private:
  static bool is_comment(std::string_view text) {
    return text.size() > 3 && text.starts_with("# ") && is_letter(text[2]) && is_letter(text[3]);
  }

  void fault(std::string_view cause, std::string_view place) {
    if (!leaf_.fault.empty()) return;
    leaf_.fault = cause;
    leaf_.fault_place = place;
  }

  /// False if this is no leaf after all.
  bool read_item(bool bracketed, bool& parted) {
    skip_string_prefix();
    const std::string_view start = rest_;
    const bool quoted = quote_at(rest_) != 0;
    if (!leaf_.items.empty() && quoted != leaf_.quoted) {
      fault("expected a row in quotes, or the closing bracket", start);
      return leaf_.quoted;
    }
    if (begins_with_one_of(rest_, list_openers)) return false;
    if (!std::exchange(parted, false) && unparted_.empty()) unparted_ = start;
    if (leaf_.items.size() == max_list_items)
      paste_.fail(start, concat("the list is too long; the limit is ", max_list_items, " items"));
    leaf_.quoted = quoted;
    if (quoted) {
      read_string();
    } else {
      leaf_.items.push_back(rest_.substr(0, rest_.find_first_of(" \t\r\n,[]{}()")));
      rest_.remove_prefix(leaf_.items.back().size());
    }
    leaf_.inner = {leaf_.inner.empty() ? piece_start(start) : piece_start(leaf_.inner),
                   piece_start(rest_)};
    if (quoted) skip_after_string();
    if (bracketed) return true;
    if (trim_front(rest_).starts_with(':'))
      return false;  // a field's name, which a list may follow
    std::string_view after = rest_;
    after = take_line(after);
    after.remove_prefix(std::min(after.find_first_not_of(" \t,;"), after.size()));
    if (skip_comments(after, true).empty()) return leaf_.fault.empty();
    take_line(rest_);
    return false;
  }

  void read_string() {
    const std::string_view opening = rest_;
    const char quote = straight_quote(take_character(rest_));
    std::string_view inside = rest_;
    for (bool first = true; !rest_.empty() && !is_one_of(rest_.front(), "\r\n");) {
      const std::string_view row(piece_start(inside), piece_start(rest_));
      if ((rest_.starts_with("\\n") || rest_.starts_with("\\r\\n")) &&
          (!paste_.knows('\\') || paste_.alphabet.guessed)) {
        leaf_.items.push_back(row);
        inside = rest_ = rest_.substr(rest_.find('n') + 1);
        first = false;
      } else if (straight_quote(take_character(rest_)) == quote) {
        if (first || !row.empty()) leaf_.items.push_back(row);
        return;
      }
    }
    leaf_.items.emplace_back(piece_start(inside), piece_start(rest_));
    fault("this row lacks its closing quote", opening);
  }

  /// As in `L"..."`, `u8"..."` and `b"..."`.
  void skip_string_prefix() {
    const std::size_t size = rest_.substr(0, 3).find_first_not_of("LUbru8");
    if (size != rest_.npos && is_one_of(rest_[size], "\"'")) rest_.remove_prefix(size);
  }

  /// The suffixes of C++, the + that joins strings, and calls such as `.toCharArray()`.
  void skip_after_string() {
    if (rest_.starts_with('s')) rest_.remove_prefix(rest_.starts_with("sv") ? 2 : 1);
    while (rest_.size() > 1 && rest_.front() == '.' && is_letter(rest_[1])) {
      const std::size_t end = rest_.substr(0, 32).find(')');
      if (end == rest_.npos) break;
      rest_.remove_prefix(end + 1);
    }
    take_word(rest_, "+");
  }

  const Paste& paste_;
  std::string_view& rest_;
  Leaf leaf_;
  std::string_view unparted_;  // the first item with no comma before it
};

}  // namespace

std::optional<Leaf> take_leaf(const Paste& paste, std::string_view& rest) {
  return LeafReader(paste, rest).read();
}

std::string_view skip_comments(std::string_view text, bool hash_too) {
  for (text = trim_front(text);; text = trim_front(text)) {
    if (text.starts_with("//") || (hash_too && text.starts_with('#'))) {
      take_line(text);
    } else if (text.starts_with("/*")) {
      text.remove_prefix(std::min(text.find("*/"), text.size() - 2) + 2);
    } else {
      return text;
    }
  }
}

}  // namespace wend
