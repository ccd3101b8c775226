// Any stage text, zip, picture or tune, and any content that a server lists, either gets an error or plays
// and stays valid.
#include <cstdlib>

#include "shared/content/packed_art.hpp"
#include "shared/core/archive.hpp"
#include "shared/sim/validate.hpp"
#include "tests/support/sample_art.hpp"
#include "tests/support/sortie.hpp"

namespace wingmate {
namespace {

Result<content::SharedContent> load(ByteView input) {
  static const content::SharedContent plain = support::proving_ground();
  static const content::SharedContent painted = support::sample_pack();
  std::string bytes(input.begin(), input.end());
  if (bytes.starts_with("PK"))
    return content::open_zipped_pack("a.zip", std::move(bytes)).and_then(content::load_pack);
  if (Result<content::Source> source = decode<content::Source>(input))
    return content::load_source(std::move(*source));
  content::Source source = painted->source;
  const auto alike = std::ranges::find_if(
      source.art, [&](const content::ArtFile& file) { return bytes.starts_with(file.bytes().substr(0, 4)); });
  if (alike != source.art.end()) {
    *alike = content::ArtFile(std::move(bytes));
  } else {
    source = plain->source;
    source.texts[0] = std::move(bytes);
  }
  return content::load_source(std::move(source));
}

}  // namespace
}  // namespace wingmate

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace wingmate;
  const Result<content::SharedContent> content = load({data, size});
  if (!content) return 0;
  std::ignore = content::packed_art((*content)->source);
  support::RandomInputs inputs{1, {}};
  sim::Scene scene;
  sim::Events events;
  // Winding the timeline on reaches late waves and bosses in few ticks.
  for (Tick tick = 0; tick < 300 && scene.barrage.size() < 2000; ++tick, scene.timeline.time += 60) {
    sim::step(scene, **content, inputs.next(), events);
  }
  if (!sim::is_valid(scene, **content)) std::abort();
  return 0;
}
