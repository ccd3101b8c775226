#include "client/view/foes.hpp"

#include <set>

#include "client/platform/sprites.hpp"
#include "shared/core/random.hpp"
#include "shared/core/trig.hpp"

namespace wingmate::view {
namespace {

using picture::Foe;

constexpr Rgba kFurnace = rgb(0xff7a2a);
constexpr Rgba kShieldBlue = rgb(0x8fdcff);
/// No sprite reaches farther than this from its centre.
constexpr float kFoeReach = 320;

/// An enemy's or a boss's sprite, as it is drawn on this frame.
struct Body {
  std::string_view sprite;
  Vec2 centre;
  float radius = 0;
  std::uint32_t id = 0;
  float degrees = 0;
  Rgba tint;
  float heat = 0;  ///< How brightly it flashes.
};

Body body_of(const Foe& foe) { return {foe.sprite, foe.centre, foe.radius, foe.id, foe.degrees}; }

/// Stands in for a sprite that this copy of the game does not have.
void draw_stand_in(const Frame& frame, const Body& body) {
  frame.canvas.disc(body.centre, body.radius, theme::kEdge);
  frame.canvas.arc(body.centre, body.radius, 2, blend(theme::kDanger, theme::kWhite, body.heat));
  frame.canvas.sprite("parts/core", body.centre, {.tint = body.tint});
}

void draw_body(const Frame& frame, const Body& body) {
  constexpr double kSpinTicksPerRadius = 12;
  constexpr double kGlowTicks = 90;
  Canvas& canvas = frame.canvas;
  const std::string name = fmt::format("enemies/{}", body.sprite);
  if (!canvas.sprites().has(name)) return draw_stand_in(frame, body);
  const float phase = Random(body.id).unit();
  const float spin = 360 * (frame.cycle(kSpinTicksPerRadius * body.radius) + phase);
  canvas.sprite(name + ".spin", body.centre, {.degrees = spin, .tint = body.tint});
  canvas.sprite(name, body.centre, {.degrees = body.degrees, .tint = body.tint});
  canvas.sprite(
      name + ".glow", body.centre,
      {.degrees = body.degrees, .tint = Rgba{}.faded(0.35F + 0.65F * frame.pulse(kGlowTicks, phase))});
  if (body.heat > 0)
    canvas.sprite(name, body.centre, {.degrees = body.degrees, .tint = Rgba{}.faded(body.heat).as_light()});
}

/// A flicker for each shot that lands; or, with flashes off, a steady glow under fire.
float heat_of(const Frame& frame, const Foe& foe) {
  constexpr Tick kFlickerTicks = 4;
  if (!frame.options.flash) return foe.under_fire.running() ? 0.3F : 0;
  return 0.25F * foe.under_fire.share_left() +
         0.65F * share_of(kFlickerTicks - foe.under_fire.age(), kFlickerTicks);
}

void draw_shield(const Frame& frame, const picture::Shield& shield, Vec2 centre, float radius) {
  constexpr float kSpriteRadius = 46;
  constexpr float kStandOff = 16;
  const float reach = radius + kStandOff;
  const float from = shield.facing - shield.half_arc;
  if (!shield.up)
    return frame.canvas.arc(centre, reach, 1, kShieldBlue.faded(0.3F), from, 2 * shield.half_arc);
  // Whole sizes only, so that a stage cannot ask for a picture for every radius.
  const float size = std::ceil(reach / kSpriteRadius);
  const float stretch = reach / kSpriteRadius / size;
  frame.canvas.sprite("parts/shield", centre,
                      {.size = size,
                       .degrees = shield.facing + 180,
                       .stretch = {stretch, stretch},
                       .tint = Rgba{}.faded(0.7F + 0.3F * frame.pulse(40))});
  frame.canvas.arc(centre, reach, 3, theme::kWhite.faded(0.9F), from, 2 * shield.half_arc);
}

void draw_core(const Frame& frame, const picture::Core& core) {
  Canvas& canvas = frame.canvas;
  const bool up = core.health > 0;
  if (up) canvas.glow(core.centre, {38, 38}, theme::kDanger.faded(0.3F + 0.3F * frame.pulse(50)).as_light());
  canvas.sprite(up ? "parts/core" : "parts/core-down", core.centre);
  const float left = up ? core.health : core.regrow.share_left();
  canvas.arc(core.centre, core.radius, 5, theme::kInk.faded(0.7F));
  canvas.arc(core.centre, core.radius, 2.5F, up ? theme::kDanger : theme::kGold, 0, 360 * left);
  if (up || !core.regrow.running()) return;
  canvas.text(std::to_string(seconds_left(core.regrow.left)), core.centre,
              {.size = 20, .colour = theme::kGold, .align = Align::Centre, .bold = true, .shadow = true});
}

void draw_guard(const Frame& frame, const Foe& foe) {
  if (foe.shield) draw_shield(frame, *foe.shield, foe.centre, foe.radius);
  if (foe.twin_cores) {
    for (const picture::Core& core : *foe.twin_cores) draw_core(frame, core);
  } else if (foe.in_crossfire) {
    for (const Seat seat : kSeats) {
      frame.canvas.arc(foe.centre, foe.radius + 7, 2, theme::kSeatColours[seat].faded(0.85F),
                       360 * frame.cycle(50) + 180.F * seat, 110);
    }
  }
}

void draw_flames(const Frame& frame, const Body& body) {
  constexpr int kTongues = 7;
  Random random(body.id);
  for (int i = 0; i < kTongues; ++i) {
    const Vec2 root = body.centre + heading(random.between(0, 360)) * (body.radius * 0.7F * random.unit());
    const float age = std::fmod(frame.cycle(16) + random.unit(), 1.F);
    const float size = (6 + body.radius * 0.4F) * (1 - age * 0.6F);
    frame.canvas.glow(root - Vec2{0, age * size * 2}, {size, size * 1.5F},
                      blend(theme::kGold, kFurnace, age * 2).faded(0.65F * (1 - age)).as_light());
  }
}

void draw_enemy(const Frame& frame, const Foe& foe) {
  Body body = body_of(foe);
  body.heat = heat_of(frame, foe);
  draw_body(frame, body);
  draw_guard(frame, foe);
}

/// A wreck that can still harm a ship keeps its shape.
void draw_wreck(const Frame& frame, const Foe& foe) {
  if (!foe.solid()) {
    return frame.canvas.sprite(
        "parts/ember", foe.centre,
        {.degrees = 360 * frame.cycle(50), .tint = Rgba{}.faded(foe.ending.share_left())});
  }
  Body body = body_of(foe);
  body.tint = rgb(0xb06448);
  draw_body(frame, body);
  draw_flames(frame, body);
}

/// Slowly turning rings that open out as an attack begins.
void draw_aura(const Frame& frame, Vec2 centre, float radius, float strength) {
  constexpr int kPieces = 6;
  constexpr Rgba kAura = rgb(0x9a7cff);
  const float reach = (radius * 1.7F + 34) * (0.6F + 0.4F * ease_out(strength));
  const Rgba colour = kAura.faded(0.3F * strength).as_light();
  frame.canvas.wave(centre, reach, 22, colour.faded(0.35F + 0.3F * frame.pulse(150)));
  frame.canvas.arc(centre, reach, 1, colour);
  for (int piece = 0; piece < kPieces; ++piece) {
    const float start = 360 * share_of(piece, kPieces);
    frame.canvas.arc(centre, reach + 6, 3, colour, start + 360 * frame.cycle(900), 36);
    frame.canvas.arc(centre, reach + 13, 1, colour, start - 360 * frame.cycle(1400), 50);
  }
}

/// Shafts of light break out of a dying boss, one after another.
void draw_death_rays(const Frame& frame, const Body& body, float progress) {
  constexpr int kRays = 14;
  Random random(body.id);
  for (int ray = 0; ray < kRays; ++ray) {
    const float degrees = random.between(0, 360) + 40 * progress;
    const float grown = ease_out(share_of(progress - share_of(ray, kRays + 2), 0.2F));
    const float reach = grown * random.between(110, 200);
    frame.canvas.glow(body.centre + heading(degrees) * (reach * 0.6F), {random.between(5, 11), reach},
                      rgb(0xffe2a8).faded(0.8F).as_light(), degrees);
  }
  const float radius = body.radius * (0.5F + 1.8F * progress);
  frame.canvas.glow(body.centre, {radius, radius}, theme::kWhite.faded(progress).as_light());
}

void draw_dying_boss(const Frame& frame, const Foe& foe) {
  const float progress = 1 - foe.ending.share_left();
  Body body = body_of(foe);
  body.centre += heading(Random(foe.ending.left).between(0, 360)) * (3 * progress);
  body.tint = blend({}, rgb(0xd07858), progress * 2);
  draw_body(frame, body);
  draw_flames(frame, body);
  draw_death_rays(frame, body, progress);
}

void draw_boss(const Frame& frame, const Foe& foe) {
  // A boss fills much of the screen, so it only glimmers under fire.
  constexpr float kHeatShare = 0.22F;
  constexpr Tick kAuraTicks = 45;
  const bool breaking = foe.state == Foe::State::BossBreaking;
  if (foe.state != Foe::State::BossWaiting) {
    draw_aura(frame, foe.centre, foe.radius,
              breaking ? foe.ending.share_left() : share_of(foe.attack_age, kAuraTicks));
  }
  Body body = body_of(foe);
  body.heat = breaking ? 0.6F * foe.ending.share_left() : kHeatShare * heat_of(frame, foe);
  draw_body(frame, body);
  draw_guard(frame, foe);
}

void draw_foe(const Frame& frame, const Foe& foe) {
  switch (foe.state) {
    case Foe::State::Fighting:
      return draw_enemy(frame, foe);
    case Foe::State::Wrecked:
      return draw_wreck(frame, foe);
    case Foe::State::BossFighting:
    case Foe::State::BossBreaking:
    case Foe::State::BossWaiting:
      return draw_boss(frame, foe);
    case Foe::State::BossDying:
      return draw_dying_boss(frame, foe);
  }
}

}  // namespace

void draw_foes(const Frame& frame, Vec2 shake) {
  for (const Foe& foe : frame.picture.foes) {
    if (!on_field(foe.centre, kFoeReach)) continue;
    std::optional<Canvas::Viewport> shaken;
    if (!foe.solid() && shake != Vec2{}) shaken.emplace(frame.canvas, kBeyondField, shake);
    draw_foe(frame, foe);
  }
}

void prepare_foes(Canvas& canvas, std::span<const std::string_view> sprites) {
  for (const std::string_view sprite : std::set(sprites.begin(), sprites.end())) {
    for (const std::string_view layer : {"", ".spin", ".glow"}) {
      canvas.sprites().prepare(fmt::format("enemies/{}{}", sprite, layer), canvas.scale());
    }
  }
}

}  // namespace wingmate::view
