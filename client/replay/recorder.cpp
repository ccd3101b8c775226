#include "client/replay/recorder.hpp"

#include "client/replay/enclosures.hpp"
#include "client/replay/names.hpp"
#include "client/session/compose.hpp"
#include "shared/core/trig.hpp"

namespace wingmate::replay {
namespace {

/// A crowded stretch ends early, which bounds the memory for writing it and for reading it.
constexpr std::size_t kMostSamples = 4 << 20;

/// A run that holds the game's own stages can be proved after they change. But they take as many bytes as
/// half a minute of play, so a short run goes without.
constexpr std::size_t kStretchesWorthStages = 60 * kTicksPerSecond / kStretchTicks;

Buttons buttons_of(sim::Buttons held) {
  namespace button = sim::button;
  const auto has = [held](sim::Buttons which) { return (held & which) != 0; };
  return {has(button::kUp),   has(button::kDown),  has(button::kLeft), has(button::kRight),
          has(button::kFire), has(button::kFocus), has(button::kBomb), has(button::kOverdrive)};
}

Bullet stored(const picture::Bullet& bullet) {
  const float degrees =
      picture::shows_direction(content::look_of(bullet.look).shape) ? bearing(bullet.velocity) : 0;
  // Most bullets fly down, so the angle wraps at the top.
  return {bullet.centre, degrees < 0 ? degrees + 360 : degrees, bullet.look, bullet.velocity};
}

std::vector<BulletHitbox> bullet_hitboxes() {
  std::vector<BulletHitbox> hitboxes(content::kLookCount);
  for (std::size_t id = 0; id < hitboxes.size(); ++id)
    hitboxes[id] = {std::string(look_names()[id]), content::hit_radius(content::look_of(id))};
  return hitboxes;
}

}  // namespace

Recorder::Recorder(content::SharedContent content, RecorderOptions options, sim::Scene opening)
    : content_(std::move(content)),
      options_(std::move(options)),
      scene_(std::move(opening)),
      inputs_{scene_} {}

void Recorder::set_names(const PerSeat<std::string>& names) {
  for (const Seat seat : kSeats) {
    if (!names[seat].empty()) stretch_.names[seat] = names[seat];
  }
}

void Recorder::append(Chunk::Kind kind, ByteView payload) {
  const std::size_t before = bytes_.size();
  append_chunk(bytes_, {kind, payload});
  file_size_ += bytes_.size() - before;
}

void Recorder::write_opening() {
  const Head head{.release = WINGMATE_VERSION,
                  .date = options_.date,
                  .title = title_of(scene_.rules, *content_),
                  .rules_version = sim::kRulesVersion,
                  .content_digest = content_->digest,
                  .legend = own_legend(),
                  .hitboxes = bullet_hitboxes(),
                  .run = run_id(scene_)};
  bytes_ = begin_file();
  append(Chunk::Kind::Head, protocol::compress(encode(head), options_.effort));
  if (content_->digest == options_.own_digest) return;
  append(Chunk::Kind::Art, enclose_art(content_->source));
  append(Chunk::Kind::Stages, enclose_stages(content_->source, options_.effort));
}

void Recorder::step(const sim::TickInput& input) {
  if (finished_) return;
  events_.clear();
  sim::step(scene_, *content_, input, events_);
  if (file_size_ == 0) write_opening();
  inputs_.append(input);
  follow(stretch_.progress, scene_, *content_);
  if (has_frame(scene_)) add_frame(input);
  if (++stretch_ticks_ == kStretchTicks || pictures_.size() > kMostSamples) close_stretch();
}

void Recorder::add_frame(const sim::TickInput& input) {
  client::compose({*content_, scene_, scene_}, events_, frame_.picture);
  for (const Seat seat : kSeats) frame_.buttons[seat] = buttons_of(input.seats[seat].buttons);
  const picture::Bullets& bullets = frame_.picture.bullets;
  frame_.bullets.resize(bullets.size());
  for (std::size_t i = 0; i < bullets.size(); ++i) frame_.bullets[i] = stored(bullets[i]);
  pictures_.add(frame_);
  add_marks();
  ++stretch_.frames;
  has_frames_ = true;
}

void Recorder::add_marks() {
  const auto add = [this](Mark::Kind kind, const std::string& name) {
    if (stretch_.marks.size() < kMostMarksInStretch) stretch_.marks.push_back({kind, stretch_.frames, name});
  };
  const bool gauntlet = scene_.rules.mode == sim::Mode::Gauntlet;
  const std::string fight = gauntlet ? fmt::format("Fight {}: ", scene_.gauntlet.fight + 1) : "";
  for (const sim::Event& event : events_) {
    if (event.kind == sim::EventKind::StageBegan)
      add(Mark::Kind::Stage, fight + content_->stages[event.source].name);
    if (event.kind == sim::EventKind::AttackBegan)
      add(Mark::Kind::Attack, content_->bosses[event.source].attacks[event.value].name);
    if (event.kind == sim::EventKind::LifeLost) add(Mark::Kind::Death, stretch_.names[event.source]);
  }
}

void Recorder::close_stretch() {
  if (std::exchange(stretch_ticks_, 0) == 0 || finished_) return;
  stretch_.inputs = protocol::compress(encode(std::exchange(inputs_, {})), options_.effort);
  if (stretch_.frames > 0)
    stretch_.pictures = protocol::compress(std::exchange(pictures_, {}).write(), options_.effort);
  const Bytes payload =
      encode(std::exchange(stretch_, {.names = stretch_.names, .progress = stretch_.progress}));
  constexpr std::size_t kFramingBytes = 64;
  full_ = ++stretches_ > kMostStretches || file_size_ + payload.size() + kFramingBytes > kMostFileBytes;
  if (full_) return end_file();
  append(Chunk::Kind::Stretch, payload);
  if (stretches_ == kStretchesWorthStages && content_->digest == options_.own_digest)
    append(Chunk::Kind::Stages, enclose_stages(content_->source, options_.effort));
}

void Recorder::end_file() {
  if (!std::exchange(finished_, true) && file_size_ > 0) append(Chunk::Kind::End, {});
}

void Recorder::skip_to(sim::Scene scene) {
  close_stretch();
  inputs_.scene = scene_ = std::move(scene);
}

void Recorder::finish() {
  close_stretch();
  end_file();
}

}  // namespace wingmate::replay
