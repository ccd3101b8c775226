// A dedicated server's leaderboards. Writing, reading and making replays each have a thread, so that the disk
// delays no tick, and none of them waits for another. A failure is logged, and stops nothing else.
#pragma once

#include <atomic>
#include <deque>

#include "server/app/boards/replay_file.hpp"
#include "server/app/boards/store.hpp"
#include "server/runtime/game.hpp"
#include "shared/core/rate_limit.hpp"
#include "shared/core/work_queue.hpp"

namespace wingmate::server {

/// Gives the bytes of a run's replay file. It may give up once a stop is requested.
using ReplayMaker = std::function<Result<Bytes>(const JudgedRun&, const std::stop_token&)>;

class Leaderboards {
 public:
  struct Options {
    std::filesystem::path file;
    StoreLimits limits;
    ReplayMaker replay_maker = make_replay_file_in_spare_time;
    Duration retry_after = std::chrono::seconds(10);  ///< When runs could not be written.
  };

  /// Each has a queue of its own, so that a crowd on the page keeps no player waiting.
  enum class Audience : std::uint8_t { Players, Page };

  explicit Leaderboards(Options options);
  Leaderboards(const Leaderboards&) = delete;
  /// Writes the runs that wait. Replays that are still to be made are left for the next start.
  ~Leaderboards();

  /// Makes `game` the present edition, and has its rooms use these leaderboards. It waits for the disk.
  void serve(Game& game);

  // Neither of these waits.
  void keep(JudgedRun run);
  /// Gives what `shape` makes of the answer, on another thread. If too many wait, that is a failure at once.
  template <class T>
  [[nodiscard]] std::future<T> read(Audience audience, const protocol::BoardQuestion& question, auto shape) {
    const auto promise = std::make_shared<std::promise<T>>();
    std::future<T> future = promise->get_future();
    post(audience, {question, [promise, shape](protocol::BoardAnswer answer) {
                      promise->set_value(shape(std::move(answer)));
                    }});
    return future;
  }

 private:
  struct Request {
    protocol::BoardQuestion question;
    std::function<void(protocol::BoardAnswer)> take;
  };

  void post(Audience audience, const Request& request);
  void write_runs(const std::stop_token& stop);
  void make_replays(const std::stop_token& stop);
  void answer(const std::stop_token& stop, WorkQueue<Request>& requests);
  [[nodiscard]] Result<protocol::BoardAnswer> look_up(BoardStore& store,
                                                      const protocol::BoardQuestion& question);
  [[nodiscard]] Result<> make_replay(BoardStore& store, const PendingReplay& run,
                                     const std::stop_token& stop) const;
  void order_replays(std::vector<PendingReplay> runs);
  void warn(const std::string& failure);

  const Options options_;
  std::mutex mutex_;  ///< For the next two.
  protocol::Edition present_;
  RateLimit warnings_{5, std::chrono::minutes(1)};
  std::atomic<std::size_t> runs_lost_ = 0;

  WorkQueue<JudgedRun> runs_;
  WorkQueue<PendingReplay> pending_replays_;
  std::array<WorkQueue<Request>, 2> requests_;
  std::deque<QueueThread> threads_;
};

}  // namespace wingmate::server
