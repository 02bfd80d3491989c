#include "formats/editors/world_pattern.hpp"

#include <cmath>
#include <cstddef>
#include <iterator>
#include <regex>

#include "core/text.hpp"
#include "formats/words.hpp"

namespace wend::editors {
namespace {

/// A short expression can backtrack for years, and a matcher must keep asking where it is.
struct MeteredLetter {
  // NOLINTBEGIN(readability-identifier-naming): the standard library asks for these names
  using iterator_category = std::bidirectional_iterator_tag;
  using value_type = char;
  using difference_type = std::ptrdiff_t;
  using pointer = const char*;
  using reference = const char&;
  // NOLINTEND(readability-identifier-naming)

  reference operator*() const { return *letter; }
  MeteredLetter& operator++() { return ++letter, *this; }
  MeteredLetter& operator--() { return --letter, *this; }
  MeteredLetter operator++(int) { return {letter++, work_left}; }
  MeteredLetter operator--(int) { return {letter--, work_left}; }
  bool operator==(const MeteredLetter& other) const {
    if (work_left != nullptr && --*work_left < 0) {
      throw std::regex_error(std::regex_constants::error_complexity);
    }
    return letter == other.letter;
  }

  const char* letter = nullptr;
  int* work_left = nullptr;
};

}  // namespace

std::vector<std::pair<std::string, Point>> maps_by_pattern(Element pattern,
                                                           const std::vector<std::string>& names) {
  constexpr std::size_t longest = 256;
  const Element source = pattern.required("regexp");
  const std::string words = "the pattern " + in_quotes(source.text());
  if (source.text().size() > longest) {
    source.fail(concat(words, " is too long; the limit is ", longest, " bytes"));
  }
  const Point step{pattern.number("multiplierX", 1), pattern.number("multiplierY", 1)};
  const Point offset{pattern.number("offsetX", 0), pattern.number("offsetY", 0)};
  std::vector<std::pair<std::string, Point>> maps;
  try {
    const std::regex expression{std::string(source.text())};
    if (expression.mark_count() != 2) source.fail(words + " must capture two numbers, x and y");
    for (const std::string& name : names) {
      int work_left = 10'000;
      std::match_results<MeteredLetter> found;
      if (!std::regex_search(MeteredLetter{name.data(), &work_left},
                             MeteredLetter{name.data() + name.size(), &work_left}, found,
                             expression)) {
        continue;
      }
      const auto x = to_number(found.str(1));
      const auto y = to_number(found.str(2));
      if (!x || !y || std::abs(*x) + std::abs(*y) > Element::largest_number) {
        source.fail(concat(words, " captures no two numbers in ", in_quotes(name)));
      }
      maps.emplace_back(name, Point{*x, *y} * step + offset);
    }
  } catch (const std::regex_error& error) {
    source.fail(words + (error.code() == std::regex_constants::error_complexity
                             ? " takes too long to match"
                             : " is no regular expression that wend can read"));
  }
  return maps;
}

}  // namespace wend::editors
