#include "tools/pattern_commands.hpp"

#include <iterator>

#include "shared/core/files.hpp"
#include "shared/pattern/barrage.hpp"
#include "shared/pattern/compiler.hpp"
#include "shared/system/process.hpp"

namespace wingmate::tool {
namespace {

constexpr Vec2 kRangeEmitter{240, 160};
constexpr Vec2 kRangeTarget{251.25F, 553.75F};
constexpr float kNearTargetPixels = 5;
constexpr std::size_t kMostRangeBullets = 1'000'000;

/// One pattern, fired at a target that stands still.
struct FiringRange {
  std::vector<pattern::Pattern> library;
  pattern::Surroundings surroundings;
  pattern::Barrage barrage;

  void step() { barrage.step(library, surroundings); }
};

Result<FiringRange> set_up_range(const PatternOptions& options) {
  const std::string name = options.file.string();
  const Result<std::string> xml = read_file(options.file, pattern::kMostPatternBytes);
  if (!xml) return fail("{}: {}", name, xml.error());
  Result<pattern::Program> program = pattern::compile(*xml, name);
  if (!program) return fail("{}", program.error());

  const std::vector<pattern::LookId> looks(program->bullet_labels.size());
  FiringRange range{{{std::make_shared<const pattern::Program>(*std::move(program)), looks}},
                    {options.rank, {kRangeTarget, kRangeTarget}, options.fixed_rand, kMostRangeBullets}};
  for (int i = 0; i < options.emitters; ++i) {
    if (range.barrage.start(range.library,
                            {.position = kRangeEmitter, .seed = static_cast<std::uint32_t>(i)}) == 0) {
      return fail("{}: only {} emitters of this pattern fit in memory", name, i);
    }
  }
  return range;
}

}  // namespace

Result<> trace(const PatternOptions& options, std::ostream& out) {
  Result<FiringRange> range = set_up_range(options);
  if (!range) return fail("{}", range.error());
  std::string line;
  for (int done = 0; done < options.ticks && out; ++done) {
    range->step();
    if ((done + 1) % options.every != 0) continue;
    line = fmt::format(R"({{"tick":{},"bullets":[)", done + 1);
    for (std::size_t i = 0; i < range->barrage.size(); ++i) {
      const Vec2 position = range->barrage.position(i);
      fmt::format_to(std::back_inserter(line), "{}[{},{}]", i == 0 ? "" : ",", position.x, position.y);
    }
    out << line << "]}\n";
  }
  return {};
}

Result<> bench(const PatternOptions& options, std::ostream& out) {
  Result<FiringRange> range = set_up_range(options);
  if (!range) return fail("{}", range.error());
  std::uint64_t bullet_ticks = 0;
  std::uint64_t near_target = 0;
  std::vector<pattern::NearBullet> near;
  const Seconds start = cpu_time();
  for (int done = 0; done < options.ticks; ++done) {
    range->step();
    range->barrage.find_near(kRangeTarget, kNearTargetPixels, near);
    bullet_ticks += range->barrage.size();
    near_target += near.size();
  }
  const double seconds = (cpu_time() - start).count();
  out << fmt::format(R"({{"bullet_ticks":{},"near_target":{},"cpu_seconds":{:.6f}}})", bullet_ticks,
                     near_target, seconds)
      << '\n';
  return {};
}

}  // namespace wingmate::tool
