#include "core/printable.hpp"

#include <gtest/gtest.h>

namespace wend {
namespace {

TEST(Printable, SpellsOutWhatCannotBeSeen) {
  EXPECT_EQ(printable("a\x1b\xff\u0085"), R"(a\x1b\xff\xc2\x85)");
  EXPECT_EQ(printable("\u202e\u202c\u2067\u2069\u200f\u061c"),
            R"(\u202e\u202c\u2067\u2069\u200f\u061c)");
  EXPECT_EQ(printable("é\u200b\u00ad\ufeff\u2028\u3164\U000e0041"),
            R"(é\u200b\u00ad\ufeff\u2028\u3164\U000e0041)");
  EXPECT_EQ(printable("\u200da\u200db\ufe0f"), R"(\u200da\u200db\ufe0f)");
}

TEST(Printable, KeepsTheJoinersOfEmojiAndScripts) {
  for (const std::string text : {"🗝\ufe0f", "❤\ufe0f\u200d🔥", "ی\u200cخ"}) {
    EXPECT_EQ(printable(text), text);
  }
  EXPECT_EQ(printable("é\u200d\u200d"), "é\u200d\\u200d");
}

}  // namespace
}  // namespace wend
