// No replay that the reader accepts can upset the view.
#include <gmock/gmock.h>

#include <set>

#include "client/platform/window.hpp"
#include "client/replay/lists.hpp"
#include "client/view/game_view.hpp"
#include "client/view/hitboxes.hpp"
#include "shared/core/archive.hpp"
#include "shared/core/random.hpp"

namespace wingmate::app {
namespace {

/// Gives each field one end of the range that a replay's reader allows, or something between.
struct Extremes {
  Random random;

  static void enter(std::string_view /*name*/) {}
  static void leave() {}
  void number(double& value, const replay::Measure& measure) {
    value =
        std::clamp(std::array{-1e99, 1e99, 0.0, 1.0, 200.0}[random.below(5)], measure.least, measure.most);
  }
  void word(std::string_view& word) {
    word = std::array{"", "dart", "spread", "gem", "../{}%s"}[random.below(5)];
  }
  void choice(std::size_t& index, replay::Choices choices) { index = random.below(choices.size()); }
};

TEST(StrangersReplay, WhateverItsReaderLetsThroughCanBeDrawn) {
  platform::Window window =
      platform::Window::open({.scale = 0.25, .display = platform::Display::Offscreen}).value();
  view::GameView view;
  Extremes extremes{Random{1}};
  std::set<std::uint64_t> frames;
  for (int count = 0; count < 60; ++count) {
    replay::Frame frame;
    replay::Visitor visitor(extremes);
    visitor.visit(frame);
    replay::for_each_list(
        frame, [&](std::string_view /*name*/, auto& things, std::size_t /*most*/, const auto&... how) {
          things.resize(3);
          for (auto& thing : things) visitor.visit(thing, how...);
        });
    const Time now = Time(count * 3 * kTickDuration);
    platform::Canvas& canvas = window.begin_frame();
    view.cue(frame.picture.events, now);
    view.draw(canvas, frame.picture, {}, {}, now);
    view::draw_hitboxes({canvas, frame.picture, {}});
    frames.insert(checksum_of(window.capture().pixels));
    window.present();
  }
  EXPECT_GT(frames.size(), 30);
}

}  // namespace
}  // namespace wingmate::app
