#include "client/view/threats.hpp"

#include "client/view/palette.hpp"
#include "client/view/signs.hpp"
#include "shared/core/trig.hpp"

namespace wingmate::view {
namespace {

using picture::Laser;
using picture::Marker;

/// From anywhere on the field, this is off it.
constexpr float kAcrossField = 820;

/// The part of a ring between two bearings, with straight sides.
void fill_sector(Canvas& canvas, Vec2 centre, float inner, float outer, float from, float to, Rgba colour) {
  const Vec2 first = heading(from);
  const Vec2 last = heading(to);
  canvas.polygon(std::array{centre + first * inner, centre + first * outer, centre + last * outer,
                            centre + last * inner},
                 colour);
}

/// Calls `visit` with places along a laser that are on the field, which drift towards its tip.
void along(const Frame& frame, const Laser& laser, float apart, const auto& visit) {
  const Vec2 way = heading(laser.degrees);
  for (int step = 0; step < static_cast<int>(laser.length / apart); ++step) {
    const Vec2 place = laser.origin + way * (apart * (static_cast<float>(step) + frame.cycle(60)));
    if (on_field(place, laser.width)) visit(place);
  }
}

/// A fan over the ground that it sweeps next, and arrows that way.
void draw_sweep(const Frame& frame, const Laser& laser, Rgba colour) {
  constexpr int kSlices = 5;
  constexpr float kWidestFan = 40;
  constexpr Tick kBurningForesight = 30;
  if (laser.sweep == 0) return;
  const Tick ticks = laser.burning() ? std::min(laser.burn.left, kBurningForesight) : laser.burn.length;
  // Many fans would cover the field, and then say nothing.
  const float widest = std::min(kWidestFan, 120 / static_cast<float>(frame.picture.lasers.size()));
  const float fan = std::clamp(laser.sweep * static_cast<float>(ticks), -widest, widest);
  for (int slice = 0; slice < kSlices; ++slice) {
    fill_sector(frame.canvas, laser.origin, 0, laser.length, laser.degrees + fan * share_of(slice, kSlices),
                laser.degrees + fan * share_of(slice + 1, kSlices),
                colour.faded(0.15F * (1 - share_of(slice, kSlices))).as_light());
  }
  if (laser.burning()) return;
  const float side = laser.degrees + std::copysign(90.F, laser.sweep);
  along(frame, laser, 90, [&](Vec2 place) {
    draw_chevron(frame.canvas, place + heading(side) * (laser.width / 2 + 14), side, 10, colour);
  });
}

void draw_laser_edges(Canvas& canvas, const Laser& laser, float width, Rgba colour) {
  const Vec2 reach = heading(laser.degrees) * laser.length;
  for (const float side : {-90.F, 90.F}) {
    const Vec2 root = laser.origin + heading(laser.degrees + side) * (laser.width / 2);
    canvas.line(root, root + reach, width, colour);
  }
}

/// A band that fills out to the laser's edges, and meets them as it fires.
void draw_laser_warning(const Frame& frame, const Laser& laser, Vec2 tip, Rgba colour) {
  const float due = 1 - laser.warning.share_left();
  frame.canvas.line(laser.origin, tip, laser.width * due, colour.faded(0.12F + 0.18F * due));
  draw_laser_edges(frame.canvas, laser, 1, colour.faded(0.5F));
  frame.canvas.line(laser.origin, tip, 1.5F, blend(colour, theme::kWhite.faded(colour.alpha), 0.35F));
  frame.canvas.glow(laser.origin, Vec2{1, 1} * (8 + (10 + laser.width) * due), colour.as_light());
}

void draw_laser_burn(const Frame& frame, const Laser& laser, Vec2 tip, Rgba colour, bool owned) {
  Canvas& canvas = frame.canvas;
  const Rgba heart = blend(colour, theme::kWhite, owned ? 0.5F : 1);
  canvas.line(laser.origin, tip, laser.width + 12, colour.faded(0.22F).as_light());
  draw_laser_edges(canvas, laser, 3, blend(colour, theme::kInk, 0.8F));
  canvas.line(laser.origin, tip, laser.width, colour);
  canvas.line(laser.origin, tip, laser.width * 0.62F, blend(colour, heart, 0.55F));
  canvas.line(laser.origin, tip, laser.width * (0.28F + 0.08F * frame.pulse(10)), heart);
  canvas.glow(laser.origin, Vec2{1, 1} * (laser.width * 1.3F + 12), colour.as_light());
  canvas.disc(laser.origin, laser.width * 0.6F, heart);
}

/// The frame that bullets of a ship's colour wear, strung along the laser.
void draw_laser_owner(const Frame& frame, const Laser& laser, Seat seat, Rgba colour) {
  constexpr float kSize = 7;
  along(frame, laser, 64, [&](Vec2 place) {
    if (seat == 0) return frame.canvas.arc(place, kSize, 2, colour);
    draw_chevron(frame.canvas, place - Vec2{0, kSize}, 0, kSize * 1.5F, colour);
    draw_chevron(frame.canvas, place + Vec2{0, kSize}, 180, kSize * 1.5F, colour);
  });
}

void draw_laser(const Frame& frame, const Laser& laser) {
  const std::optional<Seat> spared = content::seat_spared_by(laser.colour);
  const Rgba colour = colour_of(laser.colour, frame.options.colour_blind);
  const Vec2 tip = laser.tip();
  const bool harmless = harmless_here(frame.picture, spared);
  if (!laser.burning()) {
    draw_laser_warning(frame, laser, tip, colour.faded(harmless ? 0.4F : 1));
  } else if (harmless) {
    frame.canvas.line(laser.origin, tip, laser.width, colour.faded(0.22F));
  } else {
    draw_laser_burn(frame, laser, tip, colour, spared.has_value());
  }
  if (!spared) return;
  const bool solid = laser.burning() && !harmless;
  draw_laser_owner(frame, laser, *spared, solid ? theme::kInk.faded(0.75F) : colour.faded(0.6F));
}

void fill_harmful_ground(Canvas& canvas, const Marker& marker, Rgba colour) {
  constexpr int kPieces = 60;
  for (int piece = 0; piece < kPieces; ++piece) {
    fill_sector(canvas, marker.centre, marker.together ? marker.radius : 0,
                marker.together ? marker.radius + kAcrossField : marker.radius,
                360 * share_of(piece, kPieces), 360 * share_of(piece + 1, kPieces), colour);
  }
}

/// They stream across the harmful ground, towards safety.
void draw_marker_arrows(const Frame& frame, const Marker& marker, Rgba colour) {
  constexpr int kSpokes = 8;
  constexpr int kRanks = 3;
  const float start = marker.together ? marker.radius + 130 : marker.radius * 0.4F;
  for (int rank = 0; rank < kRanks; ++rank) {
    const float gone = (static_cast<float>(rank) + frame.cycle(marker.locked ? 12 : 26)) / kRanks;
    for (int spoke = 0; spoke < kSpokes; ++spoke) {
      const float degrees = 360 * share_of(spoke, kSpokes);
      draw_chevron(frame.canvas, marker.centre + heading(degrees) * std::lerp(start, marker.radius, gone),
                   degrees + (marker.together ? 180 : 0), marker.together ? 14 : 10,
                   colour.faded(fade_in_out(gone, 1.F, 0.25F)));
    }
  }
}

/// Red ground is harmful. The ring is broken while it follows a ship, and whole once it locks.
void draw_marker(const Frame& frame, const Marker& marker) {
  Canvas& canvas = frame.canvas;
  const bool harmless = harmless_here(frame.picture, marker.spares);
  const Rgba harm = harmless ? theme::kSeatColours[*marker.spares].faded(0.4F) : theme::kDanger;
  const Rgba edge = marker.together ? theme::kGood
                    : marker.spares ? theme::kSeatColours[*marker.spares]
                                    : harm;
  if (marker.going_off()) {
    const float glare = frame.options.flash ? 0.3F + 0.3F * marker.blast.share_left() : 0.3F;
    fill_harmful_ground(canvas, marker, harm.faded(glare));
    canvas.wave(marker.centre, marker.radius, marker.together ? -40 : 30, harm.as_light());
    return canvas.arc(marker.centre, marker.radius, 4, theme::kWhite.faded(harm.alpha));
  }
  const float due = 1 - marker.wait.share_left();
  fill_harmful_ground(canvas, marker, harm.faded((marker.together ? 0.03F : 0.12F) + 0.15F * due));
  if (marker.together) canvas.wave(marker.centre, marker.radius, 18, edge.faded(0.3F).as_light());
  draw_dashed_ring(
      canvas, marker.centre, marker.radius,
      {.count = 12, .filled = marker.locked ? 1 : 0.6F, .degrees = 360 * frame.cycle(300), .width = 3},
      marker.locked ? blend(edge, theme::kWhite, 0.4F) : edge);
  draw_dial(canvas, marker.centre, marker.radius - 6, 2, due, theme::kWhite.faded(0.8F * harm.alpha));
  if (harmless) return;
  draw_marker_arrows(frame, marker, marker.together ? edge : blend(harm, theme::kWhite, 0.4F));
  draw_tag(canvas,
           marker.together ? "GET IN"
           : marker.spares ? "KEEP APART"
                           : "GET OUT",
           marker.centre - Vec2{0, marker.radius + 12}, edge);
}

}  // namespace

void draw_lasers(const Frame& frame) {
  for (const Laser& laser : frame.picture.lasers) {
    if (!harmless_here(frame.picture, content::seat_spared_by(laser.colour)))
      draw_sweep(frame, laser, colour_of(laser.colour, frame.options.colour_blind));
  }
  for (const Laser& laser : frame.picture.lasers) draw_laser(frame, laser);
}

void draw_markers(const Frame& frame) {
  for (const Marker& marker : frame.picture.markers) draw_marker(frame, marker);
}

}  // namespace wingmate::view
