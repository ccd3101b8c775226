// wingmate-gallery: lets the autopilot fly a stage offscreen, and saves pictures of it.
#include <CLI/CLI.hpp>

#include "client/platform/screenshots.hpp"
#include "client/platform/window.hpp"
#include "client/session/autopilot.hpp"
#include "client/session/compose.hpp"
#include "client/view/game_view.hpp"
#include "shared/content/load.hpp"

namespace wingmate {
namespace {

using platform::Bitmap;

struct Request {
  std::filesystem::path stage;
  std::filesystem::path out = "gallery.png";
  std::vector<double> seconds;
  std::vector<std::uint32_t> attacks;
  bool every_attack = false;
  std::string difficulty = "normal";
  std::uint32_t seed = 1;
  int players = 2;
  float scale = 1;
  int columns = 4;
  bool hud = false;
  bool mortal = false;
  bool hold_fire = false;
  bool grey = false;
  view::ViewOptions options;
};

struct Still {
  std::string label;
  Bitmap picture;
};

Time time_of(const picture::Picture& picture) { return Time() + kTickDuration * picture.tick; }

Bitmap draw_still(platform::Window& window, view::GameView& view, const picture::Picture& picture,
                  const Request& request, std::string_view label) {
  platform::Canvas& canvas = window.begin_frame();
  view.draw(canvas, picture, {.fps = kTicksPerSecond}, request.options, time_of(picture));
  if (!request.hud) {
    canvas.text(fmt::format("{}  {} bullets", label, picture.bullets.size()), {6, kFieldHeight - 10},
                {.size = 15, .bold = true, .shadow = true});
  }
  Bitmap still = window.capture();
  if (!request.grey) return still;
  for (platform::Pixel& pixel : still.pixels) {
    pixel = ((pixel >> 16 & 0xff) * 54 + (pixel >> 8 & 0xff) * 183 + (pixel & 0xff) * 19) / 256 * 0x010101;
  }
  return still;
}

/// Flies one run. In a drill, the seconds count from the start of the attack.
void fly(platform::Window& window, const content::Content& content, const Request& request,
         const sim::Rules& rules, std::string_view name, std::vector<Still>& stills) {
  PerSeat<client::Autopilot> pilots{client::Autopilot(mix_seed(rules.seed, 0)),
                                    client::Autopilot(mix_seed(rules.seed, 1))};
  const sim::Buttons allowed =
      request.hold_fire ? ~(sim::button::kFire | sim::button::kBomb) : sim::button::kAll;
  view::GameView view;
  sim::Scene scene;
  picture::Picture picture;
  sim::TickInput input{.start = rules};
  for (const double seconds : request.seconds) {
    const double last = seconds * kTicksPerSecond + (rules.drill ? sim::kBossEntryTicks : 0);
    for (; scene.tick == 0 || scene.tick < last; input.start.reset()) {
      for (Seat seat = 0; seat < request.players; ++seat) {
        input.seats[seat] = {static_cast<sim::Buttons>(pilots[seat].fly(scene, content, seat) & allowed),
                             sim::Presence::Flying, static_cast<sim::ShipKind>(seat)};
      }
      sim::Events events;
      sim::step(scene, content, input, events);
      client::compose({content, scene, scene, 1, {true, false}}, events, picture);
      view.cue(picture.events, time_of(picture));
    }
    const std::string label = fmt::format("{}{:g}s", name, seconds);
    stills.push_back({label, draw_still(window, view, picture, request, label)});
  }
}

std::vector<Still> take_stills(platform::Window& window, const content::Content& content,
                               const Request& request) {
  const auto difficulty =
      std::ranges::find(content::kDifficultyNames, request.difficulty) - content::kDifficultyNames.begin();
  sim::Rules rules{.seed = request.seed,
                   .difficulty = static_cast<content::Difficulty>(difficulty),
                   .endless = !request.mortal};
  std::vector<Still> stills;
  if (!request.every_attack && request.attacks.empty()) {
    fly(window, content, request, rules, "", stills);
    return stills;
  }
  std::uint32_t number = 0;
  for (std::uint32_t boss = 0; boss < content.bosses.size(); ++boss) {
    for (std::uint32_t attack = 0; attack < content.bosses[boss].attacks.size(); ++attack) {
      if (std::ranges::count(request.attacks, ++number) == 0 && !request.every_attack) continue;
      rules.drill = {boss, attack};
      fly(window, content, request, rules, fmt::format("attack{}-", number), stills);
    }
  }
  return stills;
}

Bitmap contact_sheet(const std::vector<Still>& stills, int most_columns) {
  constexpr int kGutter = 4;
  const int count = static_cast<int>(stills.size());
  const int columns = std::min(most_columns, count);
  const int across = stills[0].picture.width + kGutter;
  const int down = stills[0].picture.height + kGutter;
  Bitmap sheet(columns * across - kGutter, (count + columns - 1) / columns * down - kGutter);
  for (int i = 0; i < count; ++i) {
    const Bitmap& picture = stills[i].picture;
    for (int y = 0; y < picture.height; ++y) {
      std::copy_n(&picture.at(0, y), picture.width, &sheet.at(i % columns * across, i / columns * down + y));
    }
  }
  return sheet;
}

Result<> make_gallery(const Request& request) {
  const Result<content::SharedContent> content = content::load_files({request.stage});
  if (!content) return tl::unexpected(content.error());
  Result<platform::Window> window = platform::Window::open(
      {.scale = request.scale,
       .size = request.hud ? platform::kUsualWindowSize : Vec2{kFieldWidth, kFieldHeight},
       .display = platform::Display::Offscreen,
       .patient = true});
  if (!window) return tl::unexpected(window.error());
  const std::vector<Still> stills = take_stills(*window, **content, request);
  if (stills.empty()) return fail("the stage has no such boss attack");
  if (request.out.has_extension())
    return platform::save_picture(contact_sheet(stills, request.columns), request.out);
  std::filesystem::create_directories(request.out);
  for (const Still& still : stills) {
    if (Result<> saved = platform::save_picture(still.picture, request.out / (still.label + ".png")); !saved)
      return saved;
  }
  return {};
}

void add_options(CLI::App& app, Request& request) {
  app.add_option("FILE", request.stage, "A stage, or a BulletML pattern")->required();
  app.add_option("--out", request.out, "A .png or .jpg contact sheet, or a folder for separate pictures");
  app.add_option("--at", request.seconds, "Seconds into the run, or into each attack")
      ->delimiter(',')
      ->check(CLI::Range(0., 3600.));
  app.add_flag("--attacks", request.every_attack, "Every boss attack");
  app.add_option("--attack", request.attacks, "Only these attacks, counted from 1 over all bosses")
      ->delimiter(',');
  app.add_option("--difficulty", request.difficulty)
      ->check(CLI::IsMember(
          std::vector<std::string>(content::kDifficultyNames.begin(), content::kDifficultyNames.end())));
  app.add_option("--players", request.players)->check(CLI::Range(1, 2));
  app.add_option("--seed", request.seed);
  app.add_option("--scale", request.scale)->check(CLI::Range(0.25, 4.));
  app.add_option("--columns", request.columns)->check(CLI::Range(1, 32));
  app.add_flag("--hud", request.hud, "The whole window, with side panels and no label");
  app.add_flag("--mortal", request.mortal, "Play by the real rules: lives run out, and the stage ends");
  app.add_flag("--hold-fire", request.hold_fire, "Neither shoot nor bomb, so that patterns run their course");
  app.add_flag("--grey", request.grey, "In greyscale");
  app.add_flag("--colour-blind", request.options.colour_blind, "With the colour-blind palette");
}

}  // namespace
}  // namespace wingmate

int main(int argc, char** argv) try {
  wingmate::Request request{.seconds = {8}};
  CLI::App app("Lets the autopilot fly a stage, and saves pictures of it.");
  add_options(app, request);
  CLI11_PARSE(app, argc, argv);
  std::ranges::sort(request.seconds);
  const wingmate::Result<> made = make_gallery(request);
  if (!made) fmt::print(stderr, "{}\n", made.error());
  return made ? 0 : 1;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
