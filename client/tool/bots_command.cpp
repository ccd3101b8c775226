#include "client/tool/bots_command.hpp"

#include <algorithm>
#include <csignal>
#include <iostream>
#include <list>
#include <map>
#include <thread>

#include "client/session/autopilot.hpp"
#include "client/session/session.hpp"
#include "shared/transport/client_endpoint.hpp"

namespace wingmate::tool {
namespace {

/// Joining a few at a time keeps a thousand handshakes from overflowing the server's socket.
constexpr std::size_t kJoinsPerTick = 16;

volatile std::sig_atomic_t interrupted = 0;

class Bot {
 public:
  Bot(const transport::ClientOptions& link, client::SessionOptions session, client::Pilot pilot,
      std::optional<std::uint32_t> stage)
      : endpoint_(link), session_(endpoint_, std::move(session)), pilot_(std::move(pilot)), stage_(stage) {}

  void play(Time now) {
    endpoint_.poll(now, session_);
    if (stage_ && session_.seat() && session_.room()) {
      protocol::RoomSettings settings = session_.room()->settings;
      settings.first_stage = *std::exchange(stage_, std::nullopt);
      session_.configure(settings);
    }
    session_.update(now, pilot_);
    endpoint_.flush();
  }

  [[nodiscard]] const client::Session& session() const { return session_; }

 private:
  transport::ClientEndpoint endpoint_;
  client::Session session_;
  client::Pilot pilot_;
  std::optional<std::uint32_t> stage_;
};

void add_bot(std::list<Bot>& bots, const BotOptions& options, const transport::ClientOptions& link,
             const content::SharedContent& campaign) {
  const auto number = static_cast<std::uint32_t>(bots.size());
  const bool wanders = options.light || options.style == "wander";
  bots.emplace_back(
      link,
      client::SessionOptions{.name = fmt::format("Bot {}", number + 1),
                             .code = link.address.code,
                             .ship = static_cast<sim::ShipKind>(number % 2),
                             .contents = {campaign},
                             .always_ready = true,
                             .light = options.light},
      wanders ? client::Pilot(client::Wanderer{number}) : client::Pilot(client::Autopilot{number}),
      options.spread ? std::optional<std::uint32_t>(number / 2 % campaign->stages.size()) : std::nullopt);
}

Result<> conclude(const std::list<Bot>& bots, const std::string& address, std::ostream& out) {
  std::vector<client::Report> reports;
  std::map<std::string, int> problems;
  for (const Bot& bot : bots) {
    reports.push_back(bot.session().report());
    if (bot.session().closure()) ++problems[bot.session().problem()];
  }
  const client::Report total = client::combine(reports);
  out << client::to_json(total) << '\n';
  if (total.joined == 0) {
    return fail("No bot could join {}. {}", address,
                problems.empty() ? protocol::advice(protocol::Closure::NoAnswer) : problems.begin()->first);
  }
  for (const auto& [problem, count] : problems)
    std::cerr << count << " of the bots stopped: " << problem << '\n';
  return {};
}

}  // namespace

Result<> run_bots(const BotOptions& options, std::ostream& out) {
  const Result<transport::Address> address = transport::parse_address(options.address);
  if (!address) return tl::unexpected(address.error());
  const Result<std::string> password =
      options.password_file.empty() ? "" : transport::read_password_file(options.password_file);
  if (!password) return tl::unexpected(password.error());
  const Result<content::SharedContent> campaign = content::load_files(content::campaign_files());
  if (!campaign) return tl::unexpected(campaign.error());
  transport::allow_many_sockets();
  for (const int signal : {SIGINT, SIGTERM}) std::signal(signal, [](int) { interrupted = 1; });

  std::list<Bot> bots;
  const auto is_out = [](const Bot& bot) { return bot.session().closure().has_value(); };
  const Time start = Clock::now();
  for (Time next = start; interrupted == 0 && Clock::now() - start < Seconds(options.seconds);) {
    for (std::size_t i = 0; i < kJoinsPerTick && std::ssize(bots) < options.count; ++i) {
      add_bot(bots, options, {*address, *password}, *campaign);
    }
    for (Bot& bot : bots) bot.play(Clock::now());
    if (std::all_of(bots.begin(), bots.end(), is_out)) break;
    next = std::max(next + kTickDuration, Clock::now());
    std::this_thread::sleep_until(next);
  }
  return conclude(bots, transport::to_string(*address), out);
}

}  // namespace wingmate::tool
