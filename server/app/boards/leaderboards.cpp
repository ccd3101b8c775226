#include "server/app/boards/leaderboards.hpp"

#include <spdlog/spdlog.h>

#include "shared/sim/comparing.hpp"

namespace wingmate::server {
namespace {

/// More than a server has rooms, since all their runs end together when it stops.
constexpr std::size_t kMostWaitingRuns = 4096;
/// While the disk takes nothing, the runs beyond these wait without their inputs.
constexpr std::size_t kMostWaitingTapes = 128;
constexpr std::size_t kMostWaitingReplays = 4096;
constexpr std::size_t kMostWaitingQuestions = 512;
/// It bounds the share of a core that readers can take, and the bytes that they can draw.
constexpr Duration kRestAfterAnswer = std::chrono::milliseconds(4);

protocol::BoardAnswer failure_for(const protocol::BoardQuestion& question) {
  if (const auto* wanted = std::get_if<protocol::WantReplayPiece>(&question))
    return protocol::ReplayPiece{wanted->run, wanted->piece};
  return protocol::Board{.choice = std::get<protocol::WantBoard>(question).choice, .readable = false};
}

}  // namespace

Leaderboards::Leaderboards(Options options)
    : options_(std::move(options)),
      runs_(kMostWaitingRuns),
      pending_replays_(kMostWaitingReplays),
      requests_{WorkQueue<Request>(kMostWaitingQuestions), WorkQueue<Request>(kMostWaitingQuestions)} {
  threads_.emplace_back(runs_, [this](const std::stop_token& stop) { write_runs(stop); });
  threads_.emplace_back(pending_replays_, [this](const std::stop_token& stop) { make_replays(stop); });
  for (WorkQueue<Request>& requests : requests_)
    threads_.emplace_back(requests,
                          [this, &requests](const std::stop_token& stop) { answer(stop, requests); });
}

Leaderboards::~Leaderboards() {
  // All are told before any is awaited, or the others would work on while the last runs are written.
  for (QueueThread& thread : threads_) thread.request_stop();
}

void Leaderboards::serve(Game& game) {
  protocol::Edition edition{.stages = sim::edition_of(*game.content)};
  {
    const std::scoped_lock lock(mutex_);
    present_ = std::move(edition);
  }
  game.options.keep_run = [this](JudgedRun run) { keep(std::move(run)); };
  game.options.read_boards = [this](const protocol::BoardQuestion& question) {
    return read<protocol::BoardAnswer>(Audience::Players, question, std::identity{});
  };
  Result<std::vector<PendingReplay>> left = BoardStore(options_.file).pending_replays(game.content);
  left ? order_replays(std::move(*left)) : warn(left.error());
}

void Leaderboards::keep(JudgedRun run) {
  if (!runs_.put(std::move(run))) ++runs_lost_;
}

void Leaderboards::post(Audience audience, const Request& request) {
  if (!requests_[static_cast<std::size_t>(audience)].put(Request(request)))
    request.take(failure_for(request.question));
}

void Leaderboards::warn(const std::string& failure) {
  const std::scoped_lock lock(mutex_);
  if (warnings_.take(Clock::now())) spdlog::warn("{}", failure);
}

void Leaderboards::write_runs(const std::stop_token& stop) {
  BoardStore store(options_.file, options_.limits);
  std::vector<JudgedRun> waiting;
  for (bool last = false; !last;) {
    last = stop.stop_requested();
    const bool failed_before = !waiting.empty();
    for (JudgedRun& run : runs_.take(options_.retry_after)) {
      if (failed_before && waiting.size() >= kMostWaitingTapes) run.record.tape.reset();
      if (waiting.size() < kMostWaitingRuns) {
        waiting.push_back(std::move(run));
      } else {
        ++runs_lost_;
      }
    }
    if (waiting.empty()) continue;
    if (Result<std::vector<PendingReplay>> entered = store.enter(waiting, sim::utc_today())) {
      if (failed_before) spdlog::info("the leaderboards can be written again");
      waiting.clear();
      order_replays(std::move(*entered));
    } else {
      warn(fmt::format("{}; runs that wait in memory: {}", entered.error(), waiting.size()));
    }
    if (const std::size_t lost = runs_lost_.exchange(0))
      warn(fmt::format("the leaderboards are too far behind; runs that are lost: {}", lost));
  }
  if (!waiting.empty()) spdlog::warn("runs that could not be written, and are lost: {}", waiting.size());
}

void Leaderboards::order_replays(std::vector<PendingReplay> runs) {
  // One that does not fit keeps its inputs on disk, and is ordered again at the next start or reload.
  for (PendingReplay& run : runs) std::ignore = pending_replays_.put(std::move(run));
}

Result<> Leaderboards::make_replay(BoardStore& store, const PendingReplay& run,
                                   const std::stop_token& stop) const {
  Result<std::optional<RunRecord>> record = store.record_for_replay(run.run);
  if (!record) return tl::unexpected(record.error());
  std::optional<RunRecord>& wanted = *record;
  if (!wanted) return {};
  const Result<Bytes> file = options_.replay_maker({run.content, std::move(*wanted)}, stop);
  if (!file && stop.stop_requested()) return {};
  const Result<> kept = store.keep_replay(run.run, file ? ByteView(*file) : ByteView(), sim::utc_today());
  return file ? kept : fail("run {} gets no replay: {}", run.run, file.error());
}

void Leaderboards::make_replays(const std::stop_token& stop) {
  BoardStore store(options_.file, options_.limits);
  while (!stop.stop_requested()) {
    for (const PendingReplay& run : pending_replays_.take()) {
      if (stop.stop_requested()) return;
      if (const Result<> made = make_replay(store, run, stop); !made) warn(made.error());
    }
  }
}

Result<protocol::BoardAnswer> Leaderboards::look_up(BoardStore& store,
                                                    const protocol::BoardQuestion& question) {
  if (const auto* wanted = std::get_if<protocol::WantReplayPiece>(&question)) return store.piece(*wanted);
  std::unique_lock lock(mutex_);
  const protocol::Edition present = present_;
  lock.unlock();
  return store.board(std::get<protocol::WantBoard>(question).choice, present, sim::utc_today());
}

void Leaderboards::answer(const std::stop_token& stop, WorkQueue<Request>& requests) {
  BoardStore store(options_.file);
  while (!stop.stop_requested()) {
    for (const auto& [question, take] : requests.take()) {
      if (stop.stop_requested()) return;
      Result<protocol::BoardAnswer> found = look_up(store, question);
      if (!found) warn(found.error());
      take(found ? std::move(*found) : failure_for(question));
      std::this_thread::sleep_for(kRestAfterAnswer);
    }
  }
}

}  // namespace wingmate::server
