#include "shared/transport/client_endpoint.hpp"

#include "shared/transport/connection.hpp"

namespace wingmate::transport {
namespace {

using protocol::Channel;
using protocol::Closure;

constexpr std::size_t kMostCandidates = 64;
constexpr std::size_t kClientBatch = 8;
constexpr std::size_t kMostDatagramsPerFrame = 1024;
constexpr Duration kProofInterval = std::chrono::milliseconds(250);
constexpr Duration kLongestUnproven = std::chrono::seconds(15);

}  // namespace

/// One connection, from its first hello.
struct ClientEndpoint::Attempt {
  enum class State : std::uint8_t { Dialing, Proving, Open };

  State state = State::Dialing;
  std::shared_ptr<BatchedSocket> socket;
  Time since;  ///< When this state began.
  std::optional<Dialer> dialer;
  std::size_t candidates_called = 0;
  std::optional<Dialer::Answer> answer;
  std::optional<Connection> connection;
  Time proof_due;
  bool has_reliable_mail = false;
};

ClientEndpoint::ClientEndpoint(ClientOptions options)
    : options_(std::move(options)),
      trust_(options_.address, options_.known_servers, options_.expected_fingerprint) {
  if (options_.socket) socket_ = std::make_shared<BatchedSocket>(options_.socket, kClientBatch);
  if (options_.port) socket_ = options_.port->socket();
  if (!options_.address.host.empty()) lookup_.emplace(options_.address.host);
}

void ClientEndpoint::open() {
  // Addresses are kept once known: a reconnection should not depend on the name server too.
  if (lookup_ && lookup_->finished() && lookup_->ips().empty()) lookup_.emplace(options_.address.host);
  drop_own_socket();
  attempt_ = std::make_shared<Attempt>();
}

void ClientEndpoint::add_candidate(const SocketAddress& address) {
  std::vector<SocketAddress>& all = options_.candidates;
  if (all.size() < kMostCandidates && std::find(all.begin(), all.end(), address) == all.end())
    all.push_back(address);
}

void ClientEndpoint::send(Channel channel, ByteView message) {
  if (attempt_ && attempt_->state == Attempt::State::Open) attempt_->connection->send(channel, message);
}

void ClientEndpoint::close(Closure why) {
  if (attempt_ && attempt_->connection) {
    attempt_->connection->say_goodbye(why);
    attempt_->socket->flush();
  }
  attempt_.reset();
  drop_own_socket();
}

void ClientEndpoint::drop_own_socket() {
  if (!options_.socket && !options_.port) socket_.reset();
}

void ClientEndpoint::poll(Time now, protocol::ClientListener& listener) {
  now_ = now;
  const std::shared_ptr<Attempt> attempt = attempt_;
  Outcome ending;
  const auto goes_on = [&] { return attempt && attempt == attempt_ && !ending; };
  const auto take = [&](Datagram& datagram) {
    if (mark_of(datagram.bytes()) == Mark::Stray) {
      if (options_.on_stray) options_.on_stray(datagram);
    } else if (goes_on()) {
      ending = read(*attempt, datagram, listener);
    }
  };
  if (options_.port) {
    std::ranges::for_each(options_.port->arrived(), take);
  } else if (const std::shared_ptr<BatchedSocket> socket = socket_) {
    socket->receive(kMostDatagramsPerFrame, take);
  }
  if (goes_on())
    ending = attempt->state == Attempt::State::Dialing ? dial(*attempt) : watch(*attempt, listener);
  if (!ending || attempt != attempt_) return;
  close(*ending);
  listener.on_close(*ending);
}

void ClientEndpoint::flush() {
  if (attempt_ && attempt_->state == Attempt::State::Open) attempt_->connection->reliable().flush(now_);
  if (socket_ && !options_.port) socket_->flush();
}

ClientEndpoint::Outcome ClientEndpoint::dial(Attempt& attempt) {
  // A game is at stake in a reconnection, so one forged refusal must not end it.
  const bool reconnects = server_address_.has_value();
  const Duration patience = reconnects ? kUsualPatience : options_.patience;
  if (!attempt.dialer) {
    if (!socket_) {
      const Result<SharedSocket> fresh = open_socket();
      if (!fresh) return Closure::NoSocket;
      socket_ = std::make_shared<BatchedSocket>(*fresh, kClientBatch);
    }
    attempt.socket = socket_;
    attempt.since = now_;
    attempt.dialer.emplace(*socket_, Dialer::Options{options_.version, options_.password, patience,
                                                     reconnects ? kUsualPatience : Duration{}});
  }
  if (const std::vector<Ip> ips = lookup_ ? lookup_->ips() : std::vector<Ip>{}; !ips.empty()) {
    for (const Ip& ip : ips) add_candidate({ip, options_.address.port});
    lookup_.reset();
  }
  while (attempt.candidates_called < options_.candidates.size())
    attempt.dialer->call(options_.candidates[attempt.candidates_called++], now_);
  attempt.dialer->update(now_);

  if (!options_.candidates.empty()) return attempt.dialer->failure(now_);
  const bool name_failed = lookup_ && lookup_->finished() && lookup_->ips().empty();
  if (!name_failed && now_ - attempt.since <= patience) return std::nullopt;
  return lookup_ ? Closure::UnknownHost : Closure::NoAnswer;
}

ClientEndpoint::Outcome ClientEndpoint::read(Attempt& attempt, Datagram& datagram,
                                             protocol::ClientListener& listener) {
  if (attempt.state == Attempt::State::Dialing) {
    if (auto answer = attempt.dialer ? attempt.dialer->read(datagram, now_) : std::nullopt)
      meet(attempt, std::move(*answer), listener);
    return std::nullopt;
  }
  const std::optional<Opened> opened = attempt.connection->open(datagram, now_);
  if (!opened) return std::nullopt;
  if (opened->cargo == Cargo::Goodbye) return closure_in(opened->payload);
  if (attempt.state == Attempt::State::Proving) {
    if (opened->cargo != Cargo::Proof) return std::nullopt;
    if (!attempt.answer->introduction.is_servers_proof(opened->payload)) return Closure::WrongPassword;
    begin(attempt, listener);
  } else if (opened->cargo == Cargo::Fast) {
    if (const auto message = attempt.connection->read_fast(opened->payload)) listener.on_message(*message);
  } else if (opened->cargo == Cargo::Reliable) {
    attempt.connection->reliable().take_datagram(opened->payload);
    attempt.has_reliable_mail = true;
  }
  return std::nullopt;
}

ClientEndpoint::Outcome ClientEndpoint::watch(Attempt& attempt, protocol::ClientListener& listener) {
  if (attempt.state == Attempt::State::Proving) {
    if (now_ >= attempt.proof_due) {
      attempt.proof_due = now_ + kProofInterval;
      attempt.connection->send_sealed(Cargo::Proof, attempt.answer->introduction.proof);
    }
    return now_ - attempt.since > kLongestUnproven ? Outcome(Closure::Lost) : std::nullopt;
  }
  if (std::exchange(attempt.has_reliable_mail, false)) {
    for (const Bytes& message : attempt.connection->reliable().receive(now_).messages) {
      listener.on_message(message);
      if (&attempt != attempt_.get()) return std::nullopt;
    }
  }
  return attempt.connection->watch(now_);
}

ClientEndpoint::Outcome ClientEndpoint::objection(const Dialer::Answer& answer) {
  const Introduction& met = answer.introduction;
  const bool on_loopback = answer.from.ip.is_loopback() && !options_.remember_loopback;
  if (const Outcome untrusted = trust_.objection({met.server_key, met.key_is_lasting, on_loopback}))
    return untrusted;
  if (met.needs_password == options_.password.empty())
    return met.needs_password ? Closure::PasswordNeeded : Closure::NoPassword;
  return proof_spent_ && !trust_.has_accepted() ? Outcome(Closure::WrongPassword) : std::nullopt;
}

void ClientEndpoint::meet(Attempt& attempt, Dialer::Answer answer, protocol::ClientListener& listener) {
  if (const Outcome refusal = objection(answer)) return attempt.dialer->refuse(answer.from, *refusal, now_);
  attempt.dialer.reset();
  attempt.connection.emplace(*attempt.socket, Route{answer.from}, answer.introduction.cipher, now_);
  if (!attempt.answer.emplace(std::move(answer)).introduction.needs_password) return begin(attempt, listener);
  attempt.state = Attempt::State::Proving;
  attempt.since = attempt.proof_due = now_;
  proof_spent_ = true;
}

void ClientEndpoint::begin(Attempt& attempt, protocol::ClientListener& listener) {
  trust_.accept_shown();
  server_address_ = attempt.answer->from;
  attempt.connection->start(kToServer, kToClient, attempt.answer->round_trip);
  attempt.answer.reset();
  attempt.state = Attempt::State::Open;
  // The server lets us in on hearing from us.
  attempt.connection->send_sealed(Cargo::KeepAlive);
  listener.on_open();
}

}  // namespace wingmate::transport
