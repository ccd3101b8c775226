// An offscreen window and a small stage, for tests that look at pixels.
#pragma once

#include "client/platform/window.hpp"
#include "client/session/compose.hpp"
#include "client/view/game_view.hpp"
#include "shared/content/load.hpp"
#include "tests/support/scratch_folder.hpp"

namespace wingmate {

using platform::Bitmap;
using platform::Pixel;

inline constexpr std::string_view kStudioStage = R"(
name = "Studio"
path.across = [[0, 40, 100], [8, 440, 100]]
enemy.dart = { sprite = "dart", health = 10 }
wave = [{ time = 1, enemy = "dart", path = "across" }, { time = 10, boss = "big" },
        { time = 12, enemy = "dart", path = "across" }]
[boss.big]
name = "Big"
sprite = "dredger"
attack = [{ name = "First", health = 500, timeout = 20, guard = "twins", guns = [{ pattern = "ring.xml" }] },
          { name = "Second", health = 500, timeout = 20, guns = [{ pattern = "ring.xml", look = "large red rice" }] }]
)";

inline constexpr sim::Rules kSecondAttack{.drill = sim::Drill{0, 1}};

/// Rings of `count` bullets, one ring a second.
inline std::string ring_pattern(std::string_view count) {
  return fmt::format(R"(<bulletml><action label="top"><repeat><times>{0}</times><action><fire>
    <direction type="sequence">360 / ({0})</direction><speed>2</speed><bullet/>
    </fire></action></repeat><wait>60</wait></action></bulletml>)",
                     count);
}

inline platform::Window open_window(Vec2 size = {kFieldWidth, kFieldHeight}) {
  return platform::Window::open(
             {.scale = 1, .size = size, .display = platform::Display::Offscreen, .patient = true})
      .value();
}

Bitmap drawn(platform::Window& window, const auto& draw) {
  draw(window.begin_frame());
  return window.capture();
}

inline Bitmap written(platform::Window& window, std::string_view words,
                      const platform::TextStyle& style = {.size = 24}) {
  return drawn(window, [&](platform::Canvas& canvas) { canvas.text(words, {20, 40}, style); });
}

inline Vec2 point(int x, int y) { return {static_cast<float>(x), static_cast<float>(y)}; }

/// The largest difference in any one channel.
inline int difference(Pixel a, Pixel b) {
  const auto in = [&](int shift) {
    return std::abs(static_cast<int>(a >> shift & 0xff) - static_cast<int>(b >> shift & 0xff));
  };
  return std::max({in(0), in(8), in(16)});
}

/// The pixels that differ between two frames.
struct Change {
  int count = 0;
  platform::PixelBox box{INT32_MAX, INT32_MAX, 0, 0};

  Change(const Bitmap& before, const Bitmap& after, int tolerance = 0) {
    if (before.size() != after.size()) throw std::invalid_argument("the frames differ in size");
    for (int y = 0; y < before.height; ++y) {
      const Pixel* old_row = &before.at(0, y);
      const Pixel* new_row = &after.at(0, y);
      for (int x = 0; x < before.width; ++x) {
        if (old_row[x] == new_row[x] || difference(old_row[x], new_row[x]) <= tolerance) continue;
        ++count;
        box = {std::min(box.left, x), std::min(box.top, y), std::max(box.right, x + 1),
               std::max(box.bottom, y + 1)};
      }
    }
  }

  [[nodiscard]] Vec2 centre() const { return point(box.left + box.right, box.top + box.bottom) * 0.5F; }
};

struct Studio {
  ScratchFolder folder;
  content::Content content;
  sim::Scene scene;
  view::GameView view;
  view::ViewOptions options;
  Time now;

  Studio() {
    folder.write("ring.xml", ring_pattern("1"));
    content = *content::load_files({folder.write("stage.toml", kStudioStage)}).value();
  }

  /// Starts a run with one ship, and steps it.
  void play(const sim::Rules& rules, Tick ticks) {
    sim::Events events;
    for (sim::TickInput input{.start = rules}; ticks-- > 0; input.start.reset()) {
      input.seats[0].presence = sim::Presence::Flying;
      sim::step(scene, content, input, events);
    }
  }

  [[nodiscard]] view::Picture picture(const sim::Scene& predicted, float between = 1) const {
    view::Picture composed;
    client::compose({content, predicted, scene, between, {true, false}}, {}, composed);
    return composed;
  }

  Bitmap field(platform::Window& window, const view::Picture& shown) {
    view.draw_backdrop(window.begin_frame(), shown, options, now);
    return window.capture();
  }

  Bitmap whole(platform::Window& window, const view::Picture& shown, const view::HudInfo& info = {}) {
    view.draw(window.begin_frame(), shown, info, options, now);
    return window.capture();
  }
};

}  // namespace wingmate
