#include "client/view/weapons.hpp"

#include <utility>

#include "client/view/signs.hpp"
#include "shared/core/random.hpp"
#include "shared/core/trig.hpp"

namespace wingmate::view {
namespace {

constexpr Tick kTrailTicks = 15;
constexpr std::size_t kMostPuffs = 200;

/// The partner's fire is dimmer, so that a player can tell what their own is doing.
float brightness_of(const Frame& frame, Seat seat) {
  return (frame.picture.only_own(partner_of(seat)) ? 0.78F : 0.92F) * frame.opacity_of_fire(seat);
}

Rgba light_of(const Frame& frame, Seat seat) {
  return theme::kSeatColours[seat].faded(brightness_of(frame, seat)).as_light();
}

float swell_of(const Picture& picture) { return picture.hud.team.overdrive.running() ? 1.3F : 1; }

void draw_shot(const Frame& frame, const picture::Shot& shot) {
  constexpr Tick kSpentTicks = 5;
  constexpr float kWeakestSize = 0.72F;
  const float swell = swell_of(frame.picture);
  const float size = std::lerp(kWeakestSize, 1.F, shot.strength);
  // Half paint and half light, so that shots brighten where they cross but never burn out to white.
  const Rgba tint{.alpha = swell > 1 ? 0.25F : 0.55F};
  frame.canvas.sprite(fmt::format("shots/{}-{}", shot.sprite, shot.seat + 1), shot.centre,
                      {.degrees = shot.degrees,
                       .stretch = {size * swell, size},
                       .tint = tint.faded(brightness_of(frame, shot.seat) * share_of(shot.life, kSpentTicks)),
                       .keeps_pose = true});
}

/// Two strands that wind up a beam.
void draw_helix(const Frame& frame, Vec2 root, float length, float radius, Rgba colour) {
  constexpr float kStep = 11;
  constexpr float kDegreesPerUnit = 2.7F;
  const auto offset = [&](float along) {
    return radius * share_of(along, 50) * sin_degrees(along * kDegreesPerUnit - 360 * frame.cycle(11));
  };
  for (int step = 0; step < static_cast<int>(length / kStep); ++step) {
    const float along = kStep * static_cast<float>(step);
    for (const float side : {-1.F, 1.F}) {
      frame.canvas.line(root + Vec2{side * offset(along), -along},
                        root + Vec2{side * offset(along + kStep), -along - kStep}, 2, colour);
    }
  }
}

void draw_beam(const Frame& frame, const picture::Beam& beam) {
  constexpr float kNose = 26;
  Canvas& canvas = frame.canvas;
  const Rgba light = light_of(frame, beam.seat);
  const Rgba white = theme::kWhite.faded(brightness_of(frame, beam.seat)).as_light();
  const float half = beam.width / 2 * swell_of(frame.picture) * (0.94F + 0.12F * frame.pulse(7));
  const Vec2 root = beam.from - Vec2{0, kNose};
  const float length = std::min(beam.length - kNose, root.y + kNose);
  const auto draw_layer = [&](float reach, Rgba colour) {
    // It opens out from the ship's nose.
    const float flare = std::min(2 * reach, length);
    canvas.gradient({root.x - reach, root.y - length, reach, length - flare}, colour, Side::Right);
    canvas.gradient({root.x, root.y - length, reach, length - flare}, colour, Side::Left);
    const Canvas::Viewport lower_half(canvas, {root.x - reach, root.y - flare, 2 * reach, 2 * flare});
    canvas.glow(root - Vec2{0, flare}, {reach, 2 * flare}, colour);
  };
  draw_layer(half * 2.1F, light.faded(0.55F));
  draw_layer(half * 1.1F, light.faded(0.7F));
  draw_layer(half * 0.45F, white.faded(0.75F));
  draw_helix(frame, root, length, half * 1.25F, blend(light, white, 0.4F).faded(0.6F));
  canvas.glow(root, Vec2{1.5F, 1.1F} * (half + 8), light);
  canvas.glow(root, {half * 3 + 14, 4}, white);
}

/// An arc of current, which bows out from its pod on the way to its target.
void draw_lock(const Frame& frame, const picture::Lock& lock) {
  constexpr int kPieces = 12;
  Canvas& canvas = frame.canvas;
  const Rgba light = light_of(frame, lock.seat);
  const Rgba core = blend(light, theme::kWhite.faded(brightness_of(frame, lock.seat)).as_light(), 0.6F);
  const float outward = lock.from.x - frame.picture.ships[lock.seat].centre.x;
  const Vec2 bow = mix(lock.from, lock.target, 0.35F) + Vec2{outward * (4 + frame.pulse(40, outward)), 0};
  const auto at = [&](float share) {
    return mix(mix(lock.from, bow, share), mix(bow, lock.target, share), share);
  };
  for (int piece = 0; piece < kPieces; ++piece) {
    const Vec2 from = at(share_of(piece, kPieces));
    const Vec2 to = at(share_of(piece + 1, kPieces));
    const float surge = frame.pulse(14, -2 * share_of(piece, kPieces) + outward / 50);
    canvas.line(from, to, 7 * swell_of(frame.picture), light.faded(0.16F + 0.2F * surge));
    canvas.line(from, to, 2, core.faded(0.4F + 0.6F * surge));
  }
  draw_dashed_ring(canvas, lock.target, 21, {.degrees = 360 * frame.cycle(70), .width = 2}, core);
  for (const float degrees : {0.F, 90.F, 180.F, 270.F})
    draw_chevron(canvas, lock.target - heading(degrees) * 26, degrees, 7, light);
}

/// A string of beads that hangs between the ships.
void draw_slack_tether(const Frame& frame, const picture::Tether& tether, PerSeat<Rgba> colours) {
  constexpr int kBeads = 12;
  for (int bead = 1; bead < kBeads; ++bead) {
    const float share = share_of(bead, kBeads);
    const float sag = 4 * share * (1 - share) * (16 + 4 * frame.pulse(50));
    frame.canvas.glow(mix(tether.ends[0], tether.ends[1], share) + Vec2{0, sag}, {3.5F, 3.5F},
                      blend(colours[0], colours[1], share).as_light());
  }
}

/// It crackles, where a laser is straight.
void draw_taut_tether(const Frame& frame, const picture::Tether& tether, PerSeat<Rgba> colours) {
  constexpr float kKinkLength = 16;
  Canvas& canvas = frame.canvas;
  const Vec2 span = tether.ends[1] - tether.ends[0];
  const Vec2 across = heading(bearing(span) + 90);
  const int kinks = std::max(static_cast<int>(length(span) / kKinkLength), 2);
  for (const Seat seat : kSeats) {
    const Rgba light = colours[seat].as_light();
    canvas.glow(mix(tether.ends[seat], tether.ends[partner_of(seat)], 0.3F), {15, length(span) * 0.45F},
                light.faded(0.6F), bearing(span));
    Random random(mix_seed(frame.picture.tick / (frame.options.flash ? 3 : 20), seat));
    Vec2 from = tether.ends[0];
    for (int kink = 1; kink <= kinks; ++kink) {
      const Vec2 to =
          tether.ends[0] + span * share_of(kink, kinks) + across * (kink < kinks ? random.between(-7, 7) : 0);
      canvas.line(std::exchange(from, to), to, 2, light);
    }
  }
  canvas.line(tether.ends[0], tether.ends[1], 2, theme::kWhite.faded(0.85F).as_light());
}

}  // namespace

void Weapons::lay_trails(const Picture& picture) {
  constexpr Tick kTicksApart = 3;
  std::erase_if(trails_, [&](const Puff& puff) {
    return puff.tick > picture.tick || picture.tick - puff.tick >= kTrailTicks;
  });
  if (!trails_.empty() && picture.tick - trails_.back().tick < kTicksApart) return;
  for (const picture::Shot& shot : picture.shots) {
    if (shot.homes && trails_.size() < kMostPuffs)
      trails_.push_back({shot.centre - heading(shot.degrees) * 18, shot.degrees, shot.seat, picture.tick});
  }
}

void Weapons::draw(const Frame& frame) {
  const Picture& picture = frame.picture;
  lay_trails(picture);
  for (const Puff& puff : trails_) {
    const float age = share_of(picture.tick - puff.tick, kTrailTicks);
    frame.canvas.glow(puff.centre, {3.5F + 2 * age, 29},
                      blend(light_of(frame, puff.seat),
                            theme::kMuted.faded(brightness_of(frame, puff.seat)).as_light(), age)
                          .faded(0.7F * (1 - age)),
                      puff.degrees);
  }
  for (const picture::Shot& shot : picture.shots) draw_shot(frame, shot);
  for (const picture::Beam& beam : picture.beams) draw_beam(frame, beam);
  for (const picture::Lock& lock : picture.locks) draw_lock(frame, lock);
}

void draw_tether(const Frame& frame) {
  const std::optional<picture::Tether>& tether = frame.picture.tether;
  if (!tether) return;
  PerSeat<Rgba> colours = theme::kSeatColours;
  if (const std::optional<Seat> lone = tether->lone_ship) {
    colours.fill(theme::kSeatColours[*lone]);
    const Vec2 anchor = tether->ends[partner_of(*lone)];
    frame.canvas.sprite(ship_sprite("option", *lone), anchor);
    draw_dashed_ring(frame.canvas, anchor, 13, {.count = 3, .degrees = 360 * frame.cycle(90)}, colours[0]);
  }
  tether->taut ? draw_taut_tether(frame, *tether, colours) : draw_slack_tether(frame, *tether, colours);
}

}  // namespace wingmate::view
