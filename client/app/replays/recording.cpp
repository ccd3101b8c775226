#include "client/app/replays/recording.hpp"

#include "client/app/replays/growing_file.hpp"
#include "client/replay/recorder.hpp"
#include "shared/system/process.hpp"

namespace wingmate::app {

/// One run's recorder and its file.
class Recording::Tape {
 public:
  Tape(replay::Recorder fresh, GrowingFile file) : recorder(std::move(fresh)), file_(std::move(file)) {}

  void finish() {
    ended_ = true;
    recorder.finish();
  }
  void keep() { note(file_.keep()); }
  void catch_up() {
    if (file_.is_behind()) note(file_.append({}));
  }

  /// Writes what the recorder has made. Gives what went wrong, the first time that anything has.
  std::string save() {
    if (const Bytes bytes = recorder.take_bytes(); !bytes.empty()) note(file_.append(bytes));
    if (recorder.finished() && !ended_) note(fail("it has reached the limits of a file"));
    return std::exchange(untold_, {});
  }

  void note(const Result<>& outcome) {
    if (!outcome && !std::exchange(troubled_, true))
      untold_ = fmt::format("This run's replay may end early: {}.", outcome.error());
  }

  replay::Recorder recorder;

 private:
  GrowingFile file_;
  bool ended_ = false;
  bool troubled_ = false;
  std::string untold_;
};

Recording::Recording(ReplayFolder folder, const content::SharedContent& campaign)
    : folder_(std::move(folder)), own_digest_(campaign ? std::optional(campaign->digest) : std::nullopt) {}

Recording::~Recording() {
  finish();
  post(last_run_, &Tape::catch_up);
  if (last_job_.valid()) last_job_.wait();
}

void Recording::post(const std::optional<Run>& run, std::function<void(Tape&)> job) {
  if (!run) return;
  auto work = [this, tape = run->tape, job = std::move(job)] {
    job(*tape);
    if (std::string trouble = tape->save(); !trouble.empty()) {
      const std::scoped_lock lock(mutex_);
      warning_ = std::move(trouble);
    }
  };
  kInBrowser ? work() : void(last_job_ = worker_.submit(std::move(work)));
}

void Recording::begin(const content::SharedContent& content, const sim::Scene& scene, sim::Scene opening) {
  finish();
  const std::string date = today();
  const bool joined = opening.run.phase != sim::Phase::Lobby;
  replay::Recorder recorder(
      content,
      {date, own_digest_, kInBrowser ? protocol::Effort::Quick : protocol::Effort::Thorough, kInBrowser},
      std::move(opening));
  recorder.set_names(names_);
  run_ = {scene.run.began, replay::run_id(scene), joined,
          std::make_shared<Tape>(std::move(recorder), GrowingFile(folder_, date))};
}

void Recording::finish() {
  post(run_, &Tape::finish);
  if (run_) last_run_ = std::exchange(run_, std::nullopt);
}

void Recording::observe(const content::SharedContent& content, const sim::Scene& scene,
                        const sim::TickInput* input) {
  const bool in_run = scene.run.phase != sim::Phase::Lobby;
  if (input == nullptr) {
    if (!in_run) return finish();
    if (!run_ || run_->id != replay::run_id(scene)) return begin(content, scene, scene);
    return post(run_, [scene](Tape& tape) { tape.recorder.skip_to(scene); });
  }
  if (scene.tick % replay::kStretchTicks == 0) post(last_run_, &Tape::catch_up);
  sim::TickInput taken = *input;
  // A retry is a new run. But all the tries at a drill are one replay, or they would crowd out the rest.
  if (in_run && scene.run.began == scene.tick - 1 && (taken.start || !scene.rules.repeats_drill)) {
    begin(content, scene, {.tick = scene.run.began});
    taken.start = scene.rules;
  }
  post(run_, [taken](Tape& tape) { tape.recorder.step(taken); });
  if (!in_run) finish();
}

void Recording::set_names(const PerSeat<std::string>& names) {
  if (std::exchange(names_, names) != names)
    post(run_, [names](Tape& tape) { tape.recorder.set_names(names); });
}

void Recording::keep(Tick began) {
  for (const std::optional<Run>& run : {last_run_, run_}) {
    if (!run || run->began != began) continue;
    post(run, &Tape::keep);
    if (run->joined)
      post(run, [folder = folder_, id = run->id](Tape& tape) { tape.note(folder.keep_run(id)); });
  }
}

std::string Recording::take_warning() {
  const std::scoped_lock lock(mutex_);
  return std::exchange(warning_, {});
}

}  // namespace wingmate::app
