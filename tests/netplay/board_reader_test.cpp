// How a room's members read the leaderboards and download replays.
#include <gmock/gmock.h>

#include "tests/netplay/rig.hpp"

namespace wingmate::support {
namespace {

using ::testing::HasSubstr;

class ReadingBoards : public ::testing::Test {
 protected:
  ReadingBoards() {
    Random random;
    for (char& byte : file) byte = static_cast<char>(random.next());
  }

  std::future<protocol::BoardAnswer> look_up(const protocol::BoardQuestion& question) {
    std::promise<protocol::BoardAnswer>& promise = asked.emplace_back();
    std::future<protocol::BoardAnswer> future = promise.get_future();
    if (disk_hangs) return future;
    if (const auto* wanted = std::get_if<protocol::WantReplayPiece>(&question)) {
      promise.set_value(protocol::ReplayPiece{
          wanted->run, wanted->piece, row.replay_bytes,
          file.substr(wanted->piece * protocol::kReplayPieceBytes, protocol::kReplayPieceBytes)});
    } else {
      promise.set_value(
          protocol::Board{.choice = std::get<protocol::WantBoard>(question).choice, .rows = {row}});
    }
    return future;
  }

  std::optional<Result<Bytes>> await_replay() {
    std::optional<Result<Bytes>> got;
    network.run_until([&] { return got || (got = reader->take_replay()); }, 60);
    return got;
  }

  std::string file = std::string(700'000, '\0');
  protocol::BoardRow row{.run = 7, .feat = {.crew = {{"\x1b[2JAnn\n", "spread"}}}, .replay_bytes = 700'000};
  bool disk_hangs = false;
  std::list<std::promise<protocol::BoardAnswer>> asked;
  VirtualNetwork network{proving_ground(), {.read_boards = std::bind_front(&ReadingBoards::look_up, this)}};
  Machine& ann = arrive(network, {.contents = {proving_ground()}});
  std::shared_ptr<client::BoardReader> reader = ann.session().read_boards();
};

TEST_F(ReadingBoards, LeafingQuicklyEndsAtTheLastChoiceAndNamesComeSafeToShow) {
  EXPECT_TRUE(ann.session().room()->has_boards);
  for (std::uint32_t edition = 0; edition <= 120; ++edition) {
    reader->show({.edition = edition});
    network.run(1 / 60.0);
  }
  network.run(0.5);
  EXPECT_EQ(reader->board().value().choice.edition, 120);
  EXPECT_EQ(reader->board()->rows.at(0).feat.crew.at(0).name, "[2JAnn");
  EXPECT_EQ(ann.session().standing(), Standing::Joined);
}

TEST_F(ReadingBoards, AReplayArrivesWholeThroughACancelAndAnOutage) {
  ann.link.rtt_ms = 200;
  reader->fetch(row);
  network.run(0.1);
  reader->cancel();
  reader->fetch(row);
  ASSERT_TRUE(network.run_until([&] { return !reader->download()->bytes.empty(); }, 5));
  ann.rebind();
  EXPECT_TRUE(await_replay().value().value() == Bytes(file.begin(), file.end()));
  EXPECT_EQ(ann.report().reconnects, 1);
}

TEST_F(ReadingBoards, AReplayThatHasGoneEndsItsDownloadWithTheCause) {
  reader->fetch(row);
  row.replay_bytes = 0;
  EXPECT_THAT(await_replay().value().error(), HasSubstr("no longer has that replay"));
}

TEST_F(ReadingBoards, AClientThatAsksWithoutWaitingGetsNoMoreForIt) {
  ann.tamper_up = [&, tick = 0](protocol::ClientMessage& message) mutable {
    if (++tick % 6 != 0) message = protocol::WantBoard{};
    return true;
  };
  network.run(5);
  EXPECT_THAT(asked.size(), testing::AllOf(testing::Gt(90), testing::Le(10 + 5 * 20)));
}

TEST_F(ReadingBoards, ADiskThatHangsDelaysNoTick) {
  disk_hangs = true;
  reader->fetch(row);
  const Tick before = network.scene_of(ann).tick;
  network.run(2);
  EXPECT_EQ(asked.size(), 1);
  EXPECT_NEAR(network.scene_of(ann).tick - before, 2 * kTicksPerSecond, 2);
}

TEST(BoardFeed, HasAMemberServedOnEveryTickOnlyWhileAQuestionIsOpen) {
  std::promise<protocol::BoardAnswer> answer;
  struct : protocol::ServerLink {
    void send(protocol::PeerId /*peer*/, protocol::Channel /*channel*/, ByteView /*message*/) override {
      ++sent;
    }
    void close(protocol::PeerId /*peer*/, Closure /*why*/) override {}
    int sent = 0;
  } link;
  server::RoomContext context{
      link, proving_ground(), {.read_boards = [&](const auto&) { return answer.get_future(); }}};
  server::Member member{.peer = 1, .boards = std::make_unique<server::BoardFeed>()};
  const auto wants_more = [&] { return server::send_what_is_wanted(context, *context.offer(), member, {}); };

  member.boards->ask(protocol::WantBoard{});
  EXPECT_TRUE(wants_more());
  answer.set_value(protocol::Board{});
  EXPECT_FALSE(wants_more());
  EXPECT_EQ(link.sent, 1);

  context.reconfigure(context.offer(), {});
  member.boards->ask(protocol::WantBoard{});
  EXPECT_FALSE(wants_more()) << "a server without leaderboards has nothing to wait for";
}

}  // namespace
}  // namespace wingmate::support
