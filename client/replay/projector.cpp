#include "client/replay/projector.hpp"

#include "client/replay/measures.hpp"
#include "client/replay/names.hpp"
#include "shared/core/trig.hpp"

namespace wingmate::replay {
namespace {

Tick frame_at(double time) { return static_cast<Tick>(std::ceil(time)); }

/// Fills in what follows from the fields that are stored.
void complete(picture::Picture& picture) {
  for (picture::Ship& ship : picture.ships) {
    ship.own = ship.seated;
    ship.judged = ship.centre;
  }
  for (picture::Foe& foe : picture.foes) foe.judged = foe.centre;
  for (picture::Marker& marker : picture.markers) marker.judged = marker.centre;
  for (picture::Laser& laser : picture.lasers) {
    laser.judged_origin = laser.origin;
    laser.judged_tip = laser.tip();
  }
  for (sim::Event& event : picture.events) event.tick = picture.tick;
  std::ranges::stable_sort(picture.foes, {}, [](const picture::Foe& foe) {
    return std::pair(foe.is_part, foe.state >= picture::Foe::State::BossFighting);
  });
}

}  // namespace

Projector::Projector(Replay replay)
    : replay_(std::move(replay)), reader_(replay_.head().legend), hit_radii_(content::kLookCount) {
  const Choices looks = look_names();
  for (const auto& [look, radius] : replay_.head().hitboxes) {
    if (const auto known = std::ranges::find(looks, look); known != looks.end())
      hit_radii_[known - looks.begin()] = std::clamp(radius, 0.F, static_cast<float>(kHitbox.most));
  }
}

Result<Projector> Projector::load(Replay replay) {
  Projector projector(std::move(replay));
  if (const Result<> loaded = projector.load_stretch(projector.replay_.stretch_at(0)); !loaded)
    return fail("its first frame is damaged: {}", loaded.error());
  projector.seek(0);
  return projector;
}

Result<> Projector::load_stretch(std::size_t index) {
  const Stretch& stretch = replay_.stretches()[index];
  return protocol::decompress(stretch.pictures, kMostUnpackedBytes)
      .and_then([&](const Bytes& pictures) { return reader_.load(pictures, stretch.frames); })
      .map([&] { stretch_ = index; });
}

bool Projector::reach(Tick frame) {
  const std::size_t index = replay_.stretch_at(frame);
  if (index == stretch_ || load_stretch(index)) return true;
  replay_.cut_at(index);
  return false;
}

void Projector::show(double time) {
  // The first stretch is known to be whole, so this ends.
  do {
    time_ = std::clamp<double>(time, 0, last());
  } while (!reach(frame_at(time_)));
  reader_.show(time_ - replay_.first_frame(stretch_), *frame_);
  flights_->clear();
  for (const Bullet& bullet : frame_->bullets)
    flights_->push(bullet.centre, heading(bullet.degrees), {bullet.look, 0});
  frame_->picture.bullets = {{{{flights_.get()}}}};
  frame_->hit_radii = hit_radii_;
  complete(frame_->picture);
}

void Projector::seek(double time) {
  frame_->picture.events.clear();
  show(time);
}

void Projector::play_to(double time) {
  sim::Events& events = frame_->picture.events;
  events.clear();
  for (Tick frame = frame_at(time_) + 1; frame <= std::min<double>(std::ceil(time), last()) && reach(frame);
       ++frame)
    reader_.add_events(frame - replay_.first_frame(stretch_), events);
  show(time);
}

}  // namespace wingmate::replay
