// Any stage text, and any content that a server lists, either gets an error or plays and stays valid.
#include <cstdlib>

#include "shared/core/archive.hpp"
#include "shared/sim/validate.hpp"
#include "tests/support/sortie.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace wingmate;
  static const content::SharedContent known = support::proving_ground();
  Result<content::Source> source = decode<content::Source>({data, size});
  if (!source) {
    source = known->source;
    source->texts[0].assign(data, data + size);
  }
  const Result<content::SharedContent> content = content::load_source(std::move(*source));
  if (!content) return 0;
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
