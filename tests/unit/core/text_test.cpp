#include "shared/core/text.hpp"

#include <gtest/gtest.h>

#include <array>

namespace wingmate {
namespace {

TEST(Text, IsCutBetweenCharacters) { EXPECT_EQ(printable("さくら餅", 3), "さくら"); }

TEST(Text, LosesWhatCouldForgeALogLineOrSteerATerminal) {
  EXPECT_EQ(printable(" Zoé\n\x1b[2J\xff\xe2\x80\xa8! ", 20), "Zoé[2J!");
}

TEST(Text, FoldingIgnoresLetterCaseAndHowAnAccentIsEncodedButNotTheAccent) {
  EXPECT_EQ(fold_case("ZOË Жук"), fold_case("zoe\u0308 жУК"));
  EXPECT_NE(fold_case("Zoë"), fold_case("Zoe"));
  EXPECT_EQ(fold_case("ZO\xcb"), "zo\xcb");
}

TEST(Text, AMisspellingGetsTheNearestWordOrElseTheChoices) {
  constexpr std::array<std::string_view, 2> kWords{"speed", "health"};
  EXPECT_EQ(suggestion("helth", kWords), "; did you mean \"health\"?");
  EXPECT_EQ(suggestion("colour", kWords), "; the choices are speed, health");
}

}  // namespace
}  // namespace wingmate
