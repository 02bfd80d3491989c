#include "platform/character_width.hpp"

#ifdef _WIN32
#include <algorithm>
#include <array>
#include <utility>

#include "platform/windows.hpp"
#else
#include <clocale>
#include <cwchar>
#endif
#ifdef __APPLE__
#include <xlocale.h>
#endif

namespace wend {
namespace {

#ifdef _WIN32

/// Windows has no `wcwidth`. These are the large blocks of East Asian scripts and of emoji; a few
/// scattered wide signs are missed.
int system_width(char32_t character) {
  using Range = std::pair<char32_t, char32_t>;
  constexpr std::array wide{
      Range{0x1100, 0x115f},   Range{0x2e80, 0xa4cf},   Range{0xac00, 0xd7a3},
      Range{0xf900, 0xfaff},   Range{0xfe30, 0xfe6f},   Range{0xff01, 0xff60},
      Range{0xffe0, 0xffe6},   Range{0x1f300, 0x1f64f}, Range{0x1f680, 0x1f6ff},
      Range{0x1f7e0, 0x1f7f0}, Range{0x1f90c, 0x1f9ff}, Range{0x1fa70, 0x1faff},
      Range{0x20000, 0x3fffd}};
  const auto holds = [&](Range range) {
    return character >= range.first && character <= range.second;
  };
  if (holds({0x200b, 0x200f}) || holds({0xfe00, 0xfe0f})) return 0;
  const auto unit = static_cast<wchar_t>(character);
  WORD type = 0;
  if (unit == character) GetStringTypeW(CT_CTYPE3, &unit, 1, &type);
  if ((type & C3_NONSPACING) != 0 && (type & C3_ALPHA) == 0) return 0;
  return std::ranges::any_of(wide, holds) ? 2 : 1;
}

#else

locale_t unicode_locale() {
  locale_t found = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
  return found != nullptr ? found : newlocale(LC_CTYPE_MASK, "en_US.UTF-8", nullptr);
}

int system_width(char32_t character) {
  static const locale_t unicode = unicode_locale();
  if (unicode == nullptr) return 1;
  locale_t usual = uselocale(unicode);
  const int columns = wcwidth(static_cast<wchar_t>(character));
  uselocale(usual);
  return columns < 0 ? 1 : columns;
}

#endif

}  // namespace

int character_width(char32_t character) {
  // Loading the locale takes longer than solving a maze, so arrows and boxes do without it.
  const bool drawing =
      (character >= U'←' && character <= U'⇿') || (character >= U'─' && character <= U'◼');
  return character < 0x300 || drawing ? 1 : system_width(character);
}

}  // namespace wend
