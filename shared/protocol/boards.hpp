// The messages with which someone in a room reads the server's leaderboards. Each question gets one answer,
// and no message carries a score to the server.
#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "shared/protocol/link.hpp"
#include "shared/sim/daily.hpp"
#include "shared/sim/rules.hpp"

namespace wingmate::protocol {

inline constexpr std::size_t kMostBoardRows = 50;
inline constexpr std::size_t kMostEditions = 100;
inline constexpr std::size_t kMostBoardDays = 400;
inline constexpr std::size_t kReplayPieceBytes = 64 << 10;
inline constexpr std::size_t kMostBoardReplayBytes = 96 << 20;
/// How many pieces a client may have asked for and not yet got.
inline constexpr std::uint32_t kMostPiecesAwaited = 4;

/// Stands for the edition that the server plays now.
inline constexpr std::uint32_t kPresentEdition = 0;

/// One version of the rules, with one of the stages.
struct Edition {
  std::uint32_t number = kPresentEdition;
  std::uint32_t rules = sim::kRulesVersion;
  std::string stages;  ///< As `sim::edition_of` names them.

  bool operator==(const Edition&) const = default;
  void serialize(auto& archive) { archive(number, rules, stages); }
};

/// Names one table.
struct BoardChoice {
  std::uint32_t edition = kPresentEdition;
  sim::Mode mode = sim::Mode::Campaign;
  content::Difficulty difficulty = content::Difficulty::Normal;
  bool two = false;             ///< Ships.
  std::optional<sim::Day> day;  ///< For a daily Gauntlet.

  bool operator==(const BoardChoice&) const = default;
  void serialize(auto& archive) { archive(edition, mode, difficulty, two, day); }
};

struct Flier {
  std::string name;
  std::string ship;  ///< Its key.

  bool operator==(const Flier&) const = default;
  void serialize(auto& archive) { archive(name, ship); }
};

/// How a run went. Saved games hold this and `Flier` too, so a change raises `server::kSavedRoomsFormat`.
struct Feat {
  std::uint64_t points = 0;  ///< The best that it reached.
  std::vector<Flier> crew;   ///< Who won them.
  std::uint32_t leg = 0;     ///< The furthest stage or fight, from 1.
  bool cleared = false;
  std::uint32_t continues = 0;
  std::uint32_t ticks = 0;  ///< Flown.

  bool operator==(const Feat&) const = default;
  void serialize(auto& archive) { archive(points, crew, leg, cleared, continues, ticks); }
};

struct BoardRow {
  std::uint64_t run = 0;  ///< Its number on this server.
  Feat feat;
  std::uint32_t seed = 0;
  sim::Day ended = 0;
  std::uint32_t replay_bytes = 0;  ///< 0 if it cannot be watched.

  bool operator==(const BoardRow&) const = default;
  void serialize(auto& archive) { archive(run, feat, seed, ended, replay_bytes); }
};

struct WantBoard {
  static constexpr Channel kChannel = Channel::Control;
  BoardChoice choice;

  void serialize(auto& archive) { archive(choice); }
};

struct Board {
  static constexpr Channel kChannel = Channel::Bulk;
  BoardChoice choice;
  bool readable = true;           ///< False if the disk failed, or too many were asking.
  std::vector<BoardRow> rows;     ///< The best first.
  std::vector<Edition> editions;  ///< The present one, and then the others from the newest.
  std::vector<sim::Day> days;     ///< Today, and then the others on which this edition has a daily table.

  void serialize(auto& archive) { archive(choice, readable, rows, editions, days); }
};

struct WantReplayPiece {
  static constexpr Channel kChannel = Channel::Control;
  std::uint64_t run = 0;
  std::uint32_t piece = 0;

  void serialize(auto& archive) { archive(run, piece); }
};

struct ReplayPiece {
  static constexpr Channel kChannel = Channel::Bulk;
  std::uint64_t run = 0;
  std::uint32_t piece = 0;
  std::uint32_t replay_bytes = 0;  ///< Of the whole file; 0 if the server has none.
  std::string bytes;               ///< `kReplayPieceBytes`, or the rest of the file.

  void serialize(auto& archive) { archive(run, piece, replay_bytes, bytes); }
};

using BoardQuestion = std::variant<WantBoard, WantReplayPiece>;
using BoardAnswer = std::variant<Board, ReplayPiece>;

/// As "Rules 2, Fairy Night #1a2b3c4d".
[[nodiscard]] std::string edition_text(const Edition& edition);
/// As "Ann & Bo".
[[nodiscard]] std::string crew_text(const Feat& feat);

}  // namespace wingmate::protocol
