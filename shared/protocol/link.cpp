#include "shared/protocol/link.hpp"

#include <array>

namespace wingmate::protocol {
namespace {

struct Wording {
  std::string_view label;
  std::string_view advice;
};

constexpr auto kWordings = std::to_array<Wording>({
    {"lost", "The connection was lost. Check your network and join again."},
    {"no_answer",
     "No server answered. Check the address and port, that the server is running, and that its firewall or "
     "router lets that UDP port through."},
    {"unknown_host", "That host name did not resolve. Check its spelling, or use the IP address."},
    {"other_version",
     "The server has other rules, or speaks another protocol version. Install the same Wingmate version on "
     "both."},
    {"key_changed",
     "The server's key has changed since you last joined. Someone may be posing as it: ask its owner before "
     "you trust the new key."},
    {"password_needed", "The server needs a password. Ask its owner for it."},
    {"wrong_password", "The password is wrong. Check it with the server's owner."},
    {"too_many_attempts", "Too many wrong codes or passwords came from your address. Wait a minute."},
    {"too_many_connections",
     "Your address has too many connections to this server. Close one and try again."},
    {"flooding", "The server received more packets than a game sends, and closed the connection."},
    {"bad_message", "A message made no sense. Check that both sides run the same Wingmate version."},
    {"server_full", "The server is full. Try again later, or host a game yourself."},
    {"server_stopping", "The server is shutting down. Join again when it is back."},
    {"room_full", "The room is full: both seats are taken. You can still watch."},
    {"no_such_room", "There is no such room on this server. Check the code with the host."},
    {"code_needed", "This game needs its code. Ask the host, and join with HOST:PORT/CODE."},
    {"no_spectators", "The room takes no more spectators. Ask its owner."},
    {"seat_gone", "Your seat is gone: you were away too long, or the server restarted. Join again."},
    {"room_closed", "The players have left, so the room is closed."},
    {"removed", "The room's owner removed you."},
    {"idle", "You were idle for too long. Join again to play."},
    {"left", "The other side left."},
    {"server_restarted", "The server has restarted, so that game is over. Join again."},
    {"no_socket", "This computer would not open another socket. Close some programs, or raise `ulimit -n`."},
    {"no_password",
     "You gave a password, but this server has none, so it may not be the one that you meant. Check the "
     "address, or join without a password."},
    {"impostor",
     "The game at that address is not the one that you were invited to. Ask the host for a new invite."},
    {"kicked", "The server's operator removed you."},
    {"banned", "The server's operator has banned your address."},
    {"restarting", "The server is restarting. Join again in a moment."},
    {"too_heavy",
     "This stage needs more than one room's share of the server, so the game was ended. Host it yourself, or "
     "ask its author to run `wingmate-tool check` on it."},
});
static_assert(kWordings.size() == static_cast<std::size_t>(Closure::Count));

}  // namespace

std::string_view advice(Closure closure) { return kWordings.at(static_cast<std::size_t>(closure)).advice; }
std::string_view label(Closure closure) { return kWordings.at(static_cast<std::size_t>(closure)).label; }

}  // namespace wingmate::protocol
