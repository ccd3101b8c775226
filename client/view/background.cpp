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

/// It ends in a slash.
std::string folder_of(const platform::Sprites& sprites, const content::Stage& stage) {
  const std::string own = fmt::format("backgrounds/{}/", stage.background);
  std::string_view file = sprites.first_with(own);
  if (file.empty()) file = sprites.first_with("backgrounds/");
  return std::string(file.substr(0, file.rfind('/') + 1));
}

float shade_of(const sim::Scene& scene) {
  if (scene.run.phase == sim::Phase::Results) {
    return 1 - share_of(sim::kResultsTicks - scene.run.phase_age, kStageChangeTicks);
  }
  if (!scene.boss) return 0;
  const sim::Boss& boss = *scene.boss;
  if (boss.phase == sim::BossPhase::Entering)
    return kBossShade * (1 - share_of(boss.phase_left, sim::kBossEntryTicks));
  if (boss.phase == sim::BossPhase::Dying)
    return kBossShade * share_of(boss.phase_left, sim::kBossDeathTicks);
  return kBossShade;
}

}  // namespace

bool prepare_background(Canvas& canvas, const content::Stage& stage) {
  const std::string folder = folder_of(canvas.sprites(), stage);
  bool ready = true;
  for (const Layer& layer : kLayers)
    ready &= canvas.sprites().prepare(folder + std::string(layer.name), canvas.scale());
  return ready;
}

void Background::draw(const Frame& frame, Time now) {
  Canvas& canvas = frame.canvas;
  const sim::Scene& scene = frame.picture.scene;
  const content::Stage& stage = frame.picture.content.stages[scene.run.stage];
  if (!prepare_background(canvas, stage)) {
    last_missing_ = now;
    return;
  }
  const Canvas::Viewport viewport(canvas, kField);
  const std::string folder = folder_of(canvas.sprites(), stage);
  for (const Layer& layer : kLayers) {
    canvas.tile(folder + std::string(layer.name), {},
                frame.ticks() / kTicksPerSecond * layer.pixels_per_second);
  }
  float shown = last_missing_ ? share_of(Seconds(now - *last_missing_).count(), kArrivalTime.count()) : 1;
  if (scene.run.stage != scene.rules.first_stage) shown *= share_of(frame.ticks(), kStageChangeTicks);
  canvas.fill(kField, theme::kInk.faded(std::max(1 - shown, shade_of(scene))));
}

}  // namespace wingmate::view
