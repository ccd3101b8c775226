#include "client/sound/cues.hpp"

#include <gmock/gmock.h>

#include <set>

#include "tests/unit/sound/recording.hpp"

namespace wingmate::sound {
namespace {

using sim::EventKind;

TEST(Cues, OnlyBookkeepingIsSilentAndOnlyTheInterfacesEffectsHaveNoEvent) {
  std::set<EventKind> silent;
  std::set<Effect> unheard;
  for (const EffectSpec& spec : kEffects) unheard.insert(spec.effect);
  for (int number = 0; number < static_cast<int>(EventKind::Count); ++number) {
    const auto kind = static_cast<EventKind>(number);
    silent.insert(kind);
    for (std::uint32_t value = 0; value < 64; ++value) {
      if (const auto effect = effect_for({.kind = kind, .value = value}, std::nullopt)) {
        silent.erase(kind);
        unheard.erase(*effect);
      }
    }
  }
  EXPECT_THAT(silent, testing::ElementsAre(EventKind::Scored, EventKind::StageBegan, EventKind::RunEnded));
  EXPECT_THAT(unheard, testing::ElementsAre(Effect::Chat, Effect::Screenshot, Effect::MenuMove,
                                            Effect::MenuAccept, Effect::MenuBack));
}

TEST(Cues, TheAlarmIsForYourOwnShipButALostLifeIsHeardByBoth) {
  EXPECT_EQ(effect_for({.kind = EventKind::ShipHit, .source = 1}, 1), Effect::ShipHit);
  EXPECT_EQ(effect_for({.kind = EventKind::ShipHit, .source = 1}, 0), std::nullopt);
  EXPECT_EQ(effect_for({.kind = EventKind::LifeLost, .source = 1}, 0), Effect::LifeLost);
}

TEST(Cues, YouHearYourPartnerJoinButNotYourself) {
  EXPECT_EQ(effect_for({.kind = EventKind::Joined, .source = 1}, 0), Effect::PartnerJoined);
  EXPECT_EQ(effect_for({.kind = EventKind::Joined, .source = 0}, 0), std::nullopt);
}

/// How many times louder an event is on the left than on the right.
double lean_left(const sim::Event& event) {
  Recording recording;
  const Samples heard =
      recording.record(0.5, [&] { play_events(recording.mixer(), std::span(&event, 1), 0); });
  return rms(heard, 0) / rms(heard, 1);
}

TEST(Cues, AnEventIsHeardFromWhereItHappened) {
  EXPECT_GT(lean_left({.kind = EventKind::EnemyDestroyed, .position = {40, 100}}), 1.5);
  EXPECT_LT(lean_left({.kind = EventKind::EnemyDestroyed, .position = {440, 100}}), 1 / 1.5);
  EXPECT_EQ(lean_left({.kind = EventKind::EnemyFire}), 1);
}

struct Music : testing::Test {
  [[nodiscard]] std::string_view in_phase(sim::Phase phase) {
    scene.run.phase = phase;
    return music_for(scene, content);
  }
  [[nodiscard]] std::string_view with_boss(std::uint32_t kind, sim::BossPhase phase) {
    scene.boss = sim::Boss{.kind = kind, .phase = phase};
    return in_phase(sim::Phase::Playing);
  }

  content::Content content{.stages = {{.music = "belt"}, {.music = "garden"}},
                           .bosses = {{.music = ""}, {.music = "final"}}};
  sim::Scene scene{.run = {.stage = 1}};
};

TEST_F(Music, FollowsTheRun) {
  EXPECT_EQ(in_phase(sim::Phase::Lobby), "menu");
  EXPECT_EQ(in_phase(sim::Phase::Playing), "garden");
  EXPECT_EQ(in_phase(sim::Phase::Results), "");
  EXPECT_EQ(in_phase(sim::Phase::GameOver), "");
  EXPECT_EQ(in_phase(sim::Phase::Ending), "ending");
}

TEST_F(Music, TheBossTunePlaysFromItsFirstAttackToItsLast) {
  EXPECT_EQ(with_boss(1, sim::BossPhase::Entering), "");
  EXPECT_EQ(with_boss(1, sim::BossPhase::Attacking), "final");
  EXPECT_EQ(with_boss(1, sim::BossPhase::Resting), "final");
  EXPECT_EQ(with_boss(1, sim::BossPhase::Dying), "");
}

TEST_F(Music, ABossWithNoTuneLetsTheStagePlayOn) {
  EXPECT_EQ(with_boss(0, sim::BossPhase::Entering), "garden");
  EXPECT_EQ(with_boss(0, sim::BossPhase::Attacking), "garden");
}

TEST(Tunes, EachOnePlays) {
  for (const std::string_view name : {"menu", "belt", "garden", "clockwork", "boss", "final", "ending"}) {
    Recording recording;
    EXPECT_GT(rms(recording.record(0.5, [&] { recording.mixer().play_music(name); }), 0), 0.01) << name;
  }
}

}  // namespace
}  // namespace wingmate::sound
