#include "client/app/widgets/toasts.hpp"

#include <gtest/gtest.h>

#include "tests/unit/view/studio.hpp"

namespace wingmate::app {
namespace {

TEST(Toasts, NeverCoverDialogue) {
  Studio studio;
  const view::Picture quiet = studio.picture(studio.scene);
  view::Picture spoken = quiet;
  spoken.banners.line = {"Big", "You have come a long way to be turned back.", {50, 100}};
  Toasts toasts;
  for (int toast = 0; toast < 3; ++toast) toasts.show("Saved wingmate-0001.jpg", {});
  for (const Vec2 size : {platform::kUsualWindowSize, Vec2{700, 640}, Vec2{480, 640}, Vec2{480, 854}}) {
    platform::Window window = open_window(size);
    const Change dialogue(studio.whole(window, quiet), studio.whole(window, spoken));
    view::Canvas& canvas = window.begin_frame();
    const Bitmap empty = window.capture();
    toasts.draw(canvas, {}, true);
    const Change notices(empty, window.capture());
    EXPECT_GT(std::min(dialogue.count, notices.count), 1000);
    EXPECT_TRUE(dialogue.box.within(notices.box).empty()) << size.x << " by " << size.y;
  }
}

}  // namespace
}  // namespace wingmate::app
