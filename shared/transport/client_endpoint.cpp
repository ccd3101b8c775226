#include "shared/transport/client_endpoint.hpp"

#include "shared/transport/connection.hpp"
#include "shared/transport/handshake.hpp"
#include "shared/transport/known_servers.hpp"

namespace wingmate::transport {
namespace {

using protocol::Channel;
using protocol::Closure;

constexpr Duration kLongestUnanswered = std::chrono::milliseconds(3900);
/// A server that has answered is there, however bad the link.
constexpr Duration kLongestUnwelcomed = std::chrono::seconds(20);

}  // namespace

/// One connection, with a socket of its own.
struct ClientEndpoint::Attempt {
  std::optional<Time> started_at;
  Time watch_at = Time::min();
  std::optional<Host> host;
  std::unique_ptr<Connection> connection;  ///< Once the server has answered.
  std::optional<KeyPair> hello_key;        ///< Until the server's welcome.
  bool open = false;

  Outcome watch(Time now) {
    const Duration age = now - started_at.value_or(now);
    if (host && now >= watch_at) {
      watch_at = now + kWatchInterval;
      if (connection) {
        connection->watch(now);
      } else {
        cap_resend_wait(*(*host)->peers, kShortestResendWait);
      }
    }
    if (!connection) return age > kLongestUnanswered ? Outcome(Closure::NoAnswer) : std::nullopt;
    return !open && age > kLongestUnwelcomed ? Closure::Lost : connection->fault();
  }
};

void ClientEndpoint::open() {
  // The address is kept once known: a reconnection should not depend on the name server too.
  if (!ip_ && (!lookup_ || (lookup_->finished() && !lookup_->ip()))) lookup_.emplace(options_.address.host);
  attempt_ = std::make_shared<Attempt>();
}

void ClientEndpoint::send(Channel channel, ByteView message) {
  // Clients have little to say, and on one channel nothing reliable can overtake the password proof.
  if (attempt_ && attempt_->open)
    attempt_->connection->send(channel == Channel::Bulk ? Channel::Control : channel, message);
}

void ClientEndpoint::close(Closure why) {
  if (attempt_ && attempt_->connection) attempt_->connection->close(why);
  attempt_.reset();
}

void ClientEndpoint::poll(Time now, protocol::ClientListener& listener) {
  const std::shared_ptr<Attempt> attempt = attempt_;
  if (!attempt) return;
  Outcome ending;
  if (!attempt->host) ending = dial(*attempt, now);
  while (!ending && attempt->host) {
    const auto event = attempt->host->next_event();
    if (!event) {
      ending = attempt->watch(now);
      break;
    }
    ending = handle(*attempt, *event, now, listener);
    if (attempt != attempt_) return;
  }
  if (!ending) return;
  close(*ending);
  listener.on_close(*ending);
}

void ClientEndpoint::flush() {
  if (!attempt_ || !attempt_->host) return;
  if (attempt_->connection) attempt_->connection->send_backlog();
  enet_host_flush(attempt_->host->get());
}

ClientEndpoint::Outcome ClientEndpoint::dial(Attempt& attempt, Time now) {
  if (!attempt.started_at) attempt.started_at = now;
  const bool looking = !ip_ && lookup_ && !lookup_->finished();
  if (looking)
    return now - *attempt.started_at > kLongestUnanswered ? Outcome(Closure::UnknownHost) : std::nullopt;
  if (!ip_ && lookup_) ip_ = lookup_->ip();
  if (!ip_) return Closure::UnknownHost;

  auto host = Host::create(nullptr, 1);
  const ENetAddress server{*ip_, options_.address.port};
  if (!host || enet_host_connect(host->get(), &server, kChannelCount, options_.version) == nullptr) {
    return Closure::NoSocket;
  }
  (*host)->maximumPacketSize = kMostSealedBytes;
  attempt.host.emplace(std::move(*host));
  return std::nullopt;
}

ClientEndpoint::Outcome ClientEndpoint::handle(Attempt& attempt, const Event& event, Time now,
                                               protocol::ClientListener& listener) {
  if (event.type == ENET_EVENT_TYPE_DISCONNECT) {
    attempt.connection.reset();
    return event.closure();
  }
  if (event.type == ENET_EVENT_TYPE_CONNECT) {
    attempt.connection = std::make_unique<Connection>(*event.peer, now, protocol::kMostBulkBytes);
    attempt.connection->send_in_clear(attempt.hello_key.emplace(throwaway_key_pair()).public_key);
  } else if (attempt.open) {
    if (const auto message = attempt.connection->receive(event.channel, event.bytes()))
      listener.on_message(*message);
  } else if (const Outcome refusal = read_welcome(attempt, event.bytes())) {
    return refusal;
  } else {
    listener.on_open();
  }
  return std::nullopt;
}

ClientEndpoint::Outcome ClientEndpoint::read_welcome(Attempt& attempt, ByteView welcome) {
  const auto met =
      attempt.hello_key ? answer_welcome(welcome, *attempt.hello_key, options_.password) : std::nullopt;
  attempt.hello_key.reset();
  if (!met) return Closure::BadMessage;
  if (const Outcome refusal = check_identity(shown_.emplace(Identity{met->server_key, met->key_is_lasting})))
    return refusal;
  if (met->needs_password && options_.password.empty()) return Closure::PasswordNeeded;
  attempt.connection->secure(met->cipher);
  attempt.connection->send(Channel::Control, met->proof);
  attempt.open = true;
  return std::nullopt;
}

ClientEndpoint::Outcome ClientEndpoint::check_identity(const Identity& shown) {
  if (pinned_) {
    if (pinned_->key == shown.key) return std::nullopt;
    return pinned_->lasting ? Closure::KeyChanged : Closure::ServerRestarted;
  }
  if (remembers_keys()) {
    const auto known = recall_key(options_.known_servers, options_.address);
    if (!known) {
      warning_ = known.error();
    } else if (const std::optional<Key>& key = *known; key && *key != shown.key) {
      // Even for a throw-away key, or an impostor would simply claim to have one.
      return Closure::KeyChanged;
    } else if (!key && shown.lasting) {
      remember(shown);
    }
  }
  pinned_ = shown;
  return std::nullopt;
}

std::optional<Key> ClientEndpoint::server_key() const {
  return shown_ ? std::optional(shown_->key) : std::nullopt;
}

void ClientEndpoint::trust_new_key() {
  pinned_ = shown_;
  if (shown_ && remembers_keys()) remember(*shown_);
}

bool ClientEndpoint::remembers_keys() const {
  return !options_.known_servers.empty() && ip_ && (options_.remember_loopback || !is_loopback(*ip_));
}

void ClientEndpoint::remember(const Identity& identity) {
  const auto key = identity.lasting ? std::optional(identity.key) : std::nullopt;
  if (const auto saved = remember_key(options_.known_servers, options_.address, key); !saved)
    warning_ = saved.error();
}

}  // namespace wingmate::transport
