#include "client/app/screens/replay_screen.hpp"

#include <SDL_events.h>

#include "client/app/replays/hints.hpp"
#include "client/app/replays/overlay.hpp"
#include "client/app/screens/page_screen.hpp"
#include "client/app/screens/take_over.hpp"
#include "client/app/video/screens.hpp"
#include "client/sound/cues.hpp"
#include "client/view/game_view.hpp"
#include "shared/core/clock_text.hpp"
#include "shared/core/text.hpp"
#include "shared/system/browser.hpp"

namespace wingmate::app {
namespace {

constexpr Tick kSkipTicks = 5 * kTicksPerSecond;
constexpr Duration kControlsLinger = std::chrono::seconds(3);
/// Longer than any spark or caption lasts.
constexpr Duration kEffectsGone = std::chrono::seconds(5);

std::string mark_label(const replay::Mark& mark) {
  using Kind = replay::Mark::Kind;
  if (mark.kind == Kind::Stage) return mark.name;
  if (mark.kind == Kind::Attack) return "  " + mark.name;
  return mark.name.empty() ? "  A life lost" : "  " + mark.name + " loses a life";
}

class ReplayScreen final : public Screen {
 public:
  ReplayScreen(Context& context, Showing showing)
      : context_(context),
        player_(std::move(showing.projector)),
        file_(std::move(showing.file)),
        aids_(showing.aids) {
    context.art.use(showing.art, context.mixer);
    context.report = {.joined = 1, .connected = 1};
    if (!showing.warning.empty()) context.warn(showing.warning);
  }

  std::string name() override { return "Replay"; }
  [[nodiscard]] bool has_game() const override { return !covered_by_game_; }
  [[nodiscard]] picture::Tune game_music() const override { return shown().picture.tune; }

  void observe(const SDL_Event& event) override {
    if (event.type == SDL_MOUSEBUTTONUP) scrubbing_ = false;
    // Menus repeat their own keys, and games none.
    if (event.type == SDL_KEYDOWN && event.key.repeat != 0 && on_top())
      handle_repeating_key(event.key.keysym.scancode);
  }

  void handle(const Gesture& gesture) override {
    touched_at_ = context_.now;
    if (gesture.pointer) return point(*gesture.pointer, gesture.command == Command::Accept);
    const bool is_key = gesture.stroke && gesture.stroke->device == platform::kKeyboard;
    if (is_key && (handle_repeating_key(gesture.stroke->control) || handle_key(gesture.stroke->control)))
      return;
    if (gesture.command == Command::Accept) player_.toggle_pause();
    if (gesture.command == Command::Back) open_menu();
    if (gesture.command == Command::Up) player_.change_speed(1);
    if (gesture.command == Command::Down) player_.change_speed(-1);
    if (gesture.command != Command::Left && gesture.command != Command::Right) return;
    const int direction = gesture.command == Command::Left ? -1 : 1;
    player_.paused() && !player_.at_end() && !is_key ? player_.step(direction) : skip(direction);
  }

  void update() override {
    const Duration elapsed = context_.now - std::exchange(updated_at_, context_.now).value_or(context_.now);
    if (!touched_at_) touched_at_ = context_.now;
    if (on_top()) covered_by_game_ = false;
    if (const std::optional<double> time = std::exchange(scrubbed_to_, std::nullopt)) player_.seek(*time);
    const double before = player_.projector().time();
    if (before != played_to_) effects_skipped_ += kEffectsGone;
    player_.advance(on_top() && !scrubbing_ ? elapsed : Duration{});
    played_to_ = player_.projector().time();

    const sim::Events& events = shown().picture.events;
    view_.cue(events, context_.now + effects_skipped_);
    if (player_.speed() <= 2) sound::play_events(context_.mixer, events, std::nullopt);
    add_to_report(std::ceil(played_to_) - std::ceil(before));
    if (const std::string& damage = replay().damage(); std::exchange(told_damage_, damage) != damage)
      context_.tell("This replay is not whole: " + damage + ".");
    if (context_.autopilot && player_.at_end()) context_.exit_with.emplace();
  }

  void draw_game(view::Canvas& canvas) override {
    const view::ViewOptions options = context_.view_options();
    view_.draw(canvas, shown().picture, hud_info(player_.projector(), context_.fps), options,
               context_.now + effects_skipped_);
    draw_aids(canvas, shown(), aids_, options);
  }

  void draw(view::Canvas& canvas) override {
    timeline_ = timeline_area(canvas);
    reach_ = std::max(canvas.finger_size(), 14.F);
    if (!player_.paused() && context_.now > touched_at_.value_or(context_.now) + kControlsLinger) return;
    draw_timeline(canvas, player_, selection_);
    draw_hints(canvas, viewer_hints(context_, exports()));
  }

 private:
  [[nodiscard]] const replay::Frame& shown() const { return player_.projector().frame(); }
  [[nodiscard]] const replay::Replay& replay() const { return player_.projector().replay(); }
  [[nodiscard]] bool on_top() const { return &context_.screens.top() == this; }
  [[nodiscard]] bool exports() const { return !kInBrowser && !file_.empty(); }

  void add_to_report(double frames) {
    client::Report& report = context_.report;
    report.ticks += static_cast<std::uint64_t>(std::max(frames, 0.0));
    report.hits += std::ranges::count(shown().picture.events, sim::EventKind::ShipHit, &sim::Event::kind);
    report.peak_bullets = std::max<std::uint64_t>(report.peak_bullets, shown().bullets.size());
  }

  void skip(int direction) { player_.seek(player_.projector().time() + direction * kSkipTicks); }

  /// Each of these three gives false for a key that is not its own.
  bool handle_repeating_key(platform::Control key) {
    if (key == SDL_SCANCODE_LEFT || key == SDL_SCANCODE_RIGHT) {
      skip(key == SDL_SCANCODE_LEFT ? -1 : 1);
    } else if (key == SDL_SCANCODE_COMMA || key == SDL_SCANCODE_PERIOD) {
      player_.step(key == SDL_SCANCODE_COMMA ? -1 : 1);
    } else {
      return false;
    }
    touched_at_ = context_.now;
    return true;
  }

  bool handle_key(platform::Control key) {
    if (key == SDL_SCANCODE_PAGEUP || key == SDL_SCANCODE_PAGEDOWN) {
      player_.skip_part(key == SDL_SCANCODE_PAGEUP ? -1 : 1);
    } else if (key == SDL_SCANCODE_LEFTBRACKET || key == SDL_SCANCODE_RIGHTBRACKET) {
      const bool back = key == SDL_SCANCODE_LEFTBRACKET;
      if (!player_.skip_death(back ? -1 : 1))
        context_.toasts.show(back ? "No life was lost before this." : "No life is lost after this.",
                             context_.now);
    } else if (key == SDL_SCANCODE_HOME || key == SDL_SCANCODE_END) {
      player_.seek(key == SDL_SCANCODE_HOME ? 0 : player_.projector().last());
    } else if (key == SDL_SCANCODE_H || key == SDL_SCANCODE_B) {
      (key == SDL_SCANCODE_H ? aids_.hitboxes : aids_.buttons) ^= true;
    } else if (key == SDL_SCANCODE_T) {
      ask_to_take_over();
    } else {
      return exports() && handle_video_key(key);
    }
    return true;
  }

  bool handle_video_key(platform::Control key) {
    const Tick frame = frame_on_show(player_.projector());
    if (key == SDL_SCANCODE_I) {
      selection_.start_at(frame);
    } else if (key == SDL_SCANCODE_O) {
      selection_.end_after(frame);
    } else if (key == SDL_SCANCODE_V) {
      export_a_video();
    } else {
      return false;
    }
    return true;
  }

  void export_a_video() {
    if constexpr (!kInBrowser) open_video_export(context_, file_, player_.projector(), selection_, aids_);
  }

  /// A mouse reports many times a frame, so the seek waits for `update`.
  void point(Vec2 pointer, bool pressed) {
    const bool on_timeline = pressed && timeline_.inset(-reach_).contains(pointer);
    if (pressed) scrubbing_ = on_timeline && !context_.touch_in_use;
    if (on_timeline || scrubbing_) {
      scrubbed_to_ = std::round(double{view::share_of(pointer.x - timeline_.x, timeline_.width)} *
                                player_.projector().last());
    } else if (pressed) {
      context_.touch_in_use ? open_menu() : player_.toggle_pause();
    }
  }

  void take_over(Seat seat) {
    context_.screens.close_above(*this);
    player_.step(0);
    const Result<> opened = open_take_over(context_, player_.projector(), seat);
    covered_by_game_ = opened.has_value();
    if (!opened) context_.tell("You cannot take over: " + opened.error() + ".");
  }

  std::vector<Row> take_over_rows() {
    std::vector<Row> rows;
    for (const Seat seat : kSeats) {
      const picture::Player& player = shown().picture.hud.players[seat];
      if (!player.seated) continue;
      rows.push_back({fmt::format("Take over ship {}", seat + 1), "Fly on from this moment, as practice.",
                      [this, seat] { take_over(seat); }, player_.projector().names()[seat]});
    }
    return rows;
  }

  /// It begins at the part on show. A replay may have thousands of marks, so it lists the nearest.
  Page marks_page() {
    constexpr std::size_t kMostEachWay = 250;
    const std::span<const replay::Mark> marks = replay().marks();
    const replay::Mark* part = part_at(replay(), frame_on_show(player_.projector())).mark;
    const std::size_t here = part != nullptr ? part - marks.data() : 0;
    Page page{.title = "Go to"};
    const auto add = [&](std::span<const replay::Mark> some) {
      for (const replay::Mark& mark : some) {
        const auto go = [this, mark] {
          player_.seek(mark);
          context_.screens.close_above(*this);
        };
        page.rows.push_back({.label = mark_label(mark), .accept = go, .value = clock_text(mark.frame)});
      }
    };
    add(marks.subspan(here, std::min(marks.size() - here, kMostEachWay)));
    if (here > 0) page.rows.push_back(heading_row("Earlier"));
    add(marks.first(here).last(std::min(here, kMostEachWay)));
    return with_back(context_, std::move(page));
  }

  Page menu_page() {
    const auto close = [this] { context_.screens.close_above(*this); };
    Page page{
        .title = "Replay",
        .rows = {{.label = "Watch on",
                  .accept =
                      [this, close] {
                        if (player_.paused()) player_.toggle_pause();
                        close();
                      }},
                 {"Go to", "A stage, an attack or a lost life.",
                  [this] { open_page(context_, [this] { return marks_page(); }); }},
                 {.label = "Frame", .value = "Step", .adjust = [this](int step) { player_.step(step); }},
                 {.label = "Speed",
                  .value = speed_text(player_.speed()),
                  .adjust = [this](int step) { player_.change_speed(step); }},
                 switch_row("Hitboxes", "", aids_.hitboxes, [this](bool on) { aids_.hitboxes = on; }),
                 switch_row("Buttons", "", aids_.buttons, [this](bool on) { aids_.buttons = on; })},
        .back = close};
    for (Row& row : take_over_rows()) page.rows.push_back(std::move(row));
    if (exports())
      page.rows.push_back(
          {"Export a video", "Of this stage or attack, or what you mark.", [this] { export_a_video(); }});
    page.rows.push_back({.label = "Leave", .accept = [this] { context_.screens.close(*this); }});
    return page;
  }

  void open_menu() {
    open_page(context_, [this] { return menu_page(); });
  }

  /// With one ship there is nothing to ask.
  void ask_to_take_over() {
    for (const Seat seat : kSeats) {
      if (!shown().picture.ships[partner_of(seat)].seated) return take_over(seat);
    }
    open_page(context_,
              [this] { return with_back(context_, {.title = "Take over", .rows = take_over_rows()}); });
  }

  Context& context_;
  replay::Player player_;
  std::filesystem::path file_;
  Aids aids_;
  Selection selection_;
  view::GameView view_;
  bool covered_by_game_ = false;
  std::string told_damage_;

  std::optional<Time> updated_at_;
  std::optional<Time> touched_at_;
  double played_to_ = 0;
  /// The view's clock runs this far ahead, so that a seek leaves no sparks behind.
  Duration effects_skipped_{};

  view::Rect timeline_;  ///< As last drawn.
  float reach_ = 0;
  bool scrubbing_ = false;
  std::optional<double> scrubbed_to_;
};

void open_or_explain(Context& context, Result<Showing> showing) {
  if (showing) return open_showing(context, std::move(*showing));
  open_page(context, [&context, cause = capitalised(showing.error())] {
    return with_back(context, {.title = "Cannot show the replay", .text = cause});
  });
}

}  // namespace

void open_showing(Context& context, Showing showing) {
  context.screens.open(std::make_unique<ReplayScreen>(context, std::move(showing)));
}

void open_replay(Context& context, Result<replay::Replay> replay) {
  open_or_explain(context, replay ? Showing::prepare(std::move(*replay)) : tl::unexpected(replay.error()));
}

void open_replay(Context& context, const std::filesystem::path& file) {
  open_or_explain(context, Showing::read(file));
}

}  // namespace wingmate::app
