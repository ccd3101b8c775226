#include "shared/protocol/scene_transfer.hpp"

#include "shared/core/archive.hpp"
#include "shared/protocol/compression.hpp"
#include "shared/sim/validate.hpp"

namespace wingmate::protocol {
namespace {

constexpr Vec2 kGlimpseStep{kFieldWidth / UINT8_MAX, kFieldHeight / UINT8_MAX};
/// The slots of the bullets and of the emitters at their limits, and as much again for all the rest.
constexpr std::size_t kMostSceneBytes = 4 * pattern::Scripts::kMostSlotsInAll * sizeof(double);
constexpr int kMostUnreceiptedPieces = 3 * kPiecesPerReceipt;
constexpr int kStockBase = 16;
constexpr std::uint64_t kScoreStep = 100;

}  // namespace

SceneUpload::SceneUpload(const sim::Scene& scene) {
  encoded_.reserve(scene.barrage.bytes() * 9 / 8);  // Growing would copy it again.
  encode_into(encoded_, scene);
}

bool SceneUpload::may_go_on() const { return unreceipted_ < kMostUnreceiptedPieces; }

FullSnapshot SceneUpload::next_piece() {
  const ByteView piece = ByteView(encoded_).subspan(sent_, std::min(left(), kScenePieceBytes));
  sent_ += piece.size();
  ++unreceipted_;
  return {compress(piece), left() == 0};
}

Result<> SceneDownload::take(const FullSnapshot& piece) {
  return decompress(piece.compressed, kMostSceneBytes - encoded_.size()).map([&](const Bytes& bytes) {
    encoded_.insert(encoded_.end(), bytes.begin(), bytes.end());
    whole_ = piece.last;
  });
}

Result<sim::Scene> SceneDownload::finish(const content::Content& content) const {
  Result<sim::Scene> scene = decode<sim::Scene>(encoded_);
  if (scene && !sim::is_valid(*scene, content)) return fail("the scene does not fit its stages");
  return scene;
}

FullSnapshot pack_scene(const sim::Scene& scene) { return {compress(encode(scene))}; }

Result<sim::Scene> unpack_scene(const FullSnapshot& snapshot, const content::Content& content) {
  SceneDownload download;
  return download.take(snapshot).and_then([&] { return download.finish(content); });
}

Glimpse glimpse_of(const sim::Scene& scene) {
  const auto of = [](const sim::Ship& ship) {
    return ShipGlimpse{static_cast<std::uint8_t>(ship.position.x / kGlimpseStep.x),
                       static_cast<std::uint8_t>(ship.position.y / kGlimpseStep.y),
                       static_cast<std::uint8_t>(ship.lives * kStockBase + ship.bombs)};
  };
  return {{of(scene.ships[0]), of(scene.ships[1])}, scene.score.points / kScoreStep};
}

void apply_glimpse(const Glimpse& glimpse, sim::Scene& scene) {
  for (const Seat seat : kSeats) {
    const auto& [x, y, stock] = glimpse.ships[seat];
    sim::Ship& ship = scene.ships[seat];
    ship.position = {static_cast<float>(x) * kGlimpseStep.x, static_cast<float>(y) * kGlimpseStep.y};
    ship.lives = std::min<int>(stock / kStockBase, sim::kMostInStock);
    ship.bombs = std::min<int>(stock % kStockBase, sim::kMostInStock);
  }
  scene.score.points = glimpse.hundreds * kScoreStep;
}

}  // namespace wingmate::protocol
