#include "shared/reach/inviter.hpp"

#include <algorithm>

#include "shared/reach/diagnosis.hpp"

namespace wingmate::reach {
namespace {

constexpr std::size_t kMostInInbox = 64;

}  // namespace

Result<std::unique_ptr<Inviter>> Inviter::share(transport::ListenOptions& network) {
  const Result<transport::SharedSocket> socket = transport::open_socket(network.bind, network.port);
  if (!socket) return tl::unexpected(socket.error());
  if (!network.key) network.key = transport::throwaway_key_pair();
  std::unique_ptr<Inviter> inviter(new Inviter(*socket, print_of(network.key->public_key)));
  network.socket = *socket;
  network.on_stray = [inbox = inviter->inbox_](const Datagram& datagram) {
    const std::lock_guard lock(inbox->mutex);
    if (inbox->datagrams.size() < kMostInInbox) inbox->datagrams.push_back(datagram);
  };
  return inviter;
}

void Inviter::open(const Helpers& helpers, Time now) {
  if (!survey_) survey_.emplace(socket_, helpers, now);
}

void Inviter::update(Time now) {
  std::vector<Datagram> arrived;
  {
    const std::lock_guard lock(inbox_->mutex);
    arrived.swap(inbox_->datagrams);
  }
  if (!survey_) return;
  for (const Datagram& datagram : arrived) {
    survey_->hear(datagram);
    knocker_.hear(datagram.bytes(), now);
  }
  survey_->update(now);
  knocker_.update(now, sender_on(socket_));

  if (progress_ != Progress::Knocking && progress_ != Progress::NoWay) return;
  if (std::ranges::any_of(guest_.addresses(),
                          [&](const SocketAddress& at) { return knocker_.has_answered(at); })) {
    progress_ = Progress::Through;
  } else if (now - replied_at_ >= kKnockingTime) {
    progress_ = Progress::NoWay;
  }
}

Contact Inviter::contact() const { return survey_ ? survey_->contact().value_or(Contact{}) : Contact{}; }

std::optional<Invite> Inviter::invite(const std::string& code) const {
  const Contact host = contact();
  return host.addresses().empty() ? std::nullopt : std::optional(Invite{host, key_, code});
}

Result<> Inviter::take_reply(std::string_view text, Time now) {
  const std::vector<Contact> guests = guests_replying_to(game_of(key_), text);
  if (!survey_ || guests.empty()) {
    if (const Result<Reply> reply = read_reply(text); !reply) return tl::unexpected(reply.error());
    return fail("this is the reply to another game's invite. Send your friend this game's");
  }
  guest_ = guests.back();
  replied_at_ = now;
  progress_ = Progress::Knocking;
  for (const Contact& guest : guests) {
    for (const SocketAddress& address : guest.addresses()) knocker_.add(address, now);
  }
  return {};
}

std::string Inviter::news() const {
  switch (progress_) {
    case Progress::NoReply:
      break;
    case Progress::Knocking:
      return "Opening a way to your friend…";
    case Progress::Through:
      return "The way to your friend is open.";
    case Progress::NoWay:
      return "There is no way to your friend. " + explain(obstacle_between(contact(), guest_));
  }
  return {};
}

}  // namespace wingmate::reach
