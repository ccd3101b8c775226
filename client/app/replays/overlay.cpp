#include "client/app/replays/overlay.hpp"

#include "client/view/frame.hpp"
#include "client/view/game_view.hpp"
#include "client/view/hitboxes.hpp"
#include "shared/core/clock_text.hpp"

namespace wingmate::app {
namespace {

void draw_marks(view::Canvas& canvas, const replay::Replay& replay, view::Rect bar) {
  using Kind = replay::Mark::Kind;
  std::array<float, static_cast<std::size_t>(Kind::Count)> last_drawn{};
  for (const replay::Mark& mark : replay.marks()) {
    const float x = std::round(bar.x + bar.width * view::share_of(mark.frame, replay.frames()));
    if (std::exchange(last_drawn[static_cast<std::size_t>(mark.kind)], x) == x) continue;
    if (mark.kind == Kind::Stage) canvas.fill({x, bar.y - 2, 2, bar.height + 4}, view::theme::kText);
    if (mark.kind == Kind::Attack)
      canvas.fill({x, bar.y + bar.height / 2, 1, bar.height}, view::theme::kGold);
    if (mark.kind == Kind::Death) canvas.disc({x, bar.y - 4}, 2.5F, view::theme::kDanger);
  }
}

void draw_key(view::Canvas& canvas, view::Rect cap, std::string_view label, bool held, view::Rgba colour) {
  canvas.fill(cap, held ? colour : view::theme::kInk.faded(0.6F));
  canvas.outline(cap, 1, colour.faded(0.6F));
  canvas.text(
      label, cap.centre(),
      {.size = 10, .colour = held ? view::theme::kInk : colour, .align = view::Align::Centre, .bold = true});
}

void draw_buttons(view::Canvas& canvas, const replay::Frame& frame) {
  constexpr float kPitch = 17;
  constexpr float kWidth = 3 * kPitch + 92;
  const view::Rect field = view::field_area(canvas);
  for (const Seat seat : kSeats) {
    if (!frame.picture.ships[seat].seated) continue;
    const replay::Buttons& held = frame.buttons[seat];
    const Vec2 corner{seat == 0 ? field.x + 8 : field.right() - 8 - kWidth, field.bottom() - 96};
    const auto key = [&](float x, float row, float width, std::string_view label, bool down) {
      draw_key(canvas, {corner.x + x, corner.y + row * kPitch, width - 2, kPitch - 2}, label, down,
               view::theme::kSeatColours[seat]);
    };
    key(kPitch, 0, kPitch, "", held.up);
    key(0, 1, kPitch, "", held.left);
    key(kPitch, 1, kPitch, "", held.down);
    key(2 * kPitch, 1, kPitch, "", held.right);
    key(kWidth - 88, 0, 44, "FIRE", held.fire);
    key(kWidth - 44, 0, 44, "FOCUS", held.focus);
    key(kWidth - 88, 1, 44, "BOMB", held.bomb);
    key(kWidth - 44, 1, 44, "DRIVE", held.overdrive);
  }
}

void draw_clip(view::Canvas& canvas, Clip clip, Tick frames, view::Rect bar) {
  canvas.fill({bar.x + bar.width * view::share_of(clip.first, frames), bar.bottom() + 2,
               std::max(bar.width * view::share_of(clip.frames(), frames), 2.F), 3},
              view::theme::kGold);
}

}  // namespace

std::string speed_text(double speed) {
  return speed >= 1 ? fmt::format("{:.0f}x", speed) : fmt::format("1/{:.0f}x", 1 / speed);
}

view::Rect timeline_area(const view::Canvas& canvas) {
  const view::Rect field = view::field_area(canvas);
  return {field.x + 12, field.bottom() - 14, field.width - 24, 6};
}

void draw_timeline(view::Canvas& canvas, const replay::Player& player, const Selection& selection) {
  namespace theme = view::theme;
  const replay::Projector& projector = player.projector();
  const view::Rect bar = timeline_area(canvas);
  canvas.fill({bar.x - 12, bar.y - 28, bar.width + 24, 42}, theme::kInk.faded(0.55F));
  const float played = view::share_of(projector.time(), std::max(projector.last(), 1));
  view::draw_meter(canvas, bar, played, theme::kAccent);
  draw_marks(canvas, projector.replay(), bar);
  canvas.fill({bar.x + bar.width * played - 1, bar.y - 4, 3, bar.height + 8}, theme::kWhite);

  const Tick frame = frame_on_show(projector);
  if (!selection.empty())
    draw_clip(canvas, selection.clip(projector.replay(), frame), projector.replay().frames(), bar);
  const std::string place =
      clock_text(frame) + (player.paused() ? fmt::format(" +{:02}", frame % kTicksPerSecond) : "");
  const float y = bar.y - 17;
  const float taken = canvas.text(
      fmt::format("{} / {}   {}", place, clock_text(projector.replay().frames()),
                  player.at_end()   ? (projector.replay().damage().empty() ? "The end" : "It ends here")
                  : player.paused() ? "Paused"
                                    : speed_text(player.speed())),
      {bar.x, y}, {.size = 13, .colour = theme::kText, .bold = true});
  if (const replay::Mark* part = part_at(projector.replay(), frame).mark) {
    canvas.text(part->name, {bar.right(), y},
                {.size = 13,
                 .colour = theme::kGold,
                 .align = view::Align::Right,
                 .most_width = bar.width - taken - 12});
  }
}

view::HudInfo hud_info(const replay::Projector& projector, int fps) {
  return {.names = projector.names(), .fps = fps, .local = true};
}

void draw_aids(view::Canvas& canvas, const replay::Frame& frame, Aids aids,
               const view::ViewOptions& options) {
  if (aids.hitboxes) {
    const view::Canvas::Viewport viewport = view::Camera{}.look(canvas);
    view::draw_hitboxes({canvas, frame.picture, options}, frame.hit_radii);
  }
  if (aids.buttons) draw_buttons(canvas, frame);
}

}  // namespace wingmate::app
