#include "tests/unit/pattern/range.hpp"

namespace wingmate::pattern::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::StartsWith;

std::string error_in(const Xml& xml) {
  const Result<Program> program = compile(xml, "a.xml");
  return program ? "no error" : program.error();
}

std::string many(int count, const std::string& text) {
  std::string all;
  for (int i = 0; i < count; ++i) all += text;
  return all;
}

std::string utf16(std::u16string_view text, bool big_endian) {
  std::string bytes;
  for (const char16_t unit : text) {
    bytes += static_cast<char>(big_endian ? unit >> 8 : unit);
    bytes += static_cast<char>(big_endian ? unit : unit >> 8);
  }
  return bytes;
}

TEST(Compiler, AMisspellingGetsItsLineAndASuggestion) {
  EXPECT_EQ(error_in(file("\n\n<wiat>1</wiat>")), "a.xml:3: unknown element <wiat>; did you mean \"wait\"?");
  EXPECT_EQ(error_in(file("\n" + wait("$rnak"))),
            "a.xml:2: bad expression in <wait>: unknown variable \"$rnak\"; did you mean \"$rank\"?");
  EXPECT_EQ(error_in(file(named("actionRef", "spirl"), named("action", "spiral"))),
            "a.xml:1: unknown label \"spirl\": no <action> has it; did you mean \"spiral\"?");
  EXPECT_THAT(error_in(file(fire(direction("0", "Aim")))), HasSubstr("did you mean \"aim\"?"));
}

TEST(Compiler, AMisplacedOrMissingElementIsNamed) {
  EXPECT_THAT(error_in(file(speed("1"))), HasSubstr("<speed> cannot be inside <action>"));
  EXPECT_THAT(error_in(file(tag("fire"))), HasSubstr("<fire> needs <bullet> or <bulletRef>"));
  EXPECT_THAT(error_in(file(tag("repeat", tag("action")))), HasSubstr("<repeat> needs <times>"));
  EXPECT_THAT(error_in(file(named("fireRef", "f"), named("fire", "f"))), HasSubstr("<fire> needs"));
  EXPECT_THAT(error_in(file(tag("fire", named("bulletRef", "b")))), HasSubstr("unknown label"));
  EXPECT_THAT(error_in(file(fire(speed("")))), HasSubstr("<speed>: it is empty"));
  EXPECT_THAT(error_in(file(named("wait", "w", "1"))), HasSubstr("<wait> has no attribute"));
  EXPECT_THAT(error_in(file(tag("fireRef"))), HasSubstr("needs a label"));
  EXPECT_THAT(error_in(tag("bulletml", named("action", "main"))), HasSubstr("starts with \"top\""));
  EXPECT_THAT(error_in("<svg/>"), HasSubstr("expected <bulletml>"));
  EXPECT_THAT(error_in(file(file(""))), HasSubstr("<bulletml> cannot be inside"));
}

TEST(Compiler, ABadExpressionIsRefusedEvenWhereNothingRunsIt) {
  for (const char* formula : {"1 +", "(1", "1)", "12px", "1,5", ".", "nan", "1e999", "$", "$99"}) {
    EXPECT_THAT(error_in(file("", named("action", "unused", wait(formula)))), HasSubstr("bad expression"))
        << formula;
  }
}

TEST(Compiler, AFileCutShortAnywhereIsRefused) {
  const Xml whole = file(repeat("2", fire(direction("1")) + "<!-- rest -->"));
  for (std::size_t size = 0; size < whole.size(); ++size) {
    EXPECT_THAT(error_in(whole.substr(0, size)), StartsWith("a.xml:1: bad XML")) << size;
  }
}

TEST(Compiler, ReadsFilesAsTheyAreFound) {
  const Xml top = named("action", "top", fire());
  const Xml doctype = "<!DOCTYPE bulletml SYSTEM 'bulletml.dtd'>\r\n";
  const Xml shift_jis = "<?xml version='1.0' encoding='Shift_JIS'?><!-- \x92\x65\x96\x8b -->";
  for (const Xml& xml : {doctype + tag("bulletml", top, "xmlns='urn:bulletml'"),
                         "\xef\xbb\xbf" + tag("bulletml", top), shift_jis + tag("bulletml", top)}) {
    EXPECT_EQ(Range(xml).run(1).size(), 1) << xml;
  }
}

TEST(Compiler, LinesAreRightInAnyEncodingAndWithAnyLineEnd) {
  const std::u16string text =
      u"\ufeff<bulletml><!-- 弾幕弾幕弾幕弾幕弾幕 -->\r\n\r\n<oops/>\n\n\n\n\n\n\n\n</bulletml>";
  EXPECT_THAT(error_in(utf16(text, false)), StartsWith("a.xml:3: unknown element <oops>"));
  EXPECT_THAT(error_in(utf16(text, true)), StartsWith("a.xml:3: unknown element <oops>"));
  EXPECT_THAT(error_in("<bulletml>\r\r\n\n<oops/></bulletml>"), StartsWith("a.xml:4: "));
}

TEST(Compiler, RefusesWhatIsTooLargeOrTooDeep) {
  EXPECT_THAT(error_in(file(std::string(kMostPatternBytes, ' '))), HasSubstr("larger than"));
  EXPECT_THAT(error_in(file(many(50'000, "<action>") + many(50'000, "</action>"))), HasSubstr("nested over"));
  EXPECT_THAT(error_in(file(wait(many(100'000, "(-")))), HasSubstr("nested over"));
  EXPECT_THAT(error_in(file("", many(64, named("action", "top")))), HasSubstr("top actions"));
}

TEST(Compiler, RefusesReferencesThatGrowWithoutMeasure) {
  const auto chain = [](int links, int calls, const Xml& before) {
    Xml actions = named("action", std::to_string(links));
    for (int i = 0; i < links; ++i) {
      actions +=
          named("action", std::to_string(i), before + many(calls, named("actionRef", std::to_string(i + 1))));
    }
    return file(named("actionRef", "0"), actions);
  };
  EXPECT_THAT(error_in(chain(9, 10, "")), HasSubstr("too large"));
  EXPECT_THAT(error_in(chain(1000, 1, "")), HasSubstr("nested over"));
  EXPECT_THAT(error_in(chain(20, 1, wait("$32"))), HasSubstr("in use at once"));
}

TEST(Compiler, RefusesReferencesThatTakeLongToFollowThoughTheyMakeFewInstructions) {
  const Xml deep = named("action", "deep", many(150, "<action>") + many(150, "</action>"));
  EXPECT_THAT(error_in(file(many(20'000, "<actionRef label='deep'/>"), deep)),
              HasSubstr("commands and instructions"));
}

}  // namespace
}  // namespace wingmate::pattern::testing
