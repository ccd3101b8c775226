// Records each run of a match, as the server judged it. The work and the disk have a thread of their own.
#pragma once

#include "client/app/replays/folder.hpp"
#include "client/platform/worker.hpp"
#include "shared/content/load.hpp"
#include "shared/sim/scene.hpp"

namespace wingmate::app {

class Recording {
 public:
  /// `campaign` is the game's own, and may be null.
  Recording(ReplayFolder folder, const content::SharedContent& campaign);
  Recording(const Recording&) = delete;
  /// Waits until the last run is on disk.
  ~Recording();

  /// As a `client::Witness`.
  void observe(const content::SharedContent& content, const sim::Scene& scene, const sim::TickInput* input);
  void set_names(const PerSeat<std::string>& names);
  /// Keeps the run that began on this tick for good, if it is this one or the last.
  void keep(Tick began);

  /// A sentence for the player, once for each run that could not be saved whole.
  [[nodiscard]] std::string take_warning();

 private:
  class Tape;
  struct Run {
    Tick began = 0;
    std::uint64_t id = 0;
    bool joined = false;         ///< It was under way, so there may be a file of it from before a crash.
    std::shared_ptr<Tape> tape;  ///< Only the worker looks into it.
  };

  void begin(const content::SharedContent& content, const sim::Scene& scene, sim::Scene opening);
  void finish();
  /// `job` is done to the tape of `run`, if there is such a run.
  void post(const std::optional<Run>& run, std::function<void(Tape&)> job);

  ReplayFolder folder_;
  std::optional<std::uint64_t> own_digest_;
  PerSeat<std::string> names_;
  std::optional<Run> run_;
  std::optional<Run> last_run_;

  std::mutex mutex_;
  std::string warning_;
  std::future<void> last_job_;
  platform::Worker<void> worker_;
};

}  // namespace wingmate::app
