#include "client/session/fairness_meter.hpp"

#include <algorithm>
#include <utility>

#include "client/session/tick_clock.hpp"

namespace wingmate::client {
namespace {

/// A server can send counts for ticks that never come, and a program may never judge.
constexpr std::size_t kMostUnjudged = 256;

bool shows_contact(const picture::Picture& picture, Seat seat) {
  const picture::Ship& ship = picture.ships[seat];
  const auto touches = [&](Vec2 place, float radius) {
    return length(place - ship.judged) < radius + ship.hit_radius;
  };
  for (std::size_t i = 0; i < picture.bullets.size(); ++i) {
    const picture::Bullet bullet = picture.bullets[i];
    if (touches(bullet.judged, bullet.harmful_radius()) &&
        content::seat_spared_by(content::look_of(bullet.look).colour) != seat)
      return true;
  }
  const auto rams = [&](const picture::Foe& foe) {
    return foe.solid() && touches(foe.judged, foe.harmful_radius);
  };
  const auto burns = [&](const picture::Laser& laser) {
    return laser.burning() && content::seat_spared_by(laser.colour) != seat &&
           touches(nearest_on_segment(ship.judged, laser.judged_origin, laser.judged_tip),
                   laser.harmful_radius);
  };
  const auto blasts = [&](const picture::Marker& marker) {
    return marker.going_off() && marker.spares != seat &&
           (marker.together ? length(marker.judged - ship.judged) > marker.radius
                            : touches(marker.judged, marker.radius));
  };
  return std::ranges::any_of(picture.foes, rams) || std::ranges::any_of(picture.lasers, burns) ||
         std::ranges::any_of(picture.markers, blasts);
}

std::vector<std::pair<float, float>> sorted_places(const pattern::Barrage& barrage) {
  std::vector<std::pair<float, float>> places(barrage.size());
  for (std::size_t i = 0; i < places.size(); ++i) places[i] = {barrage.position(i).x, barrage.position(i).y};
  std::ranges::sort(places);
  return places;
}

}  // namespace

void FairnessMeter::take_picture(const picture::Picture& picture, Seat seat) {
  // A picture shows the hits of the few ticks since the last. A hit on a tick that was already drawn without
  // it stays unseen.
  const Tick first_new =
      std::max(std::exchange(drawn_until_, picture.tick), picture.tick - kMostTicksPerFrame);
  for (const sim::Event& event : picture.events) {
    if (event.kind != sim::EventKind::ShipHit || event.source != seat || event.tick < first_new) continue;
    const bool is_of_this_tick = event.tick == picture.tick - 1;
    if (is_of_this_tick && !shows_contact(picture, seat)) continue;
    if (shown_hits_.size() < kMostUnjudged) shown_hits_.push_back(event.tick);
  }
}

void FairnessMeter::take_counts(Tick tick, const protocol::SeatCounts& counts, Report& report) {
  if (tick < counted_until_) return;
  counted_until_ = tick;
  const protocol::SeatCounts before = std::exchange(counts_, counts).value_or(counts);
  // Snapshots of one tick may overtake each other, and the sums come right if a step back is counted as one.
  report.late_inputs += std::int64_t{counts.late_inputs} - before.late_inputs;
  report.covered_ticks += counts.covered_ticks - before.covered_ticks;
  if (unjudged_.size() == kMostUnjudged) judge_until(unjudged_.front().tick, report);
  unjudged_.push_back({tick, counts.hits - before.hits});
}

void FairnessMeter::judge_until(Tick tick, Report& report) {
  for (; !unjudged_.empty() && unjudged_.front().tick <= tick; unjudged_.pop_front()) {
    const Count& count = unjudged_.front();
    const std::uint64_t shown = std::erase_if(shown_hits_, [&](Tick hit) { return hit < count.tick; });
    const std::uint64_t seen = std::min<std::uint64_t>(shown, count.new_hits);
    report.hits += count.new_hits;
    report.unseen_hits += count.new_hits - seen;
    report.false_hits += shown - seen;
  }
}

std::size_t count_sudden_bullets(const sim::Scene& before, const sim::Scene& after) {
  const pattern::Barrage& old = before.barrage;
  const Tick ticks = after.run.elapsed - before.run.elapsed;
  std::size_t known = 0;
  if (ticks != 0) {
    for (std::size_t i = 0; i < old.size(); ++i)
      known += on_field(old.position(i) + old.velocity(i) * static_cast<float>(ticks), kFieldMargin) ? 1 : 0;
  } else if (old == after.barrage) {
    return 0;
  } else {
    const auto old_places = sorted_places(old);
    known = std::ranges::count_if(sorted_places(after.barrage), [&](const auto& place) {
      return std::ranges::binary_search(old_places, place);
    });
  }
  return after.barrage.size() - std::min(known, after.barrage.size());
}

}  // namespace wingmate::client
