// What the leaderboards cost: a table that is opened, a run that is entered, and a room's tick.
#include <benchmark/benchmark.h>

#include <map>

#include "server/app/boards/page.hpp"
#include "server/app/boards/store.hpp"
#include "shared/sim/comparing.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tests/support/sortie.hpp"

namespace wingmate::server {
namespace {

constexpr sim::Day kToday = 20'000;

/// A file with so many rows. Half are in one table, and the rest in the daily ones of a year.
class FilledStore {
 public:
  explicit FilledStore(std::size_t rows) {
    std::vector<JudgedRun> runs(10'000);
    for (std::size_t entered = 0; entered < rows; entered += runs.size()) {
      std::ranges::generate(runs, [this] { return next_run(); });
      store.enter(runs, kToday).value();
    }
  }

  JudgedRun next_run() {
    RunRecord run{.token = std::uint64_t{random_.next()} << 32 | random_.next(),
                  .feat = {random_.next(), {{"Somebody", "spread"}}}};
    if (random_.below(2) == 0) {
      run.rules.mode = sim::Mode::Gauntlet;
      run.day = kToday - random_.below(365);
    }
    return {content, std::move(run)};
  }

  ScratchFolder folder;
  std::filesystem::path file = folder / "leaderboards.sqlite";
  content::SharedContent content = support::proving_ground();
  BoardStore store{file};

 private:
  Random random_;
};

FilledStore& filled(const benchmark::State& state) {
  static std::map<std::size_t, FilledStore> stores;
  const auto rows = static_cast<std::size_t>(state.range(0));
  return stores.try_emplace(rows, rows).first->second;
}

/// The largest table, from a new connection each time, and as far as its page.
void open_table(benchmark::State& state) {
  const FilledStore& stored = filled(state);
  const protocol::Edition present{.stages = sim::edition_of(*stored.content)};
  for ([[maybe_unused]] auto iteration : state) {
    const protocol::Board board = BoardStore(stored.file).board({}, present, kToday).value();
    state.counters["shown"] = static_cast<double>(board.rows.size());
    benchmark::DoNotOptimize(board_page(board, "Wingmate"));
  }
  state.counters["file_MB"] = static_cast<double>(std::filesystem::file_size(stored.file)) / 1e6;
}

void enter_run(benchmark::State& state) {
  FilledStore& stored = filled(state);
  for ([[maybe_unused]] auto iteration : state) {
    const JudgedRun run = stored.next_run();
    stored.store.enter({&run, 1}, kToday).value();
  }
}

/// For a thousand rooms in turn, each with two players whose keys change five times a second.
void note_a_tick(benchmark::State& state) {
  const support::Sortie sortie{support::proving_ground()};
  const std::string name = "Somebody";
  support::RandomInputs random{1, {}};
  std::vector<SeatInputs> inputs(1 << 12);
  std::ranges::generate(inputs, [&] { return random.next().seats; });
  std::vector<RunLog> logs(1000, RunLog(1, sortie.scene, kToday, true));
  std::size_t turn = 0;
  for ([[maybe_unused]] auto iteration : state) {
    const std::size_t room = turn % logs.size();
    for (const Seat seat : kSeats) logs[room].note_flier(seat, name, sortie.scene, sortie.content);
    logs[room].note_step(inputs[(turn++ / logs.size() + room) % inputs.size()], sortie.scene);
  }
}

BENCHMARK(open_table)->Arg(100'000)->Arg(1'000'000)->Unit(benchmark::kMillisecond);
BENCHMARK(enter_run)->Arg(100'000)->Arg(1'000'000)->Iterations(200)->Unit(benchmark::kMillisecond);
BENCHMARK(note_a_tick)->Iterations(std::int64_t{1000} * 5 * 60 * kTicksPerSecond);

}  // namespace
}  // namespace wingmate::server

BENCHMARK_MAIN();
