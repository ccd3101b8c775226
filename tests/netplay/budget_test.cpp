// One room never harms another.
#include <gmock/gmock.h>

#include "shared/protocol/scene_transfer.hpp"
#include "tests/netplay/rig.hpp"

namespace wingmate::support {
namespace {

content::SharedContent heavy_case(const char* name) {
  return content::load_files({std::filesystem::path(WINGMATE_TEST_DATA) / name}).value();
}

/// It runs no scene of its own, which keeps a test of heavy scenes quick.
client::SessionOptions light_player(const char* code) {
  return {.code = code, .always_ready = true, .light = true};
}

/// One burst of bullets that stand still, each with a script of this body.
content::SharedContent burst(int bullets, const char* script) {
  const std::string pattern = fmt::format(
      R"(<bulletml><action label="top"><repeat><times>{}</times><action><fire><speed>0</speed><bullet>
         <action>{}</action></bullet></fire></action></repeat><wait>99999</wait></action></bulletml>)",
      bullets, script);
  return content::load_source({{{{{"burst.xml", 0}, true}}, 1}, {pattern}}).value();
}

constexpr const char* kReaiming = R"(<repeat><times>99999</times><action>
    <changeDirection><direction type="aim">0</direction><term>1</term></changeDirection><wait>1</wait>
    </action></repeat>)";

TEST(Budget, ARoomPastItEndsAloneAndWithItsReason) {
  for (const char* name : {"all-homing.xml", "many-parameters.xml"}) {
    std::string log;
    Pair pair;
    pair.network.server().reconfigure(
        server::make_offer(heavy_case(name)),
        {.rules = {.endless = true}, .log = [&](const std::string& line) { log += line; }});
    const Machine& heavy = pair.network.add(light_player("HEAVY"));
    ASSERT_TRUE(pair.network.run_until([&] { return heavy.session().closure().has_value(); }, 3)) << name;
    EXPECT_EQ(heavy.session().closure(), Closure::TooHeavy);
    EXPECT_THAT(log, ::testing::HasSubstr("is too heavy"));
    EXPECT_TRUE(is_flying(pair.network, pair.first));
  }
}

TEST(Budget, SparesARoomThatIsAloneButNeverLetsItKeepOthersOut) {
  VirtualNetwork network{burst(500, kReaiming), {.room_budget = 5000}};
  const Machine& heavy = network.add(light_player("HEAVY"));
  network.run(3);
  EXPECT_FALSE(heavy.session().closure());
  network.server().set_headroom({.rooms = 0, .overloaded = true});
  const Machine& neighbour = arrive(network, {.code = "OTHER"});
  EXPECT_EQ(heavy.session().closure(), Closure::TooHeavy);
  EXPECT_EQ(neighbour.session().standing(), Standing::Joined);
}

TEST(Budget, IsCutWhileTheMachineIsBehind) {
  VirtualNetwork network{burst(500, kReaiming), {.room_budget = 25'000}};
  const Machine& heavy = network.add(light_player("HEAVY"));
  network.add({.code = "OTHER"});
  network.run(3);
  EXPECT_FALSE(heavy.session().closure());
  network.server().set_headroom({.behind = true});
  network.run(3);
  EXPECT_EQ(heavy.session().closure(), Closure::TooHeavy);
}

TEST(Budget, TheStormAndAThickSteeredAttackFitEvenWhenItIsCut) {
  for (const content::SharedContent& content : {storm(), burst(3000, kReaiming)}) {
    Sortie sortie{content, 2, {.fixed_rank = 1, .endless = true}};
    sortie.run(content->digest == storm()->digest ? 6 * kTicksPerSecond : 10);
    EXPECT_GE(sortie.scene.barrage.size(), 3000);
    EXPECT_GT(server::work_of(sortie.scene), 10'000);
    EXPECT_LT(server::work_of(sortie.scene), server::kUsualRoomBudget / 4);
  }
}

TEST(LargeScenes, AreJoinedPieceByPieceWithinEachTicksShare) {
  const content::SharedContent content = burst(90'000, "<wait>99999</wait>");
  VirtualNetwork network{content};
  const Machine& first = network.add(light_player("BIG"));
  ASSERT_TRUE(network.run_until(
      [&] { return first.session().seat() && network.scene_of(first).barrage.size() > 0; }, 5));
  ASSERT_GT(network.scene_of(first).barrage.bytes(),
            4 * protocol::kPiecesPerReceipt * protocol::kScenePieceBytes);

  Machine& joiner = network.add({.intent = protocol::Intent::Watch, .code = "BIG", .contents = {content}});
  joiner.draws = false;
  std::map<Time, int> pieces_by_tick;
  joiner.tamper_down = [&](protocol::ServerMessage& message) {
    if (std::holds_alternative<protocol::FullSnapshot>(message)) ++pieces_by_tick[network.now()];
    return true;
  };
  ASSERT_TRUE(network.run_until([&] { return joiner.session().standing() == Standing::Joined; }, 10));
  EXPECT_EQ(joiner.shown_scene().confirmed.barrage.size(), 90'000);
  EXPECT_GT(pieces_by_tick.size(), 4 * protocol::kPiecesPerReceipt);
  for (const auto& [time, pieces] : pieces_by_tick) EXPECT_EQ(pieces, 1);
}

TEST(LargeScenes, WaitForAReceiverThatIsFarBehind) {
  Sortie sortie{burst(90'000, "<wait>99999</wait>")};
  sortie.run(2);
  protocol::SceneUpload upload{sortie.scene};
  while (upload.may_go_on() && upload.left() > 0) std::ignore = upload.next_piece();
  EXPECT_GT(upload.left(), 0);
  upload.take_receipt();
  EXPECT_TRUE(upload.may_go_on());
}

}  // namespace
}  // namespace wingmate::support
