#include "shared/content/stage_reader.hpp"

#include <algorithm>
#include <cmath>

#include "shared/content/look.hpp"
#include "shared/content/toml_value.hpp"
#include "shared/core/text.hpp"
#include "shared/pattern/compiler.hpp"

namespace wingmate::content {
namespace {

constexpr std::int64_t kStageFormat = 1;
constexpr std::size_t kMostKinds = 1000;
constexpr std::size_t kMostWaves = 10'000;
constexpr std::size_t kMostAttacks = 32;
constexpr std::size_t kMostWaypoints = 1000;
constexpr std::size_t kMostDrops = 32;
/// Spawns and bullet looks, over all stages: a short file can ask for very many of either.
constexpr std::size_t kMostEntries = 1'000'000;
constexpr std::size_t kMostTitleCharacters = 60;
constexpr double kLongestSeconds = 3600;
constexpr double kFarthestPixels = 2000;
constexpr double kMostHealth = 1e6;
constexpr std::int64_t kMostScore = 10'000'000;
constexpr Vec2 kBossHome{240, 140};

Tick to_ticks(double seconds) { return static_cast<Tick>(std::lround(seconds * kTicksPerSecond)); }
Tick ticks_or(const TomlValue& value, double usual) {
  return to_ticks(value.number_or(usual, 0, kLongestSeconds));
}
float read_pixels(const TomlValue& value) {
  return static_cast<float>(value.number(-kFarthestPixels, kFarthestPixels));
}
std::string read_title(const TomlValue& value) { return printable(value.text(), kMostTitleCharacters); }

Vec2 read_offset(const TomlValue& value) {
  if (!value) return {};
  const std::vector<TomlValue> parts = value.items(3);
  if (parts.size() != 2) value.refuse(fmt::format("\"{}\" must be [x, y]", value.key()));
  return {read_pixels(parts[0]), read_pixels(parts[1])};
}

Path read_path(const TomlValue& value) {
  Path path;
  for (const TomlValue& point : value.items(kMostWaypoints)) {
    const std::vector<TomlValue> parts = point.items(4);
    if (parts.size() != 3) point.refuse("a path's point must be [seconds, x, y]");
    const Tick age = ticks_or(parts[0], 0);
    if (path.points.empty() ? age != 0 : age <= path.duration()) {
      point.refuse("a path's seconds must start at 0 and rise from point to point");
    }
    path.points.push_back({age, {read_pixels(parts[1]), read_pixels(parts[2])}});
  }
  if (path.points.empty()) value.refuse("a path needs at least one point");
  return path;
}

Condition read_condition(const TomlValue& table) {
  return {static_cast<int>(table["players"].integer_or(0, 1, 2)),
          table["from"].choice_or(Difficulty::Easy, kDifficultyNames)};
}

Armour read_armour(const TomlValue& table, float radius, float core_offset) {
  return {static_cast<float>(table["health"].number(1, kMostHealth)), radius,
          table["guard"].choice_or(Guard::None, kGuardNames), core_offset};
}

std::vector<PickupKind> read_drops(const TomlValue& value) {
  std::vector<PickupKind> drops;
  for (const TomlValue& item : value.items(kMostDrops))
    drops.push_back(item.choice_or(PickupKind::Gem, kPickupNames));
  return drops;
}

Look read_look(const TomlValue& value, Look usual) {
  const Result<Look> look = parse_look(value.text_or(""), usual);
  if (!look) value.refuse(look.error());
  return *look;
}

std::vector<std::string_view> views_of(const std::vector<std::string>& names) {
  return {names.begin(), names.end()};
}

std::vector<pattern::LookId> read_looks(const TomlValue& gun, const std::vector<std::string>& labels) {
  const Look usual = read_look(gun["look"], {});
  std::vector<pattern::LookId> looks(labels.size(), id_of(usual));
  const std::vector<TomlValue> given = gun["looks"].members(kMostKinds);
  std::map<std::string_view, const TomlValue*> unmatched;
  for (const TomlValue& labelled : given) unmatched[labelled.key()] = &labelled;
  for (std::size_t i = 1; i < labels.size(); ++i) {
    if (const auto match = unmatched.extract(labels[i])) looks[i] = id_of(read_look(*match.mapped(), usual));
  }
  if (!unmatched.empty()) {
    const auto [label, labelled] = *unmatched.begin();
    labelled->refuse(
        fmt::format("the pattern has no bullet labelled \"{}\"{}", label,
                    suggestion(label, std::span<const std::string_view>(views_of(labels)).subspan(1))));
  }
  return looks;
}

}  // namespace

/// The named definitions of one kind in a stage file, and where they begin in the content's list.
struct Definitions {
  std::vector<std::string> names;
  std::map<std::string, std::size_t> by_lowercase_name;
  std::size_t first = 0;

  template <class T>
  void read(const TomlValue& table, std::vector<T>& list, const auto& read_one) {
    first = list.size();
    for (const TomlValue& member : table.members(kMostKinds)) {
      by_lowercase_name[lowercase(member.key())] = names.size();
      names.push_back(member.key());
      list.push_back(read_one(member));
    }
  }

  [[nodiscard]] std::uint32_t find(const TomlValue& name) const {
    // `choice` words the mistake, but it compares every name, which is too slow for each of many waves.
    const auto found = by_lowercase_name.find(lowercase(trim(name.text())));
    return first + (found != by_lowercase_name.end() ? found->second : name.choice(views_of(names)));
  }
};

/// Reads the tables of one stage file.
class StageReader::Parts {
 public:
  Parts(StageReader& reader, const PatternFinder& find_pattern, const ArtFinder& find_art)
      : reader_(reader), content_(reader.content_), find_pattern_(find_pattern), find_art_(find_art) {}

  Stage stage(const TomlValue& top) {
    if (top["format"].integer_or(kStageFormat, 1, INT32_MAX) > kStageFormat) {
      top["format"].refuse("this stage is in a newer format; update Wingmate to open it");
    }
    top.expect_keys({"format", "name", "subtitle", "background", "music", "path", "enemy", "boss", "wave"});
    Stage stage{.name = read_title(top["name"])};
    if (top["subtitle"]) stage.subtitle = read_title(top["subtitle"]);
    if (top["background"]) stage.background = read_art(top["background"], ArtKind::Background, find_art_);
    if (top["music"]) stage.music = read_art(top["music"], ArtKind::Tune, find_art_);
    paths_.read(top["path"], content_.paths, read_path);
    enemies_.read(top["enemy"], content_.enemies, [&](const TomlValue& table) { return enemy(table); });
    bosses_.read(top["boss"], content_.bosses, [&](const TomlValue& table) { return boss(table); });
    for (const TomlValue& table : top["wave"].items(kMostWaves)) {
      table["boss"] ? add_boss(table, stage.timeline) : add_wave(table, stage.timeline);
    }
    if (stage.timeline.empty()) top.refuse("a stage needs at least one [[wave]]");
    std::stable_sort(stage.timeline.begin(), stage.timeline.end(),
                     [](const Spawn& a, const Spawn& b) { return a.time < b.time; });
    stage.timeline.shrink_to_fit();
    return stage;
  }

 private:
  void count_entries(const TomlValue& cause, std::size_t count) {
    reader_.entries_ += count;
    if (reader_.entries_ > kMostEntries) {
      cause.refuse(fmt::format("the stages hold more than {} enemies and bullet looks in all", kMostEntries));
    }
  }

  SharedProgram program(const TomlValue& value) {
    const std::string name = value.text();
    SharedProgram& program = programs_by_name_[name];
    if (program) return program;
    const Result<NamedText> file = find_pattern_(name);
    if (!file) value.refuse(fmt::format("the pattern \"{}\" {}", name, file.error()));
    const Result<SharedProgram> compiled = reader_.compiled(*file);
    if (!compiled) TomlValue::refuse_with(compiled.error());
    return program = *compiled;
  }

  Gun gun(const TomlValue& table) {
    table.expect_keys({"pattern", "look", "looks", "offset", "aim", "start", "stop", "repeat", "mirror",
                       "players", "from"});
    const SharedProgram fired = program(table["pattern"]);
    count_entries(table, fired->bullet_labels.size());
    Gun gun{.pattern = static_cast<std::uint32_t>(content_.patterns.size()),
            .offset = read_offset(table["offset"]),
            .aim = table["aim"].choice_or(Aim::Alternate, kAimNames),
            .start = ticks_or(table["start"], 0),
            .repeats = table["repeat"].flag_or(true),
            .mirrored = table["mirror"].flag_or(false),
            .condition = read_condition(table)};
    if (table["stop"]) gun.stop = ticks_or(table["stop"], 0);
    if (gun.stop <= gun.start) table["stop"].refuse(R"("stop" must come after "start")");
    content_.patterns.push_back({fired, read_looks(table, fired->bullet_labels)});
    return gun;
  }

  std::vector<Gun> guns(const TomlValue& list) {
    std::vector<Gun> found;
    for (const TomlValue& table : list.items(kMostGuns)) found.push_back(gun(table));
    return found;
  }

  EnemyKind enemy(const TomlValue& table) {
    constexpr float kCoreOffset = 40;
    table.expect_keys(
        {"sprite", "health", "radius", "guard", "score", "solid", "turns", "dive", "guns", "drops"});
    EnemyKind kind{
        .name = printable(table.key(), kMostTitleCharacters),
        .sprite = read_art(table["sprite"], ArtKind::Enemy, find_art_),
        .armour = read_armour(table, static_cast<float>(table["radius"].number_or(16, 4, 200)), kCoreOffset),
        .score = static_cast<std::uint32_t>(table["score"].integer_or(100, 0, kMostScore)),
        .solid = table["solid"].flag_or(false),
        .turns = table["turns"].flag_or(false),
        .guns = guns(table["guns"]),
        .drops = read_drops(table["drops"])};
    if (const TomlValue dive = table["dive"]) {
      dive.expect_keys({"start", "speed"});
      kind.dive = {ticks_or(dive["start"], 1),
                   static_cast<float>(dive["speed"].number(30, 1200) / kTicksPerSecond)};
    }
    return kind;
  }

  Attack attack(const TomlValue& table, float radius) {
    constexpr float kCoreOffset = 60;
    table.expect_keys({"name", "health", "guard", "timeout", "bonus", "path", "guns", "drops"});
    return {.name = read_title(table["name"]),
            .armour = read_armour(table, radius, kCoreOffset),
            .timeout = to_ticks(table["timeout"].number_or(40, 1, kLongestSeconds)),
            .bonus = static_cast<std::uint32_t>(table["bonus"].integer_or(10'000, 0, kMostScore)),
            .path = table["path"] ? paths_.find(table["path"]) : home_path(),
            .guns = guns(table["guns"]),
            .drops = read_drops(table["drops"])};
  }

  std::uint32_t home_path() {
    content_.paths.push_back({{{0, kBossHome}}});
    return content_.paths.size() - 1;
  }

  BossKind boss(const TomlValue& table) {
    table.expect_keys({"name", "sprite", "music", "radius", "score", "attack"});
    BossKind kind{.name = read_title(table["name"]),
                  .sprite = read_art(table["sprite"], ArtKind::Enemy, find_art_),
                  .score = static_cast<std::uint32_t>(table["score"].integer_or(20'000, 0, kMostScore))};
    if (table["music"]) kind.music = read_art(table["music"], ArtKind::Tune, find_art_);
    const auto radius = static_cast<float>(table["radius"].number_or(56, 4, 200));
    for (const TomlValue& item : table["attack"].items(kMostAttacks))
      kind.attacks.push_back(attack(item, radius));
    if (kind.attacks.empty())
      table.refuse(fmt::format("a boss needs at least one [[boss.{}.attack]]", table.key()));
    return kind;
  }

  void add_boss(const TomlValue& table, std::vector<Spawn>& timeline) const {
    table.expect_keys({"time", "boss"});
    timeline.push_back({.time = to_ticks(table["time"].number(0, kLongestSeconds)),
                        .is_boss = true,
                        .kind = bosses_.find(table["boss"])});
  }

  void add_wave(const TomlValue& table, std::vector<Spawn>& timeline) {
    table.expect_keys({"time", "enemy", "boss", "path", "at", "count", "every", "step", "mirror", "players",
                       "from", "gift"});
    const double time = table["time"].number(0, kLongestSeconds);
    Spawn spawn{.kind = enemies_.find(table["enemy"]),
                .path = paths_.find(table["path"]),
                .condition = read_condition(table)};
    const std::int64_t count = table["count"].integer_or(1, 1, 200);
    const double every = table["every"].number_or(0.4, 0, 60);
    const Vec2 at = read_offset(table["at"]);
    const Vec2 step = read_offset(table["step"]);
    const TomlValue mirror = table["mirror"];
    const bool both = mirror && !mirror.is_flag();
    if (both && lowercase(mirror.text()) != "both")
      mirror.refuse(R"("mirror" must be true, false or "both")");
    count_entries(table, count * 2);
    for (std::int64_t i = 0; i < count; ++i) {
      spawn.time = to_ticks(time + every * static_cast<double>(i));
      spawn.shift = at + step * static_cast<float>(i);
      if (both) {
        spawn.mirrored = false;
        timeline.push_back(spawn);
      }
      spawn.mirrored = both || mirror.flag_or(false);
      timeline.push_back(spawn);
    }
    if (table["gift"]) timeline.back().gift = table["gift"].choice_or(PickupKind::Gem, kPickupNames);
  }

  StageReader& reader_;
  Content& content_;
  const PatternFinder& find_pattern_;
  const ArtFinder& find_art_;
  std::map<std::string, SharedProgram> programs_by_name_;
  Definitions paths_;
  Definitions enemies_;
  Definitions bosses_;
};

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

Result<> StageReader::add_stage(const NamedText& file, const PatternFinder& find_pattern,
                                const ArtFinder& find_art) {
  if (file.text.size() > kMostStageBytes)
    return fail("{}:1: a stage may take {} bytes at most", file.label, kMostStageBytes);
  stage_bytes_ += file.text.size();
  if (stage_bytes_ > kMostSourceBytes)
    return fail("{}:1: the stages take more than {} bytes in all", file.label, kMostSourceBytes);
  return read_toml(file.text, file.label, [&](const TomlValue& top) {
    content_.stages.push_back(Parts{*this, find_pattern, find_art}.stage(top));
  });
}

Result<> StageReader::add_pattern_as_stage(const NamedText& file, std::string_view name) {
  return compiled(file).map([&](const SharedProgram& program) {
    // With no stage to say how they look, each label still gets a colour of its own.
    std::vector<pattern::LookId> looks{id_of({})};
    for (std::size_t label = 1; label < program->bullet_labels.size(); ++label) {
      looks.push_back(id_of({.colour = static_cast<Colour>(label * 4 % kColourNames.size())}));
    }
    content_.stages.push_back(
        {.name = printable(name, kMostTitleCharacters), .barrage = content_.patterns.size()});
    content_.patterns.push_back({program, std::move(looks)});
  });
}

}  // namespace wingmate::content
