#include "client/platform/rasteriser.hpp"

#include <array>

#include "client/platform/worker.hpp"

namespace wingmate::platform {

struct Rasteriser::State {
  std::array<Worker<Sprite>, 2> by_urgency{Worker<Sprite>(Awaited::Later),
                                           Worker<Sprite>(Awaited::ThisFrame)};
};

Rasteriser::Rasteriser() : state_(std::make_unique<State>()) {}
Rasteriser::~Rasteriser() = default;

std::future<Sprite> Rasteriser::submit(std::string contents, float density, Urgency urgency) {
  return state_->by_urgency[static_cast<std::size_t>(urgency)].submit(
      [bytes = std::move(contents), density] { return make_sprite(bytes, density); });
}

}  // namespace wingmate::platform
