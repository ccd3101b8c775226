#include "server/session/saved_rooms.hpp"

#include <algorithm>
#include <set>

#include "shared/core/archive.hpp"
#include "shared/core/text.hpp"
#include "shared/protocol/room_code.hpp"
#include "shared/protocol/scene_transfer.hpp"
#include "shared/sim/validate.hpp"

namespace wingmate::server {
namespace {

constexpr std::string_view kSavedRoomsMark = "Wingmate's saved rooms\n";
constexpr std::size_t kMostHostCharacters = 64;
constexpr std::uint32_t kFormatWithoutRuns = 3;

/// The same in every format, so that any release can say why it cannot use the body.
struct Envelope {
  std::uint32_t format = kSavedRoomsFormat;
  std::uint32_t rules = sim::kRulesVersion;
  std::uint64_t checksum = 0;
  Bytes body;

  void serialize(auto& archive) { archive(format, rules, checksum, body); }
};

struct StoredContent {
  std::uint64_t digest = 0;
  content::Source source;

  void serialize(auto& archive) { archive(digest, source); }
};

struct StoredRoom {
  SavedRoom room;
  std::uint32_t content = 0;
  Bytes packed_scene;

  void serialize(auto& archive) { archive(room, content, packed_scene); }
};

struct StoredRooms {
  std::vector<StoredContent> contents;
  std::vector<StoredRoom> rooms;
  std::uint32_t format = kSavedRoomsFormat;

  void serialize(auto& archive) {
    archive(contents, rooms);
    if (format == kFormatWithoutRuns) return;
    for (StoredRoom& stored : rooms) archive(stored.room.run);
  }
};

Result<StoredRooms> open_envelope(ByteView file) {
  const ByteView mark = file.first(std::min(file.size(), kSavedRoomsMark.size()));
  if (!std::ranges::equal(mark, kSavedRoomsMark)) return fail("it is not a file of saved rooms");
  const Result<Envelope> envelope = decode<Envelope>(file.subspan(mark.size()));
  if (!envelope || envelope->checksum != checksum_of(envelope->body)) return fail("it is damaged");
  if (envelope->rules != sim::kRulesVersion) {
    return fail("its games were played by rules of version {}, and these are version {}", envelope->rules,
                sim::kRulesVersion);
  }
  if (envelope->format != kSavedRoomsFormat && envelope->format != kFormatWithoutRuns)
    return fail("it has format {}, and this server reads format {}", envelope->format, kSavedRoomsFormat);
  StoredRooms stored{.format = envelope->format};
  return read_whole(envelope->body, [&](Reader& reader) { reader(stored); }).map([&] {
    return std::move(stored);
  });
}

bool is_safe_name(const std::string& name) { return name == printable(name, protocol::kMostNameCharacters); }

bool is_sound(const SavedRoom& room) {
  const auto is_safe_to_show = [](const std::optional<SavedSeat>& seat) {
    return !seat || (is_safe_name(seat->name) && seat->host == printable(seat->host, kMostHostCharacters));
  };
  return !room.code.empty() && room.code == protocol::canonical_code(room.code) && room.owner < kSeatCount &&
         room.seats[room.owner] && std::ranges::all_of(room.seats, is_safe_to_show) &&
         sim::is_valid(room.rules, *room.content);
}

bool is_of(const RunRecord& run, const sim::Scene& scene) {
  const auto is_safe_to_show = [](const protocol::Flier& flier) { return is_safe_name(flier.name); };
  const auto is_sound = [&](const SeatRecord& seat) {
    return is_safe_to_show(seat.flier) && seat.lead >= 0 && seat.lead <= seat.flown &&
           seat.flown <= scene.tick;
  };
  return run.rules == scene.rules && run.began == scene.run.began && run.feat.crew.size() <= kSeatCount &&
         std::ranges::all_of(run.feat.crew, is_safe_to_show) && std::ranges::all_of(run.seats, is_sound) &&
         run.covered_ticks >= 0 && run.covered_ticks <= scene.tick;
}

Result<SavedRoom> unpack_room(StoredRoom stored, const std::vector<content::SharedContent>& contents) {
  if (stored.content >= contents.size()) return fail("a room has no stages");
  SavedRoom& room = stored.room;
  room.content = contents[stored.content];
  if (!is_sound(room)) return fail("a room's settings or seats make no sense");
  Result<sim::Scene> scene = protocol::unpack_scene({std::move(stored.packed_scene)}, *room.content);
  if (!scene) return tl::unexpected(scene.error());
  if (room.run && !is_of(*room.run, *scene)) return fail("a room's run does not fit its scene");
  room.scene = std::move(*scene);
  return std::move(room);
}

}  // namespace

Bytes write_saved_rooms(const std::vector<SavedRoom>& rooms) {
  StoredRooms stored;
  for (const SavedRoom& room : rooms) {
    const std::size_t content =
        std::ranges::find(stored.contents, room.content->digest, &StoredContent::digest) -
        stored.contents.begin();
    if (content == stored.contents.size())
      stored.contents.push_back({room.content->digest, room.content->source});
    stored.rooms.push_back(
        {room, static_cast<std::uint32_t>(content), protocol::pack_scene(room.scene).compressed});
  }
  Envelope envelope{.body = encode(stored)};
  envelope.checksum = checksum_of(envelope.body);
  Bytes file(kSavedRoomsMark.begin(), kSavedRoomsMark.end());
  Writer{file}(envelope);
  return file;
}

Result<std::vector<SavedRoom>> read_saved_rooms(ByteView file, const content::SharedContent& at_hand) {
  Result<StoredRooms> stored = open_envelope(file);
  if (!stored) return tl::unexpected(stored.error());
  std::vector<content::SharedContent> contents;
  for (auto& [digest, source] : stored->contents) {
    const auto loaded = digest == at_hand->digest ? at_hand : content::load_source(std::move(source));
    if (!loaded) return fail("its stages do not load: {}", loaded.error());
    contents.push_back(*loaded);
  }
  std::vector<SavedRoom> rooms;
  std::set<std::string> codes;
  for (StoredRoom& packed : stored->rooms) {
    Result<SavedRoom> room = unpack_room(std::move(packed), contents);
    if (!room) return tl::unexpected(room.error());
    if (!codes.insert(room->code).second) return fail("two rooms have one code");
    rooms.push_back(std::move(*room));
  }
  return rooms;
}

}  // namespace wingmate::server
