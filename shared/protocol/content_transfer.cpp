#include "shared/protocol/content_transfer.hpp"

#include <climits>
#include <map>
#include <unordered_map>

#include "shared/core/archive.hpp"
#include "shared/core/text.hpp"
#include "shared/protocol/compression.hpp"

namespace wingmate::protocol {
namespace {

void mark_wanted(Bytes& wanted, std::size_t file) {
  wanted.resize(std::max(wanted.size(), file / CHAR_BIT + 1));
  wanted[file / CHAR_BIT] |= 1 << file % CHAR_BIT;
}

}  // namespace

bool is_wanted(const Bytes& wanted, std::size_t file) {
  return file / CHAR_BIT < wanted.size() && (wanted[file / CHAR_BIT] >> file % CHAR_BIT & 1) != 0;
}

Manifest manifest_of(const content::Source& source) {
  Manifest manifest{source.outline};
  for (const std::string& text : source.texts) manifest.hashes.push_back(checksum_of(text));
  for (const content::ArtFile& file : source.art)
    manifest.art.push_back({file.hash(), static_cast<std::uint32_t>(file.bytes().size())});
  return manifest;
}

// The texts go one after another, not as a list, so that the client alone decides how many it reads.
Texts pack_texts(const content::Source& source, const WantTexts& request) {
  Bytes texts;
  Writer writer{texts};
  for (std::size_t i = 0; i < source.texts.size(); ++i) {
    if (is_wanted(request.wanted, i)) writer(source.texts[i]);
  }
  return {compress(texts)};
}

ContentDownload::ContentDownload(Manifest manifest, std::span<const content::SharedContent> at_hand,
                                 ArtStore store)
    : source_{std::move(manifest.outline), std::vector<std::string>(manifest.hashes.size()),
              std::vector<content::ArtFile>(manifest.art.size())},
      listed_art_(std::move(manifest.art)),
      store_(std::move(store)),
      progress_{printable(source_.outline.pack, content::kMostPackNameCharacters)} {
  find_texts(manifest.hashes, at_hand);
  find_art(at_hand);
}

void ContentDownload::find_texts(const std::vector<std::uint64_t>& hashes,
                                 std::span<const content::SharedContent> at_hand) {
  std::unordered_map<std::uint64_t, const std::string*> known;
  for (const content::SharedContent& content : at_hand) {
    for (const std::string& text : content->source.texts) known[checksum_of(text)] = &text;
  }
  WantTexts& request = texts_wanted_.emplace();
  for (std::size_t i = 0; i < hashes.size(); ++i) {
    if (const auto found = known.extract(hashes[i])) {
      source_.texts[i] = *found.mapped();
    } else {
      mark_wanted(request.wanted, i);
    }
  }
}

void ContentDownload::find_art(std::span<const content::SharedContent> at_hand) {
  std::map<content::ArtHash, std::optional<content::ArtFile>> known;
  for (const content::SharedContent& content : at_hand) {
    for (const content::ArtFile& file : content->source.art) known[file.hash()] = file;
  }
  for (std::size_t i = 0; i < listed_art_.size(); ++i) {
    std::optional<content::ArtFile>& found = known[listed_art_[i].hash];
    if (!found && store_.find) found = store_.find(listed_art_[i].hash);
    if (found) {
      source_.art[i] = *found;
    } else {
      art_wanted_.push_back(i);
      progress_.total += listed_art_[i].bytes;
    }
  }
}

std::vector<ClientMessage> ContentDownload::requests() {
  streamed_ = confirmed_ = 0;
  std::vector<ClientMessage> requests;
  if (texts_wanted_) requests.emplace_back(*texts_wanted_);
  WantArt art{.first_from = static_cast<std::uint32_t>(arriving_.size())};
  for (const std::size_t file : art_wanted_) mark_wanted(art.wanted, file);
  if (!art_wanted_.empty()) requests.emplace_back(std::move(art));
  return requests;
}

Result<> ContentDownload::take(const Texts& texts) {
  const std::optional<WantTexts> request = std::exchange(texts_wanted_, std::nullopt);
  if (!request) return {};
  const auto fill_in = [&](Reader& reader) {
    for (std::size_t i = 0; i < source_.texts.size(); ++i) {
      if (is_wanted(request->wanted, i)) reader(source_.texts[i]);
    }
  };
  constexpr std::size_t kLengthsBytes = content::kMostSourceFiles * sizeof(std::uint32_t);
  return decompress(texts.compressed, content::kMostSourceBytes + kLengthsBytes)
      .and_then([&](const Bytes& bytes) { return read_whole(bytes, fill_in); });
}

Result<> ContentDownload::take(const ArtPiece& piece) {
  for (std::string_view rest = piece.bytes; !rest.empty();) {
    if (art_wanted_.empty()) return fail("there is more art than was asked for");
    const ListedArt& listed = listed_art_[art_wanted_.front()];
    const std::string_view part = rest.substr(0, listed.bytes - arriving_.size());
    arriving_ += part;
    rest.remove_prefix(part.size());
    if (arriving_.size() < listed.bytes) break;
    const content::ArtFile file(std::exchange(arriving_, {}));
    if (file.hash() != listed.hash) return fail("a picture or tune differs from the one that it listed");
    if (store_.keep) store_.keep(file);
    source_.art[art_wanted_.front()] = file;
    art_wanted_.pop_front();
  }
  progress_.received += piece.bytes.size();
  streamed_ += piece.bytes.size();
  return {};
}

std::optional<GotArt> ContentDownload::take_receipt() {
  if (streamed_ - confirmed_ < kMostArtAheadBytes / 4) return std::nullopt;
  confirmed_ = streamed_;
  return GotArt{static_cast<std::uint32_t>(confirmed_)};
}

Result<content::SharedContent> ContentDownload::finish() && {
  return content::load_source(std::move(source_));
}

}  // namespace wingmate::protocol
