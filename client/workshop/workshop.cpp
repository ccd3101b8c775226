#include "client/workshop/workshop.hpp"

#include <SDL_events.h>

#include "client/session/compose.hpp"
#include "client/view/boss_bar.hpp"
#include "client/view/hitboxes.hpp"
#include "client/view/notes.hpp"
#include "client/workshop/overlay.hpp"

namespace wingmate::workshop {
namespace {

constexpr Tick kSeekTicks = 5 * kTicksPerSecond;
constexpr float kRankSteps = 20;
/// How far outside the timeline a click still counts.
constexpr float kBarReach = 8;

}  // namespace

Result<Workshop> Workshop::open(const std::filesystem::path& file, const sim::Rules& rules,
                                const ShipChoice& choose_ship) {
  WatchedStage stage(file, rules.first_stage);
  return stage.load().map([&](content::SharedContent content) {
    const sim::ShipKind ship = choose_ship ? choose_ship(*content) : sim::ShipKind{};
    return Workshop(std::move(stage), Playback(std::move(content), rules, ship));
  });
}

void Workshop::handle(const SDL_Event& event, const platform::Window& window) {
  if (event.type == SDL_KEYDOWN) {
    const auto key = std::ranges::find(kKeys, event.key.keysym.scancode, &Key::scancode);
    if (key != kKeys.end() && (key->repeats || event.key.repeat == 0)) obey(key->command);
  } else if (event.type == SDL_CONTROLLERAXISMOTION) {
    camera_.tilt(event.caxis.axis, static_cast<float>(event.caxis.value) / SDL_JOYSTICK_AXIS_MAX);
  } else if (event.type == SDL_CONTROLLERBUTTONDOWN) {
    if (event.cbutton.button == SDL_CONTROLLER_BUTTON_RIGHTSTICK) obey(Command::ResetCamera);
    if (event.cbutton.button == SDL_CONTROLLER_BUTTON_START) obey(Command::Pause);
  } else if (event.type == SDL_CONTROLLERDEVICEREMOVED) {
    camera_.release_sticks();
  } else {
    handle_mouse(event, window);
  }
}

void Workshop::handle_mouse(const SDL_Event& event, const platform::Window& window) {
  if (event.type == SDL_MOUSEWHEEL) return camera_.zoom(event.wheel.preciseY, pointer_ - field_centre_);
  if (event.type == SDL_MOUSEBUTTONDOWN) {
    pointer_ = window.to_canvas(event.button.x, event.button.y);
    scrubbing_ = timeline_area_.inset(-kBarReach).contains(pointer_);
  } else if (event.type == SDL_MOUSEMOTION) {
    const Vec2 before = std::exchange(pointer_, window.to_canvas(event.motion.x, event.motion.y));
    if (event.motion.state == 0) return;
    if (!scrubbing_) camera_.drag(pointer_ - before);
  } else {
    return;
  }
  // A mouse reports many times a frame, so the seek waits for `update`.
  if (!scrubbing_) return;
  const float share = view::share_of(pointer_.x - timeline_area_.x, timeline_area_.width);
  scrubbed_to_ = static_cast<Tick>(share * static_cast<float>(playback_.stage_map().length()));
}

void Workshop::obey(Command command) {
  const auto change_rank = [&](float steps) {
    const client::ShownScene shown = shown_scene();
    playback_.set_rank((std::round(shown.scene.rules.rank_in(shown.content.stages[0]) * kRankSteps) + steps) /
                       kRankSteps);
  };
  switch (command) {
    case Command::Pause:
      return playback_.toggle_pause();
    case Command::Step:
      return playback_.step_once();
    case Command::StepBack:
      if (!playback_.paused()) playback_.toggle_pause();
      return playback_.seek(playback_.place() - 1);
    case Command::Slow:
      return playback_.cycle_slowness();
    case Command::SeekBack:
      return playback_.seek(playback_.place() - kSeekTicks);
    case Command::SeekOn:
      return playback_.seek(playback_.place() + kSeekTicks);
    case Command::PreviousSection:
      return skip_section(-1);
    case Command::NextSection:
      return skip_section(1);
    case Command::Restart:
      return playback_.seek(0);
    case Command::LowerRank:
      return change_rank(-1);
    case Command::RaiseRank:
      return change_rank(1);
    case Command::Partner:
      return playback_.toggle_partner();
    case Command::NextShip:
      return playback_.take_next_ship();
    case Command::ResetCamera:
      return camera_.reset();
    case Command::Hitboxes:
      hitboxes_ = !hitboxes_;
      return;
    case Command::Legend:
      legend_toggled_ = !legend_toggled_;
      return;
  }
}

/// Going back finds the start of this section first, as a music player does with a track.
void Workshop::skip_section(int direction) {
  const StageMap& stage_map = playback_.stage_map();
  const Section& section = stage_map.section_at(playback_.place() - (direction < 0 ? kTicksPerSecond : 0));
  playback_.seek(direction < 0 ? section.start : (section.start + section.length) % stage_map.length());
}

const sim::Events& Workshop::update(sim::Buttons buttons, Time now) {
  const Duration elapsed = now - std::exchange(last_update_, now).value_or(now);
  if (stage_.changed(now)) {
    Result<content::SharedContent> loaded = stage_.load();
    error_ = loaded ? "" : loaded.error();
    if (loaded) playback_.replace(std::move(*loaded));
  }
  if (const std::optional<Tick> place = std::exchange(scrubbed_to_, std::nullopt)) playback_.seek(*place);
  camera_.update(elapsed);
  const sim::Events events = playback_.advance(buttons, elapsed);
  client::compose(shown_scene(), events, picture_);
  view_.cue(picture_.events, now);
  return picture_.events;
}

void Workshop::draw(view::Canvas& canvas, const view::ViewOptions& options, int fps, Time now) {
  const view::Frame frame{canvas, picture_, options};
  timeline_area_ = timeline_area(canvas);
  field_centre_ = view::field_area(canvas).centre();
  view::ViewOptions with_hitbox = options;
  with_hitbox.always_hitbox = true;
  view_.draw_backdrop(canvas, picture_, with_hitbox, now, camera());
  {
    const view::Canvas::Viewport viewport = camera().look(canvas);
    if (hitboxes_) view::draw_hitboxes(frame);
    if (camera() != view::Camera{}) canvas.outline(view::kField, 0, view::theme::kMuted);
  }
  {
    const view::Canvas::Viewport viewport = view::Camera{}.look(canvas);
    view::draw_boss_bar(frame, 0);
  }
  view::draw_notes(frame, view::hud_rows(canvas), std::nullopt);
  draw_timeline(canvas, playback_);
  draw_readings(canvas, playback_, camera().zoom, fps);
  // The legend starts hidden where it would cover the field.
  if (view::side_columns(canvas).has_value() != legend_toggled_) draw_legend(canvas);
  if (!error_.empty()) draw_error(canvas, error_);
}

}  // namespace wingmate::workshop
