// A full snapshot that decodes and validates also steps safely. The input is the snapshot, uncompressed.
#include "client/session/autopilot.hpp"
#include "shared/core/archive.hpp"
#include "shared/sim/validate.hpp"
#include "tests/support/sortie.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace wingmate;
  static const content::SharedContent content = support::proving_ground();
  Result<sim::Scene> scene = decode<sim::Scene>({data, size});
  if (!scene || !sim::is_valid(*scene, *content)) return 0;
  client::Autopilot pilot{1};
  sim::Events events;
  for (Tick tick = 0; tick < 8; ++tick) {
    const sim::SeatInput flown{pilot.fly(*scene, *content, 0), sim::Presence::Flying};
    sim::step(*scene, *content, {{flown, {sim::button::kBomb, sim::Presence::Flying}}}, events);
  }
  static_cast<void>(sim::checksum(*scene));
  return 0;
}
