#include "shared/protocol/codec.hpp"
#include "tests/netplay/rig.hpp"

namespace wingmate::support {
namespace {

/// A ship that sits in this storm unprotected is hit within a second.
struct InAStorm : Pair {
  InAStorm() : Pair(kHomeLink, endless(0.3F), storm()) { network.run(5); }
};

TEST(Outage, OfAnyLengthUpToAMinuteCostsNoHitAndEndsWithinFiveSecondsOfTheLinksReturn) {
  for (const double seconds : {0.4, 1.5, 3.0, 12.0, 60.0}) {
    InAStorm pair;
    pair.first.link.out = true;
    pair.network.run(0.25);  // What was already on its way still counts.
    const sim::Score before = pair.scene().score;
    const Tick last_input = pair.scene().tick;
    const auto exposed = [&] {
      return pair.scene().tick > last_input && pair.scene().ships[0].in_play() &&
             !pair.scene().ships[0].ghostly();
    };
    EXPECT_FALSE(pair.network.run_until(exposed, seconds - 0.25)) << seconds;
    pair.first.link.out = false;
    EXPECT_EQ(pair.second.report().stalls, 0) << "the partner plays on";
    ASSERT_TRUE(pair.network.run_until([&] { return is_flying(pair.network, pair.first); }, 5)) << seconds;
    EXPECT_EQ(pair.first.seat(), 0);
    EXPECT_GE(pair.scene().score.points, before.points);
    pair.network.run(3);
    EXPECT_EQ(pair.first.report().unseen_hits + pair.first.report().desyncs, 0) << seconds;
    EXPECT_EQ(pair.first.report().reconnects, seconds > 2 ? 1 : 0) << seconds;
  }
}

TEST(Outage, IsNotTakenForASlowLinkAfterwards) {
  const std::function<void(Machine&, bool)> faults[] = {
      [](Machine& machine, bool on) { machine.link.out = on; },
      [](Machine& machine, bool on) { machine.frozen = on; },
      [](Machine& machine, bool on) {
        machine.link.cut_up_seconds = {on ? 1.0 : 0.0, 1};
      },
      [](Machine& machine, bool on) {
        machine.link.cut_down_seconds = {on ? 1.0 : 0.0, 1};
      }};
  for (const auto& set_fault : faults) {
    for (const double seconds : {0.8, 1.2, 1.8, 4.0}) {
      Pair pair{{.rtt_ms = 60}};
      set_fault(pair.first, true);
      pair.network.run(seconds);
      set_fault(pair.first, false);
      pair.network.run(0.5);
      const auto answers_late = [&] { return pair.first.session().flight().health().input_delay > 1; };
      EXPECT_FALSE(pair.network.run_until(answers_late, 3)) << &set_fault - faults << ", " << seconds;
      EXPECT_TRUE(is_flying(pair.network, pair.first));
    }
  }
}

TEST(Outage, ALinkThatTurnsSlowForGoodGetsTheDelayThatItNeeds) {
  Pair pair{{.rtt_ms = 60}};
  pair.first.link.rtt_ms = 800;
  pair.network.run(20);
  const client::Report before = pair.first.report();
  pair.network.run(5);
  EXPECT_NEAR(pair.first.session().flight().health().input_delay, 21, 3);
  EXPECT_EQ(pair.first.report().covered_ticks, before.covered_ticks);
}

TEST(Outage, BothPlayersSeeWhatIsHappening) {
  Pair pair{kHomeLink};
  pair.first.link.out = true;
  pair.network.run(12);
  EXPECT_EQ(pair.first.session().standing(), Standing::Reconnecting);
  EXPECT_TRUE(pair.first.session().flight().health().interrupted);
  EXPECT_EQ(pair.second.shown_scene().confirmed.ships[0].presence, sim::Presence::Away);
  EXPECT_TRUE(pair.second.session().seat_kept_for(0));
}

TEST(Outage, IsNotAnnouncedOnDroppingIntoAGameButIsUntilAPlayerOrSpectatorIsBack) {
  for (const protocol::Intent intent : {protocol::Intent::Play, protocol::Intent::Watch}) {
    VirtualNetwork network{proving_ground(), endless(0)};
    network.add_player();
    network.run(3);
    Machine& newcomer = network.add({.intent = intent, .always_ready = true}, kHomeLink);
    const auto interrupted = [&] { return newcomer.session().flight().health().interrupted; };
    EXPECT_FALSE(network.run_until(interrupted, 5));
    ASSERT_EQ(newcomer.session().standing(), Standing::Joined);

    newcomer.rebind();
    ASSERT_TRUE(network.run_until(interrupted, 1.2));
    ASSERT_TRUE(network.run_until(std::not_fn(interrupted), 5));
    EXPECT_EQ(newcomer.report().reconnects, 1);
    EXPECT_EQ(newcomer.session().standing(), Standing::Joined);
  }
}

TEST(Outage, OnTheWayDownAloneAlsoTakesTheShipOutOfPlay) {
  Pair pair{kHomeLink};
  pair.first.tamper_down = [](protocol::ServerMessage&) { return false; };
  pair.network.run(1.5);
  EXPECT_EQ(pair.scene().ships[0].presence, sim::Presence::Away);
}

TEST(Outage, AChangedPortGetsTheSeatBack) {
  Pair pair{kHomeLink};
  pair.second.rebind();
  pair.network.run(5);
  EXPECT_TRUE(is_flying(pair.network, pair.second));
  EXPECT_EQ(pair.second.seat(), 1);
  EXPECT_EQ(pair.second.report().reconnects, 1);
}

TEST(Outage, AFrozenWindowComesBackToItsSeat) {
  for (const double seconds : {1, 8, 45}) {
    Pair pair{kHomeLink};
    pair.first.frozen = true;
    pair.network.run(seconds);
    pair.first.frozen = false;
    EXPECT_TRUE(pair.network.run_until([&] { return is_flying(pair.network, pair.first); }, 5)) << seconds;
    EXPECT_EQ(pair.first.report().desyncs, 0);
  }
}

TEST(Outage, StoppingTheGameAndItsServerTogetherIsGotOver) {
  for (const double seconds : {1, 5, 600}) {
    Pair pair;
    // A server gives up the time that it was stopped for, so only the client's clock leaps.
    pair.first.clock_rate = seconds * pair.first.frames_per_second;
    pair.first.after_frame = [&] { pair.first.clock_rate = 1; };
    pair.network.run(4);
    EXPECT_TRUE(is_flying(pair.network, pair.first)) << seconds;
    EXPECT_EQ(pair.first.report().desyncs, 0) << seconds;
  }
}

TEST(Outage, AWelcomeThatNeverComesDoesNotCostTheSeat) {
  Pair pair;
  pair.first.rebind();
  pair.first.tamper_down = [welcomes = 0](protocol::ServerMessage& message) mutable {
    return !std::holds_alternative<protocol::Welcome>(message) || ++welcomes > 1;
  };
  Bytes ping;
  protocol::write_message(ping, protocol::Inputs{});
  pair.first.after_frame = [&] { pair.first.send(protocol::Channel::Fast, ping); };
  pair.network.run(20);
  EXPECT_TRUE(is_flying(pair.network, pair.first));
}

TEST(Outage, ADoorThatIsShutForAMomentDoesNotCostTheSeat) {
  for (const Closure why : {Closure::ServerFull, Closure::TooManyConnections, Closure::TooManyAttempts}) {
    Pair pair;
    pair.first.link.out = true;
    pair.network.run(3);
    pair.first.session().on_close(why);
    pair.first.link.out = false;
    pair.network.run(3);
    EXPECT_TRUE(is_flying(pair.network, pair.first)) << protocol::label(why);
  }
}

TEST(Outage, TooLongFreesTheSeatAndThenTheRoom) {
  Pair pair;
  pair.first.link.out = pair.second.link.out = true;
  pair.network.run(105);
  EXPECT_TRUE(pair.network.server().idle());
  EXPECT_EQ(pair.first.session().closure(), Closure::Lost);
}

TEST(DropIn, APartnerIsFlyingWithinOneAndAHalfSecondsOrFourAmongTwentyThousandBullets) {
  for (const auto& [rank, seconds] : {std::pair{0.F, 1.5}, {1.F, 4.0}}) {
    VirtualNetwork network{storm(), endless(rank)};
    const Machine& first = network.add_player();
    network.run(8);
    EXPECT_GT(network.scene_of(first).barrage.size(), rank * 20'000);
    const Machine& second = network.add_player({.rtt_ms = 200});
    EXPECT_TRUE(network.run_until([&] { return is_flying(network, second); }, seconds)) << rank;
    network.run(1);
    EXPECT_EQ(second.report().desyncs + second.report().late_inputs, 0);
  }
}

TEST(DropIn, LeavingFreesTheSeatAtOnceAndPassesOnTheRoom) {
  Pair pair;
  pair.first.session().leave();
  pair.network.run(0.5);
  EXPECT_FALSE(pair.scene().ships[0].seated());
  EXPECT_EQ(pair.second.session().room()->owner, 1);
  const Machine& third = pair.network.add_player();
  pair.network.run(1);
  EXPECT_EQ(third.session().code(), pair.second.session().code());
}

TEST(Pausing, StopsTheGameOnBothScreensAndNobodyIsHitUnseen) {
  InAStorm pair;
  pair.second.pilot = tapping(button::kPause);
  pair.network.run(1);
  EXPECT_EQ(pair.first.shown_scene().scene.run.paused_by, 1);
  EXPECT_EQ(pair.first.shown_scene().scene.barrage, pair.second.shown_scene().scene.barrage);
  pair.second.pilot = tapping(button::kConfirm);
  pair.network.run(6);
  EXPECT_TRUE(sim::in_motion(pair.scene()));
  EXPECT_EQ(pair.first.report().unseen_hits, 0);
}

TEST(Pausing, OutlastsABriefOutageOfWhoeverPaused) {
  Pair pair{kHomeLink};
  pair.first.pilot = tapping(button::kPause);
  pair.network.run(1);
  pair.first.link.out = true;
  pair.network.run(1);
  pair.first.link.out = false;
  pair.network.run(20);
  EXPECT_EQ(pair.scene().run.paused_by, 0);
}

TEST(Pausing, DuringAnOutageTakesHoldBeforeTheShipCanBeHitAgain) {
  for (const double seconds : {0.8, 1.8, 5.0}) {
    for (const double pressed_after : {0.0, 0.2, 0.7}) {
      InAStorm pair;
      pair.second.pilot = holding(0);  // A wanderer would resume.
      pair.first.link.out = true;
      pair.network.run(pressed_after);
      pair.first.pilot = tapping(button::kPause);
      pair.network.run(seconds - pressed_after);
      pair.first.link.out = false;
      const sim::Ship& ship = pair.scene().ships[0];
      const auto exposed = [&] { return sim::in_motion(pair.scene()) && ship.in_play() && !ship.ghostly(); };
      EXPECT_FALSE(pair.network.run_until(exposed, 4)) << seconds << ", " << pressed_after;
      EXPECT_EQ(pair.scene().run.paused_by, 0) << seconds << ", " << pressed_after;
    }
  }
}

TEST(Pausing, ThatIsTakenBackDuringTheOutageDoesNotHappen) {
  Pair pair{kHomeLink};
  pair.second.pilot = holding(0);
  pair.first.link.out = true;
  pair.network.run(1);
  pair.first.pilot = tapping(button::kPause | button::kConfirm);
  pair.network.run(3);
  pair.first.link.out = false;
  EXPECT_FALSE(pair.network.run_until([&] { return pair.scene().run.paused(); }, 5));
}

TEST(Pausing, IsNotAskedForAgainOnceThePartnerHasResumed) {
  Pair pair{kHomeLink};
  pair.first.pilot = tapping(button::kPause);
  pair.network.run(1);
  pair.second.pilot = tapping(button::kConfirm);
  pair.network.run(5);
  EXPECT_TRUE(sim::in_motion(pair.scene()));
}

TEST(LateInputs, ABombPressedInTimeSavesTheShipThoughItsPacketsWereLost) {
  Pair pair{{.rtt_ms = 100}, {.rules = {.fixed_rank = 0.3F}}, storm()};
  bool bombed = false;
  pair.first.pilot = [&](const client::ShownScene* shown, Seat seat) -> sim::Buttons {
    if (bombed || shown == nullptr || shown->scene.ships[seat].doom != 2) return 0;
    bombed = true;
    return button::kBomb;
  };
  pair.first.tamper_up = [&, lost = 0](protocol::ClientMessage&) mutable { return !bombed || ++lost > 45; };
  ASSERT_TRUE(pair.network.run_until([&] { return bombed; }, 20));
  const sim::Tally before = pair.scene().ships[0].tally;
  pair.network.run(3);
  EXPECT_EQ(pair.scene().ships[0].tally.bombs, 1);
  EXPECT_EQ(pair.scene().ships[0].tally.lives_lost, before.lives_lost);
}

TEST(LateInputs, TheRoomWaitsForABombThatIsHeldUpForAMoment) {
  Pair pair{{.rtt_ms = 100}};
  pair.first.pilot = tapping(button::kBomb);
  pair.first.tamper_up = [](protocol::ClientMessage&) { return false; };
  pair.network.run(0.25);
  pair.first.tamper_up = nullptr;
  pair.network.run(0.25);
  EXPECT_EQ(pair.first.report().late_inputs, 0);
  EXPECT_EQ(pair.scene().ships[0].tally.bombs, 1);
}

TEST(LateInputs, ABombPressedDuringAnOutageDoesNotGoOffAfterwards) {
  for (const double pressed_after : {0.1, 0.3, 0.5, 0.9}) {
    Pair pair{{.rtt_ms = 100}};
    pair.first.pilot = holding(0);
    pair.first.link.out = true;
    pair.network.run(pressed_after);
    pair.first.pilot = tapping(button::kBomb);
    pair.network.run(1 - pressed_after);
    pair.first.link.out = false;
    pair.network.run(3);
    EXPECT_EQ(pair.scene().ships[0].tally.bombs, 0) << pressed_after;
  }
}

TEST(LateInputs, NoShotIsShownOnceTheShipIsKnownToBeCovered) {
  Pair pair{{.rtt_ms = 100}};
  pair.first.pilot = pair.second.pilot = holding(button::kFire);
  pair.first.tamper_up = [](protocol::ClientMessage&) { return false; };
  pair.network.run(0.6);
  pair.first.tamper_up = nullptr;
  int covered_frames = 0;
  for (Machine* machine : {&pair.first, &pair.second}) {
    machine->after_frame = [&, machine] {
      const client::ShownScene shown = machine->shown_scene();
      if (shown.confirmed.ships[0].presence != sim::Presence::Covered) return;
      const bool ends =
          machine == &pair.first && machine->session().flight().state() == client::Flight::State::Flying;
      if (ends) return;
      ++covered_frames;
      for (const sim::Event& event : machine->picture.events)
        EXPECT_FALSE(event.kind == sim::EventKind::Shot && event.source == 0);
    };
  }
  pair.network.run(2);
  EXPECT_GT(covered_frames, 20);
  EXPECT_TRUE(is_flying(pair.network, pair.first));
}

TEST(Cheating, WithholdingInputsBuysAlmostNoSafety) {
  for (const int period : {2, 10, 28}) {
    Pair pair{{.rtt_ms = 50}};
    pair.first.tamper_up = [period](protocol::ClientMessage& message) {
      auto* inputs = std::get_if<protocol::Inputs>(&message);
      if (inputs == nullptr) return true;
      protocol::InputRuns thinned;
      inputs->runs.for_each(inputs->first, [&](Tick tick, sim::SeatInput input) {
        thinned.append({input.buttons, tick % period < period / 2 ? input.presence : sim::Presence::Covered});
      });
      inputs->runs = thinned;
      return true;
    };
    pair.network.run(10);
    int covered = 0;
    int shots_while_safe = 0;
    for (int tick = 0; tick < 1200; ++tick) {
      const Tick next = pair.scene().tick + 1;
      pair.network.run_until([&] { return pair.scene().tick >= next; }, 1);
      const sim::Ship& ship = pair.scene().ships[0];
      covered += ship.presence == sim::Presence::Covered ? 1 : 0;
      shots_while_safe += ship.ghostly() && ship.firing ? 1 : 0;
    }
    EXPECT_LE(covered, 1200 / server::kTicksToEarnCover + server::kLeastCoverCost) << period;
    EXPECT_EQ(shots_while_safe, 0);
  }
}

TEST(Cheating, AFastClockMovesTheShipNoFaster) {
  Pair pair;
  pair.first.pilot = holding(button::kLeft);
  pair.network.run(3);
  pair.first.clock_rate = 3;
  pair.first.pilot = holding(button::kRight);
  const float from = pair.scene().ships[0].position.x;
  pair.network.run(1);
  EXPECT_LE(pair.scene().ships[0].position.x - from, 255);
}

TEST(Cheating, AClientThatNeverAcknowledgesGetsSmallPacketsAndFewScenes) {
  Pair pair;
  pair.first.pilot = [random = Random{1}](const client::ShownScene*, Seat) mutable {
    return random.next() & ~(button::kRetire | button::kRetry | button::kPause);
  };
  pair.second.pilot = pair.first.pilot;
  pair.first.tamper_up = [count = 0](protocol::ClientMessage& message) mutable {
    if (auto* inputs = std::get_if<protocol::Inputs>(&message)) inputs->known_until = 0;
    if (++count % 10 == 0) message = protocol::WantScene{};
    return true;
  };
  pair.network.run(60);
  EXPECT_LE(pair.first.down.largest, protocol::kMostPacketBytes);
  EXPECT_LE(pair.network.server().counters().full_snapshots, 35);
  EXPECT_EQ(pair.second.report().stalls + pair.second.report().desyncs, 0);
}

}  // namespace
}  // namespace wingmate::support
