#include "client/app/widgets/text_line.hpp"

#include <gtest/gtest.h>

namespace wingmate::app {
namespace {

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
