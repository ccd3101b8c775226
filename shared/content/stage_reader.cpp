#include "shared/content/stage_reader.hpp"

#include <algorithm>

#include "shared/content/foe_reader.hpp"
#include "shared/content/ship_reader.hpp"
#include "shared/content/slips.hpp"
#include "shared/content/wave_reader.hpp"
#include "shared/pattern/compiler.hpp"

namespace wingmate::content {
namespace {

constexpr std::int64_t kStageFormat = 2;
/// Spawns and bullet looks, over all stages.
constexpr std::size_t kMostEntries = 1'000'000;

void read_ranks(const TomlValue& list, Stage& stage) {
  const std::vector<float> ranks =
      read_each(list, stage.ranks.size() + 1, [](const TomlValue& item) { return float_or(item, 0, 0, 1); });
  if (ranks.size() != stage.ranks.size() || !std::ranges::is_sorted(ranks))
    list.refuse(R"("ranks" must be four numbers that rise, for easy, normal, hard and insane)");
  std::ranges::copy(ranks, stage.ranks.begin());
}

Stage read_stage(StageFile& file, const TomlValue& top) {
  if (top["format"].integer_or(kStageFormat, 1, INT32_MAX) > kStageFormat)
    top["format"].refuse("this stage is in a newer format; update Wingmate to open it");
  top.expect_keys({"format", "name", "subtitle", "background", "music", "earned", "ranks", "ship", "path",
                   "enemy", "boss", "wave"});
  Content& content = file.content;
  Stage stage{.name = read_title(top["name"]), .earned = top["earned"].flag_or(false)};
  if (top["subtitle"]) stage.subtitle = read_title(top["subtitle"]);
  if (top["background"]) stage.background = file.art(top["background"], ArtKind::Background);
  if (top["music"]) stage.music = file.art(top["music"], ArtKind::Tune);
  if (top["ranks"]) read_ranks(top["ranks"], stage);
  add_ships(content, top["ship"], content.stages.size(), file.find_art);
  file.paths.read(top["path"], content.paths, read_path);
  file.enemies.read(top["enemy"], content.enemies,
                    [&](const TomlValue& table) { return read_enemy(file, table); });
  file.bosses.read(top["boss"], content.bosses,
                   [&](const TomlValue& table) { return read_boss(file, table); });
  stage.timeline = read_timeline(file, top["wave"]);
  if (stage.timeline.empty()) top.refuse("a stage needs at least one [[wave]]");
  warn_of_idle_arms(file, top["enemy"], stage);
  return stage;
}

}  // namespace

StageReader::StageReader(Content& content, std::vector<std::string>* warnings)
    : content_(content), warnings_(warnings) {
  set_own_ships(content);
}

StageReader::SharedProgram StageReader::program_named(const TomlValue& name,
                                                      const PatternFinder& find_pattern) {
  const Result<NamedText> file = find_pattern(name.text());
  if (!file) name.refuse(fmt::format("the pattern \"{}\" {}", name.text(), file.error()));
  const Result<SharedProgram> program = compiled(*file);
  if (!program) TomlValue::refuse_with(program.error());
  return *program;
}

Result<StageReader::SharedProgram> StageReader::compiled(const NamedText& file) {
  pattern_bytes_ += file.text.size();
  if (pattern_bytes_ > kMostNamedPatternBytes) {
    return fail(
        "{}:1: the patterns take more than {} bytes in all, counting each every time that it is named",
        file.label, kMostNamedPatternBytes);
  }
  SharedProgram& known = programs_by_text_[file.text];
  if (known) return known;
  Result<pattern::Program> program = pattern::compile(file.text, file.label, warnings_);
  if (!program) return tl::unexpected(program.error());
  pattern_weight_ += program->weight;
  if (pattern_weight_ > pattern::kMostWeight) {
    return fail(
        "{}:1: the patterns are too large: with their references written out they have over {} "
        "commands and instructions in all, and this one has {}",
        file.label, pattern::kMostWeight, program->weight);
  }
  return known = std::make_shared<const pattern::Program>(*std::move(program));
}

Result<> StageReader::count_bytes(const NamedText& file) {
  if (file.text.size() > kMostStageBytes)
    return fail("{}:1: a stage may take {} bytes at most", file.label, kMostStageBytes);
  stage_bytes_ += file.text.size();
  if (stage_bytes_ > kMostSourceBytes)
    return fail("{}:1: the stages take more than {} bytes in all", file.label, kMostSourceBytes);
  return {};
}

Result<> StageReader::add_ships_file(const NamedText& file, const ArtFinder& find_art) {
  if (Result<> fits = count_bytes(file); !fits) return fits;
  return read_toml(file.text, file.label, [&](const TomlValue& top) {
    top.expect_keys({"ship"});
    add_ships(content_, top["ship"], content_.stages.size(), find_art);
  });
}

Result<> StageReader::add_stage(const NamedText& file, const PatternFinder& find_pattern,
                                const ArtFinder& find_art) {
  if (Result<> fits = count_bytes(file); !fits) return fits;
  std::map<std::string, SharedProgram> programs_by_name;
  StageFile stage{.content = content_, .find_art = find_art};
  stage.program = [&](const TomlValue& name) {
    SharedProgram& program = programs_by_name[name.text()];
    if (!program) program = program_named(name, find_pattern);
    return program;
  };
  stage.count_entries = [&](const TomlValue& cause, std::size_t count) {
    entries_ += count;
    if (entries_ > kMostEntries)
      cause.refuse(fmt::format("the stages hold more than {} enemies and bullet looks in all", kMostEntries));
  };
  if (warnings_ != nullptr) {
    stage.warn = [&](const TomlValue& place, const std::string& cause) {
      warnings_->push_back(fmt::format("{}:{}: warning: {}", file.label, place.line(), cause));
    };
  }
  return read_toml(file.text, file.label,
                   [&](const TomlValue& top) { content_.stages.push_back(read_stage(stage, top)); });
}

Result<> StageReader::add_pattern_as_stage(const NamedText& file, std::string_view name) {
  return compiled(file).map([&](const SharedProgram& program) {
    // With no stage to say how they look, each label still gets a colour of its own.
    std::vector<pattern::LookId> looks{id_of({})};
    for (std::size_t label = 1; label < program->bullet_labels.size(); ++label) {
      looks.push_back(
          id_of({.colour = static_cast<Colour>(label * 4 % static_cast<std::size_t>(Colour::First))}));
    }
    content_.stages.push_back(
        {.name = printable(name, kMostTitleCharacters), .barrage = content_.patterns.size()});
    content_.patterns.push_back({program, std::move(looks)});
  });
}

}  // namespace wingmate::content
