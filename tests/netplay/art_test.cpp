#include <gmock/gmock.h>

#include "tests/netplay/rig.hpp"
#include "tests/support/sample_art.hpp"

namespace wingmate::support {
namespace {

constexpr std::size_t kHeavyBytes = 1'000'000;
constexpr LinkModel kFourMegabits{.rtt_ms = 80, .kbit_per_second = 4000};

/// The sample pack, whose last file has a long tail that libpng never reads.
content::SharedContent heavy_pack() {
  content::Source source = sample_pack()->source;
  source.art.back() = content::ArtFile(plain_png(4, 4) + std::string(kHeavyBytes, 'x'));
  return content::load_source(source).value();
}

struct ArtDownload : testing::Test {
  content::SharedContent served = heavy_pack();
  VirtualNetwork network{served, endless()};
  std::map<content::ArtHash, content::ArtFile> stored;
  std::size_t art_bytes = 0;

  Machine& join(LinkModel link = kFourMegabits) {
    const auto find = [this](const content::ArtHash& hash) {
      return stored.contains(hash) ? std::optional(stored.at(hash)) : std::nullopt;
    };
    const auto keep = [this](const content::ArtFile& file) { stored.emplace(file.hash(), file); };
    Machine& machine = network.add({.always_ready = true, .art_store = {find, keep}}, link);
    art_bytes = 0;
    machine.tamper_down = [this](protocol::ServerMessage& message) {
      if (const auto* piece = std::get_if<protocol::ArtPiece>(&message)) art_bytes += piece->bytes.size();
      return true;
    };
    return machine;
  }

  bool gets_halfway(const Machine& machine) {
    const auto received = [&] {
      return machine.session().download_progress().value_or(protocol::DownloadProgress{}).received;
    };
    return network.run_until([&] { return received() > kHeavyBytes / 2; }, 10).has_value();
  }
  bool flies(const Machine& machine) {
    return network.run_until([&] { return is_flying(network, machine); }, 20).has_value();
  }
};

TEST_F(ArtDownload, ShowsItsProgressAndIsNotMadeTwice) {
  const Machine& first = join();
  ASSERT_TRUE(gets_halfway(first));
  EXPECT_EQ(first.session().standing(), Standing::Loading);
  EXPECT_EQ(first.session().download_progress().value().pack, "pack");
  const std::size_t total = first.session().download_progress().value().total;
  ASSERT_TRUE(flies(first));
  EXPECT_EQ(art_bytes, total);
  EXPECT_EQ(first.session().content()->digest, served->digest);
  EXPECT_TRUE(flies(join()));
  EXPECT_EQ(art_bytes, 0);
}

TEST_F(ArtDownload, CancellingStopsItAndKeepsTheFilesThatHaveCome) {
  Machine& machine = join();
  ASSERT_TRUE(gets_halfway(machine));
  machine.session().leave();
  network.run(5);
  EXPECT_LT(art_bytes, kHeavyBytes);
  EXPECT_TRUE(flies(join()));
  EXPECT_EQ(art_bytes, served->source.art.back().bytes().size());
}

TEST_F(ArtDownload, GoesOnFromWhereABrokenConnectionLeftIt) {
  Machine& machine = join();
  ASSERT_TRUE(gets_halfway(machine));
  machine.rebind();
  ASSERT_TRUE(flies(machine));
  EXPECT_EQ(machine.report().reconnects, 1);
  EXPECT_LT(art_bytes, kHeavyBytes + protocol::kMostArtAheadBytes);
}

TEST_F(ArtDownload, MayOutlastTheInputsThatARoomKeeps) {
  const Machine& player = network.add_player();
  ASSERT_TRUE(flies(player));
  const Machine& slow = join({.rtt_ms = 100, .kbit_per_second = 200});
  EXPECT_GT(network.run_until([&] { return is_flying(network, slow); }, 90), 40);
  EXPECT_EQ(slow.report().reconnects, 0);
  EXPECT_EQ(slow.report().desyncs, 0);
}

TEST_F(ArtDownload, AClientThatConfirmsNothingIsSentOnlyAWindow) {
  join({}).tamper_up = [](protocol::ClientMessage& message) {
    return !std::holds_alternative<protocol::GotArt>(message);
  };
  network.run(3);
  EXPECT_EQ(art_bytes, protocol::kMostArtAheadBytes);
}

TEST_F(ArtDownload, ManyAtOnceShareOneBudgetForEachTick) {
  for (int i = 0; i < 8; ++i) join({});
  network.run(0.25);
  EXPECT_GT(art_bytes, 0);
  EXPECT_LE(art_bytes, 15 * 4 * protocol::kArtPieceBytes);
}

TEST_F(ArtDownload, AFileThatDiffersFromItsHashIsRefusedAndNotKept) {
  Machine& machine = join();
  machine.tamper_down = [](protocol::ServerMessage& message) {
    if (auto* piece = std::get_if<protocol::ArtPiece>(&message)) piece->bytes[0] ^= 1;
    return true;
  };
  network.run(2);
  EXPECT_THAT(machine.session().problem(), testing::HasSubstr("art that cannot be used"));
  EXPECT_TRUE(stored.empty());
}

TEST_F(ArtDownload, AListOverTheLimitsIsRefusedBeforeAnyOfItIsFetched) {
  Machine& machine = join();
  machine.tamper_down = [](protocol::ServerMessage& message) {
    if (auto* welcome = std::get_if<protocol::Welcome>(&message))
      welcome->manifest.value().art.resize(8, {{}, content::kMostArtFileBytes});
    return true;
  };
  network.run(2);
  EXPECT_EQ(machine.session().closure(), Closure::BadMessage);
  EXPECT_TRUE(stored.empty());
}

}  // namespace
}  // namespace wingmate::support
