#include <gmock/gmock.h>

#include "client/app/play/content_art.hpp"
#include "client/workshop/watched_stage.hpp"
#include "tests/support/sample_art.hpp"
#include "tests/support/scratch_folder.hpp"

namespace wingmate::app {
namespace {

TEST(WorkshopArt, APictureIsReloadedWhenItIsAddedOrSaved) {
  setenv("SDL_AUDIODRIVER", "dummy", 1);
  for (const char* opened : {"pack/1.toml", "pack"}) {
    const ScratchFolder folder;
    folder.write("pack/1.toml", support::stage_with_sprite("dart"));
    last_write_time(folder / "pack", std::filesystem::file_time_type::clock::now() - std::chrono::hours(1));
    workshop::WatchedStage stage(folder / opened);
    ASSERT_TRUE(stage.load());
    sound::Mixer silent(folder / "");
    platform::Sprites sprites(folder / "none", true);
    ContentArt art;
    Time now;
    for (const int width : {10, 200}) {
      EXPECT_FALSE(stage.changed(now += std::chrono::seconds(1)));
      folder.write("pack/dart.png", support::plain_png(width, 10));
      ASSERT_TRUE(stage.changed(now += std::chrono::seconds(1)));
      const content::SharedContent content = stage.load().value();
      art.use(*content, silent);
      art.hand_to(sprites);
      const std::string name = "enemies/" + content->enemies[0].sprite;
      EXPECT_EQ(sprites.first_with("enemies/"), name);
      EXPECT_EQ(sprites.get(name, 1, 2)->image.bitmap().width, 2 * width);
    }
  }
}

}  // namespace
}  // namespace wingmate::app
