// A fence on a line of its own always counts. A mark that shares a line with a row, or opens a
// program's long string, could be part of a title, so it counts only if it holds the whole map.
#include <algorithm>
#include <array>
#include <string>

#include "formats/paste/prose.hpp"
#include "formats/paste/rows.hpp"
#include "formats/words.hpp"

namespace wend {
namespace {

struct FenceMarks {
  std::string_view opening;
  std::string_view closing;
};

constexpr std::array<FenceMarks, 6> fence_marks{{{"```", "```"},
                                                 {"~~~", "~~~"},
                                                 {"\"\"\"", "\"\"\""},
                                                 {"'''", "'''"},
                                                 {"R\"(", ")\""},
                                                 {"`", "`"}}};

/// The marks, as pieces of the text. A fence that is never closed has an empty one at the end.
struct Fence {
  FenceMarks marks;
  bool on_own_line = false;
};

class FenceFinder {
 public:
  FenceFinder(const Paste& paste, LineSpan lines) : paste_(paste), lines_(lines) {}

  [[nodiscard]] std::vector<Fence> find() {
    std::vector<Fence> fences;
    constexpr std::size_t most = 64;
    for (std::size_t y = 0; y < lines_.size() && fences.size() + unclosed_ < most; ++y) {
      const std::string_view line = lines_[y];
      if (line.starts_with('#')) continue;
      if (is_own_line(line)) {
        const std::string_view mark = trim_front(line).substr(0, 3);
        fences.push_back({{line, closing(mark, lines_.subspan(y + 1), true)}, true});
      } else if (const std::optional<Fence> fence = within_line(y)) {
        fences.push_back(*fence);
      } else {
        continue;
      }
      const char* end = piece_start(fences.back().marks.closing);
      while (y + 1 < lines_.size() && lines_[y + 1].data() <= end) ++y;
    }
    return fences;
  }

 private:
  [[nodiscard]] bool is_own_line(std::string_view line) const {
    return is_fence(line) && !paste_.is_all_symbols(line);
  }

  [[nodiscard]] bool can_be_mark(std::string_view mark) const {
    return !paste_.knows(mark.back()) || (paste_.alphabet.guessed && mark != "~~~");
  }

  [[nodiscard]] std::string_view closing(std::string_view mark, LineSpan lines, bool fenced) const {
    for (const std::string_view line : lines) {
      if (fenced && is_own_line(line)) return line;
      const std::size_t at = can_be_mark(mark) ? line.find(mark) : line.npos;
      if (at != line.npos) return line.substr(at, mark.size());
    }
    return lines_.back().substr(lines_.back().size());
  }

  [[nodiscard]] std::optional<Fence> within_line(std::size_t y) {
    const std::string_view line = lines_[y];
    for (const auto& [opening, closer] : fence_marks) {
      const std::size_t at = line.find(opening);
      if (at == line.npos || !can_be_mark(closer)) continue;
      const std::string_view before = trim(line.substr(0, at));
      if (!before.empty() && before.find_first_of(":=(") == before.npos && opening != "```")
        continue;
      const bool continued = trim(line.substr(at + opening.size())) == "\\";
      const std::string_view mark = line.substr(at, continued ? line.npos : opening.size());
      const std::string_view rest = line.substr(at + mark.size());
      std::string_view end = closing(closer, {&rest, 1}, false);
      if (end.empty()) end = closing(closer, lines_.subspan(y + 1), false);
      unclosed_ += end.empty() ? 1 : 0;
      return end.empty() ? std::nullopt : std::optional(Fence{{mark, end}});
    }
    return std::nullopt;
  }

  const Paste& paste_;
  LineSpan lines_;
  std::size_t unclosed_ = 0;
};

/// Also one whose cells are parted or quoted.
bool is_any_row(const Paste& paste, std::string_view line) {
  if (paste.is_row(line)) return true;
  std::string bare(line);
  std::erase_if(bare, [&](char byte) {
    return std::string_view(",;\"'[]{}").find(byte) != std::string_view::npos && !paste.knows(byte);
  });
  return paste.is_row(bare) && paste.is_all_symbols(bare);
}

/// If the closing mark shares a line with a row, what looks like a language's name may be one too.
void refuse_row_as_language(const Paste& paste, const Fence& fence, LineSpan rows) {
  const std::string_view name = trim(trim(fence.marks.opening).substr(3));
  if (rows.empty() || piece_end(rows.back()) != piece_start(fence.marks.closing) || name.empty() ||
      name.size() != rows.back().size() || !paste.is_all_symbols(name)) {
    return;
  }
  const Spelling spelling = spelling_of(name);
  if (spelling.has_title_word || (spelling.pronounceable && !spelling.mixed_case)) return;
  paste.fail(name,
             "this may name a language or be a row of the map: put the marks of the fence on lines "
             "of their own");
}

}  // namespace

bool drop_fence(const Paste& paste, Lines& lines) {
  const std::vector<Fence> fences = FenceFinder(paste, lines).find();
  const auto is_row = [&](std::string_view line) { return is_any_row(paste, line); };
  const auto inside = [&](const Fence& fence) {
    return lines_before(lines_after(lines, piece_end(fence.marks.opening)),
                        piece_start(fence.marks.closing));
  };
  const auto holds_map = [&](const Fence& fence) {
    return std::ranges::any_of(inside(fence), is_row);
  };
  auto fence = std::ranges::find_if(fences, holds_map);
  if (fence == fences.end()) fence = std::ranges::find_if(fences, &Fence::on_own_line);
  if (fence == fences.end()) return false;
  if (fence->on_own_line && piece_start(fence->marks.opening) == piece_start(lines.back())) {
    lines.pop_back();  // the selection missed the opening fence
    return true;
  }
  const std::array outside{lines_before(lines, piece_start(fence->marks.opening)),
                           lines_after(lines, piece_end(fence->marks.closing))};
  for (const Lines& part : outside) {
    const auto row = std::ranges::find_if(part, is_row);
    if (row == part.end()) continue;
    if (!fence->on_own_line) return false;
    const auto second = std::find_if(fence + 1, fences.end(), holds_map);
    if (second != fences.end())
      paste.fail(second->marks.opening, "a second fenced block: give one map at a time");
    paste.fail(*row, "this looks like a row of the map, but it is outside the fence");
  }
  for (const Lines& part : outside) paste.note_skipped("the text outside the fence,", part);
  lines = inside(*fence);
  if (fence->on_own_line && !fence->marks.closing.empty())
    refuse_row_as_language(paste, *fence, lines);
  return true;
}

}  // namespace wend
