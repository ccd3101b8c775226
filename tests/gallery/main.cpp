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
  std::vector<int> ships{0, 1};
  bool every_ship = false;
  std::optional<int> power;
  std::optional<bool> focus;
  std::vector<double> bombs;
  std::vector<double> overdrives;
  std::vector<double> hits;
  bool answer = false;
  bool hud = false;
  bool narrow = false;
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

/// In a drill, the seconds count from the start of the attack.
Tick tick_at(double seconds, const sim::Rules& rules) {
  return static_cast<Tick>(std::lround(seconds * kTicksPerSecond)) + (rules.drill ? sim::kBossEntryTicks : 0);
}

/// Overrules the pilots and the scene, so that what was asked for happens.
void stage_tick(const Request& request, const sim::Rules& rules, sim::Scene& scene, sim::TickInput& input) {
  namespace button = sim::button;
  constexpr Tick kAnswerAfter = 30;
  const auto due = [&](const std::vector<double>& times, Tick delay = 0) {
    return std::ranges::any_of(times, [&](double at) { return scene.tick == tick_at(at, rules) + delay; });
  };
  for (const Seat seat : kSeats) {
    sim::Buttons& buttons = input.seats[seat].buttons;
    buttons &= ~button::kConfirm;  // It would skip the ending.
    if (request.power) scene.ships[seat].power = *request.power * sim::kPowerPerLevel;
    if (request.focus)
      buttons = (buttons & ~button::kFocus) | button::kFire | (*request.focus ? button::kFocus : 0);
    if (request.hold_fire) buttons &= ~(button::kFire | button::kBomb | button::kOverdrive);
    if (!request.bombs.empty() || !request.hits.empty()) buttons &= ~button::kBomb;
    if (!request.overdrives.empty()) buttons &= ~button::kOverdrive;
  }
  if (due(request.bombs)) input.seats[0].buttons |= button::kBomb;
  if (due(request.hits)) scene.ships[0].doom = 1;
  if (due(request.overdrives)) {
    scene.overdrive = {.gauge = sim::kFullGauge};
    input.seats[0].buttons |= button::kOverdrive;
  }
  if (request.answer && due(request.overdrives, kAnswerAfter)) input.seats[1].buttons |= button::kOverdrive;
}

void fly(platform::Window& window, const content::Content& content, const Request& request,
         const sim::Rules& rules, std::string_view name, std::vector<Still>& stills) {
  // Trails are laid as frames are drawn, so a few are drawn before each still.
  constexpr Tick kLeadInTicks = 18;
  PerSeat<client::Autopilot> pilots{client::Autopilot(mix_seed(rules.seed, 0)),
                                    client::Autopilot(mix_seed(rules.seed, 1))};
  view::GameView view;
  sim::Scene scene;
  picture::Picture picture;
  sim::TickInput input{.start = rules};
  for (const double seconds : request.seconds) {
    const Tick last = tick_at(seconds, rules);
    for (; scene.tick == 0 || scene.tick < last; input.start.reset()) {
      for (Seat seat = 0; seat < request.players; ++seat) {
        input.seats[seat] = {pilots[seat].fly(scene, content, seat), sim::Presence::Flying,
                             static_cast<sim::ShipKind>(request.ships[seat % request.ships.size()])};
      }
      stage_tick(request, rules, scene, input);
      sim::Events events;
      sim::step(scene, content, input, events);
      client::compose({content, scene, scene, 1, {true, false}}, events, picture);
      view.cue(picture.events, time_of(picture));
      const bool leaves_trails = std::ranges::any_of(picture.shots, &picture::Shot::homes);
      if (leaves_trails && last - scene.tick < kLeadInTicks && (last - scene.tick) % 3 == 0)
        view.draw_backdrop(window.begin_frame(), picture, request.options, time_of(picture));
    }
    const std::string label = fmt::format("{}{:g}s", name, seconds);
    stills.push_back({label, draw_still(window, view, picture, request, label)});
  }
}

void fly_ships(platform::Window& window, const content::Content& content, Request request,
               const sim::Rules& rules, const std::string& name, std::vector<Still>& stills) {
  if (!request.every_ship) return fly(window, content, request, rules, name, stills);
  for (std::size_t ship = 0; ship < content.count_ships_offered(0); ++ship) {
    request.ships = {static_cast<int>(ship)};
    fly(window, content, request, rules, fmt::format("{}ship{}-", name, ship), stills);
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
    fly_ships(window, content, request, rules, "", stills);
    return stills;
  }
  std::uint32_t number = 0;
  for (std::uint32_t boss = 0; boss < content.bosses.size(); ++boss) {
    for (std::uint32_t attack = 0; attack < content.bosses[boss].attacks.size(); ++attack) {
      if (std::ranges::count(request.attacks, ++number) == 0 && !request.every_attack) continue;
      rules.drill = {boss, attack};
      fly_ships(window, content, request, rules, fmt::format("attack{}-", number), stills);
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
       .size = request.hud && !request.narrow ? platform::kUsualWindowSize : Vec2{kFieldWidth, kFieldHeight},
       .display = platform::Display::Offscreen,
       .patient = true});
  if (!window) return tl::unexpected(window.error());
  const std::vector<Still> stills = take_stills(*window, **content, request);
  if (stills.empty()) return fail("nothing to picture: no such boss attack, or no moment");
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
  app.add_option_function<std::pair<int, int>>(
         "--every",
         [&request](const std::pair<int, int>& every) {
           request.seconds.clear();
           for (int at = every.first; at <= every.second; at += every.first) request.seconds.push_back(at);
         },
         "STEP,LAST: every so many seconds, in place of --at")
      ->delimiter(',')
      ->check(CLI::Range(1, 3600));
  app.add_flag("--attacks", request.every_attack, "Every boss attack");
  app.add_option("--attack", request.attacks, "Only these attacks, counted from 1 over all bosses")
      ->delimiter(',');
  app.add_option("--difficulty", request.difficulty)
      ->check(CLI::IsMember(
          std::vector<std::string>(content::kDifficultyNames.begin(), content::kDifficultyNames.end())));
  app.add_option("--players", request.players)->check(CLI::Range(1, 2));
  app.add_option("--ships", request.ships,
                 "For each seat: 0 Spread, 1 Lance, 2 Seeker, 3 Bulwark, then the stage's")
      ->delimiter(',')
      ->check(CLI::Range(0, static_cast<int>(content::kMostShipsOffered) - 1));
  app.add_flag("--every-ship", request.every_ship, "Fly it once with each ship");
  app.add_option("--power", request.power, "Hold the ships at this level")
      ->check(CLI::Range(0, static_cast<int>(content::kTopPowerLevel)));
  app.add_option("--focus", request.focus, "Always fire, and always (yes) or never (no) focus");
  app.add_option("--bomb-at", request.bombs, "The first ship bombs at these seconds")->delimiter(',');
  app.add_option("--hit-at", request.hits, "The first ship is hit at these seconds")->delimiter(',');
  app.add_option("--overdrive-at", request.overdrives, "The gauge is filled and spent")->delimiter(',');
  app.add_flag("--answer", request.answer, "The second ship answers each of those overdrives");
  app.add_option("--seed", request.seed);
  app.add_option("--scale", request.scale)->check(CLI::Range(0.25, 4.));
  app.add_option("--columns", request.columns)->check(CLI::Range(1, 32));
  app.add_flag("--hud", request.hud, "The whole window, with side panels and no label");
  app.add_flag("--narrow", request.narrow, "With --hud: a window with no room for the panels");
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
