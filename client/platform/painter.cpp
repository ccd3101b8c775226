#include "client/platform/painter.hpp"

#include "shared/core/trig.hpp"

namespace wingmate::platform {

std::array<Corner, 4> corners_of(const Bitmap& bitmap, Vec2 centre, Vec2 size, float degrees) {
  const Vec2 way = heading(degrees);
  const Vec2 up = way * (size.y / 2);
  const Vec2 right = Vec2{-way.y, way.x} * (size.x / 2);
  const Vec2 source = bitmap.size();
  return {{{centre + up - right, {}},
           {centre + up + right, {source.x, 0}},
           {centre - up + right, source},
           {centre - up - right, {0, source.y}}}};
}

}  // namespace wingmate::platform
