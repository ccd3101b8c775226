// The processor's part of a frame of 200,000 bullets that a GPU draws, at 1920x1080.
//
// It counts the view, the HUD, SDL and their calls of OpenGL, on Mesa's driver that draws nothing. For the
// bullets' own calls, a plain copy of the buffer and a count stand in. With --real-driver nothing does, and
// it also times the GPU. No scene holds so many bullets, and none is stepped.
#include <SDL.h>
#include <SDL_opengl.h>
#include <dlfcn.h>

#include "client/platform/window.hpp"
#include "client/view/game_view.hpp"
#include "shared/core/random.hpp"
#include "shared/core/trig.hpp"
#include "tests/bench/thread_time.hpp"

namespace wingmate {
namespace {

constexpr std::size_t kBullets = 200'000;
constexpr Tick kFrames = 240;

bool real_driver = false;
std::size_t instances_drawn = 0;

void* look_up(const char* name) {
  return reinterpret_cast<decltype(&SDL_GL_GetProcAddress)>(dlsym(RTLD_NEXT, "SDL_GL_GetProcAddress"))(name);
}

void count_instances(GLenum mode, GLint first, GLsizei corners, GLsizei instances) {
  static const auto draw =
      reinterpret_cast<PFNGLDRAWARRAYSINSTANCEDARBPROC>(look_up("glDrawArraysInstancedARB"));
  instances_drawn += instances;
  if (real_driver) draw(mode, first, corners, instances);
}

void copy_buffer(GLenum /*target*/, GLsizeiptr size, const void* data, GLenum /*usage*/) {
  static std::vector<char> copy;
  copy.assign(static_cast<const char*>(data), static_cast<const char*>(data) + size);
}

/// Small and medium ones of every shape, in three colours and no order. All stay on the field.
pattern::Flights scattered_bullets() {
  Random random(1);
  pattern::Flights flights;
  while (flights.size() < kBullets) {
    const content::Look look{static_cast<content::Shape>(random.below(content::kShapeNames.size())),
                             static_cast<content::Colour>(random.below(3)),
                             random.below(4) == 0 ? content::Size::Medium : content::Size::Small};
    flights.push({random.between(40, kFieldWidth - 40), random.between(40, kFieldHeight - 40)},
                 heading(random.between(0, 360)) * (30.F / kFrames), {content::id_of(look), 0});
  }
  return flights;
}

void print_times(std::string_view what, std::vector<Milliseconds> times) {
  std::ranges::sort(times);
  fmt::print("a frame of {} bullets for a GPU, {}: median {:.2f} ms, 95th percentile {:.2f} ms\n", kBullets,
             what, times[kFrames / 2].count(), times[kFrames * 95 / 100].count());
}

Result<> run() {
  if (!real_driver) SDL_setenv("GALLIUM_NOOP", "1", 1);
  Result<platform::Window> window = platform::Window::open(
      {.scale = 1, .size = {1920, 1080}, .renderer = platform::RendererChoice::Gpu, .patient = true});
  if (!window) return tl::unexpected(window.error());
  const pattern::Flights flights = scattered_bullets();
  view::GameView view;
  picture::Picture picture;
  std::vector<Milliseconds> times;
  std::vector<Milliseconds> until_drawn;
  for (; picture.tick < kFrames; picture.stage_time = ++picture.tick) {
    picture.bullets.spans[0] = {&flights, picture.tick};
    instances_drawn = 0;
    const Time began = Clock::now();
    const Milliseconds before = thread_time();
    view.draw(window->begin_frame(), picture, {}, {}, Time() + picture.tick * kTickDuration);
    window->present();
    times.push_back(thread_time() - before);
    reinterpret_cast<decltype(&glFinish)>(look_up("glFinish"))();
    until_drawn.emplace_back(Clock::now() - began);
    if (instances_drawn != kBullets) return fail("OpenGL was given {} bullets to draw", instances_drawn);
  }
  print_times("in CPU time", times);
  if (real_driver) {
    const GLubyte* name = reinterpret_cast<decltype(&glGetString)>(look_up("glGetString"))(GL_RENDERER);
    print_times(fmt::format("until {} has drawn it", reinterpret_cast<const char*>(name)), until_drawn);
  }
  return {};
}

}  // namespace
}  // namespace wingmate

/// The game's own look-ups come here in place of SDL.
void* SDL_GL_GetProcAddress(const char* proc) {
  if (std::string_view(proc) == "glBufferData" && !wingmate::real_driver)
    return reinterpret_cast<void*>(wingmate::copy_buffer);
  if (std::string_view(proc) == "glDrawArraysInstancedARB")
    return reinterpret_cast<void*>(wingmate::count_instances);
  return wingmate::look_up(proc);
}

int main(int argc, char** argv) try {
  wingmate::real_driver = argc == 2 && std::string_view(argv[1]) == "--real-driver";
  if (argc > 1 && !wingmate::real_driver) {
    fmt::print(stderr, "Usage: bench_gpu [--real-driver]\n");
    return 2;
  }
  const wingmate::Result<> ran = wingmate::run();
  if (!ran) fmt::print(stderr, "{}\n", ran.error());
  return ran ? 0 : 1;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
