// A collection is boards with words between them. Whether those words name the board after them
// or the one before is settled once for the file, from how all of its gaps look.
#include <algorithm>
#include <span>
#include <utility>

#include "core/text.hpp"
#include "formats/paste/paste.hpp"
#include "formats/sokoban/board.hpp"
#include "formats/words.hpp"

namespace wend::sokoban_files {
namespace {

constexpr std::size_t max_levels = 262'144;

/// The words before the first board, between two, or after the last.
struct Gap {
  std::string_view stated;  ///< after "Title:"
  Lines first;              ///< the lines that may be titles, of the first paragraph that has any
  Lines last;               ///< and of the last
  bool touches_before = false;
  bool touches_after = false;
};

bool has_any(std::string_view line, std::string_view symbols) {
  return line.find_first_of(symbols) != std::string_view::npos;
}

/// A row with a stray symbol. Taken for words, it would cut its level in two.
bool is_damaged_row(std::string_view line) {
  line = trim(line);
  const auto symbols =
      std::ranges::count_if(line, [](char byte) { return is_one_of(byte, "#@+$*.-_ "); });
  return line.starts_with('#') &&
         (4 * symbols >= 3 * std::ssize(line) || (line.ends_with('#') && !has_any(line, " ")));
}

/// A line of dashes or stars that only parts or underlines.
bool is_rule(std::string_view line) {
  line = trim(line);
  return line.size() > 2 && is_one_of(line[0], "-_*=") &&
         line.find_first_not_of(line[0]) == line.npos;
}

bool is_solution(std::string_view line) {
  return line.size() > 3 && has_any(line, "LURD") &&
         line.find_first_not_of("lurdLURD0123456789()") == line.npos;
}

/// Without the marks of a comment or a heading, and without quotes.
std::string_view bare_title(std::string_view line) {
  line.remove_prefix(std::min(line.find_first_not_of(";#/ \t"), line.size()));
  line = trim(line.substr(0, line.find_last_not_of("#: \t") + 1));
  const bool quoted = line.size() > 2 && is_one_of(line[0], "\"'*") && line.ends_with(line[0]);
  return quoted ? trim(line.substr(1, line.size() - 2)) : line;
}

class CollectionReader {
 public:
  explicit CollectionReader(const Text& text) : text_(text) {}

  std::vector<Board> read() && {
    Lines block;
    for (std::string_view rest = text_.view(); !rest.empty();) {
      const std::string_view line = take_line(rest);
      if (!in_comment_ && (is_board_line(line) || is_damaged_row(line)) &&
          block.size() <= Maze::max_side) {
        block.push_back(line);
        continue;
      }
      end_block(std::exchange(block, {}));
      add_words(trim(line));
    }
    end_block(std::move(block));
    if (!has_crates_) return {};
    give_titles();
    for (Board& board : boards_) board.may_be_part = has_stray_walls_;
    return std::move(boards_);
  }

 private:
  void end_block(Lines block) {
    const auto is_wall = [](std::string_view line) {
      return trim(line).find_first_not_of("# ") == line.npos;
    };
    if (block.size() > 1 && is_rule(block[0]) && is_wall(block[1])) block.erase(block.begin());
    if (block.size() > 1 && is_rule(block.back()) && is_wall(block.end()[-2])) block.pop_back();
    const auto has = [&](std::string_view symbols) {
      return std::ranges::any_of(block,
                                 [&](std::string_view line) { return has_any(line, symbols); });
    };
    const bool is_level = has("@+") ? has("#$*") : block.size() > 2 && has("#") && has("$*.");
    if (!is_level) {
      has_stray_walls_ |= std::ranges::any_of(block, [](std::string_view line) {
        return trim(line).starts_with("##") && is_board_line(line);
      });
      for (const std::string_view line : block) add_words(trim(line));
      return;
    }
    if (boards_.size() == max_levels)
      text_.locate(block[0]).fail(concat("too many levels; the limit is ", max_levels));
    has_crates_ |= has("$*") && std::ranges::all_of(block, is_board_line);
    Board& board = boards_.emplace_back();
    for (const std::string_view line : block) {
      const std::size_t tabs = std::min(line.find_first_not_of('\t'), line.size());
      board.lines.push_back({std::string(tabs * 8, ' ')
                                 .append(line.substr(tabs, line.find_last_not_of('\t') + 1 - tabs)),
                             line});
    }
    gaps_.back().touches_after = !after_blank_ && !gaps_.back().last.empty();
    gaps_.emplace_back();
    after_blank_ = false;
    paragraphs_ = 0;
  }

  void add_words(std::string_view line) {
    Gap& gap = gaps_.back();
    std::string_view words = bare_title(line);
    if (line.empty()) after_blank_ = true;
    if (std::string_view rest = line; take_word(rest, "comment")) {
      in_comment_ = trim(rest) == ":" && closes_later(line);
      return;
    }
    if (in_comment_ || words.empty() || is_fence(line) || is_rule(words) || is_solution(words))
      return;
    const std::size_t colon = words.find(':');
    if (std::string_view rest = words; take_word(rest, "title") && take_word(rest, ":")) {
      gap.stated = bare_title(rest);
    } else if ((colon == line.npos || has_any(words.substr(0, colon), "0123456789") ||
                lower_case(words.substr(0, colon)) == "level") &&
               !take_word(rest, "solution")) {
      if (gap.last.empty()) gap.touches_before = !after_blank_;
      if (gap.last.empty() || after_blank_) ++paragraphs_;
      if (std::exchange(after_blank_, false)) gap.last.clear();
      gap.last.push_back(words);
      if (paragraphs_ == 1) gap.first.push_back(words);
    }
  }

  /// Whether "Comment-End:" follows, so that a board in between is only an illustration.
  bool closes_later(std::string_view line) {
    const auto offset = static_cast<std::size_t>(line.data() - text_.view().data());
    if (comment_end_ <= offset) {
      const std::string_view all = text_.view();
      for (comment_end_ = all.find("omment", offset + line.size()); comment_end_ != all.npos;
           comment_end_ = all.find("omment", comment_end_ + 1)) {
        const std::string word = lower_case(all.substr(comment_end_, 10));
        if (word == "omment-end" || word == "omment_end") break;
      }
    }
    return comment_end_ != std::string_view::npos;
  }

  /// Of several lines, the one that numbers the level.
  static std::string_view title_among(const Lines& lines, bool nearest_last) {
    const auto numbered = std::find_if(lines.rbegin(), lines.rend(), [](std::string_view line) {
      return number_of_title(line).has_value();
    });
    if (numbered != lines.rend()) return *numbered;
    return lines.empty() ? "" : nearest_last ? lines.back() : lines.front();
  }

  void give_titles() {
    const std::span<const Gap> before = std::span(gaps_).first(boards_.size());
    const std::span<const Gap> after = std::span(gaps_).subspan(1);
    const bool stated_before = !gaps_.front().stated.empty() && gaps_.back().stated.empty() &&
                               (boards_.size() == 1 || !gaps_[boards_.size() - 1].stated.empty());
    const auto has_words = [](const Gap& gap) { return !gap.last.empty(); };
    const bool words_after =
        std::ranges::all_of(after, has_words) &&
        (!has_words(gaps_.front()) ||
         (std::ranges::all_of(after, &Gap::touches_before) && !gaps_.front().touches_after &&
          std::ranges::all_of(after, [](const Gap& gap) { return gap.first == gap.last; }) &&
          boards_.size() > 1));
    for (std::size_t i = 0; i < boards_.size(); ++i) {
      const std::string_view stated = (stated_before ? before : after)[i].stated;
      boards_[i].title = !stated.empty() ? stated
                         : words_after   ? title_among(after[i].first, false)
                                         : title_among(before[i].last, i == 0);
    }
  }

  const Text& text_;
  std::vector<Board> boards_;
  std::vector<Gap> gaps_{1};
  bool has_crates_ = false;
  bool has_stray_walls_ = false;
  bool after_blank_ = false;
  bool in_comment_ = false;
  std::size_t paragraphs_ = 0;
  std::size_t comment_end_ = 0;
};

}  // namespace

std::vector<Board> boards_in_text(const Text& text) { return CollectionReader(text).read(); }

}  // namespace wend::sokoban_files
