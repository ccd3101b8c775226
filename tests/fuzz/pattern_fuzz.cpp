// Any bytes either get an error, or compile to a pattern that runs and leaves the barrage valid.
#include <cstdlib>

#include "shared/pattern/barrage.hpp"
#include "shared/pattern/compiler.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace wingmate::pattern;
  constexpr int kTicks = 24;
  constexpr Surroundings kSurroundings{.rank = 0.5, .targets = {{{240, 560}, {}}}, .most_bullets = 300};

  auto program = compile({reinterpret_cast<const char*>(data), size}, "fuzz.xml");
  if (!program) return 0;
  const std::vector<LookId> looks(program->bullet_labels.size());
  const std::vector<Pattern> library{{std::make_shared<const Program>(*std::move(program)), looks}};

  Barrage barrage;
  barrage.start(library, {.position = {240, 160}, .mirrored = size % 2 == 0, .repeats = size % 3 == 0});
  for (int tick = 0; tick < kTicks; ++tick) {
    barrage.step(library, kSurroundings);
    if (!barrage.is_valid(library, 1)) std::abort();
  }
  return 0;
}
