#include "client/app/replays/recording.hpp"

#include <mutex>

#include "client/app/replays/growing_file.hpp"
#include "shared/system/process.hpp"

namespace wingmate::app {

struct Recording::Warning {
  std::mutex mutex;
  std::string untold;
};

/// One run's file. Only the first thing that goes wrong with it is told.
class Recording::Tape {
 public:
  Tape(GrowingFile file, std::shared_ptr<Warning> warning)
      : file_(std::move(file)), warning_(std::move(warning)) {}

  void append(ByteView bytes, bool full) {
    note(file_.append(bytes));
    if (full) note(fail("it has reached the limits of a file"));
  }
  void keep() { note(file_.keep()); }
  void catch_up() {
    if (file_.is_behind()) note(file_.append({}));
  }

  void note(const Result<>& outcome) {
    if (outcome || std::exchange(troubled_, true)) return;
    const std::scoped_lock lock(warning_->mutex);
    warning_->untold = fmt::format("This run's replay may end early: {}.", outcome.error());
  }

 private:
  GrowingFile file_;
  std::shared_ptr<Warning> warning_;
  bool troubled_ = false;
};

Recording::Recording(ReplayFolder folder, const content::SharedContent& campaign)
    : folder_(std::move(folder)),
      own_digest_(campaign ? std::optional(campaign->digest) : std::nullopt),
      warning_(std::make_shared<Warning>()) {}

Recording::~Recording() {
  finish();
  catch_up();
}

void Recording::begin(const content::SharedContent& content, const sim::Scene& scene, sim::Scene opening) {
  finish();
  const std::string date = today();
  const bool joined = opening.run.phase != sim::Phase::Lobby;
  const auto tape = std::make_shared<Tape>(GrowingFile(folder_, date), warning_);
  run_ = {scene.run.began, replay::run_id(scene), joined, tape};
  host_.begin(content, {date, own_digest_}, std::move(opening),
              [tape](ByteView bytes, bool full) { tape->append(bytes, full); });
  host_.set_names(names_);
}

void Recording::finish() {
  if (!run_) return;
  host_.finish();
  last_run_ = std::exchange(run_, std::nullopt);
}

/// Tries again to write what the disk refused of the last run.
void Recording::catch_up() {
  if (last_run_) host_.post([tape = last_run_->tape] { tape->catch_up(); });
}

void Recording::observe(const content::SharedContent& content, const sim::Scene& scene,
                        const sim::TickInput* input) {
  const bool in_run = scene.run.phase != sim::Phase::Lobby;
  if (input == nullptr) {
    if (!in_run) return finish();
    if (!run_ || run_->id != replay::run_id(scene)) return begin(content, scene, scene);
    return host_.skip_to(scene);
  }
  if (scene.tick % replay::kStretchTicks == 0) catch_up();
  sim::TickInput taken = *input;
  // A retry is a new run. But all the tries at a drill are one replay, or they would crowd out the rest.
  if (in_run && scene.run.began == scene.tick - 1 && (taken.start || !scene.rules.repeats_drill)) {
    begin(content, scene, {.tick = scene.run.began});
    taken.start = scene.rules;
  }
  if (run_) host_.step(taken);
  if (!in_run) finish();
}

void Recording::set_names(const PerSeat<std::string>& names) {
  if (std::exchange(names_, names) != names && run_) host_.set_names(names);
}

void Recording::keep(Tick began) {
  for (const std::optional<Run>& run : {last_run_, run_}) {
    if (!run || run->began != began) continue;
    host_.post([folder = folder_, kept = *run] {
      kept.tape->keep();
      if (kept.joined) kept.tape->note(folder.keep_run(kept.id));
    });
  }
}

std::string Recording::take_warning() {
  const std::scoped_lock lock(warning_->mutex);
  return std::exchange(warning_->untold, {});
}

}  // namespace wingmate::app
