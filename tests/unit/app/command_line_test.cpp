#include "client/app/command_line.hpp"

#include <gtest/gtest.h>

namespace wingmate::app {
namespace {

TEST(CommandLine, AReplayStartsAtSecondsOrAtATimeAsTheViewerShowsIt) {
  const auto start_of = [](const char* at) -> std::optional<double> {
    const std::array words{"wingmate", "replay", "run.wmreplay", "--at", at};
    const std::variant<Request, int> read = read_command_line(words.size(), words.data());
    const Request* request = std::get_if<Request>(&read);
    return request != nullptr ? std::optional(request->at_seconds) : std::nullopt;
  };
  EXPECT_EQ(start_of("95.5"), 95.5);
  EXPECT_EQ(start_of("1:35"), 95);
  EXPECT_EQ(start_of("70:09"), 4209);
  for (const char* bad : {"1:60", "1:", ":5", "1:-5", "1:02:03", "soon"}) EXPECT_FALSE(start_of(bad)) << bad;
}

TEST(CommandLine, AShipThatIsNotTheGamesOwnNeedsAStageOrPackToBringIt) {
  const auto takes = [](std::vector<const char*> words) {
    words.insert(words.begin(), "wingmate");
    return std::holds_alternative<Request>(read_command_line(static_cast<int>(words.size()), words.data()));
  };
  EXPECT_TRUE(takes({"--ship", "LANCE"}));
  EXPECT_TRUE(takes({"solo", "--ship", "pea", "--pack", "garden.zip"}));
  EXPECT_TRUE(takes({"preview", "garden.toml", "--ship", "pea"}));
  EXPECT_FALSE(takes({"--ship", "pea"}));
  EXPECT_FALSE(takes({"solo", "--ship", "pea"}));
  EXPECT_FALSE(takes({"solo", "--ship", ""}));
  EXPECT_FALSE(takes({"join", "localhost", "--ship", "pea"}));
}

}  // namespace
}  // namespace wingmate::app
