// The server as its operator meets it: orders, reloads, restarts, probes and the environment.
#include <CLI/CLI.hpp>
#include <nlohmann/json.hpp>

#include "server/app/bans.hpp"
#include "server/app/metrics.hpp"
#include "tests/unit/server/rig.hpp"
#include "tools/admin_command.hpp"
#include "tools/check_command.hpp"

namespace wingmate::server {
namespace {

using ::testing::StartsWith;

/// A server with a config that a test may rewrite, and state that outlasts the process.
class OperatedServer : public ::testing::Test {
 protected:
  OperatedServer() { configure(""); }

  void configure(const std::string& more) {
    folder.write("server.toml", "admin_socket = 'admin'\nstate_folder = 'state'\ndrain_seconds = 0\n" + more);
  }
  /// On the port that it had before, if any.
  void start() {
    process = std::make_unique<ServerProcess>(
        std::vector<std::string>{"--config", folder / "server.toml", "--metrics-port", "0"}, port);
    port = process->port();
  }
  void stop() const {
    process->signal(SIGTERM);
    EXPECT_EQ(process->exit_status(), 0);
  }
  [[nodiscard]] std::string order(AdminCommand command, std::string argument = "") const {
    return give_order(folder / "admin", {command, std::move(argument)});
  }

  ScratchFolder folder;
  std::unique_ptr<ServerProcess> process;
  std::uint16_t port = 0;
};

TEST_F(OperatedServer, ListsItsRoomsAndKicksOverASocketThatOnlyItsAccountCanOpen) {
  start();
  namespace fs = std::filesystem;
  EXPECT_EQ(fs::status(folder / "admin").permissions(), fs::perms::owner_read | fs::perms::owner_write);
  Visitor ann{port};
  ASSERT_TRUE(ann.starts_a_game());
  const auto rooms = nlohmann::json::parse(order(AdminCommand::Rooms));
  EXPECT_EQ(rooms.at(0).at("players").at(0).at("name"), "Ann");
  EXPECT_EQ(rooms.at(0).at("players").at(0).at("address"), "127.0.0.1");
  EXPECT_THAT(order(AdminCommand::Say, std::string(161, 'a')), HasSubstr("longer than 160 characters"));
  EXPECT_THAT(order(AdminCommand::Kick, "Ann"), StartsWith("kicked"));
  EXPECT_EQ(ann.is_told(), Closure::Kicked);
  stop();
  EXPECT_FALSE(fs::exists(folder / "admin"));
}

TEST_F(OperatedServer, AnOrderArrivesAsItWasTyped) {
  start();
  const std::string socket = folder / "admin";
  const auto say = [&](std::vector<const char*> words) {
    words.insert(words.begin(), {"wingmate-tool", "admin", "--admin-socket", socket.c_str(), "say"});
    CLI::App app;
    Result<> outcome;
    std::ostringstream report;
    tool::add_admin_command(app, outcome, report);
    app.parse(static_cast<int>(words.size()), words.data());
    return outcome ? report.str() : outcome.error();
  };
  EXPECT_EQ(say({"[EU,US]"}), "said \"[EU,US]\"\n");
  EXPECT_EQ(say({"we", "reload", "soon"}), "said \"we reload soon\"\n");
  EXPECT_EQ(say({"--", "-5  minutes"}), "said \"-5  minutes\"\n");
  EXPECT_THAT(say({std::string(20'000, 'a').c_str()}), HasSubstr("too long"));
}

TEST_F(OperatedServer, KeepsABanThroughACrash) {
  start();
  EXPECT_THAT(order(AdminCommand::Ban, "127.0.0.1"), StartsWith("banned 127.0.0.1"));
  process.reset();
  start();
  EXPECT_EQ(Visitor(port).is_told(), Closure::Banned);
  EXPECT_EQ(order(AdminCommand::Bans), "[\"127.0.0.1\"]\n");
  EXPECT_THAT(order(AdminCommand::Unban, "127.0.0.1"), StartsWith("unbanned"));
  EXPECT_THAT(order(AdminCommand::Unban, "127.0.0.1"), HasSubstr("is not banned"));
  EXPECT_TRUE(Visitor(port).gets_a_seat());
}

TEST_F(OperatedServer, TakesNeitherALiveSocketNorAnotherKindOfFile) {
  start();
  for (const std::filesystem::path& taken : {folder / "admin", folder / "server.toml"}) {
    ServerProcess second{{"--admin-socket", taken}};
    EXPECT_EQ(second.exit_status(), 1);
    EXPECT_THAT(second.log(), HasSubstr("cannot open the socket"));
  }
  EXPECT_THAT(order(AdminCommand::Reload), StartsWith("reloaded"));
}

TEST_F(OperatedServer, AReloadEndsNoGameAndABadOneChangesNothing) {
  start();
  Visitor before{port};
  ASSERT_TRUE(before.starts_a_game());
  folder.write("password", "hunter2");
  configure("password_file = 'password'\nmax_rooms = 2\nmap_port = false\nlog_format = 'json'");
  EXPECT_THAT(order(AdminCommand::Reload), HasSubstr("skipped until a restart: log_format\n"));
  configure("max_roms = 9");
  EXPECT_THAT(order(AdminCommand::Reload),
              AllOf(HasSubstr("nothing was reloaded"), HasSubstr("server.toml:4")));

  EXPECT_EQ(Visitor(port).is_told(), Closure::PasswordNeeded);
  Visitor after{port, "hunter2"};
  EXPECT_TRUE(after.gets_a_seat());
  EXPECT_EQ(Visitor(port, "hunter2").is_told(), Closure::ServerFull);
  EXPECT_THAT(order(AdminCommand::Rooms), HasSubstr(R"("in_lobby":false)"));
}

TEST_F(OperatedServer, TheNextStartTakesUpTheGamesOnce) {
  start();
  Visitor player{port};
  ASSERT_TRUE(player.starts_a_game());
  stop();
  EXPECT_EQ(player.is_told(), Closure::Restarting);
  start();
  EXPECT_THAT(order(AdminCommand::Rooms), HasSubstr(player.room->code));
  process.reset();
  start();
  EXPECT_EQ(order(AdminCommand::Rooms), "[]\n");
}

TEST_F(OperatedServer, ADamagedFileOfGamesIsReportedAndStopsNoStart) {
  start();
  stop();
  folder.write(fmt::format("state/port-{}.rooms", port), "what is this");
  start();
  EXPECT_THAT(process->log(), HasSubstr("it is not a file of saved rooms"));
}

TEST_F(OperatedServer, WhileItDrainsItIsAliveButNotReady) {
  folder.write("server.toml", "drain_seconds = 600");
  start();
  const std::uint16_t probes = process->port("http://127.0.0.1:");
  Visitor player{port};
  ASSERT_TRUE(player.starts_a_game());
  EXPECT_THAT(scrape(probes, "/readyz"), HasSubstr(" 200 OK"));
  process->signal(SIGTERM);
  EXPECT_TRUE(eventually([&] { return scrape(probes, "/readyz").find(" 503 ") != std::string::npos; }));
  EXPECT_THAT(scrape(probes, "/healthz"), HasSubstr(" 200 OK"));
}

TEST(Probes, ALoopThatHasStoppedTurningIsNotAlive) {
  Metrics metrics;
  metrics.publish({.opens_rooms = true}, Time{});
  EXPECT_EQ(metrics.answer("/healthz", Time{} + 1s).status, 200);
  EXPECT_EQ(metrics.answer("/healthz", Time{} + 6s).status, 503);
  EXPECT_EQ(metrics.answer("/readyz", Time{} + 6s).status, 503);
}

TEST(Probes, TheMetricsSayWhetherTheServerIsCrowded) {
  Metrics metrics;
  for (const bool crowded : {true, false}) {
    metrics.publish({.crowded = crowded}, Time{});
    EXPECT_THAT(metrics.answer("/metrics", Time{}).text,
                HasSubstr(crowded ? "\nwingmate_crowded 1\n" : "\nwingmate_crowded 0\n"));
  }
}

TEST(Bans, CoverAWholeIpv6HomeAndTakeOnlyAddresses) {
  for (const char* text : {"2001:db8:1:2::5", "[2001:DB8:1:2::6]", "2001:db8:1:2::/64"})
    EXPECT_EQ(host_to_ban(text), "2001:db8:1:2::/64");
  for (const char* text : {"Ann", "", "192.0.2", "192.0.2.1/64", "192.0.2.0/24"})
    EXPECT_FALSE(host_to_ban(text)) << text;
}

TEST(ServerProgram, CheckingTheConfigFindsWhatAStartWouldAndMakesNothing) {
  const ScratchFolder folder;
  folder.write("spoilt/bans.sqlite", "This is no database, though it is long enough to be taken for one.");
  const std::vector<std::pair<std::vector<std::string>, std::string>> mistakes{
      {{"--config", folder.write("a.toml", "max_roms = 1")}, "a.toml:1"},
      {{"--password-file", "/no/such"}, "password file"},
      {{"--key-file", folder.write("key", "short")}, "key"},
      {{"--state-folder", folder / "spoilt"}, "bans.sqlite cannot be used"},
      {{"--state-folder", folder / "a.toml"}, "a.toml is not a folder"},
      {{"--key-file", folder / "a.toml/keys/key"}, "a.toml is not a folder"},
      {{"--admin-socket", folder / "a.toml"}, "is not a socket"},
      {{"--admin-socket", folder / "run/admin"}, "there is no folder"},
      {{"--web-port", "0", "--web-folder", "/no/such"}, "/no/such"}};
  for (auto [arguments, cause] : mistakes) {
    arguments.emplace_back("--check-config");
    ServerProcess check{arguments};
    EXPECT_EQ(check.exit_status(), 1) << cause;
    EXPECT_THAT(check.log(), HasSubstr(cause));
  }
  ServerProcess check{
      {"--check-config", "--state-folder", folder / "state", "--admin-socket", folder / "state/admin"}};
  EXPECT_EQ(check.exit_status(), 0);
  EXPECT_FALSE(std::filesystem::exists(folder / "state"));
}

TEST(ServerProgram, AStartWarnsOfAFolderThatCannotKeepGamesAndOfANameThatIsCut) {
  const ScratchFolder folder;
  const ServerProcess unwell{{"--key-file", folder / "key", "--state-folder", folder.write("file", ""),
                              "--name", std::string(41, 'a')}};
  const ServerProcess well{{"--state-folder", folder / "state"}};
  std::ignore = unwell.port() + well.port();
  EXPECT_THAT(unwell.log(), AllOf(HasSubstr("a restart will end every game"),
                                  HasSubstr(fmt::format("name as {:?}", std::string(40, 'a')))));
  EXPECT_THAT(well.log(), Not(AnyOf(HasSubstr("a restart will"), HasSubstr("name as"))));
  EXPECT_THAT(list_files(folder / "state", ".trial"), ::testing::IsEmpty());
}

TEST(ServerProgram, WhatIsSkippedInTheStagesFolderIsLoggedAndWhatIsUsedIsNot) {
  const ScratchFolder folder;
  std::filesystem::copy(std::filesystem::path(WINGMATE_TEST_DATA) / "proving", folder / "");
  const std::vector<std::string> skipped{".draft.toml", "dusk.zip", "saved.toml.txt", "spare.xml"};
  for (const std::string& name : skipped) folder.write(name, "");
  for (const char* name : {"night/1.toml", "patterns/a.xml", "fairy.png", ".gitignore"})
    folder.write(name, "");
  ServerProcess check{{"--check-config", "--stages-folder", folder / ""}};
  ASSERT_EQ(check.exit_status(), 0) << check.log();
  for (const std::string& name : skipped) EXPECT_THAT(check.log(), HasSubstr(name + "\": "));
  EXPECT_THAT(check.log(), HasSubstr("night\": folders are not searched"));
  for (const char* used : {"fan.xml", "stage.toml\": ", "patterns", "fairy.png", ".gitignore"})
    EXPECT_THAT(check.log(), Not(HasSubstr(used)));
}

TEST(ServerProgram, EachLineOfAJsonLogIsOneObject) {
  ServerProcess server{{"--log-format", "json", "--config", "/no/\"such\"\n\xff"}};
  EXPECT_EQ(server.exit_status(), 1);
  const auto line = nlohmann::json::parse(server.log());
  EXPECT_EQ(line.at("level"), "error");
  EXPECT_THAT(line.at("message").get<std::string>(), StartsWith("/no/\"such\"\n"));
}

TEST(Check, WarnsOfWhatAServerWouldEndForItsWeight) {
  for (const auto& [name, heavy] :
       {std::pair{"all-homing.xml", true}, {"many-parameters.xml", true}, {"storm.xml", false}}) {
    std::ostringstream report;
    EXPECT_TRUE(tool::check({std::filesystem::path(WINGMATE_TEST_DATA) / name}, report));
    EXPECT_EQ(report.str().find("warning: too heavy") != std::string::npos, heavy) << report.str();
  }
}

}  // namespace
}  // namespace wingmate::server
