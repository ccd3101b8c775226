// The game's window, and the fastest way that this machine has to draw in it.
#pragma once

#include <memory>
#include <optional>

#include "client/platform/canvas.hpp"
#include "client/platform/monitor.hpp"

struct SDL_Window;
union SDL_Event;

namespace wingmate::platform {

/// A new window, in units: the field, and a panel on each side.
inline constexpr Vec2 kUsualWindowSize{880, 640};

enum class Display : std::uint8_t {
  Required,
  Optional,  ///< Draws offscreen if there is none.
  Offscreen
};

enum class RendererChoice : std::uint8_t { Fastest, Software, Gpu };

struct WindowOptions {
  std::optional<float> scale;  ///< Pixels for each unit at first. By default it suits the screen.
  Vec2 size = kUsualWindowSize;
  bool fullscreen = false;
  bool for_fingers = false;  ///< It is a phone's or a tablet's.
  Display display = Display::Required;
  /// WINGMATE_RENDERER=software or gpu overrides `Fastest`.
  RendererChoice renderer = RendererChoice::Fastest;
  /// Frames wait for sprites that would otherwise arrive in the background. For tests and stills.
  bool patient = false;
};

/// Starts SDL's video and events, and stops them when it goes. It needs no events passed to it.
class Window final : public Monitor {
 public:
  [[nodiscard]] static Result<Window> open(const WindowOptions& options);

  Window(Window&&) noexcept;
  ~Window() override;

  /// Fits the canvas to the window and clears it. Do not pump events between this and `present`.
  Canvas& begin_frame();
  /// What has been drawn since `begin_frame`, upright. Call it before `finish` and `present`.
  [[nodiscard]] Bitmap capture();
  void finish() override;
  void present() override;
  /// Draws with the GPU anew after a reset, or else without it. Only a browser's reset needs this call, since
  /// `begin_frame` sees to the others. After a failure the window is of no use.
  [[nodiscard]] Result<> restore_graphics();

  /// Only a GPU outside a browser can wait for the display.
  void set_vsync(bool on);
  [[nodiscard]] bool vsync() const override;
  /// A page is never turned, since its own buttons would not follow.
  void set_turn(Turn turn);

  void set_fullscreen(bool fullscreen);
  [[nodiscard]] bool fullscreen() const;
  [[nodiscard]] Vec2 canvas_size() const;
  /// Where a mouse event's position is on the canvas.
  [[nodiscard]] Vec2 to_canvas(int x, int y) const;
  /// `event`, with a finger's place and movement as they are on the upright picture.
  [[nodiscard]] SDL_Event upright(SDL_Event event) const;
  /// Tells an input method where on the canvas the text is, so that it lists its candidates beside it.
  void set_text_area(Rect area);
  /// Of the display that the window is on, in hertz; 60 if it does not say.
  [[nodiscard]] int refresh_rate() const override;
  [[nodiscard]] bool uses_gpu() const;
  [[nodiscard]] SDL_Window* handle() const;

 private:
  struct State;

  explicit Window(std::unique_ptr<State> state);
  [[nodiscard]] Vec2 size_in_points() const;

  std::unique_ptr<State> state_;
};

}  // namespace wingmate::platform
