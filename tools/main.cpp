// wingmate-tool: the commands that need no window.
#include <CLI/CLI.hpp>

#include <iostream>

#include "server/runtime/game_flags.hpp"
#include "shared/system/process.hpp"
#include "tools/bots_command.hpp"
#include "tools/check_command.hpp"
#include "tools/pattern_commands.hpp"
#include "tools/playtest.hpp"
#include "tools/status_command.hpp"

namespace wingmate::tool {
namespace {

constexpr int kFailed = 1;
constexpr int kWrongUsage = 2;
constexpr int kMostTicks = 100'000'000;
constexpr int kMostEmitters = 100'000;

CLI::App& add_pattern_command(CLI::App& app, const char* name, const char* summary, PatternOptions& options) {
  CLI::App& command = *app.add_subcommand(name, summary);
  command.add_option("FILE", options.file, "A BulletML file")->required();
  command.add_option("--ticks", options.ticks, "How long to run")->check(CLI::Range(0, kMostTicks));
  command.add_option("--rank", options.rank, "The value of $rank, from 0 to 1")->check(server::between(0, 1));
  return command;
}

CLI::App& add_bots_command(CLI::App& app, BotOptions& options) {
  constexpr int kMostBots = 4000;
  CLI::App& command = *app.add_subcommand("bots", "Join a server with computer players, and report");
  command.add_option("ADDRESS", options.address, "HOST[:PORT][/CODE]")->required();
  command.add_option("--count", options.count, "How many")->check(CLI::Range(1, kMostBots));
  command.add_option("--seconds", options.seconds, "How long they stay")->check(CLI::Range(0.0, 1e7));
  command.add_option("--style", options.style, "How they fly")
      ->transform(CLI::IsMember({"dodge", "wander"}, CLI::ignore_case));
  command.add_option("--password-file", options.password_file, "A file that holds the server's password");
  command.add_flag("--light", options.light, "Send the same packets but run no scene, for load tests");
  command.add_flag("--spread", options.spread, "Spread the rooms over all stages and boss attacks");
  return command;
}

Result<> playtest(const server::GameFlags& flags, int players) {
  if (flags.endless) throw CLI::ValidationError("--endless", "a playtest flies to the end");
  return server::load_game(flags).map([&](const server::Game& game) {
    std::cout << to_json(fly(*game.content, {game.options.rules, players})) << '\n';
  });
}

int run(int argc, char** argv) {
  CLI::App app("Wingmate's tools for patterns, stages and servers.", "wingmate-tool");
  app.set_version_flag("--version", "wingmate-tool " WINGMATE_VERSION);
  app.require_subcommand(1);
  app.option_defaults()->always_capture_default();
  Result<> outcome;

  PatternOptions pattern;
  CLI::App& tracing = add_pattern_command(app, "trace", "Print where a pattern's bullets are", pattern);
  tracing.add_option("--every", pattern.every, "Ticks between lines")->check(CLI::Range(1, kMostTicks));
  tracing.add_option("--rand", pattern.fixed_rand, "Fix $rand at this, from 0 to 1")
      ->check(server::between(0, 1));
  tracing.callback([&] { outcome = trace(pattern, std::cout); });

  CLI::App& timing = add_pattern_command(app, "bench", "Time the engine on a pattern", pattern);
  timing.add_option("--emitters", pattern.emitters, "Copies that run at once")
      ->check(CLI::Range(1, kMostEmitters));
  timing.callback([&] { outcome = bench(pattern, std::cout); });

  std::string asked;
  CLI::App& asking = *app.add_subcommand("status", "Print a server's name, version, rooms and players");
  asking.add_option("ADDRESS", asked, "HOST[:PORT]")->required();
  asking.callback([&] { outcome = status(asked, std::cout); });
  content::FileList files;
  CLI::App& checking = *app.add_subcommand("check", "Find the mistakes in stages and patterns");
  checking.add_option("FILE", files, "Stages (.toml) and patterns (.xml)")->required();
  checking.callback([&] { outcome = check(files, std::cout); });

  server::GameFlags game;
  int players = 2;
  CLI::App& flying = *app.add_subcommand("playtest", "Let the autopilot fly a stage or the campaign");
  server::add_game_flags(flying, game);
  flying.add_option("--players", players, "1 or 2")->check(CLI::Range(1, 2));
  flying.callback([&] { outcome = playtest(game, players); });

  BotOptions bots;
  add_bots_command(app, bots).callback([&] { outcome = run_bots(bots, std::cout); });

  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : kWrongUsage;
  }
  if (outcome && !std::cout.flush()) outcome = fail("cannot write to standard output");
  if (!outcome) std::cerr << outcome.error() << '\n';
  return outcome ? 0 : kFailed;
}

}  // namespace
}  // namespace wingmate::tool

int main(int argc, char** argv) {
  wingmate::ignore_write_signals();
  try {
    return wingmate::tool::run(argc, argv);
  } catch (const std::exception& error) {
    std::cerr << "wingmate-tool: " << error.what() << '\n';
    return wingmate::tool::kFailed;
  }
}
