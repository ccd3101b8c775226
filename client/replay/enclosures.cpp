#include "client/replay/enclosures.hpp"

#include "shared/core/text.hpp"

namespace wingmate::replay {
namespace {

using content::ArtKind;

/// By `Art::Kind`.
constexpr std::array kArtKinds{ArtKind::Enemy,   ArtKind::Ship,       ArtKind::Shot,
                               ArtKind::Scenery, ArtKind::Background, ArtKind::Tune};
static_assert(kArtKinds.size() == static_cast<std::size_t>(ArtKind::Count));

}  // namespace

Bytes enclose_art(const content::Source& source) {
  Art art{source.art};
  for (const content::PackedArt& packed : content::packed_art(source)) {
    const auto file = std::ranges::find(source.art, packed.file.hash(), &content::ArtFile::hash);
    art.uses.push_back({static_cast<Art::Kind>(std::ranges::find(kArtKinds, packed.kind) - kArtKinds.begin()),
                        packed.name, static_cast<std::uint32_t>(file - source.art.begin()),
                        static_cast<std::uint8_t>(packed.density)});
  }
  return encode(art);
}

Bytes enclose_stages(const content::Source& source, protocol::Effort effort) {
  return protocol::compress(encode(content::Source{source.outline, source.texts}), effort);
}

Result<std::vector<content::PackedArt>> open_art(ByteView art) {
  constexpr std::size_t kMostNameCharacters = 100;
  const Result<Art> read = decode<Art>(art);
  if (!read) return fail("its art is damaged: {}", read.error());
  std::vector<content::PackedArt> all;
  content::ArtBudget budget;
  const Art::Use* lender = nullptr;
  for (const Art::Use& use : read->uses) {
    const std::string name = printable(use.name, kMostNameCharacters);
    if (use.file >= read->files.size() || use.density < 1 || use.density > content::kMostDensity)
      return fail("its art {} is damaged", name);
    const ArtKind kind = kArtKinds[static_cast<std::size_t>(use.kind)];
    all.push_back({kind, name, read->files[use.file], use.density});
    // The second seat may borrow the first one's picture, which a pack pays for only once.
    const bool borrows = lender != nullptr && std::tie(use.kind, use.file, use.density) ==
                                                  std::tie(lender->kind, lender->file, lender->density);
    lender = !borrows && content::spec_of(kind).by_seat ? &use : nullptr;
    if (borrows) continue;
    if (const Result<> admitted = budget.admit(kind, all.back().file, use.density); !admitted)
      return fail("its art {} {}", name, admitted.error());
  }
  return all;
}

Result<content::SharedContent> open_stages(ByteView stages, ByteView art) {
  Result<content::Source> source = unpack<content::Source>(stages);
  Result<Art> files = art.empty() ? Art{} : decode<Art>(art);
  if (!source || !files) return fail("{}", source ? files.error() : source.error());
  source->art = std::move(files->files);
  return content::load_source(std::move(*source));
}

}  // namespace wingmate::replay
