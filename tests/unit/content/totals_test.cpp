// Small files must not make large memory or a long wait, whether they come from disk or from a server.
#include <gmock/gmock.h>

#include "tests/support/scratch_folder.hpp"
#include "tests/support/sortie.hpp"

namespace wingmate::content {
namespace {

using ::testing::HasSubstr;

/// About a kilobyte that fires 32,768 bullets, each written out. `number` makes its text differ.
std::string doubling_pattern(int number) {
  constexpr int kLevels = 15;
  std::string xml =
      fmt::format("<bulletml><!-- {} --><action label='top'><actionRef label='0'/></action>", number);
  for (int level = 0; level < kLevels; ++level) {
    xml += fmt::format("<action label='{0}'><actionRef label='{1}'/><actionRef label='{1}'/></action>", level,
                       level + 1);
  }
  return xml + fmt::format("<action label='{}'><fire><bullet/></fire></action></bulletml>", kLevels);
}

std::string stage_firing(const support::PatternTexts& patterns) {
  std::string stage = "name = 'Many'\npath.p = [[0, 0, 0]]\nwave = [{ time = 0, enemy = '0', path = 'p' }]\n";
  int number = 0;
  for (const auto& [name, text] : patterns) {
    stage += fmt::format("enemy.{} = {{ sprite = 'dart', health = 1, guns = [{{ pattern = '{}' }}] }}\n",
                         number++, name);
  }
  return stage;
}

/// What loading such a stage says: first from disk, and then from a server.
std::vector<std::string> verdicts_on(int count, const auto& pattern_text) {
  const ScratchFolder folder;
  support::PatternTexts patterns;
  for (int i = 0; i < count; ++i) {
    const std::string name = fmt::format("{}.xml", i);
    folder.write(name, patterns[name] = pattern_text(i));
  }
  const std::string stage = stage_firing(patterns);
  const auto verdict = [](const Result<SharedContent>& content) { return content ? "ok" : content.error(); };
  return {verdict(load_files({folder.write("many.toml", stage)})),
          verdict(support::load_stage(stage, patterns))};
}

TEST(Totals, PatternsThatGrowWhenWrittenOutAreRefusedTogether) {
  EXPECT_THAT(verdicts_on(4, doubling_pattern), ::testing::Each("ok"));
  EXPECT_THAT(verdicts_on(400, doubling_pattern),
              ::testing::Each(HasSubstr("over 2097152 commands and instructions in all")));
}

TEST(Totals, CopiesOfOnePatternAreCompiledOnce) {
  EXPECT_THAT(verdicts_on(400, [](int) { return doubling_pattern(0); }), ::testing::Each("ok"));
}

TEST(Totals, APatternCountsEveryTimeThatItIsNamed) {
  const ScratchFolder folder;
  folder.write("a.xml", "<bulletml><action label='top'/></bulletml>" + std::string(1'000'000, ' '));
  support::PatternTexts aliases;
  for (std::string name = "a.xml"; aliases.size() < 70; name.insert(0, "./")) aliases[name] = "";
  const Result<SharedContent> content = load_files({folder.write("many.toml", stage_firing(aliases))});
  ASSERT_FALSE(content);
  EXPECT_THAT(content.error(), HasSubstr("every time that it is named"));
}

TEST(Totals, AStageCountsEveryTimeThatAServerListsIt) {
  Source source =
      support::load_stage(stage_firing({{"aimed", ""}}) + std::string(1'000'000, ' ')).value()->source;
  source.outline.stages.resize(17, StageOutline{source.outline.stages[0]});
  const Result<SharedContent> content = load_source(source);
  ASSERT_FALSE(content);
  EXPECT_THAT(content.error(), HasSubstr("the stages take more than"));
}

}  // namespace
}  // namespace wingmate::content
