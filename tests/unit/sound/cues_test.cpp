#include "client/sound/cues.hpp"

#include <gmock/gmock.h>

#include <set>

#include "shared/core/files.hpp"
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

TEST(Cues, EachWeaponAndEachBombHasASoundOfItsOwn) {
  for (const EventKind kind : {EventKind::Shot, EventKind::Bomb}) {
    std::set<Effect> heard;
    for (std::uint32_t value = 0; value < 4; ++value)
      heard.insert(effect_for({.kind = kind, .value = value}, 0).value());
    EXPECT_EQ(heard.size(), 4);
  }
  EXPECT_EQ(effect_for({.kind = EventKind::Shot, .value = sim::kChargedShot}, 0), Effect::ChargedShot);
}

TEST(Tunes, EachOnePlays) {
  const auto files = list_files(sounds_folder() / "music", ".ogg");
  ASSERT_FALSE(files.empty());
  for (const std::filesystem::path& file : files) {
    const std::string name = file.stem().string();
    Recording recording;
    EXPECT_GT(rms(recording.record(0.5, [&] { recording.mixer().play_music(name); }), 0), 0.01) << name;
  }
}

}  // namespace
}  // namespace wingmate::sound
