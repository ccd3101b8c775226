#include "shared/content/pack.hpp"

#include <algorithm>
#include <map>
#include <memory>

#include "shared/content/pack_files.hpp"
#include "shared/content/source.hpp"
#include "shared/content/toml_value.hpp"
#include "shared/core/files.hpp"
#include "shared/core/text.hpp"

namespace wingmate::content {
namespace {

namespace fs = std::filesystem;

constexpr std::int64_t kPackFormat = 1;
constexpr std::string_view kManifestFile = "pack.toml";
constexpr std::size_t kMostDescriptionCharacters = 200;

/// A zip often holds its pack inside a folder, so the top is wherever the highest .toml files are.
Result<std::string> find_top(const PackFiles& files) {
  std::map<std::pair<std::ptrdiff_t, std::string>, const StoredFile*> by_depth;
  for (const auto& [place, file] : files) {
    if (place.ends_with(".toml")) by_depth[{std::ranges::count(place, '/'), folder_of(place)}] = &file;
  }
  if (by_depth.empty()) {
    for (const auto& [place, file] : files) {
      if (place.ends_with(".toml.txt")) return fail("has no .toml stage; take the .txt off {}", file.label);
    }
    return fail("has no .toml stage");
  }
  const auto first = by_depth.begin();
  if (const auto next = std::next(first); next != by_depth.end() && next->first.first == first->first.first) {
    return fail("has stages in more than one folder, such as {} and {}; list them in a {} at its top",
                first->second->label, next->second->label, kManifestFile);
  }
  return first->first.second;
}

/// Pads each number, so that "2" comes before "10" as it does in a file manager.
std::string order_key(std::string_view name) {
  constexpr std::size_t kWidth = 20;
  std::string key;
  while (!name.empty()) {
    const std::size_t digits = std::min(name.find_first_not_of("0123456789"), name.size());
    const std::string_view piece = name.substr(0, std::max<std::size_t>(digits, 1));
    if (digits > 0) key.append(kWidth - std::min(digits, kWidth), '0');
    key += piece;
    name.remove_prefix(piece.size());
  }
  return key;
}

class PackReader {
 public:
  PackReader(fs::path path, PackFiles files, std::string top)
      : path_(std::move(path)),
        files_(std::make_shared<const PackFiles>(std::move(files))),
        top_(std::move(top)) {}

  Result<Pack> read() {
    std::error_code unknown;
    const fs::path named = fs::absolute(path_ / "", unknown).lexically_normal().parent_path();
    pack_ = {.top = shelf(top_)};
    set_name((has_extension(named, ".zip") ? named.stem() : named.filename()).string());
    if (const std::optional<StoredFile> manifest = pack_.top.find(std::string(kManifestFile))) {
      const Result<std::string> text = manifest->read(kMostStageBytes);
      if (!text) return fail("{}:1: the file {}", manifest->label, text.error());
      const Result<> taken =
          read_toml(*text, manifest->label, [&](const TomlValue& top) { read_manifest(top); });
      if (!taken) return tl::unexpected(taken.error());
    }
    if (pack_.stages.empty()) add_stages_by_name();
    if (pack_.stages.empty()) return fail("{}:1: the pack has no .toml stage at its top", path_.string());
    return std::move(pack_);
  }

 private:
  [[nodiscard]] Shelf shelf(const std::string& folder) const {
    return shelf_among(files_, path_, folder, top_);
  }

  static bool is_stage(const std::string& place) {
    const std::string name = place.substr(folder_of(place).size());
    return name.ends_with(".toml") && name != kManifestFile && name != kShipsFile;
  }

  void set_name(std::string_view name) {
    pack_.name = printable(name, kMostPackNameCharacters);
    if (pack_.name.empty()) pack_.name = "Unnamed pack";
  }

  void add_stage(const std::string& place) {
    pack_.stages.push_back({place.substr(top_.size()), files_->at(place), shelf(folder_of(place))});
  }

  void add_stages_by_name() {
    std::multimap<std::string, std::string> ordered;
    for (const auto& [place, file] : *files_) {
      if (folder_of(place) == top_ && is_stage(place)) ordered.emplace(order_key(place), place);
    }
    for (const auto& [key, place] : ordered) add_stage(place);
  }

  void read_manifest(const TomlValue& top) {
    constexpr std::size_t kMostBytesPerCharacter = 4;
    if (top["format"].integer_or(kPackFormat, 1, INT32_MAX) > kPackFormat)
      top["format"].refuse("this pack is in a newer format; update Wingmate to open it");
    top.expect_keys({"format", "name", "author", "description", "stages"});
    const auto line = [&](std::string_view key, std::size_t most_characters) {
      return top[key] ? printable(top[key].text(kMostBytesPerCharacter * most_characters), most_characters)
                      : "";
    };
    if (top["name"]) set_name(line("name", kMostPackNameCharacters));
    pack_.author = line("author", kMostPackNameCharacters);
    pack_.description = line("description", kMostDescriptionCharacters);
    for (const TomlValue& item : top["stages"].items(kMostStages)) {
      const std::string place = place_of(top_ + item.text());
      if (!place.starts_with(top_) || !files_->contains(place) || !is_stage(place))
        item.refuse(fmt::format("the pack has no stage \"{}\"", printable(item.text(), kMostEntryNameBytes)));
      add_stage(place);
    }
  }

  fs::path path_;
  std::shared_ptr<const PackFiles> files_;
  std::string top_;
  Pack pack_;
};

Result<Pack> read_pack(const fs::path& path, Result<PackFiles> files) {
  const Result<std::string> top = files.and_then(find_top);
  if (!top) return fail("{}:1: the pack {}", path.string(), top.error());
  return PackReader(path, std::move(*files), *top).read();
}

}  // namespace

bool is_pack(const fs::path& path) {
  std::error_code missing;
  return has_extension(path, ".zip") || fs::is_directory(path, missing);
}

Result<Pack> open_pack(const fs::path& path, FileList* touched) {
  if (std::error_code missing; fs::is_directory(path, missing)) {
    const fs::path folder = path.has_filename() ? path : path.parent_path();
    return read_pack(folder, list_folder(folder, Links::LeftOut, touched));
  }
  Result<std::string> bytes = disk_file(path, touched).read(kMostZipBytes);
  return bytes ? open_zipped_pack(path, std::move(*bytes)) : read_pack(path, tl::unexpected(bytes.error()));
}

Result<Pack> open_zipped_pack(const fs::path& path, std::string bytes) {
  return read_pack(path, list_zip(path, std::move(bytes)));
}

}  // namespace wingmate::content
