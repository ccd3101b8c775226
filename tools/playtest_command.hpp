// `wingmate-tool playtest`: flies the runs that its flags ask for, and reports on them.
#pragma once

#include <ostream>
#include <string>
#include <vector>

#include "client/session/pilot/skill.hpp"
#include "server/runtime/game.hpp"

namespace wingmate::tool {

struct PlaytestOptions {
  server::GameFlags game;
  int players = 2;
  pilot::Skill skill;
  std::vector<std::string> ships;  ///< Their keys: one for both seats, or one for each.
  int runs = 1;                    ///< Each has the seed after that of the one before.
  std::optional<int> only_stage;   ///< Counted from 1.
  bool details = false;
  std::filesystem::path record;  ///< Where the replay of a single run goes, if anywhere.
};

/// Writes one line of JSON. With a stages folder it flies each of its stages alone, as a server offers them,
/// and not the campaign. After several runs the report gives totals, and each run.
/// A ship or a stage that the content turns out to lack is wrong usage, and is thrown as the flags' errors
/// are.
[[nodiscard]] Result<> playtest(const PlaytestOptions& options, std::ostream& out);

}  // namespace wingmate::tool
