#include "client/view/game_view.hpp"

#include "client/view/banners.hpp"
#include "client/view/body.hpp"
#include "client/view/bombs.hpp"
#include "client/view/bosses.hpp"
#include "client/view/explosions.hpp"
#include "client/view/foes.hpp"
#include "client/view/gauntlet.hpp"
#include "client/view/overdrive.hpp"
#include "client/view/surround.hpp"
#include "client/view/threats.hpp"

namespace wingmate::view {

void GameView::cue(const sim::Events& events, Time now) {
  for (const sim::Event& event : events) effects_.cue(event, now);
}

void GameView::draw(Canvas& canvas, const Picture& picture, HudInfo info, const ViewOptions& options,
                    Time now) {
  const Frame frame{canvas, picture, options};
  for (const Seat seat : kSeats) {
    if (info.names[seat].empty()) info.names[seat] = fmt::format("Player {}", seat + 1);
  }
  const std::optional<std::array<Rect, 2>> outside = side_columns(canvas);
  const HudRows rows = hud_rows(frame, info);
  draw_surround(canvas);
  {
    const Canvas::Viewport viewport = Camera{}.look(canvas);
    draw_background(frame, now);
  }
  if (outside) draw_gauntlet_cards(frame, *outside);
  draw_notes(frame, rows, info.lesson);
  {
    const Canvas::Viewport viewport = Camera{}.look(canvas);
    draw_beneath_bullets(frame, now);
    draw_banners_beneath_bullets(frame);
  }
  if (!outside) {
    const Canvas::Viewport viewport(canvas, canvas.bounds(), field_area(canvas).corner());
    draw_gauntlet_strip(frame, rows.gauntlet);
  }
  {
    const Canvas::Viewport viewport = Camera{}.look(canvas);
    if (picture.banners.playing) effects_.draw_captions(canvas, info.names, now);
    draw_from_bullets_up(frame);
    draw_draft(frame, info.names);
    draw_banners_over_bullets(frame, info.names);
  }
  draw_hud(frame, rows, info);
  if (info.link) net_graph_.record(*info.link, now);
  if (info.net_graph) net_graph_.draw(canvas);
}

void GameView::draw_backdrop(Canvas& canvas, const Picture& picture, const ViewOptions& options, Time now,
                             const Camera& camera) {
  const Frame frame{canvas, picture, options};
  draw_surround(canvas);
  const Canvas::Viewport viewport = camera.look(canvas);
  draw_background(frame, now);
  draw_beneath_bullets(frame, now);
  draw_from_bullets_up(frame);
}

void GameView::draw_from_bullets_up(const Frame& frame) {
  bullets_.draw(frame);
  draw_boss_through_bullets(frame);
  draw_ship_marks(frame);
}

/// Ships, and whatever can harm one, never shake: they are where the player must judge them to be.
Vec2 GameView::shake(const Frame& frame, Time now) const {
  return frame.options.shake ? effects_.shake(now) : Vec2{};
}

void GameView::draw_background(const Frame& frame, Time now) {
  const Canvas::Viewport shaken(frame.canvas, kBeyondField, shake(frame, now));
  background_.draw(frame, now);
}

void GameView::draw_beneath_bullets(const Frame& frame, Time now) {
  draw_overdrive_rush(frame);
  // The ships' fire goes beneath its targets, since some of them can be flown into.
  draw_bombs(frame);
  weapons_.draw(frame);
  draw_foes(frame, shake(frame, now));
  draw_explosions(frame);
  draw_pickups(frame);
  draw_tether(frame);
  effects_.draw(frame, now);
  draw_markers(frame);
  draw_lasers(frame);
  players_.draw(frame);
  prepare_sprites(frame);
}

/// Asking again now and then keeps them loaded, and at the window's scale.
void GameView::prepare_sprites(const Frame& frame) {
  constexpr std::uint64_t kFramesApart = 30;
  if (frames_++ % kFramesApart != 0) return;
  const picture::Upcoming& upcoming = frame.picture.upcoming;
  prepare_bodies(frame.canvas, "enemies", upcoming.foe_sprites);
  prepare_bodies(frame.canvas, "scenery", upcoming.scenery_sprites);
  prepare_bombs(frame.canvas);
  if (upcoming.backdrop) prepare_background(frame.canvas, *upcoming.backdrop);
}

}  // namespace wingmate::view
