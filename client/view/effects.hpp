// What events leave on screen for a moment: sparks, pop-ups, captions, flashes and shaking.
#pragma once

#include <deque>

#include "client/view/frame.hpp"

namespace wingmate::view {

/// The whole screen flashes no sooner than this after it last did, which is under three times a second.
inline constexpr std::chrono::milliseconds kLeastFlashGap{400};

class Effects {
 public:
  void cue(const sim::Event& event, Time now);

  /// Sparks, pop-ups and the flash, in the field's coordinates.
  void draw(const Frame& frame, Time now) const;
  /// Lines across the field, such as a bonus or a partner's arrival.
  void draw_captions(Canvas& canvas, const PerSeat<std::string>& names, Time now) const;

  [[nodiscard]] Vec2 shake(Time now) const;

 private:
  struct Cued {
    sim::Event event;
    Time start;

    [[nodiscard]] float age(Time now, double seconds) const {
      return share_of(Seconds(now - start).count(), seconds);
    }
  };

  /// Something that starts at `strength` and dies away.
  struct Jolt {
    Time start;
    float strength = 0;

    [[nodiscard]] float left(Time now, double seconds) const {
      const float rest = 1 - share_of(Seconds(now - start).count(), seconds);
      return strength * rest * rest;
    }
  };

  void jolt(Time now, float shake, float flash, Rgba colour);
  static void draw_mark(Canvas& canvas, const Cued& cued, Time now);

  std::deque<Cued> impacts_;
  std::deque<Cued> marks_;
  std::deque<Cued> captions_;
  Jolt shake_;
  Jolt flash_;
  Rgba flash_colour_;
};

}  // namespace wingmate::view
