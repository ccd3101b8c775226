// Recordings that are never made again. Beside each lies what it showed when it was made.
#include "client/replay/names.hpp"
#include "client/replay/rerun.hpp"
#include "shared/core/files.hpp"
#include "shared/system/folders.hpp"
#include "tests/replay/rig.hpp"

namespace wingmate::replay {
namespace {

std::filesystem::path recording(std::string_view name) {
  return fmt::format("{}/released/replays/{}{}", WINGMATE_TEST_DATA, name, kExtension);
}

/// How many there are, and a hash of `text_of` each.
std::string digest_of(const auto& things, const auto& text_of) {
  std::string text;
  for (std::size_t i = 0; i < things.size(); ++i) text += text_of(things[i]) + ";";
  return fmt::format("{}:{:04x}", things.size(), XXH3_64bits(text.data(), text.size()) & 0xffff);
}

std::string at(Vec2 place) { return fmt::format("{:.1f},{:.1f}", place.x, place.y); }

/// It names what it reads, so that a picture can gain fields without changing it.
std::string line_of(const picture::Picture& shown) {
  const auto sprite = [](const auto& thing) { return std::string(thing.sprite) + at(thing.centre); };
  const auto centre = [](const auto& thing) { return at(thing.centre); };
  const auto bullet = [](const picture::Bullet& one) {
    return std::string(look_names()[one.look]) + at(one.centre);
  };
  const auto laser = [](const picture::Laser& one) { return at(one.origin) + at({one.degrees, one.width}); };
  const auto event = [](const sim::Event& one) {
    return fmt::format("{} {}", kEventKinds[static_cast<std::size_t>(one.kind)], one.value);
  };
  return fmt::format(
      "{} score {} ships {} bullets {} foes {} shots {} pickups {} lasers {} markers {} bombs {} scenery {} "
      "events {} {} {} {}{}\n",
      shown.run_time, shown.hud.team.score, digest_of(shown.ships, sprite), digest_of(shown.bullets, bullet),
      digest_of(shown.foes, sprite), digest_of(shown.shots, sprite), digest_of(shown.pickups, centre),
      digest_of(shown.lasers, laser), digest_of(shown.markers, centre), digest_of(shown.bombs, centre),
      digest_of(shown.scenery, sprite), digest_of(shown.events, event), shown.backdrop.name, shown.tune.name,
      shown.hud.boss ? shown.hud.boss->name : "-", shown.gauntlet && shown.gauntlet->draft ? " draft" : "");
}

class ReleasedReplay : public testing::TestWithParam<std::string_view> {};

TEST_P(ReleasedReplay, ShowsThePicturesThatItAlwaysDid) {
  const std::filesystem::path file = recording(GetParam());
  Projector projector = Projector::load(Replay::read(file).value()).value();
  std::string shown;
  while (projector.time() < projector.last()) {
    projector.play_to(projector.time() + 97);
    shown += line_of(projector.frame().picture);
  }
  EXPECT_EQ(projector.replay().damage(), "");
  EXPECT_EQ(shown, read_file(std::filesystem::path(file).replace_extension(".txt"), 1 << 20).value());
  EXPECT_TRUE(projector.replay().art().has_value());
}

TEST_P(ReleasedReplay, TheGameStillHasItsSprites) {
  Projector projector = Projector::load(Replay::read(recording(GetParam())).value()).value();
  std::set<std::string> sprites;
  for (Tick time = 0; time <= projector.last(); time += kTicksPerSecond) {
    projector.seek(time);
    const picture::Picture& shown = projector.frame().picture;
    for (const picture::Foe& foe : shown.foes) sprites.insert(fmt::format("enemies/{}", foe.sprite));
    for (const picture::Shot& shot : shown.shots) sprites.insert(fmt::format("shots/{}-1", shot.sprite));
    for (const picture::Scenery& prop : shown.scenery) sprites.insert(fmt::format("scenery/{}", prop.sprite));
  }
  const std::vector<content::PackedArt> art = projector.replay().art().value();
  for (const content::PackedArt& packed : art) sprites.erase(packed.name);
  EXPECT_THAT(sprites, testing::Not(testing::IsEmpty()));
  for (const std::string& sprite : sprites)
    EXPECT_TRUE(std::filesystem::exists(assets_folder() / "sprites" / (sprite + ".svg"))) << sprite;
}

INSTANTIATE_TEST_SUITE_P(, ReleasedReplay, testing::Values("gauntlet", "pack", "changed-rule"));

/// It was flown with gems drawn to a ship at half their speed.
TEST(ReleasedReplays, OneShowsARunThatTheseRulesCannotFly) {
  const Replay replay = Replay::read(recording("changed-rule")).value();
  EXPECT_NE(verify(replay, nullptr).objection, "");
}

TEST(ReleasedReplays, OneIsProvedForAsLongAsTheRulesKeepTheirVersion) {
  const Replay replay = Replay::read(recording("pack")).value();
  EXPECT_EQ(verify(replay, nullptr).objection.empty(), replay.head().rules_version == sim::kRulesVersion);
}

}  // namespace
}  // namespace wingmate::replay
