#include <gmock/gmock.h>

#include "server/app/invocation.hpp"
#include "shared/system/folders.hpp"
#include "tests/support/scratch_folder.hpp"

namespace wingmate::server {
namespace {

using ::testing::HasSubstr;

TEST(Config, KeysSetTheirFieldsAndPathsCountFromTheFile) {
  const ScratchFolder folder;
  const auto config = read_config(
      folder.write("etc/server.toml",
                   "\ufeffPort = 7000\r\ndifficulty = 'Hard'\r\nrank = 1\r\npassword_file = 'secret'\r\n"));
  ASSERT_TRUE(config) << config.error();
  EXPECT_EQ(config->network.port, 7000);
  EXPECT_EQ(config->game.difficulty, content::Difficulty::Hard);
  EXPECT_EQ(config->game.rank, 1);
  EXPECT_EQ(config->password_file, folder / "etc/secret");
  EXPECT_EQ(config->metrics_port, std::nullopt);
}

TEST(Config, AWrongKeyOrValueIsNamedWithItsLine) {
  const ScratchFolder folder;
  const auto mistake = [&](const std::string& line) {
    return read_config(folder.write("server.toml", "name = 'x'\n" + line)).error();
  };
  EXPECT_THAT(mistake("max_roms = 3"),
              HasSubstr(R"(server.toml:2: unknown key "max_roms"; did you mean "max_rooms"?)"));
  EXPECT_THAT(mistake("port = 70000"), HasSubstr(R"(:2: "port" must be a whole number from 0 to 65535)"));
  EXPECT_THAT(mistake("max_load = nan"), HasSubstr(R"("max_load" must be a number)"));
  EXPECT_THAT(mistake("difficulty = 'brutal'"), HasSubstr(R"(unknown difficulty "brutal")"));
  EXPECT_THAT(mistake("password = 'hunter2'"), AllOf(HasSubstr("password_file"), Not(HasSubstr("hunter2"))));
}

TEST(Config, ABackslashInAPathIsExplainedUnlessSuchAFileExists) {
  const ScratchFolder folder;
  const auto with = [&](const std::string& key) {
    return read_config(folder.write("server.toml", key + R"( = "my\fine")"));
  };
  for (const char* key : {"key_file", "password_file", "stage", "barrage", "stages_folder"}) {
    const auto config = with(key);
    ASSERT_FALSE(config) << key;
    EXPECT_THAT(config.error(), HasSubstr(R"(:1: there is no "my\fine"; \f is an escape, so write /)"));
  }
  const std::filesystem::path odd = folder.write("my\fine", "");
  EXPECT_EQ(with("key_file").value().key_file, odd);
}

TEST(Config, ThePackagedFileIsValid) {
  const auto config =
      read_config(std::filesystem::canonical(assets_folder()).parent_path() / "packaging/server.toml");
  ASSERT_TRUE(config) << config.error();
  EXPECT_GT(config->drain_seconds, Config{}.drain_seconds);
}

/// Sets a variable for as long as it lives.
struct Variable {
  Variable(const char* variable, const char* value) : name(variable) { setenv(name, value, 1); }
  Variable(const Variable&) = delete;
  ~Variable() { unsetenv(name); }

  const char* name;
};

TEST(Config, FlagsOverrideTheEnvironmentWhichOverridesTheFile) {
  const ScratchFolder folder;
  const std::string file = folder.write("a.toml", "name = 'Filed'\nmax_rooms = 1\nport = 1\nendless = true");
  const Variable variables[]{
      {"WINGMATE_CONFIG", file.c_str()}, {"WINGMATE_MAX_ROOMS", "2"},  {"WINGMATE_PORT", "2"},
      {"WINGMATE_ENDLESS", "false"},     {"WINGMATE_MOTD", "--hello"}, {"WINGMATE_STAGE", "a.toml"}};
  Invocation invocation{{"wingmate-server", "--port", "3", "--barrage", "b.xml"}};
  ASSERT_EQ(invocation.parse(), std::nullopt);
  const Config config = invocation.config().value();
  EXPECT_EQ(config.network.name, "Filed");
  EXPECT_EQ(config.max_rooms, 2);
  EXPECT_FALSE(config.game.endless);
  EXPECT_EQ(config.motd, "--hello");
  EXPECT_EQ(config.network.port, 3);
  EXPECT_EQ(config.game.stage, "b.xml");
}

TEST(Config, AWrongOrEmptyVariableIsNamed) {
  for (const auto& [name, value] : {std::pair{"WINGMATE_MAX_ROOMS", "many"},
                                    {"WINGMATE_MAX_ROOMS", ""},
                                    {"WINGMATE_PASSWORD_FILE", ""},
                                    {"WINGMATE_PASSWORD", "hunter2"},
                                    {"WINGMATE_PASSWORD_FLIE", "hunter2"},
                                    {"WINGMATE_CONFIG", ""},
                                    {"WINGMATE_ENDLESS", ""},
                                    {"WINGMATE_MAP_PORT", "perhaps"},
                                    {"WINGMATE_LOG_FORMAT", "xml"}}) {
    const Variable variable{name, value};
    const Result<Config> config = Invocation{{"wingmate-server"}}.config();
    ASSERT_FALSE(config) << name << '=' << value;
    EXPECT_THAT(config.error(), AllOf(HasSubstr(name), Not(HasSubstr("hunter2"))));
  }
}

TEST(Config, AMisspeltVariableIsWarnedOfAndARightOneIsNot) {
  const Variable variables[]{{"WINGMATE_MAX_ROOM", "2"}, {"WINGMATE_MAX_LOAD", "1"}};
  EXPECT_THAT(ignored_variables(),
              AllOf(Contains(HasSubstr(
                        R"(WINGMATE_MAX_ROOM is no setting, and is ignored; did you mean "MAX_ROOMS"?)")),
                    Each(Not(HasSubstr("WINGMATE_MAX_LOAD")))));
}

TEST(Config, ALineBreakInATextForPlayersStillPartsWords) {
  EXPECT_EQ(as_chat_line("Races on\r\nFridays\tat eight\n"), "Races on Fridays at eight");
}

TEST(PasswordFile, HoldsOneLineHoweverItWasSaved) {
  const ScratchFolder folder;
  EXPECT_EQ(transport::read_password_file(folder.write("a", "\ufeffopen sésame\r\n\r\n")), "open sésame");
  EXPECT_FALSE(transport::read_password_file(folder.write("b", "\n")));
  EXPECT_FALSE(transport::read_password_file(folder.write("c", "one\ntwo\n")));
  EXPECT_THAT(transport::read_password_file(folder / "none").error(), HasSubstr("none cannot be read"));
}

TEST(GameFlags, AMissingStagesFolderIsAnError) {
  const ScratchFolder folder;
  EXPECT_THAT(load_game({.stages_folder = folder / "none"}).error(), HasSubstr("none cannot be read"));
}

}  // namespace
}  // namespace wingmate::server
