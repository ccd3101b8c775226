// The games that a server puts by for its next start, and their form in a file.
#pragma once

#include <string>
#include <vector>

#include "server/session/run_log.hpp"

namespace wingmate::server {

/// Raise it when what follows changes, or `content::Source` or `RunRecord` does. The scene's form goes
/// with `sim::kRulesVersion`. The protocol may change freely.
inline constexpr std::uint32_t kSavedRoomsFormat = 4;

struct SavedSeat {
  std::string name;
  std::string host;
  sim::ShipKind ship = sim::ShipKind::Spread;
  bool sits_out = false;
  std::array<std::uint64_t, 2> ticket{};
  std::uint32_t late_inputs = 0;
  std::uint32_t hits = 0;
  std::uint32_t covered_ticks = 0;

  void serialize(auto& archive) {
    archive(name, host, ship, sits_out, ticket, late_inputs, hits, covered_ticks);
  }
};

struct SavedRoom {
  content::SharedContent content;
  sim::Scene scene;

  std::string code;
  sim::Rules rules;  ///< For its next run.
  bool fixed_seed = false;
  bool open_to_all = false;
  bool spectators = true;
  std::optional<std::uint32_t> gauntlet_seed;
  bool daily = false;
  Seat owner = 0;
  PerSeat<std::optional<SavedSeat>> seats;
  std::vector<std::string> banned_hosts;
  std::optional<RunRecord> run;  ///< None if it is not for the leaderboards.

  /// Without the content, which rooms share, the scene, which is checked against it, and the run.
  void serialize(auto& archive) {
    archive(code, rules, fixed_seed, open_to_all, spectators, gauntlet_seed, daily, owner, seats,
            banned_hosts);
  }
};

[[nodiscard]] Bytes write_saved_rooms(const std::vector<SavedRoom>& rooms);

/// Trusts nothing in `file`. Rooms that play `at_hand` share it; any other content comes from the file.
[[nodiscard]] Result<std::vector<SavedRoom>> read_saved_rooms(ByteView file,
                                                              const content::SharedContent& at_hand);

}  // namespace wingmate::server
