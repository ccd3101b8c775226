#include "server/app/boards/replay_file.hpp"

#include <future>

#include "client/replay/recorder.hpp"
#include "shared/system/priority.hpp"

namespace wingmate::server {

Result<Bytes> make_replay_file(const JudgedRun& run, const std::stop_token& stop) {
  const RunRecord& record = run.record;
  if (!record.tape) return fail("its inputs were not kept");
  replay::Recorder recorder(run.content, {.date = sim::date_text(sim::utc_today())},
                            sim::Scene{.tick = record.began});
  recorder.set_names({record.seats[0].flier.name, record.seats[1].flier.name});
  std::optional<sim::Rules> start = record.rules;
  const Result<> played = play_tape(*record.tape, [&](const SeatInputs& inputs) {
    recorder.step({inputs, std::exchange(start, std::nullopt)});
    return !stop.stop_requested();
  });
  return played.map([&] {
    recorder.finish();
    return recorder.take_bytes();
  });
}

Result<Bytes> make_replay_file_in_spare_time(const JudgedRun& run, const std::stop_token& stop) {
  const auto in_spare_time = [&] {
    use_only_spare_time();
    return make_replay_file(run, stop);
  };
  return std::async(std::launch::async, in_spare_time).get();
}

}  // namespace wingmate::server
