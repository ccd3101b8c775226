#include "shared/content/load.hpp"

#include <algorithm>
#include <optional>
#include <unordered_map>

#include "shared/content/file_finder.hpp"
#include "shared/content/own_art.hpp"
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

SharedContent sealed(Content&& content) {
  content.digest = checksum_of(content.source);
  return std::make_shared<const Content>(std::move(content));
}

/// Reads stages from disk, and notes in the content's source each text that they use.
class DiskLoader {
 public:
  DiskLoader(Content& content, FileList* touched, std::vector<std::string>* warnings)
      : source_(content.source), reader_(content, warnings), touched_(touched) {}

  Result<> add(const fs::path& path) {
    const bool is_pattern = has_extension(path, ".xml");
    const Result<NamedText> file = read(path, is_pattern ? pattern::kMostPatternBytes : kMostStageBytes);
    if (!file) return fail("{}:1: the file {}", path.string(), file.error());
    const std::string name = path.filename().string();
    StageOutline& outline =
        source_.outline.stages.emplace_back(StageOutline{{name, keep(file->text)}, is_pattern});
    const auto find_pattern = [&](const std::string& wanted) {
      Result<NamedText> found = read_pattern(path.parent_path(), wanted);
      if (found) outline.patterns.push_back({wanted, keep(found->text)});
      return found;
    };
    Result<> added = is_pattern ? reader_.add_pattern_as_stage(*file, name)
                                : reader_.add_stage(*file, find_pattern, find_own_art);
    if (!added) return added;
    return check_size(source_).map_error(
        [&](const std::string& cause) { return fmt::format("{}:1: {}", path.string(), cause); });
  }

 private:
  Result<NamedText> read(const fs::path& path, std::size_t most_bytes) {
    if (touched_ != nullptr) touched_->push_back(path);
    return read_file(path, most_bytes).map([&](std::string&& text) {
      return NamedText{path.string(), std::move(text)};
    });
  }

  /// A pattern lies beside its stage, or else among the game's own.
  Result<NamedText> read_pattern(const fs::path& stage_folder, std::string name) {
    std::replace(name.begin(), name.end(), '\\', '/');
    std::optional<fs::path> found = files_.find(stage_folder, name);
    if (!found) found = files_.find(assets_folder() / "patterns", name);
    return read(found.value_or(stage_folder / name), pattern::kMostPatternBytes);
  }

  std::uint32_t keep(const std::string& text) {
    const auto [place, is_new] = index_by_text_.try_emplace(text, source_.texts.size());
    if (is_new) source_.texts.push_back(text);
    return place->second;
  }

  Source& source_;
  StageReader reader_;
  FileFinder files_;
  FileList* touched_;
  std::unordered_map<std::string, std::uint32_t> index_by_text_;
};

}  // namespace

FileList campaign_files() { return list_files(assets_folder() / "stages", ".toml"); }

Result<SharedContent> load_files(const FileList& campaign, const FileList& extras, FileList* touched,
                                 std::vector<std::string>* warnings) {
  if (campaign.empty())
    return fail("there are no stages in {}; is Wingmate installed whole?", assets_folder().string());
  Content content;
  content.source.outline.campaign_length = campaign.size();
  DiskLoader loader{content, touched, warnings};
  for (const FileList* list : {&campaign, &extras}) {
    for (const fs::path& path : *list) {
      if (Result<> added = loader.add(path); !added) return tl::unexpected(added.error());
    }
  }
  return sealed(std::move(content));
}

Result<SharedContent> load_source(Source source) {
  if (Result<> fits = check_size(source); !fits) return tl::unexpected(fits.error());
  if (source.outline.campaign_length > source.outline.stages.size())
    return fail("the campaign lacks a stage");
  const auto text_of = [&](const SourceName& file) -> Result<NamedText> {
    if (file.text >= source.texts.size()) return fail("was not sent");
    return NamedText{printable(file.name, 100), source.texts[file.text]};
  };
  Content content;
  content.source.outline.campaign_length = source.outline.campaign_length;
  StageReader reader{content};
  const auto any_art = [](ArtKind /*kind*/, const std::string& name) { return name; };
  for (const StageOutline& stage : source.outline.stages) {
    const Result<NamedText> file = text_of(stage.file);
    if (!file) return fail("a stage {}", file.error());
    std::unordered_map<std::string_view, const SourceName*> patterns;
    for (const SourceName& pattern : stage.patterns) patterns[pattern.name] = &pattern;
    const auto find_pattern = [&](const std::string& name) -> Result<NamedText> {
      return patterns.contains(name) ? text_of(*patterns[name]) : fail("was not sent");
    };
    const Result<> added = stage.is_pattern ? reader.add_pattern_as_stage(*file, stage.file.name)
                                            : reader.add_stage(*file, find_pattern, any_art);
    if (!added) return tl::unexpected(added.error());
  }
  content.source = std::move(source);
  return sealed(std::move(content));
}

}  // namespace wingmate::content
