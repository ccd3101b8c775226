// The leaderboards on disk, on their threads, on the page, and in the running program.
#include <SQLiteCpp/Database.h>
#include <nlohmann/json.hpp>
#include <sys/resource.h>

#include "client/replay/rerun.hpp"
#include "server/app/boards/leaderboards.hpp"
#include "server/app/boards/page.hpp"
#include "server/app/boards/query.hpp"
#include "server/app/boards/replay_file.hpp"
#include "shared/sim/comparing.hpp"
#include "tests/support/sortie.hpp"
#include "tests/unit/server/rig.hpp"

namespace wingmate::server {
namespace {

using protocol::BoardChoice;
using ::testing::ElementsAre;
using ::testing::IsEmpty;
using ::testing::Not;

constexpr sim::Day kSomeDay = 20'000;
constexpr std::uint64_t kRoomForReplays = 1 << 20;

class Boards : public ::testing::Test {
 protected:
  JudgedRun run_of(std::uint64_t points, const std::string& name = "Ann") {
    return {content, {.token = ++tokens, .feat = {points, {{name, "spread"}}, 1}, .tape = Bytes{}}};
  }
  /// Gives the run's number if it is to have a replay, and else 0.
  RunNumber enter(const JudgedRun& run, sim::Day today = kSomeDay) {
    const std::vector<PendingReplay> pending = store->enter({&run, 1}, today).value();
    return pending.empty() ? 0 : pending[0].run;
  }
  RunNumber enter_with_replay(const JudgedRun& run, std::size_t bytes, sim::Day today = kSomeDay) {
    const RunNumber number = enter(run, today);
    EXPECT_TRUE(store->keep_replay(number, Bytes(bytes, 'r'), today));
    return number;
  }
  protocol::Board board(const BoardChoice& choice = {}) {
    return store->board(choice, {.stages = sim::edition_of(*content)}, kSomeDay).value();
  }
  std::vector<std::uint64_t> points(const BoardChoice& choice = {}) {
    std::vector<std::uint64_t> all;
    for (const protocol::BoardRow& row : board(choice).rows) all.push_back(row.feat.points);
    return all;
  }
  bool has_replay(RunNumber run) { return store->piece({run}).value().replay_bytes > 0; }

  /// A real run, as far as its first points.
  JudgedRun flown() {
    support::RandomInputs inputs{1, {.seed = 1}};
    sim::Scene scene{.tick = 77};
    sim::Events events;
    std::optional<RunLog> log;
    while (scene.score.points == 0) {
      const sim::TickInput input = inputs.next();
      sim::step(scene, *content, input, events);
      if (!log) log.emplace(++tokens, scene, kSomeDay, true);
      log->note_flier(0, "Ann", scene, *content);
      log->note_step(input.seats, scene);
    }
    return {content, log.value().record()};
  }

  ScratchFolder folder;
  std::filesystem::path file = folder / "leaderboards.sqlite";
  content::SharedContent content = support::proving_ground();
  std::optional<BoardStore> store{std::in_place, file, StoreLimits{kRoomForReplays}};
  std::uint64_t tokens = 0;
};

TEST_F(Boards, ATableShowsItsBestFirstAndTheEarlierOfEquals) {
  for (const auto& [score, name] : {std::pair{5, "Ann"}, {9, "Bo"}, {5, "Cy"}}) enter(run_of(score, name));
  EXPECT_THAT(points(), ElementsAre(9, 5, 5));
  EXPECT_EQ(board().rows.at(1).feat, run_of(5).record.feat);
}

TEST_F(Boards, EachModeDifficultyTeamDayAndEditionHasItsOwnTable) {
  std::vector<JudgedRun> runs;
  for (std::uint64_t score = 1; score <= 6; ++score) runs.push_back(run_of(score));
  runs[1].record.rules.mode = runs[2].record.rules.mode = sim::Mode::Gauntlet;
  runs[2].record.day = kSomeDay - 3;
  runs[3].record.rules.difficulty = content::Difficulty::Hard;
  runs[4].record.feat.crew.push_back({"Bo", "lance"});
  runs[5].content = support::storm();
  ASSERT_TRUE(store->enter(runs, kSomeDay));
  EXPECT_THAT(points(), ElementsAre(1));
  EXPECT_THAT(points({.mode = sim::Mode::Gauntlet}), ElementsAre(2));
  EXPECT_THAT(board().days, ElementsAre(kSomeDay, kSomeDay - 3));
  EXPECT_THAT(points({.mode = sim::Mode::Gauntlet, .day = kSomeDay - 3}), ElementsAre(3));
  EXPECT_THAT(points({.difficulty = content::Difficulty::Hard}), ElementsAre(4));
  EXPECT_EQ(board({.two = true}).rows.at(0).feat, runs[4].record.feat);
  EXPECT_THAT(points({.edition = board().editions.at(1).number}), ElementsAre(6));

  const protocol::Edition next_rules{.rules = sim::kRulesVersion + 1, .stages = sim::edition_of(*content)};
  const protocol::Board later = store->board({}, next_rules, kSomeDay).value();
  EXPECT_THAT(later.rows, IsEmpty());
  EXPECT_EQ(later.editions.size(), 3);
}

TEST_F(Boards, ARunThatComesAgainAfterARestartHasOneRow) {
  JudgedRun run = run_of(5);
  const RunNumber before = enter(run);
  run.record.feat.points = 8;
  enter(run);
  ASSERT_TRUE(store->keep_replay(before, Bytes(10), kSomeDay));
  EXPECT_THAT(points(), ElementsAre(8));
  EXPECT_EQ(board().rows[0].replay_bytes, 0);
}

TEST_F(Boards, ARunThatWasRemovedDuringARestartStaysOffWhenItEnds) {
  JudgedRun run = run_of(5);
  ASSERT_TRUE(store->remove(enter(run)).value());
  store.emplace(file);
  run.record.feat.points = 8;
  ASSERT_TRUE(store->enter(std::array{run, run_of(3)}, kSomeDay));
  EXPECT_THAT(points(), ElementsAre(3));
}

TEST_F(Boards, AFileOfTheFirstFormatKeepsItsRowsAndTakesNewOnes) {
  const RunNumber first = enter_with_replay(run_of(1), 10);
  store.emplace(file);
  SQLite::Database(file.string(), SQLite::OPEN_READWRITE).exec("DROP TABLE removed; PRAGMA user_version = 1");
  enter(run_of(2));
  EXPECT_THAT(points(), ElementsAre(2, 1));
  EXPECT_TRUE(has_replay(first));
}

TEST_F(Boards, OnlyTheBestKeepAReplayAndItGoesWithItsRow) {
  std::vector<RunNumber> numbers;
  for (int score = 10; score <= 10 + kWatchableRuns; ++score)
    numbers.push_back(enter_with_replay(run_of(score), 10));
  EXPECT_EQ(enter(run_of(1)), 0);
  EXPECT_FALSE(has_replay(numbers[0]));
  EXPECT_TRUE(has_replay(numbers[1]));
  EXPECT_TRUE(store->remove(numbers[1]).value());
  EXPECT_FALSE(has_replay(numbers[1]));
  EXPECT_FALSE(store->remove(numbers[1]).value());
}

TEST_F(Boards, AtTheLimitOldDailyReplaysGiveWayAndThenTheLowestPlaces) {
  constexpr std::size_t kQuarter = kRoomForReplays / 4 - 100;
  const auto daily = [&](sim::Day day) {
    JudgedRun run = run_of(99);
    run.record.day = day;
    return enter_with_replay(run, kQuarter);
  };
  const std::array kept{enter_with_replay(run_of(1), kQuarter), daily(kSomeDay - 1), daily(kSomeDay - 2),
                        daily(kSomeDay)};
  const auto left = [&] {
    return std::array{has_replay(kept[0]), has_replay(kept[1]), has_replay(kept[2]), has_replay(kept[3])};
  };
  EXPECT_FALSE(has_replay(enter_with_replay(run_of(2), kRoomForReplays + 1)));
  EXPECT_THAT(left(), ElementsAre(true, true, true, true));
  enter_with_replay(run_of(3), kQuarter);
  EXPECT_THAT(left(), ElementsAre(true, true, false, true));
  enter_with_replay(run_of(4), kQuarter);
  EXPECT_THAT(left(), ElementsAre(true, false, false, true));
  EXPECT_TRUE(has_replay(enter_with_replay(run_of(5), kQuarter)));
  EXPECT_THAT(left(), ElementsAre(false, false, false, true));
}

TEST_F(Boards, OldRunsAreForgottenUnlessTheirTableShowsThem) {
  store.emplace(file, StoreLimits{.recent_runs = 10});
  std::vector<JudgedRun> runs;
  for (std::uint64_t score = 90; score > 0; --score) runs.push_back(run_of(score));
  ASSERT_TRUE(store->enter(runs, kSomeDay));
  EXPECT_EQ(store->list("").value().size(), protocol::kMostBoardRows + 10);
  EXPECT_EQ(points().back(), 90 - protocol::kMostBoardRows + 1);
}

TEST_F(Boards, NamesStayTextInTheFileInASearchAndOnThePage) {
  for (const char* name : {"');DROP TABLE runs", "<b>\"&amp;'", "100%_{}", "007"}) {
    enter(run_of(++tokens, name));
    EXPECT_EQ(board().rows.at(0).feat.crew.at(0).name, name);
    EXPECT_EQ(store->list(name).value().size(), 1);
  }
  const std::string page = board_page(board(), "<script>");
  EXPECT_THAT(page, HasSubstr("<bdi>&#60;b&#62;&#34;&#38;amp;&#39;</bdi>"));
  EXPECT_THAT(page, Not(HasSubstr("<script>")));
  EXPECT_THAT(page, Not(HasSubstr("href=\"/")));
}

TEST_F(Boards, ASearchFindsEitherNameInAnyLetterCaseAndGivesTheNewestFirst) {
  JudgedRun pair = run_of(2);
  pair.record.feat.crew.push_back({"ЖУК Émile", "lance"});
  for (const JudgedRun& run : {run_of(1, "жук émile"), pair, run_of(3, "Emile")}) enter(run);
  const std::vector<ListedRun> found = store->list("Жук ÉM").value();
  ASSERT_EQ(found.size(), 2);
  EXPECT_EQ(found[0].row.feat, pair.record.feat);
  EXPECT_TRUE(found[0].table.two);
  EXPECT_EQ(found[1].row.feat.points, 1);
}

TEST(BoardsPage, AQueryNamesATableOrIsRefused) {
  EXPECT_EQ(choice_in_query("", kSomeDay), BoardChoice{});
  EXPECT_EQ(choice_in_query("difficulty=hard&utm=x&ships=2&day=today&edition=3&", kSomeDay),
            (BoardChoice{3, sim::Mode::Gauntlet, content::Difficulty::Hard, true, kSomeDay}));
  for (const char* query :
       {"mode=x", "mode", "ships=3", "day=0", "day=70000", "day=-1", "edition=4294967296"})
    EXPECT_EQ(choice_in_query(query, kSomeDay), std::nullopt) << query;
}

TEST(BoardsPage, ADayIsNamedByAnyDateOfTheCalendar) {
  for (const sim::Day day : std::to_array<sim::Day>({1, kSomeDay - 1000, kSomeDay, UINT16_MAX}))
    EXPECT_EQ(choice_in_query("day=" + sim::date_text(day), kSomeDay).value().day, day);
  for (const std::string date :
       {"2023-02-29", "2024-13-01", "2024-1-1", "2024-01-0x", "1969-12-31", "9999-01-01"})
    EXPECT_EQ(choice_in_query("day=" + date, kSomeDay), std::nullopt) << date;
}

TEST_F(Boards, AFileThatIsDamagedOrFromALaterReleaseIsRefusedAndLeftAlone) {
  SQLite::Database(file.string(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE)
      .exec("PRAGMA user_version = 3");
  EXPECT_THAT(store->list("").error(), HasSubstr("from a later release"));
  const std::string junk(2000, 'x');
  folder.write("leaderboards.sqlite", junk);
  EXPECT_THAT(store->list("").error(), HasSubstr("not a database"));
  EXPECT_EQ(read_file(file, 1 << 20), junk);
}

TEST_F(Boards, AKillInMidWriteLosesNoEarlierRow) {
  for (int round = 0; round < 6; ++round) {
    store.emplace(file, StoreLimits{kRoomForReplays});  // No connection may cross a fork.
    tokens += 1000;
    std::array<int, 2> ends{};
    ASSERT_EQ(pipe(ends.data()), 0);
    const pid_t writer = fork();
    if (writer == 0) {
      for (int left = 500; left > 0; --left) {
        const RunNumber run = enter(run_of(tokens));
        if (write(ends[1], &run, sizeof run) < 0 || !store->keep_replay(run, Bytes(300'000), kSomeDay)) break;
      }
      _exit(1);
    }
    close(ends[1]);
    std::vector<RunNumber> written;
    for (RunNumber run = 0; read(ends[0], &run, sizeof run) > 0;) {
      written.push_back(run);
      if (written.size() != 2) continue;
      std::this_thread::sleep_for(round * 700us);
      kill(writer, SIGKILL);
    }
    close(ends[0]);
    int status = 0;
    waitpid(writer, &status, 0);
    ASSERT_TRUE(WIFSIGNALED(status));

    SQLite::Database database(file.string(), SQLite::OPEN_READWRITE);
    const auto value_of = [&](const std::string& query) { return database.execAndGet(query).getString(); };
    EXPECT_EQ(value_of("PRAGMA integrity_check"), "ok");
    // Runs are numbered from 1, so none is missing.
    EXPECT_EQ(value_of(fmt::format("SELECT count(*) FROM runs WHERE id <= {}", written.back())),
              std::to_string(written.back()));
    EXPECT_EQ(value_of("SELECT count(*) FROM replays WHERE record IS NULL AND "
                       "bytes IS NOT (SELECT sum(length(bytes)) FROM pieces WHERE run = replays.run)"),
              "0");
  }
}

TEST_F(Boards, RunsWaitWhileTheDiskIsFullAndAreWrittenOnceItIsNot) {
  enter(run_of(1));
  rlimit usual{};
  getrlimit(RLIMIT_FSIZE, &usual);
  const rlimit full{0, usual.rlim_max};
  const auto handler = std::signal(SIGXFSZ, SIG_IGN);
  Leaderboards boards{{.file = file, .retry_after = 5ms}};
  setrlimit(RLIMIT_FSIZE, &full);
  boards.keep(run_of(2));
  std::this_thread::sleep_for(50ms);
  const std::vector<std::uint64_t> meanwhile = points();
  setrlimit(RLIMIT_FSIZE, &usual);
  EXPECT_THAT(meanwhile, ElementsAre(1));
  EXPECT_TRUE(eventually([&] { return points().size() == 2; }));
  std::signal(SIGXFSZ, handler);
}

TEST_F(Boards, NeitherARunNorAReaderWaitsForAFileThatIsLocked) {
  enter(run_of(1));
  Game game{content};
  Leaderboards boards{{.file = file}};
  boards.serve(game);
  SQLite::Database other(file.string(), SQLite::OPEN_READWRITE);
  other.exec("BEGIN IMMEDIATE");
  game.options.keep_run(run_of(2));
  EXPECT_EQ(std::get<protocol::Board>(game.options.read_boards(protocol::WantBoard{}).get()).rows.size(), 1);
  other.exec("ROLLBACK");
  EXPECT_TRUE(eventually([&] { return points().size() == 2; }));
}

TEST_F(Boards, AReplayThatAStopCutShortIsMadeAtTheNextStartAndProvesItsScore) {
  const JudgedRun run = flown();
  std::atomic<bool> began = false;
  const auto dawdle = [&](const JudgedRun& judged, const std::stop_token& stop) {
    began = true;
    eventually([&] { return stop.stop_requested(); });
    return make_replay_file(judged, stop);
  };
  std::optional<Leaderboards> boards{std::in_place, Leaderboards::Options{file, {kRoomForReplays}, dawdle}};
  boards->keep(run);
  ASSERT_TRUE(eventually([&] { return began.load(); }));
  boards.emplace(Leaderboards::Options{file, {kRoomForReplays}, make_replay_file});
  EXPECT_FALSE(has_replay(1));

  Game game{content};
  boards->serve(game);
  ASSERT_TRUE(eventually([&] { return has_replay(1); }));
  const std::string bytes = store->piece({1}).value().bytes;
  const replay::Replay replay = replay::Replay::open(Bytes(bytes.begin(), bytes.end())).value();
  const replay::Verdict verdict = replay::verify(replay, nullptr);
  EXPECT_EQ(verdict.objection, "");
  EXPECT_EQ(verdict.progress.best_score, run.record.feat.points);
  EXPECT_EQ(replay.crew(), "Ann");
}

class BoardsInTheProgram : public Boards {
 protected:
  void start(const std::string& more_config = "") {
    configure(more_config);
    process.emplace(std::vector<std::string>{"--config", folder / "server.toml", "--web-port", "0"});
    web_port = process->port("page at http://127.0.0.1:");
  }
  void configure(const std::string& more) {
    folder.write("page/index.html", "the game");
    folder.write("server.toml", "admin_socket = 'admin'\nstate_folder = '.'\nweb_folder = 'page'\n" + more);
  }
  [[nodiscard]] std::string order(AdminCommand command, std::string argument = "") const {
    return give_order(folder / "admin", {command, std::move(argument)});
  }

  std::optional<ServerProcess> process;
  std::uint16_t web_port = 0;
};

TEST_F(BoardsInTheProgram, ThePageLinksToAWholeReplayUntilTheOperatorRemovesItsRow) {
  constexpr std::size_t kBytes = 3 * protocol::kReplayPieceBytes + 5;
  enter_with_replay(run_of(1234567, "\"Zoë\""), kBytes);
  start();
  EXPECT_THAT(scrape(web_port, "/leaderboards?edition=1"),
              AllOf(HasSubstr("1,234,567"), HasSubstr("href=\"replays/1.wmreplay\"")));
  EXPECT_THAT(scrape(web_port, "/replays/1.wmreplay"),
              AllOf(HasSubstr(fmt::format("Content-Length: {}\r\n", kBytes)),
                    testing::EndsWith("\n" + std::string(kBytes, 'r'))));

  EXPECT_EQ(nlohmann::json::parse(order(AdminCommand::Scores, "zo")).at(0).at("names").at(0), "\"Zoë\"");
  EXPECT_THAT(order(AdminCommand::RemoveScore, "1 OR 1"), HasSubstr("is not a run's number"));
  EXPECT_THAT(order(AdminCommand::RemoveScore, "1"), HasSubstr("removed run 1"));
  EXPECT_EQ(order(AdminCommand::RemoveScore, "1"), "failed: there is no run 1");
  for (const char* gone : {"/replays/1.wmreplay", "/replays/.wmreplay", "/leaderboards.sqlite"})
    EXPECT_THAT(scrape(web_port, gone), HasSubstr(" 404 "));
}

TEST_F(BoardsInTheProgram, APasswordThatAReloadBringsShutsThePageAndNotTheLobby) {
  enter_with_replay(run_of(1), 10);
  start();
  folder.write("password", "hunter2");
  configure("password_file = 'password'");
  ASSERT_THAT(order(AdminCommand::Reload), HasSubstr("reloaded"));
  for (const char* path : {"/leaderboards?edition=1", "/replays/1.wmreplay"})
    EXPECT_THAT(scrape(web_port, path), AllOf(HasSubstr(" 403 "), Not(HasSubstr("Ann"))));
  Visitor ann{process->port(), "hunter2"};
  EXPECT_TRUE(ann.gets_a_seat() && ann.room->has_boards);
}

TEST_F(BoardsInTheProgram, TheyCanBeTurnedOff) {
  start("leaderboards = false");
  Visitor ann{process->port()};
  EXPECT_TRUE(ann.gets_a_seat() && !ann.room->has_boards);
  EXPECT_THAT(scrape(web_port, "/leaderboards"), HasSubstr(" 404 "));
  EXPECT_EQ(order(AdminCommand::Scores), "failed: this server has no leaderboards");
  EXPECT_FALSE(std::filesystem::exists(file));
}

TEST_F(BoardsInTheProgram, AFileThatCannotBeOpenedIsLoggedAndStopsNoGame) {
  std::filesystem::create_directory(file);
  start();
  EXPECT_TRUE(Visitor(process->port()).starts_a_game());
  EXPECT_THAT(scrape(web_port, "/leaderboards"), HasSubstr(" 503 "));
  EXPECT_THAT(process->log(), HasSubstr("leaderboards.sqlite cannot be used"));
}

}  // namespace
}  // namespace wingmate::server
