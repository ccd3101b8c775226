// Google Benchmark: what a scene costs to step, copy, checksum and send.
#include <benchmark/benchmark.h>

#include "shared/protocol/scene_transfer.hpp"
#include "tests/support/crowd.hpp"

namespace wingmate::support {
namespace {

void count_bullets(benchmark::State& state, const Sortie& sortie) {
  const auto bullets = static_cast<double>(sortie.scene.barrage.size());
  state.counters["bullets"] = bullets;
  state.counters["per_bullet"] = {
      bullets, benchmark::Counter::kIsIterationInvariantRate | benchmark::Counter::kInvert};
}

void step(benchmark::State& state) {
  Sortie sortie = crowd(static_cast<int>(state.range(0)));
  for ([[maybe_unused]] auto iteration : state) {
    sortie.events.clear();
    sortie.run(1);
  }
  count_bullets(state, sortie);
}

/// What a client does when a guess was wrong at 200 ms.
void copy_and_step_18(benchmark::State& state) {
  Sortie sortie = crowd(static_cast<int>(state.range(0)));
  const sim::Scene confirmed = sortie.scene;
  for ([[maybe_unused]] auto iteration : state) {
    sortie.events.clear();
    sortie.scene = confirmed;
    sortie.run(18);
  }
  count_bullets(state, sortie);
}

void checksum(benchmark::State& state) {
  const Sortie sortie = crowd(static_cast<int>(state.range(0)));
  for ([[maybe_unused]] auto iteration : state) benchmark::DoNotOptimize(sim::checksum(sortie.scene));
  count_bullets(state, sortie);
}

void full_snapshot(benchmark::State& state) {
  const Sortie sortie = crowd(static_cast<int>(state.range(0)));
  for ([[maybe_unused]] auto iteration : state) {
    state.counters["bytes"] = static_cast<double>(protocol::pack_scene(sortie.scene).compressed.size());
  }
  count_bullets(state, sortie);
}

BENCHMARK(step)->Arg(0)->Arg(1000)->Arg(10'000)->Arg(20'000)->Arg(100'000)->Unit(benchmark::kMicrosecond);
BENCHMARK(copy_and_step_18)->Arg(20'000)->Unit(benchmark::kMicrosecond);
BENCHMARK(checksum)->Arg(20'000)->Unit(benchmark::kMicrosecond);
BENCHMARK(full_snapshot)->Arg(20'000)->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace wingmate::support

BENCHMARK_MAIN();
