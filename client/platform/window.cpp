#include "client/platform/window.hpp"

#include <SDL_image.h>

#include <stdexcept>
#include <utility>

#include "client/platform/gpu_renderer.hpp"
#include "client/platform/owned.hpp"
#include "client/platform/software_renderer.hpp"
#include "client/platform/sprites.hpp"
#include "shared/core/field.hpp"
#include "shared/system/browser.hpp"
#include "shared/system/folders.hpp"
#include "shared/system/process.hpp"

namespace wingmate::platform {
namespace {

using WindowHandle = Owned<SDL_Window, SDL_DestroyWindow>;

constexpr int kUsualRefreshRate = 60;
/// About 7 mm on a phone.
constexpr float kFingerPoints = 44;
/// A browser does not say, but calls for a frame on each refresh. At this rate a picture is always due.
constexpr int kAnyRefreshRate = 1000;

bool is_offscreen() {
  const std::string_view driver = SDL_GetCurrentVideoDriver();
  return driver == "offscreen" || driver == "dummy";
}

bool is_driver_named() { return SDL_GetHint(SDL_HINT_VIDEODRIVER) != nullptr; }

bool start_offscreen() {
  SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
  const bool started = SDL_InitSubSystem(SDL_INIT_VIDEO) == 0;
  SDL_ResetHint(SDL_HINT_VIDEODRIVER);
  return started;
}

/// The largest quarter step that leaves some desktop round the window.
float scale_for_screen(Vec2 size) {
  constexpr float kShareOfScreen = 0.92F;
  SDL_Rect screen{};
  if (is_offscreen() || SDL_GetDisplayUsableBounds(0, &screen) != 0) return 1;
  const float most = std::min(static_cast<float>(screen.w) / size.x, static_cast<float>(screen.h) / size.y);
  return std::max(0.5F, std::floor(most * kShareOfScreen * 4) / 4);
}

Result<RendererChoice> choose_renderer(RendererChoice asked) {
  const char* setting = SDL_getenv("WINGMATE_RENDERER");
  const std::string_view name = setting != nullptr ? setting : "";
  if (asked != RendererChoice::Fastest) return asked;
  if (name == "gpu") return RendererChoice::Gpu;
  if (name == "software") return RendererChoice::Software;
  if (!name.empty()) return fail(R"(WINGMATE_RENDERER must be "software" or "gpu")");
  return is_offscreen() || !has_graphics_device() ? RendererChoice::Software : RendererChoice::Fastest;
}

/// On Windows SDL prefers Direct3D, which every driver has.
bool prefers_opengl() {
  SDL_RendererInfo first{};
  return SDL_GetRenderDriverInfo(0, &first) == 0 && std::string_view(first.name).starts_with("opengl");
}

WindowHandle create_window(const WindowOptions& options, Uint32 flags) {
  const Vec2 size = options.size * options.scale.value_or(scale_for_screen(options.size));
  flags |= SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE;
  // In a browser, SDL's software surface would fill only a corner of a dense canvas.
  if (!kInBrowser || (flags & SDL_WINDOW_OPENGL) != 0) flags |= SDL_WINDOW_ALLOW_HIGHDPI;
  if (options.fullscreen) flags |= SDL_WINDOW_FULLSCREEN_DESKTOP;
  return WindowHandle(SDL_CreateWindow("Wingmate", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                       static_cast<int>(std::lround(size.x)),
                                       static_cast<int>(std::lround(size.y)), flags));
}

void show(SDL_Window* window) {
  const Owned<SDL_Surface, SDL_FreeSurface> icon(IMG_Load((assets_folder() / "icon.svg").string().c_str()));
  if (icon) SDL_SetWindowIcon(window, icon.get());
  SDL_SetWindowMinimumSize(window, static_cast<int>(kFieldWidth / 4), static_cast<int>(kFieldHeight / 4));
  SDL_ShowWindow(window);
}

}  // namespace

struct Video {
  bool started;

  explicit Video(Display display) {
    // Or else the desktop's volume control and power applet call the game "SDL Application".
    SDL_SetHint(SDL_HINT_APP_NAME, "Wingmate");
    // Without vsync, only the compositor keeps frames from tearing.
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    // The game draws the text that is being composed, however long, and the input method its candidates.
    SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");
    SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");
    started = display != Display::Offscreen && SDL_InitSubSystem(SDL_INIT_VIDEO) == 0;
    // With no display SDL 2 goes offscreen by itself, but sdl2-compat must be asked. A driver that the user
    // named is never replaced.
    if (display == Display::Offscreen || (!started && !is_driver_named())) started = start_offscreen();
  }
  Video(const Video&) = delete;
  ~Video() {
    if (started) SDL_QuitSubSystem(SDL_INIT_VIDEO);
  }
};

struct Window::State {
  WindowOptions options;
  Video video;
  Fonts fonts;
  Sprites sprites;
  WindowHandle window;
  std::unique_ptr<Renderer> renderer;
  RendererChoice renderer_choice = RendererChoice::Software;
  bool vsync = false;
  Turn turn = Turn::None;
  PixelBox text_area;  ///< In points.
  std::unique_ptr<Canvas> canvas;

  State(const WindowOptions& given, Fonts&& found)
      : options(given),
        video(given.display),
        fonts(std::move(found)),
        sprites(assets_folder() / "sprites", given.patient) {}

  /// Each attempt gets a new window, since one that was made for OpenGL can be slower to draw in otherwise.
  Result<> attach(RendererChoice choice) {
    drop_renderer();
    window.reset();
    window = create_window(options,
                           choice != RendererChoice::Software && prefers_opengl() ? SDL_WINDOW_OPENGL : 0);
    if (!window) return fail("cannot open a window: {}", SDL_GetError());
    return make_renderer(choice);
  }

  Result<> make_renderer(RendererChoice choice) {
    renderer_choice = choice;
    auto made = choice == RendererChoice::Software
                    ? make_software_renderer(window.get())
                    : make_gpu_renderer(window.get(), choice == RendererChoice::Gpu);
    if (!made) return tl::unexpected(made.error());
    renderer = std::move(*made);
    sprites.preload_with(renderer->painter());
    canvas = std::make_unique<Canvas>(renderer->painter(), sprites, fonts);
    return {};
  }

  /// A new window might be quicker, but would lose its place, its focus and the keys that are held.
  Result<> replace_renderer() {
    drop_renderer();
    const Result<> same_kind = make_renderer(renderer_choice);
    return same_kind ? same_kind : make_renderer(RendererChoice::Software);
  }

  /// In a browser the listeners for mouse and fingers go with the renderer, and come only with a new window.
  Result<> replace_window() {
    const std::string title = SDL_GetWindowTitle(window.get());
    return attach(renderer_choice).map([&] {
      SDL_SetWindowTitle(window.get(), title.c_str());
      show(window.get());
    });
  }

  void drop_renderer() {
    canvas.reset();
    renderer.reset();
    vsync = false;
    turn = Turn::None;
  }
};

Result<Window> Window::open(const WindowOptions& options) {
  Result<Fonts> fonts = Fonts::open();
  if (!fonts) return tl::unexpected(fonts.error());
  auto state = std::make_unique<State>(options, std::move(*fonts));
  if (!state->video.started) return fail("cannot use the display: {}", SDL_GetError());
  if (options.display == Display::Required && is_offscreen() && !is_driver_named()) {
    return fail(
        "there is no display to open a window on. Run it from a desktop, or let it fly by itself offscreen: "
        "wingmate solo --autopilot --seconds 20 --screenshot game.png");
  }
  if (!state->sprites.has("logo")) return fail("the sprites are missing from {}", assets_folder().string());
  const Result<RendererChoice> choice = choose_renderer(options.renderer);
  if (!choice) return tl::unexpected(choice.error());
  Result<> attached = state->attach(*choice);
  if (!attached && *choice == RendererChoice::Fastest) attached = state->attach(RendererChoice::Software);
  // SDL's Windows driver starts even where no window can be made.
  if (!attached && options.display == Display::Optional && !is_offscreen() && !is_driver_named()) {
    state.reset();
    WindowOptions offscreen = options;
    offscreen.display = Display::Offscreen;
    return open(offscreen);
  }
  if (!attached) return tl::unexpected(attached.error());
  show(state->window.get());
  Window window(std::move(state));
  // A window's first picture costs the system several times as much as the next, so it is an empty one.
  window.begin_frame();
  window.present();
  return window;
}

Window::Window(std::unique_ptr<State> state) : state_(std::move(state)) {}
Window::Window(Window&&) noexcept = default;
Window::~Window() = default;

Canvas& Window::begin_frame() {
  if (state_->renderer->is_lost()) {
    if (const Result<> restored = restore_graphics(); !restored) throw std::runtime_error(restored.error());
  }
  Canvas& canvas = *state_->canvas;
  state_->sprites.next_frame();
  const PixelBox extent = state_->renderer->begin();
  canvas.begin(extent, state_->options.for_fingers
                           ? kFingerPoints * static_cast<float>(extent.right) / size_in_points().x
                           : 0);
  canvas.fill(canvas.bounds(), rgb(0x05060d));
  return canvas;
}

Bitmap Window::capture() { return state_->renderer->capture(); }

void Window::finish() { state_->renderer->finish(); }

void Window::present() { state_->renderer->present(); }

Result<> Window::restore_graphics() {
  State& state = *state_;
  const bool vsync = state.vsync;
  const Turn turn = state.turn;
  return (kInBrowser ? state.replace_window() : state.replace_renderer()).map([&] {
    set_vsync(vsync);
    set_turn(turn);
  });
}

void Window::set_vsync(bool on) {
  if (!kInBrowser && on != state_->vsync && state_->renderer->set_vsync(on)) state_->vsync = on;
}

bool Window::vsync() const { return state_->vsync; }

void Window::set_turn(Turn turn) {
  if (!kInBrowser && turn != state_->turn && state_->renderer->set_turn(turn)) state_->turn = turn;
}

void Window::set_fullscreen(bool fullscreen) {
  SDL_SetWindowFullscreen(state_->window.get(), fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

bool Window::fullscreen() const { return (SDL_GetWindowFlags(handle()) & SDL_WINDOW_FULLSCREEN) != 0; }

Vec2 Window::canvas_size() const { return {state_->canvas->bounds().width, state_->canvas->bounds().height}; }

Vec2 Window::size_in_points() const {
  SDL_Point size{};
  SDL_GetWindowSize(handle(), &size.x, &size.y);
  return {static_cast<float>(std::max(size.x, 1)), static_cast<float>(std::max(size.y, 1))};
}

Vec2 Window::to_canvas(int x, int y) const {
  const Vec2 points = size_in_points();
  const Vec2 place{static_cast<float>(x), static_cast<float>(y)};
  return turned(place, points, reversed(state_->turn)) * (length(canvas_size()) / length(points));
}

SDL_Event Window::upright(SDL_Event event) const {
  if (event.type < SDL_FINGERDOWN || event.type > SDL_FINGERMOTION) return event;
  SDL_TouchFingerEvent& touch = event.tfinger;
  const Vec2 place = turned<Vec2>({touch.x, touch.y}, {1, 1}, reversed(state_->turn));
  const Vec2 movement = turned<Vec2>({touch.dx, touch.dy}, {}, reversed(state_->turn));
  touch.x = place.x;
  touch.y = place.y;
  touch.dx = movement.x;
  touch.dy = movement.y;
  return event;
}

void Window::set_text_area(Rect area) {
  const float points_per_unit = length(size_in_points()) / std::max(length(canvas_size()), 1.F);
  const auto in_points = [&](Rect rect) {
    const auto whole = [&](float units) { return static_cast<int>(std::lround(units * points_per_unit)); };
    return PixelBox{whole(rect.x), whole(rect.y), whole(rect.right()), whole(rect.bottom())};
  };
  const PixelBox box = turned(in_points(area), in_points(state_->canvas->bounds()), state_->turn);
  if (std::exchange(state_->text_area, box) == box) return;
  const SDL_Rect rect{box.left, box.top, box.right - box.left, box.bottom - box.top};
  SDL_SetTextInputRect(&rect);
}

int Window::refresh_rate() const {
  if (kInBrowser) return kAnyRefreshRate;
  SDL_DisplayMode mode{};
  SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(handle()), &mode);
  return mode.refresh_rate > 0 ? mode.refresh_rate : kUsualRefreshRate;
}

bool Window::uses_gpu() const { return state_->renderer_choice != RendererChoice::Software; }

SDL_Window* Window::handle() const { return state_->window.get(); }

}  // namespace wingmate::platform
