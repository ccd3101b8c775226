#include <gmock/gmock.h>

#include "shared/content/load.hpp"
#include "shared/content/toml_edit.hpp"
#include "shared/content/toml_salvage.hpp"
#include "tests/support/scratch_folder.hpp"

namespace wingmate::content {
namespace {

using namespace std::string_view_literals;

std::string first_mistake_in(std::string_view text) {
  const Result<> read = read_toml(text, "f", [](const TomlValue&) {});
  return read ? "" : read.error();
}

Result<SharedContent> load_stage_named(std::string_view name, std::string_view pattern) {
  const ScratchFolder folder;
  return load_files({folder.write("a.toml", fmt::format(R"(name = "{}"
path.way = [[0, 90, -30], [2, 200, 200]]
enemy.scout = {{ sprite = "dart", health = 6, guns = [{{ pattern = "{}" }}] }}
wave = [{{ time = 1, enemy = "scout", path = "way" }}])",
                                                        name, pattern))});
}

/// The whole numbers that survive, each after its table and key, and then the mistakes' lines.
std::string salvaged(std::string_view text) {
  std::string found;
  const std::function<void(const TomlValue&)> list = [&](const TomlValue& table) {
    for (const TomlValue& member : table.members(SIZE_MAX)) {
      found += member.key();
      if (member.key().starts_with('t')) {
        list(member);
      } else if (member.key() == "rows") {
        for (const TomlValue& row : member.items(9)) found += std::to_string(row["x"].integer(0, 9));
      } else {
        found += std::to_string(member.integer(0, 9));
      }
    }
  };
  const auto mistakes = salvage_toml(text, "", [&](const TomlValue& top) {
    found.clear();
    list(top);
  });
  if (!mistakes) return mistakes.error();
  for (const std::string& mistake : *mistakes) found += mistake.substr(0, mistake.find(':', 1));
  return found;
}

TEST(Toml, AFileInAnotherEncodingIsToBeSavedAsUtf8) {
  for (const std::string_view text : {"\xff\xfex\0=\0"sv, "\xfe\xff\0x\0="sv, "x\0=\0"sv, "\0x\0="sv})
    EXPECT_EQ(first_mistake_in(text), "f:1: the file is UTF-16; save it as UTF-8");
  EXPECT_THAT(first_mistake_in("a = 1\nb = \"é\"\nc = \"caf\xe9\"\n"),
              testing::MatchesRegex("f:3: .*Windows-1252; save the file as UTF-8"));
}

TEST(Toml, AWordWithoutItsQuotesIsExplained) {
  for (const char* value : {"Ana", "“Ana”", "no", "yes", "True", "insane", "normal", "fast"})
    EXPECT_THAT(first_mistake_in(fmt::format("a = {}\n", value)), testing::HasSubstr("straight quotes"))
        << value;
  for (const char* text : {"a = \"Ana\n", "a = \"Ana\r\n"})
    EXPECT_THAT(first_mistake_in(text), testing::MatchesRegex("f:1: .*closing quote.*"));
}

TEST(Toml, ABackslashInAPathIsExplained) {
  EXPECT_THAT(load_stage_named("A", R"(garden\fern.xml)").error(),
              testing::AllOf(testing::HasSubstr(R"(a.toml:3: the pattern "garden\fern.xml")"),
                             testing::HasSubstr(R"(\f is an escape, so write /)")));
  for (const char* path : {R"(belt\dart.xml)", R"(belt\up.xml)"})
    EXPECT_THAT(load_stage_named("A", path).error(), testing::HasSubstr("write / in a path"));
}

TEST(Toml, AnEscapeThatDoesNoHarmStillLoads) {
  EXPECT_TRUE(load_stage_named(R"(One\ttwo\f)", R"(belt\\dart.xml)"));
}

TEST(TomlSalvage, ABadLineCostsOnlyItself) {
  for (const char* bad : {"b = 77", "b = loud", "b = \"open", "b =", "b", "= 2", "a = 2", "é = 1",
                          "# caf\xe9", "b = [1,", "b = \"\"\"", "b = { x = 1"}) {
    EXPECT_EQ(salvaged(fmt::format("a = 1\n{}\nc = 3\n[t]\nd = 4\n", bad)), "a1c3td4:2") << bad;
    EXPECT_EQ(salvaged(fmt::format("\xef\xbb\xbf"
                                   "a = 1\r\n{}",
                                   bad)),
              "a1:2")
        << bad;
  }
}

TEST(TomlSalvage, KeysUnderABadHeaderDoNotFallIntoTheTableAbove) {
  for (const char* bad : {"[tb", "[ta]", "[!]", "[other]"})
    EXPECT_EQ(salvaged(fmt::format("[ta]\na = 1\n{}\nb = 2\n[tc]\nc = 3\n", bad)), "taa1tcc3:3") << bad;
}

TEST(TomlSalvage, ABadValueSparesItsNeighboursButNotItsRow) {
  EXPECT_EQ(salvaged("t = { a = 1, b = 77, c = 3 }"), "ta1c3:1");
  EXPECT_EQ(salvaged("[[rows]]\nx = 1\n[[rows]]\nx = 77\n[[rows]]\n[[rows]]\nx = 4"), "rows14:4:5");
  EXPECT_EQ(salvaged("rows = [\n{ x = 1 },\n{ x = ? },\n{ x = 3 },\n]"), "rows13:3");
  EXPECT_EQ(salvaged("rows = [\n{ x = 1 },\n\n{ x = 2 },\n[t]\na = 1"), "ta1:1");
}

TEST(TomlSalvage, AFileOfNothingButMistakesIsGivenUp) {
  std::string text;
  for (int line = 0; line < 200; ++line) text += "?\n";
  EXPECT_FALSE(salvage_toml(text, "", [](const TomlValue&) {}));
}

TEST(TomlEdit, OnlyTheValueIsReplaced) {
  EXPECT_EQ(with_entry("\xef\xbb\xbf\"A\"\t=  'é翼'  # é\r\nb = ?\r\n", {"", "a", "2"}),
            "\xef\xbb\xbf\"A\"\t=  2  # é\r\nb = ?\r\n");
  EXPECT_EQ(with_entry("a = [\n 1,\n] # c\nb = 1", {"", "a", "2"}), "a = 2 # c\nb = 1");
  EXPECT_EQ(with_entry("t = { é = 1 }\nT.a = 1_0", {"t", "a", "2"}), "t = { é = 1 }\nT.a = 2");
  EXPECT_EQ(with_entry("t = { b = \"翼\", a = -1.5 }", {"t", "a", "2"}), "t = { b = \"翼\", a = 2 }");
  EXPECT_EQ(with_entry("a = 1\n[t]\na = true#c\n", {"t", "a", "2"}), "a = 1\n[t]\na = 2#c\n");
}

TEST(TomlEdit, ANewKeyTakesTheFormOfItsTable) {
  const TomlEntry entry{"t", "a", "2"};
  EXPECT_EQ(with_entry("[t] # c\nb = 1\n\n# d\n[u]\n", entry), "[t] # c\nb = 1\na = 2\n\n# d\n[u]\n");
  EXPECT_EQ(with_entry("[t]\r\n[u]\r\n", entry), "[t]\r\na = 2\r\n[u]\r\n");
  EXPECT_EQ(with_entry("T.b = 1\nc = 1", entry), "T.b = 1\nT.a = 2\nc = 1");
  EXPECT_EQ(with_entry("t = {b=1} # c", entry), "t = {b=1, a = 2} # c");
  EXPECT_EQ(with_entry("t = {} # c", entry), "t = { a = 2 } # c");
  EXPECT_EQ(with_entry("b = 1", entry), "b = 1\n\n[t]\na = 2\n");
}

TEST(TomlEdit, ANewKeyAtTheTopStaysAboveEveryHeader) {
  const TomlEntry entry{"", "a", "2"};
  EXPECT_EQ(with_entry("", entry), "a = 2\n");
  EXPECT_EQ(with_entry("\xef\xbb\xbf[t]\n", entry),
            "\xef\xbb\xbf"
            "a = 2\n[t]\n");
  EXPECT_EQ(with_entry("# c\n[t\nb = 1\n", entry), "# c\na = 2\n[t\nb = 1\n");
  EXPECT_EQ(with_entry("t.b = [\n1]\n\n[[u]]\n", entry), "t.b = [\n1]\na = 2\n\n[[u]]\n");
}

}  // namespace
}  // namespace wingmate::content
