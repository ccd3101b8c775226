#include "client/app/widgets/text_line.hpp"

#include <gtest/gtest.h>

namespace wingmate::app {
namespace {

TEST(TextLines, AreNeverCutInsideACharacter) {
  TextLine line("ゆうきとZoé", 5);
  EXPECT_EQ(line.text(), "ゆうきとZ");
  line.move(-1);
  line.erase(-1);
  line.insert("éè");
  EXPECT_EQ(line.text(), "ゆうきéZ");
  line.move_to_end(-1);
  line.erase(-1);
  line.erase(1);
  EXPECT_EQ(line.text(), "うきéZ");
}

TEST(TextLines, TakeOnlyWhatCanBeShownFromAPaste) {
  EXPECT_EQ(TextLine("  host\xff:1\x1b/AB\r\n", 50).text(), "host:1/AB");
}

TEST(TextLines, KeepALetterAndItsMarksTogether) {
  TextLine line("aकिe\u0308", 10);
  line.move(-1);
  EXPECT_EQ(line.before_caret(), "aकि");
  line.erase(-1);
  EXPECT_EQ(line.text(), "ae\u0308");
  line.erase(1);
  line.move(1);
  EXPECT_EQ(line.text(), "a");
  EXPECT_EQ(line.before_caret(), "a");
}

}  // namespace
}  // namespace wingmate::app
