#include "formats/paste/prose.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <string>

#include "core/text.hpp"
#include "core/utf8.hpp"
#include "formats/words.hpp"

namespace wend {
namespace {

bool is_capital(char byte) { return byte >= 'A' && byte <= 'Z'; }

bool is_title_word(std::string_view word) {
  constexpr auto usual = std::to_array<std::string_view>(
      {"answer", "board",  "case", "day",    "dungeon", "example", "expected", "floor",
       "grid",   "input",  "key",  "layout", "level",   "map",     "maze",     "output",
       "part",   "puzzle", "room", "sample", "stage",   "steps",   "test",     "testcase",
       "title",  "end",    "lvl",  "one",    "txt"});
  return std::ranges::find(usual, word) != usual.end();
}

/// As "Cave" and "Of" are, and "Ab" is not.
bool is_capitalised_word(std::string_view word) {
  constexpr auto short_words = std::to_array<std::string_view>(
      {"At", "By", "Go", "In", "Is", "It", "My", "No", "Of", "On", "Or", "To", "Up"});
  if (word.size() > 2) return is_capital(word[0]) && !is_capital(word[1]);
  return std::ranges::find(short_words, word) != short_words.end();
}

/// The alphabets from Latin-1 on, and those of East Asia: no signs, box lines or emoji.
bool is_foreign_letter(char32_t character) {
  return (character >= 0xC0 && character < 0x2000 && character != U'×' && character != U'÷') ||
         (character > 0x3040 && character < 0xD7B0);
}

bool is_pronounceable(std::string_view word) {
  if (word.size() == 1) return false;
  std::size_t vowels = 0;
  std::size_t consonants_in_a_row = 0;
  std::size_t ascending = 1;
  for (std::size_t i = 0; i < word.size(); ++i) {
    const bool vowel = is_one_of(word[i], "aeiouy");
    vowels += vowel ? 1 : 0;
    consonants_in_a_row = vowel ? 0 : consonants_in_a_row + 1;
    ascending = i > 0 && word[i] == word[i - 1] + 1 ? ascending + 1 : 1;
    const bool tripled = i > 1 && word[i] == word[i - 1] && word[i] == word[i - 2];
    if (tripled || consonants_in_a_row > (word.size() > 5 ? 4 : 3) || ascending > 3) return false;
  }
  return vowels > 0 && vowels < word.size() && (ascending < word.size() || word.size() == 2);
}

/// Removes the next word. A capital after a small letter begins a new one.
std::string_view take_spelt_word(std::string_view& line) {
  while (!line.empty() && !is_letter(line.front())) line.remove_prefix(1);
  std::size_t size = std::min<std::size_t>(line.size(), 1);
  while (size < line.size() && is_letter(line[size]) &&
         (size == 1 ? is_capital(line[0]) || !is_capital(line[1])
                    : is_capital(line[size]) == is_capital(line[size - 1]))) {
    ++size;
  }
  const std::string_view word = line.substr(0, size);
  line.remove_prefix(size);
  return word;
}

}  // namespace

Spelling spelling_of(std::string_view line) {
  Spelling spelling;
  std::size_t spoken = 0;
  bool joins_last = false;
  line = line.substr(0, 1024);
  for (std::string_view word; !(word = take_spelt_word(line)).empty();) {
    if (spelling.letters == 0) spelling.capital_first = is_capital(word.front());
    const bool joins_next = !line.empty() && is_letter(line.front());
    spelling.mixed_case |= (joins_next || joins_last) && !is_capitalised_word(word);
    joins_last = joins_next;
    const std::string small = lower_case(word);
    spelling.letters += word.size();
    spelling.has_title_word |= is_title_word(small);
    if (!is_pronounceable(small)) continue;
    spoken += word.size();
    ++spelling.words;
  }
  spelling.pronounceable = spoken >= 3 && 4 * spoken >= 3 * spelling.letters;
  return spelling;
}

bool is_label(std::string_view line) {
  line = trim_back(line.substr(0, line.find_last_not_of("0123456789") + 1));
  if (line.ends_with('.')) line.remove_suffix(1);
  if (line.empty()) return false;
  const bool capital_first = is_capital(line.front());
  const char32_t first = take_character(line);
  if (!capital_first && !is_foreign_letter(first)) return false;
  bool varies = false;  // one character over and over may be a wall
  while (!line.empty()) {
    const char32_t next = take_character(line);
    if (next == ' ') continue;
    if ((next < 'a' || next > 'z') && !is_foreign_letter(next)) return false;
    varies |= next != first;
  }
  return varies;
}

std::vector<std::size_t> sizes_in(std::string_view line) {
  constexpr std::size_t most = 6;
  std::vector<std::size_t> sizes;
  for (line = trim(line); !line.empty();) {
    std::size_t size = 0;
    const auto [end, fault] = std::from_chars(line.data(), line.data() + line.size(), size);
    if (fault != std::errc{} || sizes.size() == most) return {};
    sizes.push_back(size);
    line = trim_front({end, line.data() + line.size()});
    if (!take_word(line, "x")) take_word(line, "×");
    line.remove_prefix(std::min(line.find_first_not_of(" \t,;"), line.size()));
  }
  return sizes;
}

bool gives_size(const std::vector<std::size_t>& sizes, std::size_t width, std::size_t height) {
  if (sizes.empty()) return false;
  if (sizes[0] == height && (sizes.size() == 1 || width == height)) {
    return sizes.size() == 1 || sizes[1] <= height;
  }
  return std::ranges::adjacent_find(sizes, [&](std::size_t a, std::size_t b) {
           return (a == height && b == width) || (a == width && b == height);
         }) != sizes.end();
}

void skip_captions(const Paste& paste, LineSpan above, LineSpan below, std::size_t width,
                   std::size_t height) {
  bool has_size = false;
  std::string_view belied;
  for (const std::string_view line : above) {
    const std::vector<std::size_t> sizes = sizes_in(line);
    has_size |= gives_size(sizes, width, height);
    if (sizes.size() > 1 && (sizes[0] == width || sizes[1] == width)) belied = trim(line);
  }
  if (!has_size && !belied.empty()) {
    paste.fail(belied, concat("this size line says ", in_quotes(belied), ", but ",
                              counted(height, "row"), " of ", counted(width, "cell"),
                              " follow: was the paste cut, or does it hold several maps?"));
  }
  const bool size_first = has_size && !sizes_in(above.front()).empty();
  paste.note_skipped(size_first ? "the size line" : "the title", above);
  paste.note_skipped("the text under the map,", below);
}

}  // namespace wend
