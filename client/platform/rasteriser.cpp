#include "client/platform/rasteriser.hpp"

#include <array>

#include "client/platform/worker.hpp"

namespace wingmate::platform {

struct Rasteriser::State {
  std::array<Worker<Sprite>, 2> by_haste;
};

Rasteriser::Rasteriser() : state_(std::make_unique<State>()) {}
Rasteriser::~Rasteriser() = default;

std::future<Sprite> Rasteriser::submit(std::string contents, float density, Haste haste) {
  return state_->by_haste[static_cast<std::size_t>(haste)].submit(
      [bytes = std::move(contents), density] { return make_sprite(bytes, density); });
}

}  // namespace wingmate::platform
