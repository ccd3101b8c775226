#include "client/session/prediction.hpp"

#include <algorithm>

#include "client/session/fairness_meter.hpp"
#include "shared/protocol/scene_transfer.hpp"

namespace wingmate::client {
namespace {

Vec2 eased(Vec2 smoothing) {
  constexpr float kSharePerTick = 0.14F;
  constexpr float kLeastStep = 0.2F;
  return approach(smoothing, {},
                  std::clamp(length(smoothing) * kSharePerTick, kLeastStep, content::Speeds{}.free * 1.5F));
}

}  // namespace

Prediction::Prediction(content::SharedContent content, sim::Scene scene, std::optional<Seat> own_seat,
                       Witness witness)
    : content_(std::move(content)),
      own_seat_(own_seat),
      witness_(std::move(witness)),
      confirmed_(std::move(scene)),
      predicted_(confirmed_),
      cues_(own_seat) {
  for (const Seat seat : kSeats)
    last_confirmed_[seat] = {0, confirmed_.ships[seat].presence, confirmed_.ships[seat].kind};
  if (witness_) witness_(content_, confirmed_, nullptr);
}

void Prediction::expect(Tick tick, std::uint32_t checksum) {
  constexpr std::size_t kMostWaiting = 128;
  if (tick > confirmed_.tick && checksums_.size() < kMostWaiting) checksums_[tick] = checksum;
}

bool Prediction::confirm_one(const sim::TickInput& input, Report& report) {
  const Tick tick = confirmed_.tick;
  const Pass& pass = passes_[tick];
  events_.clear();
  sim::step(confirmed_, *content_, input, events_);
  cues_.offer(events_, tick, Cues::Certainty::Confirmed);
  last_confirmed_ = input.seats;
  if (witness_) witness_(content_, confirmed_, &input);

  ++report.ticks;
  report.peak_bullets = std::max<std::uint64_t>(report.peak_bullets, confirmed_.barrage.size());

  if (const auto expected = checksums_.extract(confirmed_.tick);
      expected && expected.mapped() != protocol::short_checksum(confirmed_)) {
    ++report.desyncs;
    broken_ = true;
  }
  return pass.tick == tick && pass.input == input;
}

sim::TickInput Prediction::guess(Tick tick, const LocalInputs& local) const {
  sim::TickInput input{last_confirmed_};
  for (const Seat seat : kSeats) {
    sim::SeatInput& guessed = input.seats[seat];
    guessed.buttons &= sim::button::kHeld;

    const std::optional<sim::SeatInput> sent = local[seat] != nullptr ? local[seat]->at(tick) : std::nullopt;
    if (!sent) continue;
    guessed.buttons = sent->buttons;
    // As on the server, only flying brings a ship back into play.
    if (sent->presence == sim::Presence::Flying || guessed.presence >= sim::Presence::Covered)
      guessed.presence = sent->presence;
  }
  return input;
}

void Prediction::predict_one(const LocalInputs& local) {
  const Tick tick = predicted_.tick;
  const Pass& pass = passes_[tick] = {tick, guess(tick, local)};
  events_.clear();
  sim::step(predicted_, *content_, pass.input, events_);
  if (tick >= unshown_until_) cues_.offer(events_, tick, Cues::Certainty::Guessed);
}

bool Prediction::outdated_by(const LocalInputs& local) const {
  if (local[0] == nullptr || local[1] == nullptr) return false;
  for (Tick tick = confirmed_.tick; tick < predicted_.tick; ++tick) {
    if (guess(tick, local) != passes_[tick].input) return true;
  }
  return false;
}

void Prediction::redo(const LocalInputs& local, Report& report) {
  std::swap(replaced_, predicted_);
  predicted_ = confirmed_;
  while (predicted_.tick < replaced_.tick) predict_one(local);
  report.returned_bullets += count_sudden_bullets(replaced_, predicted_);
  const sim::Ships& before = replaced_.ships;
  for (const Seat seat : kSeats) {
    // A player's own ship is always drawn where it will be judged.
    const bool glides =
        local[seat] == nullptr && before[seat].present() && predicted_.run.elapsed > sim::kGuessHorizon;
    const Vec2 jump = before[seat].position - predicted_.ships[seat].position;
    smoothing_[seat] = glides ? smoothing_[seat] + jump : Vec2{};
    if (glides && jump != Vec2{}) report.partner_jumps.add(length(jump));
  }
  previous_smoothing_ = smoothing_;
}

void Prediction::run_to(Tick target, const protocol::InputLog& log, const LocalInputs& local,
                        Report& report) {
  if (predicted_.tick < std::min(log.end(), target)) {
    while (!broken_ && confirmed_.tick < std::min(log.end(), target))
      std::ignore = confirm_one(log.at(confirmed_.tick), report);
    if (broken_) return;
    predicted_ = confirmed_;
    smoothing_ = previous_smoothing_ = {};
  }
  while (predicted_.tick < std::min(target, confirmed_.tick + sim::kGuessHorizon)) {
    predict_one(local);
    previous_smoothing_ = smoothing_;
    for (Vec2& smoothing : smoothing_) smoothing = eased(smoothing);
  }
}

void Prediction::advance(Tick target, const protocol::InputLog& log, const LocalInputs& local,
                         Report& report) {
  broken_ = broken_ || confirmed_.tick < log.first();
  bool guessed_right = true;
  while (!broken_ && confirmed_.tick < std::min(log.end(), predicted_.tick)) {
    guessed_right &= confirm_one(log.at(confirmed_.tick), report);
  }
  if (broken_) return;
  if (!guessed_right || outdated_by(local)) redo(local, report);

  if (predicted_.tick < std::min(unshown_until_, target)) {
    replaced_ = predicted_;
    run_to(std::min(unshown_until_, target), log, local, report);
    report.returned_bullets += count_sudden_bullets(replaced_, predicted_);
  }
  if (!broken_) run_to(target, log, local, report);
}

void Prediction::show(const protocol::Glimpse& glimpse) {
  for (sim::Scene* scene : {&confirmed_, &predicted_}) protocol::apply_glimpse(glimpse, *scene);
}

ShownScene Prediction::shown_scene(float between, const LocalInputs& local) const {
  ShownScene shown{*content_, predicted_, confirmed_, !broken_ && sim::in_motion(predicted_) ? between : 1};
  for (const Seat seat : kSeats) {
    shown.smoothing[seat] = mix(previous_smoothing_[seat], smoothing_[seat], shown.between);
    shown.own[seat] = local[seat] != nullptr;
  }
  return shown;
}

}  // namespace wingmate::client
