// Flies a replay's input track again: to prove its score, or to get the scene behind one of its frames.
#pragma once

#include "client/replay/input_track.hpp"
#include "client/replay/replay.hpp"

namespace wingmate::replay {

class Rerun {
 public:
  /// `content` is what `replay.content` gave. The replay must outlive this.
  Rerun(const Replay& replay, content::SharedContent content)
      : replay_(&replay), content_(std::move(content)) {}

  [[nodiscard]] bool over() const { return stretch_ >= replay_->stretches().size(); }
  /// Takes one tick. It fails where the inputs do not give what the replay says.
  [[nodiscard]] Result<> step();

  [[nodiscard]] const sim::Scene& scene() const { return scene_; }
  [[nodiscard]] const content::SharedContent& content() const { return content_; }
  [[nodiscard]] const Progress& progress() const { return progress_; }
  [[nodiscard]] Tick ticks() const { return ticks_; }
  /// The scene is that of the last of them.
  [[nodiscard]] Tick frames() const { return frames_; }
  /// The frame at which it first had to take the replay's word for a scene.
  [[nodiscard]] std::optional<Tick> first_gap() const { return first_gap_; }

 private:
  [[nodiscard]] Result<> begin_stretch();

  const Replay* replay_;
  content::SharedContent content_;
  sim::Scene scene_;
  sim::Events events_;
  Progress progress_;
  std::size_t stretch_ = 0;
  std::vector<sim::TickInput> inputs_;  ///< The rest of the stretch's, with the next one last.
  Tick ticks_ = 0;
  Tick frames_ = 0;
  std::optional<Tick> first_gap_;
};

struct Verdict {
  Tick ticks = 0;
  Tick covered_ticks = 0;  ///< On which a bad link kept a ship from harm.
  Progress progress;       ///< As the inputs give it, or else as the replay claims it.
  std::string objection;   ///< Why the score is not proved. Empty if it is.
};

/// `campaign` is the game's own.
[[nodiscard]] Verdict verify(const Replay& replay, const content::SharedContent& campaign);

}  // namespace wingmate::replay
