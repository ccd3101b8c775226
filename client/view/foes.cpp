#include "client/view/foes.hpp"

#include <set>

#include "client/platform/sprites.hpp"
#include "shared/core/random.hpp"
#include "shared/core/trig.hpp"

namespace wingmate::view {
namespace {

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
float heat_of(const Frame& frame, const sim::Hull& hull) {
  constexpr int kFlickerTicks = 4;
  const int timer = std::max(hull.under_fire[0], hull.under_fire[1]);
  if (!frame.options.flash) return timer > 0 ? 0.3F : 0;
  return 0.25F * share_of(timer, sim::kUnderFireTicks) +
         0.65F * share_of(timer - (sim::kUnderFireTicks - kFlickerTicks), kFlickerTicks);
}

void draw_shield(const Frame& frame, const sim::Hull& hull, Vec2 centre, float radius) {
  constexpr float kSpriteRadius = 46;
  constexpr float kStandOff = 16;
  const float reach = radius + kStandOff;
  const float from = hull.shield_facing - sim::kShieldHalfArc;
  if (!hull.shield_up)
    return frame.canvas.arc(centre, reach, 1, kShieldBlue.faded(0.3F), from, 2 * sim::kShieldHalfArc);
  // Whole sizes only, so that a stage cannot ask for a picture for every radius.
  const float size = std::ceil(reach / kSpriteRadius);
  const float stretch = reach / kSpriteRadius / size;
  frame.canvas.sprite("parts/shield", centre,
                      {.size = size,
                       .degrees = hull.shield_facing + 180,
                       .stretch = {stretch, stretch},
                       .tint = Rgba{}.faded(0.7F + 0.3F * frame.pulse(40))});
  frame.canvas.arc(centre, reach, 3, theme::kWhite.faded(0.9F), from, 2 * sim::kShieldHalfArc);
}

void draw_cores(const Frame& frame, const sim::BasicTarget<const sim::Hull>& target) {
  Canvas& canvas = frame.canvas;
  const Tick regrow_ticks =
      sim::count_in_play(frame.picture.scene.ships) == 2 ? sim::kRegrowTicks : sim::kRegrowTicksAlone;
  for (std::size_t core = 0; core < target.hull.cores.size(); ++core) {
    const Vec2 centre = target.core_position(core);
    const float health = target.hull.cores[core];
    if (health > 0)
      canvas.glow(centre, {38, 38}, theme::kDanger.faded(0.3F + 0.3F * frame.pulse(50)).as_light());
    canvas.sprite(health > 0 ? "parts/core" : "parts/core-down", centre);
    const float left = health > 0 ? health : share_of(target.hull.regrow, regrow_ticks);
    canvas.arc(centre, sim::kCoreRadius, 5, theme::kInk.faded(0.7F));
    canvas.arc(centre, sim::kCoreRadius, 2.5F, health > 0 ? theme::kDanger : theme::kGold, 0, 360 * left);
    if (health > 0 || target.hull.regrow == 0) continue;
    canvas.text(std::to_string(seconds_left(target.hull.regrow)), centre,
                {.size = 20, .colour = theme::kGold, .align = Align::Centre, .bold = true, .shadow = true});
  }
}

void draw_guard(const Frame& frame, const sim::BasicTarget<const sim::Hull>& target) {
  if (target.twins()) draw_cores(frame, target);
  if (target.armour.guard == content::Guard::Shield)
    draw_shield(frame, target.hull, target.position, target.armour.radius);
  if (!target.hull.in_crossfire() || target.twins()) return;
  for (const Seat seat : kSeats) {
    frame.canvas.arc(target.position, target.armour.radius + 7, 2, theme::kSeatColours[seat].faded(0.85F),
                     360 * frame.cycle(50) + 180.F * seat, 110);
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

void draw_enemy(const Frame& frame, const sim::Enemy& enemy) {
  const content::EnemyKind& kind = frame.picture.content.enemies[enemy.kind];
  Body body{kind.sprite, frame.place(enemy.position, enemy.velocity), kind.armour.radius, enemy.id};
  if (!on_field(body.centre, kFoeReach)) return;
  if (kind.turns && enemy.velocity != Vec2{}) body.degrees = bearing(enemy.velocity) + 180;
  if (enemy.wreck == 0) {
    body.heat = heat_of(frame, enemy.hull);
    draw_body(frame, body);
    draw_guard(frame, {enemy.hull, kind.armour, body.centre, enemy.id});
  } else if (kind.solid) {
    body.tint = rgb(0xb06448);
    draw_body(frame, body);
    draw_flames(frame, body);
  } else {
    frame.canvas.sprite(
        "parts/ember", body.centre,
        {.degrees = 360 * frame.cycle(50), .tint = Rgba{}.faded(share_of(enemy.wreck, sim::kGuessHorizon))});
  }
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

void draw_boss(const Frame& frame, const sim::Boss& boss) {
  // A boss fills much of the screen, so it only glimmers under fire.
  constexpr float kHeatShare = 0.22F;
  constexpr Tick kAuraTicks = 45;
  const content::Content& content = frame.picture.content;
  const content::Armour& armour = sim::attack_of(boss, content).armour;
  Body body{content.bosses[boss.kind].sprite, frame.place(boss.position, boss.velocity), armour.radius,
            boss.id};
  if (!on_field(body.centre, kFoeReach)) return;
  if (boss.phase == sim::BossPhase::Dying) {
    const float progress = 1 - share_of(boss.phase_left, sim::kBossDeathTicks);
    body.centre += heading(Random(boss.phase_left).between(0, 360)) * (3 * progress);
    body.tint = blend({}, rgb(0xd07858), progress * 2);
    draw_body(frame, body);
    draw_flames(frame, body);
    return draw_death_rays(frame, body, progress);
  }
  const bool breaking = boss.phase == sim::BossPhase::Breaking;
  const bool fighting = breaking || boss.phase == sim::BossPhase::Attacking;
  if (fighting) {
    draw_aura(
        frame, body.centre, armour.radius,
        breaking ? share_of(boss.phase_left, sim::kGuessHorizon) : share_of(boss.attack_age, kAuraTicks));
  }
  body.heat = breaking ? 0.6F * share_of(boss.phase_left, sim::kGuessHorizon)
                       : kHeatShare * heat_of(frame, boss.hull);
  draw_body(frame, body);
  if (boss.phase == sim::BossPhase::Attacking) draw_guard(frame, {boss.hull, armour, body.centre, boss.id});
}

}  // namespace

void draw_foes(const Frame& frame) {
  for (const sim::Enemy& enemy : frame.picture.scene.enemies) draw_enemy(frame, enemy);
  if (frame.picture.scene.boss) draw_boss(frame, *frame.picture.scene.boss);
}

void prepare_foes(Canvas& canvas, const content::Content& content, const content::Stage& stage) {
  std::set<std::string_view> seen;
  for (const content::Spawn& spawn : stage.timeline) {
    const std::string& sprite =
        spawn.is_boss ? content.bosses[spawn.kind].sprite : content.enemies[spawn.kind].sprite;
    if (!seen.insert(sprite).second) continue;
    for (const std::string_view layer : {"", ".spin", ".glow"}) {
      canvas.sprites().prepare(fmt::format("enemies/{}{}", sprite, layer), canvas.scale());
    }
  }
}

}  // namespace wingmate::view
