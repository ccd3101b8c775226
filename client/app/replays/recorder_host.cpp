#include "client/app/replays/recorder_host.hpp"

#include "client/platform/worker.hpp"

namespace wingmate::app {

struct RecorderHost::State {
  struct Run {
    replay::Recorder recorder;
    Output output;
  };

  void post(std::function<void()> job) { last_job = worker.submit(std::move(job)); }

  void order(auto job) {
    post([begun = run, job = std::move(job)] {
      job(begun->recorder);
      if (const Bytes bytes = begun->recorder.take_bytes(); !bytes.empty())
        begun->output(bytes, begun->recorder.full());
    });
  }

  std::shared_ptr<Run> run;  ///< Only the thread looks into it.
  std::future<void> last_job;
  platform::Worker<void> worker;
};

RecorderHost::RecorderHost() : state_(std::make_unique<State>()) {}

RecorderHost::~RecorderHost() {
  if (state_->last_job.valid()) state_->last_job.wait();
}

void RecorderHost::begin(content::SharedContent content, replay::RecorderOptions options, sim::Scene opening,
                         Output output) {
  state_->run = std::make_shared<State::Run>(
      State::Run{{std::move(content), std::move(options), std::move(opening)}, std::move(output)});
}

void RecorderHost::set_names(const PerSeat<std::string>& names) {
  state_->order([names](replay::Recorder& recorder) { recorder.set_names(names); });
}

void RecorderHost::step(const sim::TickInput& input) {
  state_->order([input](replay::Recorder& recorder) { recorder.step(input); });
}

void RecorderHost::skip_to(const sim::Scene& scene) {
  state_->order([scene](replay::Recorder& recorder) { recorder.skip_to(scene); });
}

void RecorderHost::finish() {
  state_->order([](replay::Recorder& recorder) { recorder.finish(); });
  state_->run.reset();
}

void RecorderHost::post(std::function<void()> job) { state_->post(std::move(job)); }

}  // namespace wingmate::app
