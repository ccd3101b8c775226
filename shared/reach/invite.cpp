#include "shared/reach/invite.hpp"

#include <algorithm>
#include <bitset>
#include <sstream>

#include "shared/core/archive.hpp"
#include "shared/core/text.hpp"
#include "shared/protocol/room_code.hpp"
#include "shared/reach/ip_kinds.hpp"
#include "shared/reach/word.hpp"

namespace wingmate::reach {
namespace {

struct WordKind {
  std::string_view label;
  std::string_view noun;
  std::string_view when_misplaced;
};

constexpr WordKind kInviteKind{"wminvite", "invite",
                               "this is an invite, not a reply. It is pasted under Join"};
constexpr WordKind kReplyKind{"wmreply", "reply", "this is a reply, not an invite. The host pastes it"};

/// Longer than a host's name without dots is likely to be, and shorter than any invite without its label.
constexpr std::size_t kLongWord = 40;

/// A contact is a set of flags, and then the parts of each address that differ from the one before.
constexpr std::array kPlaces{&Contact::home, &Contact::mapped, &Contact::seen, &Contact::ipv6};
enum PlaceFlag : std::uint8_t { Present, NewIp, NewPort, FlagsPerPlace };
constexpr std::size_t kChangesPortsFlag = kPlaces.size() * FlagsPerPlace;
using ContactFlags = std::bitset<kChangesPortsFlag + 1>;
constexpr SocketAddress kBeforeFirst{Ip::from_v4({}), 0};

/// Writes or reads those parts.
void transfer_parts(auto& archive, ContactFlags flags, Contact& contact) {
  SocketAddress before = kBeforeFirst;
  for (std::size_t place = 0; place < kPlaces.size(); ++place, flags >>= FlagsPerPlace) {
    if (!flags[Present]) continue;
    std::optional<SocketAddress>& address = contact.*kPlaces[place];
    if (!address) address = before;
    const std::size_t ip_bytes = kPlaces[place] == &Contact::ipv6 ? sizeof(Ip::bytes) : sizeof(Ip::V4);
    for (std::uint8_t& byte : std::span(address->ip.bytes).last(flags[NewIp] ? ip_bytes : 0)) archive(byte);
    auto port = std::bit_cast<std::array<std::uint8_t, 2>>(address->port);
    if (flags[NewPort]) archive(port);
    address->port = std::bit_cast<std::uint16_t>(port);
    before = *address;
  }
}

void write_contact(Writer& writer, Contact contact) {
  ContactFlags flags;
  flags[kChangesPortsFlag] = contact.changes_ports;
  SocketAddress before = kBeforeFirst;
  for (std::size_t place = 0; place < kPlaces.size(); ++place) {
    const std::optional<SocketAddress>& address = contact.*kPlaces[place];
    if (!address) continue;
    flags[place * FlagsPerPlace + Present] = true;
    flags[place * FlagsPerPlace + NewIp] = address->ip != before.ip;
    flags[place * FlagsPerPlace + NewPort] = address->port != before.port;
    before = *address;
  }
  writer.write_varint(flags.to_ulong());
  transfer_parts(writer, flags, contact);
}

Contact read_contact(Reader& reader) {
  const ContactFlags flags(reader.read_varint(ContactFlags().set().to_ulong()));
  Contact contact{.changes_ports = flags[kChangesPortsFlag]};
  transfer_parts(reader, flags, contact);
  for (const SocketAddress& address : contact.addresses()) {
    const bool on_this_computer = address == contact.home && address.ip.is_loopback();
    Reader::require(address.port != 0 && (is_unicast(address.ip) || on_this_computer), "an address is unfit");
  }
  return contact;
}

auto reply_reader(Reply& reply) {
  return [&reply](Reader& reader) {
    reply.guest = read_contact(reader);
    reader(reply.game);
  };
}

bool has_long_word(std::string_view text) {
  std::istringstream words{std::string(text)};
  for (std::string word; words >> word;) {
    if (word.size() >= kLongWord && word.find_first_of(".:/-") == std::string::npos) return true;
  }
  return false;
}

Result<> read_kind(std::string_view text, const WordKind& kind, const WordKind& other, const auto& read) {
  if (const std::optional<Bytes> bytes = find_word(kind.label, text)) {
    if (read_whole(*bytes, read)) return {};
    return fail("this {} was not made by this version of Wingmate", kind.noun);
  }
  if (find_word(other.label, text)) return fail("{}", other.when_misplaced);
  if (!looks_like_word(text))
    return fail("there is no {} here: it is one word that starts with {}", kind.noun, kind.label);
  return fail("the {} is damaged: part of it is missing or changed. Copy all of it again", kind.noun);
}

}  // namespace

std::vector<SocketAddress> Contact::addresses() const {
  std::vector<SocketAddress> all;
  for (const std::optional<SocketAddress>& address : {home, ipv6, mapped, seen}) {
    if (address && std::ranges::find(all, *address) == all.end()) all.push_back(*address);
  }
  return all;
}

KeyPrint print_of(const transport::Key& key) {
  KeyPrint print{};
  std::copy_n(transport::fingerprint(key).begin(), print.size(), print.begin());
  return print;
}

GameId game_of(const KeyPrint& key) { return {key[0], key[1], key[2], key[3]}; }

std::string to_word(const Invite& invite) {
  Bytes bytes;
  Writer writer(bytes);
  write_contact(writer, invite.host);
  writer(invite.key, invite.code);
  return spell_word(kInviteKind.label, bytes);
}

std::string to_word(const Reply& reply) {
  Bytes bytes;
  Writer writer(bytes);
  write_contact(writer, reply.guest);
  writer(reply.game);
  return spell_word(kReplyKind.label, bytes);
}

bool looks_like_word(std::string_view text) {
  if (find_word(kInviteKind.label, text) || find_word(kReplyKind.label, text)) return true;
  // A full stop may end a sentence. A dot anywhere else is part of a server's name.
  if (text = trim(text); transport::parse_address(text) && text.find('.') < text.size() - 1) return false;
  return has_label(kInviteKind.label, text) || has_label(kReplyKind.label, text) || has_long_word(text);
}

Result<Invite> read_invite(std::string_view text) {
  Invite invite;
  const auto read = [&](Reader& reader) {
    invite.host = read_contact(reader);
    reader(invite.key, invite.code);
    Reader::require(!invite.host.addresses().empty(), "there is no address");
    Reader::require(invite.code == protocol::canonical_code(invite.code), "the code is unfit");
  };
  return read_kind(text, kInviteKind, kReplyKind, read).map([&] { return invite; });
}

Result<Reply> read_reply(std::string_view text) {
  Reply reply;
  return read_kind(text, kReplyKind, kInviteKind, reply_reader(reply)).map([&] { return reply; });
}

std::vector<Contact> guests_replying_to(const GameId& game, std::string_view text) {
  std::vector<Contact> guests;
  for (const Bytes& bytes : find_words(kReplyKind.label, text)) {
    Reply reply;
    if (read_whole(bytes, reply_reader(reply)) && reply.game == game) guests.push_back(reply.guest);
  }
  return guests;
}

Result<Destination> parse_destination(std::string_view text) {
  return looks_like_word(text) ? Result<Destination>(read_invite(text))
                               : Result<Destination>(transport::parse_address(text));
}

}  // namespace wingmate::reach
