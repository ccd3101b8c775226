#include "client/view/background.hpp"

#include "client/platform/sprites.hpp"
#include "client/view/body.hpp"
#include "shared/core/random.hpp"

namespace wingmate::view {
namespace {

struct Layer {
  std::string_view name;
  double pixels_per_second;
};

constexpr auto kLayers = std::to_array<Layer>({{"far", 40}, {"middle", 100}, {"near", 180}});
constexpr Seconds kArrivalTime{0.3};
constexpr float kStageChangeTicks = 30;
/// How much darker it is while a boss attacks, so that the bullets stand out.
constexpr float kBossShade = 0.35F;

using LayerSprites = std::array<std::string, kLayers.size()>;

LayerSprites sprites_of(const platform::Sprites& sprites, std::string_view backdrop) {
  std::string_view file = sprites.first_with(fmt::format("backgrounds/{}/", backdrop));
  if (file.empty()) file = sprites.first_with("backgrounds/");
  const std::string_view folder = file.substr(0, file.rfind('/') + 1);
  LayerSprites names;
  for (std::size_t i = 0; i < names.size(); ++i) names[i] = fmt::format("{}{}", folder, kLayers[i].name);
  return names;
}

/// True once they are all rasterised.
bool prepare_layers(Canvas& canvas, const LayerSprites& names) {
  bool ready = true;
  for (const std::string& name : names) ready &= canvas.sprites().prepare(name, canvas.scale());
  return ready;
}

float shade_of(const picture::Backdrop& backdrop) {
  if (backdrop.ends_in) return 1 - share_of(*backdrop.ends_in, kStageChangeTicks);
  return kBossShade * backdrop.boss_presence;
}

void draw_tiles(const Frame& frame, const LayerSprites& names, float opacity) {
  const double seconds = frame.picture.backdrop.scrolled / kTicksPerSecond;
  for (std::size_t i = 0; i < names.size(); ++i)
    frame.canvas.tile(names[i], {}, seconds * kLayers[i].pixels_per_second, Rgba{}.faded(opacity));
}

/// Dust that streaks past when the pace is high.
void draw_slipstream(const Frame& frame) {
  constexpr int kStreaks = 26;
  const picture::Backdrop& backdrop = frame.picture.backdrop;
  const float haste = share_of(backdrop.pace - 1.5F, 3);
  Random random(2);
  for (int streak = 0; streak < kStreaks && haste > 0; ++streak) {
    const float x = random.between(0, kFieldWidth);
    const float length = random.between(60, 200) * haste;
    const double fallen = std::fmod(backdrop.scrolled * random.between(4, 8) + 97 * streak, 2 * kFieldHeight);
    frame.canvas.gradient({x, static_cast<float>(fallen) - length, 1, length},
                          theme::kMuted.faded(0.2F + 0.25F * haste).as_light(), Side::Bottom);
  }
}

void draw_scenery(const Frame& frame) {
  constexpr float kTurnsAsIfRadius = 150;
  for (const picture::Scenery& scenery : frame.picture.scenery) {
    draw_layers(frame, {.sprite = fmt::format("scenery/{}", scenery.sprite),
                        .centre = scenery.centre,
                        .radius = kTurnsAsIfRadius,
                        .degrees = scenery.degrees,
                        .stretch = {scenery.mirrored ? -scenery.size : scenery.size, scenery.size}});
  }
}

}  // namespace

void prepare_background(Canvas& canvas, std::string_view name) {
  prepare_layers(canvas, sprites_of(canvas.sprites(), name));
}

void Background::draw(const Frame& frame, Time now) {
  Canvas& canvas = frame.canvas;
  const picture::Backdrop& backdrop = frame.picture.backdrop;
  const double ticks = frame.picture.stage_time;
  const LayerSprites names = sprites_of(canvas.sprites(), backdrop.name);
  const bool ready = prepare_layers(canvas, names);
  const LayerSprites former = sprites_of(canvas.sprites(), backdrop.former);
  const bool changing = backdrop.change.running() && prepare_layers(canvas, former);
  if (!ready && !changing) {
    last_missing_ = now;
    return;
  }
  const Canvas::Viewport viewport(canvas, kField);
  if (changing) draw_tiles(frame, former, 1);
  if (ready) draw_tiles(frame, names, changing ? 1 - backdrop.change.share_left() : 1);
  draw_scenery(frame);
  draw_slipstream(frame);
  float shown = last_missing_ ? share_of(Seconds(now - *last_missing_).count(), kArrivalTime.count()) : 1;
  if (backdrop.follows_another) shown *= share_of(ticks, kStageChangeTicks);
  canvas.fill(kField, theme::kInk.faded(std::max(1 - shown, shade_of(backdrop))));
}

}  // namespace wingmate::view
