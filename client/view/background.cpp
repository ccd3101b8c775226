#include "client/view/background.hpp"

#include "client/platform/sprites.hpp"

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

}  // namespace

void prepare_background(Canvas& canvas, std::string_view name) {
  prepare_layers(canvas, sprites_of(canvas.sprites(), name));
}

void Background::draw(const Frame& frame, Time now) {
  Canvas& canvas = frame.canvas;
  const picture::Backdrop& backdrop = frame.picture.backdrop;
  const double ticks = frame.picture.stage_time;
  const LayerSprites names = sprites_of(canvas.sprites(), backdrop.name);
  if (!prepare_layers(canvas, names)) {
    last_missing_ = now;
    return;
  }
  const Canvas::Viewport viewport(canvas, kField);
  for (std::size_t i = 0; i < names.size(); ++i)
    canvas.tile(names[i], {}, ticks / kTicksPerSecond * kLayers[i].pixels_per_second);
  float shown = last_missing_ ? share_of(Seconds(now - *last_missing_).count(), kArrivalTime.count()) : 1;
  if (backdrop.follows_another) shown *= share_of(ticks, kStageChangeTicks);
  canvas.fill(kField, theme::kInk.faded(std::max(1 - shown, shade_of(backdrop))));
}

}  // namespace wingmate::view
