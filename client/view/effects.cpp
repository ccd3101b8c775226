#include "client/view/effects.hpp"

#include "client/view/explosions.hpp"
#include "shared/core/random.hpp"

namespace wingmate::view {
namespace {

using sim::EventKind;

constexpr double kFlashSeconds = 0.35;
constexpr double kShakeSeconds = 0.5;
constexpr double kCaptionSeconds = 2.4;
constexpr std::chrono::seconds kLongestMark{1};
constexpr std::size_t kMostMarks = 256;
constexpr std::size_t kMostCaptions = 3;

Seat seat_of(const sim::Event& event) { return event.source % kSeatCount; }

void draw_pop_up(Canvas& canvas, std::string_view words, Vec2 from, Rgba colour, float age) {
  constexpr float kMargin = 36;
  const Vec2 start = clamp(from, {kMargin, kMargin}, {kFieldWidth - kMargin, kFieldHeight});
  canvas.text(words, start - Vec2{0, 26 * ease_out(age)},
              {.size = 13,
               .colour = colour.faded(3 * (1 - age)),
               .align = Align::Centre,
               .bold = true,
               .shadow = true});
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
  if (event.kind == EventKind::LifeLost) jolt(now, 8, 0.25F, theme::kWhite);
  if (event.kind == EventKind::AttackBroken) jolt(now, 5, 0.25F, theme::kWhite);
  if (event.kind == EventKind::BossDestroyed) jolt(now, 12, 0.75F, theme::kWhite);
  if (picture::destroys_large_enemy(event)) jolt(now, 3, 0, {});

  // Whoever is there when a stage begins needs no introduction.
  if (event.kind == EventKind::StageBegan) captions_.clear();

  const bool captioned = caption_of(event, "").has_value();
  std::deque<Cued>& list = captioned ? captions_ : marks_;
  // A volley's shots land together, and one spark will do for them.
  if (!list.empty() && list.back().event == event) return;
  list.push_back({event, now});
  if (list.size() > (captioned ? kMostCaptions : kMostMarks)) list.pop_front();
  while (!marks_.empty() && now - marks_.front().start > kLongestMark) marks_.pop_front();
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
    case EventKind::ShotLanded:
    case EventKind::Crossfire:
      return draw_sparks(canvas, {place + Vec2{0, 12}, seed, 3, 44, colour, 100, 260}, brief);
    case EventKind::Graze:
      return draw_sparks(canvas, {place, seed, 4, 40, theme::kWhite}, brief);
    case EventKind::LifeLost:
      draw_burst(canvas, place, 28, seed, whole);
      draw_shock_ring(canvas, place, 170, colour, whole);
      return draw_sparks(canvas, {place, seed, 36, 190, colour}, whole);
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
