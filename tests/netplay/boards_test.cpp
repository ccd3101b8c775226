// Which runs a room hands to the leaderboards, and what it notes of them.
#include <gmock/gmock.h>

#include "client/session/wanderer.hpp"
#include "shared/core/files.hpp"
#include "tests/netplay/rig.hpp"

namespace wingmate::support {
namespace {

using server::RunRecord;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

class RunsForBoards : public ::testing::Test {
 protected:
  server::ServerOptions keeping(sim::Rules rules = {}) {
    return {.rules = rules,
            .keep_run = [this](server::JudgedRun run) { runs.push_back(std::move(run.record)); },
            .campaign = content};
  }

  Machine& enter(const std::string& name, sim::Buttons buttons = button::kFire) {
    Machine& machine =
        arrive(network, {.name = name, .code = "ROOM", .contents = {content}, .always_ready = true});
    machine.draws = false;
    machine.pilot = holding(buttons);
    return machine;
  }

  std::uint64_t score(const Machine& machine) {
    EXPECT_TRUE(network.run_until([&] { return network.scene_of(machine).score.points > 0; }, 20));
    return network.scene_of(machine).score.points;
  }

  void press_in_pause(Machine& machine, sim::Buttons buttons) {
    for (const sim::Buttons tap : {button::kPause, buttons}) {
      machine.pilot = tapping(tap);
      network.run(0.4);
    }
  }

  /// The best points that the tape gives, flown from an empty scene.
  [[nodiscard]] std::uint64_t proof_of(const RunRecord& run) const {
    sim::Scene scene{.tick = run.began};
    sim::Events events;
    std::optional start = run.rules;
    std::uint64_t best = 0;
    EXPECT_TRUE(server::play_tape(run.tape.value(), [&](const server::SeatInputs& inputs) {
      sim::step(scene, *content, {inputs, std::exchange(start, std::nullopt)}, events);
      best = std::max(best, scene.score.points);
      return true;
    }));
    return best;
  }

  content::SharedContent content = proving_ground();
  std::vector<RunRecord> runs;
  VirtualNetwork network{content, keeping()};
};

TEST_F(RunsForBoards, HoweverARunEndsItIsHandedOverOnceWithInputsThatGiveItsScore) {
  Machine& ann = enter("Ann");
  ann.pilot = client::Wanderer{1};
  network.run(4);
  score(ann);
  press_in_pause(ann, button::kRetry);
  ASSERT_EQ(runs.size(), 1);

  ann.pilot = client::Wanderer{2};
  score(ann);
  press_in_pause(ann, button::kRetire);
  ASSERT_EQ(runs.size(), 2);

  ann.pilot = client::Wanderer{3};
  network.run(2);
  score(ann);
  ann.session().leave();
  network.run(0.5);
  ASSERT_EQ(runs.size(), 3);

  const std::uint64_t last = score(enter("Bo"));
  network.server().close_all();
  ASSERT_EQ(runs.size(), 4);
  EXPECT_EQ(runs[3].feat.points, last);
  for (const RunRecord& run : runs) {
    EXPECT_EQ(proof_of(run), run.feat.points);
    EXPECT_EQ(std::ranges::count(runs, run.token, &RunRecord::token), 1);
  }
}

TEST_F(RunsForBoards, ARunThatReachesItsEndingIsCleared) {
  content = load_stage(R"(name = "Short"
                          path.past = [[0, 20, -20], [1, 20, 100], [2, -40, 100]]
                          enemy.dart = { sprite = "dart", health = 1 }
                          wave = [{ time = 0, enemy = "dart", path = "past" }])")
                .value();
  network.replace_server(content, keeping());
  Machine& ann = enter("Ann");
  ASSERT_TRUE(network.run_until([&] { return network.scene_of(ann).run.phase == sim::Phase::Ending; }, 30));
  network.run(1.5);
  ann.pilot = tapping(button::kConfirm);
  network.run(0.5);
  EXPECT_TRUE(runs.at(0).feat.cleared);
  EXPECT_EQ(proof_of(runs[0]), runs[0].feat.points);
}

TEST_F(RunsForBoards, AFriendWhoDropsInAndLeavesMakesItARunOfTwo) {
  Machine& ann = enter("Ann");
  Machine& bo = enter("Bo");
  bo.session().leave();
  score(ann);
  network.server().close_all();
  EXPECT_THAT(runs.at(0).feat.crew,
              testing::ElementsAre(protocol::Flier{"Ann", "spread"}, protocol::Flier{"Bo", "spread"}));
}

TEST_F(RunsForBoards, RunsThatCannotBeComparedAreLeftOut) {
  server::ServerOptions other_stages = keeping();
  other_stages.campaign = storm();
  for (const server::ServerOptions& options : {keeping({.one_stage = true}), keeping({.endless = true}),
                                               keeping({.fixed_rank = 0.5F}), other_stages}) {
    network.replace_server(content, options);
    Machine& ann = enter("Ann");
    score(ann);
    network.server().close_all();
    EXPECT_THAT(runs, IsEmpty());
  }
}

TEST_F(RunsForBoards, ARunThatWasMuchCoveredIsLeftOutAndItsPlayersAreTold) {
  Machine& ann = enter("Ann");
  score(ann);
  // A ship that comes back is safe for a second or so.
  for (int comeback = 0; comeback < 12; ++comeback) {
    ann.session().look_away(true);
    network.run(0.1);
    ann.session().look_away(false);
    network.run(1);
  }
  press_in_pause(ann, button::kRetire);
  EXPECT_THAT(runs, IsEmpty());
  EXPECT_THAT(ann.session().chat().at(0).text, HasSubstr("not on the leaderboards"));
}

TEST_F(RunsForBoards, APartnersOutageDoesNotCountAsCover) {
  Machine& ann = enter("Ann");
  enter("Bo").link.out = true;
  network.run(13);
  score(ann);
  network.server().close_all();
  EXPECT_EQ(runs.size(), 1);
}

TEST_F(RunsForBoards, ARunKeepsItsTokenAndItsInputsThroughARestart) {
  Machine& ann = enter("Ann");
  ann.pilot = client::Wanderer{1};
  score(ann);
  const Bytes file = server::write_saved_rooms(network.server().save_games());
  network.server().close_for_restart();
  network.replace_server(content, keeping());
  network.server().resume(server::read_saved_rooms(file, content).value());
  ASSERT_TRUE(network.run_until([&] { return score(ann) > runs.at(0).feat.points; }, 30));
  network.server().close_all();
  ASSERT_EQ(runs.size(), 2);
  EXPECT_EQ(runs[1].token, runs[0].token);
  EXPECT_EQ(proof_of(runs[1]), runs[1].feat.points);
}

TEST_F(RunsForBoards, ARunThatWasSavedInFormat3IsTakenUpAndGetsARowWithoutInputs) {
  if constexpr (sim::kRulesVersion != 2)
    GTEST_SKIP() << "no game of format 3 has these rules, so its reader can go";
  const std::string file =
      read_file(WINGMATE_TEST_DATA "/released/saved-rooms/format-3.rooms", 1 << 20).value();
  const std::vector<server::SavedRoom> rooms =
      server::read_saved_rooms(Bytes(file.begin(), file.end()), content).value();
  content = rooms.at(0).content;
  network.replace_server(content, keeping());
  network.server().resume(rooms);
  network.run(0.1);
  network.server().close_all();
  EXPECT_EQ(protocol::crew_text(runs.at(0).feat), "Bot 1 & Bot 2");
  EXPECT_EQ(runs[0].feat.points, rooms[0].scene.score.points);
  EXPECT_FALSE(runs[0].tape);
}

TEST(RunLog, TheBestPointsStayWithThoseWhoWonThem) {
  Sortie sortie{proving_ground()};
  server::RunLog log{1, sortie.scene, 100, false};
  const auto step = [&](Seat seat, const std::string& name, std::uint64_t points) {
    sortie.scene.score.points = points;
    ++sortie.scene.run.elapsed;
    log.note_flier(seat, name, sortie.scene, sortie.content);
    log.note_step({}, sortie.scene);
    return std::pair(protocol::crew_text(log.record().feat), log.record().feat.points);
  };
  step(0, "Ann", 500);
  EXPECT_THAT(step(1, "Bo", 0), testing::Pair("Ann", 500));
  EXPECT_THAT(step(1, "Bo", 600), testing::Pair("Ann & Bo", 600));
}

TEST(RunLog, ASeatIsCreditedToWhoeverFlewItLongestAndABriefVisitorIsNoCrew) {
  Sortie sortie{proving_ground()};
  server::RunLog log{1, sortie.scene, 100, false};
  const auto crew_after = [&](Tick ticks, const PerSeat<std::string>& names) {
    while (ticks-- > 0) {
      ++sortie.scene.run.elapsed;
      for (const Seat seat : kSeats) {
        if (!names[seat].empty()) log.note_flier(seat, names[seat], sortie.scene, sortie.content);
      }
      log.note_step({}, sortie.scene);
    }
    return protocol::crew_text(log.record().feat);
  };
  crew_after(900, {"Ann", ""});
  EXPECT_EQ(crew_after(50, {"Ann", "Rude"}), "Ann");
  EXPECT_EQ(crew_after(200, {"Cy", "Bo"}), "Ann & Bo");
  EXPECT_EQ(crew_after(800, {"Cy", "Bo"}), "Cy & Bo");
}

TEST(RunLog, AGauntletIsADailyOneOnlyOnTheDayOfItsSeed) {
  const auto day_of = [](sim::Mode mode, sim::Day today) {
    return server::RunLog(1, {.rules = {.seed = sim::daily_seed(100), .mode = mode}}, today, true)
        .record()
        .day;
  };
  EXPECT_EQ(day_of(sim::Mode::Gauntlet, 100), 100);
  EXPECT_EQ(day_of(sim::Mode::Gauntlet, 101), std::nullopt);
  EXPECT_EQ(day_of(sim::Mode::Campaign, 100), std::nullopt);
}

TEST(RunRecord, CoverCountsOnlyPastBothItsGraceAndItsShare) {
  const auto much = [](Tick covered, std::uint32_t flown) {
    return RunRecord{.feat = {.ticks = flown}, .covered_ticks = covered}.much_covered();
  };
  EXPECT_FALSE(much(600, 600));
  EXPECT_FALSE(much(5000, 50'000));
  EXPECT_TRUE(much(5001, 50'000));
}

TEST(InputTape, GivesBackEveryInputUntilItIsFull) {
  RandomInputs random{1, {}};
  server::InputTape tape;
  std::vector<server::SeatInputs> put(5000);
  for (server::SeatInputs& inputs : put) ASSERT_TRUE(tape.append(inputs = random.next().seats));
  std::vector<server::SeatInputs> got;
  EXPECT_TRUE(server::play_tape(tape.bytes(), [&](const server::SeatInputs& inputs) {
    got.push_back(inputs);
    return true;
  }));
  EXPECT_TRUE(got == put);
  EXPECT_LT(tape.bytes().size(), 1.2 * put.size());

  EXPECT_FALSE(server::InputTape(Bytes(server::kMostTapeBytes), 0).append({}));
  EXPECT_FALSE(server::InputTape({}, server::kMostTapeTicks).append({}));
}

}  // namespace
}  // namespace wingmate::support
