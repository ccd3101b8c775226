// Each of the page's workers runs another copy of this program. client/page/sprites.js carries jobs to them.
#include "client/platform/rasteriser.hpp"

#include <emscripten/em_macros.h>

#include "shared/core/files.hpp"
#include "shared/system/web/imports.hpp"

namespace wingmate::platform {
namespace {

/// The page holds it until the answer comes.
struct Order {
  std::promise<Sprite> promise;
  float density;
};

}  // namespace

struct Rasteriser::State {};

Rasteriser::Rasteriser() = default;
Rasteriser::~Rasteriser() = default;

std::future<Sprite> Rasteriser::submit(std::string contents, float density, Urgency urgency) {
  auto* order = new Order{{}, density};
  web_sprite_order(order, static_cast<int>(urgency), contents.data(), contents.size(), density);
  return order->promise.get_future();
}

extern "C" {

/// In a worker.
EMSCRIPTEN_KEEPALIVE void wingmate_make_sprite(const char* path, float density) {
  const Sprite sprite = make_sprite(read_file(path, INT32_MAX).value_or(""), density);
  const Bitmap& bitmap = sprite.image.bitmap();
  web_sprite_made(bitmap.width, bitmap.height, sprite.size.x, sprite.size.y, bitmap.pixels.data(),
                  static_cast<std::size_t>(bitmap.stride) * bitmap.height);
}

/// In the page, with what the worker gave.
EMSCRIPTEN_KEEPALIVE void wingmate_deliver_sprite(Order* address, int columns, int rows, float width,
                                                  float height) {
  const std::unique_ptr<Order> order(address);
  Bitmap bitmap = rows > 0 ? Bitmap(columns, rows) : Bitmap();
  web_sprite_pixels(bitmap.pixels.data());
  order->promise.set_value({Image(std::move(bitmap)), {width, height}, order->density});
}
}

}  // namespace wingmate::platform
