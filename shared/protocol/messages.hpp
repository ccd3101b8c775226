// Every message between a client and a server.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "shared/content/source.hpp"
#include "shared/protocol/boards.hpp"
#include "shared/protocol/input_log.hpp"
#include "shared/protocol/link.hpp"
#include "shared/protocol/web_page.hpp"

namespace wingmate::protocol {

inline constexpr std::size_t kMostNameCharacters = 16;
inline constexpr std::size_t kMostChatCharacters = 160;
inline constexpr std::size_t kMostKnownContents = 16;
inline constexpr std::size_t kMostListedRooms = 50;
/// A room settles and sends its snapshots on a beat of this many ticks.
inline constexpr Tick kUsualBeat = 2;
/// For a room on a crowded server whose links can spare the extra ticks.
inline constexpr Tick kSlowBeat = 4;
inline constexpr Tick kChecksumEvery = kTicksPerSecond;
/// The longest that a room waits for an input before it guesses.
inline constexpr Tick kMostWaitTicks = 30;
/// How far past the newest snapshot an input may be stamped. It allows for a ping of nearly 2 s.
inline constexpr Tick kMostInputLead = 2 * kTicksPerSecond;
/// How long a seat waits for a player who is no longer heard.
inline constexpr std::chrono::seconds kSeatKeptFor{90};

/// The secret with which a player takes their seat back. It only ever travels encrypted.
using Ticket = std::array<std::uint64_t, 2>;

/// What a room's owner decides.
struct RoomSettings {
  content::Difficulty difficulty = content::Difficulty::Normal;
  std::uint32_t first_stage = 0;
  bool one_stage = false;
  std::optional<sim::Drill> drill;
  bool open_to_all = false;  ///< Players who bring no code may take a free seat.
  bool spectators = true;
  sim::Mode mode = sim::Mode::Campaign;
  bool repeats_drill = false;
  std::optional<std::uint32_t> seed;  ///< A Gauntlet's. Without one, the server draws it.
  bool daily = false;                 ///< A Gauntlet has the seed of the day, by the server's clock.

  bool operator==(const RoomSettings&) const = default;
  void serialize(auto& archive) {
    archive(difficulty, first_stage, one_stage, drill, open_to_all, spectators, mode, repeats_drill, seed,
            daily);
  }
};

// From a client.

enum class Intent : std::uint8_t {
  Play,      ///< In the room of that code, made if need be; with no code, in any open room.
  OpenRoom,  ///< Play in a new private room, under a code that the server picks.
  Watch,
  Browse,  ///< Enter no room, and get a `RoomList`.
  Count
};

struct Hello {
  static constexpr Channel kChannel = Channel::Control;
  Intent intent = Intent::Play;
  std::string name;
  std::string code;
  sim::ShipKind ship = sim::ShipKind::Spread;
  std::optional<Ticket> ticket;               ///< It names its room by itself, whatever the code.
  std::vector<std::uint64_t> known_contents;  ///< Digests of the content that the client has at hand.
  std::optional<std::uint64_t> listed_room;   ///< A number from a `RoomList`, in place of a code.
  std::uint32_t rules_version = sim::kRulesVersion;

  void serialize(auto& archive) {
    archive(intent, name, code, ship, ticket, known_contents, listed_room, rules_version);
  }
};

/// Sent as often as the receipts ask, with all the inputs that the server has not acknowledged.
struct Inputs {
  static constexpr Channel kChannel = Channel::Fast;
  Tick known_until = 0;  ///< The client has the server's inputs up to here.
  Tick first = 0;
  /// The presence is the one that the client asks for, and predicts: `Covered` or `Away` if its player could
  /// not see that tick as it would be judged.
  InputRuns runs;
  /// How many ticks the room may wait for the partner before this client's picture would stand still.
  /// None while the client is fetching the scene.
  std::optional<std::uint8_t> slack;

  // `first` travels as a difference, which takes one byte in place of three.
  void save(auto& archive) const { archive(known_until, first - known_until, runs, slack); }
  void load(auto& archive) {
    archive(known_until, first, runs, slack);
    first = static_cast<Tick>(std::int64_t{first} + known_until);
  }
};

struct Choose {
  static constexpr Channel kChannel = Channel::Control;
  sim::ShipKind ship = sim::ShipKind::Spread;
  bool ready = false;

  void serialize(auto& archive) { archive(ship, ready); }
};

/// From a player who is ready, and will not wait for the partner to be.
struct StartNow {
  static constexpr Channel kChannel = Channel::Control;
  void serialize(auto& /*archive*/) {}
};

/// Counts only from the owner.
struct Configure {
  static constexpr Channel kChannel = Channel::Control;
  RoomSettings settings;

  void serialize(auto& archive) { archive(settings); }
};

/// Counts only from the owner.
struct RemovePartner {
  static constexpr Channel kChannel = Channel::Control;
  void serialize(auto& /*archive*/) {}
};

/// Counts only from the owner of a hosted game.
struct RenewCode {
  static constexpr Channel kChannel = Channel::Control;
  void serialize(auto& /*archive*/) {}
};

struct Say {
  static constexpr Channel kChannel = Channel::Control;
  std::string text;

  void serialize(auto& archive) { archive(text); }
};

struct WantScene {
  static constexpr Channel kChannel = Channel::Control;
  bool desynced = false;

  void serialize(auto& archive) { archive(desynced); }
};

/// Another `kPiecesPerReceipt` pieces of a scene have come.
struct GotPieces {
  static constexpr Channel kChannel = Channel::Control;
  void serialize(auto& /*archive*/) {}
};

struct WantTexts {
  static constexpr Channel kChannel = Channel::Control;
  Bytes wanted;  ///< One bit for each text in the manifest.

  void serialize(auto& archive) { archive(wanted); }
};

/// The server answers with the wanted files end to end, in `ArtPiece`s.
struct WantArt {
  static constexpr Channel kChannel = Channel::Control;
  Bytes wanted;                  ///< One bit for each picture and tune in the manifest.
  std::uint32_t first_from = 0;  ///< How much of the first came on an earlier connection.

  void serialize(auto& archive) { archive(wanted, first_from); }
};

struct GotArt {
  static constexpr Channel kChannel = Channel::Control;
  std::uint32_t bytes = 0;  ///< On this connection so far.

  void serialize(auto& archive) { archive(bytes); }
};

using ClientMessage =
    std::variant<Hello, Inputs, Choose, Configure, RemovePartner, Say, WantScene, WantTexts, StartNow,
                 RenewCode, WantArt, GotArt, GotPieces, WantBoard, WantReplayPiece>;

// From a server.

struct ListedArt {
  content::ArtHash hash{};
  std::uint32_t bytes = 0;

  void serialize(auto& archive) { archive(hash, bytes); }
};

/// The server's content, with a hash in place of each file.
struct Manifest {
  content::Outline outline;
  std::vector<std::uint64_t> hashes;
  std::vector<ListedArt> art;

  void serialize(auto& archive) { archive(outline, hashes, art); }
};

struct Welcome {
  static constexpr Channel kChannel = Channel::Bulk;
  std::optional<Seat> seat;  ///< None for a spectator.
  Ticket ticket{};
  std::string code;
  std::uint64_t content_digest = 0;
  std::optional<Manifest> manifest;  ///< Only for a client that lacks this content.
  WebPage web_page;

  void serialize(auto& archive) { archive(seat, ticket, code, content_digest, manifest, web_page); }
};

struct Texts {
  static constexpr Channel kChannel = Channel::Bulk;
  Bytes compressed;

  void serialize(auto& archive) { archive(compressed); }
};

/// The next bytes of the files that a `WantArt` asked for.
struct ArtPiece {
  static constexpr Channel kChannel = Channel::Bulk;
  std::string bytes;

  void serialize(auto& archive) { archive(bytes); }
};

/// A scene, or the next piece of one.
struct FullSnapshot {
  static constexpr Channel kChannel = Channel::Bulk;
  Bytes compressed;  ///< A scene, or the next piece of one.
  bool last = true;

  void serialize(auto& archive) { archive(compressed, last); }
};

/// A ship, roughly: enough to show while a full snapshot is on its way.
struct ShipGlimpse {
  std::uint8_t x = 0;  ///< In 255ths of the field.
  std::uint8_t y = 0;
  std::uint8_t stock = 0;  ///< Lives in the high four bits, bombs in the low four.

  void serialize(auto& archive) { archive(x, y, stock); }
};

struct Glimpse {
  PerSeat<ShipGlimpse> ships;
  std::uint64_t hundreds = 0;  ///< Of points.

  void serialize(auto& archive) { archive(ships, hundreds); }
};

struct InputArrival {
  Tick tick = 0;
  Tick clock = 0;  ///< The room's, when the input for `tick` came.

  void serialize(auto& archive) { archive(tick, clock); }
};

/// What a seat's link has cost it so far, as the server counts.
struct SeatCounts {
  std::uint32_t late_inputs = 0;
  std::uint32_t hits = 0;
  std::uint32_t covered_ticks = 0;

  void serialize(auto& archive) { archive(late_inputs, hits, covered_ticks); }
};

/// How the client's inputs are arriving. It steers the client's clock. Ticks count from the snapshot's.
struct InputReceipt {
  Tick received_until = 0;
  std::optional<InputArrival> slowest;  ///< Of those that came since the last snapshot.
  std::uint8_t patience = 0;            ///< How many ticks the room would wait for this client.
  /// The room's beat, if one packet just before each will do. At 1, each input is wanted at once.
  std::uint8_t send_every = 1;
  SeatCounts counts;

  void serialize(auto& archive) { archive(received_until, slowest, patience, send_every, counts); }
};

struct Snapshot {
  static constexpr Channel kChannel = Channel::Fast;
  std::uint8_t number = 0;  ///< Counts this client's snapshots, so that it can tell how many are lost.
  InputSpan inputs;
  Tick age_of_first = 0;
  std::uint8_t unsettled = 0;           ///< Ticks that are due, and wait for an input.
  std::optional<Glimpse> glimpse;       ///< Only for a client that is fetching the scene.
  std::optional<InputReceipt> receipt;  ///< None until an input has come on this connection.
  std::optional<std::uint32_t> checksum;
  std::uint8_t stops = 0;  ///< Counts the times that the server fell so far behind that it gave up time.

  /// The tick of the scene that this describes.
  [[nodiscard]] Tick tick() const { return inputs.first + age_of_first; }
  [[nodiscard]] Tick clock() const { return tick() + unsettled; }

  void serialize(auto& archive) {
    archive(number, inputs, age_of_first, unsettled, glimpse, receipt, checksum, stops);
  }
};

struct PlayerView {
  std::string name;
  sim::ShipKind ship = sim::ShipKind::Spread;
  bool ready = false;
  bool sits_out = false;  ///< The run started before they were ready, and they have not joined in.
  std::optional<std::uint32_t>
      kept_for_seconds;  ///< They are not heard, and the seat waits this much longer.

  void serialize(auto& archive) { archive(name, ship, ready, sits_out, kept_for_seconds); }
};

/// Sent whenever any of it changes.
struct RoomView {
  static constexpr Channel kChannel = Channel::Control;
  PerSeat<std::optional<PlayerView>> players;
  Seat owner = 0;
  std::uint32_t spectators = 0;
  RoomSettings settings;
  bool in_lobby = true;
  std::optional<std::uint32_t> closing_in_seconds;   ///< The server is shutting down.
  std::optional<std::uint32_t> starting_in_seconds;  ///< One player is ready, and waits for the other.
  std::string code;
  std::string host;         ///< The player whose computer is the server; empty on a dedicated one.
  bool resumes = false;     ///< When the server closes, it saves this game for its next start.
  bool has_boards = false;  ///< The server keeps leaderboards.

  void serialize(auto& archive) {
    archive(players, owner, spectators, settings, in_lobby, closing_in_seconds, starting_in_seconds, code,
            host, resumes, has_boards);
  }
};

struct Said {
  static constexpr Channel kChannel = Channel::Control;
  std::optional<Seat> seat;  ///< None for the server's own word.
  std::string text;

  void serialize(auto& archive) { archive(seat, text); }
};

struct RoomListing {
  std::uint64_t number = 0;
  std::vector<std::string> players;  ///< The owner comes first.
  std::string stage;
  content::Difficulty difficulty = content::Difficulty::Normal;
  bool in_lobby = true;
  bool may_play = false;
  bool may_watch = false;
  sim::Mode mode = sim::Mode::Campaign;

  void serialize(auto& archive) {
    archive(number, players, stage, difficulty, in_lobby, may_play, may_watch, mode);
  }
};

/// The rooms that are open to all, and first those with a free seat.
struct RoomList {
  static constexpr Channel kChannel = Channel::Bulk;
  std::vector<RoomListing> rooms;
  std::uint32_t unlisted = 0;  ///< Those beyond `kMostListedRooms`.

  void serialize(auto& archive) { archive(rooms, unlisted); }
};

using ServerMessage = std::variant<Welcome, Texts, FullSnapshot, Snapshot, RoomView, Said, ArtPiece, RoomList,
                                   Board, ReplayPiece>;

template <class... Messages>
[[nodiscard]] Channel channel_of(const std::variant<Messages...>& message) {
  return std::array{Messages::kChannel...}[message.index()];
}

}  // namespace wingmate::protocol
