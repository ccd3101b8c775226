#include "shared/reach/invitee.hpp"

#include <algorithm>

#include "shared/core/archive.hpp"
#include "shared/reach/diagnosis.hpp"
#include "shared/reach/ip_kinds.hpp"
#include "shared/reach/knock.hpp"

namespace wingmate::reach {
namespace {

/// Above the game's own port, and below those that systems hand out by themselves.
constexpr std::uint16_t kFirstGuestPort = 25000;
constexpr std::uint16_t kGuestPorts = 7000;
constexpr std::size_t kMostHostAddresses = 16;
/// A reply that lacks a slow router's port costs another exchange of messages, so a guest waits longer than a
/// host.
constexpr Duration kLongestSurvey = std::chrono::seconds(4);
/// Time to pass a reply on, if the host is at hand.
constexpr Duration kSuspectAfter = std::chrono::minutes(1);

}  // namespace

Result<std::shared_ptr<Invitee>> Invitee::accept(Invite invite, std::string_view player, Helpers helpers) {
  const std::uint64_t hash = XXH3_64bits_withSeed(player.data(), player.size(), checksum_of(invite.key));
  const auto port = static_cast<std::uint16_t>(kFirstGuestPort + hash % kGuestPorts);
  const Result<transport::SharedSocket> usual = transport::open_socket(transport::kEveryAddress, port);
  const Result<transport::SharedSocket> socket = usual ? usual : transport::open_socket();
  if (!socket) return tl::unexpected(socket.error());
  return std::shared_ptr<Invitee>(new Invitee(std::move(invite), *socket, std::move(helpers)));
}

Invitee::Invitee(Invite invite, transport::SharedSocket socket, Helpers helpers)
    : invite_(std::move(invite)),
      socket_(std::move(socket)),
      helpers_(std::move(helpers)),
      candidates_(invite_.host.addresses()) {}

transport::ClientOptions Invitee::client_options(std::string password) {
  return {.password = std::move(password),
          .candidates = candidates_,
          .expected_fingerprint = Bytes(invite_.key.begin(), invite_.key.end()),
          .patience = kPatience,
          .socket = socket_,
          .on_stray = [this](const Datagram& datagram) { hear(datagram); }};
}

void Invitee::hear(const Datagram& datagram) {
  if (survey_) survey_->hear(datagram);
  const std::optional<Bytes> answer = answer_knock(datagram.bytes(), game_of(invite_.key));
  const SocketAddress& from = datagram.route.remote;
  if (!answer || !is_unicast(from.ip)) return;
  socket_->send(Datagram(datagram.route, *answer));
  knocked_ = true;
  // A router that changes its ports has just shown which one it took for us.
  if (candidates_.size() < kMostHostAddresses && std::ranges::find(candidates_, from) == candidates_.end())
    candidates_.push_back(from);
}

void Invitee::update(Time now, transport::ClientEndpoint& endpoint) {
  for (const SocketAddress& address : candidates_) endpoint.add_candidate(address);
  if (survey_) survey_->update(now);
  // A host that has shown its key is reached, even if it then asks for a password.
  const std::optional<transport::Key> shown = endpoint.server_key();
  if (endpoint.server_address() || (shown && print_of(*shown) == invite_.key)) {
    began_.reset();
    waited_ = {};
  } else {
    if (!began_) began_ = now;
    waited_ = now - *began_;
  }
  // A knock that comes sooner means that we are back after a crash, and the way needs keeping open again.
  if (!survey_ && (waited_ >= kAloneFor || knocked_)) survey_.emplace(socket_, helpers_, now, kLongestSurvey);
  trouble_ = find_trouble(endpoint);
}

std::optional<Reply> Invitee::reply() const {
  std::optional<Contact> guest = survey_ && waited_ >= kReplyAfter ? survey_->contact() : std::nullopt;
  if (!guest) return std::nullopt;
  // The host learns only the addresses that it could use.
  if (!share_public_address(invite_.host, *guest) || (guest->home && !is_unicast(guest->home->ip)))
    guest->home.reset();
  if (!invite_.host.ipv6) guest->ipv6.reset();
  return Reply{*guest, game_of(invite_.key)};
}

std::string Invitee::find_trouble(const transport::ClientEndpoint& endpoint) const {
  const std::optional<Reply> own = reply();
  if (!own) return {};
  if (endpoint.server_key()) {
    return "A game answers at the invite's address, but without the host's key. If the host has started a "
           "new game, ask for the new invite.";
  }
  const Obstacle obstacle = obstacle_between(invite_.host, own->guest);
  if (obstacle != Obstacle::Unknown) return "There is probably no way to the host. " + explain(obstacle);
  return waited_ < kSuspectAfter ? ""
                                 : "If the host has pasted your reply, there is no way. " + explain(obstacle);
}

}  // namespace wingmate::reach
