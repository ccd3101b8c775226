// Draws a game: the field, its banners and the HUD.
#pragma once

#include "client/view/background.hpp"
#include "client/view/bullets.hpp"
#include "client/view/effects.hpp"
#include "client/view/hud.hpp"
#include "client/view/net_graph.hpp"
#include "client/view/players.hpp"
#include "client/view/weapons.hpp"

namespace wingmate::view {

/// Which part of the field fills the field's place on screen.
struct Camera {
  Vec2 centre = kField.centre();
  float zoom = 1;

  /// While the result lives, the canvas is in the field's coordinates.
  [[nodiscard]] Canvas::Viewport look(Canvas& canvas) const {
    const Rect area = field_area(canvas);
    return {canvas, area, area.centre() - centre * zoom, zoom};
  }

  bool operator==(const Camera&) const = default;
};

class GameView {
 public:
  /// Takes a picture's events. Call it once for each picture, however often that is drawn.
  void cue(const sim::Events& events, Time now);

  void draw(Canvas& canvas, const Picture& picture, HudInfo info, const ViewOptions& options, Time now);

  /// The field and its surround, with no HUD or banners.
  void draw_backdrop(Canvas& canvas, const Picture& picture, const ViewOptions& options, Time now,
                     const Camera& camera = {});

 private:
  void prepare_sprites(const Frame& frame);
  [[nodiscard]] Vec2 shake(const Frame& frame, Time now) const;
  void draw_background(const Frame& frame, Time now);
  void draw_beneath_bullets(const Frame& frame, Time now);
  void draw_from_bullets_up(const Frame& frame);

  Background background_;
  Weapons weapons_;
  Players players_;
  Bullets bullets_;
  Effects effects_;
  NetGraph net_graph_;
  std::uint64_t frames_ = 0;
};

}  // namespace wingmate::view
