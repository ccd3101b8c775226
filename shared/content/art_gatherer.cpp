#include "shared/content/art_gatherer.hpp"

#include <algorithm>

#include "shared/core/text.hpp"

namespace wingmate::content {
namespace {

/// "fairy.png" at 2 is "fairy@2x.png".
std::string at_density(std::string file_name, int density) {
  return density == 1 ? file_name : file_name.insert(file_name.rfind('.'), fmt::format("@{}x", density));
}

/// A file of this stem in another format, or with its ending twice, as comes of Windows hiding the first.
std::optional<StoredFile> find_misnamed(const Shelf& shelf, ArtKind kind, const std::string& stem) {
  constexpr std::array kPictureEndings{".png.png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp"};
  constexpr std::array kTuneEndings{".ogg.ogg", ".mp3", ".wav", ".flac", ".m4a", ".opus"};
  for (const char* ending : kind == ArtKind::Tune ? kTuneEndings : kPictureEndings) {
    if (auto found = shelf.find(lowercase(stem).ends_with(ending) ? stem : stem + ending)) return found;
  }
  return std::nullopt;
}

std::string_view remedy_for(ArtKind kind) {
  return kind == ArtKind::Tune ? "a tune must be Ogg Vorbis, with a name that ends in one .ogg"
                               : "a picture must be PNG, with a name that ends in one .png";
}

}  // namespace

std::uint32_t ArtGatherer::number_of(const Shelf& shelf) {
  return shelves_.try_emplace(shelf.label, shelves_.size()).first->second;
}

ArtFinder ArtGatherer::finder(const Shelf& shelf) {
  return [this, &shelf](ArtKind kind, const std::string& name) -> Result<std::string> {
    const std::tuple asked{number_of(shelf), kind, name};
    if (const auto known = keys_.find(asked); known != keys_.end()) return known->second;
    return gather(shelf, kind, name).map([&](const std::string& key) { return keys_[asked] = key; });
  };
}

Result<std::string> ArtGatherer::gather(const Shelf& shelf, ArtKind kind, const std::string& name) {
  const auto& layers = spec_of(kind).layers;
  const std::string_view extension = layers[0].packed;
  const std::string stem = name.substr(0, name.size() - (name.ends_with(extension) ? extension.size() : 0));
  SourceArt art{number_of(shelf), kind, name};
  for (std::size_t index = 0; index < layers.size() && !layers[index].packed.empty(); ++index) {
    const auto layer = gather_layer(shelf, kind, stem + std::string(layers[index].packed));
    if (!layer) return tl::unexpected(layer.error());
    art.layers[index] = *layer;
    if (!art.layers[0]) return fall_back(shelf, kind, name, stem);
  }
  return key_of(source_.outline.art.emplace_back(std::move(art)), source_);
}

/// To the game's own art, for a name that the shelf lacks.
Result<std::string> ArtGatherer::fall_back(const Shelf& shelf, ArtKind kind, const std::string& name,
                                           const std::string& stem) {
  Result<std::string> own = own_.find(kind, name);
  if (own && warnings_ == nullptr) return own;
  if (const std::optional<StoredFile> misnamed = find_misnamed(shelf, kind, stem)) {
    if (!own) return fail("{} cannot be used: {}", misnamed->label, remedy_for(kind));
    warnings_->push_back(
        fmt::format("{}:1: warning: the game's own is used instead: {}", misnamed->label, remedy_for(kind)));
  }
  if (own) return own;
  return fail("{} (there is no {}{} beside this file)", own.error(), printable(stem, stem.size()),
              spec_of(kind).layers[0].packed);
}

/// The sharpest that the shelf has.
Result<std::optional<SourceLayer>> ArtGatherer::gather_layer(const Shelf& shelf, ArtKind kind,
                                                             const std::string& file_name) {
  for (std::uint8_t density = kind == ArtKind::Tune ? 1 : kMostDensity; density > 0; --density) {
    const std::optional<StoredFile> stored = shelf.find(at_density(file_name, density));
    if (!stored) continue;
    Result<std::string> bytes = stored->read(kMostArtFileBytes);
    if (!bytes) return fail("{} {}", stored->label, bytes.error());
    const ArtFile file(std::move(*bytes));
    if (const Result<> admitted = budget_.admit(kind, file, density); !admitted)
      return fail("{} {}", stored->label, admitted.error());
    const auto index = static_cast<std::uint32_t>(
        std::ranges::find(source_.art, file.hash(), &ArtFile::hash) - source_.art.begin());
    if (index == source_.art.size()) source_.art.push_back(file);
    return SourceLayer{index, density};
  }
  return std::nullopt;
}

ArtFinder gathered_art_finder(const Source& source, std::uint32_t shelf) {
  return [&source, shelf](ArtKind kind, const std::string& name) {
    const auto found = std::ranges::find_if(source.outline.art, [&](const SourceArt& art) {
      return art.shelf == shelf && art.kind == kind && art.name == name;
    });
    // A server's own art may be newer than ours, so a name that we lack is no mistake.
    return found == source.outline.art.end() ? name : key_of(*found, source);
  };
}

}  // namespace wingmate::content
