// Getting a server's content to a client, sending only the files that the client lacks.
//
// The texts go in one compressed message. The art follows as one stream, cut into pieces.
#pragma once

#include <deque>
#include <functional>
#include <span>

#include "shared/content/load.hpp"
#include "shared/protocol/messages.hpp"

namespace wingmate::protocol {

inline constexpr std::size_t kArtPieceBytes = 32 << 10;
/// How far a server sends past what the client has confirmed.
inline constexpr std::size_t kMostArtAheadBytes = 512 << 10;

[[nodiscard]] Manifest manifest_of(const content::Source& source);
/// `wanted` has one bit for each file.
[[nodiscard]] bool is_wanted(const Bytes& wanted, std::size_t file);
[[nodiscard]] Texts pack_texts(const content::Source& source, const WantTexts& request);

/// Where a client keeps art from one visit to the next. Both may be empty.
struct ArtStore {
  std::function<std::optional<content::ArtFile>(const content::ArtHash&)> find;
  std::function<void(const content::ArtFile&)> keep;
};

/// Of the art that was not at hand, in bytes.
struct DownloadProgress {
  std::string pack;  ///< Its name, safe to show. Empty if the art is of no pack.
  std::size_t received = 0;
  std::size_t total = 0;
};

/// A client's side of one transfer. It may last through several connections.
class ContentDownload {
 public:
  ContentDownload(Manifest manifest, std::span<const content::SharedContent> at_hand, ArtStore store = {});

  /// Asks for whatever is still missing. Send them once on each connection.
  [[nodiscard]] std::vector<ClientMessage> requests();

  [[nodiscard]] Result<> take(const Texts& texts);
  [[nodiscard]] Result<> take(const ArtPiece& piece);
  /// What lets the server send on, if it is time for one.
  [[nodiscard]] std::optional<GotArt> take_receipt();

  [[nodiscard]] const DownloadProgress& progress() const { return progress_; }
  [[nodiscard]] bool is_whole() const { return !texts_wanted_ && art_wanted_.empty(); }
  /// Once it is whole, loads it with the checks that files get.
  [[nodiscard]] Result<content::SharedContent> finish() &&;

 private:
  void find_texts(const std::vector<std::uint64_t>& hashes, std::span<const content::SharedContent> at_hand);
  void find_art(std::span<const content::SharedContent> at_hand);

  content::Source source_;
  std::vector<ListedArt> listed_art_;
  ArtStore store_;
  std::optional<WantTexts> texts_wanted_;
  std::deque<std::size_t> art_wanted_;
  std::string arriving_;  ///< The start of the first of those.
  DownloadProgress progress_;
  std::size_t streamed_ = 0;  ///< On this connection.
  std::size_t confirmed_ = 0;
};

}  // namespace wingmate::protocol
