#include "shared/protocol/scene_transfer.hpp"

#include "shared/core/archive.hpp"
#include "shared/protocol/compression.hpp"
#include "shared/sim/validate.hpp"

namespace wingmate::protocol {
namespace {

constexpr Vec2 kGlimpseStep{kFieldWidth / UINT8_MAX, kFieldHeight / UINT8_MAX};
constexpr std::size_t kMostSceneBytes = 64 << 20;
constexpr int kStockBase = 16;
constexpr std::uint64_t kScoreStep = 100;

}  // namespace

FullSnapshot pack_scene(const sim::Scene& scene) { return {compress(encode(scene))}; }

Result<sim::Scene> unpack_scene(const FullSnapshot& snapshot, const content::Content& content) {
  Result<sim::Scene> scene = decompress(snapshot.compressed, kMostSceneBytes).and_then(decode<sim::Scene>);
  if (scene && !sim::is_valid(*scene, content)) return fail("the scene does not fit its stages");
  return scene;
}

ShipGlimpse glimpse_of(const sim::Ship& ship) {
  return {static_cast<std::uint8_t>(ship.position.x / kGlimpseStep.x),
          static_cast<std::uint8_t>(ship.position.y / kGlimpseStep.y),
          static_cast<std::uint8_t>(ship.lives * kStockBase + ship.bombs), ship.score / kScoreStep};
}

void apply_glimpse(const ShipGlimpse& glimpse, sim::Ship& ship) {
  ship.position = {static_cast<float>(glimpse.x) * kGlimpseStep.x,
                   static_cast<float>(glimpse.y) * kGlimpseStep.y};
  ship.lives = std::min<int>(glimpse.stock / kStockBase, sim::kMostInStock);
  ship.bombs = std::min<int>(glimpse.stock % kStockBase, sim::kMostInStock);
  ship.score = glimpse.hundreds * kScoreStep;
}

}  // namespace wingmate::protocol
