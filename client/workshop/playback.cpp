#include "client/workshop/playback.hpp"

namespace wingmate::workshop {
namespace {

constexpr int kMostSlowness = 8;
/// After a longer stall, the rest is not made up.
constexpr Duration kLongestCatchUp = 8 * kTickDuration;
/// The work that a seek may do on one frame, in bullets moved. A tick costs something by itself too.
constexpr std::int64_t kWindingPerFrame = 4'000'000;
constexpr std::int64_t kWindingPerTick = 500;
constexpr sim::Buttons kShipTaps = sim::button::kTaps & ~(sim::button::kPause | sim::button::kConfirm |
                                                          sim::button::kRetire | sim::button::kRetry);

}  // namespace

Playback::Playback(content::SharedContent content, sim::Rules rules, sim::ShipKind ship)
    : content_(std::move(content)),
      stage_map_(*content_),
      rules_{.seed = rules.seed,
             .difficulty = rules.difficulty,
             .fixed_rank = rules.fixed_rank,
             .endless = true},
      ship_(ship) {
  seek(0);
}

sim::ShipKind Playback::next_ship() const {
  return static_cast<sim::ShipKind>((static_cast<std::size_t>(ship_) + 1) % content_->count_ships_offered(0));
}

sim::TickInput Playback::input_for(sim::Presence presence) const {
  return {.seats = {{{.presence = presence, .ship = ship_},
                     {.presence = partner_ ? presence : sim::Presence::Empty, .ship = next_ship()}}}};
}

void Playback::seek(Tick place) {
  const sim::Ships ships = scene_.ships;
  sim::TickInput input = input_for(sim::Presence::Covered);
  input.start = rules_;
  sim::Events ignored;
  sim::step(scene_, *content_, input, ignored);
  for (const Seat seat : kSeats) {
    scene_.ships[seat].kind = input.seats[seat].ship;
    scene_.ships[seat].position = ships[seat].position;
    scene_.ships[seat].power = ships[seat].power;
  }
  scene_.sightings.reset(scene_.ships);
  wanted_place_ = std::clamp(place, 0, stage_map_.length() - 1);
  ticks_to_wind_ = stage_map_.wind(scene_, *content_, wanted_place_);
  wind_on();
}

/// The ships are covered meanwhile: they neither fire nor are hit.
void Playback::wind_on() {
  sim::Events ignored;
  for (std::int64_t work = 0; ticks_to_wind_ > 0 && work < kWindingPerFrame; --ticks_to_wind_) {
    ignored.clear();
    sim::step(scene_, *content_, input_for(sim::Presence::Covered), ignored);
    work += kWindingPerTick + static_cast<std::int64_t>(scene_.barrage.size());
  }
  if (ticks_to_wind_ == 0) sim::seat_ships({scene_, *content_, input_for(sim::Presence::Flying), ignored});
}

void Playback::replace(content::SharedContent content) {
  const Tick before = place();
  const std::string flown = ship().key;
  content_ = std::move(content);
  for (std::size_t choice = 0; choice < content_->count_ships_offered(0); ++choice) {
    if (content_->ship_offered(0, choice).key == flown) ship_ = static_cast<sim::ShipKind>(choice);
  }
  stage_map_ = StageMap(*content_);
  seek(before);
}

void Playback::set_rank(float rank) {
  rules_.fixed_rank = std::clamp(rank, 0.F, 1.F);
  for (std::size_t level = 0; level < content::kDifficultyNames.size(); ++level) {
    if (content_->stages[0].ranks[level] <= rules_.fixed_rank)
      rules_.difficulty = static_cast<content::Difficulty>(level);
  }
  seek(place());
}

void Playback::toggle_partner() {
  partner_ = partner_ ? std::nullopt : std::optional(client::Autopilot(rules_.seed));
  seek(place());
}

void Playback::take_next_ship() {
  ship_ = next_ship();
  seek(place());
}

void Playback::step_once() {
  paused_ = true;
  ++single_steps_;
}

void Playback::cycle_slowness() { slowness_ = slowness_ == kMostSlowness ? 1 : slowness_ * 2; }

sim::Events Playback::advance(sim::Buttons buttons, Duration elapsed) {
  sim::Events events;
  if (ticks_to_wind_ > 0) {
    wind_on();
    return events;
  }
  taps_ |= buttons & kShipTaps;
  if (!paused_) unspent_ += std::min(elapsed / slowness_, kLongestCatchUp);
  for (auto ticks = unspent_ / kTickDuration + std::exchange(single_steps_, 0); ticks > 0; --ticks) {
    play_tick(buttons & sim::button::kHeld, events);
  }
  unspent_ %= kTickDuration;
  counters_.hits += std::ranges::count_if(events, [](const sim::Event& event) {
    return event.kind == sim::EventKind::ShipHit && event.source == 0;
  });
  return events;
}

void Playback::play_tick(sim::Buttons held, sim::Events& events) {
  sim::TickInput input = input_for(sim::Presence::Flying);
  input.seats[0].buttons = held | std::exchange(taps_, 0);
  if (partner_) input.seats[1].buttons = partner_->fly(scene_, *content_, 1);
  sim::step(scene_, *content_, input, events);
  ++counters_.ticks;
  counters_.peak_bullets = std::max(counters_.peak_bullets, scene_.barrage.size());
}

client::ShownScene Playback::shown_scene() const {
  const float between = paused_ ? 1 : static_cast<float>(Seconds(unspent_) / kTickDuration);
  return {*content_, scene_, scene_, between, {true, false}};
}

}  // namespace wingmate::workshop
