// Shows any moment of a replay, from its picture track alone.
#pragma once

#include "client/replay/picture_reader.hpp"
#include "client/replay/replay.hpp"

namespace wingmate::replay {

class Projector {
 public:
  /// It fails if the first frame cannot be shown.
  [[nodiscard]] static Result<Projector> load(Replay replay);

  /// It grows shorter if a later stretch turns out to be damaged.
  [[nodiscard]] const Replay& replay() const { return replay_; }
  /// In frames, from 0 to `last()`. It may lie between two.
  [[nodiscard]] double time() const { return time_; }
  [[nodiscard]] Tick last() const { return replay_.frames() - 1; }

  /// Goes to a time, with no events.
  void seek(double time);
  /// Goes on to a later time, with the events of the frames on the way.
  void play_to(double time);

  /// It holds until the next move.
  [[nodiscard]] const Frame& frame() const { return *frame_; }
  [[nodiscard]] const PerSeat<std::string>& names() const { return replay_.stretches()[stretch_].names; }

 private:
  explicit Projector(Replay replay);

  [[nodiscard]] Result<> load_stretch(std::size_t index);
  /// False if the replay had to be cut before that frame.
  bool reach(Tick frame);
  void show(double time);

  Replay replay_;
  PictureReader reader_;
  std::vector<float> hit_radii_;
  std::size_t stretch_ = 0;
  double time_ = 0;
  /// The picture points into these, so they must stay where they are when this moves.
  std::unique_ptr<Frame> frame_ = std::make_unique<Frame>();
  std::unique_ptr<pattern::Flights> flights_ = std::make_unique<pattern::Flights>();
};

}  // namespace wingmate::replay
