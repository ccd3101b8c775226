#include "shared/protocol/codec.hpp"

#include <algorithm>

#include "shared/core/archive.hpp"
#include "shared/core/text.hpp"
#include "shared/protocol/room_code.hpp"
#include "shared/sim/validate.hpp"

namespace wingmate::protocol {
namespace {

bool is_tick(Tick tick) { return tick >= 0 && tick <= sim::kLastTick; }
bool is_offset(Tick ticks) { return ticks >= -sim::kLastTick && ticks <= sim::kLastTick; }
bool is_seat(std::optional<Seat> seat) { return seat.value_or(0) < kSeatCount; }

bool fits_a_span(const InputRuns& inputs) {
  return std::ssize(inputs.runs) <= kMostSpanTicks && inputs.ticks() <= kMostSpanTicks;
}

// Each `admit` tidies a message's text, and says whether its numbers are within their limits.

bool admit(const auto& /*message with neither*/) { return true; }

bool admit(Hello& hello) {
  hello.name = printable(hello.name, kMostNameCharacters);
  hello.code = canonical_code(hello.code);
  return hello.known_contents.size() <= kMostKnownContents;
}

bool admit(Inputs& inputs) {
  return is_tick(inputs.known_until) && is_tick(inputs.first) && fits_a_span(inputs.runs);
}

bool admit(Say& say) {
  say.text = printable(say.text, kMostChatCharacters);
  return true;
}

bool is_within_limits(const Manifest& manifest) {
  std::uint64_t art_bytes = 0;
  for (const ListedArt& file : manifest.art) {
    if (file.bytes == 0 || file.bytes > content::kMostArtFileBytes) return false;
    art_bytes += file.bytes;
  }
  return manifest.hashes.size() <= content::kMostSourceFiles &&
         manifest.art.size() <= content::kMostArtFiles && art_bytes <= content::kMostArtBytes;
}

bool admit(Welcome& welcome) {
  welcome.code = canonical_code(welcome.code);
  return is_seat(welcome.seat) && (!welcome.manifest || is_within_limits(*welcome.manifest));
}

bool admit(Snapshot& snapshot) {
  const InputSpan& span = snapshot.inputs;
  const InputReceipt receipt = snapshot.receipt.value_or(InputReceipt{});
  const InputArrival slowest = receipt.slowest.value_or(InputArrival{});
  return is_tick(span.first) && is_tick(snapshot.age_of_first) && is_tick(snapshot.tick()) &&
         fits_a_span(span.seats[0]) && fits_a_span(span.seats[1]) &&
         span.seats[0].ticks() == span.seats[1].ticks() && span.seats[0].ticks() <= snapshot.age_of_first &&
         std::ssize(span.starts) <= span.seats[0].ticks() && is_offset(receipt.received_until) &&
         is_offset(slowest.tick) && is_offset(slowest.clock) && receipt.send_every >= 1 &&
         receipt.send_every <= kSlowBeat;
}

bool admit(RoomView& room) {
  for (std::optional<PlayerView>& player : room.players) {
    if (player) player->name = printable(player->name, kMostNameCharacters);
  }
  room.code = canonical_code(room.code);
  room.host = printable(room.host, kMostNameCharacters);
  return is_seat(room.owner);
}

bool admit(Said& said) {
  said.text = printable(said.text, kMostChatCharacters);
  return is_seat(said.seat);
}

bool admit(RoomList& list) {
  constexpr std::size_t kMostStageNameCharacters = 60;
  for (RoomListing& room : list.rooms) {
    if (room.players.size() > kSeatCount) return false;
    for (std::string& name : room.players) name = printable(name, kMostNameCharacters);
    room.stage = printable(room.stage, kMostStageNameCharacters);
  }
  return list.rooms.size() <= kMostListedRooms;
}

bool admit(BoardRow& row) {
  constexpr std::size_t kMostShipKeyCharacters = 40;
  for (Flier& flier : row.feat.crew)
    flier = {printable(flier.name, kMostNameCharacters), printable(flier.ship, kMostShipKeyCharacters)};
  return row.feat.crew.size() <= kSeatCount && row.feat.ticks <= sim::kLastTick &&
         row.replay_bytes <= kMostBoardReplayBytes;
}

bool admit(Board& board) {
  constexpr std::size_t kMostEditionCharacters = 80;
  for (Edition& edition : board.editions) edition.stages = printable(edition.stages, kMostEditionCharacters);
  return board.rows.size() <= kMostBoardRows && board.editions.size() <= kMostEditions &&
         board.days.size() <= kMostBoardDays &&
         std::ranges::all_of(board.rows, [](BoardRow& row) { return admit(row); });
}

template <class Message>
Result<Message> read_message(ByteView bytes, std::size_t most_bytes) {
  if (bytes.size() > most_bytes) return fail("it is larger than {} bytes", most_bytes);
  Result<Message> message = decode<Message>(bytes);
  if (message && !std::visit([](auto& kind) { return admit(kind); }, *message))
    return fail("a value is out of range");
  return message;
}

}  // namespace

void write_message(Bytes& out, const ClientMessage& message) { encode_into(out, message); }
void write_message(Bytes& out, const ServerMessage& message) { encode_into(out, message); }

Result<ClientMessage> read_client_message(ByteView bytes) {
  return read_message<ClientMessage>(bytes, kMostPacketBytes);
}
Result<ServerMessage> read_server_message(ByteView bytes) {
  return read_message<ServerMessage>(bytes, kMostBulkBytes);
}

}  // namespace wingmate::protocol
