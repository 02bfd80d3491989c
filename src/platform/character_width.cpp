#include "platform/character_width.hpp"

#include <clocale>
#include <cwchar>

namespace wend {

int character_width(char32_t character) {
  // Loading the locale takes longer than solving a maze, so arrows and boxes do without it.
  const bool drawing =
      (character >= U'←' && character <= U'⇿') || (character >= U'─' && character <= U'◼');
  if (character < 0x300 || drawing) return 1;
  static const locale_t unicode = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
  if (unicode == nullptr) return 1;
  locale_t usual = uselocale(unicode);
  const int columns = wcwidth(static_cast<wchar_t>(character));
  uselocale(usual);
  return columns < 0 ? 1 : columns;
}

}  // namespace wend
