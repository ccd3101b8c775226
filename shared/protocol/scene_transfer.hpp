// A scene on the wire: whole, in pieces, or as the glimpse and checksum that a routine snapshot carries.
#pragma once

#include "shared/core/result.hpp"
#include "shared/protocol/messages.hpp"
#include "shared/sim/scene.hpp"

namespace wingmate::protocol {

inline constexpr std::size_t kScenePieceBytes = 128 << 10;
inline constexpr int kPiecesPerReceipt = 16;

/// The sender's side of one scene. Making it costs a copy. Each piece is compressed only when it is asked
/// for.
class SceneUpload {
 public:
  explicit SceneUpload(const sim::Scene& scene);

  /// False while the receiver is far behind, so that a slow link queues a few megabytes at most.
  [[nodiscard]] bool may_go_on() const;
  [[nodiscard]] FullSnapshot next_piece();
  void take_receipt() { unreceipted_ = std::max(unreceipted_ - kPiecesPerReceipt, 0); }
  /// In bytes, before compression.
  [[nodiscard]] std::size_t left() const { return encoded_.size() - sent_; }

 private:
  Bytes encoded_;
  std::size_t sent_ = 0;
  int unreceipted_ = 0;
};

/// The receiver's side.
class SceneDownload {
 public:
  [[nodiscard]] Result<> take(const FullSnapshot& piece);
  [[nodiscard]] bool whole() const { return whole_; }
  [[nodiscard]] Result<sim::Scene> finish(const content::Content& content) const;

 private:
  Bytes encoded_;
  bool whole_ = false;
};

/// In one piece, however large.
[[nodiscard]] FullSnapshot pack_scene(const sim::Scene& scene);
[[nodiscard]] Result<sim::Scene> unpack_scene(const FullSnapshot& snapshot, const content::Content& content);

[[nodiscard]] Glimpse glimpse_of(const sim::Scene& scene);
void apply_glimpse(const Glimpse& glimpse, sim::Scene& scene);

[[nodiscard]] inline std::uint32_t short_checksum(const sim::Scene& scene) {
  return static_cast<std::uint32_t>(sim::checksum(scene));
}

}  // namespace wingmate::protocol
