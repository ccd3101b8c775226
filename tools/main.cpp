// wingmate-tool: the commands that need no window.
#include <CLI/CLI.hpp>

#include <iostream>

#include "server/runtime/flags.hpp"
#include "shared/system/process.hpp"
#include "tools/admin_command.hpp"
#include "tools/bots_command.hpp"
#include "tools/check_command.hpp"
#include "tools/pattern_commands.hpp"
#include "tools/playtest_command.hpp"
#include "tools/status_command.hpp"
#include "tools/verify_command.hpp"

namespace wingmate::tool {
namespace {

using server::add_number_flag;
using server::Bounds;

constexpr int kMostTicks = 100'000'000;
constexpr Bounds<int> kEmitters{1, 100'000};
constexpr Bounds<int> kBots{1, 4000};
constexpr Bounds<int> kRuns{1, 1000};
constexpr Bounds<double> kShares{0, 1};

CLI::App& add_pattern_command(CLI::App& app, const char* name, const char* summary, PatternOptions& options) {
  CLI::App& command = *app.add_subcommand(name, summary);
  command.add_option("FILE", options.file, "A BulletML file")->required();
  add_number_flag(command, "--ticks", options.ticks, Bounds<int>{0, kMostTicks}, "How long to run");
  add_number_flag(command, "--rank", options.rank, kShares, "The value of $rank, from 0 to 1");
  return command;
}

CLI::App& add_playtest_command(CLI::App& app, PlaytestOptions& options) {
  const auto set_skill = [&options](const std::string& name) {
    options.skill = pilot::kSkills[server::choose("--skill", name, pilot::kSkillNames)];
  };
  CLI::App& command = *app.add_subcommand("playtest", "Let the autopilot fly a stage or the campaign");
  server::add_game_flags(command, options.game);
  add_number_flag(command, "--players", options.players, Bounds<int>{1, kSeatCount}, "1 or 2");
  command
      .add_option("--ship", options.ships, "spread, lance, seeker, bulwark or a stage's own; or one a seat")
      ->type_name("NAME")
      ->default_str("")
      ->delimiter(',')
      ->expected(1, kSeatCount);
  command.add_option_function<std::string>("--skill", set_skill,
                                           "Fly with a person's limits: novice, average or expert");
  add_number_flag(command, "--runs", options.runs, kRuns, "Fly this many, each with the next seed");
  add_number_flag(command, "--only-stage", options.only_stage, Bounds<int>{1, content::kMostStages},
                  "Fly just this stage of the campaign");
  command.add_flag("--details", options.details, "Also report on each stage and each boss attack");
  command.get_option("--stages-folder")
      ->description("Fly each stage in this folder, in place of the campaign")
      ->excludes("--only-stage");
  server::add_file_flag(command, "--record", options.record, "Save the run as a replay");
  command.get_option("--record")->excludes("--runs", "--stages-folder");
  return command;
}

CLI::App& add_bots_command(CLI::App& app, BotOptions& options) {
  CLI::App& command = *app.add_subcommand("bots", "Join a server with computer players, and report");
  command.add_option("ADDRESS", options.address, "HOST[:PORT][/CODE]")->required();
  add_number_flag(command, "--count", options.count, kBots, "How many");
  add_number_flag(command, "--seconds", options.seconds, server::kRunSeconds, "How long they stay");
  command.add_option("--style", options.style, "How they fly")
      ->transform(CLI::IsMember({"dodge", "wander", "daredevil"}, CLI::ignore_case));
  server::add_password_flag(command, options.password_file);
  command.add_flag("--light", options.light, "Send the same packets but run no scene, for load tests");
  command.add_flag("--web", options.web, "Come by WebSocket, as browsers do: PORT is the web port");
  command.add_flag("--spread", options.spread, "Spread the rooms over all stages and boss attacks");
  command.add_flag("--retry", options.retry, "Try again while the server is full or busy");
  command.add_flag("--census", options.census, "At the end, look into each room and print where it is");
  return command;
}

int run(int argc, char** argv) {
  CLI::App app("Wingmate's tools for patterns, stages and servers.", "wingmate-tool");
  app.set_version_flag("--version", "wingmate-tool " WINGMATE_VERSION);
  app.require_subcommand(1);
  app.option_defaults()->always_capture_default();
  Result<> outcome;

  PatternOptions pattern;
  CLI::App& tracing = add_pattern_command(app, "trace", "Print where a pattern's bullets are", pattern);
  add_number_flag(tracing, "--every", pattern.every, Bounds<int>{1, kMostTicks}, "Ticks between lines");
  add_number_flag(tracing, "--rand", pattern.fixed_rand, kShares, "Fix $rand at this, from 0 to 1");
  tracing.callback([&] { outcome = trace(pattern, std::cout); });

  CLI::App& timing = add_pattern_command(app, "bench", "Time the engine on a pattern", pattern);
  add_number_flag(timing, "--emitters", pattern.emitters, kEmitters, "Copies that run at once");
  timing.callback([&] { outcome = bench(pattern, std::cout); });

  std::string asked;
  CLI::App& asking = *app.add_subcommand("status", "Print a server's name, version, rooms and players");
  asking.add_option("ADDRESS", asked, "HOST[:PORT]")->required();
  asking.callback([&] { outcome = status(asked, std::cout); });
  content::FileList files;
  CLI::App& checking = *app.add_subcommand("check", "Find the mistakes in stages, patterns and packs");
  checking.add_option("FILE,--pack", files, "Stages (.toml), patterns (.xml) and packs (folders or .zip)")
      ->type_name("PATH")
      ->default_str("");
  checking.callback([&] {
    // Were the option marked as required, the help would say so of --pack.
    if (files.empty()) throw CLI::RequiredError("FILE");
    outcome = check(files, std::cout);
  });

  PlaytestOptions flights;
  add_playtest_command(app, flights).callback([&] {
    if (flights.game.endless) throw CLI::ValidationError("--endless", "a playtest flies to the end");
    outcome = playtest(flights, std::cout);
  });

  std::filesystem::path replay;
  CLI::App& verifying = *app.add_subcommand("verify", "Prove a replay's score from its inputs");
  verifying.add_option("FILE", replay, "A replay")->required();
  verifying.callback([&] { outcome = verify(replay, std::cout); });

  BotOptions bots;
  add_bots_command(app, bots).callback([&] { outcome = run_bots(bots, std::cout); });

  add_admin_command(app, outcome, std::cout);

  if (const std::optional<int> status = server::parse_flags(app, argc, argv)) return *status;
  if (outcome && !std::cout.flush()) outcome = fail("cannot write to standard output");
  if (!outcome) std::cerr << outcome.error() << '\n';
  return outcome ? 0 : server::kFailed;
}

}  // namespace
}  // namespace wingmate::tool

int main(int argc, char** argv) {
  wingmate::prepare_process();
  try {
    return wingmate::tool::run(argc, argv);
  } catch (const std::exception& error) {
    std::cerr << "wingmate-tool: " << error.what() << '\n';
    return wingmate::server::kFailed;
  }
}
