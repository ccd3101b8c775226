#include "shared/transport/status_poller.hpp"

#include <algorithm>
#include <cstring>
#include <thread>

#include "shared/transport/keys.hpp"

namespace wingmate::transport {
namespace {

constexpr Duration kAskInterval = std::chrono::milliseconds(500);
constexpr Duration kAnswerLifetime = std::chrono::milliseconds(3800);
constexpr std::size_t kMostFoundServers = 64;
constexpr int kMostAnswersPerPoll = 256;

}  // namespace

Result<StatusPoller> StatusPoller::create() {
  return open_socket().map([](SharedSocket&& socket) { return StatusPoller(std::move(socket)); });
}

void StatusPoller::poll(Time now) {
  Datagram datagram;
  for (int count = 0; count < kMostAnswersPerPoll && socket_->receive({&datagram, 1}) > 0; ++count)
    read_answer(datagram, now);
  std::erase_if(questions_, [now](const Question& old) { return now - old.asked_at > kAnswerLifetime; });
  std::erase_if(found_, [now](const FoundServer& old) { return now - old.seen_at > kAnswerLifetime; });

  for (Target& target : targets_) {
    if (now < target.ask_at || !target.lookup.finished()) continue;
    target.ask_at = now + kAskInterval;
    for (const Ip& ip : target.lookup.ips())
      send_question({ip, target.address.port}, {.asked_at = now, .of = target.address});
  }
  if (lan_port_ && now >= broadcast_at_) {
    broadcast_at_ = now + kAskInterval;
    for (const Ip& ip : broadcast_addresses()) send_question({ip, *lan_port_}, {.asked_at = now});
  }
}

void StatusPoller::send_question(const SocketAddress& to, Question question) {
  // Only someone who saw the question can answer it.
  Key random{};
  randomize(random);
  std::memcpy(&question.token, random.data(), sizeof question.token);
  socket_->send({{to}, status_query(question.token)});
  questions_.push_back(std::move(question));
}

void StatusPoller::read_answer(const Datagram& datagram, Time now) {
  const auto reply = read_status_reply(datagram.bytes());
  if (!reply) return;
  const auto question = std::find_if(questions_.begin(), questions_.end(),
                                     [&](const Question& asked) { return asked.token == reply->token; });
  if (question == questions_.end()) return;

  const SocketAddress& from = datagram.route.remote;
  const FoundServer found{.address = question->of.value_or(Address{ip_text(from.ip), from.port}),
                          .status = reply->status,
                          .ping = now - question->asked_at,
                          .on_lan = !question->of,
                          .seen_at = now};
  const auto known = std::find_if(found_.begin(), found_.end(), [&](const FoundServer& earlier) {
    return earlier.address == found.address && earlier.on_lan == found.on_lan;
  });
  if (known != found_.end()) {
    *known = found;
  } else if (found_.size() < kMostFoundServers) {
    found_.push_back(found);
  }
}

Result<FoundServer> ask_status(const Address& address) {
  using protocol::Closure;
  auto poller = StatusPoller::create();
  if (!poller) return tl::unexpected(poller.error());
  const Lookup lookup = poller->ask(address);
  for (const Time deadline = Clock::now() + kAnswerLifetime; Clock::now() < deadline;) {
    poller->poll(Clock::now());
    if (!poller->found_servers().empty()) return poller->found_servers().front();
    if (lookup.finished() && lookup.ips().empty()) break;
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
  return fail("{}: {}", to_string(address),
              advice(lookup.ips().empty() ? Closure::UnknownHost : Closure::NoAnswer));
}

}  // namespace wingmate::transport
