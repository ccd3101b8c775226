// Each of the report's counters stays at nothing in a good game, and rises in the bad one that it is there
// for.
#include <gmock/gmock.h>

#include "client/session/compose.hpp"
#include "tests/netplay/rig.hpp"

namespace wingmate::support {
namespace {

struct InALightStorm : Pair {
  explicit InALightStorm(LinkModel link = {.rtt_ms = 100}) : Pair(link, endless(0.01F), storm()) {}
};

TEST(Counters, AreAllNothingInAGoodGame) {
  InALightStorm pair;
  pair.second.pilot = holding(0);
  pair.network.run(1);
  const client::Report at_the_start = pair.first.report();
  pair.network.run(60);
  const client::Report report = pair.first.report();
  EXPECT_GT(report.hits, 20);
  EXPECT_EQ(
      report.unseen_hits + report.false_hits + report.covered_ticks + report.stalls + report.late_inputs, 0);
  EXPECT_EQ(report.input_delay(), 0);
  EXPECT_EQ(report.partner_jump_px(), at_the_start.partner_jump_px());
  EXPECT_EQ(report.returned_bullets, at_the_start.returned_bullets);
}

TEST(Counters, HitsAreUnseenAndFalseWhenTheServerFliesTheShipElsewhere) {
  InALightStorm pair{kHomeLink};
  pair.first.tamper_up = [](protocol::ClientMessage& message) {
    if (auto* inputs = std::get_if<protocol::Inputs>(&message)) {
      for (protocol::InputRun& run : inputs->runs.runs) run.packed ^= button::kLeft | button::kRight;
    }
    return true;
  };
  pair.network.run(60);
  EXPECT_GT(pair.first.report().unseen_hits * 2, pair.first.report().hits);
  EXPECT_GT(pair.first.report().false_hits, 10);
}

TEST(Counters, HitsAreUnseenIfNothingIsDrawnThoughEachWasPredicted) {
  InALightStorm pair;
  pair.first.draws = false;
  pair.network.run(1);
  const client::Report before = pair.first.report();
  pair.network.run(30);
  EXPECT_GT(pair.first.report().hits, before.hits + 10);
  EXPECT_EQ(pair.first.report().unseen_hits - before.unseen_hits, pair.first.report().hits - before.hits);
}

TEST(Counters, HitsAreUnseenIfThePictureLeavesTheBulletsOut) {
  InALightStorm pair;
  pair.first.draws = false;
  pair.first.after_frame = [&] {
    client::Flight& flight = pair.first.session().flight();
    client::compose(pair.first.shown_scene(), flight.take_cues(), pair.first.picture);
    pair.first.picture.bullets = {};
    flight.note_drawn(pair.first.picture);
  };
  pair.network.run(30);
  EXPECT_GT(pair.first.report().unseen_hits, 10);
}

TEST(Counters, HitsAreUnseenOnAShipThatWasShownShielded) {
  InALightStorm pair;
  pair.second.pilot = holding(0);
  pair.first.after_frame = [&] {
    const_cast<sim::Scene&>(pair.first.shown_scene().scene).ships[0].shield = 9;
  };
  pair.network.run(30);
  EXPECT_GT(pair.first.report().unseen_hits, 10);
}

TEST(Counters, HitsDuringARejoinCount) {
  InALightStorm pair;
  const client::Report before = pair.first.report();
  pair.first.tamper_down = [](protocol::ServerMessage& message) {
    return !std::holds_alternative<protocol::FullSnapshot>(message);
  };
  // The client has no scene, and yet the server is told that it flies.
  pair.first.tamper_up = [](protocol::ClientMessage& message) {
    if (auto* inputs = std::get_if<protocol::Inputs>(&message)) {
      for (protocol::InputRun& run : inputs->runs.runs)
        run.packed = protocol::pack({0, sim::Presence::Flying});
    }
    return true;
  };
  pair.first.rebind();
  pair.network.run(60);
  ASSERT_TRUE(pair.first.session().flight().needs_scene());
  EXPECT_GT(pair.first.report().unseen_hits, before.unseen_hits + 3);
}

TEST(Counters, AnOutageCoversStallsMakesInputsLateAndBringsBulletsInMidFlight) {
  InALightStorm pair;

  pair.first.link.out = true;
  pair.network.run(1.5);
  pair.first.link.out = false;
  pair.network.run(4);
  const client::Report report = pair.first.report();
  EXPECT_NEAR(report.stalls, 70, 8);
  EXPECT_GT(report.covered_ticks, 90);
  EXPECT_GT(report.late_inputs, 0);
  EXPECT_GT(report.returned_bullets, 0);
  EXPECT_EQ(pair.second.report().covered_ticks + pair.second.report().stalls, 0);
}

TEST(Counters, BulletsReturnAfterABombThatNeverArrived) {
  InALightStorm pair;
  const std::uint64_t before = pair.first.report().returned_bullets;
  pair.first.pilot = tapping(button::kBomb);
  pair.first.tamper_up = [](protocol::ClientMessage& message) {
    if (auto* inputs = std::get_if<protocol::Inputs>(&message)) {
      for (protocol::InputRun& run : inputs->runs.runs)
        run.packed = protocol::pack({0, sim::Presence::Flying});
    }
    return true;
  };
  pair.network.run(1);
  EXPECT_GT(pair.first.report().returned_bullets, before + 10);
}

TEST(Counters, ASlowerLinkDelaysTheShipAndCorrectsThePartnerFarther) {
  InALightStorm near{{.rtt_ms = 20}};
  InALightStorm far{{.rtt_ms = 700}};
  near.network.run(20);
  far.network.run(20);
  EXPECT_GT(far.first.report().input_delay(), 10);
  EXPECT_GT(near.first.report().partner_jump_px(), 0);
  EXPECT_GT(far.first.report().partner_jump_px(), 3 * near.first.report().partner_jump_px());
}

TEST(Counters, TheReportSumsCountsAndPoolsTheRest) {
  std::array<client::Report, 2> reports{
      {{.inputs = 1, .false_hits = 2, .input_delay_sum = 4}, {.inputs = 3, .false_hits = 1}}};
  for (int jump = 0; jump < 199; ++jump) reports[0].partner_jumps.add(7);
  reports[1].partner_jumps.add(300);
  EXPECT_THAT(client::to_json(client::combine(reports)),
              testing::AllOf(testing::HasSubstr(R"("false_hits":3,"returned_bullets":0,"covered_ticks":0,)"),
                             testing::HasSubstr(R"("input_delay":1,"partner_jump_px":7)")));
}

}  // namespace
}  // namespace wingmate::support
