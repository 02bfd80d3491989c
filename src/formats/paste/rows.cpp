#include "formats/paste/rows.hpp"

#include <algorithm>
#include <utility>

#include "formats/words.hpp"

namespace wend {
namespace {

/// Removes the "> " or ">> " with which Markdown and e-mail quote a line.
bool take_quote_mark(std::string_view& line) {
  std::string_view rest = trim_front(line);
  if (!rest.starts_with('>')) return false;
  rest.remove_prefix(std::min(rest.find_first_not_of('>'), rest.size()));
  if (!rest.empty() && rest.front() != ' ') return false;
  line = rest.substr(rest.empty() ? 0 : 1);
  return true;
}

bool has_quote_mark(std::string_view line) { return take_quote_mark(line); }

/// Removes the marks that all lines share, blank ones aside. Says whether there were any.
bool take_quote_marks(std::span<std::string_view> lines) {
  const auto fits = [](std::string_view line) {
    return has_quote_mark(line) || is_blank_line(line);
  };
  constexpr int deepest = 64;
  bool taken = false;
  for (int depth = 0; depth < deepest && std::ranges::all_of(lines, fits); ++depth) {
    for (std::string_view& line : lines) taken |= take_quote_mark(line);
  }
  return taken;
}

}  // namespace

Lines split_lines(const Text& text) {
  std::string_view rest = text.view();
  const std::size_t first = rest.size() - trim_front(rest).size();
  rest.remove_prefix(rest.substr(0, first).find_last_of("\r\n") + 1);
  rest = rest.substr(0, rest.find_first_of("\r\n", trim_back(rest).size()));

  constexpr std::size_t most = std::size_t{3} * Maze::max_side;  // room for titles and gaps
  Lines lines;
  lines.reserve(128);
  while (!rest.empty()) {
    if (lines.size() == most) refuse_map_size(text.locate(lines[Maze::max_side]), "rows");
    lines.push_back(take_line(rest));
  }
  return lines;
}

// A ">" is an exit too, so only a map's own walls prove that it is a quote mark.
void drop_quote_marks(const Paste& paste, Lines& lines) {
  const auto first = std::ranges::find_if(lines, has_quote_mark);
  if (first == lines.end()) return;
  const auto last = std::find_if(lines.rbegin(), lines.rend(), has_quote_mark).base();
  Lines bare(first, last);
  if (!take_quote_marks(bare) || !paste.between_words({lines.begin(), first}).empty() ||
      !paste.between_words({last, lines.end()}).empty()) {
    return;
  }
  if (paste.is_walled(paste.between_words(bare))) {
    paste.note(trim_front(*first), "skipped the \"> \" that quotes each row");
    std::ranges::copy(bare, first);
  } else if (paste.knows('>')) {
    paste.note(trim_front(*first),
               "the \"> \" before each row is read as part of the map, which has no wall round it; "
               "remove it if it marks a quote");
  }
}

PastedRows find_rows(const Paste& paste) {
  Lines lines = split_lines(paste.text);
  drop_quote_marks(paste, lines);
  if (drop_fence(paste, lines)) drop_fence(paste, lines);  // a fence may hold a long string
  drop_outer_blank_lines(lines);
  if (lines.empty()) paste.text.locate(0).fail("there is no puzzle here: the input is empty");
  if (std::optional<PastedRows> list = find_list(paste, lines)) {
    if (list->parting) return std::move(*list);
    return find_parted_rows(paste, list->rows, true).value_or(std::move(*list));
  }
  undo_double_spacing(lines);
  if (auto parted = find_parted_rows(paste, lines, false)) return std::move(*parted);
  drop_captions(paste, lines);
  undo_double_spacing(lines);
  return {std::move(lines)};
}

}  // namespace wend
