// Records each run of a match, as the server judged it.
#pragma once

#include "client/app/replays/folder.hpp"
#include "client/app/replays/recorder_host.hpp"

namespace wingmate::app {

class Recording {
 public:
  /// `campaign` is the game's own, and may be null.
  Recording(ReplayFolder folder, const content::SharedContent& campaign);
  Recording(const Recording&) = delete;
  ~Recording();

  /// Is a `client::Witness`: `input` led to `scene`, and is null if the server sent the scene whole.
  void observe(const content::SharedContent& content, const sim::Scene& scene, const sim::TickInput* input);
  void set_names(const PerSeat<std::string>& names);
  /// Keeps the run that began on this tick for good, if it is this one or the last.
  void keep(Tick began);

  /// A sentence for the player, once for each run that could not be saved whole.
  [[nodiscard]] std::string take_warning();

 private:
  class Tape;
  struct Warning;
  struct Run {
    Tick began = 0;
    std::uint64_t id = 0;
    bool joined = false;         ///< It was under way, so there may be a file of it from before a crash.
    std::shared_ptr<Tape> tape;  ///< Only the host's jobs and outputs look into it.
  };

  void begin(const content::SharedContent& content, const sim::Scene& scene, sim::Scene opening);
  void finish();
  void catch_up();

  ReplayFolder folder_;
  std::optional<std::uint64_t> own_digest_;
  PerSeat<std::string> names_;
  std::optional<Run> run_;
  std::optional<Run> last_run_;
  std::shared_ptr<Warning> warning_;
  RecorderHost host_;
};

}  // namespace wingmate::app
