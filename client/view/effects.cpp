#include "client/view/effects.hpp"

#include "client/view/explosions.hpp"
#include "client/view/overdrive.hpp"
#include "shared/core/random.hpp"
#include "shared/core/trig.hpp"

namespace wingmate::view {
namespace {

using sim::EventKind;

constexpr double kFlashSeconds = 0.35;
constexpr double kShakeSeconds = 0.5;
constexpr double kCaptionSeconds = 2.4;
constexpr std::chrono::seconds kLongestMark{1};
constexpr std::chrono::milliseconds kImpactTime{250};
constexpr std::size_t kMostImpacts = 64;
constexpr std::size_t kMostMarks = 64;
constexpr std::size_t kMostCaptions = 3;

Seat seat_of(const sim::Event& event) { return event.source % kSeatCount; }

void draw_pop_up(Canvas& canvas, std::string_view words, Vec2 from, Rgba colour, float age, float size = 13) {
  constexpr float kMargin = 56;
  const Vec2 start = clamp(from, {kMargin, kMargin}, {kFieldWidth - kMargin, kFieldHeight});
  canvas.text(words, start - Vec2{0, 26 * ease_out(age)},
              {.size = size,
               .colour = colour.faded(3 * (1 - age)),
               .align = Align::Centre,
               .bold = true,
               .shadow = true});
}

/// A lost life is red, jagged and falls, where a bomb is round and has its ship's colour.
void draw_lost_life(Canvas& canvas, Vec2 place, Rgba hull, std::uint32_t seed, float age) {
  constexpr int kPieces = 14;
  constexpr float kEdgeDepth = 70;
  const float left = 1 - age;
  const Rgba red = theme::kDanger;
  canvas.gradient({0, 0, kEdgeDepth, kFieldHeight}, red.faded(0.45F * left), Side::Left);
  canvas.gradient({kFieldWidth - kEdgeDepth, 0, kEdgeDepth, kFieldHeight}, red.faded(0.45F * left),
                  Side::Right);
  draw_burst(canvas, place, 30, seed, age);
  for (const float degrees : {-45.F, 45.F}) {
    canvas.glow(place, {16 * left, 60 + 170 * ease_out(age)}, red.faded(2 * left), degrees);
    canvas.glow(place, {4 * left, 40 + 130 * ease_out(age)}, theme::kWhite.faded(left), degrees);
  }
  Random random(seed);
  for (int piece = 0; piece < kPieces; ++piece) {
    const float degrees = random.between(0, 360);
    const Vec2 centre =
        place + heading(degrees) * (random.between(30, 130) * ease_out(age)) + Vec2{0, 70 * age * age};
    const float turn = degrees + random.between(-700, 700) * age;
    canvas.polygon(std::array{centre + heading(turn) * 9, centre + heading(turn + 140) * 5,
                              centre + heading(turn + 230) * 6},
                   (piece % 2 == 0 ? hull : theme::kText).faded(3 * left));
  }
  draw_pop_up(canvas, "LIFE LOST", place - Vec2{0, 76}, blend(red, theme::kWhite, 0.3F), age, 20);
}

/// Sparks and no ring, since it clears no bullets.
void draw_surge(Canvas& canvas, Vec2 place, bool doubled, std::uint32_t seed, float age) {
  draw_sparks(canvas, {place, seed, 40, 220, overdrive_colour(doubled)}, age);
  draw_pop_up(canvas, doubled ? "DOUBLED" : "OVERDRIVE", place - Vec2{0, 76}, overdrive_colour(doubled), age,
              20);
}

/// These come many times a second, and must not crowd out the rarer marks.
bool is_impact(EventKind kind) {
  return kind == EventKind::ShotLanded || kind == EventKind::Crossfire || kind == EventKind::ShotBlocked ||
         kind == EventKind::TetherCut || kind == EventKind::Graze || kind == EventKind::Absorbed ||
         kind == EventKind::GemTaken;
}

bool leaves_mark(EventKind kind) {
  return kind == EventKind::LifeLost || kind == EventKind::Revived || kind == EventKind::PickupTaken ||
         kind == EventKind::Scored || kind == EventKind::Overdrive || kind == EventKind::OverdriveDoubled;
}

void draw_impact(Canvas& canvas, const sim::Event& event, float age) {
  if (age >= 1) return;
  const std::uint32_t seed = mix_seed(event.tick, event.source + static_cast<int>(event.position.x));
  const Vec2 place = event.position + heading(Random(seed).between(0, 360)) * 5;
  const Rgba colour = theme::kSeatColours[seat_of(event)];
  const float glare = 1 - 2.5F * age;
  switch (event.kind) {
    case EventKind::ShotBlocked:
      return draw_sparks(canvas, {place + Vec2{0, 10}, seed, 2, 40, theme::kMuted, 90, 270}, age);
    case EventKind::TetherCut:
      canvas.glow(place, {4, 46}, theme::kWhite.faded(glare).as_light(), static_cast<float>(seed % 180));
      return draw_sparks(canvas, {place, seed, 4, 90, theme::kGold}, age);
    case EventKind::Graze:
      return draw_sparks(canvas, {place, seed, 4, 40, theme::kWhite}, age);
    case EventKind::Absorbed:
      return canvas.arc(event.position, 8 + 30 * (1 - age), 2, colour.faded(0.8F * age).as_light());
    case EventKind::GemTaken:
      return draw_sparks(canvas, {place, seed, 2, 36, theme::kGood}, age);
    default:
      canvas.glow(place, {15, 15}, blend(colour, theme::kWhite, 0.5F).faded(0.55F * glare).as_light());
      return draw_sparks(
          canvas, {place, seed, 3, 70, event.kind == EventKind::Crossfire ? theme::kGold : colour, 70, 290},
          age);
  }
}

struct Caption {
  std::string words;
  Rgba colour;
  float size = 16;
};

std::optional<Caption> caption_of(const sim::Event& event, std::string_view name) {
  const Rgba seat_colour = theme::kSeatColours[seat_of(event)];
  switch (event.kind) {
    case EventKind::AttackBonus:
      return Caption{fmt::format("CLEAN BREAK  +{}", with_commas(event.value)), theme::kGold, 22};
    case EventKind::AttackTimedOut:
      return Caption{"TIME UP", theme::kMuted, 22};
    case EventKind::ExtraLife:
      return Caption{fmt::format("Extra life for {}", name), theme::kGood};
    case EventKind::Joined:
      return Caption{fmt::format("{} joined", name), seat_colour};
    case EventKind::Left:
      return Caption{fmt::format("{} left", name), seat_colour};
    default:
      return std::nullopt;
  }
}

}  // namespace

void Effects::cue(const sim::Event& event, Time now) {
  if (event.kind == EventKind::Bomb) jolt(now, 6, 0.35F, theme::kSeatColours[seat_of(event)]);
  if (event.kind == EventKind::LifeLost) jolt(now, 9, 0.3F, theme::kDanger);
  if (event.kind == EventKind::Overdrive) jolt(now, 4, 0.25F, overdrive_colour(false));
  if (event.kind == EventKind::OverdriveDoubled) jolt(now, 6, 0.25F, overdrive_colour(false));
  if (event.kind == EventKind::MarkerBlast) jolt(now, 5, 0, {});
  if (event.kind == EventKind::AttackBroken) jolt(now, 5, 0.25F, theme::kWhite);
  if (event.kind == EventKind::BossDestroyed) jolt(now, 12, 0.75F, theme::kWhite);
  if (picture::destroys_large_enemy(event)) jolt(now, 3, 0, {});

  // Whoever is there when a stage begins needs no introduction.
  if (event.kind == EventKind::StageBegan) captions_.clear();

  const auto add = [&](std::deque<Cued>& list, std::size_t most) {
    // A volley's shots land together, and one spark will do for them.
    if (!list.empty() && list.back().event == event) return;
    list.push_back({event, now});
    if (list.size() > most) list.pop_front();
  };
  if (caption_of(event, "")) {
    add(captions_, kMostCaptions);
  } else if (is_impact(event.kind)) {
    add(impacts_, kMostImpacts);
  } else if (leaves_mark(event.kind)) {
    add(marks_, kMostMarks);
  }
}

void Effects::jolt(Time now, float shake, float flash, Rgba colour) {
  if (shake > shake_.left(now, kShakeSeconds)) shake_ = {now, shake};
  if (flash == 0 || (flash_.strength > 0 && now - flash_.start < kLeastFlashGap)) return;
  flash_ = {now, flash};
  flash_colour_ = colour;
}

Vec2 Effects::shake(Time now) const {
  const auto seconds = static_cast<float>(std::min(Seconds(now - shake_.start).count(), kShakeSeconds));
  return Vec2{0.5F * std::sin(seconds * 71), std::cos(seconds * 53)} * shake_.left(now, kShakeSeconds);
}

void Effects::draw_mark(Canvas& canvas, const Cued& cued, Time now) {
  const sim::Event& event = cued.event;
  const Vec2 place = event.position;
  const std::uint32_t seed = mix_seed(event.tick, event.source);
  const Rgba colour = theme::kSeatColours[seat_of(event)];
  const float brief = cued.age(now, 0.3);
  const float whole = cued.age(now, Seconds(kLongestMark).count());
  if (whole >= 1) return;
  switch (event.kind) {
    case EventKind::LifeLost:
      return draw_lost_life(canvas, place, colour, seed, whole);
    case EventKind::Overdrive:
    case EventKind::OverdriveDoubled:
      return draw_surge(canvas, place, event.kind == EventKind::OverdriveDoubled, seed, whole);
    case EventKind::Revived:
      draw_shock_ring(canvas, place, 110, theme::kGood, whole);
      return draw_sparks(canvas, {place, seed, 20, 100, theme::kGood}, whole);
    case EventKind::PickupTaken:
      if (event.value == picture::kBombPickup) {
        draw_pop_up(canvas, "+ BOMB", place - Vec2{0, 24}, theme::kGood, whole);
      }
      return draw_shock_ring(canvas, place, 22, theme::kGood, brief);
    case EventKind::Scored:
      return draw_pop_up(canvas, with_commas(event.value), place, theme::kGold, whole);
    default:
      return;
  }
}

void Effects::draw(const Frame& frame, Time now) const {
  for (const Cued& cued : impacts_)
    draw_impact(frame.canvas, cued.event, cued.age(now, Seconds(kImpactTime).count()));
  for (const Cued& cued : marks_) draw_mark(frame.canvas, cued, now);
  if (frame.options.flash) frame.canvas.fill(kField, flash_colour_.faded(flash_.left(now, kFlashSeconds)));
}

void Effects::draw_captions(Canvas& canvas, const PerSeat<std::string>& names, Time now) const {
  Vec2 centre{kFieldWidth / 2, 318};
  for (const Cued& cued : captions_) {
    const float age = cued.age(now, kCaptionSeconds);
    const std::optional<Caption> caption = caption_of(cued.event, names[seat_of(cued.event)]);
    if (age >= 1 || !caption) continue;
    const float opacity = fade_in_out(age, 1.F, 0.12F);
    draw_band(canvas, Rect::around(centre, {380, caption->size + 12}), caption->colour, opacity);
    canvas.text(caption->words, centre,
                {.size = caption->size,
                 .colour = caption->colour.faded(opacity),
                 .align = Align::Centre,
                 .bold = true,
                 .spacing = 1,
                 .most_width = 340});
    centre.y += 38;
  }
}

}  // namespace wingmate::view
