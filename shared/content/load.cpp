#include "shared/content/load.hpp"

#include <optional>
#include <unordered_map>

#include "shared/content/art_gatherer.hpp"
#include "shared/content/pack_files.hpp"
#include "shared/content/stage_reader.hpp"
#include "shared/core/archive.hpp"
#include "shared/core/files.hpp"
#include "shared/core/text.hpp"
#include "shared/pattern/compiler.hpp"
#include "shared/system/folders.hpp"

namespace wingmate::content {
namespace {

namespace fs = std::filesystem;

Result<> check_size(const Source& source) {
  if (source.outline.stages.empty()) return fail("there is no stage to play");
  if (source.outline.stages.size() > kMostStages) return fail("there are more than {} stages", kMostStages);
  if (source.texts.size() > kMostSourceFiles)
    return fail("the stages use more than {} files", kMostSourceFiles);
  std::size_t bytes = 0;
  for (const std::string& text : source.texts) bytes += text.size();
  if (bytes > kMostSourceBytes)
    return fail("the stages and patterns take more than {} bytes", kMostSourceBytes);
  return {};
}

SharedContent with_digest(Content&& content) {
  std::vector<std::uint64_t> parts{checksum_of(content.source.outline), checksum_of(content.source.texts)};
  for (const ArtFile& file : content.source.art) parts.push_back(checksum_of(file.hash()));
  content.digest = checksum_of(parts);
  return std::make_shared<const Content>(std::move(content));
}

bool holds_ships(const fs::path& file) { return lowercase(file.filename().string()) == kShipsFile; }

Result<NamedText> read_text(const StoredFile& file, std::size_t most_bytes) {
  return file.read(most_bytes).map([&](std::string&& text) {
    return NamedText{file.label, std::move(text)};
  });
}

/// Reads stages from disk and from packs, and notes in the content's source each file that they use.
class DiskLoader {
 public:
  DiskLoader(Content& content, FileList* touched, std::vector<std::string>* warnings)
      : source_(content.source),
        reader_(content, warnings),
        art_(content.source, warnings),
        touched_(touched) {
    // Until `end_campaign`, each stage is in it, and its ships are judged as a client will judge them.
    source_.outline.campaign_length = kMostStages;
  }

  Result<> add(const fs::path& path) {
    if (is_pack(path))
      return open_pack(path, touched_).and_then([&](const Pack& pack) { return add_pack(pack); });
    if (holds_ships(path))
      return fail("{}:1: a file of this name holds ships, and is no stage", path.string());
    return add_stage(path.filename().string(), disk_file(path, touched_), shelf_of(path.parent_path()));
  }

  Result<> add_pack(const Pack& pack) {
    if (source_.outline.stages.empty()) source_.outline.pack = pack.name;
    for (const PackStage& stage : pack.stages) {
      if (Result<> added = add_stage(stage.name, stage.file, stage.shelf); !added) return added;
    }
    return {};
  }

  /// Those that were added so far follow one another.
  void end_campaign() { source_.outline.campaign_length = source_.outline.stages.size(); }

 private:
  const Shelf& shelf_of(const fs::path& folder) {
    return shelves_.try_emplace(folder.string(), disk_shelf(folder, touched_)).first->second;
  }

  const Shelf& own_patterns() {
    if (!own_patterns_) own_patterns_ = listed_shelf(assets_folder() / "patterns", touched_);
    return *own_patterns_;
  }

  Result<> add_stage(const std::string& name, const StoredFile& stored, const Shelf& shelf) {
    const bool is_pattern = lowercase(name).ends_with(".xml");
    const Result<NamedText> file =
        read_text(stored, is_pattern ? pattern::kMostPatternBytes : kMostStageBytes);
    if (!file) return fail("{}:1: the file {}", stored.label, file.error());
    StageOutline& outline = source_.outline.stages.emplace_back(StageOutline{
        .file = {name, keep(file->text)}, .is_pattern = is_pattern, .shelf = art_.number_of(shelf)});
    if (Result<> ships = add_ships_file(outline, shelf); !ships) return ships;
    const auto find_pattern = [&](const std::string& wanted) {
      Result<NamedText> found = read_pattern(shelf, wanted);
      if (found) outline.patterns.push_back({wanted, keep(found->text)});
      return found;
    };
    Result<> added = is_pattern ? reader_.add_pattern_as_stage(*file, name)
                                : reader_.add_stage(*file, find_pattern, art_.finder(shelf));
    if (!added) return added;
    return check_size(source_).map_error(
        [&](const std::string& cause) { return fmt::format("{}:1: {}", stored.label, cause); });
  }

  /// A campaign takes them once, with its first stage. The file travels among that stage's patterns.
  Result<> add_ships_file(StageOutline& outline, const Shelf& shelf) {
    const std::size_t index = source_.outline.stages.size() - 1;
    if (outline.is_pattern || (index > 0 && index < source_.outline.campaign_length)) return {};
    const std::optional<StoredFile> stored = shelf.find(std::string(kShipsFile));
    if (!stored) return {};
    const Result<NamedText> file = read_text(*stored, kMostStageBytes);
    if (!file) return fail("{}:1: the file {}", stored->label, file.error());
    outline.patterns.push_back({std::string(kShipsFile), keep(file->text)});
    return reader_.add_ships_file(*file, art_.finder(shelf));
  }

  /// A pattern lies beside its stage, or else among the game's own.
  Result<NamedText> read_pattern(const Shelf& shelf, const std::string& name) {
    std::optional<StoredFile> found = shelf.find(name);
    if (!found) found = own_patterns().find(name);
    if (!found) return fail("cannot be read: it is neither beside this file nor among the game's own");
    return read_text(*found, pattern::kMostPatternBytes);
  }

  std::uint32_t keep(const std::string& text) {
    const auto [place, is_new] = index_by_text_.try_emplace(text, source_.texts.size());
    if (is_new) source_.texts.push_back(text);
    return place->second;
  }

  Source& source_;
  StageReader reader_;
  ArtGatherer art_;
  std::optional<Shelf> own_patterns_;
  FileList* touched_;
  std::unordered_map<std::string, Shelf> shelves_;
  std::unordered_map<std::string, std::uint32_t> index_by_text_;
};

}  // namespace

FileList stage_files(const fs::path& folder) {
  FileList files = list_files(folder, ".toml");
  std::erase_if(files, holds_ships);
  return files;
}

FileList campaign_files() { return stage_files(assets_folder() / "stages"); }

Result<SharedContent> load_files(const FileList& campaign, const FileList& extras, FileList* touched,
                                 std::vector<std::string>* warnings) {
  if (campaign.empty())
    return fail("there are no stages in {}; is Wingmate installed whole?", assets_folder().string());
  Content content;
  DiskLoader loader{content, touched, warnings};
  for (const FileList* list : {&campaign, &extras}) {
    for (const fs::path& path : *list) {
      if (Result<> added = loader.add(path); !added) return tl::unexpected(added.error());
    }
    if (list == &campaign) loader.end_campaign();
  }
  return with_digest(std::move(content));
}

Result<SharedContent> load_pack(const Pack& pack) {
  Content content;
  DiskLoader loader{content, nullptr, nullptr};
  return loader.add_pack(pack).map([&] {
    loader.end_campaign();
    return with_digest(std::move(content));
  });
}

Result<SharedContent> load_source(Source source) {
  if (Result<> fits = check_size(source); !fits) return tl::unexpected(fits.error());
  if (source.outline.campaign_length > source.outline.stages.size())
    return fail("the campaign lacks a stage");
  if (source.outline.pack != printable(source.outline.pack, kMostPackNameCharacters))
    return fail("the pack's name cannot be shown");
  if (Result<> usable = check_art(source); !usable) return tl::unexpected(usable.error());
  const auto text_of = [&](const SourceName& file) -> Result<NamedText> {
    if (file.text >= source.texts.size()) return fail("was not sent");
    return NamedText{printable(file.name, 100), source.texts[file.text]};
  };
  Content content;
  content.source.outline.campaign_length = source.outline.campaign_length;
  StageReader reader{content};
  for (const StageOutline& stage : source.outline.stages) {
    const Result<NamedText> file = text_of(stage.file);
    if (!file) return fail("a stage {}", file.error());
    std::unordered_map<std::string_view, const SourceName*> patterns;
    for (const SourceName& pattern : stage.patterns) patterns[pattern.name] = &pattern;
    const auto find_pattern = [&](const std::string& name) -> Result<NamedText> {
      return patterns.contains(name) ? text_of(*patterns[name]) : fail("was not sent");
    };
    const ArtFinder find_art = gathered_art_finder(source, stage.shelf);
    if (const Result<NamedText> ships = find_pattern(std::string(kShipsFile))) {
      if (const Result<> added = reader.add_ships_file(*ships, find_art); !added)
        return tl::unexpected(added.error());
    }
    const Result<> added = stage.is_pattern ? reader.add_pattern_as_stage(*file, stage.file.name)
                                            : reader.add_stage(*file, find_pattern, find_art);
    if (!added) return tl::unexpected(added.error());
  }
  content.source = std::move(source);
  return with_digest(std::move(content));
}

}  // namespace wingmate::content
