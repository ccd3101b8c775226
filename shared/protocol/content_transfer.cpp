#include "shared/protocol/content_transfer.hpp"

#include <climits>
#include <unordered_map>

#include "shared/core/archive.hpp"
#include "shared/protocol/compression.hpp"

namespace wingmate::protocol {
namespace {

bool is_wanted(const WantTexts& request, std::size_t text) {
  return text / CHAR_BIT < request.wanted.size() &&
         (request.wanted[text / CHAR_BIT] >> text % CHAR_BIT & 1) != 0;
}

}  // namespace

Manifest manifest_of(const content::Source& source) {
  Manifest manifest{source.outline};
  for (const std::string& text : source.texts) manifest.hashes.push_back(checksum_of(text));
  return manifest;
}

// The texts go one after another, not as a list, so that the client alone decides how many it reads.
Texts pack_texts(const content::Source& source, const WantTexts& request) {
  Bytes texts;
  Writer writer{texts};
  for (std::size_t i = 0; i < source.texts.size(); ++i) {
    if (is_wanted(request, i)) writer(source.texts[i]);
  }
  return {compress(texts)};
}

ContentDownload::ContentDownload(Manifest manifest, std::span<const content::SharedContent> at_hand)
    : source_{std::move(manifest.outline), std::vector<std::string>(manifest.hashes.size())},
      request_{Bytes((manifest.hashes.size() + CHAR_BIT - 1) / CHAR_BIT)} {
  std::unordered_map<std::uint64_t, const std::string*> known;
  for (const content::SharedContent& content : at_hand) {
    for (const std::string& text : content->source.texts) known[checksum_of(text)] = &text;
  }
  for (std::size_t i = 0; i < manifest.hashes.size(); ++i) {
    if (const auto found = known.extract(manifest.hashes[i])) {
      source_.texts[i] = *found.mapped();
    } else {
      request_.wanted[i / CHAR_BIT] |= 1 << i % CHAR_BIT;
    }
  }
}

Result<content::SharedContent> ContentDownload::finish(const Texts& reply) && {
  const auto fill_in = [&](Reader& reader) {
    for (std::size_t i = 0; i < source_.texts.size(); ++i) {
      if (is_wanted(request_, i)) reader(source_.texts[i]);
    }
  };
  constexpr std::size_t kLengthsBytes = content::kMostSourceFiles * sizeof(std::uint32_t);
  return decompress(reply.compressed, content::kMostSourceBytes + kLengthsBytes)
      .and_then([&](const Bytes& texts) { return read_whole(texts, fill_in); })
      .and_then([&] { return content::load_source(std::move(source_)); });
}

}  // namespace wingmate::protocol
